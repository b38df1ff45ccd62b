/* One PE's share of a legal instruction: from tiles to dense arrays, and back. */
#include <stdlib.h>

#include "pto.h"

static uint64_t *repeated(uint64_t word, size_t count)
{
    uint64_t *words = pto_allocate(count, sizeof *words);
    for (size_t i = 0; i < count; i++)
        words[i] = word;
    return words;
}

static void *new_result(const pto_work *work, uint32_t role)
{
    if (!work->tiles[role])
        return NULL;
    pto_shape shape = pto_shape_of(work, role);
    return pto_new_codes(shape.type, (size_t)shape.rows * shape.columns);
}

static uint32_t multiply(const pto_work *work, void *const *arrays, void *p, bool fused)
{
    tilecert_operation op = {
        .m = work->rows, .n = work->request->n, .k = work->request->k,
        .a = arrays[TILECERT_A], .a_scale = arrays[TILECERT_A_SCALE],
        .b = arrays[TILECERT_B], .b_scale = arrays[TILECERT_B_SCALE],
        .bias = arrays[TILECERT_BIAS], .c = arrays[TILECERT_C], .c_scale = arrays[TILECERT_C_SCALE],
        .d = p,
    };
    return pto_multiply(&op, &work->form, fused);
}

static uint32_t postprocess(const pto_work *work, void *const *arrays, const void *p)
{
    const tilecert_post_fields *fields = &work->request->fields;
    tilecert_epilogue epilogue = {
        .p_type = work->form.result_type, .d_type = work->mode.d_type, .m = work->rows, .n = work->request->n,
        .mode = fields->mode, .relu = fields->relu, .rounding = fields->rounding, .saturate = fields->saturate,
        .max_abs = fields->max_abs, .group_width = pto_group_width(fields->group_code),
        .p = p, .quant = arrays[PTO_QUANT], .slope = arrays[PTO_SLOPES], .row_max_in = arrays[PTO_ROW_MAX_IN],
        .d = arrays[PTO_D], .row_max = arrays[PTO_ROW_MAX], .group_max = arrays[PTO_GROUP_MAX],
    };
    pto_epilogue(&epilogue, work->revision);
    return epilogue.flags;
}

uint32_t pto_run(const pto_work *work, bool fused)
{
    size_t n = work->request->n;
    void *arrays[PTO_ROLES], *p = pto_new_codes(work->form.result_type, work->rows * n);
    for (uint32_t role = 0; role < PTO_ROLES; role++)
        arrays[role] = role < PTO_D ? pto_source(work, role) : new_result(work, role);
    if (work->quant)
        arrays[PTO_QUANT] = repeated(*work->quant, n);
    if (work->slope)
        arrays[PTO_SLOPES] = repeated(*work->slope, n);

    uint32_t flags = multiply(work, arrays, p, fused);
    flags |= postprocess(work, arrays, p);

    for (uint32_t role = 0; role < PTO_ROLES; role++) {
        if (role >= PTO_D && arrays[role]) {
            tilecert_tile destination = pto_destination(work, role);
            pto_pack(&destination, arrays[role]);
        }
        free(arrays[role]);
    }
    free(p);
    return flags;
}
