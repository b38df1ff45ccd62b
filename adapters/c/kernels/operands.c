/* Which operand is which, and what each must be. */
#include "pto.h"

typedef struct {
    const tilecert_tile *tiles;
    uint32_t count, taken;
} stream;

static void take(pto_work *work, stream *from, uint32_t role, bool wanted)
{
    if (!wanted)
        return;
    if (from->taken < from->count)
        work->tiles[role] = &from->tiles[from->taken];
    from->taken++;
}

static void share_rows(pto_work *work, uint32_t pe)
{
    uint32_t m = work->request->m, share = !work->form.b.shared ? m : m <= 64 ? 16 : 32;
    work->first_row = pe * share;
    uint32_t remaining = m > work->first_row ? m - work->first_row : 0;
    work->rows = remaining < share ? remaining : share;
}

static bool bind_scalars(pto_work *work, const tilecert_post_pe *pe)
{
    uint32_t quants = work->mode.parameter != PTO_NO_WORD && !work->mode.per_column;
    uint32_t slopes = work->request->fields.relu == PTO_SLOPE;
    if (pe->scalar_count != quants + slopes)
        return false;
    work->quant = quants ? &pe->scalars[0] : NULL;
    work->slope = slopes ? &pe->scalars[quants] : NULL;
    return true;
}

bool pto_bind(pto_work *work, uint32_t pe)
{
    const tilecert_post_request *request = work->request;
    const tilecert_post_pe *own = &request->pes[pe];
    stream local = {.tiles = own->sources, .count = own->source_count};
    stream results = {.tiles = own->destinations, .count = own->destination_count};
    share_rows(work, pe);
    for (uint32_t i = 0; i < work->form.shared.count; i++)
        work->tiles[work->form.shared.roles[i]] = &request->shared[i];
    for (uint32_t i = 0; i < work->form.local.count; i++)
        take(work, &local, work->form.local.roles[i], true);
    take(work, &local, TILECERT_C_SCALE, request->cscale);
    take(work, &local, PTO_ROW_MAX_IN, request->fields.row_max_init);
    take(work, &local, PTO_QUANT, work->mode.per_column);
    take(work, &local, PTO_SLOPES, request->fields.relu == PTO_COLUMN_SLOPES);
    take(work, &results, PTO_D, true);
    take(work, &results, PTO_ROW_MAX, request->fields.row_max);
    take(work, &results, PTO_GROUP_MAX, request->fields.group_max);
    return local.taken == local.count && results.taken == results.count && bind_scalars(work, own);
}

static bool of_a(uint32_t role)
{
    return role == TILECERT_A || role == TILECERT_A_SCALE;
}

bool pto_is_shared(const pto_work *work, uint32_t role)
{
    if (role == TILECERT_B || role == TILECERT_B_SCALE)
        return work->form.b.shared;
    return of_a(role) && work->form.a.shared;
}

static pto_shape shared_shape(const pto_work *work, uint32_t role)
{
    const tilecert_post_request *r = work->request;
    const pto_side *a = &work->form.a, *b = &work->form.b;
    bool fixed = work->revision->shared_scales_fixed;
    switch (role) {
    case TILECERT_A:
        return (pto_shape){a->type, r->m, r->k, TILECERT_ROW_MAJOR, r->trans_a};
    case TILECERT_A_SCALE:
        return (pto_shape){a->scale.carrier, r->m, a->scale.groups, TILECERT_ROW_MAJOR, !fixed && r->trans_a};
    case TILECERT_B:
        return (pto_shape){b->type, r->k, r->n, TILECERT_ROW_MAJOR, r->trans_b != work->revision->shared_b_turned};
    default:
        return (pto_shape){b->scale.carrier, b->scale.groups, r->n, TILECERT_ROW_MAJOR, fixed || r->trans_b};
    }
}

static uint32_t result_layout(const pto_work *work)
{
    const tilecert_tile *model = work->tiles[work->form.a.shared ? TILECERT_C : TILECERT_A];
    if (model)
        return model->layout;
    return work->rows <= 16 ? TILECERT_CUBE_M16 : TILECERT_CUBE_M32;
}

static pto_shape upright(uint32_t type, uint32_t rows, uint32_t columns, uint32_t layout)
{
    return (pto_shape){type, rows, columns, layout, false};
}

static pto_shape maxima_shape(const pto_work *work, uint32_t columns)
{
    if (work->revision->maxima_follow_d)
        return upright(work->mode.d_type, work->rows, columns, result_layout(work));
    return upright(work->form.result_type, work->rows, columns, TILECERT_ROW_MAJOR);
}

static pto_shape local_shape(const pto_work *work, uint32_t role)
{
    const pto_side *a = &work->form.a, *b = &work->form.b;
    uint32_t m = work->rows, n = work->request->n, k = work->request->k;
    switch (role) {
    case TILECERT_C:
        return upright(work->form.result_type, m, n, result_layout(work));
    case TILECERT_A:
        return upright(a->type, m, k, result_layout(work));
    case TILECERT_A_SCALE:
        return upright(a->scale.carrier, m, a->scale.groups, TILECERT_CUBE_M32);
    case TILECERT_B:
        return upright(b->type, k, n, TILECERT_CUBE_N8);
    case TILECERT_B_SCALE:
        return (pto_shape){b->scale.carrier, b->scale.groups, n, TILECERT_CUBE_M32, true};
    case TILECERT_BIAS:
        return upright(work->form.result_type, 1, n, work->revision->column_layout);
    case TILECERT_C_SCALE:
        return upright(TILECERT_U8, m, 1, TILECERT_CUBE_M32);
    case PTO_QUANT: case PTO_SLOPES:
        return upright(TILECERT_U64, 1, n, work->revision->column_layout);
    case PTO_D:
        return upright(work->mode.d_type, m, n, result_layout(work));
    case PTO_GROUP_MAX:
        return maxima_shape(work, (n - 1) / pto_group_width(work->request->fields.group_code) + 1);
    default:
        return maxima_shape(work, 1);
    }
}

pto_shape pto_shape_of(const pto_work *work, uint32_t role)
{
    return pto_is_shared(work, role) ? shared_shape(work, role) : local_shape(work, role);
}

tilecert_tile pto_destination(const pto_work *work, uint32_t role)
{
    const tilecert_tile *given = work->tiles[role];
    pto_shape shape = local_shape(work, role);
    return (tilecert_tile){given->reg, shape.type, shape.rows, shape.columns, shape.layout, given->capacity,
                           given->data};
}

void *pto_source(const pto_work *work, uint32_t role)
{
    const tilecert_tile *tile = work->tiles[role];
    if (!tile)
        return NULL;
    pto_shape matrix = pto_shape_of(work, role);
    uint32_t first_row = 0;
    if (of_a(role) && work->form.a.shared) {
        first_row = work->first_row;
        matrix.rows = work->rows;
    }
    return pto_unpack(tile, work->request->pitch(tile), matrix, first_row);
}
