/* BF16 activations times 4-bit weights, which have a scale and a zero point for each 128 of K:
 *     tilecert certify c:w4a16.c
 */
#include <stdlib.h>
#include <string.h>

#include "tilecert.h"

enum { GROUP = 128 };

static float widened(uint16_t bf16)
{
    uint32_t bits = (uint32_t)bf16 << 16;
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

/* The kernel. Each column of weights is `ldw` bytes, with an even k in the low half of a byte. */
static void w4a16(size_t m, size_t n, size_t k, const uint16_t *a, size_t lda, const uint8_t *weights, size_t ldw,
                  const uint16_t *scales, const uint8_t *zeros, float *d, size_t ldd)
{
    for (size_t i = 0; i < m; i++)
        for (size_t j = 0; j < n; j++) {
            float sum = 0;
            for (size_t first = 0, at = j; first < k; first += GROUP, at += n) {
                float group_sum = 0;
                for (size_t p = first; p < k && p < first + GROUP; p++) {
                    int weight = weights[j * ldw + p / 2] >> p % 2 * 4 & 15;
                    group_sum += widened(a[i * lda + p]) * (float)(weight - zeros[at]);
                }
                sum += group_sum * widened(scales[at]);
            }
            d[i * ldd + j] = sum;
        }
}

/* tilecert gives each weight a byte, so they are packed here as a model's loader would pack them. */
static int gemm(tilecert_gemm_call *x)
{
    size_t ldw = (x->k + 1) / 2;
    const uint8_t *b = x->b.data;
    uint8_t *weights = calloc(x->n, ldw);
    if (!weights)
        return x->message = "out of memory", TILECERT_ERROR;
    for (size_t p = 0; p < x->k; p++)
        for (size_t j = 0; j < x->n; j++)
            weights[j * ldw + p / 2] |= (uint8_t)(b[p * x->b.leading + j] << p % 2 * 4);
    w4a16(x->m, x->n, x->k, x->a.data, x->a.leading, weights, ldw, x->b_scale.data, x->b_zero.data, x->d.data,
          x->d.leading);
    free(weights);
    return TILECERT_OK;
}

int tilecert_open(tilecert_backend *backend, int argc, char **argv)
{
    (void)argc, (void)argv;
    backend->abi = TILECERT_ABI;
    backend->identity = "4-bit weights with group scales";
    backend->support = TILECERT_JSON({"contracts": [{
        "name": "w4a16", "a": "BF16", "b": "U4X2", "takes": ["padding"],
        "b_scale": {"type": "BF16", "block": [128, 1]}, "b_zero": {"block": [128, 1]}
    }]});
    backend->gemm = gemm;
    return TILECERT_OK;
}
