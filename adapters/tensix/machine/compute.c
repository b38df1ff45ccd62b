/* The compute engine's configuration, and the calls that move tiles through it. */
#include "access.h"
#include "dst.h"
#include "l1.h"
#include "matrix.h"
#include "watchdog.h"

enum { MOST_QUEUED = 64 };

struct setting {
    uint32_t value;
    struct event set;
};

struct pair {
    struct tile a, b;
    const struct finding *unfilled;
};

struct block {
    uint32_t columns, rows, a_stride;
};

static struct engine {
    struct event first_use, start_up;
    struct block block; /* Of the last matmul init. */
    struct setting formats[3], unpack_mode, math_mode, accumulates;
    struct event skipped[3]; /* A change of format that did nothing, since the unit was last set. */
    bool transpose, relu;
    int phases;
    struct bytes queue; /* Of pairs. */
    size_t taken;
} engines[MOST_CORES];

static struct engine *own_engine(void)
{
    return &engines[current->core];
}

void tilecert_use_engine(void)
{
    if (!own_engine()->first_use.by)
        own_engine()->first_use = now();
}

void tilecert_start_up(void)
{
    struct engine *engine = own_engine();
    const char *rule = "it rewrites registers that the engine may be using, so it comes once, before all other compute calls";
    if (engine->start_up.by)
        violation("late start-up", "calls compute_kernel_hw_startup again, after %s: %s",
                  place_words(engine->start_up.place), rule);
    if (engine->first_use.by)
        violation("late start-up", "calls compute_kernel_hw_startup after the compute call at %s: %s",
                  place_words(engine->first_use.place), rule);
    engine->start_up = now();
}

void tilecert_set_format(enum tilecert_unit unit, uint32_t tile_format)
{
    own_engine()->formats[unit] = (struct setting){tile_format, now()};
    own_engine()->skipped[unit].by = NULL;
}

void tilecert_change_format(enum tilecert_unit unit, uint32_t old, uint32_t tile_format)
{
    if (old != tile_format)
        tilecert_set_format(unit, tile_format);
    else if (own_engine()->formats[unit].value != tile_format)
        own_engine()->skipped[unit] = now();
}

void tilecert_unpack_mode(enum tilecert_mode mode, bool transpose)
{
    own_engine()->unpack_mode = (struct setting){mode, now()};
    own_engine()->transpose = transpose;
}

void tilecert_math_mode(enum tilecert_mode mode, uint32_t phases)
{
    if (phases > MOST_PHASES)
        violation("bad argument", "asks for %u fidelity phases, but there are %d", phases, MOST_PHASES);
    own_engine()->math_mode = (struct setting){mode, now()};
    own_engine()->phases = (int)(phases ? phases : current->kernel->phases);
}

void tilecert_pack_accumulates(bool on)
{
    own_engine()->accumulates = (struct setting){on, now()};
}

void tilecert_pack_relu(bool on)
{
    own_engine()->relu = on;
}

static void check_mode(struct setting mode, enum tilecert_mode needed)
{
    static const char *const names[] = {"", "matmul", "copy", "tile addition", "row addition"};
    static const char *const verbs[] = {"", "multiplies", "copies a tile", "adds two tiles", "adds a row to a tile"};
    const char *doing = verbs[needed];
    if (!mode.set.by)
        violation("missing init", "%s before any %s init", doing, names[needed]);
    if (mode.value != needed)
        violation("missing init", "%s while the engine is set up for %s, since %s: a %s init must come between", doing,
                  names[mode.value], place_words(mode.set.place), names[needed]);
}

void tilecert_init_block(uint32_t columns, uint32_t rows, uint32_t a_stride)
{
    own_engine()->block = (struct block){columns, rows, a_stride};
}

