/* Reads each block last tile first, B before A, in pieces, and pushes it a page at a time. */
#include "common.h"

static void in_pieces(uint64_t source, uint32_t l1, uint32_t bytes)
{
    ft_tensix_noc_read(source + 100, l1 + 100, bytes - 100);
    ft_tensix_noc_read(source, l1, 101);
}

void kernel_main(void)
{
    void (*barrier)(void) = ft_tensix_noc_read_barrier;
    for (uint32_t pair = 0; pair < PAIRS; pair += DEPTH) {
        ft_tensix_cb_reserve_back(B_CB, DEPTH);
        ft_tensix_cb_reserve_back(A_CB, DEPTH);
        ft_tensix_cb_reserve_back(A_CB, 1);
        for (uint32_t i = DEPTH; i--;) {
            in_pieces(b_of(pair + i), ft_tensix_cb_write_pointer(B_CB) + i * B_BYTES, B_BYTES);
            in_pieces(a_of(pair + i), ft_tensix_cb_write_pointer(A_CB) + i * A_BYTES, A_BYTES);
        }
        barrier();
        for (uint32_t i = 0; i < DEPTH; i++)
            ft_tensix_cb_push_back(B_CB, 1);
        ft_tensix_cb_push_back(A_CB, 0);
        ft_tensix_cb_push_back(A_CB, DEPTH);
    }
    ft_tensix_cb_reserve_back(A_CB, 2 * HALF);
}
