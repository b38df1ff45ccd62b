/* Lets a kernel that touches a guard page go on, so that the fault is a finding and not a crash. */

#define _GNU_SOURCE
#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

enum { MOST_REGIONS = 8 };

static struct {
    uintptr_t start, end;
    atomic_uintptr_t first_fault;
} regions[MOST_REGIONS];
static size_t count;
static uintptr_t page;
static struct sigaction before;

static void on_fault(int number, siginfo_t *info, void *context) {
    (void)context;
    uintptr_t address = (uintptr_t)info->si_addr;
    for (size_t i = 0; i < count && info->si_code > 0; i++) {
        if (address < regions[i].start || address >= regions[i].end) continue;
        uintptr_t none = 0;
        atomic_compare_exchange_strong(&regions[i].first_fault, &none, address);
        if (mprotect((void *)(address - address % page), page, PROT_READ | PROT_WRITE) == 0) return;
    }
    /* It is not ours. The instruction runs again, and faults under the earlier handler. */
    sigaction(number, &before, NULL);
    if (info->si_code <= 0) raise(number);
}

/* `bounds` has the start and the end of each region. */
void guard_begin(size_t regions_given, const uintptr_t *bounds) {
    count = regions_given < MOST_REGIONS ? regions_given : MOST_REGIONS;
    page = (uintptr_t)sysconf(_SC_PAGESIZE);
    for (size_t i = 0; i < count; i++) {
        regions[i].start = bounds[2 * i];
        regions[i].end = bounds[2 * i + 1];
        atomic_store(&regions[i].first_fault, 0);
    }
    struct sigaction ours = {.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO | SA_ONSTACK}, found;
    sigaction(SIGSEGV, &ours, &found);
    if (found.sa_sigaction != on_fault) before = found;
}

/* `faults` gets the first address that was touched in each region, or 0. */
void guard_end(uintptr_t *faults) {
    struct sigaction found;
    sigaction(SIGSEGV, NULL, &found);
    if (found.sa_sigaction == on_fault) sigaction(SIGSEGV, &before, NULL);
    for (size_t i = 0; i < count; i++) faults[i] = atomic_load(&regions[i].first_fault);
    count = 0;
}
