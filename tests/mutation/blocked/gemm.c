#include "gemm.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

static size_t least(size_t x, size_t y)
{
    return x < y ? x : y;
}

static float element(const operand *from, size_t lane, size_t p)
{
    size_t at = lane * from->lane_stride + p * from->k_stride;
    size_t group = p / SCALE_GROUP;
    return E4M3[from->codes[at]] * E8M0[from->scales[lane * from->scale_lane_stride + group * from->scale_group_stride]];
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
static void micro_kernel(size_t mr, size_t nr, size_t kc, const float *a, const float *b, bool add, float *d, size_t stride)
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
            d[i * stride + j] = add ? d[i * stride + j] + sums[i][j] : sums[i][j];
}

static void macro_kernel(const blocking *size, size_t mc, size_t nc, size_t kc, const float *a, const float *b, bool add, float *d, size_t stride)
{
    for (size_t jr = 0; jr < nc; jr += size->nr)
        for (size_t ir = 0; ir < mc; ir += size->mr) {
            size_t rows = least(size->mr, mc - ir), columns = least(size->nr, nc - jr);
            float *tile = d + ir * stride + jr;
            if (rows == size->mr && columns == size->nr) {
                micro_kernel(size->mr, size->nr, kc, a + ir * kc, b + jr * kc, add, tile, stride);
                continue;
            }
            /* At an edge the whole tile goes to a buffer, and the part inside D is copied out. */
            float edge[MOST_MR * MOST_NR];
            micro_kernel(size->mr, size->nr, kc, a + ir * kc, b + jr * kc, false, edge, size->nr);
            for (size_t i = 0; i < rows; i++)
                for (size_t j = 0; j < columns; j++)
                    tile[i * stride + j] = edge[i * size->nr + j] + (add ? tile[i * stride + j] : 0);
        }
}

/* The product over K from `first` up to `end`, put into `d` or added to it. */
static void blocks(const blocking *size, const problem *x, size_t first, size_t end, bool add, float *d)
{
    float *a = scratch(size->mc * size->kc), *b = scratch(size->nc * size->kc);
    for (size_t jc = 0; jc < x->n; jc += size->nc) {
        size_t nc = least(size->nc, x->n - jc);
        for (size_t pc = first; pc < end; pc += size->kc) {
            size_t kc = least(size->kc, end - pc);
            pack(b, &x->b, jc, nc, size->nr, pc, kc);
            for (size_t ic = 0; ic < x->m; ic += size->mc) {
                size_t mc = least(size->mc, x->m - ic);
                pack(a, &x->a, ic, mc, size->mr, pc, kc);
                macro_kernel(size, mc, nc, kc, a, b, add || pc != first, d + ic * x->n + jc, x->n);
            }
        }
    }
    free(a);
    free(b);
}

static void split_k(const blocking *size, const problem *x, bool add)
{
    size_t parts = (x->k + size->split - 1) / size->split, elements = x->m * x->n;
    float *partial = scratch(parts * elements);
    for (size_t part = 0; part < parts; part++) {
        size_t first = part * size->split;
        blocks(size, x, first, least(first + size->split, x->k), false, partial + part * elements);
    }
    for (size_t at = 0; at < elements; at++) {
        float sum = add ? x->d[at] : 0;
        for (size_t part = 0; part < parts; part++)
            sum += partial[part * elements + at];
        x->d[at] = sum;
    }
    free(partial);
}

void gemm(const blocking *size, const problem *x)
{
    if (x->c)
        for (size_t row = 0; row < x->m; row++)
            for (size_t column = 0; column < x->n; column++)
                x->d[row * x->n + column] = ldexpf(x->c[row * x->n + column], x->c_scale ? -x->c_scale[row] : 0);
    if (x->k > size->split)
        split_k(size, x, x->c);
    else
        blocks(size, x, 0, x->k, x->c, x->d);
    if (x->bias)
        for (size_t row = 0; row < x->m; row++)
            for (size_t column = 0; column < x->n; column++)
                x->d[row * x->n + column] += x->bias[column];
}
