/* Reads into the lowest scratch, then moves A by an L1 read and B by an L1 write, only 16-byte congruent. */
#include "common.h"

enum { A_STAGE = 37120, B_STAGE = A_STAGE + 2048, A_MOVED = B_STAGE + 2048 + 16 };

void kernel_main(void)
{
    for (uint32_t pair = 0; pair < PAIRS; pair++) {
        ft_tensix_noc_read(a_of(pair), A_STAGE, A_BYTES);
        ft_tensix_noc_read(b_of(pair), B_STAGE, B_BYTES);
        ft_tensix_noc_read_barrier();
        ft_tensix_noc_read(ft_tensix_noc_address(1, 2, A_STAGE), A_MOVED, A_BYTES);
        ft_tensix_noc_read_barrier();
        ft_tensix_cb_reserve_back(A_CB, 1);
        ft_tensix_cb_reserve_back(B_CB, 1);
        ft_tensix_noc_read(ft_tensix_noc_address(1, 2, A_MOVED), ft_tensix_cb_write_pointer(A_CB), A_BYTES);
        ft_tensix_noc_write(B_STAGE, ft_tensix_noc_address(1, 2, ft_tensix_cb_write_pointer(B_CB)), B_BYTES);
        ft_tensix_noc_read_barrier();
        ft_tensix_noc_write_barrier();
        ft_tensix_cb_push_back(A_CB, 1);
        ft_tensix_cb_push_back(B_CB, 1);
    }
}
