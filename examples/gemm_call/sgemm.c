/* A row-major FP32 GEMM with a common mistake: it takes the length of B's rows for their distance.
 *     tilecert certify c:sgemm.c
 */
#include "tilecert.h"

static void sgemm(size_t m, size_t n, size_t k, float alpha, const float *a, size_t lda, const float *b,
                  size_t ldb, float beta, float *d, size_t ldd)
{
    for (size_t i = 0; i < m; i++) {
        float *d_row = d + i * ldd;
        for (size_t j = 0; j < n; j++)
            d_row[j] = beta == 0 ? 0 : beta * d_row[j];
        for (size_t p = 0; p < k; p++) {
            const float factor = alpha * a[i * lda + p];
            const float *b_row = b + p * n;
            for (size_t j = 0; j < n; j++)
                d_row[j] += factor * b_row[j];
        }
    }
}

static int gemm(tilecert_gemm_call *x)
{
    sgemm(x->m, x->n, x->k, x->alpha, x->a.data, x->a.leading, x->b.data, x->b.leading, x->beta, x->d.data,
          x->d.leading);
    return TILECERT_OK;
}

int tilecert_open(tilecert_backend *backend, int argc, char **argv)
{
    (void)argc, (void)argv;
    backend->abi = TILECERT_ABI;
    backend->identity = "my sgemm";
    backend->support = TILECERT_JSON({"contracts": [
        {"name": "sgemm", "a": "FP32", "b": "FP32", "takes": ["alpha", "beta", "padding"]}
    ]});
    backend->gemm = gemm;
    return TILECERT_OK;
}
