#include "transfers.h"

#include "access.h"
#include "l1.h"
#include "reply.h"
#include "scheduler.h"
#include "updates.h"
#include "watchdog.h"

#define FIRST(list) ((struct transfer *)(void *)(list)->data)
#define LENGTH(list) ((list)->size / sizeof(struct transfer))
#define EACH_TRANSFER(transfer, list, skipped) \
    for (struct transfer *transfer = FIRST(list) + (skipped); transfer < FIRST(list) + LENGTH(list); transfer++)

/* One processor on one NoC. */
static struct port {
    struct bytes reads, writes; /* Arrays of the transfers that land under a barrier. */
    size_t sent;                /* So many of those writes have left L1. */
    size_t copied_bytes;
    uint32_t travelling[2]; /* How many writes, and how many increments. */
} ports[MOST_PROCESSORS][NOCS];

static struct bytes travelling;
static bool has_travelled;

static struct port *port_of(const struct transfer *transfer)
{
    return &ports[transfer->event.by->number][transfer->noc];
}

const char *transfer_noun(const struct transfer *transfer)
{
    static const char *const nouns[] = {"read", "write", "flag", "increment"};
    return transfer->multicast && transfer->purpose == WRITE ? "multicast" : nouns[transfer->purpose];
}

/* The reader's contract knows no channels: there a write within the core waits for its barrier too. */
static bool travels(const struct transfer *transfer)
{
    bool plain_write = transfer->purpose == WRITE && !transfer->multicast;
    return transfer->purpose != READ && transfer->to.core != DRAM && !(plain_write && under_contract());
}

/* Data poisons its destination at once, so that an early look shows. A word that may be polled does not. */
static bool poisons(const struct transfer *transfer)
{
    if (!travels(transfer))
        return transfer->to.core != DRAM;
    return transfer->bytes > 16 && lies_in_a_cb(transfer->to.core, transfer->to.address);
}

void transfer_start(struct transfer transfer)
{
    struct port *port = port_of(&transfer);
    if (transfer.from.bytes && transfer.from.core != DRAM) {
        transfer.copy = memcpy(zeroed(transfer.bytes, 1), transfer.from.bytes, transfer.bytes);
        port->copied_bytes += transfer.bytes;
    }
    if (poisons(&transfer))
        poison(transfer.to.core, transfer.to.address, transfer.bytes);
    struct bytes *list = transfer.purpose == READ ? &port->reads : &port->writes;
    if (travels(&transfer)) {
        list = &travelling;
        port->travelling[transfer.purpose == INCREMENT]++;
        has_travelled = true;
    }
    append(list, &transfer, sizeof transfer);
    /* Only an endless loop has several times all of L1 and C under way, even in 16-byte pieces. */
    size_t most_bytes = 4 * ((size_t)L1_BYTES + launch->tensors[C].bytes);
    if (LENGTH(list) > most_bytes / 16 || port->copied_bytes > most_bytes * launch->core_count)
        endless_loop();
}

static void leave_source(struct transfer *transfer, bool at_barrier)
{
    if (transfer->copy && !transfer->left && memcmp(transfer->copy, transfer->from.bytes, transfer->bytes)) {
        const char *kind = "source changed in flight";
        if (at_barrier)
            violation(kind, "changed the source of the transfer at %s before this barrier, when it had not yet left",
                      place_words(transfer->event.place));
        end_run(VIOLATION, kind,
                format("%s sends this %s from L1 0x%x, which changes before a flush or a barrier has let it leave",
                       at(transfer->event), transfer_noun(transfer), transfer->from.address));
    }
    transfer->left = true;
}

static void arrive(struct transfer *transfer, bool at_barrier)
{
    struct location to = transfer->to;
    leave_source(transfer, at_barrier);
    if (transfer->purpose == FLAG) {
        uint32_t value;
        memcpy(&value, transfer->copy, sizeof value);
        note_overwrite(to.core, to.address, transfer->event, value);
    }
    if (transfer->purpose == INCREMENT)
        l1_set_word(to.core, to.address, l1_word(to.core, to.address) + transfer->addend);
    else
        memcpy(to.bytes, transfer->copy ? transfer->copy : transfer->from.bytes, transfer->bytes);
    if (transfer->purpose == FLAG || transfer->purpose == INCREMENT)
        note_update(to.core, to.address, transfer->event);
    port_of(transfer)->copied_bytes -= transfer->copy ? transfer->bytes : 0;
    free(transfer->copy);
    transfer->bytes = 0;
}

static void drop_arrived(struct bytes *list)
{
    size_t remaining = 0;
    EACH_TRANSFER(transfer, list, 0)
        if (transfer->bytes)
            FIRST(list)[remaining++] = *transfer;
    list->size = remaining * sizeof(struct transfer);
}

