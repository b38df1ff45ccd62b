/* The checks of dimensions and descriptors, in the order in which they fault. */
#include "pto.h"

enum { LEAST_BYTES = 128, LOCAL_BYTES = 65536, SHARED_BYTES = 262144 };

static bool power_of_two(uint32_t value)
{
    return !(value & (value - 1));
}

static bool dimension(uint32_t value)
{
    return value >= 1 && value <= 65535;
}

static bool dimensions_legal(const tilecert_request *request, const pto_form *form)
{
    if (!dimension(request->m) || !dimension(request->n) || !dimension(request->k))
        return false;
    if (form->gemv)
        return request->m == 1;
    return !form->b.shared || (request->m <= 128 && power_of_two(request->n) && power_of_two(request->k));
}

static bool holds(const tilecert_tile *tile, uint32_t most_bytes)
{
    return power_of_two(tile->capacity) && tile->capacity >= LEAST_BYTES && tile->capacity <= most_bytes &&
           tile->capacity >= pto_stored_bytes(tile);
}

static bool shared_is(const tilecert_tile *tile, uint32_t type, uint32_t rows, uint32_t columns, bool transposed)
{
    return tile->type == type && tile->layout == TILECERT_ROW_MAJOR &&
           tile->rows >= (transposed ? columns : rows) && tile->columns == (transposed ? rows : columns) &&
           holds(tile, SHARED_BYTES);
}

static bool shared_legal(const tilecert_request *request, const pto_form *form, const pto_work *work,
                         uint32_t role)
{
    const tilecert_tile *tile = work->operands[role];
    switch (role) {
    case TILECERT_A:
        return shared_is(tile, form->a.type, request->m, request->k, request->trans_a);
    case TILECERT_A_SCALE:
        return shared_is(tile, form->a.scale.carrier, request->m, form->a.scale.groups, request->trans_a);
    case TILECERT_B:
        return shared_is(tile, form->b.type, request->k, request->n, request->trans_b);
    default:
        return shared_is(tile, form->b.scale.carrier, form->b.scale.groups, request->n, request->trans_b);
    }
}

static bool local_is(const tilecert_tile *tile, uint32_t type, uint32_t rows, uint32_t columns, uint32_t layout)
{
    return tile->type == type && tile->rows == rows && tile->columns == columns && tile->layout == layout &&
           holds(tile, LOCAL_BYTES);
}

static bool local_legal(const tilecert_request *request, const pto_form *form, const pto_work *work,
                        uint32_t role)
{
    const tilecert_tile *tile = work->operands[role];
    switch (role) {
    case TILECERT_C:
        return local_is(tile, form->result_type, work->rows, request->n, work->d.layout) &&
               tile->capacity == work->d.capacity && tile->reg != work->d.reg;
    case TILECERT_A:
        return local_is(tile, form->a.type, work->rows, request->k, work->d.layout);
    case TILECERT_A_SCALE:
        return local_is(tile, form->a.scale.carrier, work->rows, form->a.scale.groups, TILECERT_CUBE_M32);
    case TILECERT_B:
        return local_is(tile, form->b.type, request->k, request->n, TILECERT_CUBE_N8);
    case TILECERT_B_SCALE:
        return local_is(tile, form->b.scale.carrier, request->n, form->b.scale.groups, TILECERT_CUBE_M32);
    case TILECERT_BIAS:
        return local_is(tile, form->result_type, 1, request->n, TILECERT_ROW_MAJOR);
    default:
        return local_is(tile, TILECERT_U8, work->rows, 1, TILECERT_CUBE_M32);
    }
}

static void share_rows(const tilecert_request *request, const pto_form *form, uint32_t pe, pto_work *work)
{
    uint32_t share = !form->b.shared ? request->m : request->m <= 64 ? 16 : 32;
    work->first_row = pe * share;
    uint32_t remaining = request->m > work->first_row ? request->m - work->first_row : 0;
    work->rows = remaining < share ? remaining : share;
}

static uint32_t result_layout(const pto_form *form, const pto_work *work)
{
    const tilecert_tile *model = work->operands[form->a.shared ? TILECERT_C : TILECERT_A];
    if (model)
        return model->layout;
    return work->rows <= 16 ? TILECERT_CUBE_M16 : TILECERT_CUBE_M32;
}

static bool takes_rows(uint32_t layout, uint32_t rows)
{
    return (layout == TILECERT_CUBE_M16 && rows <= 16) || (layout == TILECERT_CUBE_M32 && rows <= 32);
}

uint32_t pto_check(const tilecert_request *request, const pto_form *form, uint32_t pe, pto_work *work)
{
    const tilecert_pe *tiles = &request->pes[pe];
    tilecert_order local = form->local;
    *work = (pto_work){.d = tiles->d};
    if (request->cscale)
        local.roles[local.count++] = TILECERT_C_SCALE;
    if (tiles->source_count != local.count || !dimensions_legal(request, form))
        return TILECERT_TILE_LEGALITY;

    for (uint32_t i = 0; i < form->shared.count; i++) {
        work->operands[form->shared.roles[i]] = &request->shared[i];
        if (!shared_legal(request, form, work, form->shared.roles[i]))
            return TILECERT_TILE_LEGALITY;
    }
    if ((request->trans_a && !form->a.shared) || (request->trans_b && !form->b.shared))
        return TILECERT_TILE_LEGALITY;

    share_rows(request, form, pe, work);
    if (!work->rows)
        return TILECERT_NO_FAULT;
    if (request->cscale && !form->allows_cscale)
        return TILECERT_TILE_LEGALITY;

    for (uint32_t i = 0; i < local.count; i++)
        work->operands[local.roles[i]] = &tiles->sources[i];
    work->d = (tilecert_tile){tiles->d.reg, form->result_type, work->rows, request->n,
                              result_layout(form, work), tiles->d.capacity, tiles->d.data};
    if (!takes_rows(work->d.layout, work->rows))
        return TILECERT_TILE_LEGALITY;
    for (uint32_t i = 0; i < local.count; i++)
        if (!local_legal(request, form, work, local.roles[i]))
            return TILECERT_TILE_LEGALITY;
    return work->d.capacity < pto_stored_bytes(&work->d) ? TILECERT_TILE_ALLOCATION : TILECERT_NO_FAULT;
}
