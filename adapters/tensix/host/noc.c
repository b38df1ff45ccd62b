/* Transfers. One spoils its L1 destination as soon as it is issued, and lands only under a barrier. */
#include "host.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { CORE_X = 1, CORE_Y = 2, TRIDS = 16, ANY_TRID = TRIDS };

struct transfer {
    uint8_t *from, *to; /* A source that has left is null. */
    uint8_t *copy; /* Of a source in L1, which must not change until it has left. */
    uint32_t bytes, trid;
    struct place place;
};

static struct port {
    struct bytes reads, writes; /* Arrays of transfers. */
    size_t sent;                /* So many of the writes have left L1. */
    size_t copied_bytes;
    uint32_t trid;
} ports[KERNELS];

static struct transfer *items(const struct bytes *list)
{
    return (struct transfer *)(void *)list->data;
}

static size_t count(const struct bytes *list)
{
    return list->size / sizeof(struct transfer);
}

uint64_t ft_tensix_noc_address(uint32_t x, uint32_t y, uint32_t address)
{
    enter();
    if (x > 63 || y > 63)
        violation("names the NoC coordinates (%u,%u), but each has 6 bits", x, y);
    return (uint64_t)y << 42 | (uint64_t)x << 36 | address;
}

static bool in_l1(const uint8_t *pointer)
{
    return (uintptr_t)pointer - (uintptr_t)l1 < L1_BYTES;
}

static const char *region_words(int operand)
{
    const struct region *region = &request.dram[operand];
    return format("%c is %u bytes at (%u,%u) 0x%x", "ABC"[operand], region->bytes, region->x, region->y,
                  region->address);
}

/* Find the far end of a transfer: in an operand that the kernel may use so, or in this core's L1. */
static uint8_t *far_end(uint64_t noc, uint32_t bytes, bool writing)
{
    uint64_t address = noc & ((1ull << 36) - 1);
    uint32_t x = noc >> 36 & 63, y = (uint32_t)(noc >> 42);
    for (int operand = 0; operand < OPERANDS; operand++) {
        const struct region *region = &request.dram[operand];
        bool allowed = operand == C ? writing || current == WRITER : !writing;
        if (allowed && x == region->x && y == region->y && address >= region->address &&
            address + bytes <= (uint64_t)region->address + region->bytes)
            return dram[operand] + (address - region->address);
    }
    if (x == CORE_X && y == CORE_Y && address < L1_BYTES) {
        (writing ? check_destination : check_source)((uint32_t)address, bytes);
        return l1 + address;
    }
    if (writing)
        violation("writes outside C: %u bytes at (%u,%u) 0x%" PRIx64 "; %s", bytes, x, y, address, region_words(C));
    violation("reads outside the operands: %u bytes at (%u,%u) 0x%" PRIx64 "; %s and %s", bytes, x, y, address,
              region_words(A), region_words(B));
}

static void issue(uint64_t noc, uint32_t local, uint32_t bytes, bool writing)
{
    struct port *port = &ports[current];
    struct transfer transfer = {.bytes = bytes, .trid = port->trid, .place = enter()};
    const char *noun = writing ? "write" : "read";
    if (bytes == 0)
        violation("issues an empty %s: zero bytes is illegal", noun);
    /* Alignment comes first, since a slip in it also pushes the transfer over some edge. */
    bool loopback = noc >> 36 == (CORE_Y << 6 | CORE_X);
    uint32_t modulus = writing || loopback ? 16 : 64;
    if ((noc - local) % modulus)
        violation("issues a misaligned %s: address 0x%x and L1 0x%x are not congruent mod %u", noun, (uint32_t)noc,
                  local, modulus);
    (writing ? check_source : check_destination)(local, bytes);
    uint8_t *far = far_end(noc, bytes, writing);
    transfer.from = writing ? l1 + local : far;
    transfer.to = writing ? far : l1 + local;
    if (in_l1(transfer.from)) {
        transfer.copy = memcpy(allocate(NULL, bytes), transfer.from, bytes);
        port->copied_bytes += bytes;
    }
    if (in_l1(transfer.to))
        poison((uint32_t)(transfer.to - l1), bytes);
    struct bytes *list = writing ? &port->writes : &port->reads;
    append(list, &transfer, sizeof transfer);
    /* Only an endless loop has several times all of L1 and C under way, even in 16-byte pieces. */
    size_t most_bytes = 4 * ((size_t)L1_BYTES + request.dram[C].bytes);
    if (count(list) > most_bytes / 16 || port->copied_bytes > most_bytes)
        endless_loop();
}

