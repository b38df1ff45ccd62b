/* Circular buffers, and the rules for who may touch which page.
 *
 * A kernel is held to what its own calls have told it: a page that happens to be free, or filled, but
 * that it has not reserved, or waited for, is not its to use. So a race is found whoever wins it. */
#include "host.h"

#include <inttypes.h>
#include <string.h>

enum side { BACK, FRONT };

uint64_t pushed[OPERANDS], popped[OPERANDS];

/* Each processor has pointers of its own, which only its own pushes and pops move. */
static struct end {
    uint64_t moved;
    uint32_t held; /* Pages reserved, or waited for, from the pointer on. */
} ends[KERNELS][OPERANDS][2];

static struct wait {
    int operand;
    enum side side;
    uint32_t pages;
} waits[KERNELS];

/* What each page of the inputs held when it was pushed, and who pushed it. */
static struct push {
    uint32_t number;
    int kernel;
    struct place place;
} *pushes[2];

const char *cb_words(int operand)
{
    return format("CB %u (%c)", request.cbs[operand].index, "ABC"[operand]);
}

static const char *pages_words(uint64_t pages)
{
    return format("%" PRIu64 " page%s", pages, pages == 1 ? "" : "s");
}

uint32_t page_address(int operand, uint64_t serial)
{
    const struct cb_shape *cb = &request.cbs[operand];
    return cb->base + (uint32_t)(serial % cb->pages) * cb->page_bytes;
}

static int enter_cb(int64_t index, int32_t pages)
{
    enter();
    if (pages < 0)
        violation("gives a negative count of pages, %d", pages);
    for (int operand = 0; operand < OPERANDS; operand++)
        if (request.cbs[operand].index == index)
            return operand;
    violation("uses CB %" PRId64 ", which is not set up: there are %s, %s and %s", index, cb_words(A), cb_words(B),
              cb_words(C));
}

static uint32_t available(int operand, enum side side)
{
    uint32_t filled = (uint32_t)(pushed[operand] - popped[operand]);
    return side == FRONT ? filled : request.cbs[operand].pages - filled;
}

bool may_go_on(int kernel)
{
    return available(waits[kernel].operand, waits[kernel].side) >= waits[kernel].pages;
}

static void hold(int32_t index, int32_t pages, enum side side)
{
    int operand = enter_cb(index, pages);
    waits[current] = (struct wait){operand, side, (uint32_t)pages};
    if (!may_go_on(current))
        give_way();
    waits[current].pages = 0;
    struct end *end = &ends[current][operand][side];
    /* Only the side that a kernel may move stays true until it moves it. */
    if ((side == FRONT) == (operand == C) && end->held < (uint32_t)pages)
        end->held = (uint32_t)pages;
}

void ft_tensix_cb_reserve_back(int32_t cb, int32_t pages)
{
    hold(cb, pages, BACK);
}

void ft_tensix_cb_wait_front(int32_t cb, int32_t pages)
{
    hold(cb, pages, FRONT);
}

/* Check a push or a pop against the kernel's pointer, move that, and give the first page's address. */
static uint32_t advance(int operand, uint32_t pages, enum side side)
{
    const char *verb = side == BACK ? "pushes" : "pops";
    struct end *end = &ends[current][operand][side];
    uint32_t size = request.cbs[operand].pages, first = (uint32_t)(end->moved % size);
    if ((side == FRONT) != (operand == C))
        violation("%s pages of %s, which is compute's to do", verb, cb_words(operand));
    if (end->moved != (side == BACK ? pushed : popped)[operand])
        violation("%s pages of %s, and so does the %s", verb, cb_words(operand), kernels[!current].name);
    if (first + pages > size)
        violation("%s %s from page %u of the %u in %s, so its pointer passes the limit; it wraps only by landing on it",
                  verb, pages_words(pages), first, size, cb_words(operand));
    if (pages > end->held)
        violation("%s %s of %s, but has %s %u", verb, pages_words(pages), cb_words(operand),
                  side == BACK ? "reserved" : "waited for", end->held);
    end->held -= pages;
    end->moved += pages;
    return page_address(operand, first);
}

