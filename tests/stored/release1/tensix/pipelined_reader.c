/* A reader that keeps two blocks in flight, one in each half of its CBs, told apart by transaction id.
 *
 *   tilecert certify tensix:pipelined_reader.c
 */
#include "ft_tensix_dataflow.h"

enum {
    A_CB = ft_tensix_compile_time_arg(0),
    B_CB = ft_tensix_compile_time_arg(1),
    A_BYTES = ft_tensix_compile_time_arg(2),
    B_BYTES = ft_tensix_compile_time_arg(3),
};
enum { MT, KT, NT, A_X, A_Y, A_BASE, B_X, B_Y, B_BASE, DEPTH, N_MAJOR, ARGS };

static uint32_t arg[ARGS];

static void issue(uint32_t block, uint32_t depth, uint32_t pages)
{
    uint32_t pair = block * depth, page = pair % pages;
    uint32_t k = pair % arg[KT], n = pair / arg[KT] % arg[NT], m = pair / arg[KT] / arg[NT];
    uint64_t a = ft_tensix_noc_address(arg[A_X], arg[A_Y], arg[A_BASE]);
    uint64_t b = ft_tensix_noc_address(arg[B_X], arg[B_Y], arg[B_BASE]);
    /* The write pointers still stand at the block before, so the pages are found from the base. */
    uint32_t a_l1 = ft_tensix_cb_base_pointer(A_CB) + page * A_BYTES;
    uint32_t b_l1 = ft_tensix_cb_base_pointer(B_CB) + page * B_BYTES;

    ft_tensix_noc_read_set_trid(1 + block % 2);
    ft_tensix_noc_read(a + (m * arg[KT] + k) * A_BYTES, a_l1, depth * A_BYTES);
    if (arg[N_MAJOR]) {
        ft_tensix_noc_read(b + (n * arg[KT] + k) * B_BYTES, b_l1, depth * B_BYTES);
        return;
    }
    for (uint32_t i = 0; i < depth; i++)
        ft_tensix_noc_read(b + ((k + i) * arg[NT] + n) * B_BYTES, b_l1 + i * B_BYTES, B_BYTES);
}

void kernel_main(void)
{
    for (uint32_t i = 0; i < ARGS; i++)
        arg[i] = ft_tensix_runtime_arg(i);
    uint32_t half = arg[DEPTH] ? arg[DEPTH] : 1, depth = arg[KT] % half ? 1 : half;
    uint32_t blocks = arg[MT] * arg[NT] * arg[KT] / depth;

    for (uint32_t block = 0; block <= blocks; block++) {
        if (block < blocks) {
            /* Room for this block, and for the one before it, which is not yet pushed. */
            ft_tensix_cb_reserve_back(A_CB, 2 * depth);
            ft_tensix_cb_reserve_back(B_CB, 2 * depth);
            issue(block, depth, 2 * half);
        }
        if (block > 0) {
            ft_tensix_noc_read_barrier_trid(1 + (block - 1) % 2);
            ft_tensix_cb_push_back(A_CB, depth);
            ft_tensix_cb_push_back(B_CB, depth);
        }
    }
}
