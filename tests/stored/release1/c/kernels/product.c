/* The arithmetic. Inputs have at most 24 significant bits, so a double holds every product exactly. */
#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "pto.h"

#if defined(__FAST_MATH__) || FLT_EVAL_METHOD == 2
#error "these kernels need IEEE 754 doubles: build without -ffast-math, and on 32-bit x86 with -msse2 -mfpmath=sse"
#endif

/* sum + term, rounded to FP32 once.
 *
 * Rounding to a double first could make a tie of what is none. So an inexact double is moved to whichever
 * neighbour of the true sum is odd, and an odd double is never a tie between floats.
 */
static float add(float sum, double term)
{
    double rounded = sum + term;
    double from_term = rounded - sum;
    double lost = (sum - (rounded - from_term)) + (term - from_term);
    uint64_t bits;
    memcpy(&bits, &rounded, sizeof bits);
    if (islessgreater(lost, 0) && bits % 2 == 0) {
        bits = !signbit(lost) == !signbit(rounded) ? bits + 1 : bits - 1;
        memcpy(&rounded, &bits, sizeof bits);
    }
    return (float)rounded;
}

static uint32_t fp32_code(float value)
{
    uint32_t code;
    memcpy(&code, &value, sizeof code);
    return isnan(value) ? 0x7FC00000 : code;
}

/* One row of A or column of B. A tile `by_line` keeps it as one of its rows. */
typedef struct {
    const pto_side *side;
    const tilecert_tile *matrix, *scale;
    bool matrix_by_line, scale_by_line;
} operand;

static uint32_t load_along(const tilecert_tile *tile, bool by_line, uint32_t line, uint32_t position)
{
    return by_line ? pto_load(tile, line, position) : pto_load(tile, position, line);
}

static void unpack(const operand *from, uint32_t line, uint32_t length, double *values)
{
    for (uint32_t k = 0; k < length; k++) {
        values[k] = pto_value(from->side->type, load_along(from->matrix, from->matrix_by_line, line, k));
        if (from->scale) {
            uint32_t code = load_along(from->scale, from->scale_by_line, line, k / from->side->scale.group_size);
            values[k] *= pto_scale(from->side->scale.carrier, code, k);
        }
    }
}

/* The codes that join one element's sum, beside its products. */
typedef struct {
    uint32_t c, c_scale, bias;
    bool has_bias;
} addends;

static uint32_t load_or_zero(const tilecert_tile *tile, uint32_t row, uint32_t column)
{
    return tile ? pto_load(tile, row, column) : 0;
}

static uint32_t float_dot(const double *a, const double *b, uint32_t length, addends with, bool fused)
{
    float sum = (float)ldexp(pto_value(TILECERT_FP32, with.c), -(int)with.c_scale);
    for (uint32_t k = 0; k < length; k++)
        sum = add(sum, fused ? a[k] * b[k] : (float)(a[k] * b[k]));
    return fp32_code(with.has_bias ? add(sum, pto_value(TILECERT_FP32, with.bias)) : sum);
}

static uint32_t integer_dot(const double *a, const double *b, uint32_t length, addends with)
{
    uint32_t sum = with.c;
    for (uint32_t k = 0; k < length; k++)
        sum += (uint32_t)(int64_t)(a[k] * b[k]);
    return sum + with.bias;
}

bool pto_multiply(const tilecert_request *request, const pto_form *form, const pto_work *work, bool fused)
{
    const tilecert_tile *const *tiles = work->operands;
    operand a = {&form->a, tiles[TILECERT_A], tiles[TILECERT_A_SCALE], !request->trans_a, !request->trans_a};
    operand b = {&form->b, tiles[TILECERT_B], tiles[TILECERT_B_SCALE], request->trans_b,
                 request->trans_b || !form->b.shared};
    size_t length = request->k;
    double *column = malloc((work->rows + 1) * length * sizeof *column);
    if (!column)
        return false;
    double *rows = column + length;
    for (uint32_t m = 0; m < work->rows; m++)
        unpack(&a, form->a.shared ? work->first_row + m : m, request->k, rows + m * length);
    for (uint32_t n = 0; n < request->n; n++) {
        unpack(&b, n, request->k, column);
        for (uint32_t m = 0; m < work->rows; m++) {
            addends with = {load_or_zero(tiles[TILECERT_C], m, n), load_or_zero(tiles[TILECERT_C_SCALE], m, 0),
                            load_or_zero(tiles[TILECERT_BIAS], 0, n), tiles[TILECERT_BIAS] != NULL};
            uint32_t code = form->result_type == TILECERT_FP32
                                ? float_dot(rows + m * length, column, request->k, with, fused)
                                : integer_dot(rows + m * length, column, request->k, with);
            pto_store32(&work->d, m, n, code);
        }
    }
    free(column);
    return true;
}