void ft_tensix_noc_read(uint64_t source, uint32_t local, uint32_t bytes)
{
    issue(source, local, bytes, false);
    if (current == READER) {
        reply.reads++;
        reply.bytes_read += bytes;
    }
}

void ft_tensix_noc_write(uint32_t local, uint64_t destination, uint32_t bytes)
{
    issue(destination, local, bytes, true);
}

static void leave_source(struct transfer *transfer)
{
    if (transfer->copy && transfer->from) {
        if (memcmp(transfer->copy, transfer->from, transfer->bytes))
            violation("changed the source of the transfer at %s before this barrier, when it had not yet left",
                      place_words(transfer->place));
        transfer->from = NULL;
    }
}

/* Land the list's transfers that have the id. Nothing promises an order, so each schedule takes another. */
static void land(struct bytes *list, uint32_t trid)
{
    size_t total = count(list), kept = 0;
    for (size_t i = 0; i < total; i++) {
        struct transfer *transfer = &items(list)[request.late ? total - 1 - i : i];
        if (trid == ANY_TRID || transfer->trid == trid) {
            leave_source(transfer);
            memcpy(transfer->to, transfer->copy ? transfer->copy : transfer->from, transfer->bytes);
            ports[current].copied_bytes -= transfer->copy ? transfer->bytes : 0;
            free(transfer->copy);
            transfer->bytes = 0;
        }
    }
    for (size_t i = 0; i < total; i++)
        if (items(list)[i].bytes)
            items(list)[kept++] = items(list)[i];
    list->size = kept * sizeof(struct transfer);
}

static void read_barrier(uint32_t trid)
{
    reply.barriers += current == READER;
    land(&ports[current].reads, trid);
}

static uint32_t checked_trid(uint32_t id)
{
    enter();
    if (id >= TRIDS)
        violation("uses transaction id %u, but ids are 0 to %d", id, TRIDS - 1);
    return id;
}

void ft_tensix_noc_read_barrier(void)
{
    enter();
    read_barrier(ANY_TRID);
}

void ft_tensix_noc_read_set_trid(uint32_t id)
{
    ports[current].trid = checked_trid(id);
}

void ft_tensix_noc_read_barrier_trid(uint32_t id)
{
    read_barrier(checked_trid(id));
}

void ft_tensix_noc_writes_flushed_barrier(void)
{
    enter();
    struct port *port = &ports[current];
    for (; port->sent < count(&port->writes); port->sent++)
        leave_source(&items(&port->writes)[port->sent]);
}

void ft_tensix_noc_write_barrier(void)
{
    enter();
    land(&ports[current].writes, ANY_TRID);
    ports[current].sent = 0;
}

static const struct place *touching(bool source, uint32_t address, uint32_t bytes)
{
    for (const struct port *port = ports; port < ports + KERNELS; port++) {
        for (int writing = 0; writing < 2; writing++) {
            const struct bytes *list = writing ? &port->writes : &port->reads;
            for (size_t i = writing && source ? port->sent : 0; i < count(list); i++) {
                const struct transfer *transfer = &items(list)[i];
                uintptr_t start = (uintptr_t)(source ? transfer->from : transfer->to);
                if (overlap(start, transfer->bytes, (uintptr_t)(l1 + address), bytes))
                    return &transfer->place;
            }
        }
    }
    return NULL;
}

const struct place *read_landing_in(uint32_t address, uint32_t bytes)
{
    return touching(false, address, bytes);
}

const struct place *transfer_leaving(uint32_t address, uint32_t bytes)
{
    return touching(true, address, bytes);
}

void check_nothing_outstanding(void)
{
    const struct port *port = &ports[current];
    const char *noun = count(&port->reads) ? "read" : "write";
    const struct bytes *list = count(&port->reads) ? &port->reads : &port->writes;
    if (count(list))
        end_run(VIOLATION, format("%s returns with this %s outstanding: no %s barrier covers it%s",
                                  at(current, items(list)->place), noun, noun,
                                  items(list)->from ? "" : ", and a flush does not promise arrival"));
}
