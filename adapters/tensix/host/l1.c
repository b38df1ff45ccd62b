/* L1. On Linux it is mapped a second time at its own addresses, so that they serve as C pointers. */
#include "host.h"

#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

uint8_t *l1;
static uintptr_t lowest_pointer = L1_BYTES;

/* Any part of this is a huge value in each tile format, and no vector holds one. */
enum { POISON = 0xEB };

void l1_map(void)
{
#ifdef __linux__
    int file = memfd_create("l1", 0);
    if (file < 0 || ftruncate(file, L1_BYTES) < 0 ||
        (l1 = mmap(NULL, L1_BYTES, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0)) == MAP_FAILED) {
        perror("the Tensix host cannot map L1");
        _exit(1);
    }
    /* The system keeps the lowest addresses from us, often the first 64 KiB. */
    uintptr_t page = (uintptr_t)sysconf(_SC_PAGESIZE);
    for (uintptr_t start = FIRMWARE_BYTES / page * page; start < L1_BYTES; start += page) {
        if (start && mmap((void *)start, L1_BYTES - start, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, file,
                          (off_t)start) != MAP_FAILED) {
            lowest_pointer = start;
            break;
        }
    }
#else
    l1 = allocate(NULL, L1_BYTES);
#endif
}

void poison(uint32_t address, uint32_t bytes)
{
    memset(l1 + address, POISON, bytes);
}

bool is_poison(uint32_t address, uint32_t bytes)
{
    return l1[address] == POISON && !memcmp(l1 + address, l1 + address + 1, bytes - 1);
}

/* Addresses of the host's own memory change from run to run, so they are left out. */
const char *l1_fault_words(uintptr_t address)
{
    if (address > UINT32_MAX)
        return "";
    return format(" at address 0x%x, which %s", (unsigned)address,
                  address < FIRMWARE_BYTES   ? "is the firmware's"
                  : address < lowest_pointer ? "is in L1, but lower than this system lets a C pointer reach"
                                             : "is past the end of L1");
}