/* The init programs a loop that keeps a tile of A while it steps through B or, for a tall block, the reverse. */
void tilecert_check_block(uint32_t columns, uint32_t rows, uint32_t a_stride)
{
    const struct engine *engine = own_engine();
    struct block init = engine->block;
    bool is_tall = rows > columns;
    check_mode(engine->unpack_mode, TILECERT_MATMUL);
    if (is_tall != (init.rows > init.columns))
        violation("block unlike its init",
                  "multiplies a block of %s and %s, which reuses %s, but the init at %s was for %s and %s, and so "
                  "fixed that %s is reused",
                  counted(rows, "row"), counted(columns, "column"), is_tall ? "B" : "A",
                  place_words(engine->unpack_mode.set.place), counted(init.rows, "row"),
                  counted(init.columns, "column"), is_tall ? "A" : "B");
    if (is_tall && a_stride != init.a_stride)
        violation("block unlike its init",
                  "gives %u as kt_dim, A's row stride, but for a block with more rows than columns the device takes "
                  "that of the init at %s, which is %u",
                  a_stride, place_words(engine->unpack_mode.set.place), init.a_stride);
}

static void check_format(enum tilecert_unit unit, const struct cb *cb)
{
    static const char *const names[] = {"SrcA", "SrcB", "the packer"};
    const struct engine *engine = own_engine();
    struct setting setting = engine->formats[unit];
    if (setting.set.by && setting.value == cb->shape.format)
        return;
    const char *doing = format("%s %s, which is %s", unit == TILECERT_PACKER ? "packs into" : "unpacks", cb_words(cb),
                               format_name(cb->shape.format));
    if (!setting.set.by)
        violation("missing init", "%s, before any start-up call has given %s a format", doing, names[unit]);
    const char *harm = format("%s, while %s is set to %s, since %s", doing, names[unit], format_name(setting.value),
                              place_words(setting.set.place));
    if (engine->skipped[unit].by)
        report(blamed("missing reconfiguration", engine->skipped[unit],
                      "asks for a reconfiguration that did nothing, because its old and new CBs have one format", harm));
    violation("missing reconfiguration", "%s", harm);
}

static void check_not_crossed(const struct cb *a, const struct cb *b)
{
    const struct setting *formats = own_engine()->formats;
    if (a->shape.format != b->shape.format && formats[TILECERT_SRC_A].set.by && formats[TILECERT_SRC_B].set.by &&
        formats[TILECERT_SRC_A].value == a->shape.format && formats[TILECERT_SRC_B].value == b->shape.format)
        violation("crossed formats",
                  "multiplies %s (%s) by %s (%s) with their formats crossed, since %s: a matmul takes its first "
                  "operand through SrcB and its second through SrcA, so they are configured in reverse order",
                  cb_words(a), format_name(a->shape.format), cb_words(b), format_name(b->shape.format),
                  place_words(formats[TILECERT_SRC_A].set.place));
}

/* The page that lies `offset` after one of compute's pointers. */
static uint32_t held_page(struct cb *cb, uint32_t offset, enum tilecert_side side)
{
    const struct end *end = own_end(cb, side);
    uint32_t first = (uint32_t)(end->moved % cb->shape.pages);
    const char *doing = side == TILECERT_FRONT ? "uses" : "packs";
    if (cb->shape.page_bytes != tilecert_tile_bytes(cb->shape.format))
        violation("outside the model", "%s a tile of %s, whose pages of %u bytes are not 32x32 tiles of %s", doing,
                  cb_words(cb), cb->shape.page_bytes, format_name(cb->shape.format));
    if (offset >= end->held && side == TILECERT_FRONT)
        violation("tile not waited for", "uses tile %u of %s, but has waited for %s that it has not popped", offset,
                  cb_words(cb), counted(end->held, "tile"));
    if (offset >= end->held)
        violation("page not reserved", "packs tile %u after the write pointer of %s, but has reserved %s", offset,
                  cb_words(cb), counted(end->held, "page"));
    if (first + offset >= cb->shape.pages)
        violation("pointer passes the limit", "%s tile %u from page %u of the %u in %s: tile indices do not wrap", doing,
                  offset, first, cb->shape.pages, cb_words(cb));
    return first + offset;
}

