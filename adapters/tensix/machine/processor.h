/* The processors, one for each kernel of the launch, and the wording of what they did. */
#pragma once
#include "launch.h"

enum { PER_CORE = 3, MOST_PROCESSORS = MOST_CORES * PER_CORE };
enum { READER, COMPUTE, WRITER }; /* The processors' numbers under the reader's contract. */

struct place {
    const char *file;
    int line;
};

struct processor {
    const struct kernel_shape *kernel;
    int number, core, slot; /* The slot tells the processors of one core apart. */
    struct place place;     /* Of its last API call. */
    uint32_t args_read;     /* One more than the highest runtime argument that it has asked for. */
    bool returned;
    /* An increment that it sent to another core with no page reserved, if it has reserved none since. */
    struct place unprepared;
    int unprepared_for;
};

/* One thing that a processor did. */
struct event {
    const struct processor *by;
    struct place place;
};

/* One that is made only if something else follows. */
struct finding {
    const char *kind, *words;
};

extern struct processor *processors;
extern struct processor *current; /* The one that runs, or ran last. */

void processors_create(void);
/* NULL for an empty slot. */
const struct processor *processor_on(int core, int slot);
struct event now(void);

const char *place_words(struct place place);
/* "the reader on core (0,1)". */
const char *who(const struct processor *processor);
/* "reader.cpp:12: the reader on core (0,1)", to start a sentence. */
const char *at(struct event event);
/* "reader.cpp:12 on core (0,1)". */
const char *event_words(struct event event);
/* A line to add to a finding if the kernel left its last runtime arguments unread, or else nothing. */
const char *unread_args_words(const struct processor *processor);

/* The words go on from `at(now())`. */
PRINTF(2) _Noreturn void violation(const char *kind, const char *pattern, ...);
/* For a harm that an earlier event caused. Its words go on from `at(cause)`, and the harm's from `at(now())`. */
const struct finding *blamed(const char *kind, struct event cause, const char *words, const char *harm);
_Noreturn void report(const struct finding *finding);
/* For later. The words go on from `at(now())`. */
const struct finding *deferred(const char *kind, const char *words);
/* Kept once for each kind and place, on the first core that earns it. */
void warn(const char *kind, struct event event, const char *words);
/* A line for each. */
struct bytes warnings(void);
