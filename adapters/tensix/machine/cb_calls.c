/* Reserving, pushing, waiting and popping. */
#include "buffers.h"
#include "dram.h"
#include "l1.h"
#include "reply.h"
#include "scheduler.h"
#include "stream.h"
#include "transfers.h"
#include "updates.h"
#include "watchdog.h"

static struct cb *cb_in_use(int32_t index, int32_t pages)
{
    if (pages < 0)
        violation("bad CB", "gives a negative count of pages, %d", pages);
    struct cb *cb = cb_numbered(index);
    cb->in_use = true;
    if (cb->pending)
        report(cb->pending);
    return cb;
}

/* The reader's contract says which side of each CB is compute's. */
static bool may_move(const struct cb *cb, enum tilecert_side side)
{
    bool is_computes = (side == TILECERT_BACK) == (cb->operand == C);
    return !under_contract() || is_computes == (bool)current->kernel->is_compute;
}

static bool pages_are_there(const struct wait *wait)
{
    return pages_available(wait->subject, wait->side) >= wait->value;
}

void tilecert_cb_hold(int32_t index, int32_t pages, enum tilecert_side side)
{
    struct cb *cb = cb_in_use(index, pages);
    block(&(struct wait){
        .what = FOR_PAGES, .is_over = pages_are_there, .subject = cb, .side = side, .value = (uint32_t)pages});
    if (side == TILECERT_BACK)
        current->unprepared.file = NULL;
    /* Only the side that a kernel may move stays true until it moves it. */
    if (may_move(cb, side) && own_end(cb, side)->held < (uint32_t)pages)
        own_end(cb, side)->held = (uint32_t)pages;
}

bool tilecert_cb_try(int32_t index, int32_t pages, enum tilecert_side side)
{
    const struct cb *cb = cb_in_use(index, pages);
    if (pages_available(cb, side) < (uint32_t)pages)
        tilecert_poll();
    if (pages_available(cb, side) < (uint32_t)pages)
        return false;
    tilecert_cb_hold(index, pages, side);
    return true;
}

/* Check a push or a pop against the kernel's pointer, move that, and give the first page. */
static uint32_t advance(struct cb *cb, uint32_t pages, enum tilecert_side side)
{
    const char *verb = side == TILECERT_BACK ? "pushes" : "pops";
    struct end *end = own_end(cb, side);
    uint32_t size = cb->shape.pages, first = (uint32_t)(end->moved % size);
    if (!may_move(cb, side))
        violation("bad CB", "%s pages of %s, which is %s to do", verb, cb_words(cb),
                  current->kernel->is_compute ? "a data-movement kernel's" : "compute's");
    if (end->moved != cb->moved[side])
        violation("bad CB", "%s pages of %s, and so does the %s", verb, cb_words(cb), cb->mover[side]->kernel->name);
    if (first + pages > size)
        violation("pointer passes the limit",
                  "%s %s from page %u of the %u in %s, so its pointer passes the limit; it wraps only by landing on it",
                  verb, counted(pages, "page"), first, size, cb_words(cb));
    if (pages > end->held)
        violation(side == TILECERT_BACK ? "page not reserved" : "page not waited for", "%s %s of %s, but has %s %u",
                  verb, counted(pages, "page"), cb_words(cb), side == TILECERT_BACK ? "reserved" : "waited for",
                  end->held);
    end->held -= pages;
    end->moved += pages;
    cb->moved[side] += pages;
    cb->mover[side] = current;
    return first;
}

static _Noreturn void flag_not_cleared(const struct cb *cb, struct wake wake)
{
    report(blamed("flag not cleared", (struct event){current, wake.place},
                  "ends this wait on a value that had ended an earlier wait: a receiver must clear its flag "
                  "before it announces itself",
                  format("pushes a page of %s before its data has come", cb_words(cb))));
}

static void check_landed(const struct cb *cb, uint32_t first, uint32_t pages, struct wake wake)
{
    const struct transfer *late = landing_in(cb->core, page_address(cb, first), pages * cb->shape.page_bytes);
    if (!late)
        return;
    if (late->purpose == READ || under_contract())
        violation("missing barrier", "pushes a page of %s before its read has landed: no barrier covers the read at %s",
                  cb_words(cb), place_words(late->event.place));
    if (wake.stale)
        flag_not_cleared(cb, wake);
    const char *words = format("pushes a page of %s before the %s at %s has landed", cb_words(cb), transfer_noun(late),
                               event_words(late->event));
    if (!wake.update.by)
        violation("missing barrier", "%s, and it has waited for nothing that follows that data", words);
    report(blamed("flag overtakes its data", wake.update,
                  "sends an update that can arrive before its data: only what is sent later on the same NoC, both "
                  "multicast or both not, stays behind the data without a write barrier",
                  format("%s, since that update ended its wait at %s", words, place_words(wake.place))));
}

