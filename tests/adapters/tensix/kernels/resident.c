/* Skips the read when a page still holds the tile from its last round, and idles on the clock. */
#include <stdio.h>

#include "common.h"

static uint64_t holds[2][1024];

static void supply(int side, uint32_t pair, uint64_t source)
{
    uint32_t index = side, cb = ft_tensix_compile_time_arg(index++), bytes = ft_tensix_compile_time_arg(index + 1);
    uint64_t *held = &holds[side][pair % (2 * HALF)];
    ft_tensix_cb_reserve_back(cb, 1);
    if (*held != source) {
        ft_tensix_noc_read_set_trid(pair % 16);
        ft_tensix_noc_read(*held = source, ft_tensix_cb_write_pointer(cb), bytes);
        ft_tensix_noc_read_barrier_trid(pair % 16);
    }
    ft_tensix_cb_push_back(cb, 1);
}

void kernel_main(void)
{
    puts("a kernel may print");
    for (uint32_t start = ft_bh_wall_clock_low(); ft_bh_wall_clock_low() - start < 1350000;) {
    }
    for (uint32_t pair = 0; pair < PAIRS; pair++) {
        supply(0, pair, a_of(pair));
        supply(1, pair, b_of(pair));
    }
}
