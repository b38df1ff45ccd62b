/* A chip that is only memory, behind the interface by which ttnn loads a simulator.
 *
 * No core runs. While a journal is open, each write is added to it, and journal.py finds the launch there.
 * The values of the SIGNALs come from ttnn's headers. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PAGE = 4096, BUCKETS = 1 << 14 };
/* PCI reaches the NoC through windows: small ones in BAR0, and large ones in BAR4. Three words aim each. */
enum { SMALL_BITS = 21, LARGE_BITS = 32, SMALL_WINDOWS = 202, LARGE_WINDOWS = 8, AIMS_OFFSET = 0x1FC00000 };
static const uint64_t BAR0 = 1ull << 32, BAR2 = 2ull << 32, BAR4 = 8ull << 32;

static uint32_t aims[SMALL_WINDOWS + LARGE_WINDOWS][3];
static FILE *journal;

static struct page {
    struct page *next;
    uint64_t key;
    uint8_t bytes[PAGE];
} *buckets[BUCKETS];

struct target {
    uint32_t x, y, other_x, other_y; /* The corners of a multicast, or one core twice. */
    uint64_t address;
};

static uint8_t *byte_at(uint32_t x, uint32_t y, uint64_t address)
{
    uint64_t key = address / PAGE << 12 | x << 6 | y;
    struct page **link = &buckets[key * 0x9E3779B97F4A7C15u >> 50];
    while (*link && (*link)->key != key)
        link = &(*link)->next;
    if (!*link && !(*link = calloc(1, sizeof **link)))
        abort();
    (*link)->key = key;
    return &(*link)->bytes[address % PAGE];
}

static uint32_t within_page(uint64_t address, uint32_t size)
{
    return size < PAGE - address % PAGE ? size : (uint32_t)(PAGE - address % PAGE);
}

void libttsim_tile_rd_bytes(uint32_t x, uint32_t y, uint64_t address, void *data, uint32_t size)
{
    uint8_t *bytes = data;
    for (uint32_t done = 0, step; done < size; done += step)
        memcpy(bytes + done, byte_at(x, y, address + done), step = within_page(address + done, size - done));
    /* Each kind of core has its own address for the word whose last byte starts it. All are done at once. */
    if (size == 4 && (bytes[3] == SIGNAL_INIT || bytes[3] == SIGNAL_GO))
        bytes[3] = SIGNAL_DONE;
}

void libttsim_tile_wr_bytes(uint32_t x, uint32_t y, uint64_t address, const void *data, uint32_t size)
{
    for (uint32_t done = 0, step; done < size; done += step) {
        step = within_page(address + done, size - done);
        memcpy(byte_at(x, y, address + done), (const uint8_t *)data + done, step);
    }
    if (journal) {
        fwrite((uint64_t[]){x, y, address, size}, sizeof(uint64_t), 4, journal);
        fwrite(data, 1, size, journal);
    }
}

/* Start a journal in this file or, without one, finish it. */
void tilecert_journal(const char *path)
{
    if (journal && (ferror(journal) | fclose(journal)))
        abort();
    journal = NULL;
    if (path && !(journal = fopen(path, "wbe")))
        abort();
}

/* Whether the PCI address lies in a window. */
static int aimed(uint64_t pci, struct target *to)
{
    if (pci - BAR4 < (uint64_t)LARGE_WINDOWS << LARGE_BITS) {
        const uint32_t *aim = aims[SMALL_WINDOWS + ((pci - BAR4) >> LARGE_BITS)];
        uint32_t x = aim[1] & 63, y = aim[1] >> 6 & 63;
        *to = (struct target){x, y, x, y, (uint64_t)aim[0] << LARGE_BITS | (uint32_t)pci};
        return 1;
    }
    if (pci - BAR0 >= (uint64_t)SMALL_WINDOWS << SMALL_BITS)
        return 0;
    const uint32_t *aim = aims[(pci - BAR0) >> SMALL_BITS];
    uint64_t upper = (uint64_t)aim[2] << 32 | aim[1], window = (upper & 0x7FF) << 32 | aim[0];
    uint64_t corner = upper >> 11, other = aim[2] >> 5 & 1 ? upper >> 23 : corner;
    *to = (struct target){corner & 63, corner >> 6 & 63, other & 63, other >> 6 & 63,
                          window << SMALL_BITS | pci % (1u << SMALL_BITS)};
    return 1;
}

void libttsim_pci_mem_rd_bytes(uint64_t pci, void *data, uint32_t size)
{
    struct target from;
    if (aimed(pci, &from))
        libttsim_tile_rd_bytes(from.x, from.y, from.address, data, size);
    else
        memset(data, 0, size);
}

void libttsim_pci_mem_wr_bytes(uint64_t pci, const void *data, uint32_t size)
{
    struct target to;
    uint64_t offset = pci - BAR0 - AIMS_OFFSET;
    if (offset < sizeof aims && size <= sizeof aims - offset)
        memcpy((uint8_t *)aims + offset, data, size);
    else if (aimed(pci, &to))
        for (uint32_t y = to.other_y; y <= to.y; y++)
            for (uint32_t x = to.other_x; x <= to.x; x++)
                libttsim_tile_wr_bytes(x, y, to.address, data, size);
}

uint32_t libttsim_pci_config_rd32(uint32_t device, uint32_t offset)
{
    if (device)
        return UINT32_MAX;
    switch (offset) {
    case 0: return 0xB1401E52; /* Blackhole, by Tenstorrent. */
    case 0x14: return (uint32_t)(BAR0 >> 32);
    case 0x1C: return (uint32_t)(BAR2 >> 32);
    case 0x24: return (uint32_t)(BAR4 >> 32);
    default: return 0;
    }
}

void libttsim_init(void) {}
void libttsim_exit(void) {}

void libttsim_clock(uint32_t cycles)
{
    (void)cycles;
}

void libttsim_set_pci_dma_mem_callbacks(void *read, void *write)
{
    (void)read, (void)write;
}
