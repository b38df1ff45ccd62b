// Reads a block of A and a block of B for each step of K.
#include "../blocks.hpp"

void kernel_main() {
    Operand a(a_words, tt::CBIndex::c_0, 0);
    Operand b(b_words, tt::CBIndex::c_1, 8);
    const bool one_b_for_all = ARG(20);
    for (uint32_t matrix = 0; matrix < ARG(19); matrix++) {
        for (uint32_t block = 0; block < ARG(16); block++) {
            cb_reserve_back(a.cb, a.tiles);
            cb_reserve_back(b.cb, b.tiles);
            a.fetch(block);
            b.fetch(block);
            noc_async_read_barrier();
            a.clear_padding(block);
            cb_push_back(a.cb, a.tiles);
            cb_push_back(b.cb, b.tiles);
        }
        a.origin += ARG(17);
        b.origin += one_b_for_all ? 0 : ARG(18);
    }
}
