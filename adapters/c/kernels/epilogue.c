/* From P to D. An element has at most 32 significant bits and a multiplier 11, so a double holds their product. */
#include <math.h>

#include "pto.h"

static uint32_t shifted(double x, uint64_t word, uint32_t *flags)
{
    pto_conversion to = {.type = TILECERT_S16, .saturate = true};
    return pto_convert(&to, floor(ldexp(x, -(int)(word >> 32) - 1)), flags);
}

static int offset_of(uint64_t word, int bits)
{
    int field = (int)(word >> 37);
    return 2 * field < 1 << bits ? field : field - (1 << bits);
}

static double multiplier_of(const tilecert_epilogue *e, size_t column, double x)
{
    if (e->relu && signbit(x))
        return e->slope ? pto_value(TILECERT_FP32, (uint32_t)e->slope[column] << 13) : 0;
    return e->quant ? pto_value(TILECERT_FP32, (uint32_t)e->quant[column]) : 1;
}

static uint32_t element(tilecert_epilogue *e, const pto_mode *mode, size_t column, uint32_t code)
{
    if (!e->mode && !e->relu)
        return code;
    double x = pto_value(e->p_type, code);
    if (mode->parameter == PTO_SHIFT)
        return shifted(x, e->quant[column], &e->flags);
    pto_conversion to = {e->d_type, e->rounding ? e->rounding : mode->rounding, e->saturate, mode->offset_bits,
                         e->quant ? offset_of(e->quant[column], mode->offset_bits) : 0};
    if (isnan(x))
        return pto_convert_nan(&to, pto_signalling(TILECERT_FP32, code), &e->flags);
    double multiplier = multiplier_of(e, column, x), y = multiplier ? x * multiplier : 0;
    return isinf(y) ? pto_convert_infinity(&to, y < 0, &e->flags) : pto_convert(&to, y, &e->flags);
}

void pto_epilogue(tilecert_epilogue *e, const pto_revision *revision)
{
    pto_mode mode;
    pto_find_mode(e->mode, e->p_type, &mode);
    for (size_t i = 0; i < (size_t)e->m * e->n; i++)
        pto_put(e->d, e->d_type, i, element(e, &mode, i % e->n, pto_get(e->p, e->p_type, i)));
    if (revision->maxima_follow_d)
        pto_maxima(e, e->d, e->d_type);
    else
        pto_maxima(e, e->p, e->p_type);
}
