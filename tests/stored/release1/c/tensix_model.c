/* A Tensix device reduced to what it shows: C, the stream and the traffic of a reader that keeps its contract. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "tilecert.h"

enum { PAGE = 2048 };

static uint8_t *stream;

static double element(const uint8_t *tile, uint32_t format, int row, int column)
{
    int i = 512 * (row / 16) + 256 * (column / 16) + 16 * (row % 16) + column % 16;
    if (format == TILECERT_FLOAT16_B) {
        uint32_t bits = (uint32_t)tile[2 * i] << 16 | (uint32_t)tile[2 * i + 1] << 24;
        float value;
        memcpy(&value, &bits, 4);
        return value;
    }
    int width = format == TILECERT_BFP8_B ? 7 : 3;
    int datum = width == 7 ? tile[64 + i] : tile[64 + i / 2] >> 4 * (i % 2) & 15;
    return ldexp((datum >> width ? -1 : 1) * (datum & ((1 << width) - 1)), tile[i / 16] - 126 - width);
}

/* Sums are in the order of a tile's bytes. */
static void accumulate(double *sums, const uint8_t *a, const uint8_t *b, uint32_t format)
{
    for (int row = 0; row < 32; row++)
        for (int k = 0; k < 32; k++) {
            double left = element(a, TILECERT_FLOAT16_B, row, k);
            for (int column = 0; left != 0 && column < 32; column++)
                sums[512 * (row / 16) + 256 * (column / 16) + 16 * (row % 16) + column % 16] +=
                    left * element(b, format, k, column);
        }
}

static void store(uint8_t *tile, const double *sums)
{
    for (int i = 0; i < 1024; i++) {
        float value = (float)sums[i];
        uint32_t bits;
        memcpy(&bits, &value, 4);
        bits += 0x7FFF + (bits >> 16 & 1);
        tile[2 * i] = (uint8_t)(bits >> 16), tile[2 * i + 1] = (uint8_t)(bits >> 24);
    }
}

static int run_program(tilecert_program *p)
{
    static const uint32_t sizes[] = {4096, 2048, 1088, 576};
    uint64_t b_page = sizes[p->b_format], depth = p->depth ? p->depth : 1;
    if (!p->mt || !p->kt || !p->nt)
        return p->refused = 1, TILECERT_OK;
    if (p->shrink_depth)
        for (depth = depth < p->kt ? depth : p->kt; p->kt % depth;)
            depth--;
    if (0x26000 + 2 * depth * (PAGE + b_page) + 2 * PAGE > 0x170000)
        return p->refused = 1, TILECERT_OK;
    if (p->kt % depth)
        depth = 1;

    p->pairs = p->mt * p->kt * p->nt, p->a_page_bytes = PAGE, p->b_page_bytes = (uint32_t)b_page;
    p->counted = 1, p->barriers = p->pairs / depth, p->bytes_read = p->pairs * (PAGE + b_page);
    p->reads = p->barriers * (p->n_major ? 2 : depth + 1);
    free(stream);
    uint8_t *next = stream = malloc(p->bytes_read);
    if (!(p->stream = stream))
        return TILECERT_ERROR;
    for (uint32_t m = 0; m < p->mt; m++)
        for (uint32_t n = 0; n < p->nt; n++) {
            double sums[1024] = {0};
            for (uint32_t k = 0; k < p->kt; k++, next += PAGE + b_page) {
                memcpy(next, p->a.data + (m * p->kt + k) * PAGE, PAGE);
                memcpy(next + PAGE, p->b.data + (p->n_major ? n * p->kt + k : k * p->nt + n) * b_page, b_page);
                accumulate(sums, next, next + PAGE, p->b_format);
            }
            store(p->c.data + (m * p->nt + n) * PAGE, sums);
        }
    return TILECERT_OK;
}

static void finish(void) { free(stream); }

int tilecert_open(tilecert_backend *backend, int argc, char **argv)
{
    (void)argc, (void)argv;
    *backend = (tilecert_backend){.abi = TILECERT_ABI, .identity = "Tensix model", .run_program = run_program,
                                  .close = finish};
    return TILECERT_OK;
}
