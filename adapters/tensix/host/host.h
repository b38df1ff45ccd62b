/* One Tensix core with its DRAM. Each run has a process of its own, so all state starts at zero. */
#ifndef TILECERT_HOST_H
#define TILECERT_HOST_H

#define _GNU_SOURCE
#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE
#define TILECERT_HOST
#include "../include/ft_tensix_dataflow.h"

#define PRINTF(first) __attribute__((format(printf, first, first + 1)))

enum { L1_BYTES = 1572864, FIRMWARE_BYTES = 37120 };
enum { A, B, C, OPERANDS };
enum { READER, WRITER, KERNELS };

/* A request starts with this. Each kernel's library path and runtime arguments follow, then A, B and C. */
struct request {
    uint32_t mt, kt, nt; /* With mt 0, the kernels are loaded and not run. */
    uint32_t late;       /* Consumers run as late as they may, and reads land last to first. */
    uint32_t patience_ms;
    struct cb_shape {
        uint32_t index, base, page_bytes, pages;
    } cbs[OPERANDS];
    struct region {
        uint32_t x, y, address, bytes;
    } dram[OPERANDS];
    struct {
        uint32_t path_bytes, arg_count;
    } kernels[KERNELS];
};

enum ending { FINISHED, VIOLATION, STALLED, UNLOADABLE };

/* A reply starts with this. After FINISHED come A's and B's distinct pages, the pairs of page numbers
 * and C; after any other ending, a message. */
struct reply {
    uint64_t ending, bytes_to_follow, reads, barriers, bytes_read, distinct[2];
};

struct place {
    const char *file;
    int line;
};

struct kernel {
    const char *name;
    char *path;
    uint32_t *args;
};

struct bytes {
    uint8_t *data;
    size_t size, capacity;
};

/* server.c */
extern struct request request;
extern struct reply reply;
extern struct kernel kernels[KERNELS];
extern uint8_t *dram[OPERANDS];
extern struct bytes distinct_pages[2], consumed;
void *allocate(void *old, size_t bytes);
void *append(struct bytes *to, const void *data, size_t size);
PRINTF(1) const char *format(const char *pattern, ...);
_Noreturn void end_run(enum ending ending, const char *message);

/* l1.c */
extern uint8_t *l1;
void l1_map(void);
void poison(uint32_t address, uint32_t bytes);
bool is_poison(uint32_t address, uint32_t bytes);
const char *l1_fault_words(uintptr_t address);

/* schedule.c */
extern int current; /* The kernel that runs, or ran last. */
_Noreturn void run(void);
void give_way(void);
struct place enter(void); /* Every API call starts with this. */
struct place last_place(int kernel);
const char *place_words(struct place place);
const char *at(int kernel, struct place place);
PRINTF(1) _Noreturn void violation(const char *pattern, ...);

/* watchdog.c */
void watch(void);
void unwatch(void);
void note_call(struct place place);
void note_progress(void);
_Noreturn void endless_loop(void);

/* buffers.c */
extern uint64_t pushed[OPERANDS], popped[OPERANDS];
uint32_t page_address(int operand, uint64_t serial);
uint32_t take_page(int operand);
bool may_go_on(int kernel);
_Noreturn void report_deadlock(const bool returned[KERNELS]);
void check_destination(uint32_t address, uint32_t bytes);
void check_source(uint32_t address, uint32_t bytes);
const char *cb_words(int operand);

/* noc.c */
const struct place *read_landing_in(uint32_t address, uint32_t bytes);
const struct place *transfer_leaving(uint32_t address, uint32_t bytes);
void check_nothing_outstanding(void);

/* compute.c */
uint32_t page_number(int operand, const uint8_t *page);
bool compute_step(void);
bool compute_holds_result(void);

static inline uint64_t pages_due(int operand)
{
    return (uint64_t)request.mt * request.nt * (operand == C ? 1 : request.kt);
}

static inline bool overlap(uint64_t a, uint64_t a_bytes, uint64_t b, uint64_t b_bytes)
{
    return a < b + b_bytes && b < a + a_bytes;
}

#endif
