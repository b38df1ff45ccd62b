/* The bundled writer: stores each output tile in DRAM as compute finishes it. */
#include "ft_tensix_dataflow.h"

void kernel_main(void)
{
    uint32_t cb = ft_tensix_compile_time_arg(0), tile_bytes = ft_tensix_compile_time_arg(1);
    uint32_t tiles = ft_tensix_runtime_arg(0), x = ft_tensix_runtime_arg(1), y = ft_tensix_runtime_arg(2);
    uint64_t destination = ft_tensix_noc_address(x, y, ft_tensix_runtime_arg(3));

    for (uint32_t tile = 0; tile < tiles; tile++, destination += tile_bytes) {
        ft_tensix_cb_wait_front(cb, 1);
        ft_tensix_noc_write(ft_tensix_cb_read_pointer(cb), destination, tile_bytes);
        ft_tensix_noc_write_barrier();
        ft_tensix_cb_pop_front(cb, 1);
    }
}
