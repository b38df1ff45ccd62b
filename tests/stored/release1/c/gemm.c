/* A logical product that reads every field of its question. */
#include <math.h>

#include "tilecert.h"

static int matmul(tilecert_operation *op)
{
    for (uint32_t row = 0; row < op->m; row++)
        for (uint32_t column = 0; column < op->n; column++) {
            uint32_t at = row * op->n + column;
            double sum = 0;
            for (uint32_t i = 0; i < op->k; i++) {
                uint32_t in_a = row * op->k + i, in_b = i * op->n + column;
                if (op->left == TILECERT_S8)
                    sum += ((const int8_t *)op->a)[in_a] * ((const int8_t *)op->b)[in_b];
                else
                    sum += op->a_values[in_a] * op->b_values[in_b];
            }
            if (op->function == TILECERT_TMATMUL_MX && !(op->a_scale && op->b_scale))
                return op->message = "a scale is missing", TILECERT_ERROR;
            if (op->left == TILECERT_S8)
                ((int32_t *)op->d)[at] = (int32_t)sum;
            else if (op->right == TILECERT_U4X2)
                ((uint32_t *)op->d)[at] = (uint32_t)sum + ((const uint32_t *)op->bias)[column];
            else {
                if (op->c)
                    sum += ldexp(((const float *)op->c)[at], op->c_scale ? -op->c_scale[row] : 0);
                ((float *)op->d)[at] = isnan(sum) ? NAN : (float)sum;
            }
        }
    return TILECERT_OK;
}

int tilecert_open(tilecert_backend *backend, int argc, char **argv)
{
    (void)argc, (void)argv;
    backend->abi = TILECERT_ABI;
    backend->identity = "GEMM in doubles";
    backend->support = "{\"functions\": [\"TMATMUL\", \"TMATMUL_ACC\", \"TMATMUL_MX\", \"TGEMV_BIAS\"], \"max_k\": 128}";
    backend->matmul = matmul;
    return TILECERT_OK;
}
