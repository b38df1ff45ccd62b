#include "tiles.h"

enum { GROUP = 16, GROUPS = ELEMENTS / GROUP }; /* A face's row, which in block float shares one exponent. */
#define SIGN 0x80000000u
#define EXPONENT 0x7F800000u

const char *format_name(uint32_t tile_format)
{
    switch (tile_format) {
    case TILECERT_FLOAT32: return "Float32";
    case TILECERT_FLOAT16_B: return "Float16_b";
    case TILECERT_BFP8_B: return "Bfp8_b";
    case TILECERT_BFP4_B: return "Bfp4_b";
    default: return format("format %u", tile_format);
    }
}

uint32_t tilecert_tile_bytes(uint32_t tile_format)
{
    switch (tile_format) {
    case TILECERT_FLOAT32: return 4 * ELEMENTS;
    case TILECERT_FLOAT16_B: return 2 * ELEMENTS;
    case TILECERT_BFP8_B: return GROUPS + ELEMENTS;
    case TILECERT_BFP4_B: return GROUPS + ELEMENTS / 2;
    default: return 0;
    }
}

static int row_of(int group)
{
    return group / 32 * 16 + group % 16;
}

static int first_column_of(int group)
{
    return group / 16 % 2 * 16;
}

/* The datum is a sign and 7 bits of magnitude. */
static uint32_t from_block_float(uint32_t datum, uint32_t shared)
{
    uint32_t sign = datum >> 7 << 31, magnitude = datum & 127;
    if (!magnitude)
        return sign ? SIGN | EXPONENT : 0;
    uint32_t zeros = (uint32_t)__builtin_clz(magnitude) - 25;
    return sign | ((shared - zeros) & 255) << 23 | (magnitude << zeros & 63) << 17;
}

static uint32_t stored_value(const uint8_t *page, uint32_t tile_format, int i)
{
    switch (tile_format) {
    case TILECERT_FLOAT32:
        return page[4 * i] | page[4 * i + 1] << 8 | page[4 * i + 2] << 16 | (uint32_t)page[4 * i + 3] << 24;
    case TILECERT_FLOAT16_B: return page[2 * i] << 16 | (uint32_t)page[2 * i + 1] << 24;
    case TILECERT_BFP8_B: return from_block_float(page[GROUPS + i], page[i / GROUP]);
    default: return from_block_float((page[GROUPS + i / 2] >> 4 * (i % 2) & 15) << 4, page[i / GROUP]);
    }
}

static uint32_t flushed(uint32_t value)
{
    return value & EXPONENT ? value : 0;
}

void unpack(struct tile *to, const uint8_t *page, uint32_t tile_format, int fraction_bits, bool transpose)
{
    uint32_t kept_bits = ~0u << (23 - fraction_bits);
    for (int group = 0; group < GROUPS; group++) {
        for (int i = 0; i < GROUP; i++) {
            int row = row_of(group), column = first_column_of(group) + i;
            uint32_t value = flushed(stored_value(page, tile_format, GROUP * group + i)) & kept_bits;
            *(transpose ? &to->at[column][row] : &to->at[row][column]) = value;
        }
    }
}

/* Ties go away from zero. A carry moves into the exponent, as far as infinity. */
static uint32_t rounded_away(uint32_t value, int fraction_bits)
{
    uint32_t unit = 1u << (23 - fraction_bits);
    return (value & EXPONENT) == EXPONENT ? value & ~(unit - 1) : (value + unit / 2) & ~(unit - 1);
}

static void store_float(uint8_t *page, uint32_t tile_format, int i, uint32_t value)
{
    int bytes = tile_format == TILECERT_FLOAT32 ? 4 : 2;
    for (int byte = 0; byte < bytes; byte++)
        page[bytes * i + byte] = (uint8_t)(value >> 8 * (4 - bytes + byte));
}

static uint32_t packed_float(uint32_t value, uint32_t tile_format)
{
    return tile_format == TILECERT_FLOAT32 ? value : rounded_away(value, 7);
}

static void pack_block_float(uint8_t *page, int group, const uint32_t *values, bool narrow)
{
    uint32_t shared = 0;
    for (int i = 0; i < GROUP; i++) {
        uint32_t field = rounded_away(values[i], 6) >> 23 & 255;
        shared = field > shared ? field : shared;
    }
    page[group] = (uint8_t)shared;
    for (int i = 0; i < GROUP; i++) {
        uint32_t value = rounded_away(values[i], 6), field = value >> 23 & 255, shift = shared - field;
        uint32_t significand = field ? 64 | (value >> 17 & 63) : 0;
        uint32_t magnitude = shift > 7 ? 0 : (significand + (1u << shift >> 1)) >> shift;
        magnitude = narrow ? magnitude & 0x70 : magnitude;
        uint8_t datum = (uint8_t)(magnitude ? value >> 31 << 7 | magnitude : 0);
        int position = GROUP * group + i;
        if (!narrow)
            page[GROUPS + position] = datum;
        else if (i % 2 == 0)
            page[GROUPS + position / 2] = datum >> 4;
        else
            page[GROUPS + position / 2] |= datum;
    }
}

void pack(uint8_t *page, const struct tile *from, uint32_t tile_format)
{
    for (int group = 0; group < GROUPS; group++) {
        const uint32_t *values = &from->at[row_of(group)][first_column_of(group)];
        if (tile_format == TILECERT_BFP8_B || tile_format == TILECERT_BFP4_B)
            pack_block_float(page, group, values, tile_format == TILECERT_BFP4_B);
        else
            for (int i = 0; i < GROUP; i++)
                store_float(page, tile_format, GROUP * group + i, packed_float(values[i], tile_format));
    }
}

void pack_adding(uint8_t *page, const struct tile *from, uint32_t tile_format)
{
    for (int i = 0; i < ELEMENTS; i++) {
        uint32_t addend = packed_float(from->at[row_of(i / GROUP)][first_column_of(i / GROUP) + i % GROUP], tile_format);
        uint32_t sum = flushed(as_bits(as_float(stored_value(page, tile_format, i)) + as_float(addend)));
        /* FP32 has over twice the bits of Float16_b, so rounding to it first changes nothing. */
        if (tile_format == TILECERT_FLOAT16_B)
            sum += 0x7FFF + (sum >> 16 & 1);
        store_float(page, tile_format, i, sum);
    }
}
