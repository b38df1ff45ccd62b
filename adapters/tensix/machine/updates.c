#include "updates.h"

#include "l1.h"

enum { SEMAPHORES = 16, SEMAPHORE_BYTES = 16 };

static struct bytes core_semaphores[MOST_CORES];
static struct wake wakes[MOST_PROCESSORS];

uint32_t tilecert_semaphore_address(uint32_t id)
{
    if (id >= SEMAPHORES)
        violation("bad semaphore", "asks for semaphore %u, but ids are 0 to %d", id, SEMAPHORES - 1);
    return launch->semaphore_base + SEMAPHORE_BYTES * id;
}

const char *semaphore_words(uint32_t address)
{
    uint32_t offset = address - launch->semaphore_base;
    if (offset < SEMAPHORES * SEMAPHORE_BYTES && offset % SEMAPHORE_BYTES == 0)
        return format("semaphore %u", offset / SEMAPHORE_BYTES);
    return format("the semaphore at L1 0x%x", address);
}

struct semaphore *semaphore_at(int core, uint32_t address)
{
    struct bytes *list = &core_semaphores[core];
    for (size_t offset = 0; offset < list->size; offset += sizeof(struct semaphore)) {
        struct semaphore *semaphore = (struct semaphore *)(void *)(list->data + offset);
        if (semaphore->address == address)
            return semaphore;
    }
    return append(list, &(struct semaphore){.address = address}, sizeof(struct semaphore));
}

void note_overwrite(int core, uint32_t address, struct event by, uint32_t value)
{
    struct semaphore *semaphore = semaphore_at(core, address);
    bool is_local = by.by->core == core;
    /* A store that changes nothing loses nothing, but two flags that look like one do. */
    if (semaphore->unseen && !semaphore->loss && (!is_local || value != l1_word(core, address)))
        semaphore->loss = kept(format("%s sets %s%s to %u, over an update from %s that no wait had seen", at(by),
                                      semaphore_words(address), is_local ? "" : format(" of %s", core_words(core)),
                                      value, event_words(semaphore->update)));
    semaphore->unseen = false;
    semaphore->update.by = NULL;
}

void note_update(int core, uint32_t address, struct event by)
{
    struct semaphore *semaphore = semaphore_at(core, address);
    semaphore->update = by;
    semaphore->value = l1_word(core, address);
    semaphore->unseen = true;
}

void note_wake(uint32_t address, bool at_least)
{
    struct semaphore *semaphore = semaphore_at(current->core, address);
    wakes[current->number] =
        (struct wake){current->place, semaphore->update, !at_least && semaphore->update.by && !semaphore->unseen};
    semaphore->unseen = false;
}

struct wake take_wake(void)
{
    struct wake wake = wakes[current->number];
    wakes[current->number] = (struct wake){0};
    return wake;
}
