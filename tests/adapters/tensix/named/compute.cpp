#include "api/compute/matmul.h"

void kernel_main() {
    compute_kernel_hw_startup<SrcOrder::Reverse>(dfb::left, dfb::right, dfb::out);
    FIRST;
    for (uint32_t n = 0; n < get_arg(args::nt); n++) {
        tile_regs_acquire();
        matmul_init(dfb::left, dfb::right);
        for (uint32_t k = 0; k < get_arg(args::kt) + PADDING; k++) {
            cb_wait_front(dfb::left, 1);
            cb_wait_front(dfb::right, 1);
            PAIR;
            cb_pop_front(dfb::left, 1);
            cb_pop_front(dfb::right, 1);
        }
        tile_regs_commit();
        tile_regs_wait();
        cb_reserve_back(dfb::out, 1);
        pack_tile(0, dfb::out);
        cb_push_back(dfb::out, 1);
        tile_regs_release();
    }
}
