/* The bundled PTO kernels as a backend. They take one argument: arithmetic=pto or arithmetic=pto-unfused. */
#include <stdio.h>
#include <string.h>

#include "pto.h"

static bool fused = true;

static int execute(tilecert_request *request)
{
    pto_form form;
    uint32_t fault =
        pto_decode(request->function, request->left, request->right, request->shared_count, request->k, &form);
    for (uint32_t pe = 0; pe < request->pe_count; pe++) {
        pto_work work;
        request->pes[pe].fault = fault ? fault : pto_check(request, &form, pe, &work);
        if (!request->pes[pe].fault && work.rows && !pto_multiply(request, &form, &work, fused)) {
            request->message = "out of memory";
            return TILECERT_ERROR;
        }
    }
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
    backend->execute = execute;
    backend->decode = decode;
    return TILECERT_OK;
}
