/* The bundled PTO kernels as a backend. They take one argument: arithmetic=pto or arithmetic=pto-unfused. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "pto.h"

static bool fused = true;

static int unknown_revision(const char **message)
{
    *message = "the kernels do not know this revision";
    return TILECERT_UNSUPPORTED;
}

static int postprocess(tilecert_post_request *request)
{
    const pto_revision *revision = pto_revision_named(request->revision);
    if (!revision)
        return unknown_revision(&request->message);
    for (uint32_t pe = 0; pe < request->pe_count; pe++) {
        pto_work work;
        request->pes[pe].fault = pto_check(request, revision, pe, &work);
        if (!request->pes[pe].fault && work.rows)
            request->flags |= pto_run(&work, fused);
    }
    request->has_flags = true;
    return TILECERT_OK;
}

static int execute(tilecert_request *r)
{
    tilecert_post_pe *pes = pto_allocate(r->pe_count, sizeof *pes);
    tilecert_post_request whole = {
        .revision = r->revision, .function = r->function, .left = r->left, .right = r->right,
        .m = r->m, .n = r->n, .k = r->k,
        .trans_a = r->trans_a, .trans_b = r->trans_b, .cscale = r->cscale, .cctrl = r->cctrl,
        .shared_count = r->shared_count, .shared = r->shared, .pe_count = r->pe_count, .pes = pes, .pitch = r->pitch,
    };
    for (uint32_t pe = 0; pe < r->pe_count; pe++)
        pes[pe] = (tilecert_post_pe){.source_count = r->pes[pe].source_count, .sources = r->pes[pe].sources,
                                     .destination_count = 1, .destinations = &r->pes[pe].d};
    int status = postprocess(&whole);
    for (uint32_t pe = 0; pe < r->pe_count; pe++)
        r->pes[pe].fault = pes[pe].fault;
    r->message = whole.message;
    free(pes);
    return status;
}

static int matmul(tilecert_operation *op)
{
    pto_form form;
    pto_decode(op->function, op->left, op->right, 0, op->k, &form);
    pto_multiply(op, &form, fused);
    return TILECERT_OK;
}

static int epilogue(tilecert_epilogue *e)
{
    const pto_revision *revision = pto_revision_named(e->revision);
    if (!revision)
        return unknown_revision(&e->message);
    pto_epilogue(e, revision);
    e->has_row_max = e->has_group_max = e->has_flags = true;
    return TILECERT_OK;
}

static int decode(tilecert_query *query)
{
    pto_form form;
    if (pto_decode(query->function, query->left, query->right, query->shared_count, query->k, &form)) {
        query->message = "the combination is illegal";
        return TILECERT_ERROR;
    }
    query->source_count = form.shared.count + form.local.count;
    query->local_source_count = form.local.count;
    query->result_type = form.result_type;
    query->cscale_allowed = form.allows_cscale;
    query->left_scale = form.a.scale;
    query->right_scale = form.b.scale;
    query->shared_order = form.shared;
    query->local_order = form.local;
    return TILECERT_OK;
}

int tilecert_open(tilecert_backend *backend, int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        fused = !strcmp(argv[i], "arithmetic=pto");
        if (!fused && strcmp(argv[i], "arithmetic=pto-unfused")) {
            fprintf(stderr, "unknown argument %s; give arithmetic=pto or arithmetic=pto-unfused\n", argv[i]);
            return TILECERT_ERROR;
        }
    }
    backend->abi = TILECERT_ABI;
    backend->identity = fused ? "tilecert C kernels (pto)" : "tilecert C kernels (pto-unfused)";
    backend->support = "{\"revisions\": [\"0.58.4\", \"0.59\"]}";
    backend->execute = execute;
    backend->decode = decode;
    backend->matmul = matmul;
    backend->postprocess = postprocess;
    backend->epilogue = epilogue;
    return TILECERT_OK;
}