static uint8_t *page_bytes_of(const struct cb *cb, uint32_t page)
{
    return l1_bytes(cb->core, page_address(cb, page), cb->shape.page_bytes);
}

static struct page *unpack_held(struct tile *to, struct cb *cb, uint32_t tile, enum tilecert_unit unit, bool direct)
{
    struct cb *holder = cb->viewed ? cb->viewed : cb;
    if (cb->viewed && cb->viewed_from != own_end(holder, TILECERT_FRONT)->moved)
        violation("tile not waited for", "uses a tile of %s, whose read pointer is at pages that %s has popped",
                  cb_words(cb), cb_words(holder));
    uint32_t page = held_page(holder, tile, TILECERT_FRONT);
    check_format(unit, cb);
    int fraction_bits = !current->kernel->fp32 ? 7 : direct ? 23 : 10;
    unpack(to, page_bytes_of(cb, page), cb->shape.format, fraction_bits,
           unit == TILECERT_SRC_A && own_engine()->transpose);
    return &cb->pages[page];
}

static bool is_zero_tile(const struct tile *tile)
{
    static const struct tile zeros;
    return !memcmp(tile, &zeros, sizeof zeros);
}

void tilecert_unpack_pair(uint32_t cb_a, uint32_t cb_b, uint32_t tile_a, uint32_t tile_b)
{
    static struct pair pair;
    struct engine *engine = own_engine();
    struct cb *a = cb_numbered(cb_a), *b = cb_numbered(cb_b);
    check_mode(engine->unpack_mode, TILECERT_MATMUL);
    check_not_crossed(a, b);
    if (engine->queue.size == (engine->taken + MOST_QUEUED) * sizeof pair)
        violation("unpack without math", "has unpacked %d pairs of tiles that no matmul call has taken", MOST_QUEUED);
    const struct page *left = unpack_held(&pair.a, a, tile_a, TILECERT_SRC_B, false);
    const struct page *right = unpack_held(&pair.b, b, tile_b, TILECERT_SRC_A, false);
    pair.unfilled = left->unfilled ? left->unfilled : right->unfilled;
    /* Here anything times zero is zero, so it is enough to pad K with zeros on one side. */
    if (pair.unfilled && (is_zero_tile(&pair.a) || is_zero_tile(&pair.b)))
        pair.unfilled = NULL;
    append(&engine->queue, &pair, sizeof pair);
}

void tilecert_multiply(uint32_t dst)
{
    struct engine *engine = own_engine();
    check_mode(engine->math_mode, TILECERT_MATMUL);
    if (!engine->queue.size)
        violation("math without unpack", "multiplies, but no unpacked pair of tiles is waiting");
    const struct pair *pair = (struct pair *)(void *)engine->queue.data + engine->taken++;
    struct dst_tile *sum = dst_for_math(dst);
    matrix_multiply(&sum->values, &pair->a, &pair->b, engine->phases, current->kernel->fp32);
    sum->unfilled = sum->unfilled ? sum->unfilled : pair->unfilled;
    if (engine->taken * sizeof *pair == engine->queue.size)
        engine->queue.size = engine->taken = 0;
    note_progress();
}

void tilecert_copy(uint32_t index, uint32_t tile, uint32_t dst)
{
    struct cb *cb = cb_numbered(index);
    check_mode(own_engine()->unpack_mode, TILECERT_COPY);
    struct dst_tile *to = dst_for_math(dst);
    struct page *page = unpack_held(&to->values, cb, tile, TILECERT_SRC_A, cb->shape.direct);
    to->unfilled = page->unfilled;
    page->use = now();
}

