/* Which cores a multicast reaches, and whether its sender counted them right. */
#include "access.h"
#include "interface.h"
#include "noc.h"

struct rectangle {
    uint32_t x_start, y_start, x_end, y_end;
};

uint64_t tilecert_rectangle(uint32_t x_start, uint32_t y_start, uint32_t x_end, uint32_t y_end, uint32_t address)
{
    return tilecert_noc_address(x_start, y_start, 0) << 12 | tilecert_noc_address(x_end, y_end, address);
}

/* NoC 0 runs towards higher coordinates and NoC 1 towards lower ones, each round a torus. */
static bool wraps(uint32_t start, uint32_t end, uint32_t noc)
{
    return noc ? start < end : start > end;
}

static bool on_the_way(uint32_t position, uint32_t start, uint32_t end, uint32_t noc)
{
    uint32_t low = start < end ? start : end, high = start < end ? end : start;
    return wraps(start, end, noc) ? position <= low || position >= high : position >= low && position <= high;
}

static const char *rectangle_words(struct rectangle to, uint32_t noc)
{
    return format("from NoC (%u,%u) to (%u,%u) on NoC %u", to.x_start, to.y_start, to.x_end, to.y_end, noc);
}

static void multicast(enum purpose purpose, uint32_t local, uint64_t far, uint32_t bytes, uint32_t count,
                      uint32_t options, uint32_t noc)
{
    struct transfer transfer = outgoing(purpose, local, far, bytes, noc);
    struct rectangle to = {far >> 48 & 63, far >> 54 & 63, far >> 36 & 63, far >> 42 & 63};
    bool loopback = options & TILECERT_LOOPBACK;
    transfer.multicast = true;
    if (options & TILECERT_LINKED)
        link_interface(noc, far);

    int receivers[MOST_CORES];
    uint32_t reached = 0;
    const char *stranger = NULL;
    bool holds_sender = false;
    for (uint32_t y = 0; y < 12; y++) {
        for (uint32_t x = 0; x < 17; x++) {
            if (!is_tensix(x, y) || !on_the_way(x, to.x_start, to.x_end, noc) ||
                !on_the_way(y, to.y_start, to.y_end, noc))
                continue;
            int core = core_at(x, y);
            holds_sender |= core == current->core;
            if (core == NO_CORE && !stranger)
                stranger = format("the core at NoC (%u,%u)", x, y);
            if (core != current->core || loopback)
                receivers[reached++] = core;
        }
    }

    if ((stranger || reached != count) && (wraps(to.x_start, to.x_end, noc) || wraps(to.y_start, to.y_end, noc)))
        violation("wrong rectangle",
                  "multicasts %s, where the start must be the %s corner. This way round it wraps about the chip, and "
                  "reaches %s where the kernel counts %u",
                  rectangle_words(to, noc), noc ? "high" : "low", counted(reached, "core"), count);
    if (reached == 0)
        violation("wrong rectangle", "multicasts %s, and so to no other core", rectangle_words(to, noc));
    if (stranger && reached != count)
        violation("wrong rectangle", "multicasts %s, and so to %s, which is no part of the program. It reaches %s where "
                  "the kernel counts %u", rectangle_words(to, noc), stranger, counted(reached, "core"), count);
    if (reached != count)
        violation("wrong destination count",
                  "gives %u as the number of destinations, but the rectangle %s has %u%s. The NoC delivers to them all "
                  "the same, and the sender's next write barrier hangs on the count of acknowledgements",
                  count, rectangle_words(to, noc), reached,
                  !holds_sender ? "" : loopback ? ", with the sender" : ", without the sender");

    if (stranger)
        warn("multicast to idle cores", now(),
             format("multicasts %s, and so to %s, whose L1 the program does not own", rectangle_words(to, noc), stranger));

    note_sent(local, bytes, false);
    for (uint32_t i = 0; i < reached; i++)
        if (receivers[i] != NO_CORE && (receivers[i] != current->core || (uint32_t)far != local))
            send_to_core(transfer, receivers[i], (uint32_t)far);
    note_issued(&transfer);
}

void tilecert_multicast(uint32_t local, uint64_t rectangle, uint32_t bytes, uint32_t count, uint32_t options, uint32_t noc)
{
    multicast(WRITE, local, rectangle, bytes, count, options, noc);
}

void tilecert_semaphore_multicast(uint32_t local, uint64_t rectangle, uint32_t count, uint32_t options, uint32_t noc)
{
    multicast(FLAG, local, rectangle, 4, count, options, noc);
}
