#include "gemm.h"

#include <stdbool.h>
#include <stdlib.h>

static size_t least(size_t x, size_t y)
{
    return x < y ? x : y;
}

static float element(const operand *from, size_t lane, size_t p)
{
    return from->values[lane * from->lane_stride + p * from->k_stride];
}

/* With beta = 0, C is not read. */
static void update(float *c, float beta, float sum)
{
    *c = beta == 0 ? sum : beta * *c + sum;
}

/* Copy a block into panels of `width` lanes, in the order in which the micro-kernel reads them. */
static void pack(float *to, const operand *from, size_t first, size_t lanes, size_t width, size_t pc, size_t kc)
{
    for (size_t panel = 0; panel < lanes; panel += width) {
        size_t filled = least(width, lanes - panel);
        for (size_t p = 0; p < kc; p++)
            for (size_t lane = 0; lane < width; lane++)
                to[panel * kc + p * width + lane] = lane < filled ? element(from, first + panel + lane, pc + p) : 0;
    }
}

/* One whole tile, two steps of K at a time. */
static void micro_kernel(size_t mr, size_t nr, size_t kc, float alpha, const float *a, const float *b, float beta, float *c, size_t ldc)
{
    float sums[MOST_MR][MOST_NR];
    for (size_t i = 0; i < mr; i++)
        for (size_t j = 0; j < nr; j++)
            sums[i][j] = 0;
    for (size_t pairs = kc / 2; pairs > 0; pairs--) {
        for (size_t i = 0; i < mr; i++)
            for (size_t j = 0; j < nr; j++)
                sums[i][j] += a[i] * b[j] + a[mr + i] * b[nr + j];
        a += 2 * mr;
        b += 2 * nr;
    }
    if (kc % 2)
        for (size_t i = 0; i < mr; i++)
            for (size_t j = 0; j < nr; j++)
                sums[i][j] += a[i] * b[j];
    for (size_t i = 0; i < mr; i++)
        for (size_t j = 0; j < nr; j++)
            update(c + i * ldc + j, beta, alpha * sums[i][j]);
}

static void macro_kernel(size_t mc, size_t nc, size_t kc, float alpha, const float *a, const float *b, float beta, float *c, size_t ldc)
{
    for (size_t jr = 0; jr < nc; jr += sizes.nr)
        for (size_t ir = 0; ir < mc; ir += sizes.mr) {
            size_t rows = least(sizes.mr, mc - ir), columns = least(sizes.nr, nc - jr);
            float *tile = c + ir * ldc + jr;
            if (rows == sizes.mr && columns == sizes.nr) {
                micro_kernel(sizes.mr, sizes.nr, kc, alpha, a + ir * kc, b + jr * kc, beta, tile, ldc);
                continue;
            }
            /* At an edge the whole tile goes to a buffer, and the part inside C is copied out. */
            float edge[MOST_MR * MOST_NR];
            micro_kernel(sizes.mr, sizes.nr, kc, alpha, a + ir * kc, b + jr * kc, 0, edge, sizes.nr);
            for (size_t i = 0; i < rows; i++)
                for (size_t j = 0; j < columns; j++)
                    update(tile + i * ldc + j, beta, edge[i * sizes.nr + j]);
        }
}

/* The product over K from `first` up to `end`. Only its first block applies beta. */
static void blocks(const problem *x, size_t first, size_t end, float beta, float *c, size_t ldc)
{
    float *a = scratch(sizes.mc * sizes.kc), *b = scratch(sizes.nc * sizes.kc);
    for (size_t jc = 0; jc < x->n; jc += sizes.nc) {
        size_t nc = least(sizes.nc, x->n - jc);
        for (size_t pc = first; pc < end; pc += sizes.kc) {
            size_t kc = least(sizes.kc, end - pc);
            pack(b, &x->b, jc, nc, sizes.nr, pc, kc);
            for (size_t ic = 0; ic < x->m; ic += sizes.mc) {
                size_t mc = least(sizes.mc, x->m - ic);
                pack(a, &x->a, ic, mc, sizes.mr, pc, kc);
                macro_kernel(mc, nc, kc, x->alpha, a, b, pc == first ? beta : 1, c + ic * ldc + jc, ldc);
            }
        }
    }
    free(a);
    free(b);
}

static void split_k(const problem *x)
{
    size_t parts = (x->k + sizes.split - 1) / sizes.split, elements = x->m * x->n;
    float *partial = scratch(parts * elements);
    for (size_t part = 0; part < parts; part++) {
        size_t first = part * sizes.split;
        blocks(x, first, least(first + sizes.split, x->k), 0, partial + part * elements, x->n);
    }
    for (size_t row = 0; row < x->m; row++)
        for (size_t column = 0; column < x->n; column++) {
            float sum = 0;
            for (size_t part = 0; part < parts; part++)
                sum += partial[part * elements + row * x->n + column];
            update(x->c + row * x->ldc + column, x->beta, sum);
        }
    free(partial);
}

static void unpacked(const problem *x, size_t k)
{
    for (size_t row = 0; row < x->m; row++)
        for (size_t column = 0; column < x->n; column++) {
            float sum = 0;
            for (size_t p = 0; p < k; p++)
                sum += element(&x->a, row, p) * element(&x->b, column, p);
            update(x->c + row * x->ldc + column, x->beta, x->alpha * sum);
        }
}

static void gemm(const problem *x)
{
    if (x->alpha == 0 || x->k == 0)
        unpacked(x, 0);
    else if (x->m <= sizes.small && x->n <= sizes.small && x->k <= sizes.small)
        unpacked(x, x->k);
    else if (x->k > sizes.split)
        split_k(x);
    else
        blocks(x, 0, x->k, x->beta, x->c, x->ldc);
}

static operand described(const float *values, int ld, bool k_is_contiguous)
{
    return k_is_contiguous ? (operand){values, ld, 1} : (operand){values, 1, ld};
}

/* A column-major C is the row-major transpose, which is the product of B's transpose and A's. */
void cblas_sgemm(int order, int trans_a, int trans_b, int m, int n, int k, float alpha, const float *a, int lda, const float *b, int ldb, float beta, float *c, int ldc)
{
    if (order == ROW_MAJOR)
        gemm(&(problem){m, n, k, alpha, beta, described(a, lda, trans_a == PLAIN), described(b, ldb, trans_b != PLAIN), c, ldc});
    else
        gemm(&(problem){n, m, k, alpha, beta, described(b, ldb, trans_b == PLAIN), described(a, lda, trans_a != PLAIN), c, ldc});
}
