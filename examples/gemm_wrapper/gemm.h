/* Stands for the library that you already have: d = a * b, all dense and row-major. */
#include <stdint.h>

void gemm_f32(int m, int n, int k, const float *a, const float *b, float *d);
void gemm_s8(int m, int n, int k, const int8_t *a, const int8_t *b, int32_t *d);
