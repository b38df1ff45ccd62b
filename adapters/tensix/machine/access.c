#include "access.h"

#include "l1.h"
#include "padding.h"

#define EACH_CB(cb, core) for (struct cb *cb = cbs_of(core); cb < cbs_of(core) + launch->cores[core].cb_count; cb++)
#define EACH_PAGE_TOUCHED(page, cb, address, bytes)                                                 \
    for (uint32_t page = address > cb->shape.base ? (address - cb->shape.base) / cb->shape.page_bytes : 0; \
         page < cb->shape.pages && page_address(cb, page) < address + bytes; page++)

static bool covers(const struct cb *cb, uint32_t address)
{
    return address >= cb->shape.base && address < cb_limit(cb);
}

bool lies_in_a_cb(int core, uint32_t address)
{
    EACH_CB(cb, core)
        if (covers(cb, address))
            return true;
    return false;
}

/* Whether the page is among `count` from the serial number `first` on. They may wrap. */
static bool among(const struct cb *cb, uint32_t page, uint64_t first, uint32_t count)
{
    return (page + cb->shape.pages - first % cb->shape.pages) % cb->shape.pages < count;
}

/* A core's two data-movement kernels may share the work on a page. The reader's contract has no such thing. */
static bool acts_for_current(const struct processor *holder)
{
    return holder == current || (holder && !holder->kernel->is_compute && !under_contract());
}

static bool is_held(int core, uint32_t address, enum tilecert_side side)
{
    EACH_CB(cb, core) {
        for (int slot = 0; covers(cb, address) && slot < PER_CORE; slot++) {
            const struct end *end = &cb->ends[slot][side];
            uint32_t page = (address - cb->shape.base) / cb->shape.page_bytes;
            if (acts_for_current(processor_on(core, slot)) && among(cb, page, end->moved, end->held))
                return true;
        }
    }
    return false;
}

static int first_not_held(const struct cb *cb, enum tilecert_side side, uint32_t address, uint32_t bytes)
{
    EACH_PAGE_TOUCHED(page, cb, address, bytes) {
        uint32_t start = page_address(cb, page);
        if (!is_held(cb->core, start > address ? start : address, side))
            return (int)page;
    }
    return -1;
}

static void breach(struct cb *cb, const struct finding *finding)
{
    if (cb->in_use)
        report(finding);
    if (!cb->pending)
        cb->pending = finding;
}

void check_bounds(const char *doing, int core, uint32_t address, uint32_t bytes)
{
    const char *kind = "bad transfer";
    EACH_CB(cb, core)
        if (covers(cb, address) && bytes > cb_limit(cb) - address)
            violation(kind, "%s %u bytes at L1 0x%x, %u past the end of %s", doing, bytes, address,
                      bytes - (cb_limit(cb) - address), cb_words(cb));
    if (address >= L1_BYTES || bytes > L1_BYTES - address)
        violation(kind, "%s %u bytes at L1 0x%x, past the end of L1", doing, bytes, address);
    if (address < launch->firmware_bytes)
        violation(kind, "%s %u bytes at L1 0x%x, which is the firmware's up to 0x%x", doing, bytes, address,
                  launch->firmware_bytes);
}

void check_no_alias_is_filled(const char *doing, const struct cb *own, uint32_t address, uint32_t bytes)
{
    EACH_CB(cb, own->core) {
        EACH_PAGE_TOUCHED(page, cb, address, bytes)
            if (cb != own && among(cb, page, cb->moved[TILECERT_FRONT], pages_available(cb, TILECERT_FRONT)))
                violation("shared page overwritten",
                          "%s a page of %s that is also page %u of %s, which is pushed and not yet popped", doing,
                          cb_words(own), page, cb_words(cb));
    }
}

