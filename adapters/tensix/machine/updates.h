/* What has become of the updates sent to each semaphore, so that a hang or a stale page can be explained. */
#pragma once
#include "processor.h"

struct semaphore {
    uint32_t address;
    struct event update; /* The last to land, */
    uint32_t value;     /* and what it left. */
    bool unseen;        /* No wait has ended since. */
    const char *loss;   /* How an update was lost, if one was. */
};

/* How a processor's last wait on a semaphore ended. */
struct wake {
    struct place place;
    struct event update;
    bool stale; /* On a value that had ended an earlier wait. */
};

/* Any word of L1 may be one. The record lasts until the next call. */
struct semaphore *semaphore_at(int core, uint32_t address);
const char *semaphore_words(uint32_t address);
/* `by` is about to replace the word, here or from another core. */
void note_overwrite(int core, uint32_t address, struct event by, uint32_t value);
void note_update(int core, uint32_t address, struct event by);
/* The running processor's wait on this word has ended. */
void note_wake(uint32_t address, bool at_least);
/* Give the running processor's last wake, and forget it. */
struct wake take_wake(void);
