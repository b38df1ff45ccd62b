/* Answers requests on standard input, each in a forked process: a kernel's static variables start
 * afresh, and its crash costs one run. */
#include "host.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ANSWERED = 113 }; /* An exit status that a kernel is unlikely to choose. */

struct request request;
struct reply reply;
struct kernel kernels[KERNELS] = {{.name = "reader"}, {.name = "writer"}};
uint8_t *dram[OPERANDS];
struct bytes distinct_pages[2], consumed;
static int input, output;

void *allocate(void *old, size_t bytes)
{
    void *memory = realloc(old, bytes + 1);
    if (!memory) {
        perror("the Tensix host");
        _exit(1);
    }
    return memory;
}

void *append(struct bytes *to, const void *data, size_t size)
{
    if (to->size + size > to->capacity)
        to->data = allocate(to->data, to->capacity = 2 * (to->size + size));
    to->size += size;
    return memcpy(to->data + to->size - size, data, size);
}

/* Signal handlers word their messages with this, so it takes nothing from the heap. */
const char *format(const char *pattern, ...)
{
    static char texts[32][1024];
    static unsigned next;
    char *text = texts[next++ % 32];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(text, sizeof texts[0], pattern, arguments);
    va_end(arguments);
    return text;
}

static void move(bool receiving, void *data, size_t size)
{
    for (uint8_t *next = data; size;) {
        ssize_t moved = receiving ? read(input, next, size) : write(output, next, size);
        if (moved < 0 && errno == EINTR)
            continue;
        if (moved <= 0)
            _exit(0);
        next += moved;
        size -= (size_t)moved;
    }
}

static void *receive(void *old, size_t size)
{
    uint8_t *data = allocate(old, size);
    move(true, data, size);
    data[size] = 0;
    return data;
}

static void answer(enum ending ending, const char *message)
{
    struct bytes results[] = {distinct_pages[A], distinct_pages[B], consumed, {dram[C], request.dram[C].bytes, 0}};
    struct bytes words = {(uint8_t *)message, strlen(message), 0};
    struct bytes *parts = ending == FINISHED ? results : &words;
    size_t count = ending == FINISHED ? sizeof results / sizeof *results : 1;
    struct reply header = reply;
    header.ending = ending;
    for (size_t i = 0; i < count; i++)
        header.bytes_to_follow += parts[i].size;
    move(false, &header, sizeof header);
    for (size_t i = 0; i < count; i++)
        move(false, parts[i].data, parts[i].size);
}

void end_run(enum ending ending, const char *message)
{
    unwatch();
    answer(ending, message);
    _exit(ANSWERED);
}

int main(void)
{
    /* Kernels may print, and must not reach the protocol by it. */
    input = dup(STDIN_FILENO);
    output = dup(STDOUT_FILENO);
    dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    setvbuf(stdout, NULL, _IONBF, 0);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    l1_map();

    for (;;) {
        move(true, &request, sizeof request);
        for (int k = 0; k < KERNELS; k++) {
            kernels[k].path = receive(kernels[k].path, request.kernels[k].path_bytes);
            kernels[k].args = receive(kernels[k].args, request.kernels[k].arg_count * sizeof(uint32_t));
        }
        for (int operand = 0; operand < OPERANDS; operand++)
            dram[operand] = receive(dram[operand], request.dram[operand].bytes);
        poison(0, L1_BYTES);
        fputc(0, stderr); /* Parts what this run prints from what the last one did. */

        int status;
        pid_t runner = fork();
        if (runner == 0)
            run();
        if (runner < 0 || waitpid(runner, &status, 0) < 0) {
            perror("the Tensix host cannot start a run");
            return 1;
        }
        if (WIFSIGNALED(status))
            answer(VIOLATION, format("crash: the run died of a signal (%s)", strsignal(WTERMSIG(status))));
        else if (WEXITSTATUS(status) != ANSWERED)
            answer(VIOLATION, format("crash: the run exited with status %d", WEXITSTATUS(status)));
    }
}
