/* The oracle's inner loops. sums.py and terms.py hold their twins in numpy, which give the same results.
 *
 * Matrices are dense and row-major: A is M x K and B is K x N. Vectors run across N, never across K, so every
 * element's sum keeps its order. Each loop is written once, in plain C, and built for each instruction set.
 */
#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#if defined(__FAST_MATH__) || defined(__ASSOCIATIVE_MATH__) || __FINITE_MATH_ONLY__
#error "the oracle needs IEEE 754 arithmetic"
#endif

#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 16")

/* The sums that stay in registers, and the depth of K whose operands then stay in cache. */
enum { ROWS = 6, COLUMNS = 16, DEPTH = 256 };
/* BYTES is WRAPPING for inputs of 8 bits. FP32 holds DEPTH of their products exactly, and multiplies faster. */
enum step { FUSED, UNFUSED, WRAPPING, BYTES };
_Static_assert(255 * 255 * DEPTH <= 1 << 24, "a block of BYTES must be exact");
enum instructions { BASELINE, AVX2 };

typedef union {
    float real;
    uint32_t whole;
} word;

struct product {
    size_t m, n, k;
    const double *a, *b;
};

INLINE size_t least(size_t x, size_t y) { return x < y ? x : y; }

/* ---- Ordered sums ---- */

INLINE int fit_fp32(const double *values, size_t count) {
    int64_t misfits = 0;
    for (size_t i = 0; i < count; i++)
        misfits += ((double)(float)values[i] != values[i]) & (values[i] == values[i]);
    return !misfits;
}

INLINE int fit_bytes(const double *values, size_t count) {
    int64_t misfits = 0;
    for (size_t i = 0; i < count; i++) misfits += fabs(values[i]) > 255;
    return !misfits;
}

INLINE void narrow(word *restrict to, const double *restrict from, size_t count, enum step step) {
    for (size_t i = 0; i < count; i++) {
        if (step == WRAPPING)
            to[i].whole = (uint32_t)(int32_t)from[i];
        else
            to[i].real = (float)from[i];
    }
}

/* Add `depth` products to each sum of `rows` x COLUMNS. A's rows lie DEPTH apart, and B's COLUMNS. */
INLINE void add_to_block(word *sums, size_t stride, const word *a, const word *b, size_t depth, int rows,
                         enum step step) {
    typedef float reals __attribute__((vector_size(32)));
    typedef uint32_t wholes __attribute__((vector_size(32)));
    typedef int32_t integers __attribute__((vector_size(32)));
    enum { LANES = 8, VECTORS = COLUMNS / LANES };
    reals held[ROWS][VECTORS];
    UNROLLED for (int i = 0; i < rows; i++)
        UNROLLED for (int v = 0; v < VECTORS; v++) {
            if (step == BYTES)
                held[i][v] = (reals){0};
            else
                memcpy(&held[i][v], sums + i * stride + v * LANES, sizeof(reals));
        }
    for (size_t p = 0; p < depth; p++)
        UNROLLED for (int i = 0; i < rows; i++)
            UNROLLED for (int v = 0; v < VECTORS; v++) {
                word left = a[i * DEPTH + p];
                reals right, sum = held[i][v];
                memcpy(&right, b + p * COLUMNS + v * LANES, sizeof right);
                if (step == WRAPPING)
                    sum = (reals)((wholes)sum + left.whole * (wholes)right);
                else if (step == UNFUSED)
                    sum += left.real * right;
                else
#define FMA(lane) __builtin_fmaf(left.real, right[lane], sum[lane])
                    sum = (reals){FMA(0), FMA(1), FMA(2), FMA(3), FMA(4), FMA(5), FMA(6), FMA(7)};
                held[i][v] = sum;
            }
    UNROLLED for (int i = 0; i < rows; i++)
        UNROLLED for (int v = 0; v < VECTORS; v++) {
            if (step == BYTES) {
                wholes before;
                memcpy(&before, sums + i * stride + v * LANES, sizeof before);
                held[i][v] = (reals)(before + (wholes) __builtin_convertvector(held[i][v], integers));
            }
            memcpy(sums + i * stride + v * LANES, &held[i][v], sizeof(reals));
        }
}

