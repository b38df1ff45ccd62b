// The compute API. The host runs the unpack, math and pack threads as one, in program order.
#pragma once

#include "kernel.hpp"

#ifdef NOC_INDEX
#error "the compute API is for the compute kernel, and this is built as a reader or a writer"
#endif

// The older entry point: namespace NAMESPACE { void MAIN { ... } }
#define NAMESPACE tilecert_compute
#define MAIN kernel_main()
namespace NAMESPACE {
extern "C" __attribute__((visibility("default"))) void MAIN;
}

#ifdef TILECERT_FP32_DST
constexpr bool DST_ACCUM_MODE = TILECERT_FP32_DST;
#endif

namespace tilecert {

// Starts a call that uses the engine on these threads.
inline void on(unsigned needed, Site site) { require_threads(needed, site), tilecert_use_engine(); }
constexpr unsigned UNPACK_AND_MATH = UNPACK_THREAD | MATH_THREAD;

// For a call with a part on each of the two, which a kernel may make once for each.
inline void on_unpack_or_math(Site site) { on(threads & MATH_THREAD ? MATH_THREAD : UNPACK_THREAD, site); }

// The math thread's copy of the source formats is not modelled.
inline bool sets_format(tilecert_unit unit, Site site) {
    unit == TILECERT_PACKER ? on(PACK_THREAD, site) : on_unpack_or_math(site);
    return threads != MATH_THREAD;
}
inline void configure(tilecert_unit unit, uint32_t cb, Site site) {
    if (sets_format(unit, site)) {
        tilecert_set_format(unit, tilecert_cb_format(cb));
    }
}
inline void reconfigure(tilecert_unit unit, uint32_t old_cb, uint32_t cb, Site site) {
    if (sets_format(unit, site)) {
        tilecert_change_format(unit, tilecert_cb_format(old_cb), tilecert_cb_format(cb));
    }
}
inline void enter_mode(tilecert_mode mode, bool transpose, Site site) {
    on_unpack_or_math(site);
    if (threads & UNPACK_THREAD) {
        tilecert_unpack_mode(mode, transpose);
    }
    if (threads & MATH_THREAD) {
        tilecert_math_mode(mode, 0);
    }
}

}  // namespace tilecert

#define TILECERT_BLOCK uint32_t columns = 1, uint32_t rows = 1, uint32_t a_stride = 1

