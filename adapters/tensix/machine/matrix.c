/* The loops run along a row of 32 columns without a branch, so that the compiler can vectorise them. */
#include "matrix.h"

/* x86 has shifts by a different count in each lane only from AVX2 on. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define VECTORISED __attribute__((target_clones("avx2", "default"), optimize("O3")))
#else
#define VECTORISED
#endif
#define INLINED static inline __attribute__((always_inline))

/* Eight products are aligned and summed at a time, and two such sums make a step. */
enum { RUN = 8, RUNS = SIDE / RUN, NO_EXPONENT = -1000 };
static const int32_t phase_shifts[MOST_PHASES] = {0, 5, 7, 12};

/* A tile as the multipliers take it: each 11-bit significand in a high piece and a low one. */
struct pieces {
    int32_t negative[SIDE][SIDE], exponent[SIDE][SIDE], high[SIDE][SIDE], low[SIDE][SIDE];
};

/* For one run of k and one row of A: each column's largest sum of exponents, and its sum in each phase. */
struct run_sums {
    int32_t top[SIDE], sum[MOST_PHASES][SIDE];
};

INLINED int32_t larger(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

/* value / 2^shift, with ties towards +infinity. For a magnitude, that is away from zero. */
INLINED int32_t shifted_up(int32_t value, int32_t shift)
{
    shift = shift < 30 ? shift : 30;
    return (value + (1 << shift >> 1)) >> shift;
}

/* `negative` is 0 or -1. */
INLINED int32_t with_sign(int32_t magnitude, int32_t negative)
{
    return (magnitude ^ negative) - negative;
}

INLINED void split(struct pieces *to, const struct tile *from, bool is_a)
{
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            int32_t value = (int32_t)from->at[row][column], field = value >> 23 & 255;
            int32_t significand = field ? 1024 | (value >> 13 & 1023) : 0;
            to->negative[row][column] = value >> 31;
            to->exponent[row][column] = field ? field : NO_EXPONENT;
            to->high[row][column] = is_a ? significand >> 4 : significand >> 6;
            to->low[row][column] = is_a ? (significand & 15) << 3 : significand >> 1 & 31;
        }
    }
}

/* A phase moves all of a run's exponents alike, so the products' alignment is worked out once for all four. */
INLINED bool sum_run(struct run_sums *to, const struct pieces *a, const struct pieces *b, int row, int first)
{
    bool any = false;
    memset(to, 0, sizeof *to);
    for (int k = first; k < first + RUN; k++) {
        if (!a->high[row][k])
            continue;
        any = true;
        for (int column = 0; column < SIDE; column++)
            to->top[column] = larger(to->top[column], a->exponent[row][k] + b->exponent[k][column]);
    }
    for (int k = first; k < first + RUN; k++) {
        int32_t high = a->high[row][k], low = a->low[row][k];
        if (!high)
            continue;
        for (int column = 0; column < SIDE; column++) {
            int32_t shift = to->top[column] - a->exponent[row][k] - b->exponent[k][column];
            int32_t negative = a->negative[row][k] ^ b->negative[k][column];
            to->sum[0][column] += with_sign(shifted_up(high * b->high[k][column], shift), negative);
            to->sum[1][column] += with_sign(shifted_up(high * b->low[k][column], shift), negative);
            to->sum[2][column] += with_sign(shifted_up(low * b->high[k][column], shift), negative);
            to->sum[3][column] += with_sign(shifted_up(low * b->low[k][column], shift), negative);
        }
    }
    return any;
}

/* total * 2^(exponent - 150), rounded to so many bits with ties away, then flushed or made infinite. */
INLINED uint32_t normalised(int32_t total, int32_t exponent, int32_t bits)
{
    int32_t magnitude = total < 0 ? -total : total;
    /* With the bit after the leading one cleared, the conversion cannot round up to the next power of two. */
    int32_t length = (int32_t)(as_bits((float)(magnitude & ~(magnitude >> 1))) >> 23) - 126;
    int32_t dropped = larger(length - bits, 0);
    int32_t exact = (int32_t)as_bits((float)(shifted_up(magnitude, dropped) << dropped));
    int32_t field = (exact >> 23) + exponent - 150;
    uint32_t value = field >= 255 ? 0x7F800000u : (uint32_t)field << 23 | ((uint32_t)exact & 0x7FFFFF);
    uint32_t is_kept = (uint32_t)(-field >> 31) & (uint32_t)(-magnitude >> 31);
    return (((uint32_t)total & 0x80000000u) | value) & is_kept;
}

INLINED void take_step(uint32_t *restrict row, const struct run_sums *runs, int phase, bool fp32)
{
    /* A 16-bit Dst rounds each term a second time. */
    int32_t coarser = fp32 ? 0 : 13, bits = fp32 ? 24 : 8, bias = 127 + phase_shifts[phase];
    for (int column = 0; column < SIDE; column++) {
        int32_t old = (int32_t)row[column], field = old >> 23 & 255;
        int32_t top0 = larger(runs[0].top[column] - bias, 0), top1 = larger(runs[1].top[column] - bias, 0);
        int32_t exponent = larger(larger(top0, top1), field);
        int32_t sum0 = shifted_up((runs[0].sum[phase][column] & -top0 >> 31) * 8192, exponent - top0);
        int32_t sum1 = shifted_up((runs[1].sum[phase][column] & -top1 >> 31) * 8192, exponent - top1);
        int32_t carried = shifted_up((0x800000 | (old & 0x7FFFFF)) & -field >> 31, exponent - field);
        int32_t total = shifted_up(sum0, coarser) + shifted_up(sum1, coarser) +
                        with_sign(shifted_up(carried, coarser), old >> 31);
        row[column] = normalised(total * (1 << coarser), exponent, bits);
    }
}

VECTORISED void matrix_multiply(struct tile *dst, const struct tile *a, const struct tile *b, int phases, bool fp32)
{
    static struct pieces left, right;
    split(&left, a, true);
    split(&right, b, false);
    for (int row = 0; row < SIDE; row++) {
        struct run_sums runs[RUNS];
        /* A step whose elements of A are all zero leaves Dst as it is. */
        bool changes_dst[RUNS / 2] = {false};
        for (int run = 0; run < RUNS; run++)
            changes_dst[run / 2] |= sum_run(&runs[run], &left, &right, row, RUN * run);
        for (int step = 0; step < 2 * phases; step++)
            if (changes_dst[step % 2])
                take_step(dst->at[row], &runs[step % 2 * 2], step / 2, fp32);
    }
}

/* The signed 11-bit significand, rounded with ties away to the last place that it would have with this exponent. */
static int32_t aligned(uint32_t value, int32_t exponent)
{
    int32_t field = value >> 23 & 255, significand = field ? 1024 | (value >> 13 & 1023) : 0;
    return with_sign(shifted_up(significand, exponent - field), (int32_t)value >> 31);
}

void matrix_add(struct tile *dst, const struct tile *a, const struct tile *b, bool fp32)
{
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            uint32_t left = a->at[row][column], right = b->at[row][column];
            int32_t exponent = larger(left >> 23 & 255, right >> 23 & 255);
            int32_t total = (aligned(left, exponent) + aligned(right, exponent)) * 8192;
            dst->at[row][column] = normalised(total, exponent, fp32 ? 24 : 8);
        }
    }
}