void tilecert_add(enum tilecert_mode mode, uint32_t cb_a, uint32_t cb_b, uint32_t tile_a, uint32_t tile_b, uint32_t dst)
{
    static struct tile a, b;
    check_mode(own_engine()->unpack_mode, mode);
    struct dst_tile *sum = dst_for_math(dst);
    struct page *left = unpack_held(&a, cb_numbered(cb_a), tile_a, TILECERT_SRC_A, false);
    const struct page *right = unpack_held(&b, cb_numbered(cb_b), tile_b, TILECERT_SRC_B, false);
    for (int row = 1; mode == TILECERT_ADD_ROW && row < SIDE; row++)
        memcpy(b.at[row], b.at[0], sizeof b.at[0]);
    matrix_add(&sum->values, &a, &b, current->kernel->fp32);
    sum->unfilled = left->unfilled ? left->unfilled : right->unfilled;
    left->use = now();
}

static void check_no_sums_wait_elsewhere(const struct cb *cb, uint32_t page)
{
    uint32_t sums = 0, first = 0;
    for (uint32_t other = cb->shape.pages; other--;)
        if (cb->pages[other].dropped)
            sums++, first = other;
    if (sums)
        violation("accumulation misses its sums",
                  "adds into page %u of %s, but the sums packed at %s lie in %s from page %u on. The CB has %u pages: "
                  "the packer comes back to the same pages only if the CB holds exactly one block, here %u",
                  page, cb_words(cb), place_words(cb->pages[first].pack.place), counted(sums, "page"), first,
                  cb->shape.pages, sums);
}

/* A sum in L1 starts with a plain pack, and is over once it has been reloaded or sent. */
static void check_accumulation(const struct cb *cb, uint32_t page)
{
    uint32_t bytes = cb->shape.page_bytes;
    struct event use = cb->pages[page].use;
    if (cb->shape.format != TILECERT_FLOAT32 && cb->shape.format != TILECERT_FLOAT16_B)
        violation("outside the model", "packs into %s with accumulation on, which is not modelled for %s", cb_words(cb),
                  format_name(cb->shape.format));
    bool is_zero = holds_only(0, cb->core, page_address(cb, page), bytes);
    if (!is_poison(cb->core, page_address(cb, page), bytes) && !(use.by && !is_zero))
        return;
    check_no_sums_wait_elsewhere(cb, page);
    violation("packer accumulation left on",
              "packs into page %u of %s with accumulation on, since %s, and so adds to %s", page, cb_words(cb),
              place_words(own_engine()->accumulates.set.place),
              use.by ? format("a tile that was already used at %s", place_words(use.place))
                     : "memory that nothing has written");
}

/* ReLU acts on what leaves Dst, before any rounding or adding in L1. */
static const struct tile *as_packed(const struct tile *values)
{
    static struct tile rectified;
    if (!own_engine()->relu)
        return values;
    for (int row = 0; row < SIDE; row++)
        for (int column = 0; column < SIDE; column++)
            rectified.at[row][column] = values->at[row][column] >> 31 ? 0 : values->at[row][column];
    return &rectified;
}

void tilecert_pack_at(uint32_t dst, uint32_t index, uint32_t slot)
{
    struct cb *cb = cb_numbered(index);
    const struct dst_tile *from = dst_for_pack(dst);
    uint32_t number = held_page(cb, slot, TILECERT_BACK);
    struct page *page = &cb->pages[number];
    check_format(TILECERT_PACKER, cb);
    check_no_alias_is_filled("packs into", cb, page_address(cb, number), cb->shape.page_bytes);
    if (own_engine()->accumulates.value) {
        check_accumulation(cb, number);
        pack_adding(page_bytes_of(cb, number), as_packed(&from->values), cb->shape.format);
        page->unfilled = page->unfilled ? page->unfilled : from->unfilled;
    } else {
        pack(page_bytes_of(cb, number), as_packed(&from->values), cb->shape.format);
        page->unfilled = from->unfilled;
    }
    page->use.by = NULL;
    page->pack = now();
    page->dropped = false;
}

void tilecert_pack_next(uint32_t dst, uint32_t index)
{
    tilecert_pack_at(dst, index, cb_numbered(index)->packed++);
}