/* For inputs that 32 bits hold. The sums are padded to whole blocks of columns while they grow. */
INLINE int add_narrow(struct product x, word *sums, enum step step) {
    size_t width = (x.n + COLUMNS - 1) / COLUMNS * COLUMNS, most = least(DEPTH, x.k);
    word a[ROWS * DEPTH], *b = calloc((most + x.m) * width, sizeof(word));
    if (!b) return 1;
    word *padded = b + most * width;
    for (size_t i = 0; i < x.m; i++) memcpy(padded + i * width, sums + i * x.n, x.n * sizeof(word));
    for (size_t first = 0; first < x.k; first += DEPTH) {
        size_t depth = least(DEPTH, x.k - first);
        for (size_t p = 0; p < depth; p++)
            for (size_t j = 0; j < x.n; j += COLUMNS)
                narrow(b + j * most + p * COLUMNS, x.b + (first + p) * x.n + j, least(COLUMNS, x.n - j), step);
        for (size_t i = 0, rows; i < x.m; i += rows) {
            rows = x.m - i >= ROWS ? ROWS : 1;
            for (size_t r = 0; r < rows; r++) narrow(a + r * DEPTH, x.a + (i + r) * x.k + first, depth, step);
            for (size_t j = 0; j < x.n; j += COLUMNS) {
                if (rows == ROWS)
                    add_to_block(padded + i * width + j, width, a, b + j * most, depth, ROWS, step);
                else
                    add_to_block(padded + i * width + j, width, a, b + j * most, depth, 1, step);
            }
        }
    }
    for (size_t i = 0; i < x.m; i++) memcpy(sums + i * x.n, padded + i * width, x.n * sizeof(word));
    free(b);
    return 0;
}

/* sum + product with one rounding to FP32. Narrowing a double rounds rightly if that was rounded to odd. */
INLINE float add_once(double sum, double product) {
    double total = sum + product, taken = total - sum;
    double lost = (sum - (total - taken)) + (product - taken); /* Knuth's two-sum: exact, or NaN */
    uint64_t bits, inexact = fabs(lost) > 0, away_from_zero = inexact & ((lost < 0) ^ (total < 0));
    memcpy(&bits, &total, sizeof bits);
    bits = (bits - away_from_zero) | inexact;
    memcpy(&total, &bits, sizeof bits);
    return (float)total;
}

/* For any inputs whose products a double holds. */
INLINE int add_wide(struct product x, word *restrict sums, enum step step) {
    for (size_t i = 0; i < x.m; i++)
        for (size_t p = 0; p < x.k; p++)
            for (size_t j = 0; j < x.n; j++) {
                float *sum = &sums[i * x.n + j].real;
                double product = x.a[i * x.k + p] * x.b[p * x.n + j];
                *sum = step == FUSED ? add_once(*sum, product) : *sum + (float)product;
            }
    return 0;
}

INLINE int add_products(struct product x, word *sums, enum step step, int has_fma) {
    if (step == WRAPPING) {
        int bytes = has_fma && fit_bytes(x.a, x.m * x.k) && fit_bytes(x.b, x.k * x.n);
        return bytes ? add_narrow(x, sums, BYTES) : add_narrow(x, sums, WRAPPING);
    }
    int fit = fit_fp32(x.a, x.m * x.k) && fit_fp32(x.b, x.k * x.n);
    if (step == UNFUSED) return fit ? add_narrow(x, sums, UNFUSED) : add_wide(x, sums, UNFUSED);
    return fit && has_fma ? add_narrow(x, sums, FUSED) : add_wide(x, sums, FUSED);
}

/* ---- What the error bound needs to know of each element's terms ---- */

enum { POSITIVE, NEGATIVE, COUNT, QUANTUM, SPECIAL };
enum { SPAN = 16, BATCH = 48, NO_TERM = 1 << 20 };

