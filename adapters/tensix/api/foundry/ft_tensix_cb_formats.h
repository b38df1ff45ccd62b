/* What Foundry generates from a CB table. Here it comes from the launch. */
#ifndef FT_TENSIX_CB_FORMATS_H
#define FT_TENSIX_CB_FORMATS_H

#include "ft_tensix_compute.h"

#define FT_CB_MATH_FIDELITY TILECERT_FIDELITY
#define FT_CB_DST_ACCUM_FP32 TILECERT_FP32_DST

#define TILECERT_8_TIMES(...) \
    __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__
#define TILECERT_FOR_EACH_CB(value) TILECERT_8_TIMES(TILECERT_8_TIMES(value))

static const uint8_t ft_cb_unpack_src_format[64] = {TILECERT_CB_FORMATS};
static const uint8_t ft_cb_unpack_dst_format[64] = {TILECERT_CB_FORMATS};
static const uint8_t ft_cb_unpack_tile_face_rows[64] = {TILECERT_FOR_EACH_CB(16)};
static const uint8_t ft_cb_unpack_tile_num_faces[64] = {TILECERT_FOR_EACH_CB(4)};
static const uint8_t ft_cb_pack_src_format[64] = {TILECERT_CB_FORMATS};
static const uint8_t ft_cb_pack_dst_format[64] = {TILECERT_CB_FORMATS};
static const uint8_t ft_cb_pack_tile_face_rows[64] = {TILECERT_FOR_EACH_CB(16)};
static const uint8_t ft_cb_pack_tile_num_faces[64] = {TILECERT_FOR_EACH_CB(4)};
static const uint8_t ft_cb_pack_partial_face[64] = {0};

#endif
