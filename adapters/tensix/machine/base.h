/* Memory and text. */
#pragma once

#define _GNU_SOURCE
#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "../api/tilecert_machine.h"

#define PRINTF(first) __attribute__((format(printf, first, first + 1)))

enum { TEXT_BYTES = 4096 };

struct bytes {
    uint8_t *data;
    size_t size, capacity;
};

void *zeroed(size_t count, size_t size);
void *append(struct bytes *to, const void *data, size_t size);
/* The text lasts for some dozens of further calls. Keep it longer with `kept`. */
PRINTF(1) const char *format(const char *pattern, ...);
const char *kept(const char *text);
/* "1 page", "2 pages". */
const char *counted(uint64_t count, const char *noun);

static inline bool overlap(uint64_t a, uint64_t a_bytes, uint64_t b, uint64_t b_bytes)
{
    return a < b + b_bytes && b < a + a_bytes;
}
