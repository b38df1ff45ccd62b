/* From codes to values. A double holds every one of them exactly, scaled or not. */
#include <math.h>

#include "pto.h"

uint32_t pto_bits(uint32_t type)
{
    switch (type) {
    case TILECERT_FP64: case TILECERT_S64: case TILECERT_U64:
        return 64;
    case TILECERT_FP32: case TILECERT_TF32: case TILECERT_HF32: case TILECERT_S32: case TILECERT_U32:
        return 32;
    case TILECERT_FP16: case TILECERT_BF16: case TILECERT_S16: case TILECERT_U16:
        return 16;
    case TILECERT_HIF8: case TILECERT_E4M3: case TILECERT_E5M2: case TILECERT_E3M2: case TILECERT_E2M3:
    case TILECERT_E8M0: case TILECERT_S8: case TILECERT_U8:
        return 8;
    case TILECERT_E2M1X2: case TILECERT_E1M2X2: case TILECERT_HIF4X2: case TILECERT_S4X2: case TILECERT_U4X2:
        return 4;
    default:
        return 0;
    }
}

static int field(uint32_t code, int lowest, int width)
{
    return (int)((code >> lowest) & ((1u << width) - 1));
}

/* (1 + fraction / 2^width) * 2^exponent */
static double normal(int fraction, int width, int exponent)
{
    return ldexp((1 << width) + fraction, exponent - width);
}

static double finite_float(uint32_t code, int exponent_width, int width, int bias)
{
    int exponent = field(code, width, exponent_width), fraction = field(code, 0, width);
    double size = exponent ? normal(fraction, width, exponent - bias) : ldexp(fraction, 1 - bias - width);
    return field(code, exponent_width + width, 1) ? -size : size;
}

static double ieee_float(uint32_t code, int exponent_width, int width, int bias)
{
    double value = finite_float(code, exponent_width, width, bias);
    if (field(~code, width, exponent_width))
        return value;
    return field(code, 0, width) ? NAN : copysign(INFINITY, value);
}

/* Above the fraction lie the exponent's bits, less its leading one, and then the exponent's sign. */
static double hif8_tapered(uint32_t code, int exponent_width, int width)
{
    int size = (1 << exponent_width) + field(code, width, exponent_width);
    return normal(field(code, 0, width), width, field(code, width + exponent_width, 1) ? -size : size);
}

static double hif8_magnitude(uint32_t code)
{
    if (code == 0x6F)
        return INFINITY;
    if (code >= 0x60)
        return hif8_tapered(code, 3, 1);
    if (code >= 0x40)
        return hif8_tapered(code, 2, 2);
    if (code >= 0x20)
        return hif8_tapered(code, 1, 3);
    if (code >= 0x10)
        return hif8_tapered(code, 0, 3);
    if (code >= 0x08)
        return normal(field(code, 0, 3), 3, 0);
    return code ? ldexp(1, (int)code - 23) : 0;
}

static double hif8(uint32_t code)
{
    double size = hif8_magnitude(code & 0x7F);
    if (code == 0x80)
        return NAN;
    return code & 0x80 ? -size : size;
}

static double twos_complement(uint32_t code, int width)
{
    return (int)code - (field(code, width - 1, 1) << width);
}

double pto_value(uint32_t type, uint32_t code)
{
    switch (type) {
    case TILECERT_FP32: case TILECERT_TF32: case TILECERT_HF32:
        return ieee_float(code, 8, 23, 127);
    case TILECERT_FP16:
        return ieee_float(code, 5, 10, 15);
    case TILECERT_BF16:
        return ieee_float(code, 8, 7, 127);
    case TILECERT_E5M2:
        return ieee_float(code, 5, 2, 15);
    case TILECERT_E4M3:
        return (code & 0x7F) == 0x7F ? NAN : finite_float(code, 4, 3, 7);
    case TILECERT_E3M2:
        return finite_float(code, 3, 2, 3);
    case TILECERT_E2M3:
        return finite_float(code, 2, 3, 1);
    case TILECERT_E2M1X2:
        return finite_float(code, 2, 1, 1);
    case TILECERT_E1M2X2: case TILECERT_HIF4X2:
        return finite_float(code, 1, 2, 1);
    case TILECERT_HIF8:
        return hif8(code);
    case TILECERT_S16: case TILECERT_S8: case TILECERT_S4X2:
        return twos_complement(code, (int)pto_bits(type));
    default:
        return code;
    }
}

double pto_scale(uint32_t carrier, uint32_t code, uint32_t k)
{
    int lane = (int)(k % 64);
    if (field(code, 0, 8) == 0xFF)
        return NAN;
    if (carrier == TILECERT_E8M0)
        return ldexp(1, (int)code - 127);
    int doublings = field(code, 8 + lane / 8, 1) + field(code, 16 + lane / 4, 1);
    return normal(field(code, 0, 2), 2, field(code, 2, 6) - 48 + doublings);
}
