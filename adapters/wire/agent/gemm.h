/* ---- GEMM: a call with its real strides, and what it did to memory ---- */

enum { INPUT_CHANGED = 1, POISON_CHANGED, GUARD_TOUCHED, ROUNDING_CHANGED, FLUSHING_CHANGED };
enum { OPERAND_D = 2, UNCHECKED_GUARD_PAGES = 1 };
enum { POISON_BEFORE = TILECERT_MMAP ? PAGE_BYTES : 64 }; /* bytes, at least */

typedef struct {
    tilecert_matrix *matrix;
    region *memory;
    uint8_t *codes; /* dense, in the question */
    size_t matrices, width;
    uint32_t poison; /* as many elements as a word holds */
    int sparse;
    uint8_t *opened; /* the sparse page whose neighbours were last visited */
    uint8_t *first_changed[POISON_CHANGED + 1];
} operand;

/* Elements that lie at even steps, in memory and among the codes. */
typedef struct {
    uint8_t *at, *codes;
    size_t count, step, code_step;
} line;

static void each_line(operand *o, void (*visit)(operand *, line))
{
    const tilecert_matrix *x = o->matrix;
    size_t w = o->width, rows = x->rows, columns = x->columns;
    int down = columns == 1 || (rows > 1 && x->row_stride < x->column_stride);
    for (size_t matrix = 0; rows && columns && matrix < o->matrices; matrix++)
        for (size_t i = 0; i < (down ? columns : rows); i++) {
            line l;
            l.at = (uint8_t *)x->data + (matrix * x->batch_stride + i * (down ? x->column_stride : x->row_stride)) * w;
            l.codes = o->codes + (matrix * rows * columns + i * (down ? 1 : columns)) * w;
            l.count = down ? rows : columns;
            l.step = (down ? x->row_stride : x->column_stride) * w, l.code_step = (down ? columns : 1) * w;
            visit(o, l);
        }
}

static void copy_elements(uint8_t *to, size_t to_step, const uint8_t *from, size_t from_step, size_t count, size_t width)
{
    if (to_step == width && from_step == width)
        memcpy(to, from, count * width);
    else if (width == 4)
        for (size_t i = 0; i < count; i++)
            memcpy(to + i * to_step, from + i * from_step, 4);
    else
        for (size_t i = 0; i < count; i++)
            for (size_t byte = 0; byte < width; byte++)
                to[i * to_step + byte] = from[i * from_step + byte];
}

static void note(operand *o, int harm, uint8_t *at)
{
    if (!o->first_changed[harm] || at < o->first_changed[harm])
        o->first_changed[harm] = at;
}

static void lay_poison(operand *o, uint8_t *from, uint8_t *to)
{
    open_pages(from, to);
    fill(from, (size_t)(to - from), o->poison);
}

static void check_poison(operand *o, uint8_t *from, uint8_t *to)
{
    size_t ends[2] = {0, 0};
    if (changed(from, (size_t)(to - from), &o->poison, 4, ends))
        note(o, POISON_CHANGED, from + ends[0]);
}

static void each_sparse_page(operand *o, line l, void (*visit)(operand *, uint8_t *, uint8_t *))
{
    for (size_t i = 0; i < l.count; i++) {
        uint8_t *page = page_of(l.at + i * l.step), *end = page + 2 * page_size;
        if (page != o->opened)
            visit(o, page - page_size, end < o->memory->boundary ? end : o->memory->boundary);
        o->opened = page;
    }
}

static void lay_sparse_poison(operand *o, line l) { each_sparse_page(o, l, lay_poison); }
static void check_sparse_poison(operand *o, line l) { each_sparse_page(o, l, check_poison); }

/* Visits the memory that exists, elements and all. */
static void each_page(operand *o, void (*dense)(operand *, uint8_t *, uint8_t *), void (*sparse)(operand *, line))
{
    uint8_t *end = o->memory->boundary + (TILECERT_MMAP ? 0 : page_size);
    o->opened = NULL;
    if (o->sparse)
        each_line(o, sparse);
    dense(o, page_of((uint8_t *)o->matrix->data + (o->sparse ? o->matrix->span : 0) - POISON_BEFORE), end);
}

static void scatter(operand *o, line l) { copy_elements(l.at, l.step, l.codes, l.code_step, l.count, o->width); }
static void gather(operand *o, line l) { copy_elements(l.codes, l.code_step, l.at, l.step, l.count, o->width); }

static void cover(operand *o, line l)
{
    if (l.step == o->width)
        fill(l.at, l.count * o->width, o->poison);
    else
        copy_elements(l.at, l.step, (const uint8_t *)&o->poison, 0, l.count, o->width);
}

static void compare(operand *o, line l)
{
    if (l.step == o->width && l.code_step == o->width && !memcmp(l.at, l.codes, l.count * o->width))
        return;
    for (size_t i = 0; i < l.count; i++)
        for (size_t byte = 0; byte < o->width; byte++)
            if (l.at[i * l.step + byte] != l.codes[i * l.code_step + byte]) {
                note(o, INPUT_CHANGED, l.at + i * l.step + byte);
                return;
            }
}

