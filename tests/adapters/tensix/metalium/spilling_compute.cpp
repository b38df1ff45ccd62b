// One output tile, with each way of carrying partial sums. Runtime arguments: Kt, pairs in a block, L1 accumulation.
#include "compute_kernel_api/matmul.h"
#include "compute_kernel_api/tile_move_copy.h"

namespace NAMESPACE {
void MAIN {
    constexpr uint32_t a = tt::c_in0, b = tt::c_in1, out = tt::c_out0, partials = tt::c_intermed0;
    const uint32_t kt = get_arg_val<uint32_t>(0), block = get_arg_val<uint32_t>(1), in_l1 = get_arg_val<uint32_t>(2);
    mm_block_init(a, b, partials);
    for (uint32_t first = 0; first < kt; first += block) {
        const bool last = first + block >= kt;
        acquire_dst();
        if (first > 0) {
            cb_wait_front(partials, 1);
            if (last || !in_l1) {
                copy_tile_to_dst_init_short_with_dt(b, partials);
                copy_block_matmul_partials(partials, 0, 0, 1);
                mm_block_init_short_with_dt(a, b, partials);
            }
            cb_pop_front(partials, 1);
        }
        for (uint32_t k = first; k < kt && k < first + block; k++) {
            cb_wait_front(a, 1);
            cb_wait_front(b, 1);
            matmul_tiles(a, b, 0, 0, 0, false);
            cb_pop_front(a, 1);
            cb_pop_front(b, 1);
        }
        const uint32_t to = last ? out : partials;
        pack_reconfig_data_format(partials, to);
        PACK((pack_reconfig_l1_acc(in_l1 && first > 0 && !last)));
        cb_reserve_back(to, 1);
        pack_tile<true>(0, to, 0);
        cb_push_back(to, 1);
        release_dst();
    }
}
}  // namespace NAMESPACE
