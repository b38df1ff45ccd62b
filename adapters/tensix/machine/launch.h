/* What to run: the launch that ../launch.py encodes. Nothing changes it once it is read. */
#pragma once
#include "base.h"

enum { MOST_CORES = 140 };
enum { A, B, C, OPERANDS, BIAS = OPERANDS, TENSORS };
enum { DRAM = -1, NO_CORE = -2 }; /* In place of a core's number. */

struct words {
    uint32_t count;
    const uint32_t *values;
};

struct schedule {
    uint32_t backwards; /* The last kernel of the launch goes first. */
    uint32_t eager;     /* Transfers between cores land at once, and not as late as they may. */
    uint32_t seed;      /* If not 0, turns and landings are drawn from it. */
    uint32_t patience_ms;
    uint32_t load_only;
};

struct cb_shape {
    uint32_t index, base, page_bytes, pages, format, direct;
};

struct semaphore_shape {
    uint32_t id, value;
};

struct core_shape {
    uint32_t x, y, noc_x, noc_y, cb_count, semaphore_count;
    const struct cb_shape *cbs;
    const struct semaphore_shape *semaphores;
};

struct kernel_shape {
    const char *name, *library; /* With no library, it is the stand-in for compute. */
    uint32_t core, is_compute, phases, fp32, full_sync;
    uint32_t dedicated_noc; /* The NoC whose counters it takes for its own; above 1 if there is none. */
    struct words args, common_args;
};

/* Contiguous at (x,y) if `page_bytes` is 0. Otherwise interleaved, and `data` has bank after bank. */
struct tensor {
    uint32_t x, y, address, page_bytes, bytes;
    uint8_t *data;
};

struct launch {
    struct schedule schedule;
    /* A launch under the reader's contract has one core, whose CBs are those of A, B and C, and whose kernels
     * are the reader, compute and the writer. Other launches have mt = 0. */
    uint32_t mt, kt, nt;
    uint32_t may_read_past; /* A read past an input is a warning, and no violation. */
    uint32_t firmware_bytes, semaphore_base, core_count, kernel_count, tensor_count;
    const struct core_shape *cores;
    const struct kernel_shape *kernels;
    struct tensor tensors[TENSORS];
};

extern const struct launch *const launch;

void launch_read(uint32_t *request);
/* The number of the launch's core at these NoC coordinates, or NO_CORE. */
int core_at(uint32_t noc_x, uint32_t noc_y);
const char *core_words(int core);

static inline bool under_contract(void)
{
    return launch->mt != 0;
}

static inline uint64_t pages_due(int operand)
{
    return (uint64_t)launch->mt * launch->nt * (operand == C ? 1 : launch->kt);
}
