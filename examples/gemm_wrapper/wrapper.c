#include "gemm.h"
#include "tilecert.h"

static int matmul(tilecert_operation *op)
{
    if (op->left == TILECERT_FP32)
        gemm_f32(op->m, op->n, op->k, op->a, op->b, op->d);
    else
        gemm_s8(op->m, op->n, op->k, op->a, op->b, op->d);
    return TILECERT_OK;
}

int tilecert_open(tilecert_backend *backend, int argc, char **argv)
{
    (void)argc, (void)argv;
    backend->abi = TILECERT_ABI;
    backend->identity = "plain GEMM";
    backend->support = "{\"functions\": [\"TMATMUL\"], \"pairs\": [[\"FP32\", \"FP32\"], [\"S8\", \"S8\"]]}";
    backend->matmul = matmul;
    return TILECERT_OK;
}
