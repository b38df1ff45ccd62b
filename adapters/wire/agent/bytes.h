/* ---- The bytes of the question and of its reply ---- */

enum { HEADER = 16, TRAILER = 4 };

#define CLEAR(object) memset(&(object), 0, sizeof(object))

typedef struct {
    uint8_t *bytes;
    size_t size, room;
} buffer;

static buffer in, out;
static size_t cursor;
static jmp_buf escape;
static const char *trouble;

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

static int declined(int status, const char *message)
{
    put_text(message);
    return status == TILECERT_UNSUPPORTED ? status : TILECERT_ERROR;
}
