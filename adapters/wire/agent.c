/* The device's side of tilecert's wire protocol, version 1. Link it with a tilecert_open.
 *
 * Its main talks on standard input and output. Firmware defines TILECERT_NO_MAIN and calls tilecert_serve.
 * It is one file, valid as C99 and as C++, so that it drops into any build.
 */
#ifndef _POSIX_C_SOURCE
#define _POSIX_C_SOURCE 200809L
#endif

#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

#include "tilecert.h"

enum { VERSION = 1, HEADER = 16, TRAILER = 4 };
enum { HELLO, PING, EXECUTE, DECODE, MATMUL, RUN_PROGRAM, EXECUTE_REVISION, POSTPROCESS, EPILOGUE, RUN_GEMM };

/* The most bytes of guard on each side of an array: a multiple of 64. */
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define SANITIZED
#endif
#endif
#ifndef TILECERT_GUARD_BYTES
#if defined(SANITIZED) || defined(__SANITIZE_ADDRESS__)
#define TILECERT_GUARD_BYTES 0 /* the sanitizer's own guards name the line at fault */
#elif defined(TILECERT_NO_MAIN)
#define TILECERT_GUARD_BYTES 64
#else
#define TILECERT_GUARD_BYTES (1 << 20)
#endif
#endif

/* As a float, a guard is a signalling NaN, so even adding zero to it shows. */
static const uint32_t GUARD = 0x7FA55AC3, UNWRITTEN = 0x5A5A5A5A, UNWRITTEN_FLOAT = 0x7FDA5A5A;

#define NEW(count, type) ((type *)allocate(count, sizeof(type), 0)->data)
#define CLEAR(object) memset(&(object), 0, sizeof(object))

static const uint8_t QUESTION_MAGIC[4] = {0xA5, 'T', 'C', 'Q'}, REPLY_MAGIC[4] = {0xA5, 'T', 'C', 'R'};

typedef struct {
    uint8_t *bytes;
    size_t size, room;
} buffer;

/* Memory that lasts for one question. */
typedef struct {
    uint8_t *data;
    size_t size, guard;
    const char *name;        /* NULL: it is not checked */
    int index, pe;           /* its place in a stream, and its PE; -1 where there is none */
    const uint8_t *original; /* what an input must still hold afterwards */
    size_t width, columns;   /* the bytes in an element, and the elements in a row; no columns: plain bytes */
    uint32_t pitch;
} block;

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
        uint8_t *bytes = room > b->room && room >= size ? (uint8_t *)realloc(b->bytes, room) : NULL;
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
    for (size_t at = 0; !*(const uint8_t *)&one && width > 1 && at < size; at += width)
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

static void fill(uint8_t *at, size_t size, uint32_t word)
{
    memcpy(at, &word, size < 4 ? size : 4);
    for (size_t done = 4; done < size; done *= 2)
        memcpy(at + done, at, done < size - done ? done : size - done);
}

/* Zeroed memory between guards. Each array has its own, so a sanitizer sees overruns.
 * The record that is returned moves at the next call. */
static block *allocate(size_t count, size_t size, size_t guard)
{
    block *b = (block *)extend(&blocks, sizeof *b);
    uint8_t *start = NULL;
    CLEAR(*b);
    guard = guard > TILECERT_GUARD_BYTES ? TILECERT_GUARD_BYTES : (guard + 63) / 64 * 64;
    if (count < (SIZE_MAX - 2 * guard) / size)
        start = (uint8_t *)calloc((count ? count * size : 1) + 2 * guard, 1);
    if (!start) {
        blocks.size -= sizeof *b;
        give_up("the agent is out of memory");
    }
    b->data = start + guard, b->size = count * size, b->guard = guard, b->index = b->pe = -1;
    fill(start, guard, GUARD), fill(b->data + b->size, guard, GUARD);
    return b;
}

