/* Transfers under way.
 *
 * A read, or a write to DRAM, lands only under a barrier that covers it. A write or an increment to a core
 * travels: it lands when the scheduler says, after those sent before it to that core on its NoC and channel. */
#pragma once
#include "processor.h"

enum { NOCS = 2, TRIDS = 16, ANY_TRID = TRIDS };
enum purpose { READ, WRITE, FLAG, INCREMENT }; /* A flag is a write of one word, to a semaphore. */

struct location {
    int core; /* Or DRAM. */
    uint32_t address;
    uint8_t *bytes;
};

struct transfer {
    enum purpose purpose;
    bool multicast;
    uint32_t noc, trid, bytes, addend;
    struct location from, to;
    struct event event;
    uint8_t *copy; /* Of a source in L1, which must not change until it has left. */
    bool left;
};

void transfer_start(struct transfer transfer);
const char *transfer_noun(const struct transfer *transfer);

/* These act for the running processor. The last blocks until its writes, or its increments, have landed. */
void land_reads(uint32_t noc, uint32_t trid);
void flush_writes(uint32_t noc);
void await_landing(uint32_t noc, bool increments);
/* The first read, or else write, that still lacks its barrier, or NULL. */
const struct transfer *first_without_barrier(void);

/* Land the travelling transfer that is likeliest to let a kernel run ahead of its data. */
bool land_one(void);
/* Whether any transfer has travelled. */
bool any_has_travelled(void);

/* A transfer that has yet to land in these bytes, or NULL. */
const struct transfer *landing_in(int core, uint32_t address, uint32_t bytes);
/* One of the running processor's that has yet to read these bytes of its core, or NULL. */
const struct transfer *leaving(uint32_t address, uint32_t bytes);
