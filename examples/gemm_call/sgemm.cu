/* A CUDA kernel behind the `gemm` function:
 *     tilecert certify c:sgemm.cu -O nvccflags=-arch=native
 *
 * Each operand goes to the device and back whole, with its gaps, so that stray writes come back too.
 */
#include <cuda_runtime.h>

#include "tilecert.h"

__global__ void sgemm(int m, int n, int k, float alpha, const float *a, size_t lda, const float *b, size_t ldb,
                      float beta, float *c, size_t ldc)
{
    size_t at = size_t(blockIdx.x) * blockDim.x + threadIdx.x, i = at / n, j = at % n;
    if (i >= size_t(m))
        return;
    float sum = 0;
    for (int p = 0; p < k; p++)
        sum += a[i * lda + p] * b[p * ldb + j];
    c[i * ldc + j] = beta == 0 ? alpha * sum : alpha * sum + beta * c[i * ldc + j];
}

class Mirror {
  public:
    explicit Mirror(const tilecert_matrix &matrix) : host(matrix)
    {
        if (cudaMalloc(&data, host.span) == cudaSuccess)
            cudaMemcpy(data, host.data, host.span, cudaMemcpyHostToDevice);
    }
    ~Mirror()
    {
        cudaMemcpy(host.data, data, host.span, cudaMemcpyDeviceToHost);
        cudaFree(data);
    }
    float *data = nullptr;

  private:
    const tilecert_matrix &host;
};

static int gemm(tilecert_gemm_call *x)
{
    {
        Mirror a(x->a), b(x->b), d(x->d);
        sgemm<<<(size_t(x->m) * x->n + 255) / 256, 256>>>(x->m, x->n, x->k, x->alpha, a.data, x->a.leading, b.data,
                                                          x->b.leading, x->beta, d.data, x->d.leading);
    }
    cudaError_t error = cudaGetLastError();
    x->message = cudaGetErrorString(error);
    return error == cudaSuccess ? TILECERT_OK : TILECERT_ERROR;
}

int tilecert_open(tilecert_backend *backend, int, char **)
{
    backend->abi = TILECERT_ABI;
    backend->identity = "a plain CUDA sgemm";
    backend->support = TILECERT_JSON(
        {"contracts": [{"name": "sgemm", "a": "FP32", "b": "FP32", "takes": ["alpha", "beta", "padding"]}]});
    backend->gemm = gemm;
    return TILECERT_OK;
}
