/* Answers with what it was asked, so that a test sees each field cross the line. It has firmware's main. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tilecert.h"

static int execute(tilecert_request *r)
{
    static char text[200];
    const tilecert_tile *t = r->shared_count ? r->shared : r->pes[0].sources;
    if (r->function == 31) {
        snprintf(text, sizeof text, "%u %u %u %u %u %u%u%u / %u %u %u %u %u %u %u", r->left, r->right, r->m, r->n,
                 r->k, r->trans_a, r->trans_b, r->cscale, t->reg, t->type, t->rows, t->columns, t->layout,
                 t->capacity, t->data[t->capacity - 1]);
        r->message = text;
        return TILECERT_UNSUPPORTED;
    }
    if (r->function == 30) {
        tilecert_tile copy = *t;
        snprintf(text, sizeof text, "%s %u %u %u %u", r->revision, r->cctrl, r->pitch(&copy), t->capacity,
                 r->pitch(&r->pes[0].d));
        r->message = text;
        return TILECERT_UNSUPPORTED;
    }
    for (uint32_t i = 0; i < r->pe_count; i++)
        r->pes[i].fault = i, r->pes[i].d_unreadable = i == 2, r->pes[i].d.data[0] = (uint8_t)r->pes[i].source_count;
    return TILECERT_OK;
}

static int matmul(tilecert_operation *op)
{
    const uint8_t *a = op->a, *b_scale = op->b_scale;
    const uint32_t *a_scale = op->a_scale;
    const float *c = op->c;
    float *d = op->d;
    if (op->left == TILECERT_S16) {
        ((int32_t *)op->d)[0] = ((const int16_t *)op->a)[1] + ((const int32_t *)op->bias)[1];
        return TILECERT_OK;
    }
    d[0] = a[op->k], d[1] = ((const uint8_t *)op->b)[1], d[2] = (float)a_scale[1], d[3] = b_scale[1], d[4] = c[1];
    d[5] = op->c_scale[1], d[6] = (float)op->a_values[1], d[7] = op->bias ? 0 : (float)op->b_values[1];
    return TILECERT_OK;
}

static int run_program(tilecert_program *p)
{
    static char text[200];
    snprintf(text, sizeof text, "%u %u %u %u %u %u %u %u %u %u / %u %u %u", p->mt, p->kt, p->nt, p->depth,
             p->shrink_depth, p->n_major, p->b_format, p->a_cb, p->b_cb, p->c_cb, p->b.x, p->b.y, p->b.address);
    if (!p->mt)
        return p->refused = 1, TILECERT_OK;
    memcpy(p->c.data, p->b.data, p->b.size);
    p->violation = text, p->stream = p->a.data, p->pairs = 2, p->a_page_bytes = 2, p->b_page_bytes = 1;
    p->counted = 1, p->reads = 1, p->barriers = 2, p->bytes_read = 3ull << 32;
    return TILECERT_OK;
}

static int run_gemm(tilecert_tensix_gemm *g)
{
    static char text[200];
    static const char *const warnings[] = {text, "another"};
    snprintf(text, sizeof text, "%u %u %u %u %u %u %u %u %u %u %u", g->mt, g->kt, g->nt, g->a_format, g->b_format,
             g->c_format, g->fidelity, g->dst_bits, g->grid_columns, g->grid_rows, g->c_size);
    if (g->batch > 1 || g->bias) {
        snprintf(text, sizeof text, "%u %u %u %u %u %u %u %.4s", g->batch, g->shared_b, g->m, g->k, g->n, g->relu,
                 g->packer_l1_acc, g->bias ? (const char *)g->bias : "none");
        g->last_in_l1 = 1;
    }
    if (g->mt == 1)
        return g->declined = "Mt is 1", TILECERT_OK;
    if (g->kt == 1)
        return g->violation = "deadlock", TILECERT_OK;
    memcpy(g->c, g->a, g->a_size), memcpy(g->c + g->a_size, g->b, g->b_size);
    g->warnings = warnings, g->warning_count = 2;
    g->spill_block = 3, g->partial_format = TILECERT_FLOAT16_B, g->l1_accumulate = 1;
    g->counted = 1, g->dram_read = 4, g->dram_written = 5, g->multicast = 6ull << 32;
    return TILECERT_OK;
}

static int uart_receive(void *bytes, size_t size) { return fread(bytes, 1, size, stdin) == size; }
static int uart_send(const void *bytes, size_t size) { return fwrite(bytes, 1, size, stdout) == size && !fflush(stdout); }

int main(int argc, char **argv)
{
    tilecert_backend backend = {.abi = TILECERT_ABI, .identity = "mirror", .window = 2, .execute = execute,
                                .matmul = matmul, .run_program = run_program, .run_gemm = run_gemm};
    if (argc > 1 && !strcmp(argv[1], "unsized"))
        tilecert_serve(&backend, uart_receive, uart_send);
    else /* "short": as firmware hands it over that was compiled when the structure ended with `close` */
        tilecert_serve_sized(&backend, argc > 1 ? offsetof(tilecert_backend, postprocess) : sizeof backend,
                             uart_receive, uart_send);
    return 0;
}
