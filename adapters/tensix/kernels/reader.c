/* The bundled reader: feeds compute the pairs A[m][k], B[k][n] of each output tile, a block at a time. */
#include "ft_tensix_dataflow.h"

struct operand {
    uint32_t cb, tile_bytes;
    uint64_t start;
};

static struct operand operand(uint32_t cb, uint32_t tile_bytes, uint32_t first_arg)
{
    uint32_t x = ft_tensix_runtime_arg(first_arg), y = ft_tensix_runtime_arg(first_arg + 1);
    return (struct operand){cb, tile_bytes, ft_tensix_noc_address(x, y, ft_tensix_runtime_arg(first_arg + 2))};
}

/* Start to fetch `count` tiles, `stride` apart in DRAM, in reads of `run` tiles each. */
static void fetch(struct operand from, uint32_t first, uint32_t stride, uint32_t count, uint32_t run)
{
    ft_tensix_cb_reserve_back(from.cb, count);
    uint32_t l1 = ft_tensix_cb_write_pointer(from.cb);
    for (uint32_t i = 0; i < count; i += run) {
        uint64_t source = from.start + (uint64_t)(first + i * stride) * from.tile_bytes;
        ft_tensix_noc_read(source, l1 + i * from.tile_bytes, run * from.tile_bytes);
    }
}

void kernel_main(void)
{
    struct operand a = operand(ft_tensix_compile_time_arg(0), ft_tensix_compile_time_arg(2), 3);
    struct operand b = operand(ft_tensix_compile_time_arg(1), ft_tensix_compile_time_arg(3), 6);
    uint32_t mt = ft_tensix_runtime_arg(0), kt = ft_tensix_runtime_arg(1), nt = ft_tensix_runtime_arg(2);
    uint32_t depth = ft_tensix_runtime_arg(9);
    bool n_major = ft_tensix_runtime_arg(10);

    /* Only equal blocks keep the write pointers landing on the CBs' limits. */
    if (depth == 0 || kt % depth != 0)
        depth = 1;

    for (uint32_t output = 0; output < mt * nt; output++) {
        uint32_t m = output / nt, n = output % nt;
        for (uint32_t k = 0; k < kt; k += depth) {
            fetch(a, m * kt + k, 1, depth, depth);
            if (n_major)
                fetch(b, n * kt + k, 1, depth, depth);
            else
                fetch(b, k * nt + n, nt, depth, 1);
            ft_tensix_noc_read_barrier();
            ft_tensix_cb_push_back(a.cb, depth);
            ft_tensix_cb_push_back(b.cb, depth);
        }
    }
}
