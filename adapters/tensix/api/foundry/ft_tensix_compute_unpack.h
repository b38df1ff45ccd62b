/* The unpack thread's set-up. Its "a" is SrcA, which takes matrix B. */
#ifndef FT_TENSIX_COMPUTE_UNPACK_H
#define FT_TENSIX_COMPUTE_UNPACK_H

#include "ft_tensix_compute.h"

static inline void ft_tensix_unpack_hw_configure_ab(uint32_t src_a, uint32_t src_b, uint32_t dst_a, uint32_t dst_b,
                                                    uint32_t rows_a, uint32_t rows_b, uint32_t faces_a,
                                                    uint32_t faces_b, uint32_t size_a, uint32_t size_b)
{
    tilecert_enter();
    (void)dst_a, (void)dst_b;
    tilecert_require_whole_tiles(rows_a == 16 && rows_b == 16 && faces_a == 4 && faces_b == 4);
    tilecert_configure(TILECERT_SRC_A, src_a, size_a);
    tilecert_configure(TILECERT_SRC_B, src_b, size_b);
}

#define ft_tensix_unpack_hw_configure_ab(...) TILECERT_AT(ft_tensix_unpack_hw_configure_ab(__VA_ARGS__))

#endif