static block *first_block(void) { return (block *)blocks.bytes; }
static size_t block_count(void) { return blocks.size / sizeof(block); }

static uint8_t *take(size_t size)
{
    if (size > in.size - TRAILER - cursor)
        give_up("the question is shorter than its fields");
    cursor += size;
    return in.bytes + cursor - size;
}

static uint32_t get(void) { return load32(take(4)); }
static void put(uint32_t value) { store32(extend(&out, 4), value); }
static void put64(uint64_t value) { put((uint32_t)value), put((uint32_t)(value >> 32)); }

static uint64_t get64(void)
{
    uint64_t low = get();
    return low | (uint64_t)get() << 32;
}

/* Bytes that the backend may write over, with the guard that an output deserves. */
static block *get_output(const char *name)
{
    uint32_t size = get();
    const uint8_t *bytes = take(size);
    block *b = allocate(size, 1, size + (size_t)256);
    memcpy(b->data, bytes, size);
    b->name = name;
    return b;
}

static block *get_input(const char *name, uint32_t width)
{
    uint32_t size = get();
    uint8_t *bytes = take(size);
    if (size && (!width || size % width))
        give_up("an array does not hold whole elements");
    reorder(bytes, size, width);
    block *b = allocate(size, 1, 64);
    memcpy(b->data, bytes, size);
    b->name = name, b->original = bytes, b->width = width;
    return b;
}

static const void *get_array(const char *name, size_t columns)
{
    block *b = get_input(name, get());
    b->columns = columns;
    return b->size ? b->data : NULL;
}

static const char *get_text(void)
{
    uint32_t size = get();
    const uint8_t *bytes = take(size);
    return (const char *)memcpy(NEW(size + (size_t)1, char), bytes, size);
}

