/* Tile products: unpack queues pairs of tiles, and math takes them in that order. */
#ifndef FT_TENSIX_COMPUTE_MATMUL_H
#define FT_TENSIX_COMPUTE_MATMUL_H

#include "ft_tensix_compute.h"

/* The step from one tile of B to the next, in 16-byte words, or 0 for one tile. */
static uint32_t tilecert_b_stride;

static inline void ft_tensix_unpack_ab_matmul_init(uint32_t transpose, uint32_t a_last, uint32_t b_last, uint32_t kt)
{
    tilecert_enter();
    (void)kt;
    tilecert_require_whole_tiles(a_last == 1023 && b_last == 1023);
    tilecert_unpack_mode(TILECERT_MATMUL, transpose);
}

static inline void ft_tensix_unpack_matmul_set_srca_tile_stride(uint32_t words)
{
    tilecert_enter();
    tilecert_b_stride = words;
}

static inline void ft_tensix_unpack_ab_matmul(uint32_t cb_a, uint32_t cb_b, uint32_t tile_a, uint32_t tile_b,
                                              uint32_t columns)
{
    tilecert_enter();
    uint32_t page = tilecert_cb_page_bytes(cb_b), step = tilecert_b_stride ? 16 * tilecert_b_stride : page;
    tilecert_require(columns < 2 || step % page == 0, "wrong tile size", "steps through B by part of a tile");
    for (uint32_t column = 0; column < columns; column++)
        tilecert_unpack_pair(cb_a, cb_b, tile_a, tile_b + column * (step / page));
}

static inline void ft_tensix_math_matmul_init(uint32_t transpose, uint32_t increment, uint32_t loops, int high)
{
    tilecert_enter();
    (void)transpose;
    tilecert_require(high ? increment == 1 && loops > 0 : increment == 0 && loops == 1, "outside the model",
                     "sets up a fidelity that is neither LoFi (0, 1, 0) nor HiFi (1, phases, 1)");
    tilecert_math_mode(TILECERT_MATMUL, loops);
}

static inline void ft_tensix_math_matmul(uint32_t dst)
{
    tilecert_enter();
    tilecert_multiply(dst);
}

static inline void ft_tensix_math_matmul_block(uint32_t dst, uint32_t columns)
{
    tilecert_enter();
    for (uint32_t column = 0; column < columns; column++)
        tilecert_multiply(dst + column);
}

#define ft_tensix_unpack_ab_matmul_init(...) TILECERT_AT(ft_tensix_unpack_ab_matmul_init(__VA_ARGS__))
#define ft_tensix_unpack_matmul_set_srca_tile_stride(...) TILECERT_AT(ft_tensix_unpack_matmul_set_srca_tile_stride(__VA_ARGS__))
#define ft_tensix_unpack_ab_matmul(...) TILECERT_AT(ft_tensix_unpack_ab_matmul(__VA_ARGS__))
#define ft_tensix_math_matmul_init(...) TILECERT_AT(ft_tensix_math_matmul_init(__VA_ARGS__))
#define ft_tensix_math_matmul(...) TILECERT_AT(ft_tensix_math_matmul(__VA_ARGS__))
#define ft_tensix_math_matmul_block(...) TILECERT_AT(ft_tensix_math_matmul_block(__VA_ARGS__))

#endif
