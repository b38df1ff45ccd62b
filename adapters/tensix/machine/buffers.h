/* The state of the circular buffers. */
#pragma once
#include "processor.h"

struct page {
    struct event push;
    uint64_t hash;                  /* Of what it held when it was pushed. */
    uint32_t number;                /* Under the reader's contract: which of the distinct pages that was. */
    const struct finding *unfilled; /* If it was pushed full of poison, or made from such a page. */
    struct event use;                /* Who has reloaded or sent what was last packed here. */
    struct event pack;               /* The last pack into it. */
    bool dropped;                   /* Popped since, unused: a sum that waits for the packer to come back to it. */
};

/* Each processor has pointers of its own, which only its own pushes and pops move. */
struct end {
    uint64_t moved;
    uint32_t held; /* Pages reserved, or waited for, from the pointer on. */
};

struct cb {
    struct cb_shape shape;
    int core, operand; /* The operand is OPERANDS unless the launch is under the reader's contract. */
    uint64_t moved[2]; /* Pages pushed at the back, and popped at the front. */
    const struct processor *mover[2];
    struct end ends[PER_CORE][2];
    uint32_t packed; /* Tiles that compute has packed in order since its last push. */
    uint64_t results; /* Pages that compute has pushed and that are no padding. */
    struct page *pages;
    /* A CB that nobody reserves or waits on is scratch. What would break a CB's rules is kept until then. */
    bool in_use;
    const struct finding *pending;
    /* If compute has set its read pointer to that of a CB in the same memory: that CB, and its pops until then. */
    struct cb *viewed;
    uint64_t viewed_from;
};

void buffers_create(void);
/* The core's CBs, as many as its shape says. */
struct cb *cbs_of(int core);
/* The running core's CB of this index. */
struct cb *cb_numbered(int64_t index);
const char *cb_words(const struct cb *cb);
uint32_t pages_available(const struct cb *cb, enum tilecert_side side);

static inline struct end *own_end(struct cb *cb, enum tilecert_side side)
{
    return &cb->ends[current->slot][side];
}

static inline uint32_t page_address(const struct cb *cb, uint64_t serial)
{
    return cb->shape.base + (uint32_t)(serial % cb->shape.pages) * cb->shape.page_bytes;
}

static inline uint32_t cb_limit(const struct cb *cb)
{
    return cb->shape.base + cb->shape.pages * cb->shape.page_bytes;
}
