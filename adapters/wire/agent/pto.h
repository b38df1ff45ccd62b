/* ---- PTO's questions ---- */

typedef enum { SHARED, LOCAL, DESTINATION } stream;

/* Tiles are passed in arrays, so their structure cannot grow. Their data leads to the rest. */
static uint32_t pitch_of(const tilecert_tile *tile)
{
    for (size_t i = 0; i < block_count(); i++)
        if (first_block()[i].data == tile->data)
            return first_block()[i].pitch;
    return 0;
}

static void get_tile(tilecert_tile *tile, int pitched, stream of, int index, int pe)
{
    tile->reg = get(), tile->type = get(), tile->rows = get(), tile->columns = get(), tile->layout = get();
    uint32_t pitch = pitched ? get() : 0;
    block *b = of == DESTINATION ? get_output(index < 0 ? "D" : "destination")
                                 : get_input(of == SHARED ? "Shared source" : "Local source", 1);
    b->pitch = pitch, b->index = index, b->pe = pe;
    tile->data = b->data, tile->capacity = (uint32_t)b->size;
}

static const tilecert_tile *get_tiles(uint32_t *count, int pitched, stream of, int pe)
{
    tilecert_tile *tiles = NEW(*count = get(), tilecert_tile);
    for (uint32_t i = 0; i < *count; i++)
        get_tile(&tiles[i], pitched, of, (int)i, pe);
    return tiles;
}

static void put_destination(const tilecert_tile *tile, uint32_t unreadable)
{
    put_bytes(tile->data, unreadable ? 0 : tile->capacity), put_bytes(NULL, 0);
}

static int execute(const tilecert_backend *backend, int revised)
{
    tilecert_request r;
    CLEAR(r);
    r.revision = revised ? get_text() : "0.58.4", r.pitch = pitch_of;
    r.function = get(), r.left = get(), r.right = get(), r.m = get(), r.n = get(), r.k = get();
    r.trans_a = get(), r.trans_b = get(), r.cscale = get(), r.cctrl = revised ? get() : 0;
    r.shared = get_tiles(&r.shared_count, revised, SHARED, -1);
    r.pes = NEW(r.pe_count = get(), tilecert_pe);
    for (uint32_t i = 0; i < r.pe_count; i++) {
        r.pes[i].sources = get_tiles(&r.pes[i].source_count, revised, LOCAL, (int)i);
        get_tile(&r.pes[i].d, revised, DESTINATION, -1, (int)i);
    }
    int status = backend->execute(&r);
    if ((status = returned(status, r.message)))
        return status;
    for (const tilecert_pe *pe = r.pes; pe < r.pes + r.pe_count; pe++)
        put(pe->fault), put_destination(&pe->d, pe->d_unreadable);
    return TILECERT_OK;
}

static void get_post_pe(tilecert_post_pe *pe, int number)
{
    pe->sources = get_tiles(&pe->source_count, 1, LOCAL, number);
    uint64_t *scalars = NEW(pe->scalar_count = get(), uint64_t);
    for (uint32_t i = 0; i < pe->scalar_count; i++)
        scalars[i] = get64();
    pe->scalars = scalars;
    pe->destinations = get_tiles(&pe->destination_count, 1, DESTINATION, number);
}

static int postprocess(const tilecert_backend *backend)
{
    tilecert_post_request r;
    tilecert_post_fields *f = &r.fields;
    CLEAR(r);
    r.revision = get_text(), r.pitch = pitch_of;
    r.function = get(), r.left = get(), r.right = get(), r.m = get(), r.n = get(), r.k = get();
    r.trans_a = get(), r.trans_b = get(), r.cscale = get(), r.cctrl = get();
    f->mode = get(), f->relu = get(), f->group_code = get(), f->row_max = get(), f->group_max = get();
    f->row_max_init = get(), f->max_abs = get(), f->rounding = get(), f->saturate = get(), r.flags = get();
    r.shared = get_tiles(&r.shared_count, 1, SHARED, -1);
    r.pes = NEW(r.pe_count = get(), tilecert_post_pe);
    for (uint32_t i = 0; i < r.pe_count; i++)
        get_post_pe(&r.pes[i], (int)i);
    int status = backend->postprocess(&r);
    if ((status = returned(status, r.message)))
        return status;
    for (const tilecert_post_pe *pe = r.pes; pe < r.pes + r.pe_count; pe++) {
        put(pe->fault);
        for (uint32_t i = 0; i < pe->destination_count; i++)
            put_destination(&pe->destinations[i], pe->unreadable);
    }
    put(!!r.has_flags), put(r.has_flags ? r.flags : 0);
    return TILECERT_OK;
}

