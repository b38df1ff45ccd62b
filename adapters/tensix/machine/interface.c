#include "interface.h"

#include "reply.h"

enum { ADDRESS_BITS = 36 };

static struct noc_interface {
    struct event owner; /* The first transfer of a kernel to which this NoC is dedicated. */
    struct event link;
    uint64_t linked_cores;
} interfaces[MOST_CORES][NOCS];

void use_interface(const struct transfer *transfer, uint64_t far)
{
    struct noc_interface *own = &interfaces[current->core][transfer->noc];
    if (own->link.by && far >> ADDRESS_BITS != own->linked_cores)
        end_run(VIOLATION, "linked transfer",
                format("%s links this multicast to the next transfer on NoC %u, but that is the %s at %s, which has "
                       "other destinations. Linked transfers share one route, and an unlinked one to the same cores "
                       "must end the series",
                       at(own->link), transfer->noc, transfer_noun(transfer), place_words(current->place)));
    own->link.by = NULL;
    if (under_contract() || transfer->noc != current->kernel->dedicated_noc)
        return;
    if (own->owner.by && own->owner.by != current)
        violation("shared NoC",
                  "uses NoC %u, and so does the %s at %s. Each takes the NoC's counters for its own, so their barriers "
                  "hang: give one of them the other NoC, or define NOC_MODE as 1 for both",
                  transfer->noc, own->owner.by->kernel->name, place_words(own->owner.place));
    if (!own->owner.by)
        own->owner = now();
}

void link_interface(uint32_t noc, uint64_t far)
{
    interfaces[current->core][noc].link = now();
    interfaces[current->core][noc].linked_cores = far >> ADDRESS_BITS;
}

void check_no_link_is_open(void)
{
    for (uint32_t noc = 0; noc < NOCS; noc++)
        if (interfaces[current->core][noc].link.by == current)
            end_run(VIOLATION, "linked transfer",
                    format("%s links this multicast to a next transfer, and returns without one, so its route on NoC %u "
                           "is never given back",
                           at(interfaces[current->core][noc].link), noc));
}
