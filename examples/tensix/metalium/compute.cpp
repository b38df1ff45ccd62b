// Sums each output tile in Dst, and packs it.
#include "api/compute/matmul.h"

void kernel_main() {
    constexpr auto a = tt::CBIndex::c_0, b = tt::CBIndex::c_1, c = tt::CBIndex::c_16;
    mm_init(a, b, c);
    for (uint32_t left = get_arg_val<uint32_t>(0); left > 0; left--) {
        acquire_dst();
        for (uint32_t pairs = get_arg_val<uint32_t>(1); pairs > 0; pairs--) {
            cb_wait_front(a, 1);
            cb_wait_front(b, 1);
            matmul_tiles(a, b, 0, 0, 0);
            cb_pop_front(a, 1);
            cb_pop_front(b, 1);
        }
        cb_reserve_back(c, 1);
        pack_tile(0, c);
        cb_push_back(c, 1);
        release_dst();
    }
}
