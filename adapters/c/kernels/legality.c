/* The checks of an instruction, in the order in which they fault. */
#include <stdlib.h>

#include "pto.h"

enum { LEAST_BYTES = 128, LOCAL_BYTES = 65536, SHARED_BYTES = 262144, POOL_BYTES = 262144 };
enum { CACHE_HINT = 2 }; /* in CCTRL */

static bool power_of_two(uint32_t value)
{
    return !(value & (value - 1));
}

static bool dimension(uint32_t value)
{
    return value >= 1 && value <= 65535;
}

static bool dimensions_legal(const pto_work *work)
{
    const tilecert_post_request *request = work->request;
    if (!dimension(request->m) || !dimension(request->n) || !dimension(request->k))
        return false;
    if (work->form.gemv)
        return request->m == 1;
    bool even_shares = power_of_two(request->n) && power_of_two(request->k);
    return !work->form.b.shared || (request->m <= 128 && (even_shares || work->revision->any_cooperative_size));
}

static bool controls_legal(const pto_work *work)
{
    const tilecert_post_request *request = work->request;
    return (work->form.a.shared || !request->trans_a) && (work->form.b.shared || !request->trans_b) &&
           (work->form.accumulates || !(request->cctrl & CACHE_HINT));
}

static bool holds(const pto_work *work, const tilecert_tile *tile, uint32_t most_bytes)
{
    return power_of_two(tile->capacity) && tile->capacity >= LEAST_BYTES && tile->capacity <= most_bytes &&
           tile->capacity >= pto_stored_bytes(tile, work->request->pitch(tile));
}

static bool common_float(uint32_t type)
{
    return type == TILECERT_FP32 || type == TILECERT_FP16 || type == TILECERT_BF16;
}

static bool shared_pitch_legal(const pto_work *work, const tilecert_tile *tile)
{
    uint32_t given = work->request->pitch(tile), pitch = given ? given : tile->columns;
    /* The physical columns are a dimension, and so are the rows that would fill the capacity. */
    if (!dimension(pitch) || (uint64_t)tile->capacity * 8 >= (uint64_t)65536 * pitch * pto_bits(tile->type))
        return false;
    if (pto_bits(tile->type) == 4 && (pitch % 2 || work->request->k % 2))
        return false;
    bool free_pitch = common_float(tile->type) || tile->type == TILECERT_E2M1X2 || tile->type == TILECERT_E1M2X2;
    return free_pitch || power_of_two(pitch);
}

static bool source_legal(const pto_work *work, uint32_t role)
{
    const tilecert_tile *tile = work->tiles[role];
    pto_shape shape = pto_shape_of(work, role);
    uint32_t rows = shape.turned ? shape.columns : shape.rows, columns = shape.turned ? shape.rows : shape.columns;
    if (tile->type != shape.type || tile->layout != shape.layout || tile->columns != columns)
        return false;
    if (!pto_is_shared(work, role)) {
        bool too_tall = work->revision->short_m32 && tile->layout == TILECERT_CUBE_M32 && rows > 32;
        return tile->rows == rows && !too_tall && holds(work, tile, LOCAL_BYTES);
    }
    if (work->revision->strict_shared_tiles && (tile->rows > rows || !shared_pitch_legal(work, tile)))
        return false;
    return tile->rows >= rows && holds(work, tile, SHARED_BYTES);
}

static bool sources_legal(const pto_work *work, bool shared)
{
    for (uint32_t role = 0; role < PTO_D; role++)
        if (work->tiles[role] && pto_is_shared(work, role) == shared && !source_legal(work, role))
            return false;
    return true;
}

static bool result_legal(const pto_work *work)
{
    const tilecert_post_request *request = work->request;
    uint32_t layout = pto_shape_of(work, PTO_D).layout;
    if (!(layout == TILECERT_CUBE_M16 && work->rows <= 16) && !(layout == TILECERT_CUBE_M32 && work->rows <= 32))
        return false;
    bool maxima = request->fields.row_max || request->fields.group_max;
    if (maxima && work->revision->maxima_follow_d && !common_float(work->mode.d_type))
        return false;
    return work->mode.accumulator == work->form.result_type && (work->form.allows_cscale || !request->cscale);
}

static bool words_legal(const pto_work *work)
{
    uint64_t *quants = pto_source(work, PTO_QUANT), *slopes = pto_source(work, PTO_SLOPES);
    bool legal = (!work->quant || pto_quant_word_valid(&work->mode, *work->quant)) &&
                 (!work->slope || pto_slope_word_valid(*work->slope));
    for (uint32_t n = 0; n < work->request->n; n++)
        if ((quants && !pto_quant_word_valid(&work->mode, quants[n])) || (slopes && !pto_slope_word_valid(slopes[n])))
            legal = false;
    free(quants), free(slopes);
    return legal;
}

static bool same_register(const pto_work *work, uint32_t one, uint32_t other)
{
    return work->tiles[one] && work->tiles[other] && work->tiles[one]->reg == work->tiles[other]->reg;
}

static bool registers_legal(const pto_work *work)
{
    const tilecert_tile *c = work->tiles[TILECERT_C];
    if (c && !work->request->fields.mode && c->capacity != work->tiles[PTO_D]->capacity)
        return false;
    for (uint32_t role = PTO_D; role < PTO_ROLES; role++)
        if (same_register(work, TILECERT_C_SCALE, role))
            return false;
    return !same_register(work, TILECERT_C, PTO_D);
}

static bool is_local(const pto_work *work, uint32_t role)
{
    return work->tiles[role] && !pto_is_shared(work, role);
}

/* A register that has several roles takes its room once. */
static uint32_t pool_bytes(const pto_work *work)
{
    uint32_t bytes = 0;
    for (uint32_t role = 0; role < PTO_ROLES; role++) {
        bool counts = is_local(work, role);
        for (uint32_t earlier = 0; earlier < role; earlier++)
            if (is_local(work, earlier) && same_register(work, earlier, role))
                counts = false;
        if (counts)
            bytes += work->tiles[role]->capacity;
    }
    return bytes;
}

static bool destinations_fit(const pto_work *work)
{
    for (uint32_t role = PTO_D; role < PTO_ROLES; role++)
        if (work->tiles[role]) {
            tilecert_tile tile = pto_destination(work, role);
            if (tile.capacity < pto_stored_bytes(&tile, 0))
                return false;
        }
    return pool_bytes(work) <= POOL_BYTES;
}

uint32_t pto_check(const tilecert_post_request *request, const pto_revision *revision, uint32_t pe, pto_work *work)
{
    *work = (pto_work){.request = request, .revision = revision};
    uint32_t of_form =
        pto_decode(request->function, request->left, request->right, request->shared_count, request->k, &work->form);
    uint32_t of_fields = pto_check_fields(&request->fields, request->cctrl);
    if (of_form == TILECERT_ILLEGAL_INSTRUCTION || of_fields == TILECERT_ILLEGAL_INSTRUCTION)
        return TILECERT_ILLEGAL_INSTRUCTION;
    pto_find_mode(request->fields.mode, work->form.result_type, &work->mode);
    if (of_form || of_fields || !pto_bind(work, pe) || !dimensions_legal(work) || !sources_legal(work, true) ||
        !controls_legal(work))
        return TILECERT_TILE_LEGALITY;
    if (!work->rows)
        return TILECERT_NO_FAULT;
    if (!result_legal(work) || !sources_legal(work, false) || !words_legal(work) || !registers_legal(work))
        return TILECERT_TILE_LEGALITY;
    return destinations_fit(work) ? TILECERT_NO_FAULT : TILECERT_TILE_ALLOCATION;
}
