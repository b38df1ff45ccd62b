/* Answers requests on standard input, each in a forked process: a kernel's static variables start
 * afresh, and its crash costs one run. A request is its size in 8 bytes, and a launch. */
#include "run.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "l1.h"
#include "reply.h"

static void receive(int input, void *data, size_t size)
{
    for (uint8_t *next = data; size;) {
        ssize_t moved = read(input, next, size);
        if (moved < 0 && errno == EINTR)
            continue;
        if (moved <= 0)
            _exit(0);
        next += moved;
        size -= (size_t)moved;
    }
}

int main(void)
{
    /* Kernels may print, and must not reach the protocol by it. */
    int input = dup(STDIN_FILENO);
    reply_to(dup(STDOUT_FILENO));
    dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    setvbuf(stdout, NULL, _IONBF, 0);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    l1_reserve();

    for (;;) {
        uint64_t size;
        receive(input, &size, sizeof size);
        uint32_t *request = zeroed(size, 1);
        receive(input, request, size);
        fputc(0, stderr); /* Parts what this run prints from what the last one did. */

        int status;
        pid_t runner = fork();
        if (runner == 0)
            run(request);
        if (runner < 0 || waitpid(runner, &status, 0) < 0) {
            perror("the Tensix host cannot start a run");
            return 1;
        }
        free(request);
        if (WIFSIGNALED(status))
            reply_finding(VIOLATION, "crash",
                          format("crash: the run died of a signal (%s)", strsignal(WTERMSIG(status))));
        else if (WEXITSTATUS(status) != ANSWERED)
            reply_finding(VIOLATION, "crash", format("crash: the run exited with status %d", WEXITSTATUS(status)));
    }
}
