#include "l1.h"

#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

/* A grid has 200 MB of L1 and a run uses little of it, so it is poisoned a granule at a time, on first use. */
enum { GRANULE = 4096, PANE = 1 << 16 };
enum { WINDOW_START = 9 * GRANULE }; /* Below the end of any firmware. */

static uint8_t *all_l1;
static bool prepared[MOST_CORES][L1_BYTES / GRANULE];
static int l1_file, shown_core;
static uint32_t open_panes;
static uintptr_t lowest_pointer = L1_BYTES;

static bool window_close(uintptr_t start)
{
    int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED;
    return mmap((void *)start, L1_BYTES - start, PROT_NONE, flags, -1, 0) != MAP_FAILED;
}

void l1_reserve(void)
{
    size_t size = (size_t)MOST_CORES * L1_BYTES;
    l1_file = memfd_create("l1", 0);
    if (l1_file < 0 || ftruncate(l1_file, (off_t)size) < 0 ||
        (all_l1 = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, l1_file, 0)) == MAP_FAILED) {
        perror("the Tensix host cannot map L1");
        _exit(1);
    }
    /* The system keeps the lowest addresses from us, often the first 64 KiB. */
    uintptr_t page = (uintptr_t)sysconf(_SC_PAGESIZE);
    for (lowest_pointer = WINDOW_START / page * page; lowest_pointer < L1_BYTES; lowest_pointer += page)
        if (lowest_pointer && window_close(lowest_pointer))
            break;
}

uint8_t *l1_bytes(int core, uint32_t address, uint32_t bytes)
{
    uint8_t *start = all_l1 + (size_t)core * L1_BYTES;
    for (uint32_t granule = address / GRANULE; granule * GRANULE < address + bytes; granule++) {
        if (!prepared[core][granule])
            memset(start + granule * GRANULE, UNWRITTEN, GRANULE);
        prepared[core][granule] = true;
    }
    return start + address;
}

uint32_t l1_word(int core, uint32_t address)
{
    uint32_t value;
    memcpy(&value, l1_bytes(core, address, sizeof value), sizeof value);
    return value;
}

void l1_set_word(int core, uint32_t address, uint32_t value)
{
    memcpy(l1_bytes(core, address, sizeof value), &value, sizeof value);
}

void poison(int core, uint32_t address, uint32_t bytes)
{
    memset(l1_bytes(core, address, bytes), UNWRITTEN, bytes);
}

bool holds_only(uint8_t byte, int core, uint32_t address, uint32_t bytes)
{
    const uint8_t *start = l1_bytes(core, address, bytes);
    return *start == byte && !memcmp(start, start + 1, bytes - 1);
}

bool is_poison(int core, uint32_t address, uint32_t bytes)
{
    return holds_only(UNWRITTEN, core, address, bytes);
}

uint8_t *firmware_zeros(uint32_t address, uint32_t bytes)
{
    static uint8_t zeros[TILECERT_ZEROS_BYTES];
    uint32_t offset = address - TILECERT_ZEROS;
    return !under_contract() && offset < sizeof zeros && bytes <= sizeof zeros - offset ? zeros + offset : NULL;
}

bool firmware_is_intact(int core)
{
    return !prepared[core][WINDOW_START / GRANULE] ||
           is_poison(core, WINDOW_START, launch->firmware_bytes - WINDOW_START);
}

void window_show(int core)
{
    if (core != shown_core && open_panes) {
        window_close(lowest_pointer);
        open_panes = 0;
    }
    shown_core = core;
}

bool window_open(uintptr_t address)
{
    if (address < lowest_pointer || address >= L1_BYTES || open_panes >> address / PANE & 1)
        return false;
    open_panes |= 1u << address / PANE;
    uintptr_t end = (address / PANE + 1) * PANE, start = end - PANE < lowest_pointer ? lowest_pointer : end - PANE;
    off_t offset = l1_bytes(shown_core, (uint32_t)start, (uint32_t)(end - start)) - all_l1;
    return mmap((void *)start, end - start, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, l1_file, offset) !=
           MAP_FAILED;
}

/* Addresses of the host's own memory change from run to run, so they are left out. */
const char *window_fault_words(uintptr_t address)
{
    if (address > UINT32_MAX)
        return "";
    return format(" at address 0x%x, which %s", (unsigned)address,
                  address < launch->firmware_bytes ? "is the firmware's"
                  : address < lowest_pointer       ? "is in L1, but lower than this system lets a C pointer reach"
                  : address < L1_BYTES             ? "is in L1"
                                                   : "is past the end of L1");
}