static const char *unreserved_words(struct cb *cb, int page, uint32_t address, uint32_t bytes)
{
    if (cb->operand == C && address == cb_limit(cb - 1) && own_end(cb - 1, TILECERT_BACK)->held)
        return format("fills %u bytes at L1 0x%x, past the end of %s", bytes, address, cb_words(cb - 1));
    const struct end *end = own_end(cb, TILECERT_BACK);
    return format("fills page %d of %s, which is not reserved: it holds %s from page %u on", page, cb_words(cb),
                  counted(end->held, "page"), (unsigned)(end->moved % cb->shape.pages));
}

void note_announcement(int core)
{
    EACH_CB(cb, current->core)
        if (own_end(cb, TILECERT_BACK)->held)
            return;
    current->unprepared = current->place;
    current->unprepared_for = core;
}

/* The running processor fills a page that the CB's core has not reserved. */
static const struct finding *unreserved(struct cb *cb, int page, uint32_t address, uint32_t bytes)
{
    if (cb->core == current->core)
        return deferred("page not reserved", unreserved_words(cb, page, address, bytes));
    const char *kind = "receiver has not reserved";
    const char *harm = format("writes to page %d of %s on %s", page, cb_words(cb), core_words(cb->core));
    for (int slot = 0; slot < PER_CORE; slot++) {
        const struct processor *receiver = processor_on(cb->core, slot);
        if (receiver && receiver->unprepared.file && receiver->unprepared_for == current->core)
            return blamed(kind, (struct event){receiver, receiver->unprepared},
                          "announces itself with no page reserved: a receiver must reserve its pages first", harm);
    }
    return deferred(kind, format("%s, which that core has not reserved: a receiver must reserve its pages before it "
                                 "announces itself, and the sender must wait for every receiver", harm));
}

void check_destination(int core, uint32_t address, uint32_t bytes)
{
    check_bounds("fills", core, address, bytes);
    EACH_CB(cb, core) {
        int page = first_not_held(cb, TILECERT_BACK, address, bytes);
        if (page >= 0 && (cb->in_use || !cb->pending))
            breach(cb, unreserved(cb, page, address, bytes));
        else if (page < 0 && covers(cb, address))
            check_no_alias_is_filled("fills", cb, address, bytes);
        EACH_PAGE_TOUCHED(filled, cb, address, bytes)
            cb->pages[filled].use.by = NULL;
    }
}

/* A producer may send on what it has put in a CB, before its push or after. */
static bool is_producer(const struct cb *cb)
{
    for (int slot = 0; slot < PER_CORE; slot++) {
        const struct end *end = &cb->ends[slot][TILECERT_BACK];
        if (acts_for_current(processor_on(cb->core, slot)) && (end->held || end->moved))
            return true;
    }
    return cb->operand == A || cb->operand == B;
}

void check_source(uint32_t address, uint32_t bytes)
{
    if (firmware_zeros(address, bytes))
        return;
    check_bounds("sends", current->core, address, bytes);
    EACH_CB(cb, current->core) {
        int page = first_not_held(cb, TILECERT_FRONT, address, bytes);
        if (page < 0 || is_producer(cb) || (cb->pending && !cb->in_use))
            continue;
        const struct end *end = own_end(cb, TILECERT_FRONT);
        const char *words =
            format("sends page %d of %s, which it has not waited for: it holds %s from its read pointer, at page %u%s",
                   page, cb_words(cb), counted(end->held, "page"), (unsigned)(end->moved % cb->shape.pages),
                   end->held && page == 0 ? "; a consumer's write pointer never moves from page 0" : "");
        breach(cb, deferred("page not waited for", words));
    }
}

void note_sent(uint32_t address, uint32_t bytes, bool to_dram)
{
    EACH_CB(cb, current->core) {
        EACH_PAGE_TOUCHED(page, cb, address, bytes) {
            cb->pages[page].use = now();
            if (to_dram && cb->pages[page].unfilled)
                note_unfilled_in_c(cb, page);
        }
    }
}
