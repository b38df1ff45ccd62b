/* The math thread's set-up, and its side of Dst. */
#ifndef FT_TENSIX_COMPUTE_MATH_H
#define FT_TENSIX_COMPUTE_MATH_H

#include "ft_tensix_compute.h"

static inline void ft_tensix_math_pack_sync_init(void)
{
    tilecert_enter();
}

static inline void ft_tensix_math_hw_configure(uint32_t format_a, uint32_t format_b, uint32_t fp32)
{
    tilecert_enter();
    (void)format_a, (void)format_b;
    tilecert_require_dst_width(fp32);
}

static inline void ft_tensix_math_wait_for_dest_available(void)
{
    tilecert_enter();
    tilecert_dst_acquire();
}

static inline void ft_tensix_math_dest_section_done(void)
{
    tilecert_enter();
    tilecert_dst_commit();
}

#define ft_tensix_math_pack_sync_init() TILECERT_AT(ft_tensix_math_pack_sync_init())
#define ft_tensix_math_hw_configure(...) TILECERT_AT(ft_tensix_math_hw_configure(__VA_ARGS__))
#define ft_tensix_math_wait_for_dest_available() TILECERT_AT(ft_tensix_math_wait_for_dest_available())
#define ft_tensix_math_dest_section_done() TILECERT_AT(ft_tensix_math_dest_section_done())

#endif
