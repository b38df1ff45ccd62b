/* The arithmetic. Inputs have at most 24 significant bits, so a double holds every product exactly. */
#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "pto.h"

#if defined(__FAST_MATH__) || FLT_EVAL_METHOD == 2
#error "these kernels need IEEE 754 doubles: build without -ffast-math, and on 32-bit x86 with -msse2 -mfpmath=sse"
#endif

/* The columns that are summed side by side. A loop of fixed length with no branch is one that compilers vectorise. */
enum { LANES = 16 };

static const uint64_t SIGN = UINT64_C(1) << 63, INFINITE = UINT64_C(0x7FF) << 52;

static uint64_t bits_of(double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

/* sum + term, rounded to FP32 once.
 *
 * Rounding to a double first could make a tie of what is none. So an inexact double is moved to whichever
 * neighbour of the true sum is odd, and an odd double is never a tie between floats.
 */
static inline float add(double sum, double term)
{
    double rounded = sum + term;
    double from_term = rounded - sum;
    double lost = (sum - (rounded - from_term)) + (term - from_term);
    /* Where the sum is not finite, what is lost is NaN. The top bit says that it is neither that nor zero. */
    uint64_t size = bits_of(lost) & ~SIGN, inexact = -size & (size - INFINITE);
    uint64_t too_large = inexact & (bits_of(lost) ^ bits_of(rounded));
    uint64_t odd = (bits_of(rounded) - (too_large >> 63)) | inexact >> 63;
    memcpy(&rounded, &odd, sizeof odd);
    return (float)rounded;
}

static uint32_t fp32_code(float value)
{
    uint32_t code;
    memcpy(&code, &value, sizeof code);
    return isnan(value) ? 0x7FC00000 : code;
}

typedef enum { FUSED, UNFUSED, INTEGER } summing;

/* Adds a row of A times a panel of B, which is K x LANES, to the sums. Integer sums are exact until they are wrapped. */
static void add_products(summing how, const double *restrict a, const double *restrict panel, size_t length,
                         double *restrict sums)
{
    for (size_t k = 0; k < length; k++, panel += LANES)
        if (how == FUSED)
            for (int lane = 0; lane < LANES; lane++)
                sums[lane] = add(sums[lane], a[k] * panel[lane]);
        else if (how == UNFUSED)
            for (int lane = 0; lane < LANES; lane++)
                sums[lane] = (float)sums[lane] + (float)(a[k] * panel[lane]);
        else
            for (int lane = 0; lane < LANES; lane++)
                sums[lane] += a[k] * panel[lane];
}

static double value_at(const void *codes, uint32_t type, size_t index)
{
    return pto_value(type, pto_get(codes, type, index));
}

static double scale_at(const void *codes, const tilecert_scale *scale, size_t index, uint32_t k)
{
    return pto_scale(scale->carrier, pto_get(codes, scale->carrier, index), k);
}

static double a_at(const tilecert_operation *op, const pto_side *a, size_t m, uint32_t k)
{
    double value = value_at(op->a, a->type, m * op->k + k);
    if (!op->a_scale)
        return value;
    return value * scale_at(op->a_scale, &a->scale, m * a->scale.groups + k / a->scale.group_size, k);
}

static double b_at(const tilecert_operation *op, const pto_side *b, uint32_t k, size_t n)
{
    double value = value_at(op->b, b->type, (size_t)k * op->n + n);
    if (!op->b_scale)
        return value;
    return value * scale_at(op->b_scale, &b->scale, (size_t)(k / b->scale.group_size) * op->n + n, k);
}

static double first_sum(const tilecert_operation *op, uint32_t type, size_t m, size_t n, uint32_t *flags)
{
    double c = op->c ? value_at(op->c, type, m * op->n + n) : 0;
    if (!op->c_scale)
        return c;
    double exact = ldexp(c, -op->c_scale[m]), rounded = (float)exact;
    if (islessgreater(exact, rounded))
        *flags |= TILECERT_UF | TILECERT_NX;
    return rounded;
}

static uint32_t last_sum(const tilecert_operation *op, uint32_t type, size_t n, double sum)
{
    if (type != TILECERT_FP32)
        return (uint32_t)(int64_t)(op->bias ? sum + value_at(op->bias, type, n) : sum);
    return fp32_code(op->bias ? add(sum, value_at(op->bias, type, n)) : (float)sum);
}

uint32_t pto_multiply(const tilecert_operation *op, const pto_form *form, bool fused)
{
    uint32_t type = form->result_type, flags = 0;
    summing how = type != TILECERT_FP32 ? INTEGER : fused ? FUSED : UNFUSED;
    double *a = pto_allocate((size_t)op->m * op->k, sizeof *a), *panel = pto_allocate(op->k, LANES * sizeof *a);
    for (size_t m = 0; m < op->m; m++)
        for (uint32_t k = 0; k < op->k; k++)
            a[m * op->k + k] = a_at(op, &form->a, m, k);
    for (size_t first = 0; first < op->n; first += LANES) {
        size_t lanes = op->n - first < LANES ? op->n - first : LANES;
        for (uint32_t k = 0; k < op->k; k++)
            for (size_t lane = 0; lane < lanes; lane++)
                panel[(size_t)k * LANES + lane] = b_at(op, &form->b, k, first + lane);
        for (size_t m = 0; m < op->m; m++) {
            double sums[LANES] = {0};
            for (size_t lane = 0; lane < lanes; lane++)
                sums[lane] = first_sum(op, type, m, first + lane, &flags);
            add_products(how, a + m * op->k, panel, op->k, sums);
            for (size_t lane = 0; lane < lanes; lane++)
                pto_put(op->d, type, m * op->n + first + lane, last_sum(op, type, first + lane, sums[lane]));
        }
    }
    free(a), free(panel);
    return flags;
}
