#include "buffers.h"
#include "deadlock.h"

#include "l1.h"
#include "noc.h"
#include "reply.h"
#include "scheduler.h"
#include "updates.h"

enum { LINES_SHOWN = 8 };

static const char *wait_words(const struct wait *wait)
{
    const struct cb *cb = wait->subject;
    if (wait->what == FOR_PAGES)
        return format("for %s to be %s in %s, which has %u of %u", counted(wait->value, "page"),
                      wait->side == TILECERT_BACK ? "free" : "filled", cb_words(cb), pages_available(cb, wait->side),
                      cb->shape.pages);
    if (wait->what != FOR_WORD)
        return "in a loop that polls L1";
    return format("for %s to %s %u, and it %s", semaphore_words(wait->address), wait->at_least ? "reach" : "equal",
                  wait->value,
                  is_poison(wait->core, wait->address, 4) ? "has never been given a value"
                                                          : format("is %u", l1_word(wait->core, wait->address)));
}

static const char *state_words(const struct processor *processor)
{
    const struct wait *wait = wait_of(processor);
    if (!*processor->kernel->library && processor->returned)
        return "compute has finished";
    if (!*processor->kernel->library)
        return format("compute waits for a %spage in %s", wait->side == TILECERT_BACK ? "free " : "",
                      cb_words(wait->subject));
    if (processor->returned)
        return format("%s has returned", who(processor));
    return format("%s waits at %s %s", who(processor), place_words(processor->place), wait_words(wait));
}

static bool waits_for_pages(int number, enum tilecert_side side)
{
    const struct wait *wait = wait_of(&processors[number]);
    return wait && wait->what == FOR_PAGES && wait->side == side;
}

static const char *contract_cause(void)
{
    const struct cb *cbs = cbs_of(0);
    const struct wait *writer = wait_of(&processors[WRITER]);
    uint64_t made = cbs[C].moved[TILECERT_BACK], popped = cbs[C].moved[TILECERT_FRONT];
    uint64_t of_a = cbs[A].moved[TILECERT_BACK], of_b = cbs[B].moved[TILECERT_BACK];
    if (waits_for_pages(COMPUTE, TILECERT_FRONT) && processors[READER].returned &&
        (of_a < pages_due(A) || of_b < pages_due(B)))
        return format("too few tiles: %s pushed %" PRIu64 " of A and %" PRIu64
                      " of B, where compute takes Mt*Kt*Nt = %" PRIu64 "\n",
                      at((struct event){&processors[READER], processors[READER].place}), of_a, of_b, pages_due(A));
    if (waits_for_pages(COMPUTE, TILECERT_BACK) && processors[WRITER].returned && popped < pages_due(C))
        return format("too few tiles: %s popped %" PRIu64 ", where compute makes Mt*Nt = %" PRIu64 "\n",
                      at((struct event){&processors[WRITER], processors[WRITER].place}), popped, pages_due(C));
    if (made == pages_due(C) && waits_for_pages(WRITER, TILECERT_FRONT) && writer->subject == &cbs[C])
        return format("%s waits for too many tiles: %" PRIu64 ", where compute makes Mt*Nt = %" PRIu64 "\n",
                      at((struct event){&processors[WRITER], processors[WRITER].place}), popped + writer->value,
                      pages_due(C));
    return "";
}

static struct finding semaphore_cause(const struct processor *processor, const struct wait *wait)
{
    const struct semaphore *semaphore = semaphore_at(wait->core, wait->address);
    const char *subject = at((struct event){processor, processor->place}), *name = semaphore_words(wait->address);
    uint32_t value = l1_word(wait->core, wait->address);
    if (semaphore->loss)
        return (struct finding){"semaphore overwritten", semaphore->loss};
    if (semaphore->unseen && semaphore->value != value)
        return (struct finding){"semaphore overwritten",
                                format("%s waits on %s, which the update from %s made %u, and a store then made %u",
                                     subject, name, event_words(semaphore->update), semaphore->value, value)};
    if (semaphore->unseen && !wait->at_least && value > wait->value)
        return (struct finding){"semaphore stepped past",
                                format("%s waits for %s to equal %u, but the update from %s took it to %u", subject, name,
                                     wait->value, event_words(semaphore->update), value)};
    return (struct finding){0};
}

/* One kernel waits on a CB whose other end has returned. Once C is written, the one that waits wants too much, unless
 * it is compute with pages, such as padding, for the writer to pop. Until then, the other has stopped too soon. */
