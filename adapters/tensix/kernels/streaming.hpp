// What single-core and multi-core share: output tiles go one at a time, each from Kt pairs of input tiles.
#pragma once

constexpr uint32_t cb_a = tt::CBIndex::c_0, cb_b = tt::CBIndex::c_1, cb_c = tt::CBIndex::c_16;

#ifdef COMPILE_FOR_TRISC
#include "api/compute/compute_kernel_hw_startup.h"
#include "api/compute/matmul.h"

inline void compute_outputs(uint32_t count, uint32_t kt) {
    compute_kernel_hw_startup<SrcOrder::Reverse>(cb_a, cb_b, cb_c);
    matmul_init(cb_a, cb_b);
    while (count--) {
        tile_regs_acquire();
        for (uint32_t k = 0; k < kt; k++) {
            cb_wait_front(cb_a, 1);
            cb_wait_front(cb_b, 1);
            matmul_tiles(cb_a, cb_b, 0, 0, 0);
            cb_pop_front(cb_a, 1);
            cb_pop_front(cb_b, 1);
        }
        tile_regs_commit();
        cb_reserve_back(cb_c, 1);
        tile_regs_wait();
        pack_tile(0, cb_c);
        tile_regs_release();
        cb_push_back(cb_c, 1);
    }
}

#else
#include "api/dataflow/dataflow_api.h"

// Both readers' runtime arguments start with A's base, B's base, Mt, Kt and Nt.
template <uint32_t first_word = 0>
void read_for_outputs(uint32_t first, uint32_t count) {
    constexpr TensorAccessorArgs<first_word> a_words;
    constexpr TensorAccessorArgs<a_words.next_compile_time_args_offset()> b_words;
    const TensorAccessor a(a_words, get_arg_val<uint32_t>(0)), b(b_words, get_arg_val<uint32_t>(1));
    const uint32_t kt = get_arg_val<uint32_t>(3), nt = get_arg_val<uint32_t>(4);
    for (uint32_t output = first; output < first + count; output++) {
        for (uint32_t k = 0; k < kt; k++) {
            cb_reserve_back(cb_a, 1);
            cb_reserve_back(cb_b, 1);
            noc_async_read_page(output / nt * kt + k, a, get_write_ptr(cb_a));
            noc_async_read_page(k * nt + output % nt, b, get_write_ptr(cb_b));
            noc_async_read_barrier();
            cb_push_back(cb_a, 1);
            cb_push_back(cb_b, 1);
        }
    }
}

// Both writers' runtime arguments start with C's base.
inline void write_outputs(uint32_t first, uint32_t count) {
    const TensorAccessor c(TensorAccessorArgs<0>(), get_arg_val<uint32_t>(0));
    for (uint32_t output = first; output < first + count; output++) {
        cb_wait_front(cb_c, 1);
        noc_async_write_page(output, c, get_read_ptr(cb_c));
        noc_async_writes_flushed();
        cb_pop_front(cb_c, 1);
    }
    noc_async_write_barrier();
}
#endif
