/* gemm.c as a backend, called as `blas:` would call it. Its one argument is the blocking. */
#include "gemm.h"
#include "tilecert.h"

static int gemm(tilecert_gemm_call *x)
{
    int turned = (x->m + x->n + x->k) % 2 ? CONJUGATED : TRANSPOSED;
    cblas_sgemm(x->d.by_columns ? COLUMN_MAJOR : ROW_MAJOR, x->a.by_columns == x->d.by_columns ? PLAIN : turned,
                x->b.by_columns == x->d.by_columns ? PLAIN : turned, x->m, x->n, x->k, x->alpha, x->a.data,
                x->a.leading, x->b.data, x->b.leading, x->beta, x->d.data, x->d.leading);
    return TILECERT_OK;
}

int tilecert_open(tilecert_backend *backend, int argc, char **argv)
{
    set_blocking(argc > 1 ? argv[1] : NULL);
    backend->abi = TILECERT_ABI;
    backend->identity = "a packed, blocked GEMM";
    backend->support = "{\"contracts\": [{\"name\": \"sgemm\", \"a\": \"FP32\", \"b\": \"FP32\", "
                       "\"a_order\": \"either\", \"b_order\": \"either\", \"d_order\": \"either\", "
                       "\"takes\": [\"alpha\", \"beta\", \"padding\", \"empty\", \"large-offsets\"]}]}";
    backend->gemm = gemm;
    return TILECERT_OK;
}