namespace ckernel {

enum class SrcOrder { Regular, Reverse };

template <SrcOrder order = SrcOrder::Regular>
void reconfig_data_format(uint32_t first, uint32_t second, TILECERT_SITE) {
    tilecert::configure(TILECERT_SRC_A, order == SrcOrder::Reverse ? second : first, site);
    tilecert::configure(TILECERT_SRC_B, order == SrcOrder::Reverse ? first : second, site);
}
template <SrcOrder order = SrcOrder::Regular>
void reconfig_data_format(uint32_t old_first, uint32_t first, uint32_t old_second, uint32_t second, TILECERT_SITE) {
    tilecert::reconfigure(order == SrcOrder::Reverse ? TILECERT_SRC_B : TILECERT_SRC_A, old_first, first, site);
    tilecert::reconfigure(order == SrcOrder::Reverse ? TILECERT_SRC_A : TILECERT_SRC_B, old_second, second, site);
}
inline void reconfig_data_format_srca(uint32_t cb, TILECERT_SITE) { tilecert::configure(TILECERT_SRC_A, cb, site); }
inline void reconfig_data_format_srcb(uint32_t cb, TILECERT_SITE) { tilecert::configure(TILECERT_SRC_B, cb, site); }
inline void pack_reconfig_data_format(uint32_t cb, TILECERT_SITE) { tilecert::configure(TILECERT_PACKER, cb, site); }
inline void reconfig_data_format_srca(uint32_t old_cb, uint32_t cb, TILECERT_SITE) {
    tilecert::reconfigure(TILECERT_SRC_A, old_cb, cb, site);
}
inline void reconfig_data_format_srcb(uint32_t old_cb, uint32_t cb, TILECERT_SITE) {
    tilecert::reconfigure(TILECERT_SRC_B, old_cb, cb, site);
}
inline void pack_reconfig_data_format(uint32_t old_cb, uint32_t cb, TILECERT_SITE) {
    tilecert::reconfigure(TILECERT_PACKER, old_cb, cb, site);
}
inline void llk_pack_reconfig_l1_acc(uint32_t on, TILECERT_SITE) {
    tilecert::on(tilecert::PACK_THREAD, site), tilecert_pack_accumulates(on);
}
inline void pack_reconfig_l1_acc(uint32_t on, TILECERT_SITE) { llk_pack_reconfig_l1_acc(on, site); }

enum class ReluType { NO_RELU, ZERO_RELU, MIN_THRESHOLD_RELU, MAX_THRESHOLD_RELU };
struct ReluConfig {
    constexpr ReluConfig(ReluType type) : type(type) {}
    static constexpr ReluConfig none() { return ReluType::NO_RELU; }
    static constexpr ReluConfig zero() { return ReluType::ZERO_RELU; }
    static constexpr ReluConfig min_threshold(uint32_t) { return ReluType::MIN_THRESHOLD_RELU; }
    static constexpr ReluConfig max_threshold(uint32_t) { return ReluType::MAX_THRESHOLD_RELU; }
    ReluType type;
};
inline void llk_pack_relu_config(ReluConfig config, TILECERT_SITE) {
    if (config.type > ReluType::ZERO_RELU) {
        tilecert::fail("outside the model", "sets a ReLU with a threshold, which is outside the model", site);
    }
    tilecert::on(tilecert::PACK_THREAD, site), tilecert_pack_relu(config.type == ReluType::ZERO_RELU);
}
inline void pack_relu_config(ReluConfig config, TILECERT_SITE) { llk_pack_relu_config(config, site); }

// Unlike the start-up call, the older inits that do this may be repeated.
template <SrcOrder order>
void tilecert_configure_all(uint32_t first, uint32_t second, uint32_t out, tilecert::Site site) {
    reconfig_data_format<order>(first, second, site);
    pack_reconfig_data_format(out, site);
    pack_reconfig_l1_acc(0, site);
    pack_relu_config(ReluConfig::none(), site);
}
template <SrcOrder order = SrcOrder::Regular>
void compute_kernel_hw_startup(uint32_t first, uint32_t second, uint32_t out, TILECERT_SITE) {
    site.enter(), tilecert_start_up(), tilecert_configure_all<order>(first, second, out, site);
}
inline void compute_kernel_hw_startup(uint32_t in, uint32_t out, TILECERT_SITE) {
    compute_kernel_hw_startup(in, in, out, site);
}

inline void matmul_block_init(uint32_t, uint32_t, uint32_t transpose = 0, TILECERT_BLOCK, TILECERT_SITE) {
    tilecert::enter_mode(TILECERT_MATMUL, transpose, site), tilecert_init_block(columns, rows, a_stride);
}
inline void matmul_init(uint32_t a, uint32_t b, uint32_t transpose = 0, TILECERT_SITE) {
    matmul_block_init(a, b, transpose, 1, 1, 1, site);
}
inline void mm_block_init(uint32_t a, uint32_t b, uint32_t out, uint32_t transpose = 0, TILECERT_BLOCK, TILECERT_SITE) {
    tilecert_configure_all<SrcOrder::Reverse>(a, b, out, site);
    matmul_block_init(a, b, transpose, columns, rows, a_stride, site);
}
inline void mm_init(uint32_t a, uint32_t b, uint32_t out, uint32_t transpose = 0, TILECERT_SITE) {
    mm_block_init(a, b, out, transpose, 1, 1, 1, site);
}
inline void mm_init_short(uint32_t a, uint32_t b, uint32_t transpose = 0, TILECERT_SITE) {
    matmul_init(a, b, transpose, site);
}
inline void mm_block_init_short(uint32_t a, uint32_t b, uint32_t transpose = 0, TILECERT_BLOCK, TILECERT_SITE) {
    matmul_block_init(a, b, transpose, columns, rows, a_stride, site);
}
inline void mm_init_short_with_dt(uint32_t a, uint32_t b, uint32_t old_cb, uint32_t transpose = 0, TILECERT_SITE) {
    reconfig_data_format_srca(old_cb, b, site);
    matmul_init(a, b, transpose, site);
}
inline void mm_block_init_short_with_dt(
    uint32_t a, uint32_t b, uint32_t old_cb, uint32_t transpose = 0, TILECERT_BLOCK, TILECERT_SITE) {
    reconfig_data_format_srca(old_cb, b, site);
    matmul_block_init(a, b, transpose, columns, rows, a_stride, site);
}

// One step of K: `a_stride` is only the distance between A's rows. Whether B is transposed is settled by the init.
inline void matmul_block(
    uint32_t a,
    uint32_t b,
    uint32_t tile_a,
    uint32_t tile_b,
    uint32_t dst,
    uint32_t /*transpose*/,
    uint32_t columns,
    uint32_t rows,
    uint32_t a_stride,
    TILECERT_SITE) {
    tilecert::on(tilecert::UNPACK_AND_MATH, site), tilecert_check_block(columns, rows, a_stride);
    for (uint32_t row = 0; row < rows; row++) {
        for (uint32_t column = 0; column < columns; column++) {
            tilecert_unpack_pair(a, b, tile_a + row * a_stride, tile_b + column);
            tilecert_multiply(dst + row * columns + column);
        }
    }
}
inline void matmul_tiles(
    uint32_t a, uint32_t b, uint32_t tile_a, uint32_t tile_b, uint32_t dst, uint32_t transpose = 0, TILECERT_SITE) {
    matmul_block(a, b, tile_a, tile_b, dst, transpose, 1, 1, 1, site);
}

inline void tile_regs_acquire(TILECERT_SITE) { tilecert::on(tilecert::MATH_THREAD, site), tilecert_dst_acquire(); }
inline void tile_regs_commit(TILECERT_SITE) { tilecert::on(tilecert::MATH_THREAD, site), tilecert_dst_commit(); }
inline void tile_regs_wait(TILECERT_SITE) { tilecert::on(tilecert::PACK_THREAD, site), tilecert_dst_wait(); }
inline void tile_regs_release(TILECERT_SITE) { tilecert::on(tilecert::PACK_THREAD, site), tilecert_dst_release(); }
inline void acquire_dst(TILECERT_SITE) { tile_regs_acquire(site), tile_regs_wait(site); }
inline void release_dst(TILECERT_SITE) { tile_regs_commit(site), tile_regs_release(site); }

inline void copy_init(uint32_t, uint32_t transpose = 0, TILECERT_SITE) {
    if (transpose) {
        tilecert::fail("outside the model", "sets up a transposing copy, which is outside the model", site);
    }
    tilecert::enter_mode(TILECERT_COPY, false, site);
}
inline void copy_tile_init(uint32_t cb, TILECERT_SITE) { copy_init(cb, 0, site); }
inline void copy_tile_to_dst_init_short(uint32_t cb, uint32_t transpose = 0, TILECERT_SITE) {
    copy_init(cb, transpose, site);
}
inline void copy_tile_to_dst_init_short_with_dt(uint32_t old_cb, uint32_t cb, uint32_t transpose = 0, TILECERT_SITE) {
    reconfig_data_format_srca(old_cb, cb, site);
    copy_init(cb, transpose, site);
}
inline void copy_tile(uint32_t cb, uint32_t tile, uint32_t dst, TILECERT_SITE) {
    tilecert::on(tilecert::UNPACK_AND_MATH, site), tilecert_copy(cb, tile, dst);
}
inline void copy_block(uint32_t cb, uint32_t tile, uint32_t dst, uint32_t count, TILECERT_SITE) {
    for (uint32_t i = 0; i < count; i++) {
        copy_tile(cb, tile + i, dst + i, site);
    }
}
inline void copy_block_matmul_partials(uint32_t cb, uint32_t tile, uint32_t dst, uint32_t count, TILECERT_SITE) {
    copy_block(cb, tile, dst, count, site);
}

// Of the elementwise operations, only those that add a bias are modelled.
enum class BroadcastType { NONE, COL, ROW, SCALAR };

inline void add_init(uint32_t, uint32_t, bool add_to_dst = false, TILECERT_SITE) {
    if (add_to_dst) {
        tilecert::fail("outside the model", "sets up an addition onto Dst, which is outside the model", site);
    }
    tilecert::enter_mode(TILECERT_ADD, false, site);
}
inline void add_tiles_init(uint32_t a, uint32_t b, bool add_to_dst = false, TILECERT_SITE) {
    add_init(a, b, add_to_dst, site);
}
inline void add_tiles(uint32_t a, uint32_t b, uint32_t tile_a, uint32_t tile_b, uint32_t dst, TILECERT_SITE) {
    tilecert::on(tilecert::UNPACK_AND_MATH, site), tilecert_add(TILECERT_ADD, a, b, tile_a, tile_b, dst);
}
inline void add_bcast_rows_init(uint32_t, uint32_t, TILECERT_SITE) {
    tilecert::enter_mode(TILECERT_ADD_ROW, false, site);
}
inline void add_bcast_rows_init_short(uint32_t a, uint32_t b, TILECERT_SITE) { add_bcast_rows_init(a, b, site); }
template <BroadcastType type>
void add_tiles_bcast(uint32_t a, uint32_t b, uint32_t tile_a, uint32_t tile_b, uint32_t dst, TILECERT_SITE) {
    if (type != BroadcastType::ROW) {
        tilecert::fail("outside the model", "broadcasts something other than a row, which is outside the model", site);
    }
    tilecert::on(tilecert::UNPACK_AND_MATH, site), tilecert_add(TILECERT_ADD_ROW, a, b, tile_a, tile_b, dst);
}
inline void add_tiles_bcast_rows(uint32_t a, uint32_t b, uint32_t tile_a, uint32_t tile_b, uint32_t dst, TILECERT_SITE) {
    add_tiles_bcast<BroadcastType::ROW>(a, b, tile_a, tile_b, dst, site);
}

template <bool out_of_order = false>
void pack_tile(uint32_t dst, uint32_t cb, uint32_t slot = 0, TILECERT_SITE) {
    tilecert::on(tilecert::PACK_THREAD, site);
    out_of_order ? tilecert_pack_at(dst, cb, slot) : tilecert_pack_next(dst, cb);
}
inline void pack_block(uint32_t dst, uint32_t cb, uint32_t count, TILECERT_SITE) {
    for (uint32_t i = 0; i < count; i++) {
        pack_tile(dst + i, cb, 0, site);
    }
}
inline void pack_tile_block(uint32_t dst, uint32_t cb, uint32_t count, TILECERT_SITE) {
    pack_block(dst, cb, count, site);
}
// Blackhole needs no pack before a push.
inline void dummy_pack(uint32_t) {}

}  // namespace ckernel

using namespace ckernel;
