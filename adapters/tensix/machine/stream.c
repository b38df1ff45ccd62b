#include "stream.h"

enum { BUCKETS = 1 << 14, LANES = 4 };

static struct stream {
    struct bytes pages, numbers, links;
    uint32_t buckets[BUCKETS]; /* These and the links are a page's number plus one, or 0. */
} streams[2];

uint64_t page_hash(const uint8_t *page, uint32_t bytes)
{
    const uint64_t odd = 0x9E3779B97F4A7C15u;
    uint64_t lanes[LANES] = {0}, words[LANES], hash = 0;
    uint32_t done = 0;
    for (; done + sizeof words <= bytes; done += sizeof words) {
        memcpy(words, page + done, sizeof words);
        for (int lane = 0; lane < LANES; lane++)
            lanes[lane] = (lanes[lane] ^ lanes[lane] >> 29 ^ words[lane]) * odd;
    }
    for (; done < bytes; done++)
        hash = (hash ^ hash >> 29 ^ page[done]) * odd;
    for (int lane = 0; lane < LANES; lane++)
        hash = (hash ^ hash >> 29 ^ lanes[lane]) * odd;
    return hash;
}

static uint32_t distinct_number(struct stream *stream, const uint8_t *page, uint32_t bytes, uint64_t hash)
{
    uint32_t *bucket = &stream->buckets[(hash >> 32) % BUCKETS];
    for (uint32_t link = *bucket; link; link = ((uint32_t *)(void *)stream->links.data)[link - 1])
        if (!memcmp(stream->pages.data + (size_t)(link - 1) * bytes, page, bytes))
            return link - 1;
    append(&stream->links, bucket, sizeof *bucket);
    append(&stream->pages, page, bytes);
    *bucket = (uint32_t)(stream->links.size / sizeof *bucket);
    return *bucket - 1;
}

uint32_t stream_add(int operand, const uint8_t *page, uint32_t bytes, uint64_t hash)
{
    uint32_t number = distinct_number(&streams[operand], page, bytes, hash);
    append(&streams[operand].numbers, &number, sizeof number);
    return number;
}

struct bytes stream_pages(int operand)
{
    return streams[operand].pages;
}

struct bytes stream_numbers(int operand)
{
    return streams[operand].numbers;
}
