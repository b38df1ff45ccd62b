/* gemm.c as a backend for MX E4M3. Its one option is blocking=MR,NR,MC,NC,KC,SPLIT. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gemm.h"
#include "tilecert.h"

float E4M3[256], E8M0[256];
static blocking size = {6, 16, 168, 4080, 256, 2048};

float *scratch(size_t count)
{
    float *memory = malloc(count * sizeof *memory);
    if (!memory)
        abort();
    return memset(memory, 0xFF, count * sizeof *memory);
}

static int matmul(tilecert_operation *op)
{
    size_t groups = (op->k + SCALE_GROUP - 1) / SCALE_GROUP;
    problem x = {
        .m = op->m, .n = op->n, .k = op->k,
        .a = {op->a, op->a_scale, op->k, 1, groups, 1},
        .b = {op->b, op->b_scale, 1, op->n, 1, op->n},
        .c = op->c, .bias = op->bias, .c_scale = op->c_scale, .d = op->d,
    };
    gemm(&size, &x);
    return TILECERT_OK;
}

int tilecert_open(tilecert_backend *backend, int argc, char **argv)
{
    for (int i = 1; i < argc; i++)
        if (sscanf(argv[i], "blocking=%zu,%zu,%zu,%zu,%zu,%zu", &size.mr, &size.nr, &size.mc, &size.nc, &size.kc, &size.split) != 6) {
            fprintf(stderr, "expected blocking=MR,NR,MC,NC,KC,SPLIT, not %s\n", argv[i]);
            return TILECERT_ERROR;
        }
    for (int code = 0; code < 256; code++) {
        int exponent = code >> 3 & 15, fraction = code & 7;
        float value = exponent ? ldexpf(8 + fraction, exponent - 10) : ldexpf(fraction, -9);
        E4M3[code] = (code & 0x7F) == 0x7F ? NAN : code & 0x80 ? -value : value;
        E8M0[code] = code == 0xFF ? NAN : ldexpf(1, code - 127);
    }
    backend->abi = TILECERT_ABI;
    backend->identity = "a packed, blocked GEMM";
    backend->support = "{\"types\": [\"E4M3\"], \"functions\": [\"TMATMUL_MX\", \"TMATMUL_MX_BIAS\", "
                       "\"TMATMUL_MX_ACC\", \"TGEMV_MX\", \"TGEMV_MX_BIAS\", \"TGEMV_MX_ACC\"]}";
    backend->matmul = matmul;
    return TILECERT_OK;
}
