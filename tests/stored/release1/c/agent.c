/* The device's side of tilecert's wire protocol, version 1. Link it with a tilecert_open.
 *
 * Its main talks on standard input and output. Firmware defines TILECERT_NO_MAIN and calls tilecert_serve.
 */
#ifndef _POSIX_C_SOURCE
#define _POSIX_C_SOURCE 200809L
#endif

#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

#include "tilecert.h"

enum { VERSION = 1, HEADER = 16, TRAILER = 4 };
enum { HELLO, PING, EXECUTE, DECODE, MATMUL, RUN_PROGRAM };

static const uint8_t QUESTION_MAGIC[4] = {0xA5, 'T', 'C', 'Q'}, REPLY_MAGIC[4] = {0xA5, 'T', 'C', 'R'};

typedef struct {
    uint8_t *bytes;
    size_t size, room;
} buffer;

static buffer in, out, blocks;
static size_t cursor;
static jmp_buf escape;
static const char *trouble;

/* ---- bytes ---- */

static void give_up(const char *why)
{
    trouble = why;
    longjmp(escape, 1);
}

static uint8_t *extend(buffer *b, size_t size)
{
    if (size > b->room - b->size) {
        size_t room = b->size + size + b->room / 2;
        uint8_t *bytes = room > b->room && room >= size ? realloc(b->bytes, room) : NULL;
        if (!bytes)
            give_up("the agent is out of memory");
        b->bytes = bytes;
        b->room = room;
    }
    b->size += size;
    return b->bytes + b->size - size;
}

