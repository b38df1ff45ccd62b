#include "noc.h"

#include "access.h"
#include "dram.h"
#include "interface.h"
#include "l1.h"
#include "reply.h"
#include "scheduler.h"
#include "updates.h"

/* What one processor has sent on one NoC, and not yet waited for. Whether it happens to have landed is beside
 * the point, so a warning does not depend on the schedule. */
static struct outstanding {
    struct event write, multicast, flag, increment;
    uint32_t trid;
} outstanding[MOST_PROCESSORS][NOCS];

static struct traffic traffic;

struct traffic noc_traffic(void)
{
    return traffic;
}

static struct outstanding *own_outstanding(uint32_t noc)
{
    if (noc >= NOCS)
        violation("bad transfer", "names NoC %u, but there are only 0 and 1", noc);
    return &outstanding[current->number][noc];
}

bool is_tensix(uint32_t noc_x, uint32_t noc_y)
{
    return noc_x >= 1 && noc_x <= 16 && noc_x != 8 && noc_x != 9 && noc_y >= 2 && noc_y <= 11;
}

uint64_t tilecert_noc_address(uint32_t x, uint32_t y, uint32_t address)
{
    if (x > 63 || y > 63)
        violation("bad transfer", "names the NoC coordinates (%u,%u), but each has 6 bits", x, y);
    return (uint64_t)y << 42 | (uint64_t)x << 36 | address;
}

uint64_t tilecert_own_address(uint32_t address)
{
    return tilecert_noc_address(launch->cores[current->core].noc_x, launch->cores[current->core].noc_y, address);
}

static struct location in_l1(int core, uint32_t address, uint32_t bytes)
{
    uint8_t *zeros = firmware_zeros(address, bytes);
    return (struct location){core, address, zeros ? zeros : l1_bytes(core, address, bytes)};
}

static struct location far_end(uint64_t far, uint32_t bytes, bool writing)
{
    uint64_t address = far & ((1ull << 36) - 1);
    uint32_t x = far >> 36 & 63, y = (uint32_t)(far >> 42);
    uint8_t *in_dram = dram_bytes(x, y, address, bytes, writing);
    if (!in_dram && !writing)
        in_dram = read_past_a_tensor(x, y, address, bytes);
    if (in_dram)
        return (struct location){DRAM, (uint32_t)address, in_dram};
    int core = core_at(x, y);
    if (core != NO_CORE && address < L1_BYTES)
        return (struct location){core, (uint32_t)address, NULL};
    if (!under_contract() && y > 63)
        violation("bad transfer", "gives a multicast address to a call that takes one core's");
    if (!under_contract() && core == NO_CORE && (x < 17 || y < 12))
        violation("wrong core", "addresses NoC (%u,%u), where %s; kernels take NoC coordinates, not logical ones", x, y,
                  is_tensix(x, y) ? "the core is no part of the program" : "there is no Tensix core");
    outside_the_tensors(x, y, address, bytes, writing);
}

/* Alignment comes first, since a slip in it also pushes the transfer over some edge. */
static struct transfer begun(enum purpose purpose, uint32_t local, uint64_t far, uint32_t bytes, uint32_t noc)
{
    struct transfer transfer = {.purpose = purpose, .noc = noc, .bytes = bytes, .event = now()};
    transfer.trid = own_outstanding(noc)->trid;
    if (bytes == 0)
        violation("bad transfer", "issues an empty %s: zero bytes is illegal", transfer_noun(&transfer));
    uint32_t modulus = purpose == READ && core_at(far >> 36 & 63, (uint32_t)(far >> 42)) == NO_CORE ? 64 : 16;
    if ((far - local) % modulus)
        violation("bad transfer", "issues a misaligned %s: address 0x%x and L1 0x%x are not congruent mod %u",
                  transfer_noun(&transfer), (uint32_t)far, local, modulus);
    use_interface(&transfer, far);
    return transfer;
}

void tilecert_read(uint64_t source, uint32_t local, uint32_t bytes, uint32_t noc)
{
    struct transfer transfer = begun(READ, local, source, bytes, noc);
    check_destination(current->core, local, bytes);
    struct location from = far_end(source, bytes, false);
    if (from.core == DRAM)
        traffic.dram_read += bytes;
    else if (from.core == current->core)
        check_source(from.address, bytes);
    else if (!firmware_zeros(from.address, bytes))
        check_bounds("reads", from.core, from.address, bytes);
    transfer.from = from.core == DRAM ? from : in_l1(from.core, from.address, bytes);
    transfer.to = in_l1(current->core, local, bytes);
    transfer_start(transfer);
    if (current->number == READER) {
        traffic.reads++;
        traffic.bytes_read += bytes;
    }
}

struct transfer outgoing(enum purpose purpose, uint32_t local, uint64_t far, uint32_t bytes, uint32_t noc)
{
    struct transfer transfer = begun(purpose, local, far, bytes, noc);
    check_source(local, bytes);
    const struct transfer *early = under_contract() ? NULL : landing_in(current->core, local, bytes);
    if (early && purpose == WRITE)
        violation("missing barrier", "sends from L1 0x%x before the %s at %s has landed there", local,
                  transfer_noun(early), event_words(early->event));
    transfer.from = in_l1(current->core, local, bytes);
    return transfer;
}

