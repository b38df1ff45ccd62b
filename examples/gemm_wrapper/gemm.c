#include "gemm.h"

void gemm_f32(int m, int n, int k, const float *a, const float *b, float *d)
{
    for (int i = 0; i < m; i++)
        for (int j = 0; j < n; j++) {
            float sum = 0;
            for (int p = 0; p < k; p++)
                sum += a[i * k + p] * b[p * n + j];
            d[i * n + j] = sum;
        }
}

void gemm_s8(int m, int n, int k, const int8_t *a, const int8_t *b, int32_t *d)
{
    for (int i = 0; i < m; i++)
        for (int j = 0; j < n; j++) {
            int32_t sum = 0;
            for (int p = 0; p < k; p++)
                sum += a[i * k + p] * b[p * n + j];
            d[i * n + j] = sum;
        }
}
