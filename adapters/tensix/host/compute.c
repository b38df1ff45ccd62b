/* The compute kernel, a pair at a time, and the record of the pages that it consumed. */
#include "host.h"

#include <math.h>
#include <string.h>

enum { SIDE = 32, ELEMENTS = SIDE * SIDE, EXPONENTS = 64, BUCKETS = 1 << 14 };

/* A tile is streamed many times, so each distinct page is kept, and decoded, once. */
struct decoded {
    float values[SIDE][SIDE];
    uint32_t next_in_bucket; /* As in `buckets`: a page's number plus one, or 0. */
};
static struct bytes decoded[2];
static uint32_t buckets[2][BUCKETS];

static float sum[SIDE][SIDE];
static uint32_t steps;

static int position(int row, int column)
{
    return 512 * (row / 16) + 256 * (column / 16) + 16 * (row % 16) + column % 16;
}

/* The page's size tells its format. */
static float element(const uint8_t *page, uint32_t page_bytes, int i)
{
    if (page_bytes == 2 * ELEMENTS) {
        uint32_t bits = (uint32_t)page[2 * i] << 16 | (uint32_t)page[2 * i + 1] << 24;
        float value;
        memcpy(&value, &bits, sizeof value);
        return value;
    }
    int width = page_bytes == EXPONENTS + ELEMENTS ? 7 : 3;
    int datum = width == 7 ? page[EXPONENTS + i] : page[EXPONENTS + i / 2] >> 4 * (i % 2) & 15;
    float magnitude = datum ? ldexpf((float)(datum & ((1 << width) - 1)), page[i / 16] - 127 - (width - 1)) : 0;
    return datum >> width ? -magnitude : magnitude;
}

static struct decoded *decoded_page(int operand, uint32_t number)
{
    return (struct decoded *)(void *)decoded[operand].data + number;
}

uint32_t page_number(int operand, const uint8_t *page)
{
    uint32_t bytes = request.cbs[operand].page_bytes;
    uint64_t hash = 0, word;
    for (uint32_t i = 0; i < bytes; i += sizeof word) {
        memcpy(&word, page + i, sizeof word);
        hash = (hash ^ hash >> 29 ^ word) * 0x9E3779B97F4A7C15u;
    }
    uint32_t *bucket = &buckets[operand][(hash >> 32) % BUCKETS];
    for (uint32_t link = *bucket; link; link = decoded_page(operand, link - 1)->next_in_bucket)
        if (!memcmp(distinct_pages[operand].data + (size_t)(link - 1) * bytes, page, bytes))
            return link - 1;

    struct decoded fresh = {.next_in_bucket = *bucket};
    for (int row = 0; row < SIDE; row++)
        for (int column = 0; column < SIDE; column++)
            fresh.values[row][column] = element(page, bytes, position(row, column));
    append(&decoded[operand], &fresh, sizeof fresh);
    append(&distinct_pages[operand], page, bytes);
    note_progress();
    *bucket = (uint32_t)++reply.distinct[operand];
    return *bucket - 1;
}

static void multiply_accumulate(void)
{
    uint32_t pair[2] = {take_page(A), take_page(B)};
    const struct decoded *a = decoded_page(A, pair[A]), *b = decoded_page(B, pair[B]);
    append(&consumed, pair, sizeof pair);
    for (int row = 0; row < SIDE; row++)
        for (int k = 0; k < SIDE; k++)
            if (a->values[row][k] != 0)
                for (int column = 0; column < SIDE; column++)
                    sum[row][column] += a->values[row][k] * b->values[k][column];
    steps++;
}

/* The device rounds ties away from zero and writes -0 as +0. */
static void push_result(void)
{
    uint8_t *page = l1 + page_address(C, pushed[C]++);
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            uint32_t bits;
            memcpy(&bits, &sum[row][column], sizeof bits);
            bits = isnan(sum[row][column]) ? 0x7FC0 : (bits + 0x8000) >> 16;
            bits = bits == 0x8000 ? 0 : bits;
            page[2 * position(row, column)] = (uint8_t)bits;
            page[2 * position(row, column) + 1] = (uint8_t)(bits >> 8);
        }
    }
    memset(sum, 0, sizeof sum);
    steps = 0;
}

bool compute_holds_result(void)
{
    return steps == request.kt;
}

bool compute_step(void)
{
    if (compute_holds_result() && pushed[C] - popped[C] < request.cbs[C].pages)
        push_result();
    else if (!compute_holds_result() && pushed[A] > popped[A] && pushed[B] > popped[B])
        multiply_accumulate();
    else
        return false;
    note_progress();
    return true;
}
