/* Circular buffers, from the compute kernel's side. */
#ifndef FT_TENSIX_COMPUTE_CB_H
#define FT_TENSIX_COMPUTE_CB_H

#include "ft_tensix_compute.h"

/* Of the CB's record, the host has only the page size, in 16-byte words. */
struct tilecert_cb_record {
    uint32_t fifo_page_size;
};

static inline const struct tilecert_cb_record *ft_tensix_cb(uint32_t cb)
{
    tilecert_enter();
    static struct tilecert_cb_record records[64];
    uint32_t words = tilecert_cb_page_bytes(cb) / 16;
    records[cb].fifo_page_size = words;
    return &records[cb];
}

static inline void ft_tensix_compute_cb_wait_front(uint32_t cb, uint32_t pages)
{
    tilecert_enter();
    tilecert_cb_hold((int32_t)cb, (int32_t)pages, TILECERT_FRONT);
}

static inline void ft_tensix_compute_cb_pop_front(uint32_t cb, uint32_t pages)
{
    tilecert_enter();
    tilecert_cb_pop((int32_t)cb, (int32_t)pages);
}

static inline void ft_tensix_compute_cb_reserve_back(uint32_t cb, uint32_t pages)
{
    tilecert_enter();
    tilecert_cb_hold((int32_t)cb, (int32_t)pages, TILECERT_BACK);
}

static inline void ft_tensix_compute_cb_push_back(uint32_t cb, uint32_t pages)
{
    tilecert_enter();
    tilecert_cb_push((int32_t)cb, (int32_t)pages);
}

#define ft_tensix_cb(...) TILECERT_AT(ft_tensix_cb(__VA_ARGS__))
#define ft_tensix_compute_cb_wait_front(...) TILECERT_AT(ft_tensix_compute_cb_wait_front(__VA_ARGS__))
#define ft_tensix_compute_cb_pop_front(...) TILECERT_AT(ft_tensix_compute_cb_pop_front(__VA_ARGS__))
#define ft_tensix_compute_cb_reserve_back(...) TILECERT_AT(ft_tensix_compute_cb_reserve_back(__VA_ARGS__))
#define ft_tensix_compute_cb_push_back(...) TILECERT_AT(ft_tensix_compute_cb_push_back(__VA_ARGS__))

#endif
