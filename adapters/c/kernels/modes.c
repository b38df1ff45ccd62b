/* The quantisation modes, and the rules on post-processing's fields and parameter words. */
#include "pto.h"

enum { NO_PARTNER = 64, RMODE = TILECERT_ROUND_DEFAULT };
enum { RAW_ACCUMULATOR = 1 }; /* in CCTRL */

static const struct {
    uint32_t code, per_column_code, accumulator, d_type;
    pto_parameter parameter;
    int offset_bits;
    uint32_t rounding;
} MODES[] = {
    {1, NO_PARTNER, TILECERT_FP32, TILECERT_FP16, PTO_NO_WORD, 0, TILECERT_RNE},
    {16, NO_PARTNER, TILECERT_FP32, TILECERT_BF16, PTO_NO_WORD, 0, TILECERT_RNE},
    {32, 33, TILECERT_FP32, TILECERT_FP16, PTO_SCALE, 0, TILECERT_RNE},
    {34, 36, TILECERT_FP32, TILECERT_BF16, PTO_SCALE, 0, TILECERT_RNE},
    {26, 37, TILECERT_FP32, TILECERT_E4M3, PTO_SCALE, 0, TILECERT_RNE},
    {25, 28, TILECERT_FP32, TILECERT_HIF8, PTO_SCALE, 0, TILECERT_RHB},
    {27, 38, TILECERT_FP32, TILECERT_FP32, PTO_SCALE, 0, RMODE},
    {24, 23, TILECERT_FP32, TILECERT_S8, PTO_SCALE, 9, RMODE},
    {17, 18, TILECERT_S32, TILECERT_S4X2, PTO_SCALE, 5, RMODE},
    {3, 2, TILECERT_S32, TILECERT_S8, PTO_SCALE, 9, RMODE},
    {19, 20, TILECERT_S32, TILECERT_S16, PTO_SCALE, 17, RMODE},
    {5, 4, TILECERT_S32, TILECERT_FP16, PTO_SCALE, 0, RMODE},
    {35, 39, TILECERT_S32, TILECERT_BF16, PTO_SCALE, 0, RMODE},
    {13, 12, TILECERT_S32, TILECERT_S16, PTO_SHIFT, 0, TILECERT_RTM},
};

bool pto_find_mode(uint32_t code, uint32_t accumulator, pto_mode *mode)
{
    *mode = (pto_mode){.accumulator = accumulator, .d_type = accumulator, .rounding = TILECERT_RNE};
    for (size_t i = 0; i < sizeof MODES / sizeof *MODES; i++)
        if (code == MODES[i].code || code == MODES[i].per_column_code) {
            *mode = (pto_mode){MODES[i].accumulator,  MODES[i].d_type,      MODES[i].parameter,
                               code != MODES[i].code, MODES[i].offset_bits, MODES[i].rounding};
            return true;
        }
    return !code;
}

static bool enables_agree(const tilecert_post_fields *fields)
{
    return (fields->row_max || !fields->row_max_init) && !fields->group_max == !fields->group_code &&
           (fields->row_max || fields->group_max || !fields->max_abs);
}

static bool controls_legal(const tilecert_post_fields *fields, const pto_mode *mode)
{
    bool may_saturate = fields->mode && mode->parameter != PTO_SHIFT;
    return (mode->rounding == RMODE || !fields->rounding) && (may_saturate || !fields->saturate);
}

uint32_t pto_check_fields(const tilecert_post_fields *fields, uint32_t cctrl)
{
    pto_mode mode;
    if (!pto_find_mode(fields->mode, TILECERT_FP32, &mode) || fields->relu > PTO_COLUMN_SLOPES ||
        fields->group_code > 9)
        return TILECERT_ILLEGAL_INSTRUCTION;
    if (!enables_agree(fields) || !controls_legal(fields, &mode))
        return TILECERT_TILE_LEGALITY;
    bool processes = fields->mode || fields->relu || fields->row_max || fields->group_max;
    return processes && (cctrl & RAW_ACCUMULATOR) ? TILECERT_TILE_LEGALITY : TILECERT_NO_FAULT;
}

uint32_t pto_group_width(uint32_t group_code)
{
    return group_code < 2 ? 8 * group_code : 16 * (group_code - 1);
}

static bool positive_and_normal(uint64_t fp19)
{
    return fp19 >= 0x00400 && fp19 < 0x3FC00;
}

bool pto_quant_word_valid(const pto_mode *mode, uint64_t word)
{
    if (mode->parameter == PTO_SHIFT)
        return !(word & ~(UINT64_C(0xF) << 32));
    uint64_t offset_field = ((UINT64_C(1) << mode->offset_bits) - 1) << 37, scale_field = word & ~offset_field;
    return scale_field % 0x2000 == 0 && positive_and_normal(scale_field >> 13);
}

bool pto_slope_word_valid(uint64_t word)
{
    return !word || positive_and_normal(word);
}
