/* The pack thread. */
#ifndef FT_TENSIX_COMPUTE_PACK_H
#define FT_TENSIX_COMPUTE_PACK_H

#include "ft_tensix_compute.h"

static inline void ft_tensix_pack_hw_configure(uint32_t src, uint32_t dst, uint32_t size, uint32_t faces, int partial,
                                               uint32_t relu, uint32_t fp32)
{
    tilecert_enter();
    (void)src;
    tilecert_require_whole_tiles(faces == 4 && !partial);
    tilecert_require(!relu, "outside the model", "turns on the packer's ReLU, which is outside the model");
    tilecert_require_dst_width(fp32);
    tilecert_configure(TILECERT_PACKER, dst, size);
    tilecert_pack_accumulates(false);
}

static inline void ft_tensix_pack_init(uint32_t src, uint32_t rows, uint32_t faces, uint32_t tiles)
{
    tilecert_enter();
    (void)src;
    tilecert_require_whole_tiles(rows == 16 && faces == 4);
    tilecert_require(tiles == 1, "outside the model", "packs several tiles at a call, which is outside the model");
}

static inline void ft_tensix_pack_dest_init(void)
{
    tilecert_enter();
}

static inline void ft_tensix_packer_wait_for_math_done(void)
{
    tilecert_enter();
    tilecert_dst_wait();
}

static inline void ft_tensix_pack_tile(uint32_t dst, uint32_t cb)
{
    tilecert_enter();
    tilecert_pack_next(dst, cb);
}

/* Zero the section and release it. */
static inline void ft_tensix_pack_dest_section_done(uint32_t fp32)
{
    tilecert_enter();
    tilecert_require_dst_width(fp32);
    tilecert_dst_release();
}

static inline void ft_tensix_pack_reconfigure_l1_acc(uint32_t on)
{
    tilecert_enter();
    tilecert_pack_accumulates(on);
}

#define ft_tensix_pack_hw_configure(...) TILECERT_AT(ft_tensix_pack_hw_configure(__VA_ARGS__))
#define ft_tensix_pack_init(...) TILECERT_AT(ft_tensix_pack_init(__VA_ARGS__))
#define ft_tensix_pack_dest_init() TILECERT_AT(ft_tensix_pack_dest_init())
#define ft_tensix_packer_wait_for_math_done() TILECERT_AT(ft_tensix_packer_wait_for_math_done())
#define ft_tensix_pack_tile(...) TILECERT_AT(ft_tensix_pack_tile(__VA_ARGS__))
#define ft_tensix_pack_dest_section_done(...) TILECERT_AT(ft_tensix_pack_dest_section_done(__VA_ARGS__))
#define ft_tensix_pack_reconfigure_l1_acc(...) TILECERT_AT(ft_tensix_pack_reconfigure_l1_acc(__VA_ARGS__))

#endif
