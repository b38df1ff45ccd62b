#include "scheduler.h"

#include <sys/mman.h>
#include <ucontext.h>

#include "l1.h"
#include "library.h"
#include "reply.h"
#include "watchdog.h"

enum { STACK_BYTES = 8 << 20, GUARD_BYTES = 1 << 20, POLLS_A_TURN = 20000 };

static struct coroutine {
    ucontext_t context;
    const struct wait *wait;
    bool started;
    uint32_t polls; /* How many more it makes before it blocks. */
} *coroutines;

static ucontext_t outside;
static void (*processor_body)(void);
static bool (*land_transfer)(void);
static uint32_t changes[MOST_CORES], fruitless_turns, draws;

const struct wait *wait_of(const struct processor *processor)
{
    return coroutines[processor->number].wait;
}

static uint32_t draw(uint32_t below)
{
    draws = draws * 1664525 + 1013904223;
    return (draws >> 16) % below;
}

void note_change(int core)
{
    changes[core]++;
    fruitless_turns = 0;
}

static struct processor *first_ready(void)
{
    uint32_t count = launch->kernel_count, first = launch->schedule.seed ? draw(count) : 0;
    for (uint32_t turn = first; turn < first + count; turn++) {
        uint32_t position = turn < count ? turn : turn - count;
        struct processor *processor = &processors[launch->schedule.backwards ? count - 1 - position : position];
        const struct wait *wait = wait_of(processor);
        if (!processor->returned && (!wait || wait->is_over(wait)))
            return processor;
    }
    return NULL;
}

/* A processor that polls may be counting time, so it gets some more turns even when nothing has changed. */
static struct processor *next_poller(void)
{
    if (!under_contract() && ++fruitless_turns > 2 * launch->kernel_count)
        return NULL;
    for (uint32_t turn = 1; turn <= launch->kernel_count; turn++) {
        struct processor *processor = &processors[((uint32_t)current->number + turn) % launch->kernel_count];
        if (wait_of(processor) && wait_of(processor)->what == FOR_CHANGE) {
            coroutines[processor->number].polls = POLLS_A_TURN;
            return processor;
        }
    }
    return NULL;
}

static struct processor *next_to_run(void)
{
    while ((launch->schedule.eager || (launch->schedule.seed && draw(4) == 0)) && land_transfer()) {
    }
    do {
        struct processor *ready = first_ready();
        if (ready)
            return ready;
    } while (land_transfer());
    return next_poller();
}

static void coroutine_main(void);

static void start_coroutine(struct coroutine *coroutine)
{
    uint8_t *guard = mmap(NULL, GUARD_BYTES + STACK_BYTES, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (guard == MAP_FAILED || mprotect(guard + GUARD_BYTES, STACK_BYTES, PROT_READ | PROT_WRITE) < 0)
        end_run(UNLOADABLE, "", "there is no memory for a kernel's stack");
    getcontext(&coroutine->context);
    coroutine->context.uc_stack = (stack_t){.ss_sp = guard + GUARD_BYTES, .ss_size = STACK_BYTES};
    makecontext(&coroutine->context, coroutine_main, 0);
    coroutine->started = true;
    coroutine->polls = 1;
}

static void pass_on(ucontext_t *from)
{
    struct processor *next = next_to_run();
    ucontext_t *to = next ? &coroutines[next->number].context : &outside;
    if (to == from)
        return;
    if (next) {
        if (!coroutines[next->number].started)
            start_coroutine(&coroutines[next->number]);
        current = next;
        library_switch_to(next);
        window_show(next->core);
    }
    swapcontext(from, to);
}

void give_way(void)
{
    note_change(current->core);
    /* One look is no loop, and must not make transfers land any sooner. */
    coroutines[current->number].polls = 1;
    pass_on(&coroutines[current->number].context);
}

void block(const struct wait *wait)
{
    struct coroutine *self = &coroutines[current->number];
    if (wait->is_over(wait))
        return;
    self->wait = wait;
    pass_on(&self->context);
    self->wait = NULL;
}

static bool something_changed(const struct wait *wait)
{
    return changes[wait->core] != wait->value;
}

void tilecert_poll(void)
{
    struct coroutine *self = &coroutines[current->number];
    if (self->polls)
        self->polls--;
    else
        block(&(struct wait){
            .what = FOR_CHANGE, .is_over = something_changed, .core = current->core, .value = changes[current->core]});
}

static void coroutine_main(void)
{
    processor_body();
    current->returned = true;
    note_progress();
    give_way();
}

void schedule(void (*body)(void), bool (*land_one)(void))
{
    coroutines = zeroed(launch->kernel_count, sizeof *coroutines);
    processor_body = body;
    land_transfer = land_one;
    draws = launch->schedule.seed;
    pass_on(&outside);
}
