/* The maxima of rows, and of groups of columns. */
#include <math.h>

#include "pto.h"

typedef struct {
    uint32_t type, count, code;
} maximum;

static uint32_t absolute(uint32_t type, uint32_t code, uint32_t *flags)
{
    uint32_t sign = UINT32_C(1) << (pto_bits(type) - 1);
    if (type == TILECERT_U32 || code < sign)
        return code;
    if (type != TILECERT_S32)
        return code - sign;
    if (code != sign)
        return -code;
    *flags |= TILECERT_OF;
    return sign - 1;
}

/* Gives the canonical NaN for any NaN. */
static uint32_t quieted(uint32_t type, uint32_t code, uint32_t *flags)
{
    if (!isnan(pto_value(type, code)))
        return code;
    if (pto_signalling(type, code))
        *flags |= TILECERT_NV;
    return pto_canonical_nan(type);
}

static uint32_t larger(uint32_t type, uint32_t one, uint32_t other)
{
    double x = pto_value(type, one), y = pto_value(type, other);
    if (x == y)
        return signbit(x) ? other : one;
    return x > y || isnan(y) ? one : other;
}

static void join(tilecert_epilogue *e, maximum *so_far, const void *codes, size_t index)
{
    uint32_t type = so_far->type, code = pto_get(codes, type, index);
    if (e->max_abs)
        code = quieted(type, absolute(type, code, &e->flags), &e->flags);
    /* A lone value is copied as it is. */
    if (so_far->count++)
        code = larger(type, quieted(type, so_far->code, &e->flags), quieted(type, code, &e->flags));
    so_far->code = code;
}

static maximum over(tilecert_epilogue *e, const void *values, uint32_t type, size_t first, size_t count)
{
    maximum found = {.type = type};
    for (size_t i = first; i < first + count; i++)
        join(e, &found, values, i);
    return found;
}

void pto_maxima(tilecert_epilogue *e, const void *values, uint32_t type)
{
    size_t groups = 0;
    for (size_t m = 0; m < e->m; m++) {
        if (e->row_max) {
            maximum row = over(e, values, type, m * e->n, e->n);
            if (e->row_max_in)
                join(e, &row, e->row_max_in, m);
            pto_put(e->row_max, type, m, row.code);
        }
        for (size_t n = 0; e->group_max && n < e->n; n += e->group_width) {
            size_t count = e->n - n < e->group_width ? e->n - n : e->group_width;
            pto_put(e->group_max, type, groups++, over(e, values, type, m * e->n + n, count).code);
        }
    }
}
