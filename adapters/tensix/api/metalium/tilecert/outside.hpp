// Calls that the host does not model. Production kernels name them in code that a matmul never runs, so they compile
// with any arguments, and fail only if they are called.
#pragma once

namespace tilecert {
struct Anything {
    Anything() = default;
    template <typename T>
    Anything(const T&) {}
};
}  // namespace tilecert

#define TILECERT_REFUSE(name, feature) \
    tilecert::fail("outside the model", "calls " #name ", which belongs to " feature " and is outside the model", site)
#define TILECERT_THREE tilecert::Anything = {}, tilecert::Anything = {}, tilecert::Anything = {}
#define TILECERT_OUTSIDE(feature, name)                            \
    template <auto...>                                             \
    uint32_t name(TILECERT_THREE, TILECERT_THREE, TILECERT_SITE) { \
        TILECERT_REFUSE(name, feature);                            \
    }

namespace ckernel {

enum ThreadId { BriscThreadId, UnpackThreadId, MathThreadId, PackThreadId };
TILECERT_OUTSIDE("the mailboxes", mailbox_read)
TILECERT_OUTSIDE("the mailboxes", mailbox_write)

#ifndef NOC_INDEX
#define TILECERT_LAYOUT(name) TILECERT_OUTSIDE("tilizing and transposing", name)
TILECERT_LAYOUT(transpose_init) TILECERT_LAYOUT(transpose_tile)
TILECERT_LAYOUT(transpose_wh_init) TILECERT_LAYOUT(transpose_wh_init_short) TILECERT_LAYOUT(transpose_wh_tile)
TILECERT_LAYOUT(pack_untilize_dest_init) TILECERT_LAYOUT(pack_untilize_dest) TILECERT_LAYOUT(pack_untilize_uninit)
TILECERT_LAYOUT(tilize_init) TILECERT_LAYOUT(tilize_block) TILECERT_LAYOUT(tilize_uninit)

enum class EltwiseBinaryReuseDestType { NONE, DEST_TO_SRCA, DEST_TO_SRCB };
#define TILECERT_ELTWISE(name) TILECERT_OUTSIDE("elementwise compute", name)
TILECERT_ELTWISE(sub_init) TILECERT_ELTWISE(sub_tiles_init) TILECERT_ELTWISE(sub_tiles)
TILECERT_ELTWISE(mul_init) TILECERT_ELTWISE(mul_tiles_init) TILECERT_ELTWISE(mul_tiles)
TILECERT_ELTWISE(mul_bcast_rows_init) TILECERT_ELTWISE(mul_tiles_bcast) TILECERT_ELTWISE(mul_tiles_bcast_rows)
TILECERT_ELTWISE(add_reuse_dest_init) TILECERT_ELTWISE(add_reuse_dest_tiles)
TILECERT_ELTWISE(unary_bcast_init) TILECERT_ELTWISE(unary_bcast)

#define TILECERT_SFPU(name) TILECERT_OUTSIDE("the vector unit (SFPU)", name)
#define TILECERT_SFPU_TILE(name) TILECERT_SFPU(name##_tile_init) TILECERT_SFPU(name##_tile)
TILECERT_SFPU_TILE(relu) TILECERT_SFPU_TILE(gelu) TILECERT_SFPU_TILE(silu) TILECERT_SFPU_TILE(sigmoid)
TILECERT_SFPU_TILE(tanh) TILECERT_SFPU_TILE(exp) TILECERT_SFPU_TILE(add_binary) TILECERT_SFPU_TILE(mul_binary)
TILECERT_SFPU(binop_with_scalar_tile_init) TILECERT_SFPU(mul_unary_tile)

// Their arguments name registers, and are dropped unread.
TILECERT_OUTSIDE("the low-level kernels (LLK)", a_tensix_instruction)
#define TTI_SEMWAIT(...) a_tensix_instruction()
#define TTI_STALLWAIT(...) a_tensix_instruction()
#define TT_SETC16(...) a_tensix_instruction()
#endif

}  // namespace ckernel
