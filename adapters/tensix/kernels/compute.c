/* A compute kernel for the reader's contract: each output tile is the sum of Kt products, kept in Dst. */
#include "ft_tensix_cb_formats.h"
#include "ft_tensix_compute_cb.h"
#include "ft_tensix_compute_math.h"
#include "ft_tensix_compute_matmul.h"
#include "ft_tensix_compute_pack.h"
#include "ft_tensix_compute_unpack.h"

enum { FACE_ROWS = 16, FACES = 4, LAST_ELEMENT = 1023, HIGH = FT_CB_MATH_FIDELITY != 0 };

static uint32_t tile_words(uint32_t cb)
{
    return ft_tensix_cb(cb)->fifo_page_size;
}

static void set_up(uint32_t src_a, uint32_t src_b, uint32_t out)
{
    const uint8_t *in_l1 = ft_cb_unpack_src_format, *in_registers = ft_cb_unpack_dst_format;
    FT_TENSIX_UNPACK(ft_tensix_unpack_hw_configure_ab(in_l1[src_a], in_l1[src_b], in_registers[src_a],
                                                      in_registers[src_b], FACE_ROWS, FACE_ROWS, FACES, FACES,
                                                      tile_words(src_a), tile_words(src_b)));
    FT_TENSIX_UNPACK(ft_tensix_unpack_ab_matmul_init(0, LAST_ELEMENT, LAST_ELEMENT, 1));

    FT_TENSIX_MATH(ft_tensix_math_pack_sync_init());
    FT_TENSIX_MATH(ft_tensix_math_hw_configure(in_registers[src_a], in_registers[src_b], FT_CB_DST_ACCUM_FP32));
    FT_TENSIX_MATH(ft_tensix_math_matmul_init(0, HIGH, HIGH ? FT_CB_MATH_FIDELITY : 1, HIGH));

    uint32_t from = ft_cb_pack_src_format[out], to = ft_cb_pack_dst_format[out];
    FT_TENSIX_PACK(ft_tensix_pack_hw_configure(from, to, tile_words(out), FACES, 0, 0, FT_CB_DST_ACCUM_FP32));
    FT_TENSIX_PACK(ft_tensix_pack_init(from, FACE_ROWS, FACES, 1));
    FT_TENSIX_PACK(ft_tensix_pack_dest_init());
}

static void add_next_product(uint32_t a, uint32_t b)
{
    FT_TENSIX_UNPACK(ft_tensix_compute_cb_wait_front(a, 1));
    FT_TENSIX_UNPACK(ft_tensix_compute_cb_wait_front(b, 1));
    FT_TENSIX_UNPACK(ft_tensix_unpack_ab_matmul(a, b, 0, 0, 1));
    FT_TENSIX_UNPACK(ft_tensix_compute_cb_pop_front(a, 1));
    FT_TENSIX_UNPACK(ft_tensix_compute_cb_pop_front(b, 1));
    FT_TENSIX_MATH(ft_tensix_math_matmul(0));
}

void kernel_main(void)
{
    uint32_t a = ft_tensix_compile_time_arg(0), b = ft_tensix_compile_time_arg(1), c = ft_tensix_compile_time_arg(2);
    uint32_t outputs = ft_tensix_runtime_arg(0) * ft_tensix_runtime_arg(2), kt = ft_tensix_runtime_arg(1);

    /* Matrix B goes through SrcA. */
    set_up(b, a, c);
    while (outputs--) {
        FT_TENSIX_MATH(ft_tensix_math_wait_for_dest_available());
        for (uint32_t k = 0; k < kt; k++)
            add_next_product(a, b);
        FT_TENSIX_MATH(ft_tensix_math_dest_section_done());

        FT_TENSIX_PACK(ft_tensix_packer_wait_for_math_done());
        FT_TENSIX_PACK(ft_tensix_compute_cb_reserve_back(c, 1));
        FT_TENSIX_PACK(ft_tensix_pack_tile(0, c));
        FT_TENSIX_PACK(ft_tensix_compute_cb_push_back(c, 1));
        FT_TENSIX_PACK(ft_tensix_pack_dest_section_done(FT_CB_DST_ACCUM_FP32));
    }
}
