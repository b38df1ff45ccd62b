/* A first reader, a pair at a time. It has a bug: it takes every B to be N-major.
 *
 *   tilecert certify tensix:first_reader.c
 */
#include "ft_tensix_dataflow.h"

/* `place` is the first of the operand's three runtime arguments: x, y and base address. */
static void fetch(uint32_t cb, uint32_t bytes, uint32_t place, uint32_t tile)
{
    uint64_t base = ft_tensix_noc_address(ft_tensix_runtime_arg(place), ft_tensix_runtime_arg(place + 1),
                                          ft_tensix_runtime_arg(place + 2));
    ft_tensix_cb_reserve_back(cb, 1);
    ft_tensix_noc_read(base + tile * bytes, ft_tensix_cb_write_pointer(cb), bytes);
    ft_tensix_noc_read_barrier();
    ft_tensix_cb_push_back(cb, 1);
}

void kernel_main(void)
{
    uint32_t mt = ft_tensix_runtime_arg(0), kt = ft_tensix_runtime_arg(1), nt = ft_tensix_runtime_arg(2);

    for (uint32_t m = 0; m < mt; m++) {
        for (uint32_t n = 0; n < nt; n++) {
            for (uint32_t k = 0; k < kt; k++) {
                uint32_t b_tile = n * kt + k;
                fetch(ft_tensix_compile_time_arg(0), ft_tensix_compile_time_arg(2), 3, m * kt + k);
                fetch(ft_tensix_compile_time_arg(1), ft_tensix_compile_time_arg(3), 6, b_tile);
            }
        }
    }
}
