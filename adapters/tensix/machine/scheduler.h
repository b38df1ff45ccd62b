/* Runs the processors as coroutines, in the order that the launch's schedule gives. */
#pragma once
#include "processor.h"

/* What a blocked processor waits for. */
struct wait {
    enum { FOR_PAGES, FOR_WORD, FOR_LANDING, FOR_CHANGE } what;
    bool (*is_over)(const struct wait *wait);
    const void *subject;
    enum tilecert_side side; /* FOR_PAGES: `value` pages at this side of the CB `subject`. */
    int core;                /* FOR_WORD: this word of L1 is to equal `value`, or reach it. */
    uint32_t address, value;
    bool at_least;
};

/* Run `body` on every processor, until each has returned or waits in vain. `land_one` lands a transfer
 * between cores, if any is under way. */
void schedule(void (*body)(void), bool (*land_one)(void));
/* The processor has changed something that others can see, so another may take its turn. */
void give_way(void);
/* Something has changed in this core's L1, so its processors that poll look again. */
void note_change(int core);
void block(const struct wait *wait);
/* NULL if it does not wait. */
const struct wait *wait_of(const struct processor *processor);
