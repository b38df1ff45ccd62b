#include "base.h"

#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

static void *obtained(void *memory)
{
    if (!memory) {
        perror("the Tensix host");
        _exit(1);
    }
    return memory;
}

void *zeroed(size_t count, size_t size)
{
    return obtained(calloc(count ? count : 1, size));
}

void *append(struct bytes *to, const void *data, size_t size)
{
    if (to->size + size > to->capacity)
        to->data = obtained(realloc(to->data, to->capacity = 2 * (to->size + size)));
    to->size += size;
    return memcpy(to->data + to->size - size, data, size);
}

/* Signal handlers word their messages with this, so it takes nothing from the heap. */
const char *format(const char *pattern, ...)
{
    static char texts[64][TEXT_BYTES];
    static unsigned next;
    char *text = texts[next++ % 64];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(text, TEXT_BYTES, pattern, arguments);
    va_end(arguments);
    return text;
}

const char *kept(const char *text)
{
    return obtained(strdup(text));
}

const char *counted(uint64_t count, const char *noun)
{
    return format("%" PRIu64 " %s%s", count, noun, count == 1 ? "" : "s");
}
