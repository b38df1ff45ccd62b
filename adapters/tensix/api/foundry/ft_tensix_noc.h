/* Transfers on the kernel's own NoC, as tilecert's host provides them. */
#ifndef FT_TENSIX_NOC_H
#define FT_TENSIX_NOC_H

#include "ft_tensix_kernel_args.h"

#ifndef NOC_INDEX
#error "a compute kernel has no NoC: only the reader and the writer can move data"
#endif

static inline uint64_t ft_tensix_noc_address(uint32_t x, uint32_t y, uint32_t address)
{
    tilecert_enter();
    return tilecert_noc_address(x, y, address);
}

/* Asynchronous: nothing moves until a barrier covers the transfer. */
static inline void ft_tensix_noc_read(uint64_t source, uint32_t l1, uint32_t bytes)
{
    tilecert_enter();
    tilecert_read(source, l1, bytes, NOC_INDEX);
}

static inline void ft_tensix_noc_write(uint32_t l1, uint64_t destination, uint32_t bytes)
{
    tilecert_enter();
    tilecert_write(l1, destination, bytes, NOC_INDEX);
}

static inline void ft_tensix_noc_read_barrier(void)
{
    tilecert_enter();
    tilecert_read_barrier(NOC_INDEX);
}

static inline void ft_tensix_noc_write_barrier(void)
{
    tilecert_enter();
    tilecert_write_barrier(NOC_INDEX);
}

/* The sources of writes may be reused. Arrival is not promised. */
static inline void ft_tensix_noc_writes_flushed_barrier(void)
{
    tilecert_enter();
    tilecert_flush(NOC_INDEX);
}

/* Tag later reads with an id from 0 to 15. */
static inline void ft_tensix_noc_read_set_trid(uint32_t id)
{
    tilecert_enter();
    tilecert_set_trid(id, NOC_INDEX);
}

static inline void ft_tensix_noc_read_barrier_trid(uint32_t id)
{
    tilecert_enter();
    tilecert_trid_barrier(id, NOC_INDEX);
}

static inline void ft_tensix_noc_semaphore_increment(uint64_t destination, uint32_t addend)
{
    tilecert_enter();
    tilecert_semaphore_increment(destination, addend, NOC_INDEX);
}

static inline void ft_tensix_noc_atomic_barrier(void)
{
    tilecert_enter();
    tilecert_atomic_barrier(NOC_INDEX);
}

#define ft_tensix_noc_address(...) TILECERT_AT(ft_tensix_noc_address(__VA_ARGS__))
#define ft_tensix_noc_read(...) TILECERT_AT(ft_tensix_noc_read(__VA_ARGS__))
#define ft_tensix_noc_write(...) TILECERT_AT(ft_tensix_noc_write(__VA_ARGS__))
#define ft_tensix_noc_read_barrier() TILECERT_AT(ft_tensix_noc_read_barrier())
#define ft_tensix_noc_write_barrier() TILECERT_AT(ft_tensix_noc_write_barrier())
#define ft_tensix_noc_writes_flushed_barrier() TILECERT_AT(ft_tensix_noc_writes_flushed_barrier())
#define ft_tensix_noc_read_set_trid(...) TILECERT_AT(ft_tensix_noc_read_set_trid(__VA_ARGS__))
#define ft_tensix_noc_read_barrier_trid(...) TILECERT_AT(ft_tensix_noc_read_barrier_trid(__VA_ARGS__))
#define ft_tensix_noc_semaphore_increment(...) TILECERT_AT(ft_tensix_noc_semaphore_increment(__VA_ARGS__))
#define ft_tensix_noc_atomic_barrier() TILECERT_AT(ft_tensix_noc_atomic_barrier())

#endif
