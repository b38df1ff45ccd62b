/* What the compute headers share. The host runs the unpack, math and pack threads as one, in program order. */
#ifndef FT_TENSIX_COMPUTE_H
#define FT_TENSIX_COMPUTE_H

#include "ft_tensix_kernel_args.h"

#ifdef NOC_INDEX
#error "the compute API is for the compute kernel: give it with -O compute=FILE.c"
#endif

#define FT_TENSIX_UNPACK(...) __VA_ARGS__
#define FT_TENSIX_MATH(...) __VA_ARGS__
#define FT_TENSIX_PACK(...) __VA_ARGS__
#define FT_TENSIX_FACE_C_DIM 16u

static inline void tilecert_require(bool holds, const char *kind, const char *words)
{
    if (!holds)
        tilecert_misuse(kind, words);
}

static inline void tilecert_require_whole_tiles(bool whole)
{
    tilecert_require(whole, "outside the model", "configures tiles that are not 32x32, which are outside the model");
}

static inline void tilecert_require_dst_width(uint32_t fp32)
{
    tilecert_require((fp32 != 0) == tilecert_dst_is_fp32(), "wrong Dst width",
                     "gives a Dst width that is not the program's, FT_CB_DST_ACCUM_FP32");
}

/* Sizes count 16-byte words. */
static inline void tilecert_configure(enum tilecert_unit unit, uint32_t format, uint32_t size)
{
    tilecert_require(16 * size == tilecert_tile_bytes(format), "wrong tile size",
                     "configures a tile size that is not its format's");
    tilecert_set_format(unit, format);
}

#endif
