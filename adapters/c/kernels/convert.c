/* From an exact value to a code of D's type, with the flags that it raises. */
#include <math.h>

#include "pto.h"

enum { OVERFLOWED = TILECERT_OF | TILECERT_NX };

typedef struct {
    uint32_t type;
    int width, least_exponent;       /* fraction bits, and the exponent of the smallest normal */
    uint32_t largest, infinity, nan; /* E4M3's NaN stands in for an infinity of either sign */
} float_format;

static const float_format FLOATS[] = {
    {TILECERT_FP32, 23, -126, 0x7F7FFFFF, 0x7F800000, 0x7FC00000},
    {TILECERT_FP16, 10, -14, 0x7BFF, 0x7C00, 0x7E00},
    {TILECERT_BF16, 7, -126, 0x7F7F, 0x7F80, 0x7FC0},
    {TILECERT_E4M3, 3, -6, 0x7E, 0x7F, 0x7F},
    {TILECERT_HIF8, 3, -15, 0x6E, 0x6F, 0x80},
};

/* NULL for an integer type. */
static const float_format *float_format_of(uint32_t type)
{
    for (size_t i = 0; i < sizeof FLOATS / sizeof *FLOATS; i++)
        if (FLOATS[i].type == type)
            return &FLOATS[i];
    return NULL;
}

uint32_t pto_canonical_nan(uint32_t type)
{
    return float_format_of(type)->nan;
}

bool pto_signalling(uint32_t type, uint32_t nan)
{
    return !(nan >> (float_format_of(type)->width - 1) & 1);
}

static double round_to_integer(double value, uint32_t rounding)
{
    double below = floor(value), above = ceil(value), middle = (below + above) / 2;
    double toward_zero = value < 0 ? above : below, away = value < 0 ? below : above;
    double odd = fmod(below, 2) ? below : above, even = fmod(below, 2) ? above : below;
    switch (rounding) {
    case TILECERT_RTZ:
        return toward_zero;
    case TILECERT_RTM:
        return below;
    case TILECERT_RTP:
        return above;
    case TILECERT_RTO:
        return odd;
    default:
        if (value != middle)
            return value < middle ? below : above;
        return rounding == TILECERT_RNA ? away : rounding == TILECERT_RHB ? above : even;
    }
}

/* ---- integers ---- */

static double least_of(uint32_t type)
{
    return type == TILECERT_U32 ? 0 : -ldexp(1, (int)pto_bits(type) - 1);
}

static double count_of(uint32_t type)
{
    return ldexp(1, (int)pto_bits(type));
}

static uint32_t wrapped(uint32_t type, double integer)
{
    double rest = fmod(integer, count_of(type));
    return (uint32_t)(rest < 0 ? rest + count_of(type) : rest);
}

static double clamp(double integer, double least, double count, uint32_t *flags)
{
    double clamped = fmin(fmax(integer, least), least + count - 1);
    if (clamped != integer)
        *flags |= OVERFLOWED;
    return clamped;
}

static uint32_t to_integer(const pto_conversion *to, double value, uint32_t *flags)
{
    double integer = round_to_integer(value, to->rounding);
    if (integer != value)
        *flags |= TILECERT_NX;
    if (to->offset_bits) {
        double count = ldexp(1, to->offset_bits);
        integer = clamp(integer, -count / 2, count, flags) + to->offset;
    }
    double clamped = clamp(integer, least_of(to->type), count_of(to->type), flags);
    return wrapped(to->type, to->saturate ? clamped : integer);
}

/* ---- floats ---- */

static uint32_t sign_of(uint32_t type, bool negative)
{
    return (uint32_t)negative << (pto_bits(type) - 1);
}

static uint32_t overflow_code(const float_format *format, bool saturate, bool negative)
{
    if (saturate)
        return format->largest | sign_of(format->type, negative);
    return format->infinity == format->nan ? format->nan : format->infinity | sign_of(format->type, negative);
}

/* HiF8 gives up a fraction bit each time that the size of its exponent needs another, from 4 on. */
static int hif8_bits_lost(int exponent)
{
    int size = exponent < 0 ? -exponent : exponent;
    return (size >= 4) + (size >= 8) + (size >= 16);
}

/* The exponent of the last place of values of this size. */
static int last_place(const float_format *format, double size)
{
    int exponent = ilogb(size);
    if (format->type == TILECERT_HIF8)
        return exponent < -22 ? -22 : exponent - format->width + hif8_bits_lost(exponent);
    return (exponent < format->least_exponent ? format->least_exponent : exponent) - format->width;
}

/* The code of a magnitude that the format holds. */
static uint32_t encode(const float_format *format, double size)
{
    if (format->type == TILECERT_HIF8) {
        uint32_t code = 1;
        while (pto_value(TILECERT_HIF8, code) != size)
            code++;
        return code;
    }
    int place = last_place(format, size);
    /* A normal significand's leading one is carried into the exponent field. */
    return ((uint32_t)(place + format->width - format->least_exponent) << format->width) +
           (uint32_t)ldexp(size, -place);
}

static uint32_t to_float(const float_format *format, const pto_conversion *to, double value, uint32_t *flags)
{
    bool negative = signbit(value), byte = pto_bits(to->type) == 8;
    if (value == 0)
        return sign_of(to->type, negative && to->type != TILECERT_HIF8);
    int place = last_place(format, fabs(value));
    double size = fabs(ldexp(round_to_integer(ldexp(value, -place), to->rounding), place));
    if ((byte ? fabs(value) : size) > pto_value(to->type, format->largest)) {
        *flags |= OVERFLOWED;
        return overflow_code(format, to->saturate, negative);
    }
    if (size != fabs(value))
        *flags |= ilogb(value) < format->least_exponent ? TILECERT_UF | TILECERT_NX : TILECERT_NX;
    if (size == 0)
        return sign_of(to->type, negative && !byte);
    return encode(format, size) | sign_of(to->type, negative);
}

/* ---- either ---- */

uint32_t pto_convert(const pto_conversion *to, double value, uint32_t *flags)
{
    const float_format *format = float_format_of(to->type);
    return format ? to_float(format, to, value, flags) : to_integer(to, value, flags);
}

uint32_t pto_convert_nan(const pto_conversion *to, bool signalling, uint32_t *flags)
{
    const float_format *format = float_format_of(to->type);
    if (signalling || !format)
        *flags |= TILECERT_NV;
    if (to->saturate)
        return 0;
    return format ? format->nan : sign_of(to->type, true);
}

uint32_t pto_convert_infinity(const pto_conversion *to, bool negative, uint32_t *flags)
{
    const float_format *format = float_format_of(to->type);
    if (!format && !to->saturate)
        return pto_convert_nan(to, true, flags);
    if (to->saturate || to->type == TILECERT_E4M3)
        *flags |= OVERFLOWED;
    if (format)
        return overflow_code(format, to->saturate, negative);
    return negative ? sign_of(to->type, true) : sign_of(to->type, true) - 1;
}
