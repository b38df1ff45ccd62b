/* The calls that concern only their own processor: its place, its arguments and its clock. */
#include "watchdog.h"

enum { NESTING = 64, TICKS_A_LOOK = 1000 };

static struct caller {
    struct place named[NESTING]; /* A call's arguments may hold calls, so places nest. */
    unsigned nesting;
    uint32_t clock;
} callers[MOST_PROCESSORS];

void tilecert_here(const char *file, int line)
{
    note_call(current->place = (struct place){file, line});
}

void tilecert_at(const char *file, int line)
{
    struct caller *self = &callers[current->number];
    self->named[self->nesting++ % NESTING] = (struct place){file, line};
}

void tilecert_enter(void)
{
    struct caller *self = &callers[current->number];
    struct place place = self->nesting ? self->named[--self->nesting % NESTING] : (struct place){NULL, 0};
    tilecert_here(place.file, place.line);
}

void tilecert_misuse(const char *kind, const char *words)
{
    violation(kind, "%s", words);
}

static uint32_t argument(const char *sort, struct words list, uint32_t index)
{
    if (index >= list.count)
        violation("bad argument", "asks for %s argument %u, out of range: it has %u", sort, index, list.count);
    return list.values[index];
}

uint32_t tilecert_compile_time_arg(const uint32_t *values, uint32_t count, uint32_t index)
{
    tilecert_enter();
    return argument("compile-time", (struct words){count, values}, index);
}

uint32_t tilecert_runtime_arg(uint32_t index)
{
    if (index >= current->args_read)
        current->args_read = index + 1;
    return argument("runtime", current->kernel->args, index);
}

uint32_t tilecert_common_arg(uint32_t index)
{
    return argument("common runtime", current->kernel->common_args, index);
}

const uint32_t *tilecert_arg_address(uint32_t index, bool common)
{
    /* What is read through the pointer cannot be counted. */
    current->args_read = common ? current->args_read : current->kernel->args.count;
    return (common ? current->kernel->common_args : current->kernel->args).values + index;
}

/* Time passes only by being looked at, so runs repeat exactly and a timed wait ends soon. */
uint32_t tilecert_clock(void)
{
    return callers[current->number].clock += TICKS_A_LOOK;
}