void ft_tensix_cb_push_back(int32_t index, int32_t count)
{
    int operand = enter_cb(index, count);
    if (count == 0)
        return;
    const struct cb_shape *cb = &request.cbs[operand];
    uint32_t pages = (uint32_t)count, address = advance(operand, pages, BACK);
    const struct place *read = read_landing_in(address, pages * cb->page_bytes);
    if (read)
        violation("pushes a page of %s before its read has landed: no barrier covers the read at %s",
                  cb_words(operand), place_words(*read));
    if (pushed[operand] + pages > pages_due(operand))
        violation("pushes too many tiles: %" PRIu64 " to %s, where compute takes Mt*Kt*Nt = %" PRIu64,
                  pushed[operand] + pages, cb_words(operand), pages_due(operand));
    if (!pushes[operand])
        pushes[operand] = allocate(NULL, cb->pages * sizeof(struct push));
    for (; pages; pages--, address += cb->page_bytes) {
        if (is_poison(address, cb->page_bytes))
            violation("pushes a page of %s that holds only poison, at 0x%x: nothing has written it, "
                      "or it is a copy of memory in which no read had landed",
                      cb_words(operand), address);
        pushes[operand][pushed[operand]++ % cb->pages] =
            (struct push){page_number(operand, l1 + address), current, last_place(current)};
    }
    note_progress();
    give_way();
}

void ft_tensix_cb_pop_front(int32_t index, int32_t count)
{
    int operand = enter_cb(index, count);
    if (count == 0)
        return;
    uint32_t pages = (uint32_t)count, address = advance(operand, pages, FRONT);
    const struct place *write = transfer_leaving(address, pages * request.cbs[operand].page_bytes);
    if (write)
        violation("pops a page of %s before its write has left: no barrier covers the transfer at %s",
                  cb_words(operand), place_words(*write));
    popped[operand] += pages;
    note_progress();
    give_way();
}

/* Pop an input page for compute, and give its number among the distinct pages. */
uint32_t take_page(int operand)
{
    const struct cb_shape *cb = &request.cbs[operand];
    uint64_t serial = popped[operand]++;
    struct push push = pushes[operand][serial % cb->pages];
    const uint8_t *as_pushed = distinct_pages[operand].data + (size_t)push.number * cb->page_bytes;
    if (memcmp(l1 + page_address(operand, serial), as_pushed, cb->page_bytes))
        end_run(VIOLATION, format("%s pushes a page of %s that is written again, through a pointer, before compute "
                                  "has used it: that is a write to a page that is not reserved",
                                  at(push.kernel, push.place), cb_words(operand)));
    return push.number;
}

static uint32_t pointer(uint32_t index, enum side side)
{
    int operand = enter_cb(index, 0);
    return page_address(operand, ends[current][operand][side].moved);
}

uint32_t ft_tensix_cb_write_pointer(uint32_t cb)
{
    return pointer(cb, BACK);
}

uint32_t ft_tensix_cb_read_pointer(uint32_t cb)
{
    return pointer(cb, FRONT);
}

uint32_t ft_tensix_cb_base_pointer(uint32_t cb)
{
    return page_address(enter_cb(cb, 0), 0);
}

static uint32_t limit(int operand)
{
    return request.cbs[operand].base + request.cbs[operand].pages * request.cbs[operand].page_bytes;
}

/* The first page of the CB that the bytes touch and the kernel does not hold, or -1. Held pages may wrap. */
static int first_not_held(int operand, enum side side, uint32_t address, uint32_t bytes)
{
    const struct cb_shape *cb = &request.cbs[operand];
    const struct end *end = &ends[current][operand][side];
    if (!overlap(address, bytes, cb->base, limit(operand) - cb->base))
        return -1;
    uint32_t page = address > cb->base ? (address - cb->base) / cb->page_bytes : 0;
    for (; page < cb->pages && page_address(operand, page) < address + bytes; page++)
        if ((page + cb->pages - end->moved % cb->pages) % cb->pages >= end->held)
            return (int)page;
    return -1;
}

