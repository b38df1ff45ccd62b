#include "processor.h"

#include <stdarg.h>
#include <stdio.h>

#include "reply.h"

struct processor *processors, *current;
static const struct processor *(*by_core)[PER_CORE];
static struct bytes warning_lines, warned_of;

void processors_create(void)
{
    current = processors = zeroed(launch->kernel_count, sizeof *processors);
    by_core = zeroed(launch->core_count, sizeof *by_core);
    for (int number = 0; number < (int)launch->kernel_count; number++) {
        const struct kernel_shape *kernel = &launch->kernels[number];
        int core = (int)kernel->core, slot = 0;
        while (by_core[core][slot])
            slot++;
        processors[number] = (struct processor){.kernel = kernel, .number = number, .core = core, .slot = slot};
        by_core[core][slot] = &processors[number];
    }
}

const struct processor *processor_on(int core, int slot)
{
    return by_core[core][slot];
}

struct event now(void)
{
    return (struct event){current, current->place};
}

const char *place_words(struct place place)
{
    if (!place.file)
        return "an unknown line";
    const char *slash = strrchr(place.file, '/');
    return format("%s:%d", slash ? slash + 1 : place.file, place.line);
}

static const char *on_core(const struct processor *processor)
{
    return under_contract() ? "" : format(" on %s", core_words(processor->core));
}

const char *who(const struct processor *processor)
{
    return format("the %s%s", processor->kernel->name, on_core(processor));
}

const char *at(struct event event)
{
    return event.place.file ? format("%s: %s", place_words(event.place), who(event.by)) : who(event.by);
}

const char *event_words(struct event event)
{
    return format("%s%s", place_words(event.place), on_core(event.by));
}

const char *unread_args_words(const struct processor *processor)
{
    struct words args = processor->kernel->args;
    if (under_contract() || !processor->args_read || processor->args_read >= args.count)
        return "";
    return format("\n%s was given %s but read none after argument %u, which is %u: the program and the kernel may "
                  "disagree on the list",
                  who(processor), counted(args.count, "runtime argument"), processor->args_read - 1,
                  args.values[processor->args_read - 1]);
}

void violation(const char *kind, const char *pattern, ...)
{
    char text[TEXT_BYTES];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(text, sizeof text, pattern, arguments);
    va_end(arguments);
    end_run(VIOLATION, kind, format("%s %s", at(now()), text));
}

static const struct finding *kept_finding(const char *kind, const char *message)
{
    struct finding *finding = zeroed(1, sizeof *finding);
    *finding = (struct finding){kind, kept(message)};
    return finding;
}

const struct finding *blamed(const char *kind, struct event cause, const char *words, const char *harm)
{
    return kept_finding(kind, format("%s %s\nThen %s %s", at(cause), words, at(now()), harm));
}

const struct finding *deferred(const char *kind, const char *words)
{
    return kept_finding(kind, format("%s %s", at(now()), words));
}

void report(const struct finding *finding)
{
    end_run(VIOLATION, finding->kind, finding->words);
}

void warn(const char *kind, struct event event, const char *words)
{
    const char *key = format("\n%s %s\n", kind, place_words(event.place));
    if (warned_of.size && memmem(warned_of.data, warned_of.size, key, strlen(key)))
        return;
    append(&warned_of, key, strlen(key));
    const char *line = format("%s: %s %s\n", kind, at(event), words);
    append(&warning_lines, line, strlen(line));
}

struct bytes warnings(void)
{
    return warning_lines;
}
