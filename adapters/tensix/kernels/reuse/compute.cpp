// Multiplies a core's block a subblock at a time. Between steps of K the sums wait in CB 24.
#include "api/compute/compute_kernel_hw_startup.h"
#include "api/compute/matmul.h"
#include "api/compute/tile_move_copy.h"

constexpr uint32_t cb_a = tt::CBIndex::c_0, cb_b = tt::CBIndex::c_1;
constexpr uint32_t cb_c = tt::CBIndex::c_16, cb_partials = tt::CBIndex::c_24;

constexpr uint32_t depth = get_compile_time_arg_val(0), steps = get_compile_time_arg_val(7);
constexpr uint32_t batch = get_compile_time_arg_val(11);
constexpr uint32_t a_tiles = get_compile_time_arg_val(2), b_tiles = get_compile_time_arg_val(5);
constexpr uint32_t block_rows = a_tiles / depth, block_columns = get_compile_time_arg_val(6);
constexpr uint32_t rows = get_compile_time_arg_val(8), columns = get_compile_time_arg_val(9), tiles = rows * columns;

// The partial sums come back through SrcA, which otherwise takes B.
static void reload() {
    reconfig_data_format_srca(cb_b, cb_partials);
    copy_init(cb_partials);
    cb_wait_front(cb_partials, tiles);
    copy_block(cb_partials, 0, 0, tiles);
    cb_pop_front(cb_partials, tiles);
    reconfig_data_format_srca(cb_partials, cb_b);
    matmul_block_init(cb_a, cb_b, false, columns, rows, depth);
}

static void subblock(uint32_t step, uint32_t row, uint32_t column) {
    tile_regs_acquire();
    if (step > 0) {
        reload();
    }
    for (uint32_t k = 0; k < depth; k++) {
        matmul_block(cb_a, cb_b, row * depth + k, k * block_columns + column, 0, false, columns, rows, depth);
    }
    tile_regs_commit();

    const uint32_t cb_out = step + 1 < steps ? cb_partials : cb_c;
    cb_reserve_back(cb_out, tiles);
    tile_regs_wait();
    pack_block(0, cb_out, tiles);
    tile_regs_release();
    cb_push_back(cb_out, tiles);
}

void kernel_main() {
    compute_kernel_hw_startup<SrcOrder::Reverse>(cb_a, cb_b, cb_c);
    matmul_block_init(cb_a, cb_b, false, columns, rows, depth);
    for (uint32_t done = 0; done < batch * steps; done++) {
        const uint32_t step = done % steps;
        if (done > 0 && step == 0) {
            // The partial sums lie in C's pages, which the writer must first have sent.
            cb_reserve_back(cb_c, block_rows * block_columns);
        }
        cb_wait_front(cb_a, a_tiles);
        cb_wait_front(cb_b, b_tiles);
        for (uint32_t row = 0; row < block_rows; row += rows) {
            for (uint32_t column = 0; column < block_columns; column += columns) {
                subblock(step, row, column);
            }
        }
        cb_pop_front(cb_a, a_tiles);
        cb_pop_front(cb_b, b_tiles);
    }
}
