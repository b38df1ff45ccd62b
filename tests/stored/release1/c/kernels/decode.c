/* The function table, the legal pairs of types and the operand streams. */
#include "pto.h"

/* The fields of a function's number. */
enum { WITH_BIAS = 1, WITH_C = 2, MX = 4, UNASSIGNED = 8, GEMV = 16 };

static bool assigned(uint32_t function)
{
    return function < 32 && !(function & UNASSIGNED) && !((function & WITH_BIAS) && (function & WITH_C));
}

/* The type in which products of this input are summed, or TILECERT_OMITTED if it is no such input. */
static uint32_t ordinary_result(uint32_t type)
{
    switch (type) {
    case TILECERT_FP32: case TILECERT_TF32: case TILECERT_HF32: case TILECERT_FP16: case TILECERT_BF16:
    case TILECERT_HIF8: case TILECERT_E4M3: case TILECERT_E5M2: case TILECERT_E3M2: case TILECERT_E2M3:
    case TILECERT_E2M1X2: case TILECERT_E1M2X2:
        return TILECERT_FP32;
    case TILECERT_S16: case TILECERT_S8: case TILECERT_S4X2:
        return TILECERT_S32;
    case TILECERT_U16: case TILECERT_U8: case TILECERT_U4X2:
        return TILECERT_U32;
    default:
        return TILECERT_OMITTED;
    }
}

static tilecert_scale grouped(uint32_t carrier, uint32_t group_size, uint32_t k)
{
    return (tilecert_scale){carrier, group_size, (k + group_size - 1) / group_size};
}

/* Gives an MX side its scale. Returns false if its type is no MX input. */
static bool select_scale(pto_side *side, uint32_t k)
{
    switch (side->type) {
    case TILECERT_FP16: case TILECERT_BF16:
        return true;
    case TILECERT_E4M3: case TILECERT_E5M2: case TILECERT_E2M1X2: case TILECERT_E1M2X2:
        side->scale = grouped(TILECERT_E8M0, 32, k);
        return true;
    case TILECERT_HIF4X2:
        side->scale = grouped(TILECERT_U32, 64, k);
        return true;
    default:
        return false;
    }
}

static bool select_types(uint32_t function, uint32_t k, pto_form *form)
{
    if (function & MX) {
        form->result_type = TILECERT_FP32;
        return select_scale(&form->a, k) && select_scale(&form->b, k);
    }
    form->result_type = ordinary_result(form->a.type);
    return form->result_type != TILECERT_OMITTED && form->result_type == ordinary_result(form->b.type);
}

static uint32_t group_sources(const pto_side *side)
{
    return side->scale.group_size ? 2 : 1;
}

static void append(tilecert_order *order, uint32_t role)
{
    order->roles[order->count++] = role;
}

static void append_group(pto_form *form, const pto_side *side, uint32_t matrix, uint32_t scale)
{
    tilecert_order *order = side->shared ? &form->shared : &form->local;
    append(order, matrix);
    if (side->scale.group_size)
        append(order, scale);
}

uint32_t pto_decode(uint32_t function, uint32_t left, uint32_t right, uint32_t shared_count, uint32_t k,
                    pto_form *form)
{
    *form = (pto_form){.a.type = left, .b.type = right == TILECERT_OMITTED ? left : right};
    if (!assigned(function) || !pto_bits(left))
        return TILECERT_ILLEGAL_INSTRUCTION;
    if (!select_types(function, k, form))
        return TILECERT_TILE_LEGALITY;
    form->gemv = function & GEMV;
    form->allows_cscale = (function & WITH_C) && !form->gemv && form->result_type == TILECERT_FP32;
    form->b.shared = shared_count && !form->gemv;
    form->a.shared = form->b.shared && shared_count > group_sources(&form->b);

    if (function & WITH_C)
        append(&form->local, TILECERT_C);
    append_group(form, &form->a, TILECERT_A, TILECERT_A_SCALE);
    append_group(form, &form->b, TILECERT_B, TILECERT_B_SCALE);
    if (function & WITH_BIAS)
        append(&form->local, TILECERT_BIAS);
    return form->shared.count == shared_count ? TILECERT_NO_FAULT : TILECERT_TILE_LEGALITY;
}
