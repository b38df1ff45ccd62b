/* Writes two tiles at a time, pops after a flush, and takes one write barrier at the end. */
#include "ft_tensix_dataflow.h"

#if !defined(COMPILE_FOR_NCRISC) || defined(COMPILE_FOR_BRISC) || NOC_INDEX != 1
#error "the writer is NCRISC, on NoC 1"
#endif

void kernel_main(void)
{
    uint32_t cb = ft_tensix_compile_time_arg(0), bytes = ft_tensix_compile_time_arg(1);
    uint32_t tiles = ft_tensix_runtime_arg(0), x = ft_tensix_runtime_arg(1), y = ft_tensix_runtime_arg(2);
    for (uint32_t done = 0; done < tiles; done += 2) {
        uint32_t count = tiles - done < 2 ? 1 : 2;
        ft_tensix_cb_wait_front(cb, count);
        ft_tensix_noc_write(ft_tensix_cb_read_pointer(cb),
                            ft_tensix_noc_address(x, y, ft_tensix_runtime_arg(3) + done * bytes), count * bytes);
        ft_tensix_noc_writes_flushed_barrier();
        ft_tensix_cb_pop_front(cb, count);
    }
    ft_tensix_noc_write_barrier();
}
