#include "run.h"

#include <unistd.h>

#include "buffers.h"
#include "deadlock.h"
#include "dst.h"
#include "l1.h"
#include "library.h"
#include "noc.h"
#include "padding.h"
#include "reply.h"
#include "scheduler.h"
#include "stand_in.h"
#include "stream.h"
#include "watchdog.h"

static kernel_entry *entries[MOST_PROCESSORS];

static void run_kernel(void)
{
    entries[current->number]();
    if (current->kernel->is_compute)
        check_dst_is_free();
    else
        check_nothing_outstanding();
}

static void set_semaphores(void)
{
    for (int core = 0; core < (int)launch->core_count; core++) {
        const struct core_shape *shape = &launch->cores[core];
        for (uint32_t i = 0; i < shape->semaphore_count; i++)
            l1_set_word(core, tilecert_semaphore_address(shape->semaphores[i].id), shape->semaphores[i].value);
    }
}

static void check_ending(void)
{
    check_c_was_filled();
    for (uint32_t number = 0; number < launch->kernel_count; number++)
        if (!processors[number].returned)
            report_deadlock();
    for (int core = 0; core < (int)launch->core_count; core++)
        if (!firmware_is_intact(core))
            end_run(VIOLATION, "bad pointer",
                    format("a kernel%s wrote through a pointer to the firmware's L1, below 0x%x",
                           under_contract() ? "" : format(" on %s", core_words(core)), launch->firmware_bytes));
}

static _Noreturn void finish(void)
{
    struct traffic moved = noc_traffic();
    uint8_t travelled = any_has_travelled();
    struct bytes parts[] = {
        {launch->tensors[C].data, launch->tensors[C].bytes, 0},
        {(uint8_t *)&moved, sizeof moved, 0},
        {&travelled, 1, 0},
        warnings(),
        stream_pages(A),
        stream_numbers(A),
        stream_pages(B),
        stream_numbers(B),
    };
    reply_send(FINISHED, parts, sizeof parts / sizeof *parts);
    _exit(ANSWERED);
}

void run(uint32_t *request)
{
    launch_read(request);
    processors_create();
    buffers_create();
    set_semaphores();
    for (uint32_t number = 0; number < launch->kernel_count; number++) {
        current = &processors[number];
        entries[number] = *current->kernel->library ? library_load(current) : stand_in_compute;
    }
    if (!launch->schedule.load_only) {
        watch();
        schedule(run_kernel, land_one);
        check_ending();
    }
    finish();
}
