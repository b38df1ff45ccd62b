/* What a kernel does to the semaphores of its own core. */
#include "l1.h"
#include "scheduler.h"
#include "transfers.h"
#include "updates.h"

/* The pointer is never followed, so these calls need no window. */
static uint32_t word_address(const volatile uint32_t *semaphore)
{
    uintptr_t address = (uintptr_t)semaphore;
    if (address < launch->firmware_bytes || address >= L1_BYTES || address % 4)
        violation("bad semaphore", "gives a semaphore pointer that is no word of the kernels' L1");
    return (uint32_t)address;
}

uint32_t tilecert_semaphore_value(const volatile uint32_t *semaphore)
{
    return l1_word(current->core, word_address(semaphore));
}

static void store_word(uint32_t address, uint32_t value)
{
    const struct transfer *sent = leaving(address, 4);
    if (sent && value != l1_word(current->core, address))
        violation("source changed in flight",
                  "sets %s to %u while it is the source of the %s at %s, which no flush or barrier has let leave",
                  semaphore_words(address), value, transfer_noun(sent), place_words(sent->event.place));
    l1_set_word(current->core, address, value);
    give_way();
}

void tilecert_semaphore_set(volatile uint32_t *semaphore, uint32_t value)
{
    uint32_t address = word_address(semaphore);
    const struct transfer *coming = landing_in(current->core, address, 4);
    if (coming && coming->purpose == INCREMENT)
        violation("semaphore overwritten",
                  "sets %s to %u while the increment from %s is under way: if that lands first, it is lost",
                  semaphore_words(address), value, event_words(coming->event));
    note_overwrite(current->core, address, now(), value);
    store_word(address, value);
}

void tilecert_semaphore_add(volatile uint32_t *semaphore, uint32_t addend)
{
    uint32_t address = word_address(semaphore);
    semaphore_at(current->core, address)->value += addend;
    store_word(address, l1_word(current->core, address) + addend);
}

static bool word_is_reached(const struct wait *wait)
{
    uint32_t value = l1_word(wait->core, wait->address);
    return wait->at_least ? value >= wait->value : value == wait->value;
}

void tilecert_semaphore_wait(const volatile uint32_t *semaphore, uint32_t value, bool at_least)
{
    uint32_t address = word_address(semaphore);
    if (at_least && is_poison(current->core, address, 4))
        violation("bad semaphore", "waits on %s, which nothing has given a first value", semaphore_words(address));
    block(&(struct wait){.what = FOR_WORD,
                         .is_over = word_is_reached,
                         .core = current->core,
                         .address = address,
                         .value = value,
                         .at_least = at_least});
    const struct transfer *coming = landing_in(current->core, address, 4);
    if (!at_least && coming && coming->purpose == INCREMENT && coming->addend)
        violation("semaphore stepped past",
                  "waits for %s to equal %u while one more increment, from %s, is under way: if that lands between "
                  "two looks, the wait never ends",
                  semaphore_words(address), value, event_words(coming->event));
    note_wake(address, at_least);
}
