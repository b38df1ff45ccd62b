/* A kernel's entry point and arguments, as tilecert's host provides them. */
#ifndef FT_TENSIX_KERNEL_ARGS_H
#define FT_TENSIX_KERNEL_ARGS_H

#include "../tilecert_machine.h"

__attribute__((visibility("default"))) void kernel_main(void);

/* Each call first names its place in the kernel. A call through a pointer works too, without a place. */
#define TILECERT_AT(call) (tilecert_at(__FILE__, __LINE__), call)

static inline uint32_t ft_tensix_runtime_arg(uint32_t index)
{
    tilecert_enter();
    return tilecert_runtime_arg(index);
}

static inline uint32_t ft_bh_wall_clock_low(void)
{
    tilecert_enter();
    return tilecert_clock();
}

static inline void ft_bh_l1_cache_invalidate(void)
{
    tilecert_enter();
    tilecert_poll();
}

#define ft_tensix_runtime_arg(...) TILECERT_AT(ft_tensix_runtime_arg(__VA_ARGS__))
#define ft_bh_wall_clock_low() TILECERT_AT(ft_bh_wall_clock_low())
#define ft_bh_l1_cache_invalidate() TILECERT_AT(ft_bh_l1_cache_invalidate())

/* With a constant index in range, one of the first 16 compile-time arguments is a constant expression,
 * fit for an array's size or a static assertion. Any other index is checked when the kernel runs. */
#define TILECERT_ARGS ((const uint32_t[]){KERNEL_COMPILE_TIME_ARGS})
#define TILECERT_ARG_COUNT ((uint32_t)(sizeof TILECERT_ARGS / sizeof(uint32_t)))
#define TILECERT_IS_CONSTANT(i) _Generic(1 ? (void *)((intptr_t)(i) * 0) : (int *)0, int *: 1, default: 0)
#define TILECERT_IS_KNOWN(i) \
    __builtin_choose_expr(TILECERT_IS_CONSTANT(i), (uint32_t)(i) < TILECERT_ARG_COUNT && (i) < 16, 0)
#define TILECERT_OF_4(i, a, b, c, d) ((i) % 4 == 0 ? (a) : (i) % 4 == 1 ? (b) : (i) % 4 == 2 ? (c) : (d))
#define TILECERT_OF_16(i, a, b, c, d, e, f, g, h, j, k, l, m, n, o, p, q, ...)        \
    TILECERT_OF_4((i) / 4, TILECERT_OF_4(i, a, b, c, d), TILECERT_OF_4(i, e, f, g, h), \
                  TILECERT_OF_4(i, j, k, l, m), TILECERT_OF_4(i, n, o, p, q))
#define TILECERT_PICK(i, ...) TILECERT_OF_16(i, __VA_ARGS__, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
#define ft_tensix_compile_time_arg(i)                                                               \
    __builtin_choose_expr(TILECERT_IS_KNOWN(i), (uint32_t)TILECERT_PICK(i, KERNEL_COMPILE_TIME_ARGS), \
                          TILECERT_AT(tilecert_compile_time_arg(TILECERT_ARGS, TILECERT_ARG_COUNT, i)))

#endif
