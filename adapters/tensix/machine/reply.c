#include "reply.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

static int output;
static const char *held_kind, *held_message;

void reply_to(int descriptor)
{
    output = descriptor;
}

static void send_all(const void *data, size_t size)
{
    for (const uint8_t *next = data; size;) {
        ssize_t moved = write(output, next, size);
        if (moved < 0 && errno == EINTR)
            continue;
        if (moved <= 0)
            _exit(0);
        next += moved;
        size -= (size_t)moved;
    }
}

void reply_send(enum ending ending, const struct bytes *parts, size_t count)
{
    /* The watchdog must not start a second reply. */
    signal(SIGPROF, SIG_IGN);
    uint64_t header[3 + count];
    header[0] = ending;
    header[1] = count * sizeof(uint64_t);
    header[2] = count;
    for (size_t i = 0; i < count; i++)
        header[1] += header[3 + i] = parts[i].size;
    send_all(header, sizeof header);
    for (size_t i = 0; i < count; i++)
        send_all(parts[i].data, parts[i].size);
}

void hold_finding(const char *kind, const char *message)
{
    held_kind = kind;
    held_message = kept(message);
}

void reply_finding(enum ending ending, const char *kind, const char *message)
{
    if (held_kind)
        ending = VIOLATION, kind = held_kind, message = held_message;
    struct bytes parts[] = {{(uint8_t *)kind, strlen(kind), 0}, {(uint8_t *)message, strlen(message), 0}};
    reply_send(ending, parts, 2);
}

void end_run(enum ending ending, const char *kind, const char *message)
{
    reply_finding(ending, kind, message);
    _exit(ANSWERED);
}
