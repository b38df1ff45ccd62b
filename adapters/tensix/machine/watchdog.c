#include "watchdog.h"

#include <signal.h>
#include <sys/time.h>

#include "l1.h"
#include "reply.h"

enum { TICK_MS = 5, REMEMBERED = 1024 };

static struct place recent[REMEMBERED];
static volatile unsigned long calls, calls_at_progress;
static volatile sig_atomic_t idle_ticks;

void note_call(struct place place)
{
    recent[calls % REMEMBERED] = place;
    calls++;
}

void note_progress(void)
{
    idle_ticks = 0;
    calls_at_progress = calls;
}

static const char *after_last_call(void)
{
    return current->place.file ? " after this call" : "";
}

void endless_loop(void)
{
    signal(SIGPROF, SIG_IGN);
    if (calls - calls_at_progress < REMEMBERED)
        end_run(STALLED, "endless loop", format("%s is in an endless loop%s", at(now()), after_last_call()));
    /* The timer stops the loop anywhere. Its first line is the same each time. */
    struct place first = recent[0];
    for (int i = 1; i < REMEMBERED; i++)
        if (recent[i].line < first.line)
            first = recent[i];
    end_run(STALLED, "endless loop",
            format("%s is in an endless loop that makes this call and moves no page",
                   at((struct event){current, first})));
}

static void tick(int number)
{
    (void)number;
    if ((uint32_t)++idle_ticks * TICK_MS >= launch->schedule.patience_ms)
        endless_loop();
}

static void crash(int number, siginfo_t *info, void *context)
{
    (void)context;
    bool bad_address = number == SIGSEGV && info->si_code > 0 && info->si_code < 128;
    if (bad_address && window_open((uintptr_t)info->si_addr))
        return;
    violation("crash", "crashes%s: %s%s", after_last_call(), strsignal(number),
              bad_address ? window_fault_words((uintptr_t)info->si_addr) : "");
}

static void on_exit_call(void)
{
    violation("crash", "calls exit%s", after_last_call());
}

void watch(void)
{
    /* The handlers need a stack of their own, since the kernel's may be what overflowed. */
    static uint8_t stack[1 << 17];
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
    struct sigaction on_crash = {.sa_sigaction = crash, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    struct sigaction on_tick = {.sa_handler = tick, .sa_flags = SA_RESTART | SA_ONSTACK};
    sigfillset(&on_crash.sa_mask);
    static const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++)
        sigaction(fatal[i], &on_crash, NULL);
    sigaction(SIGPROF, &on_tick, NULL);
    atexit(on_exit_call);
    struct timeval period = {0, TICK_MS * 1000};
    setitimer(ITIMER_PROF, &(struct itimerval){period, period}, NULL);
}