/* Reads an operand and lays it out. Gives 0 if it is sparse, and this machine has no such memory. */
static int get_operand(operand *o)
{
    tilecert_matrix *x = o->matrix;
    if (!get())
        return 1;
    x->type = get(), o->matrices = get(), x->rows = get(), x->columns = get();
    uint64_t batch_stride = get64(), row_stride = get64(), column_stride = get64(), span = get64();
    x->by_columns = get();
    size_t slack = get();
    uint32_t poison = get();
    o->sparse = (int)get(), o->width = get();
    size_t size = get();
    o->codes = take(size);
    if ((o->width != 1 && o->width != 2 && o->width != 4) || size != o->matrices * x->rows * x->columns * o->width)
        give_up("an operand does not hold its elements");
    if (span > SIZE_MAX / 4 || !reserve(o->memory, (size_t)span + slack + POISON_BEFORE, o->sparse)) {
        if (!o->sparse)
            give_up("the agent is out of memory");
        return 0;
    }
    x->batch_stride = (size_t)batch_stride, x->row_stride = (size_t)row_stride;
    x->column_stride = (size_t)column_stride, x->span = (size_t)span;
    x->leading = x->by_columns ? x->column_stride : x->row_stride;
    x->data = o->memory->boundary - slack - x->span;
    o->poison = poison * (o->width == 1 ? 0x01010101u : o->width == 2 ? 0x00010001u : 1u);
    reorder(o->codes, size, o->width);
    each_page(o, lay_poison, lay_sparse_poison);
    each_line(o, scatter);
    return 1;
}

static void put_side_effect(size_t count_at, uint32_t harm, uint32_t index, ptrdiff_t offset)
{
    store32(out.bytes + count_at, load32(out.bytes + count_at) + 1);
    put(harm), put(index), put64((uint64_t)(int64_t)offset);
}

/* Once poison has taken the elements' places too, all of the operand's memory must hold it. */
static void put_harm(operand *o, uint32_t index, size_t count_at)
{
    const uint8_t *data = (const uint8_t *)o->matrix->data;
    if (index != OPERAND_D)
        each_line(o, compare);
    each_line(o, cover);
    each_page(o, check_poison, check_sparse_poison);
    for (uint32_t harm = INPUT_CHANGED; harm <= POISON_CHANGED; harm++)
        if (o->first_changed[harm])
            put_side_effect(count_at, harm, index, o->first_changed[harm] - data);
    if (o->memory->touched)
        put_side_effect(count_at, GUARD_TOUCHED, index, o->memory->touched - data);
}

static float get_float(void)
{
    uint32_t bits = get();
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

/* Makes the call, and gives the bits of the floating-point state that it changed. */
static unsigned call_gemm(const tilecert_backend *backend, tilecert_gemm_call *call, int *status)
{
    static const char *lasting_harm;
    if (lasting_harm)
        give_up("an earlier call changed the floating-point state, so the agent must be restarted");
    unsigned before = float_state();
    save_float_state(), watch_pages(1);
    *status = backend->gemm(call);
    unsigned changes = before ^ float_state();
    watch_pages(0), restore_float_state();
    if (float_state() != before)
        give_up(lasting_harm = changes & ROUNDING_BITS ? "the call left the rounding mode changed"
                                                       : "the call left the flushing of subnormals changed");
    return changes;
}

static int gemm(const tilecert_backend *backend)
{
    tilecert_gemm_call c;
    tilecert_matrix *matrices[REGIONS] = {&c.a, &c.b, &c.d, &c.a_scale, &c.b_scale, &c.a_zero, &c.b_zero, &c.bias};
    operand operands[REGIONS], *d = &operands[OPERAND_D];
    CLEAR(c), CLEAR(operands);
    c.contract = get_text(), c.m = get(), c.n = get(), c.k = get(), c.batch = get();
    c.alpha = get_float(), c.beta = get_float(), c.relu = get();
    for (int i = 0; i < REGIONS; i++) {
        operands[i].matrix = matrices[i], operands[i].memory = &regions[i];
        if (!get_operand(&operands[i]))
            return put(0), TILECERT_OK;
    }
    tilecert_gemm_call given = c; /* the backend may write over its copy */
    int status;
    unsigned changes = call_gemm(backend, &given, &status);
    if (status)
        return declined(status, given.message);
    each_line(d, gather);
    put(1), put_array(d->codes, d->matrices * c.d.rows * c.d.columns, d->width);
    size_t count_at = out.size;
    put(0);
    for (uint32_t i = 0; i < REGIONS; i++)
        if (matrices[i]->data)
            put_harm(&operands[i], i, count_at);
    if (changes & ROUNDING_BITS)
        put_side_effect(count_at, ROUNDING_CHANGED, 0, 0);
    if (changes & FLUSHING_BITS)
        put_side_effect(count_at, FLUSHING_CHANGED, 0, 0);
    put(TILECERT_MMAP ? 0 : UNCHECKED_GUARD_PAGES);
    return TILECERT_OK;
}
