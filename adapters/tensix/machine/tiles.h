/* The unpacker and the packer: between a tile's bytes and its values. */
#pragma once
#include "base.h"

enum { SIDE = 32, ELEMENTS = SIDE * SIDE };

/* Row by row, each value with FP32's fields. An exponent field of 0 is zero, and 255 is an ordinary one. */
struct tile {
    uint32_t at[SIDE][SIDE];
};

const char *format_name(uint32_t tile_format);
/* A Float32 keeps its top `fraction_bits`. */
void unpack(struct tile *to, const uint8_t *page, uint32_t tile_format, int fraction_bits, bool transpose);
void pack(uint8_t *page, const struct tile *from, uint32_t tile_format);
/* Add to what the page holds, which is Float32 or Float16_b. */
void pack_adding(uint8_t *page, const struct tile *from, uint32_t tile_format);

static inline float as_float(uint32_t bits)
{
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static inline uint32_t as_bits(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}