/* Nothing promises an order among these, so schedules differ in it. */
static void land_under_barrier(struct bytes *list, uint32_t trid)
{
    for (size_t i = 0, total = LENGTH(list); i < total; i++) {
        struct transfer *transfer = &FIRST(list)[launch->schedule.backwards ? i : total - 1 - i];
        if (trid == ANY_TRID || transfer->trid == trid)
            arrive(transfer, true);
    }
    drop_arrived(list);
}

void land_reads(uint32_t noc, uint32_t trid)
{
    land_under_barrier(&ports[current->number][noc].reads, trid);
}

void flush_writes(uint32_t noc)
{
    struct port *port = &ports[current->number][noc];
    for (; port->sent < LENGTH(&port->writes); port->sent++)
        leave_source(&FIRST(&port->writes)[port->sent], true);
    EACH_TRANSFER(transfer, &travelling, 0)
        if (port_of(transfer) == port)
            leave_source(transfer, true);
}

static bool count_is_zero(const struct wait *wait)
{
    return *(const uint32_t *)wait->subject == 0;
}

void await_landing(uint32_t noc, bool increments)
{
    struct port *port = &ports[current->number][noc];
    if (!increments) {
        land_under_barrier(&port->writes, ANY_TRID);
        port->sent = 0;
    }
    block(&(struct wait){.what = FOR_LANDING, .is_over = count_is_zero, .subject = &port->travelling[increments]});
}

const struct transfer *first_without_barrier(void)
{
    for (const struct port *port = ports[current->number]; port < ports[current->number] + NOCS; port++)
        if (port->reads.size || port->writes.size)
            return FIRST(port->reads.size ? &port->reads : &port->writes);
    return NULL;
}

static bool lands_in(const struct transfer *transfer, int core, uint32_t address, uint32_t bytes)
{
    return transfer->to.core == core && overlap(transfer->to.address, transfer->bytes, address, bytes);
}

/* What a kernel waits for goes first, then other signals, and data last. */
static int urgency(const struct transfer *transfer)
{
    for (int slot = 0; slot < PER_CORE && processor_on(transfer->to.core, slot); slot++) {
        const struct wait *wait = wait_of(processor_on(transfer->to.core, slot));
        if (wait && wait->what == FOR_WORD && lands_in(transfer, wait->core, wait->address, 4))
            return 2;
    }
    return transfer->bytes <= 16;
}

static bool same_channel(const struct transfer *one, const struct transfer *other)
{
    return one->event.by->core == other->event.by->core && one->to.core == other->to.core && one->noc == other->noc &&
           one->multicast == other->multicast;
}

bool land_one(void)
{
    const struct transfer *chosen = NULL;
    int highest = -1;
    EACH_TRANSFER(transfer, &travelling, 0) {
        if (urgency(transfer) > highest)
            highest = urgency(chosen = transfer);
    }
    if (!chosen)
        return false;
    for (struct transfer *transfer = FIRST(&travelling); transfer <= chosen; transfer++) {
        if (same_channel(transfer, chosen)) {
            port_of(transfer)->travelling[transfer->purpose == INCREMENT]--;
            arrive(transfer, false);
        }
    }
    note_change(chosen->to.core);
    drop_arrived(&travelling);
    return true;
}

bool any_has_travelled(void)
{
    return has_travelled;
}

static const struct transfer *first_landing_in(const struct bytes *list, int core, uint32_t address, uint32_t bytes)
{
    EACH_TRANSFER(transfer, list, 0)
        if (lands_in(transfer, core, address, bytes))
            return transfer;
    return NULL;
}

const struct transfer *landing_in(int core, uint32_t address, uint32_t bytes)
{
    const struct transfer *found = NULL;
    for (int slot = 0; slot < PER_CORE && processor_on(core, slot); slot++) {
        for (int noc = 0; noc < NOCS && !found; noc++) {
            const struct port *port = &ports[processor_on(core, slot)->number][noc];
            found = first_landing_in(&port->reads, core, address, bytes);
            if (!found && under_contract())
                found = first_landing_in(&port->writes, core, address, bytes);
        }
    }
    return found ? found : first_landing_in(&travelling, core, address, bytes);
}

static const struct transfer *first_leaving(const struct bytes *list, size_t skipped, uint32_t address, uint32_t bytes)
{
    EACH_TRANSFER(transfer, list, skipped)
        if (transfer->event.by == current && transfer->copy && !transfer->left &&
            transfer->from.core == current->core && overlap(transfer->from.address, transfer->bytes, address, bytes))
            return transfer;
    return NULL;
}

const struct transfer *leaving(uint32_t address, uint32_t bytes)
{
    const struct transfer *found = NULL;
    for (int noc = 0; noc < NOCS && !found; noc++) {
        const struct port *port = &ports[current->number][noc];
        found = first_leaving(&port->reads, 0, address, bytes);
        found = found ? found : first_leaving(&port->writes, port->sent, address, bytes);
    }
    return found ? found : first_leaving(&travelling, 0, address, bytes);
}
