// Writes a core's block of C a subblock at a time.
#include "api/dataflow/dataflow_api.h"

void kernel_main() {
    constexpr uint32_t cb_c = tt::CBIndex::c_16;
    const TensorAccessor c(TensorAccessorArgs<0>(), get_arg_val<uint32_t>(0));
    const uint32_t origin = get_arg_val<uint32_t>(1);
    const uint32_t column_step = get_arg_val<uint32_t>(2), row_step = get_arg_val<uint32_t>(3);
    const uint32_t step_across = get_arg_val<uint32_t>(4), step_down = get_arg_val<uint32_t>(5);
    const uint32_t width = get_arg_val<uint32_t>(6), tiles = get_arg_val<uint32_t>(8);
    const uint32_t across = get_arg_val<uint32_t>(9), down = get_arg_val<uint32_t>(10);
    const uint32_t matrix_tiles = get_arg_val<uint32_t>(11), batch = get_arg_val<uint32_t>(12);

    for (uint32_t done = 0; done < batch * across * down; done++) {
        const uint32_t matrix = done / (across * down), subblock = done % (across * down);
        const uint32_t corner = origin + matrix * matrix_tiles + subblock / across * step_down + subblock % across * step_across;
        cb_wait_front(cb_c, tiles);
        for (uint32_t i = 0; i < tiles; i++) {
            const uint32_t page = corner + i / width * row_step + i % width * column_step;
            noc_async_write_page(page, c, get_read_ptr(cb_c) + i * get_tile_size(cb_c));
        }
        noc_async_write_barrier();
        cb_pop_front(cb_c, tiles);
    }
}