INLINE double finite_part(double value) { return fabs(value) < INFINITY ? value : 0; }

/* The exponent of the lowest set bit of a finite value, which is not subnormal; NO_TERM for zero. */
INLINE int32_t lowest_bit(double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return value == 0 ? NO_TERM : (int32_t)(bits >> 52 & 0x7FF) - 1075 + __builtin_ctzll(bits | 1ull << 52);
}

INLINE double power_of_two(int32_t exponent) {
    uint64_t bits = (uint64_t)(exponent > 1023 ? 2047 : exponent + 1023) << 52;
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

/* The finite terms of SPAN elements of a row. A row of B has the same form, with one term an element. */
struct span {
    double sizes[2][SPAN]; /* of the positive terms, and of the negative ones */
    int32_t lowest_bit[SPAN], count[SPAN];
};

/* A nonzero element of A. */
struct factor {
    double size;
    int32_t lowest_bit;
    uint16_t at, negative;
};

/* Start the spans of a row, which lie `stride` apart, from one value an element. */
INLINE void start_spans(struct span *spans, size_t stride, const double *values, size_t n) {
    for (size_t first = 0; first < n; first += SPAN, spans += stride)
        for (size_t j = 0; j < SPAN; j++) {
            double value = values && first + j < n ? finite_part(values[first + j]) : 0;
            spans->sizes[0][j] = (fabs(value) + value) / 2;
            spans->sizes[1][j] = (fabs(value) - value) / 2;
            spans->lowest_bit[j] = lowest_bit(value);
            spans->count[j] = value != 0;
        }
}

INLINE void add_to_span(struct span *to, const struct factor *a, size_t count, const struct span *b) {
    typedef double reals __attribute__((vector_size(32), may_alias));
    typedef int32_t wholes __attribute__((vector_size(32), may_alias));
    enum { REALS = SPAN / 4, WHOLES = SPAN / 8 };
    reals sizes[2][REALS];
    wholes lowest[WHOLES], terms[WHOLES];
    UNROLLED for (int v = 0; v < 2 * REALS; v++) sizes[v / REALS][v % REALS] = ((reals *)to->sizes)[v];
    UNROLLED for (int v = 0; v < WHOLES; v++)
        lowest[v] = ((wholes *)to->lowest_bit)[v], terms[v] = ((wholes *)to->count)[v];
    for (const struct factor *left = a; left < a + count; left++) {
        const struct span *right = b + left->at;
        UNROLLED for (int v = 0; v < REALS; v++) {
            sizes[0][v] += left->size * ((const reals *)right->sizes[left->negative])[v];
            sizes[1][v] += left->size * ((const reals *)right->sizes[left->negative ^ 1])[v];
        }
        UNROLLED for (int v = 0; v < WHOLES; v++) {
            wholes bit = left->lowest_bit + ((const wholes *)right->lowest_bit)[v], lower = bit < lowest[v];
            lowest[v] = (bit & lower) | (lowest[v] & ~lower);
            terms[v] += ((const wholes *)right->count)[v];
        }
    }
    UNROLLED for (int v = 0; v < 2 * REALS; v++) ((reals *)to->sizes)[v] = sizes[v / REALS][v % REALS];
    UNROLLED for (int v = 0; v < WHOLES; v++)
        ((wholes *)to->lowest_bit)[v] = lowest[v], ((wholes *)to->count)[v] = terms[v];
}

/* A term with two inputs that are not finite is added twice, which changes no infinity or NaN. */
INLINE void gather_specials(struct product x, double *special) {
    for (size_t i = 0; i < x.m; i++)
        for (size_t p = 0; p < x.k; p++)
            if (!isfinite(x.a[i * x.k + p]))
                for (size_t j = 0; j < x.n; j++) special[i * x.n + j] += x.a[i * x.k + p] * x.b[p * x.n + j];
    for (size_t p = 0; p < x.k; p++)
        for (size_t j = 0; j < x.n; j++)
            if (!isfinite(x.b[p * x.n + j]))
                for (size_t i = 0; i < x.m; i++) special[i * x.n + j] += x.a[i * x.k + p] * x.b[p * x.n + j];
}

INLINE int gather(struct product x, const double *addend, double *facts) {
    enum { BAND = 8 }; /* rows of A that use a batch of B's spans while those are in the first cache */
    size_t plane = x.m * x.n, across = (x.n + SPAN - 1) / SPAN, most = least(BATCH, x.k);
    struct span *b = aligned_alloc(64, (most + x.m) * across * sizeof *b);
    if (!b) return 1;
    struct span *found = b + most * across;
    for (size_t i = 0; i < x.m; i++) start_spans(found + i * across, 1, addend ? addend + i * x.n : NULL, x.n);
    for (size_t first = 0; first < x.k; first += BATCH) {
        size_t depth = least(BATCH, x.k - first);
        for (size_t p = 0; p < depth; p++) start_spans(b + p, most, x.b + (first + p) * x.n, x.n);
        for (size_t top = 0; top < x.m; top += BAND) {
            struct factor a[BAND][BATCH];
            size_t rows = least(BAND, x.m - top), counts[BAND] = {0};
            for (size_t r = 0; r < rows; r++)
                for (uint16_t p = 0; p < depth; p++) {
                    double value = finite_part(x.a[(top + r) * x.k + first + p]);
                    a[r][counts[r]] = (struct factor){fabs(value), lowest_bit(value), p, value < 0};
                    counts[r] += value != 0;
                }
            for (size_t s = 0; s < across; s++)
                for (size_t r = 0; r < rows; r++)
                    add_to_span(found + (top + r) * across + s, a[r], counts[r], b + s * most);
        }
    }
    for (size_t i = 0; i < x.m; i++)
        for (size_t j = 0; j < x.n; j++) {
            const struct span *span = found + i * across + j / SPAN;
            size_t at = i * x.n + j, lane = j % SPAN;
            facts[SPECIAL * plane + at] = addend ? addend[at] - finite_part(addend[at]) : 0;
            facts[POSITIVE * plane + at] = span->sizes[0][lane];
            facts[NEGATIVE * plane + at] = span->sizes[1][lane];
            facts[COUNT * plane + at] = span->count[lane];
            facts[QUANTUM * plane + at] = power_of_two(span->lowest_bit[lane]);
        }
    free(b);
    gather_specials(x, facts + SPECIAL * plane);
    return 0;
}

/* ---- Entry points. Each returns 0, or 1 if memory ran out. ---- */

#ifdef __x86_64__
#define FOR_AVX2 __attribute__((target("avx2,fma")))
int best_instructions(void) { return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") ? AVX2 : BASELINE; }
#else
#define FOR_AVX2
int best_instructions(void) { return BASELINE; }
#endif

#ifdef FP_FAST_FMAF
enum { BASELINE_HAS_FMA = 1 };
#else
enum { BASELINE_HAS_FMA = 0 };
#endif

FOR_AVX2 static int add_products_avx2(struct product x, word *sums, enum step step) {
    return add_products(x, sums, step, 1);
}

FOR_AVX2 static int gather_avx2(struct product x, const double *addend, double *facts) {
    return gather(x, addend, facts);
}

int ordered_sums(int instructions, size_t m, size_t n, size_t k, const double *a, const double *b, word *sums,
                 int step) {
    struct product x = {m, n, k, a, b};
    return instructions == AVX2 ? add_products_avx2(x, sums, step) : add_products(x, sums, step, BASELINE_HAS_FMA);
}

/* `addend` is null, or M x N further terms. `facts` has room for five planes of M x N, and its first may be `addend`. */
int gather_terms(int instructions, size_t m, size_t n, size_t k, const double *a, const double *b,
                 const double *addend, double *facts) {
    struct product x = {m, n, k, a, b};
    return instructions == AVX2 ? gather_avx2(x, addend, facts) : gather(x, addend, facts);
}