/* Programs pad their blocks with pages that they never fill. That is wrong only if one reaches C. */
static void note_unwritten(const struct cb *cb, uint32_t index, struct wake wake)
{
    const char *words = format("pushes a page of %s that holds only poison, at 0x%x: nothing has written it, "
                               "or it is a copy of memory in which no read had landed",
                               cb_words(cb), page_address(cb, index));
    if (under_contract())
        violation("page never written", "%s", words);
    if (wake.stale && wake.update.by->core != cb->core)
        flag_not_cleared(cb, wake);
    cb->pages[index].unfilled = deferred("page never written", words);
}

void tilecert_cb_push(int32_t index, int32_t count)
{
    struct cb *cb = cb_in_use(index, count);
    if (count == 0)
        return;
    uint32_t pages = (uint32_t)count, bytes = cb->shape.page_bytes, first = advance(cb, pages, TILECERT_BACK);
    struct wake wake = take_wake();
    check_landed(cb, first, pages, wake);
    if (cb->operand < C && cb->moved[TILECERT_BACK] > pages_due(cb->operand))
        violation("too many tiles", "pushes too many tiles: %" PRIu64 " to %s, where compute takes Mt*Kt*Nt = %" PRIu64,
                  cb->moved[TILECERT_BACK], cb_words(cb), pages_due(cb->operand));
    for (uint32_t i = first; i < first + pages; i++) {
        struct page *page = &cb->pages[i];
        const uint8_t *data = l1_bytes(cb->core, page_address(cb, i), bytes);
        if (is_poison(cb->core, page_address(cb, i), bytes))
            note_unwritten(cb, i, wake);
        else if (holds_only(PAST_A_TENSOR, cb->core, page_address(cb, i), bytes))
            page->unfilled = last_read_past();
        else if (!current->kernel->is_compute)
            page->unfilled = NULL;
        cb->results += current->kernel->is_compute && !page->unfilled;
        page->push = now();
        page->hash = page_hash(data, bytes);
        if (cb->operand < C)
            page->number = stream_add(cb->operand, data, bytes, page->hash);
    }
    cb->packed = 0;
    note_progress();
    give_way();
}

static void check_unchanged(const struct cb *cb, uint32_t index)
{
    uint32_t bytes = cb->shape.page_bytes;
    if (page_hash(l1_bytes(cb->core, page_address(cb, index), bytes), bytes) != cb->pages[index].hash)
        end_run(VIOLATION, "page not reserved",
                format("%s pushes a page of %s that is written again, through a pointer, before compute has used it: "
                       "that is a write to a page that is not reserved",
                       at(cb->pages[index].push), cb_words(cb)));
}

void tilecert_cb_pop(int32_t index, int32_t count)
{
    struct cb *cb = cb_in_use(index, count);
    if (count == 0)
        return;
    uint32_t pages = (uint32_t)count, first = advance(cb, pages, TILECERT_FRONT);
    const struct transfer *write = leaving(page_address(cb, first), pages * cb->shape.page_bytes);
    if (write)
        violation("missing barrier", "pops a page of %s before its write has left: no barrier covers the transfer at %s",
                  cb_words(cb), place_words(write->event.place));
    for (uint32_t i = first; current->kernel->is_compute && i < first + pages; i++) {
        check_unchanged(cb, i);
        cb->pages[i].dropped = cb->pages[i].pack.by && !cb->pages[i].use.by;
    }
    note_progress();
    give_way();
}

uint32_t tilecert_cb_pointer(uint32_t index, enum tilecert_side side)
{
    struct cb *cb = cb_numbered(index);
    return page_address(cb, own_end(cb, side)->moved);
}

void tilecert_cb_view(uint32_t index, uint32_t address)
{
    struct cb *cb = cb_numbered(index), *cbs = cbs_of(cb->core);
    for (struct cb *other = cbs; other < cbs + launch->cores[cb->core].cb_count; other++) {
        const struct end *end = own_end(other, TILECERT_FRONT);
        if (current->kernel->is_compute && other != cb && other->pages == cb->pages && end->held &&
            page_address(other, end->moved) == address) {
            cb->viewed = other;
            cb->viewed_from = end->moved;
            return;
        }
    }
    violation("outside the model",
              "sets the read pointer of %s. That is modelled only for compute, and only to the read pointer of a CB in "
              "the same memory on which it has waited", cb_words(cb));
}

uint32_t tilecert_cb_base(uint32_t index)
{
    return cb_numbered(index)->shape.base;
}

uint32_t tilecert_cb_page_bytes(uint32_t index)
{
    return cb_numbered(index)->shape.page_bytes;
}

uint32_t tilecert_cb_format(uint32_t index)
{
    return cb_numbered(index)->shape.format;
}