static uint32_t load32(const uint8_t *at)
{
    return (uint32_t)at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

static void store32(uint8_t *at, uint32_t value)
{
    for (int i = 0; i < 4; i++)
        at[i] = (uint8_t)(value >> 8 * i);
}

/* Turns little-endian elements into the host's, and back. */
static void reorder(uint8_t *bytes, size_t size, size_t width)
{
    const uint16_t one = 1;
    for (size_t at = 0; !*(const uint8_t *)&one && at < size; at += width)
        for (uint8_t *low = bytes + at, *high = low + width - 1; low < high; low++, high--) {
            uint8_t byte = *low;
            *low = *high;
            *high = byte;
        }
}

/* zlib's CRC-32, eight bytes a step. */
static uint32_t checksum(const uint8_t *at, size_t size)
{
    static uint32_t t[8][256];
    uint32_t crc = 0xFFFFFFFF;
    for (uint32_t i = t[7][255] ? 2048 : 0; i < 2048; i++) {
        uint32_t entry = i < 256 ? i : t[i / 256 - 1][i % 256];
        for (int bit = 0; bit < 8; bit++)
            entry = entry >> 1 ^ (entry & 1 ? 0xEDB88320 : 0);
        t[i / 256][i % 256] = entry;
    }
    for (; size >= 8; size -= 8, at += 8) {
        crc ^= load32(at);
        crc = t[7][crc & 255] ^ t[6][crc >> 8 & 255] ^ t[5][crc >> 16 & 255] ^ t[4][crc >> 24] ^
              t[3][at[4]] ^ t[2][at[5]] ^ t[1][at[6]] ^ t[0][at[7]];
    }
    while (size--)
        crc = t[0][(crc ^ *at++) & 255] ^ crc >> 8;
    return ~crc;
}

/* Zeroed memory that lasts for one question. Each array has its own, so a sanitizer sees overruns. */
static void *allocate(size_t count, size_t size)
{
    void **slot = (void **)extend(&blocks, sizeof *slot);
    if (!(*slot = calloc(count ? count : 1, size)))
        give_up("the agent is out of memory");
    return *slot;
}

static const uint8_t *take(size_t size)
{
    if (size > in.size - TRAILER - cursor)
        give_up("the question is shorter than its fields");
    cursor += size;
    return in.bytes + cursor - size;
}

static uint32_t get(void) { return load32(take(4)); }
static void put(uint32_t value) { store32(extend(&out, 4), value); }
static void put64(uint64_t value) { put((uint32_t)value), put((uint32_t)(value >> 32)); }

static uint8_t *get_bytes(uint32_t *size)
{
    const uint8_t *bytes = take(*size = get());
    return memcpy(allocate(*size, 1), bytes, *size);
}

static void put_bytes(const void *bytes, size_t size)
{
    put((uint32_t)size);
    if (size)
        memcpy(extend(&out, size), bytes, size);
}

static void put_text(const char *text)
{
    size_t size = text ? strlen(text) : 0;
    put_bytes(text, size < 32768 ? size : 32768);
}

/* ---- messages ---- */

static int declined(int status, const char *message)
{
    put_text(message);
    return status == TILECERT_UNSUPPORTED ? status : TILECERT_ERROR;
}

static int hello(const tilecert_backend *backend)
{
    put(VERSION);
    put((backend->execute ? 1u : 0) | (backend->decode ? 2u : 0) | (backend->matmul ? 4u : 0) |
        (backend->run_program ? 8u : 0));
    put(backend->window), put_text(backend->identity), put_text(backend->support);
    return TILECERT_OK;
}

static void get_tile(tilecert_tile *tile)
{
    tile->reg = get(), tile->type = get(), tile->rows = get(), tile->columns = get(), tile->layout = get();
    tile->data = get_bytes(&tile->capacity);
}

static const tilecert_tile *get_tiles(uint32_t *count)
{
    tilecert_tile *tiles = allocate(*count = get(), sizeof *tiles);
    for (uint32_t i = 0; i < *count; i++)
        get_tile(&tiles[i]);
    return tiles;
}

static int execute(const tilecert_backend *backend)
{
    tilecert_request r = {0};
    r.function = get(), r.left = get(), r.right = get(), r.m = get(), r.n = get(), r.k = get();
    r.trans_a = get(), r.trans_b = get(), r.cscale = get();
    r.shared = get_tiles(&r.shared_count);
    r.pes = allocate(r.pe_count = get(), sizeof *r.pes);
    for (uint32_t i = 0; i < r.pe_count; i++)
        r.pes[i].sources = get_tiles(&r.pes[i].source_count), get_tile(&r.pes[i].d);
    int status = backend->execute(&r);
    if (status)
        return declined(status, r.message);
    for (const tilecert_pe *pe = r.pes; pe < r.pes + r.pe_count; pe++)
        put(pe->fault), put_bytes(pe->d.data, pe->d_unreadable ? 0 : pe->d.capacity), put_bytes(NULL, 0);
    return TILECERT_OK;
}

static void put_order(const tilecert_order *order)
{
    if (order->count > TILECERT_ROLES)
        give_up("an operand order has more than 7 roles");
    put(order->count);
    for (uint32_t i = 0; i < order->count; i++)
        put(order->roles[i]);
}

static int decode(const tilecert_backend *backend)
{
    tilecert_query q = {0};
    q.function = get(), q.left = get(), q.right = get(), q.shared_count = get(), q.k = get();
    int status = backend->decode(&q);
    if (status)
        return declined(status, q.message);
    put(q.source_count), put(q.local_source_count), put(q.result_type), put(!!q.cscale_allowed);
    put(q.left_scale.carrier), put(q.left_scale.group_size), put(q.left_scale.groups);
    put(q.right_scale.carrier), put(q.right_scale.group_size), put(q.right_scale.groups);
    put_order(&q.shared_order), put_order(&q.local_order);
    return TILECERT_OK;
}

static const void *get_array(void)
{
    uint32_t width = get(), size;
    uint8_t *bytes = get_bytes(&size);
    if (!size)
        return NULL;
    if (!width || size % width)
        give_up("an array does not hold whole elements");
    reorder(bytes, size, width);
    return bytes;
}

static int matmul(const tilecert_backend *backend)
{
    tilecert_operation op = {0};
    op.function = get(), op.left = get(), op.right = get(), op.m = get(), op.n = get(), op.k = get();
    op.a = get_array(), op.b = get_array(), op.a_scale = get_array(), op.b_scale = get_array();
    op.bias = get_array(), op.c = get_array(), op.c_scale = get_array();
    op.a_values = get_array(), op.b_values = get_array();
    uint8_t *d = allocate((size_t)op.m * op.n, 4);
    size_t size = (size_t)op.m * op.n * 4;
    op.d = memset(d, 0x5A, size); /* an element left unwritten must not pass for a zero */
    int status = backend->matmul(&op);
    if (status)
        return declined(status, op.message);
    reorder(d, size, 4);
    put_bytes(d, size);
    return TILECERT_OK;
}

static void get_buffer(tilecert_buffer *b)
{
    b->x = get(), b->y = get(), b->address = get(), b->data = get_bytes(&b->size);
}

static int run_program(const tilecert_backend *backend)
{
    tilecert_program p = {0};
    p.mt = get(), p.kt = get(), p.nt = get(), p.depth = get(), p.shrink_depth = get(), p.n_major = get();
    p.b_format = get(), p.a_cb = get(), p.b_cb = get(), p.c_cb = get();
    get_buffer(&p.a), get_buffer(&p.b), get_buffer(&p.c);
    int status = backend->run_program(&p);
    if (status)
        return declined(status, p.message);
    put(!!p.refused), put_text(p.violation), put_bytes(p.c.data, p.c.size);
    put(!!p.counted), put64(p.reads), put64(p.barriers), put64(p.bytes_read);
    put(!!p.stream), put(p.a_page_bytes), put(p.b_page_bytes);
    put_bytes(p.stream, p.stream ? (size_t)p.pairs * (p.a_page_bytes + p.b_page_bytes) : 0);
    return TILECERT_OK;
}

/* ---- frames ---- */

static int dispatch(const tilecert_backend *backend, uint32_t kind)
{
    if (checksum(in.bytes, in.size - TRAILER) != load32(in.bytes + in.size - TRAILER))
        give_up("the question arrived with a wrong checksum");
    if (kind == HELLO)
        return hello(backend);
    if (kind == PING)
        return TILECERT_OK;
    if (kind == EXECUTE && backend->execute)
        return execute(backend);
    if (kind == DECODE && backend->decode)
        return decode(backend);
    if (kind == MATMUL && backend->matmul)
        return matmul(backend);
    if (kind == RUN_PROGRAM && backend->run_program)
        return run_program(backend);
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

void tilecert_serve(const tilecert_backend *backend, int (*receive)(void *, size_t),
                    int (*send)(const void *, size_t))
{
    out.bytes = malloc(out.room = 256); /* enough to report that memory has run out */
    for (int more = out.bytes != NULL; more;) {
        more = serve_one(backend, receive, send);
        for (; blocks.size; blocks.size -= sizeof(void *))
            free(((void **)(blocks.bytes + blocks.size))[-1]);
    }
    free(in.bytes), free(out.bytes), free(blocks.bytes);
    in = out = blocks = (buffer){0};
}

#ifndef TILECERT_NO_MAIN
#include <stdio.h>
#include <unistd.h>

static FILE *questions, *replies;

static int from_host(void *bytes, size_t size) { return fread(bytes, 1, size, questions) == size; }
static int to_host(const void *bytes, size_t size) { return fwrite(bytes, 1, size, replies) == size; }

int main(int argc, char **argv)
{
    tilecert_backend backend = {0};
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
    tilecert_serve(&backend, from_host, to_host);
    if (backend.close)
        backend.close();
    return 0;
}
#endif
