/* It keeps its state in static variables and behind L1 pointers, so every core needs its own of both. */
#include "ft_tensix_dataflow.h"
#include "ft_tensix_noc_multicast.h"

enum { A_BYTES = 2048, B_BYTES = ft_tensix_compile_time_arg(0), SCRATCH_CB = 7 };
enum { READY = 0x20000, FLAG = READY + 16, ONE = FLAG + 16 };
#define WORD(address) ((volatile uint32_t *)(uintptr_t)(address))
#define ARG ft_tensix_runtime_arg

static uint32_t k, receivers = 99;

static uint64_t row(uint32_t address)
{
    uint64_t rectangle = 0;
    ft_tensix_multicast_address(2, 2, ARG(3), 2, address, &rectangle);
    return rectangle;
}

static void send(uint32_t page)
{
    ft_tensix_noc_read(ft_tensix_noc_address(ARG(4), ARG(5), ARG(6) + k * A_BYTES), page, A_BYTES);
    ft_tensix_noc_read_barrier();
    ft_tensix_wait_semaphore_equals(WORD(READY), receivers, 1000, NULL);
    ft_tensix_set_local_semaphore(WORD(READY), 0);
    ft_tensix_noc_write_multicast(page, row(page), A_BYTES, receivers);
    ft_tensix_noc_writes_flushed_barrier();
    ft_tensix_noc_semaphore_set_multicast(ONE, row(FLAG), receivers);
}

static void receive(void)
{
    *WORD(FLAG) = FT_TENSIX_SEMAPHORE_INVALID;
    ft_tensix_noc_semaphore_increment(ft_tensix_noc_address(1, 2, READY), 1);
    ft_tensix_wait_semaphore_at_least(WORD(FLAG), FT_TENSIX_SEMAPHORE_VALID, 1000, NULL);
}

void kernel_main(void)
{
    volatile uint32_t *b_tile = WORD(ft_tensix_cb_write_pointer(SCRATCH_CB));
    receivers = ARG(2) - 1;
    for (*b_tile = ARG(0); k < ARG(1); k++, *b_tile += ARG(2)) {
        ft_tensix_cb_reserve_back(0, 1);
        if (ARG(0) == 0)
            send(ft_tensix_cb_write_pointer(0));
        else
            receive();
        ft_tensix_cb_push_back(0, 1);
        ft_tensix_cb_reserve_back(1, 1);
        uint64_t source = ft_tensix_noc_address(ARG(7), ARG(8), ARG(9) + *b_tile * B_BYTES);
        ft_tensix_noc_read(source, ft_tensix_cb_write_pointer(1), B_BYTES);
        ft_tensix_noc_read_barrier(); /* for B */
        ft_tensix_cb_push_back(1, 1);
    }
    ft_tensix_noc_write_barrier();
    ft_tensix_noc_atomic_barrier();
}