/* An element left unwritten must not pass for a zero. The guards hold a blocked kernel's spare rows. */
static uint8_t *new_array(const char *name, size_t rows, size_t columns, size_t width, uint32_t unwritten)
{
    block *b = allocate(rows * columns, width, 64 * columns * width + 4096);
    b->name = name, b->width = width, b->columns = columns;
    fill(b->data, b->size, unwritten);
    return b->data;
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

static void put_array(uint8_t *array, size_t count, size_t width)
{
    size_t size = array ? count * width : 0;
    reorder(array, size, width);
    put_bytes(array, size);
}

/* ---- stray writes ---- */

static char report[256];

static void say(const char *text) { memcpy(report + strlen(report), text, strlen(text) + 1); }

static void say_number(const char *before, size_t number, const char *after)
{
    char digits[24] = "", *first = digits + sizeof digits - 1;
    do
        *--first = (char)('0' + number % 10);
    while (number /= 10);
    say(before), say(first), say(after);
}

static void say_name(const char *before, const block *b)
{
    report[0] = 0;
    say(before), say(b->name);
    if (b->index >= 0)
        say_number(" ", (size_t)b->index, "");
    if (b->pe >= 0)
        say_number(" of PE ", (size_t)b->pe, "");
}

static void say_place(const char *before, const block *b, size_t offset)
{
    say(before);
    if (!b->columns) {
        say_number("byte ", offset, "");
        return;
    }
    say_number("row ", offset / b->width / b->columns, "");
    say_number(", column ", offset / b->width % b->columns, "");
}

/* Counts the bytes that differ from `wanted`, which repeats every `period`, and finds the first and the last. */
static size_t changed(const uint8_t *bytes, size_t size, const void *wanted, size_t period, size_t ends[2])
{
    size_t count = 0;
    if (!size || (!memcmp(bytes, wanted, period) && !memcmp(bytes, bytes + period, size - period)))
        return 0;
    for (size_t at = 0; at < size; at++)
        if (bytes[at] != ((const uint8_t *)wanted)[at % period]) {
            if (!count++)
                ends[0] = at;
            ends[1] = at;
        }
    return count;
}

static void check(const block *b)
{
    size_t ends[2] = {0, 0}, count;
    if ((count = changed(b->data + b->size, b->guard, &GUARD, 4, ends))) {
        say_name("a write past the end of ", b);
        if (b->columns)
            say_number(": it has ", b->size / b->width / b->columns, " rows");
        else
            say_number(": it has ", b->size, " bytes");
        say_place(", and what would be ", b, b->size + ends[0]);
        say_place(" to ", b, b->size + ends[1]);
        say(" changed");
    } else if ((count = changed(b->data - b->guard, b->guard, &GUARD, 4, ends))) {
        say_name("a write before the start of ", b);
        say_number(": from ", b->guard - ends[0], " to ");
        say_number("", b->guard - ends[1], " bytes before it");
    } else if (b->original && (count = changed(b->data, b->size, b->original, b->size, ends))) {
        say_name("a write into the input ", b);
        say_place(": from ", b, ends[0]);
        say_place(" to ", b, ends[1]);
    }
    if (count) {
        say_number(" (", count, count == 1 ? " byte)" : " bytes)");
        give_up(report);
    }
}

/* ---- messages ---- */

static int declined(int status, const char *message)
{
    put_text(message);
    return status == TILECERT_UNSUPPORTED ? status : TILECERT_ERROR;
}

/* Looks at what a backend's function has left. Its answer is wanted if this gives TILECERT_OK. */
static int returned(int status, const char *message)
{
    if (status)
        return declined(status, message);
    for (size_t i = 0; i < block_count(); i++)
        if (first_block()[i].name)
            check(&first_block()[i]);
    return TILECERT_OK;
}

static int hello(const tilecert_backend *backend)
{
    put(VERSION);
    put((backend->execute ? 1u : 0) | (backend->decode ? 2u : 0) | (backend->matmul ? 4u : 0) |
        (backend->run_program ? 8u : 0) | (backend->postprocess ? 16u : 0) | (backend->epilogue ? 32u : 0) |
        (backend->run_gemm ? 64u : 0));
    put(backend->window), put_text(backend->identity), put_text(backend->support);
    return TILECERT_OK;
}

typedef enum { SHARED, LOCAL, DESTINATION } stream;

/* Tiles are passed in arrays, so their structure cannot grow. Their data leads to the rest. */
static uint32_t pitch_of(const tilecert_tile *tile)
{
    for (size_t i = 0; i < block_count(); i++)
        if (first_block()[i].data == tile->data)
            return first_block()[i].pitch;
    return 0;
}

static void get_tile(tilecert_tile *tile, int pitched, stream of, int index, int pe)
{
    tile->reg = get(), tile->type = get(), tile->rows = get(), tile->columns = get(), tile->layout = get();
    uint32_t pitch = pitched ? get() : 0;
    block *b = of == DESTINATION ? get_output(index < 0 ? "D" : "destination")
                                 : get_input(of == SHARED ? "Shared source" : "Local source", 1);
    b->pitch = pitch, b->index = index, b->pe = pe;
    tile->data = b->data, tile->capacity = (uint32_t)b->size;
}

static const tilecert_tile *get_tiles(uint32_t *count, int pitched, stream of, int pe)
{
    tilecert_tile *tiles = NEW(*count = get(), tilecert_tile);
    for (uint32_t i = 0; i < *count; i++)
        get_tile(&tiles[i], pitched, of, (int)i, pe);
    return tiles;
}

static void put_destination(const tilecert_tile *tile, uint32_t unreadable)
{
    put_bytes(tile->data, unreadable ? 0 : tile->capacity), put_bytes(NULL, 0);
}

static int execute(const tilecert_backend *backend, int revised)
{
    tilecert_request r;
    CLEAR(r);
    r.revision = revised ? get_text() : "0.58.4", r.pitch = pitch_of;
    r.function = get(), r.left = get(), r.right = get(), r.m = get(), r.n = get(), r.k = get();
    r.trans_a = get(), r.trans_b = get(), r.cscale = get(), r.cctrl = revised ? get() : 0;
    r.shared = get_tiles(&r.shared_count, revised, SHARED, -1);
    r.pes = NEW(r.pe_count = get(), tilecert_pe);
    for (uint32_t i = 0; i < r.pe_count; i++) {
        r.pes[i].sources = get_tiles(&r.pes[i].source_count, revised, LOCAL, (int)i);
        get_tile(&r.pes[i].d, revised, DESTINATION, -1, (int)i);
    }
    int status = backend->execute(&r);
    if ((status = returned(status, r.message)))
        return status;
    for (const tilecert_pe *pe = r.pes; pe < r.pes + r.pe_count; pe++)
        put(pe->fault), put_destination(&pe->d, pe->d_unreadable);
    return TILECERT_OK;
}

static void get_post_pe(tilecert_post_pe *pe, int number)
{
    pe->sources = get_tiles(&pe->source_count, 1, LOCAL, number);
    uint64_t *scalars = NEW(pe->scalar_count = get(), uint64_t);
    for (uint32_t i = 0; i < pe->scalar_count; i++)
        scalars[i] = get64();
    pe->scalars = scalars;
    pe->destinations = get_tiles(&pe->destination_count, 1, DESTINATION, number);
}

static int postprocess(const tilecert_backend *backend)
{
    tilecert_post_request r;
    tilecert_post_fields *f = &r.fields;
    CLEAR(r);
    r.revision = get_text(), r.pitch = pitch_of;
    r.function = get(), r.left = get(), r.right = get(), r.m = get(), r.n = get(), r.k = get();
    r.trans_a = get(), r.trans_b = get(), r.cscale = get(), r.cctrl = get();
    f->mode = get(), f->relu = get(), f->group_code = get(), f->row_max = get(), f->group_max = get();
    f->row_max_init = get(), f->max_abs = get(), f->rounding = get(), f->saturate = get(), r.flags = get();
    r.shared = get_tiles(&r.shared_count, 1, SHARED, -1);
    r.pes = NEW(r.pe_count = get(), tilecert_post_pe);
    for (uint32_t i = 0; i < r.pe_count; i++)
        get_post_pe(&r.pes[i], (int)i);
    int status = backend->postprocess(&r);
    if ((status = returned(status, r.message)))
        return status;
    for (const tilecert_post_pe *pe = r.pes; pe < r.pes + r.pe_count; pe++) {
        put(pe->fault);
        for (uint32_t i = 0; i < pe->destination_count; i++)
            put_destination(&pe->destinations[i], pe->unreadable);
    }
    put(!!r.has_flags), put(r.has_flags ? r.flags : 0);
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
    tilecert_query q;
    CLEAR(q);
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

static int matmul(const tilecert_backend *backend)
{
    tilecert_operation op;
    CLEAR(op);
    op.function = get(), op.left = get(), op.right = get(), op.m = get(), op.n = get(), op.k = get();
    size_t m = op.m, n = op.n, k = op.k, group = op.left == TILECERT_HIF4X2 ? 64 : 32;
    op.a = get_array("A", k), op.b = get_array("B", n);
    op.a_scale = get_array("a_scale", (k + group - 1) / group), op.b_scale = get_array("b_scale", n);
    op.bias = get_array("bias", n), op.c = get_array("C", n);
    op.c_scale = (const uint8_t *)get_array("c_scale", 1);
    op.a_values = (const double *)get_array("a_values", k);
    op.b_values = (const double *)get_array("b_values", n);
    int floats = op.left < TILECERT_S64;
    uint8_t *d = new_array("D", m, n, 4, floats ? UNWRITTEN_FLOAT : UNWRITTEN);
    op.d = d;
    int status = backend->matmul(&op);
    if ((status = returned(status, op.message)))
        return status;
    put_array(d, m * n, 4);
    return TILECERT_OK;
}

static size_t code_bytes(uint32_t type)
{
    if (type == TILECERT_FP32 || type == TILECERT_S32 || type == TILECERT_U32)
        return 4;
    return type == TILECERT_FP16 || type == TILECERT_BF16 || type == TILECERT_S16 ? 2 : 1;
}

static int epilogue(const tilecert_backend *backend)
{
    tilecert_epilogue e;
    CLEAR(e);
    e.revision = get_text(), e.p_type = get(), e.d_type = get(), e.m = get(), e.n = get();
    e.mode = get(), e.relu = get(), e.rounding = get(), e.saturate = get();
    uint32_t wants_row_max = get();
    e.max_abs = get(), e.group_width = get();
    size_t m = e.m, n = e.n, groups = e.group_width ? (n + e.group_width - 1) / e.group_width : 0;
    size_t width = code_bytes(e.d_type), max_width = strcmp(e.revision, "0.58.4") ? width : 4;
    e.p = get_array("P", n);
    e.quant = (const uint64_t *)get_array("quant", n), e.slope = (const uint64_t *)get_array("slope", n);
    e.row_max_in = get_array("row_max_in", 1);
    e.scales = (const double *)get_array("scales", n), e.offsets = (const int32_t *)get_array("offsets", n);
    e.shifts = (const int32_t *)get_array("shifts", n), e.slopes = (const double *)get_array("slopes", n);
    uint8_t *d = new_array("D", m, n, width, UNWRITTEN);
    uint8_t *row_max = wants_row_max ? new_array("row_max", m, 1, max_width, UNWRITTEN) : NULL;
    uint8_t *group_max = groups ? new_array("group_max", m, groups, max_width, UNWRITTEN) : NULL;
    e.d = d, e.row_max = row_max, e.group_max = group_max;
    int status = backend->epilogue(&e);
    if ((status = returned(status, e.message)))
        return status;
    put_array(d, m * n, width);
    put_array(e.has_row_max ? row_max : NULL, m, max_width);
    put_array(e.has_group_max ? group_max : NULL, m * groups, max_width);
    put(!!e.has_flags), put(e.has_flags ? e.flags : 0);
    return TILECERT_OK;
}

static void get_buffer(tilecert_buffer *to)
{
    to->x = get(), to->y = get(), to->address = get();
    const block *b = get_input(NULL, 1);
    to->data = b->data, to->size = (uint32_t)b->size;
}

static int run_program(const tilecert_backend *backend)
{
    tilecert_program p;
    CLEAR(p);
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

static int run_gemm(const tilecert_backend *backend)
{
    tilecert_tensix_gemm g;
    const block *b;
    CLEAR(g);
    g.mt = get(), g.kt = get(), g.nt = get(), g.a_format = get(), g.b_format = get(), g.c_format = get();
    g.fidelity = get(), g.dst_bits = get(), g.grid_columns = get(), g.grid_rows = get();
    b = get_input("A", 1), g.a = b->data, g.a_size = (uint32_t)b->size;
    b = get_input("B", 1), g.b = b->data, g.b_size = (uint32_t)b->size;
    b = get_output("C"), g.c = b->data, g.c_size = (uint32_t)b->size;
    int status = backend->run_gemm(&g);
    if ((status = returned(status, g.message)))
        return status;
    put_text(g.declined), put_text(g.violation), put(g.warning_count);
    for (uint32_t i = 0; i < g.warning_count; i++)
        put_text(g.warnings[i]);
    put_bytes(g.c, (g.declined && *g.declined) || (g.violation && *g.violation) ? 0 : g.c_size);
    put(g.spill_block), put(g.partial_format), put(!!g.direct), put(!!g.l1_accumulate);
    put(!!g.counted), put64(g.dram_read), put64(g.dram_written), put64(g.multicast);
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
    if (kind == RUN_GEMM && backend->run_gemm)
        return run_gemm(backend);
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
