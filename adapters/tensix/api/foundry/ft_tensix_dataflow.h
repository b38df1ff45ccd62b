/* The Tensix data-movement API, as tilecert's host provides it. */
#ifndef FT_TENSIX_DATAFLOW_H
#define FT_TENSIX_DATAFLOW_H

#include "ft_tensix_kernel_args.h"
#include "ft_tensix_noc.h"

/* Block until that many pages are free. */
static inline void ft_tensix_cb_reserve_back(int32_t cb, int32_t pages)
{
    tilecert_enter();
    tilecert_cb_hold(cb, pages, TILECERT_BACK);
}

/* Block until that many pages are filled. */
static inline void ft_tensix_cb_wait_front(int32_t cb, int32_t pages)
{
    tilecert_enter();
    tilecert_cb_hold(cb, pages, TILECERT_FRONT);
}

/* Advance the counter and this processor's pointer, which wraps only by landing on the limit. */
static inline void ft_tensix_cb_push_back(int32_t cb, int32_t pages)
{
    tilecert_enter();
    tilecert_cb_push(cb, pages);
}

static inline void ft_tensix_cb_pop_front(int32_t cb, int32_t pages)
{
    tilecert_enter();
    tilecert_cb_pop(cb, pages);
}

/* Pointers are L1 byte addresses. */
static inline uint32_t ft_tensix_cb_write_pointer(uint32_t cb)
{
    tilecert_enter();
    return tilecert_cb_pointer(cb, TILECERT_BACK);
}

static inline uint32_t ft_tensix_cb_read_pointer(uint32_t cb)
{
    tilecert_enter();
    return tilecert_cb_pointer(cb, TILECERT_FRONT);
}

static inline uint32_t ft_tensix_cb_base_pointer(uint32_t cb)
{
    tilecert_enter();
    return tilecert_cb_base(cb);
}

#define ft_tensix_cb_reserve_back(...) TILECERT_AT(ft_tensix_cb_reserve_back(__VA_ARGS__))
#define ft_tensix_cb_wait_front(...) TILECERT_AT(ft_tensix_cb_wait_front(__VA_ARGS__))
#define ft_tensix_cb_push_back(...) TILECERT_AT(ft_tensix_cb_push_back(__VA_ARGS__))
#define ft_tensix_cb_pop_front(...) TILECERT_AT(ft_tensix_cb_pop_front(__VA_ARGS__))
#define ft_tensix_cb_write_pointer(...) TILECERT_AT(ft_tensix_cb_write_pointer(__VA_ARGS__))
#define ft_tensix_cb_read_pointer(...) TILECERT_AT(ft_tensix_cb_read_pointer(__VA_ARGS__))
#define ft_tensix_cb_base_pointer(...) TILECERT_AT(ft_tensix_cb_base_pointer(__VA_ARGS__))

#endif
