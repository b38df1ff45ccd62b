/* Reads into scratch on both sides of the CBs, and copies from there through C pointers. */
#include <string.h>

#include "common.h"

enum { LOW = 0x10000, HIGH = 0x180000 - B_BYTES };
_Static_assert(A_BYTES == 2048, "A is Float16_b");

/* The C library has functions of these names, and each run must find them at zero. */
uint32_t step, advance;

void kernel_main(void)
{
    static uint8_t spare[B_BYTES];
    for (; step < PAIRS; step++, advance++) {
        ft_tensix_noc_read(a_of(step), LOW, A_BYTES);
        ft_tensix_noc_read(b_of(advance), HIGH, B_BYTES);
        ft_tensix_noc_read_barrier();
        ft_bh_l1_cache_invalidate();
        ft_tensix_cb_reserve_back(A_CB, 1);
        ft_tensix_cb_reserve_back(B_CB, 1);
        volatile uint32_t *to = (volatile uint32_t *)ft_tensix_cb_write_pointer(A_CB);
        for (uint32_t word = 0; word < A_BYTES / 4; word++)
            to[word] = ((volatile uint32_t *)LOW)[word];
        memcpy(spare, (void *)HIGH, B_BYTES);
        memcpy((void *)ft_tensix_cb_write_pointer(B_CB), spare, B_BYTES);
        ft_tensix_cb_push_back(A_CB, 1);
        ft_tensix_cb_push_back(B_CB, 1);
    }
}