static const char *counts_words(const struct processor *waiter, const struct processor *gone, const struct wait *wait)
{
    const struct cb *cb = wait->subject;
    bool pushes = wait->side == TILECERT_BACK;
    bool wants_too_much = noc_traffic().dram_written >= launch->tensors[C].bytes && !(pushes && waiter->kernel->is_compute);
    const char *waiting = format("%s has %s %s of %s and waits to go on", at((struct event){waiter, waiter->place}),
                                 pushes ? "pushed" : "popped", counted(cb->moved[wait->side], "page"), cb_words(cb));
    const char *returned = format("%s returns after %s %s of %s", at((struct event){gone, gone->place}),
                                  pushes ? "popping" : "pushing",
                                  counted(cb->moved[pushes ? TILECERT_FRONT : TILECERT_BACK], "page"), cb_words(cb));
    return format("%s, but %s%s%s", wants_too_much ? waiting : returned, wants_too_much ? returned : waiting,
                  unread_args_words(waiter), unread_args_words(gone));
}

static struct finding pages_cause(const struct processor *processor, const struct wait *wait)
{
    const struct cb *cb = wait->subject;
    enum tilecert_side far_side = wait->side == TILECERT_BACK ? TILECERT_FRONT : TILECERT_BACK;
    const struct processor *other = cb->mover[far_side];
    const char *subject = at((struct event){processor, processor->place});
    if (wait->value > cb->shape.pages)
        return (struct finding){"deadlock", format("%s asks for %u pages of %s, which has only %u", subject, wait->value,
                                                 cb_words(cb), cb->shape.pages)};
    if (other && other->returned)
        return (struct finding){"tile counts disagree", counts_words(processor, other, wait)};
    if (other == processor && processor->kernel->is_compute)
        return (struct finding){"deadlock",
                                format("%s waits on %s, whose other end is its own. The host runs the unpack and pack "
                                     "threads in program order, so the call that ends the wait must come before it",
                                     subject, cb_words(cb))};
    return (struct finding){0};
}

/* A lost signal stops the pages behind it, so semaphores are looked at first. */
static struct finding likeliest_cause(void)
{
    for (int pass = 0; pass < 2; pass++) {
        for (const struct processor *each = processors; each < processors + launch->kernel_count; each++) {
            const struct wait *wait = wait_of(each);
            if (!wait || wait->what != (pass == 0 ? FOR_WORD : FOR_PAGES))
                continue;
            struct finding cause = pass == 0 ? semaphore_cause(each, wait) : pages_cause(each, wait);
            if (cause.kind)
                return cause;
        }
    }
    return (struct finding){"deadlock", "no kernel can go on"};
}

static bool wait_alike(const struct processor *one, const struct processor *other)
{
    return wait_of(one) && wait_of(other) && one->place.line == other->place.line &&
           !strcmp(one->kernel->name, other->kernel->name) && one->place.file && other->place.file &&
           !strcmp(one->place.file, other->place.file);
}

/* A line for each place at which kernels wait. */
static const char *waiters_words(void)
{
    const char *text = "";
    int lines = 0;
    for (const struct processor *each = processors; each < processors + launch->kernel_count; each++) {
        uint32_t earlier = 0, later = 0;
        for (const struct processor *other = processors; other < processors + launch->kernel_count; other++)
            if (other != each && wait_alike(each, other))
                ++*(other < each ? &earlier : &later);
        if (!wait_of(each) || earlier)
            continue;
        if (lines++ == LINES_SHOWN)
            return format("%s\n  and others", text);
        text = format("%s\n  %s%s", text, state_words(each),
                      later ? format("; it waits there on %s too", counted(later, "other core")) : "");
    }
    return text;
}

void report_deadlock(void)
{
    if (under_contract())
        end_run(VIOLATION, "deadlock",
                format("%sdeadlock: %s; %s; %s", contract_cause(), state_words(&processors[READER]),
                       state_words(&processors[COMPUTE]), state_words(&processors[WRITER])));
    struct finding cause = likeliest_cause();
    const char *words = kept(cause.words);
    /* A rectangle in the wrong place only warns, and then its receivers wait. */
    struct bytes earlier = warnings();
    const char *idle = earlier.size ? memmem(earlier.data, earlier.size, "multicast to idle", 17) : NULL;
    end_run(VIOLATION, cause.kind,
            format("%s\nWho waits for what:%s%s%.*s", words, waiters_words(), idle ? "\nBefore that, a " : "",
                   idle ? (int)strcspn(idle, "\n") : 0, idle ? idle : ""));
}
