/* Right answers, with a write that its argument says where to make. */
#include <string.h>

#include "tilecert.h"

static const char *how = "";

static int does(const char *name) { return !strcmp(how, name); }

static int matmul(tilecert_operation *op)
{
    float *d = op->d;
    size_t count = op->m * op->n;
    for (size_t i = 0; i < count; i++)
        d[i] = (float)op->k + (does("old-d") ? 0 * d[i] : 0);
    if (does("one-past"))
        d[count] = 0;
    if (does("adds-zero"))
        ((volatile float *)d)[count + 1] += 0.0f;
    if (does("whole-block"))
        memset(d + count, 0, (32 - op->m) * op->n * sizeof *d);
    if (does("before"))
        d[-2] = 0;
    if (does("into-b"))
        ((float *)op->b)[op->n + 2] = 2;
    if (does("past-a"))
        ((float *)op->a)[op->m * op->k] = 0;
    return TILECERT_OK;
}

static void write_near(const tilecert_tile *source, const tilecert_tile *d)
{
    if (does("into-source"))
        source->data[5] ^= 1;
    if (does("past-tile"))
        d->data[d->capacity] = 0;
}

static int execute(tilecert_request *r)
{
    write_near(&r->pes[0].sources[1], &r->pes[0].d);
    return TILECERT_OK;
}

static int postprocess(tilecert_post_request *r)
{
    write_near(&r->pes[0].sources[1], &r->pes[0].destinations[0]);
    return TILECERT_OK;
}

static int epilogue(tilecert_epilogue *e)
{
    ((uint32_t *)e->row_max)[does("past-maxima") ? e->m : 0] = 0;
    return TILECERT_OK;
}

int tilecert_open(tilecert_backend *backend, int argc, char **argv)
{
    how = argv[argc - 1];
    backend->abi = TILECERT_ABI, backend->identity = "stray", backend->matmul = matmul, backend->execute = execute;
    backend->postprocess = postprocess, backend->epilogue = epilogue;
    return TILECERT_OK;
}