static void put_order(const tilecert_order *order)
{
    if (order->count > TILECERT_ROLES)
        give_up("an operand order has more than 7 roles");
    put(order->count);
    for (uint32_t i = 0; i < order->count; i++)
        put(order->roles[i]);
}

static int decode(const tilecert_backend *backend)
{
    tilecert_query q;
    CLEAR(q);
    q.function = get(), q.left = get(), q.right = get(), q.shared_count = get(), q.k = get();
    int status = backend->decode(&q);
    if (status)
        return declined(status, q.message);
    put(q.source_count), put(q.local_source_count), put(q.result_type), put(!!q.cscale_allowed);
    put(q.left_scale.carrier), put(q.left_scale.group_size), put(q.left_scale.groups);
    put(q.right_scale.carrier), put(q.right_scale.group_size), put(q.right_scale.groups);
    put_order(&q.shared_order), put_order(&q.local_order);
    return TILECERT_OK;
}

static int matmul(const tilecert_backend *backend)
{
    tilecert_operation op;
    CLEAR(op);
    op.function = get(), op.left = get(), op.right = get(), op.m = get(), op.n = get(), op.k = get();
    size_t m = op.m, n = op.n, k = op.k, group = op.left == TILECERT_HIF4X2 ? 64 : 32;
    op.a = get_array("A", k), op.b = get_array("B", n);
    op.a_scale = get_array("a_scale", (k + group - 1) / group), op.b_scale = get_array("b_scale", n);
    op.bias = get_array("bias", n), op.c = get_array("C", n);
    op.c_scale = (const uint8_t *)get_array("c_scale", 1);
    op.a_values = (const double *)get_array("a_values", k);
    op.b_values = (const double *)get_array("b_values", n);
    int floats = op.left < TILECERT_S64;
    uint8_t *d = new_array("D", m, n, 4, floats ? UNWRITTEN_FLOAT : UNWRITTEN);
    op.d = d;
    int status = backend->matmul(&op);
    if ((status = returned(status, op.message)))
        return status;
    put_array(d, m * n, 4);
    return TILECERT_OK;
}

static size_t code_bytes(uint32_t type)
{
    if (type == TILECERT_FP32 || type == TILECERT_S32 || type == TILECERT_U32)
        return 4;
    return type == TILECERT_FP16 || type == TILECERT_BF16 || type == TILECERT_S16 ? 2 : 1;
}

static int epilogue(const tilecert_backend *backend)
{
    tilecert_epilogue e;
    CLEAR(e);
    e.revision = get_text(), e.p_type = get(), e.d_type = get(), e.m = get(), e.n = get();
    e.mode = get(), e.relu = get(), e.rounding = get(), e.saturate = get();
    uint32_t wants_row_max = get();
    e.max_abs = get(), e.group_width = get();
    size_t m = e.m, n = e.n, groups = e.group_width ? (n + e.group_width - 1) / e.group_width : 0;
    size_t width = code_bytes(e.d_type), max_width = strcmp(e.revision, "0.58.4") ? width : 4;
    e.p = get_array("P", n);
    e.quant = (const uint64_t *)get_array("quant", n), e.slope = (const uint64_t *)get_array("slope", n);
    e.row_max_in = get_array("row_max_in", 1);
    e.scales = (const double *)get_array("scales", n), e.offsets = (const int32_t *)get_array("offsets", n);
    e.shifts = (const int32_t *)get_array("shifts", n), e.slopes = (const double *)get_array("slopes", n);
    uint8_t *d = new_array("D", m, n, width, UNWRITTEN);
    uint8_t *row_max = wants_row_max ? new_array("row_max", m, 1, max_width, UNWRITTEN) : NULL;
    uint8_t *group_max = groups ? new_array("group_max", m, groups, max_width, UNWRITTEN) : NULL;
    e.d = d, e.row_max = row_max, e.group_max = group_max;
    int status = backend->epilogue(&e);
    if ((status = returned(status, e.message)))
        return status;
    put_array(d, m * n, width);
    put_array(e.has_row_max ? row_max : NULL, m, max_width);
    put_array(e.has_group_max ? group_max : NULL, m * groups, max_width);
    put(!!e.has_flags), put(e.has_flags ? e.flags : 0);
    return TILECERT_OK;
}
