/* The reader's arguments by name, for kernels that differ only in how they move tiles. */
#include "ft_tensix_dataflow.h"

#define A_CB ft_tensix_compile_time_arg(0)
#define B_CB ft_tensix_compile_time_arg(1)
#define A_BYTES ft_tensix_compile_time_arg(2)
#define B_BYTES ft_tensix_compile_time_arg(3)
#define KT ft_tensix_runtime_arg(1)
#define NT ft_tensix_runtime_arg(2)
#define PAIRS (ft_tensix_runtime_arg(0) * KT * NT)
#define HALF (ft_tensix_runtime_arg(9) ? ft_tensix_runtime_arg(9) : 1)
#define DEPTH (KT % HALF ? 1 : HALF)
#define N_MAJOR ft_tensix_runtime_arg(10)

static inline uint64_t tile(uint32_t place, uint32_t offset)
{
    return ft_tensix_noc_address(ft_tensix_runtime_arg(place), ft_tensix_runtime_arg(place + 1),
                                 ft_tensix_runtime_arg(place + 2) + offset);
}

static inline uint64_t a_of(uint32_t pair)
{
    return tile(3, (pair / KT / NT * KT + pair % KT) * A_BYTES);
}

static inline uint64_t b_of(uint32_t pair)
{
    uint32_t k = pair % KT, n = pair / KT % NT;
    return tile(6, (N_MAJOR ? n * KT + k : k * NT + n) * B_BYTES);
}
