/* oneDNN's U8 x S8 GEMM, with zero points and a bias:
 *     tilecert certify c:onednn.c -O cflags=-ldnnl
 *
 * Without VNNI, oneDNN adds pairs of products in 16 bits, and leaves it to its caller to keep A to 7 bits.
 */
#include <dnnl.h>

#include "tilecert.h"

static int gemm(tilecert_gemm_call *x)
{
    static const int32_t no_bias = 0;
    dnnl_status_t status = dnnl_gemm_u8s8s32(
        x->a.by_columns ? 'T' : 'N', x->b.by_columns ? 'T' : 'N', x->bias.data ? 'R' : 'F', x->m, x->n, x->k, 1,
        x->a.data, x->a.leading, *(const uint8_t *)x->a_zero.data, x->b.data, x->b.leading,
        *(const int8_t *)x->b_zero.data, x->beta, x->d.data, x->d.leading, x->bias.data ? x->bias.data : &no_bias);
    x->message = "oneDNN refused the call";
    return status == dnnl_success ? TILECERT_OK : TILECERT_ERROR;
}

int tilecert_open(tilecert_backend *backend, int argc, char **argv)
{
    (void)argc, (void)argv;
    backend->abi = TILECERT_ABI;
    backend->identity = "dnnl_gemm_u8s8s32";
    backend->support = TILECERT_JSON({"contracts": [{
        "name": "u8s8s32", "a": "U8", "b": "S8", "a_range": [0, 127], "overflow": "never", "bias": "S32",
        "a_zero": {"block": ["all", "all"]}, "b_zero": {"block": ["all", "all"]},
        "a_order": "either", "b_order": "either", "takes": ["accumulate", "padding"]
    }]});
    backend->gemm = gemm;
    return TILECERT_OK;
}