void send_to_core(struct transfer transfer, int core, uint32_t address)
{
    check_destination(core, address, transfer.bytes);
    transfer.to = in_l1(core, address, transfer.bytes);
    transfer_start(transfer);
}

void note_issued(const struct transfer *transfer)
{
    struct outstanding *own = own_outstanding(transfer->noc);
    if (transfer->purpose == FLAG && transfer->multicast && own->multicast.by)
        warn("missing flush", now(),
             format("multicasts a flag with no flush after the data at %s. The two stay in order by the NoC's rules, "
                    "but Blackhole was seen to hang without the flush",
                    place_words(own->multicast.place)));
    if (transfer->purpose == WRITE && transfer->multicast) {
        traffic.multicast += transfer->bytes;
        own->multicast = now();
    }
    *(transfer->purpose == WRITE ? &own->write : transfer->purpose == FLAG ? &own->flag : &own->increment) = now();
    give_way();
}

static void unicast(enum purpose purpose, uint32_t local, uint64_t destination, uint32_t bytes, uint32_t noc)
{
    struct transfer transfer = outgoing(purpose, local, destination, bytes, noc);
    transfer.to = far_end(destination, bytes, true);
    note_sent(local, bytes, transfer.to.core == DRAM);
    if (transfer.to.core == DRAM) {
        transfer.purpose = WRITE;
        traffic.dram_written += bytes;
        transfer_start(transfer);
        return;
    }
    send_to_core(transfer, transfer.to.core, transfer.to.address);
    if (purpose == FLAG || !under_contract())
        note_issued(&transfer);
}

void tilecert_write(uint32_t local, uint64_t destination, uint32_t bytes, uint32_t noc)
{
    unicast(WRITE, local, destination, bytes, noc);
}

void tilecert_semaphore_send(uint32_t local, uint64_t destination, uint32_t noc)
{
    unicast(FLAG, local, destination, 4, noc);
}

void tilecert_semaphore_increment(uint64_t destination, uint32_t addend, uint32_t noc)
{
    struct transfer transfer = begun(INCREMENT, (uint32_t)destination, destination, 4, noc);
    struct location to = far_end(destination, 4, true);
    if (to.core == DRAM || to.address % 4)
        violation("bad semaphore", "increments 0x%x, which is no word of L1", to.address);
    check_bounds("increments", to.core, to.address, 4);
    if (is_poison(to.core, to.address, 4))
        violation("bad semaphore", "increments %s of %s, which nothing has given a first value",
                  semaphore_words(to.address), core_words(to.core));
    note_announcement(to.core);
    transfer.addend = addend;
    send_to_core(transfer, to.core, to.address);
    note_issued(&transfer);
}

static uint32_t checked_trid(uint32_t id)
{
    if (id >= TRIDS)
        violation("bad transfer", "uses transaction id %u, but ids are 0 to %d", id, TRIDS - 1);
    return id;
}

void tilecert_set_trid(uint32_t id, uint32_t noc)
{
    own_outstanding(noc)->trid = checked_trid(id);
}

static void read_barrier(uint32_t trid, uint32_t noc)
{
    own_outstanding(noc);
    if (current->number == READER)
        traffic.barriers++;
    land_reads(noc, trid);
}

void tilecert_read_barrier(uint32_t noc)
{
    read_barrier(ANY_TRID, noc);
}

void tilecert_trid_barrier(uint32_t id, uint32_t noc)
{
    read_barrier(checked_trid(id), noc);
}

void tilecert_flush(uint32_t noc)
{
    struct outstanding *own = own_outstanding(noc);
    own->write.by = own->multicast.by = own->flag.by = NULL;
    flush_writes(noc);
}

void tilecert_write_barrier(uint32_t noc)
{
    tilecert_flush(noc);
    await_landing(noc, false);
}

void tilecert_atomic_barrier(uint32_t noc)
{
    own_outstanding(noc)->increment.by = NULL;
    await_landing(noc, true);
}

void check_nothing_outstanding(void)
{
    const struct transfer *transfer = first_without_barrier();
    if (transfer) {
        const char *noun = transfer_noun(transfer);
        end_run(VIOLATION, "missing barrier",
                format("%s returns with this %s outstanding: no %s barrier covers it%s", at(transfer->event), noun, noun,
                       transfer->left ? ", and a flush does not promise arrival" : ""));
    }
    check_no_link_is_open();
    /* The device's debug firmware asserts on these, yet the vendor's own examples leave them. */
    const char *kind = "outstanding at exit";
    for (uint32_t noc = 0; noc < NOCS; noc++) {
        const struct outstanding *own = own_outstanding(noc);
        if (own->write.by)
            warn(kind, own->write, "returns before this write to a core has left: end with a write barrier");
        if (own->flag.by)
            warn(kind, own->flag, "returns before this semaphore update has left: end with a write barrier");
        if (own->increment.by)
            warn(kind, own->increment, "returns before this increment is acknowledged: end with an atomic barrier");
    }
}
