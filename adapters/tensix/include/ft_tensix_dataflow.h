/* The Tensix data-movement API, as tilecert's host provides it. */
#ifndef FT_TENSIX_DATAFLOW_H
#define FT_TENSIX_DATAFLOW_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#pragma GCC visibility push(default)

void kernel_main(void);

uint32_t ft_tensix_runtime_arg(uint32_t index);

/* Block until that many pages are free, or filled. */
void ft_tensix_cb_reserve_back(int32_t cb, int32_t pages);
void ft_tensix_cb_wait_front(int32_t cb, int32_t pages);
/* Advance the counter and this processor's pointer, which wraps only by landing on the limit. */
void ft_tensix_cb_push_back(int32_t cb, int32_t pages);
void ft_tensix_cb_pop_front(int32_t cb, int32_t pages);
/* L1 byte addresses. */
uint32_t ft_tensix_cb_write_pointer(uint32_t cb);
uint32_t ft_tensix_cb_read_pointer(uint32_t cb);
uint32_t ft_tensix_cb_base_pointer(uint32_t cb);

uint64_t ft_tensix_noc_address(uint32_t x, uint32_t y, uint32_t address);
/* Asynchronous: nothing moves until a barrier covers the transfer. */
void ft_tensix_noc_read(uint64_t source, uint32_t l1, uint32_t bytes);
void ft_tensix_noc_write(uint32_t l1, uint64_t destination, uint32_t bytes);
void ft_tensix_noc_read_barrier(void);
void ft_tensix_noc_write_barrier(void);
/* The sources of writes may be reused. Arrival is not promised. */
void ft_tensix_noc_writes_flushed_barrier(void);
/* Tag later reads with an id from 0 to 15, and wait for the reads with that id. */
void ft_tensix_noc_read_set_trid(uint32_t id);
void ft_tensix_noc_read_barrier_trid(uint32_t id);

uint32_t ft_bh_wall_clock_low(void);
void ft_bh_l1_cache_invalidate(void);

/* The rest is the host's own, and no part of the API. */

void tilecert_at(const char *file, int line);
uint32_t tilecert_compile_time_arg(const uint32_t *values, uint32_t count, uint32_t index);

#pragma GCC visibility pop

#ifndef TILECERT_HOST

/* Each call first names its place in the kernel. A call through a pointer works too, without a place. */
#define TILECERT_AT(call) (tilecert_at(__FILE__, __LINE__), call)
#define ft_tensix_runtime_arg(...) TILECERT_AT(ft_tensix_runtime_arg(__VA_ARGS__))
#define ft_tensix_cb_reserve_back(...) TILECERT_AT(ft_tensix_cb_reserve_back(__VA_ARGS__))
#define ft_tensix_cb_wait_front(...) TILECERT_AT(ft_tensix_cb_wait_front(__VA_ARGS__))
#define ft_tensix_cb_push_back(...) TILECERT_AT(ft_tensix_cb_push_back(__VA_ARGS__))
#define ft_tensix_cb_pop_front(...) TILECERT_AT(ft_tensix_cb_pop_front(__VA_ARGS__))
#define ft_tensix_cb_write_pointer(...) TILECERT_AT(ft_tensix_cb_write_pointer(__VA_ARGS__))
#define ft_tensix_cb_read_pointer(...) TILECERT_AT(ft_tensix_cb_read_pointer(__VA_ARGS__))
#define ft_tensix_cb_base_pointer(...) TILECERT_AT(ft_tensix_cb_base_pointer(__VA_ARGS__))
#define ft_tensix_noc_address(...) TILECERT_AT(ft_tensix_noc_address(__VA_ARGS__))
#define ft_tensix_noc_read(...) TILECERT_AT(ft_tensix_noc_read(__VA_ARGS__))
#define ft_tensix_noc_write(...) TILECERT_AT(ft_tensix_noc_write(__VA_ARGS__))
#define ft_tensix_noc_read_barrier() TILECERT_AT(ft_tensix_noc_read_barrier())
#define ft_tensix_noc_write_barrier() TILECERT_AT(ft_tensix_noc_write_barrier())
#define ft_tensix_noc_writes_flushed_barrier() TILECERT_AT(ft_tensix_noc_writes_flushed_barrier())
#define ft_tensix_noc_read_set_trid(...) TILECERT_AT(ft_tensix_noc_read_set_trid(__VA_ARGS__))
#define ft_tensix_noc_read_barrier_trid(...) TILECERT_AT(ft_tensix_noc_read_barrier_trid(__VA_ARGS__))
#define ft_bh_wall_clock_low() TILECERT_AT(ft_bh_wall_clock_low())
#define ft_bh_l1_cache_invalidate() TILECERT_AT(ft_bh_l1_cache_invalidate())

/* With a constant index in range, one of the first 16 compile-time arguments is a constant expression,
 * fit for an array's size or a static assertion. Any other index is checked when the kernel runs. */
#define TILECERT_ARGS ((const uint32_t[]){KERNEL_COMPILE_TIME_ARGS})
#define TILECERT_ARG_COUNT ((uint32_t)(sizeof TILECERT_ARGS / sizeof(uint32_t)))
#define TILECERT_IS_CONSTANT(i) _Generic(1 ? (void *)((intptr_t)(i) * 0) : (int *)0, int *: 1, default: 0)
#define TILECERT_IS_KNOWN(i) \
    __builtin_choose_expr(TILECERT_IS_CONSTANT(i), (uint32_t)(i) < TILECERT_ARG_COUNT && (i) < 16, 0)
#define TILECERT_OF_4(i, a, b, c, d) ((i) % 4 == 0 ? (a) : (i) % 4 == 1 ? (b) : (i) % 4 == 2 ? (c) : (d))
#define TILECERT_OF_16(i, a, b, c, d, e, f, g, h, j, k, l, m, n, o, p, q, ...)        \
    TILECERT_OF_4((i) / 4, TILECERT_OF_4(i, a, b, c, d), TILECERT_OF_4(i, e, f, g, h), \
                  TILECERT_OF_4(i, j, k, l, m), TILECERT_OF_4(i, n, o, p, q))
#define TILECERT_PICK(i, ...) TILECERT_OF_16(i, __VA_ARGS__, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
#define ft_tensix_compile_time_arg(i)                                                               \
    __builtin_choose_expr(TILECERT_IS_KNOWN(i), (uint32_t)TILECERT_PICK(i, KERNEL_COMPILE_TIME_ARGS), \
                          TILECERT_AT(tilecert_compile_time_arg(TILECERT_ARGS, TILECERT_ARG_COUNT, i)))

#endif
#endif
