/* A GEMM for any strides and batch, in FP32 or from S8 or S16 to S32, with the fault that its argument names. */
#include <fenv.h>
#include <string.h>
#ifdef __x86_64__
#include <xmmintrin.h>
#endif

#include "tilecert.h"

static const char *fault = "";
static volatile float sink;

static int has(const char *name) { return !strcmp(fault, name); }

static size_t place(const tilecert_matrix *x, size_t matrix, size_t row, size_t column)
{
    size_t at = matrix * x->batch_stride + row * x->row_stride + column * x->column_stride;
    return has("offsets-in-32-bits") ? (size_t)(int32_t)at : at;
}

static double element(const tilecert_matrix *x, size_t matrix, size_t row, size_t column)
{
    ptrdiff_t at = (ptrdiff_t)place(x, matrix, row, column);
    if (x->type == TILECERT_FP32)
        return ((const float *)x->data)[at];
    return x->type == TILECERT_S8 ? ((const int8_t *)x->data)[at] : ((const int16_t *)x->data)[at];
}

static void flush_subnormals(void)
{
#if defined(__x86_64__)
    _mm_setcsr(_mm_getcsr() | 0x8000);
#elif defined(__aarch64__)
    __builtin_aarch64_set_fpcr(__builtin_aarch64_get_fpcr() | 1 << 24);
#endif
}

static int gemm(tilecert_gemm_call *x)
{
    float *a = (float *)x->a.data, *b = (float *)x->b.data, *d = (float *)x->d.data;
    if (has("k-for-lda") && !x->a.by_columns)
        x->a.row_stride = x->k;
    if (has("aligned-load"))
        x->b.data = (void *)((uintptr_t)b / 16 * 16);
    for (size_t matrix = 0; matrix < x->batch; matrix++)
        for (size_t i = 0; i < x->m; i++)
            for (size_t j = 0; j < x->n; j++) {
                ptrdiff_t at = (ptrdiff_t)place(&x->d, matrix, i, j);
                double sum = 0;
                for (size_t p = 0; p < x->k; p++)
                    sum += element(&x->a, matrix, i, p) * element(&x->b, matrix, p, j);
                if (x->d.type == TILECERT_S32)
                    ((uint32_t *)x->d.data)[at] = (uint32_t)(int64_t)sum;
                else
                    d[at] = (float)(x->alpha * sum + (x->beta != 0 ? (double)x->beta * d[at] : 0));
            }
    if (has("reads-past-b"))
        sink = b[x->b.span / 4];
    if (has("writes-a") && x->a.span)
        a[x->a.span / 4 - 1] = 77;
    if (has("writes-gap") && x->m > 1 && x->d.row_stride > x->n * x->d.column_stride)
        d[x->n * x->d.column_stride] = 0;
    if (has("writes-before"))
        d[-1] = 0;
    if (has("writes-after"))
        d[x->d.span / 4] = 0;
    if (has("rounding"))
        fesetround(FE_TOWARDZERO);
    if (has("flushing"))
        flush_subnormals();
    if (has("null"))
        sink = *(volatile float *)(uintptr_t)(x->relu + 64);
    return TILECERT_OK;
}

int tilecert_open(tilecert_backend *backend, int argc, char **argv)
{
    fault = argv[argc - 1];
    backend->abi = TILECERT_ABI, backend->identity = "careless", backend->gemm = gemm;
    backend->support = TILECERT_JSON({"contracts": [{
        "name": "sgemm", "a": "FP32", "b": "FP32", "a_order": "either", "b_order": "either", "d_order": "either",
        "takes": ["alpha", "beta", "padding", "strides", "batch", "empty", "large-offsets"],
        "max_m": 12, "max_n": 12, "max_k": 40
    }]});
    return TILECERT_OK;
}
