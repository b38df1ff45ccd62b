/* ---- The memory around a GEMM's operand: pages that hold poison, between pages that cannot be touched ---- */

enum { PAGE_BYTES = 4096 };

typedef struct {
    uint8_t *start;    /* of all that was reserved; NULL if nothing was */
    size_t size;
    uint8_t *boundary; /* of pages, where the operand's memory ends */
    uint8_t *volatile touched; /* the first address that was used, though it could not be */
} region;

enum { REGIONS = 8 };
static region regions[REGIONS];

#if TILECERT_MMAP

/* A kernel that strays by fewer bytes than these is told where, and one that strays further crashes. */
enum { GUARD_PAGE_BYTES = 16 << 20 };

static size_t page_size;
static struct sigaction earlier_actions[2];
static const int FAULTS[2] = {SIGSEGV, SIGBUS};

static uint8_t *page_of(const void *address) { return (uint8_t *)((uintptr_t)address / page_size * page_size); }

/* Gives 0 if the addresses are lacking. An offset that wraps in 32 bits lands about `size` before the operand. */
static int reserve(region *r, size_t size, int sparse)
{
    page_size = (size_t)sysconf(_SC_PAGESIZE);
    size = (size / page_size + 1) * page_size;
    size_t guard = sparse ? size : (size_t)GUARD_PAGE_BYTES, whole = guard + size + GUARD_PAGE_BYTES;
    void *start = mmap(NULL, whole, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (start == MAP_FAILED)
        return 0;
    r->start = (uint8_t *)start, r->size = whole, r->boundary = r->start + guard + size;
    return 1;
}

static void open_pages(uint8_t *from, uint8_t *to)
{
    if (mprotect(from, (size_t)(to - from), PROT_READ | PROT_WRITE))
        give_up("the agent is out of memory");
}

static void release(region *r) { munmap(r->start, r->size); }

/* Notes a stray access and opens its page, so that the call goes on and the agent lives to report it. */
static void on_fault(int number, siginfo_t *info, void *context)
{
    uint8_t *address = (uint8_t *)info->si_addr;
    (void)context;
    for (region *r = regions; r < regions + REGIONS; r++)
        if ((uintptr_t)address - (uintptr_t)r->start < r->size &&
            !mprotect(page_of(address), page_size, PROT_READ | PROT_WRITE)) {
            if (!r->touched)
                r->touched = address;
            return;
        }
    sigaction(number, &earlier_actions[number == SIGBUS], NULL);
    if (info->si_code <= 0) /* it was sent, so it will not come again by itself */
        raise(number);
}

static void watch_pages(int on)
{
    struct sigaction action;
    CLEAR(action);
    action.sa_sigaction = on_fault, action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    for (int i = 0; i < 2; i++)
        sigaction(FAULTS[i], on ? &action : &earlier_actions[i], on ? &earlier_actions[i] : NULL);
}

#else /* The heap stands in, with more poison where the unreadable page would be. */

static const size_t page_size = 64;

static uint8_t *page_of(const void *address) { return (uint8_t *)((uintptr_t)address / page_size * page_size); }

static int reserve(region *r, size_t size, int sparse)
{
    if (sparse)
        return 0;
    r->start = (uint8_t *)malloc(r->size = size + PAGE_BYTES + 2 * page_size);
    if (r->start)
        r->boundary = (uint8_t *)(((uintptr_t)r->start + size + page_size + PAGE_BYTES - 1) / PAGE_BYTES * PAGE_BYTES);
    return r->start != NULL;
}

static void open_pages(uint8_t *from, uint8_t *to) { (void)from, (void)to; }
static void release(region *r) { free(r->start); }
static void watch_pages(int on) { (void)on; }

#endif

static void release_regions(void)
{
    for (region *r = regions; r < regions + REGIONS; r++) {
        if (r->start)
            release(r);
        r->start = r->touched = NULL, r->size = 0;
    }
}
