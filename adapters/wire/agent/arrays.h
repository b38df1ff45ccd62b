/* ---- Dense arrays, which lie between guards ---- */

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

static buffer blocks;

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
