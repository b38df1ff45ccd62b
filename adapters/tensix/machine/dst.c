#include "dst.h"

#include "reply.h"

enum { MOST_TILES = 16, SECTIONS_AHEAD = 4 };
static const char UNBALANCED[] = "unbalanced Dst";

struct section {
    struct dst_tile *tiles;
    uint32_t written, packed; /* A bit for each tile. The others are zero. */
    struct event acquire;
    struct place last_pack;
};

static struct dst {
    struct section sections[SECTIONS_AHEAD];
    uint64_t acquired, committed, waited, released, first_kept;
    struct event wait;
} dsts[MOST_CORES];

static struct dst *own_dst(void)
{
    return &dsts[current->core];
}

static struct section *section_numbered(uint64_t serial)
{
    return &own_dst()->sections[(serial - own_dst()->first_kept) % SECTIONS_AHEAD];
}

bool tilecert_dst_is_fp32(void)
{
    return current->kernel->fp32;
}

void tilecert_dst_acquire(void)
{
    struct dst *dst = own_dst();
    if (dst->acquired > dst->committed)
        violation(UNBALANCED, "acquires Dst again, but has not committed what it acquired at %s",
                  place_words(section_numbered(dst->committed)->acquire.place));
    if (dst->acquired == dst->released + SECTIONS_AHEAD)
        violation(UNBALANCED, "acquires Dst again, but has not released what it acquired at %s, or any since",
                  place_words(section_numbered(dst->released)->acquire.place));
    /* Most kernels then use the memory of one section alone. */
    if (dst->acquired == dst->released)
        dst->first_kept = dst->acquired;
    struct section *section = section_numbered(dst->acquired++);
    *section = (struct section){.tiles = section->tiles, .acquire = now()};
}

void tilecert_dst_commit(void)
{
    if (own_dst()->committed == own_dst()->acquired)
        violation(UNBALANCED, "commits Dst, which it has not acquired");
    own_dst()->committed++;
}

void tilecert_dst_wait(void)
{
    struct dst *dst = own_dst();
    if (dst->waited > dst->released)
        violation(UNBALANCED,
                  "waits for Dst again, but has not released it since %s. Only a release zeroes a section and frees it",
                  place_words(dst->wait.place));
    dst->waited++;
    dst->wait = now();
}

void tilecert_dst_release(void)
{
    struct dst *dst = own_dst();
    if (dst->released == dst->waited)
        violation(UNBALANCED, "releases Dst, which it has not waited for");
    if (dst->released == dst->acquired)
        violation(UNBALANCED, "releases Dst, which it has not acquired");
    dst->released++;
}

static struct dst_tile *section_tile(struct section *section, uint32_t index)
{
    const struct kernel_shape *kernel = current->kernel;
    uint32_t capacity = MOST_TILES / (kernel->fp32 ? 2 : 1) / (kernel->full_sync ? 1 : 2);
    if (index >= capacity)
        violation("Dst overflow", "uses Dst tile %u, but a %s-sync section holds %u tiles of %d bits%s", index,
                  kernel->full_sync ? "full" : "half", capacity, kernel->fp32 ? 32 : 16,
                  kernel->fp32 ? ": fp32_dest_acc_en halves Dst, so a subblock that fits without it may not fit with it"
                               : "");
    if (!section->tiles)
        section->tiles = zeroed(capacity, sizeof(struct dst_tile));
    if (!(section->written >> index & 1))
        memset(&section->tiles[index], 0, sizeof(struct dst_tile));
    section->written |= 1u << index;
    return &section->tiles[index];
}

struct dst_tile *dst_for_math(uint32_t index)
{
    struct dst *dst = own_dst();
    if (dst->acquired == dst->committed)
        violation(UNBALANCED, "writes Dst, which it %s", dst->committed > dst->released
                                                             ? "has committed and not acquired again"
                                                             : "has not acquired");
    struct section *section = section_numbered(dst->committed);
    struct dst_tile *tile = section_tile(section, index);
    if (section->packed >> index & 1)
        violation(UNBALANCED,
                  "writes Dst tile %u after the pack at %s, with no commit between. On the device that pack waits for "
                  "the commit, and sees this too",
                  index, place_words(section->last_pack));
    return tile;
}

const struct dst_tile *dst_for_pack(uint32_t index)
{
    struct dst *dst = own_dst();
    if (dst->waited == dst->released)
        violation("pack without its wait",
                  "packs Dst tile %u without having waited for Dst, so the packer races with the math thread", index);
    if (dst->released == dst->acquired)
        violation(UNBALANCED, "packs from Dst, which it has not acquired");
    struct section *section = section_numbered(dst->released);
    const struct dst_tile *tile = section_tile(section, index);
    section->packed |= 1u << index;
    section->last_pack = current->place;
    return tile;
}

void check_dst_is_free(void)
{
    const struct dst *dst = own_dst();
    /* A last acquire that is never used holds nobody up. */
    if (dst->acquired > dst->committed && section_numbered(dst->committed)->written)
        end_run(VIOLATION, UNBALANCED,
                format("%s acquires Dst here, and returns without committing it",
                       at(section_numbered(dst->committed)->acquire)));
    if (dst->committed > dst->released)
        end_run(VIOLATION, UNBALANCED,
                format("%s acquires Dst here, and returns without releasing it",
                       at(section_numbered(dst->released)->acquire)));
    if (dst->waited > dst->committed)
        end_run(VIOLATION, UNBALANCED, format("%s waits for Dst, which is never committed", at(dst->wait)));
}
