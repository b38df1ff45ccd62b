/* The device's side of tilecert's wire protocol, version 1. Link it with a tilecert_open.
 *
 * Its main talks on standard input and output. Firmware defines TILECERT_NO_MAIN and calls tilecert_serve.
 * `tilecert sources` writes it out as one file, valid as C99 and as C++, so that it drops into any build.
 */
#ifndef _POSIX_C_SOURCE
#define _POSIX_C_SOURCE 200809L
#endif
#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE /* for anonymous mappings, as the next is on macOS */
#endif
#ifndef _DARWIN_C_SOURCE
#define _DARWIN_C_SOURCE
#endif

/* 1: there are mmap and sigaction, which give a GEMM's operands unreadable pages and sparse memory. */
#ifndef TILECERT_MMAP
#if !defined(TILECERT_NO_MAIN) && (defined(__unix__) || defined(__APPLE__))
#define TILECERT_MMAP 1
#else
#define TILECERT_MMAP 0
#endif
#endif

/* 1: fesetenv can be linked, so the agent goes on after a GEMM that changes the floating-point state. */
#ifndef TILECERT_FENV
#define TILECERT_FENV 0
#endif

#include <float.h>
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>
#if TILECERT_FENV
#include <fenv.h>
#endif
#if TILECERT_MMAP
#include <signal.h>
#include <sys/mman.h>
#include <unistd.h>
#endif

#include "tilecert.h"

#include "agent/bytes.h"
#include "agent/arrays.h"
#include "agent/stray_writes.h"
#include "agent/pto.h"
#include "agent/tensix.h"
#include "agent/pages.h"
#include "agent/float_state.h"
#include "agent/gemm.h"

/* ---- Frames ---- */

enum { VERSION = 1 };
enum { HELLO, PING, EXECUTE, DECODE, MATMUL, RUN_PROGRAM, EXECUTE_REVISION, POSTPROCESS, EPILOGUE, RUN_GEMM, GEMM,
       RUN_GEMM_FEATURES };

static const uint8_t QUESTION_MAGIC[4] = {0xA5, 'T', 'C', 'Q'}, REPLY_MAGIC[4] = {0xA5, 'T', 'C', 'R'};

static int hello(const tilecert_backend *backend)
{
    put(VERSION);
    put((backend->execute ? 1u : 0) | (backend->decode ? 2u : 0) | (backend->matmul ? 4u : 0) |
        (backend->run_program ? 8u : 0) | (backend->postprocess ? 16u : 0) | (backend->epilogue ? 32u : 0) |
        (backend->run_gemm ? 64u : 0) | (backend->gemm ? 128u : 0));
    put(backend->window), put_text(backend->identity), put_text(backend->support);
    return TILECERT_OK;
}

static int dispatch(const tilecert_backend *backend, uint32_t kind)
{
    if (checksum(in.bytes, in.size - TRAILER) != load32(in.bytes + in.size - TRAILER))
        give_up("the question arrived with a wrong checksum");
    if (kind == HELLO)
        return hello(backend);
    if (kind == PING)
        return TILECERT_OK;
    if ((kind == EXECUTE || kind == EXECUTE_REVISION) && backend->execute)
        return execute(backend, kind == EXECUTE_REVISION);
    if (kind == DECODE && backend->decode)
        return decode(backend);
    if (kind == MATMUL && backend->matmul)
        return matmul(backend);
    if (kind == RUN_PROGRAM && backend->run_program)
        return run_program(backend);
    if (kind == POSTPROCESS && backend->postprocess)
        return postprocess(backend);
    if (kind == EPILOGUE && backend->epilogue)
        return epilogue(backend);
    if ((kind == RUN_GEMM || kind == RUN_GEMM_FEATURES) && backend->run_gemm)
        return run_gemm(backend, kind == RUN_GEMM_FEATURES);
    if (kind == GEMM && backend->gemm)
        return gemm(backend);
    return declined(TILECERT_UNSUPPORTED, "the backend lacks this method");
}

static int reply(int status, const uint8_t *header, int (*send)(const void *, size_t))
{
    memcpy(out.bytes, REPLY_MAGIC, 4);
    store32(out.bytes + 4, (uint32_t)status);
    memcpy(out.bytes + 8, header + 8, 4);
    store32(out.bytes + 12, (uint32_t)(out.size - HEADER));
    put(checksum(out.bytes, out.size));
    return send(out.bytes, out.size);
}

static int serve_one(const tilecert_backend *backend, int (*receive)(void *, size_t),
                     int (*send)(const void *, size_t))
{
    static uint8_t header[HEADER];
    if (!receive(header, HEADER))
        return 0;
    while (memcmp(header, QUESTION_MAGIC, 4)) {
        memmove(header, header + 1, HEADER - 1);
        if (!receive(header + HEADER - 1, 1))
            return 0;
    }
    in.size = 0, out.size = cursor = HEADER;
    if (setjmp(escape)) {
        out.size = HEADER;
        return reply(declined(TILECERT_ERROR, trouble), header, send);
    }
    memcpy(extend(&in, HEADER), header, HEADER);
    extend(&in, load32(header + 12)), extend(&in, TRAILER);
    if (!receive(in.bytes + HEADER, in.size - HEADER))
        return 0;
    return reply(dispatch(backend, load32(header + 4)), header, send);
}

void tilecert_serve_sized(const tilecert_backend *backend, size_t backend_size, int (*receive)(void *, size_t),
                          int (*send)(const void *, size_t))
{
    out.bytes = (uint8_t *)malloc(out.room = 256); /* enough to report that memory has run out */
    for (int more = out.bytes != NULL; more;) {
        tilecert_backend whole;
        CLEAR(whole);
        memcpy(&whole, backend, backend_size < sizeof whole ? backend_size : sizeof whole);
        more = serve_one(&whole, receive, send);
        for (size_t i = 0; i < block_count(); i++)
            free(first_block()[i].data - first_block()[i].guard);
        blocks.size = 0;
        release_regions();
    }
    free(in.bytes), free(out.bytes), free(blocks.bytes);
    CLEAR(in), CLEAR(out), CLEAR(blocks);
}

void tilecert_serve(const tilecert_backend *backend, int (*receive)(void *, size_t),
                    int (*send)(const void *, size_t))
{
    tilecert_serve_sized(backend, sizeof *backend, receive, send);
}

#ifndef TILECERT_NO_MAIN
#include <stdio.h>
#include <unistd.h>

static FILE *questions, *replies;

static int from_host(void *bytes, size_t size) { return fread(bytes, 1, size, questions) == size; }
static int to_host(const void *bytes, size_t size) { return fwrite(bytes, 1, size, replies) == size; }

int main(int argc, char **argv)
{
    static tilecert_backend backend;
    /* The line gets descriptors of its own, so that a printf in the backend goes to standard error. */
    questions = fdopen(dup(0), "rb"), replies = fdopen(dup(1), "wb");
    if (!questions || !replies || dup2(2, 1) < 0)
        return perror("tilecert agent"), 1;
    setvbuf(replies, NULL, _IONBF, 0), setvbuf(stdout, NULL, _IONBF, 0);
    if (tilecert_open(&backend, argc, argv))
        return fputs("tilecert_open failed\n", stderr), 1;
    if (backend.abi != TILECERT_ABI)
        return fprintf(stderr, "tilecert_open set abi to %lu, not to TILECERT_ABI (%d)\n",
                       (unsigned long)backend.abi, TILECERT_ABI), 1;
    tilecert_serve_sized(&backend, sizeof backend, from_host, to_host);
    if (backend.close)
        backend.close();
    return 0;
}
#endif