static void check_bounds(const char *doing, uint32_t address, uint32_t bytes)
{
    for (int operand = 0; operand < OPERANDS; operand++)
        if (address >= request.cbs[operand].base && address < limit(operand) && bytes > limit(operand) - address)
            violation("%s %u bytes at L1 0x%x, %u past the end of %s", doing, bytes, address,
                      bytes - (limit(operand) - address), cb_words(operand));
    if (address >= L1_BYTES || bytes > L1_BYTES - address)
        violation("%s %u bytes at L1 0x%x, past the end of L1", doing, bytes, address);
    if (address < FIRMWARE_BYTES)
        violation("%s %u bytes at L1 0x%x, which is the firmware's up to 0x%x", doing, bytes, address, FIRMWARE_BYTES);
}

void check_destination(uint32_t address, uint32_t bytes)
{
    check_bounds("fills", address, bytes);
    for (int operand = 0; operand < OPERANDS; operand++) {
        const struct end *end = &ends[current][operand][BACK];
        int page = first_not_held(operand, BACK, address, bytes);
        if (page < 0)
            continue;
        if (operand == C && address == limit(B) && ends[current][B][BACK].held)
            violation("fills %u bytes at L1 0x%x, past the end of %s", bytes, address, cb_words(B));
        violation("fills page %d of %s, which is not reserved: it holds %s from page %u on", page, cb_words(operand),
                  pages_words(end->held), (unsigned)(end->moved % request.cbs[operand].pages));
    }
}

void check_source(uint32_t address, uint32_t bytes)
{
    check_bounds("sends", address, bytes);
    const struct end *end = &ends[current][C][FRONT];
    int page = first_not_held(C, FRONT, address, bytes);
    if (page >= 0)
        violation("sends page %d of %s, which it has not waited for: it holds %s from its read pointer, at page %u%s",
                  page, cb_words(C), pages_words(end->held), (unsigned)(end->moved % request.cbs[C].pages),
                  end->held && page == 0 ? "; a consumer's write pointer never moves from page 0" : "");
}

static const char *kernel_state(int kernel, bool returned)
{
    struct wait wait = waits[kernel];
    if (returned)
        return format("the %s has returned", kernels[kernel].name);
    return format("the %s waits at %s for %s to be %s in %s, which has %u of %u", kernels[kernel].name,
                  place_words(last_place(kernel)), pages_words(wait.pages), wait.side == BACK ? "free" : "filled",
                  cb_words(wait.operand), available(wait.operand, wait.side), request.cbs[wait.operand].pages);
}

void report_deadlock(const bool returned[KERNELS])
{
    bool finished = pushed[C] == pages_due(C), starved = !finished && !compute_holds_result();
    const char *compute = finished  ? "compute has finished"
                          : starved ? format("compute waits for a page in %s", cb_words(available(A, FRONT) ? B : A))
                                    : format("compute waits for a free page in %s", cb_words(C));
    const char *cause = "";
    if (starved && returned[READER])
        cause = format("too few tiles: the reader pushed %" PRIu64 " of A and %" PRIu64
                       " of B, where compute takes Mt*Kt*Nt = %" PRIu64 "\n",
                       pushed[A], pushed[B], pages_due(A));
    else if (!finished && !starved && returned[WRITER])
        cause = format("too few tiles: the writer popped %" PRIu64 ", where compute makes Mt*Nt = %" PRIu64 "\n",
                       popped[C], pages_due(C));
    else if (finished && !returned[WRITER] && waits[WRITER].operand == C && waits[WRITER].side == FRONT &&
             popped[C] + waits[WRITER].pages > pages_due(C))
        cause = format("%s waits for too many tiles: %" PRIu64 ", where compute makes Mt*Nt = %" PRIu64 "\n",
                       at(WRITER, last_place(WRITER)), popped[C] + waits[WRITER].pages, pages_due(C));
    end_run(VIOLATION, format("%sdeadlock: %s; %s; %s", cause, kernel_state(READER, returned[READER]), compute,
                              kernel_state(WRITER, returned[WRITER])));
}
