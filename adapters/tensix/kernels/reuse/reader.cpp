// Reads a block of A and a block of B for each step of K. The batch is always 1.
#include "../blocks.hpp"

void kernel_main() {
    const Operand a(a_words, tt::CBIndex::c_0, 0);
    const Operand b(b_words, tt::CBIndex::c_1, 8);
    for (uint32_t block = 0; block < ARG(16); block++) {
        cb_reserve_back(a.cb, a.tiles);
        cb_reserve_back(b.cb, b.tiles);
        a.fetch(block);
        b.fetch(block);
        noc_async_read_barrier();
        cb_push_back(a.cb, a.tiles);
        cb_push_back(b.cb, b.tiles);
    }
}
