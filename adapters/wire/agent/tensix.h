/* ---- Tensix's questions ---- */

static void get_buffer(tilecert_buffer *to)
{
    to->x = get(), to->y = get(), to->address = get();
    const block *b = get_input(NULL, 1);
    to->data = b->data, to->size = (uint32_t)b->size;
}

static int run_program(const tilecert_backend *backend)
{
    tilecert_program p;
    CLEAR(p);
    p.mt = get(), p.kt = get(), p.nt = get(), p.depth = get(), p.shrink_depth = get(), p.n_major = get();
    p.b_format = get(), p.a_cb = get(), p.b_cb = get(), p.c_cb = get();
    get_buffer(&p.a), get_buffer(&p.b), get_buffer(&p.c);
    int status = backend->run_program(&p);
    if (status)
        return declined(status, p.message);
    put(!!p.refused), put_text(p.violation), put_bytes(p.c.data, p.c.size);
    put(!!p.counted), put64(p.reads), put64(p.barriers), put64(p.bytes_read);
    put(!!p.stream), put(p.a_page_bytes), put(p.b_page_bytes);
    put_bytes(p.stream, p.stream ? (size_t)p.pairs * (p.a_page_bytes + p.b_page_bytes) : 0);
    return TILECERT_OK;
}

static int run_gemm(const tilecert_backend *backend, int has_features)
{
    tilecert_tensix_gemm g;
    const block *b;
    CLEAR(g);
    g.mt = get(), g.kt = get(), g.nt = get(), g.a_format = get(), g.b_format = get(), g.c_format = get();
    g.fidelity = get(), g.dst_bits = get(), g.grid_columns = get(), g.grid_rows = get();
    b = get_input("A", 1), g.a = b->data, g.a_size = (uint32_t)b->size;
    b = get_input("B", 1), g.b = b->data, g.b_size = (uint32_t)b->size;
    b = get_output("C"), g.c = b->data, g.c_size = (uint32_t)b->size;
    g.batch = 1, g.m = 32 * g.mt, g.k = 32 * g.kt, g.n = 32 * g.nt;
    if (has_features) {
        g.batch = get(), g.shared_b = get(), g.m = get(), g.k = get(), g.n = get();
        g.relu = get(), g.packer_l1_acc = get();
        b = get_input("the bias", 1), g.bias = b->size ? b->data : NULL;
    }
    int status = backend->run_gemm(&g);
    if ((status = returned(status, g.message)))
        return status;
    put_text(g.declined), put_text(g.violation), put(g.warning_count);
    for (uint32_t i = 0; i < g.warning_count; i++)
        put_text(g.warnings[i]);
    put_bytes(g.c, (g.declined && *g.declined) || (g.violation && *g.violation) ? 0 : g.c_size);
    put(g.spill_block), put(g.partial_format), put(!!g.direct), put(!g.l1_accumulate ? 0 : g.last_in_l1 ? 2 : 1);
    put(!!g.counted), put64(g.dram_read), put64(g.dram_written), put64(g.multicast);
    return TILECERT_OK;
}
