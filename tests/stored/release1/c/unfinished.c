/* A device that gives the replies that a right one has no need of. */
#include "tilecert.h"

static int execute(tilecert_request *request)
{
    if (request->left == TILECERT_FP32)
        return request->message = "the float unit is stuck", TILECERT_ERROR;
    if (request->function & TILECERT_TMATMUL_MX)
        return request->message = "no scales yet", TILECERT_UNSUPPORTED;
    for (uint32_t pe = 0; pe < request->pe_count; pe++) {
        request->pes[pe].fault = TILECERT_TILE_LEGALITY;
        request->pes[pe].d_unreadable = 1;
    }
    return TILECERT_OK;
}

static int run_program(tilecert_program *program)
{
    program->refused = !program->kt;
    if (program->n_major)
        program->violation = "a read has no barrier";
    return TILECERT_OK;
}

int tilecert_open(tilecert_backend *backend, int argc, char **argv)
{
    (void)argc, (void)argv;
    backend->abi = TILECERT_ABI;
    backend->window = 1;
    backend->identity = "unfinished device";
    backend->execute = execute;
    backend->run_program = run_program;
    return TILECERT_OK;
}
