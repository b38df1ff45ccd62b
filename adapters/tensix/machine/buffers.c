#include "buffers.h"

static struct cb *core_cbs[MOST_CORES];

/* CBs that are the same pages of L1 share what is known of them. */
static struct page *pages_for(const struct cb *cb)
{
    for (const struct cb *other = core_cbs[cb->core]; other < cb; other++)
        if (other->shape.base == cb->shape.base && other->shape.page_bytes == cb->shape.page_bytes &&
            other->shape.pages >= cb->shape.pages)
            return other->pages;
    return zeroed(cb->shape.pages, sizeof(struct page));
}

void buffers_create(void)
{
    for (int core = 0; core < (int)launch->core_count; core++) {
        const struct core_shape *shape = &launch->cores[core];
        core_cbs[core] = zeroed(shape->cb_count, sizeof(struct cb));
        for (int i = 0; i < (int)shape->cb_count; i++) {
            struct cb *cb = &core_cbs[core][i];
            cb->shape = shape->cbs[i];
            cb->core = core;
            cb->operand = under_contract() ? i : OPERANDS;
            cb->in_use = under_contract();
            cb->pages = pages_for(cb);
        }
    }
}

struct cb *cbs_of(int core)
{
    return core_cbs[core];
}

const char *cb_words(const struct cb *cb)
{
    if (cb->operand == OPERANDS)
        return format("CB %u", cb->shape.index);
    return format("CB %u (%c)", cb->shape.index, "ABC"[cb->operand]);
}

struct cb *cb_numbered(int64_t index)
{
    struct cb *cbs = cbs_of(current->core);
    uint32_t count = launch->cores[current->core].cb_count;
    for (uint32_t i = 0; i < count; i++)
        if (cbs[i].shape.index == index)
            return &cbs[i];
    const char *others = count ? cb_words(cbs) : "none";
    for (uint32_t i = 1; i < count; i++)
        others = format("%s%s%s", others, i + 1 < count ? ", " : " and ", cb_words(&cbs[i]));
    violation("bad CB", "uses CB %" PRId64 ", which is not set up: there %s %s", index, count == 1 ? "is" : "are",
              others);
}

uint32_t pages_available(const struct cb *cb, enum tilecert_side side)
{
    uint32_t filled = (uint32_t)(cb->moved[TILECERT_BACK] - cb->moved[TILECERT_FRONT]);
    return side == TILECERT_FRONT ? filled : cb->shape.pages - filled;
}
