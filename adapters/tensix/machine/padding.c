#include "padding.h"

#include "reply.h"

static struct {
    struct event send;
    const struct cb *cb;
    uint32_t page;
    const struct finding *origin;
    const char *words;
} leak;

void note_unfilled_in_c(const struct cb *cb, uint32_t page)
{
    if (leak.cb)
        return;
    leak.send = now(), leak.cb = cb, leak.page = page, leak.origin = cb->pages[page].unfilled;
    leak.words = kept(format("%s\nIt reaches C at %s", leak.origin->words, event_words(now())));
    hold_finding(leak.origin->kind, leak.words);
}

/* Whether compute has made as many tiles as C has, in all cores' CBs of this index. */
static bool results_fill_c(const struct cb *own)
{
    uint64_t results = 0;
    for (int core = 0; core < (int)launch->core_count; core++)
        for (const struct cb *cb = cbs_of(core); cb < cbs_of(core) + launch->cores[core].cb_count; cb++)
            results += cb->shape.index == own->shape.index ? cb->results : 0;
    return results * own->shape.page_bytes >= launch->tensors[C].bytes;
}

void check_c_was_filled(void)
{
    const struct cb *cb = leak.cb;
    if (!cb)
        return;
    const struct processor *producer = cb->mover[TILECERT_BACK];
    uint64_t pushed = cb->moved[TILECERT_BACK], popped = cb->moved[TILECERT_FRONT];
    if (leak.send.by->returned && popped < pushed && (!producer->returned || results_fill_c(cb)))
        hold_finding("padding reaches C",
                     format("%s sends page %u of %s to C, though nothing filled it, and returns having popped %" PRIu64
                            " of the %" PRIu64 " pages that were pushed: a writer must pop padding without sending it"
                            "\nThe padding comes from %s",
                            at(leak.send), leak.page, cb_words(cb), popped, pushed, leak.origin->words));
    end_run(VIOLATION, leak.origin->kind, leak.words);
}
