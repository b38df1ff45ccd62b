#include "dram.h"

#include "l1.h"

/* Each bank answers at three rows of one column. */
enum { BANKS = 8, BANKS_A_COLUMN = 4, FIRST_BANK_X = 17, FIRST_BANK_Y = 12, ENDPOINTS = 3 };
/* A block's padding is smaller than L1. A read that starts further from a tensor has a wrong address. */
enum { REACH_PAST_A_TENSOR = L1_BYTES };

static const char *const tensor_names[TENSORS] = {"A", "B", "C", "the bias"};
static const struct finding *reads_past[MOST_PROCESSORS], *any_read_past;

uint64_t tilecert_bank_address(uint32_t bank, uint32_t address, uint32_t noc)
{
    static const uint32_t on_noc_0[BANKS] = {2, 0, 0, 0, 2, 2, 2, 2};
    if (bank >= BANKS)
        violation("bad transfer", "names DRAM bank %u, but there are %d", bank, BANKS);
    uint64_t x = FIRST_BANK_X + bank / BANKS_A_COLUMN;
    uint64_t y = FIRST_BANK_Y + ENDPOINTS * (bank % BANKS_A_COLUMN) + (noc ? 1 : on_noc_0[bank]);
    return y << 42 | x << 36 | address;
}

/* BANKS if there is none. */
static uint32_t bank_at(uint32_t x, uint32_t y)
{
    uint32_t column = x - FIRST_BANK_X, row = (y - FIRST_BANK_Y) / ENDPOINTS;
    return column < BANKS / BANKS_A_COLUMN && row < BANKS_A_COLUMN ? column * BANKS_A_COLUMN + row : BANKS;
}

/* The bytes of an interleaved tensor in the banks before this one. */
static uint32_t bytes_before(const struct tensor *tensor, uint32_t bank)
{
    uint32_t pages = tensor->bytes / tensor->page_bytes;
    return (pages / BANKS * bank + (pages % BANKS < bank ? pages % BANKS : bank)) * tensor->page_bytes;
}

/* What a tensor has at these coordinates, if they are a place where it may lie. */
static bool share_at(const struct tensor *tensor, uint32_t x, uint32_t y, struct bytes *share)
{
    uint32_t bank = bank_at(x, y);
    if (!(tensor->page_bytes ? bank < BANKS : x == tensor->x && y == tensor->y))
        return false;
    uint32_t start = tensor->page_bytes ? bytes_before(tensor, bank) : 0;
    uint32_t end = tensor->page_bytes ? bytes_before(tensor, bank + 1) : tensor->bytes;
    *share = (struct bytes){tensor->data + start, end - start, 0};
    return true;
}

uint8_t *dram_bytes(uint32_t x, uint32_t y, uint64_t address, uint32_t bytes, bool writing)
{
    for (uint32_t number = 0; number < launch->tensor_count; number++) {
        const struct tensor *tensor = &launch->tensors[number];
        bool allowed = number == C ? writing || !under_contract() || current->number == WRITER : !writing;
        struct bytes share;
        if (allowed && share_at(tensor, x, y, &share) && address >= tensor->address &&
            address + bytes <= tensor->address + share.size)
            return share.data + (address - tensor->address);
    }
    return NULL;
}

static const char *tensor_words(uint32_t operand, uint32_t bank, uint64_t address)
{
    const struct tensor *tensor = &launch->tensors[operand];
    const char *name = tensor_names[operand];
    if (!tensor->page_bytes)
        return format("%s is %u bytes at (%u,%u) 0x%x", name, tensor->bytes, tensor->x, tensor->y, tensor->address);
    uint32_t pages = tensor->bytes / tensor->page_bytes;
    uint64_t offset = address - tensor->address, page = offset / tensor->page_bytes * BANKS + bank;
    const char *near = "";
    if (bank < BANKS && address >= tensor->address && page < 16 * (uint64_t)pages + 16)
        near = format(", where this would be page %" PRIu64 "%s", page,
                      offset % tensor->page_bytes ? ", from its middle" : "");
    return format("%s is %s of %u bytes, interleaved from 0x%x%s", name, counted(pages, "page"), tensor->page_bytes,
                  tensor->address, near);
}

static const char *extent_words(uint32_t x, uint32_t y, uint64_t address, uint32_t bytes)
{
    return format("%u bytes at (%u,%u) 0x%" PRIx64, bytes, x, y, address);
}

uint8_t *read_past_a_tensor(uint32_t x, uint32_t y, uint64_t address, uint32_t bytes)
{
    for (uint32_t number = 0; launch->may_read_past && number < launch->tensor_count; number++) {
        const struct tensor *tensor = &launch->tensors[number];
        uint64_t offset = address - tensor->address;
        struct bytes share;
        if (number == C || !share_at(tensor, x, y, &share) || offset >= share.size + REACH_PAST_A_TENSOR)
            continue;
        const char *words = format("reads past the end of %s: %s; %s", tensor_names[number],
                                   extent_words(x, y, address, bytes), tensor_words(number, bank_at(x, y), address));
        warn("read past a tensor", now(), words);
        any_read_past = reads_past[current->number] =
            deferred("read outside the operands", format("%s%s", words, unread_args_words(current)));
        uint8_t *brought = memset(zeroed(bytes, 1), PAST_A_TENSOR, bytes);
        return offset < share.size ? memcpy(brought, share.data + offset, share.size - offset) : brought;
    }
    return NULL;
}

const struct finding *last_read_past(void)
{
    return reads_past[current->number] ? reads_past[current->number] : any_read_past;
}

void outside_the_tensors(uint32_t x, uint32_t y, uint64_t address, uint32_t bytes, bool writing)
{
    uint32_t bank = bank_at(x, y);
    const char *where = extent_words(x, y, address, bytes);
    if (writing)
        violation("write outside C", "writes outside C: %s; %s%s", where, tensor_words(C, bank, address),
                  unread_args_words(current));
    violation("read outside the operands", "reads outside the operands: %s; %s and %s%s", where,
              tensor_words(A, bank, address), tensor_words(B, bank, address), unread_args_words(current));
}
