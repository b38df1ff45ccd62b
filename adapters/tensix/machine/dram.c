#include "dram.h"

#include "processor.h"

/* Each bank answers at three rows of one column. */
enum { BANKS = 8, BANKS_A_COLUMN = 4, FIRST_BANK_X = 17, FIRST_BANK_Y = 12, ENDPOINTS = 3 };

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

uint8_t *dram_bytes(uint32_t x, uint32_t y, uint64_t address, uint32_t bytes, bool writing)
{
    uint32_t bank = bank_at(x, y);
    for (int operand = 0; operand < OPERANDS; operand++) {
        const struct tensor *tensor = &launch->tensors[operand];
        bool allowed = operand == C ? writing || !under_contract() || current->number == WRITER : !writing;
        if (!allowed || !(tensor->page_bytes ? bank < BANKS : x == tensor->x && y == tensor->y))
            continue;
        uint32_t start = tensor->page_bytes ? bytes_before(tensor, bank) : 0;
        uint32_t end = tensor->page_bytes ? bytes_before(tensor, bank + 1) : tensor->bytes;
        if (address >= tensor->address && address + bytes <= (uint64_t)tensor->address + end - start)
            return tensor->data + start + (address - tensor->address);
    }
    return NULL;
}

static const char *tensor_words(int operand, uint32_t bank, uint64_t address)
{
    const struct tensor *tensor = &launch->tensors[operand];
    char name = "ABC"[operand];
    if (!tensor->page_bytes)
        return format("%c is %u bytes at (%u,%u) 0x%x", name, tensor->bytes, tensor->x, tensor->y, tensor->address);
    uint32_t pages = tensor->bytes / tensor->page_bytes;
    uint64_t offset = address - tensor->address, page = offset / tensor->page_bytes * BANKS + bank;
    const char *near = "";
    if (bank < BANKS && address >= tensor->address && page < 16 * (uint64_t)pages + 16)
        near = format(", where this would be page %" PRIu64 "%s", page,
                      offset % tensor->page_bytes ? ", from its middle" : "");
    return format("%c is %s of %u bytes, interleaved from 0x%x%s", name, counted(pages, "page"), tensor->page_bytes,
                  tensor->address, near);
}

void outside_the_tensors(uint32_t x, uint32_t y, uint64_t address, uint32_t bytes, bool writing)
{
    uint32_t bank = bank_at(x, y);
    const char *where = format("%u bytes at (%u,%u) 0x%" PRIx64, bytes, x, y, address);
    if (writing)
        violation("write outside C", "writes outside C: %s; %s%s", where, tensor_words(C, bank, address),
                  unread_args_words(current));
    violation("read outside the operands", "reads outside the operands: %s; %s and %s%s", where,
              tensor_words(A, bank, address), tensor_words(B, bank, address), unread_args_words(current));
}
