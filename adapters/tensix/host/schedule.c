/* Runs the two kernels as coroutines beside compute, in a fixed order of priority. */
#include "host.h"

#include <dlfcn.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <ucontext.h>

enum { STACK_BYTES = 8 << 20, GUARD_BYTES = 1 << 20, NESTING = 64, TICKS_A_LOOK = 1000 };

int current;
static ucontext_t scheduler;
static bool returned[KERNELS];
static struct processor {
    ucontext_t context;
    void (*main)(void);
    struct place last, named[NESTING]; /* A call's arguments may hold calls, so places nest. */
    unsigned nesting;
    uint32_t clock;
} processors[KERNELS];

void tilecert_at(const char *file, int line)
{
    struct processor *self = &processors[current];
    self->named[self->nesting++ % NESTING] = (struct place){file, line};
}

struct place enter(void)
{
    struct processor *self = &processors[current];
    self->last = self->nesting ? self->named[--self->nesting % NESTING] : (struct place){NULL, 0};
    note_call(self->last);
    return self->last;
}

struct place last_place(int kernel)
{
    return processors[kernel].last;
}

const char *place_words(struct place place)
{
    if (!place.file)
        return "an unknown line";
    const char *slash = strrchr(place.file, '/');
    return format("%s:%d", slash ? slash + 1 : place.file, place.line);
}

/* The start of a sentence about what a kernel did. */
const char *at(int kernel, struct place place)
{
    return format("%s%sthe %s", place.file ? place_words(place) : "", place.file ? ": " : "", kernels[kernel].name);
}

void violation(const char *pattern, ...)
{
    char text[1024];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(text, sizeof text, pattern, arguments);
    va_end(arguments);
    end_run(VIOLATION, format("%s %s", at(current, last_place(current)), text));
}

static uint32_t argument(const char *sort, const uint32_t *values, uint32_t count, uint32_t index)
{
    enter();
    if (index >= count)
        violation("asks for %s argument %u, out of range: it has %u", sort, index, count);
    return values[index];
}

uint32_t tilecert_compile_time_arg(const uint32_t *values, uint32_t count, uint32_t index)
{
    return argument("compile-time", values, count, index);
}

uint32_t ft_tensix_runtime_arg(uint32_t index)
{
    return argument("runtime", kernels[current].args, request.kernels[current].arg_count, index);
}

/* Time passes only by being looked at, so runs repeat exactly and a timed wait ends soon. */
uint32_t ft_bh_wall_clock_low(void)
{
    enter();
    return processors[current].clock += TICKS_A_LOOK;
}

void ft_bh_l1_cache_invalidate(void)
{
    enter();
}

void give_way(void)
{
    swapcontext(&processors[current].context, &scheduler);
}

static void start(void)
{
    processors[current].main();
    check_nothing_outstanding();
    returned[current] = true;
    note_progress();
}

static void load(int kernel)
{
    struct processor *self = &processors[kernel];
    void *library = dlopen(kernels[kernel].path, RTLD_NOW | RTLD_LOCAL);
    if (!library)
        end_run(UNLOADABLE, format("the %s cannot be loaded: %s", kernels[kernel].name, dlerror()));
    if (!(self->main = (void (*)(void))dlsym(library, "kernel_main")))
        end_run(UNLOADABLE, format("the %s must include ft_tensix_dataflow.h and define void kernel_main(void)",
                                   kernels[kernel].name));
    uint8_t *guard = mmap(NULL, GUARD_BYTES + STACK_BYTES, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (guard == MAP_FAILED || mprotect(guard + GUARD_BYTES, STACK_BYTES, PROT_READ | PROT_WRITE) < 0)
        end_run(UNLOADABLE, "there is no memory for a kernel's stack");
    getcontext(&self->context);
    self->context.uc_stack = (stack_t){.ss_sp = guard + GUARD_BYTES, .ss_size = STACK_BYTES};
    self->context.uc_link = &scheduler;
    makecontext(&self->context, start, 0);
}

/* Let the kernel run until it next pushes, pops, blocks or returns. */
static bool resume(int kernel)
{
    if (returned[kernel] || !may_go_on(kernel))
        return false;
    current = kernel;
    swapcontext(&scheduler, &processors[kernel].context);
    return true;
}

void run(void)
{
    load(READER);
    load(WRITER);
    if (request.mt == 0)
        end_run(FINISHED, "");
    watch();
    int first = request.late ? READER : WRITER, last = request.late ? WRITER : READER;
    while (resume(first) || compute_step() || resume(last)) {
    }
    if (!returned[READER] || !returned[WRITER] || pushed[C] < pages_due(C))
        report_deadlock(returned);
    if (!is_poison(0, FIRMWARE_BYTES))
        end_run(VIOLATION, format("a kernel wrote through a pointer to the firmware's L1, below 0x%x", FIRMWARE_BYTES));
    end_run(FINISHED, "");
}
