/* Multicast and semaphores, as tilecert's host provides them. A call that is refused sends nothing. */
#ifndef FT_TENSIX_NOC_MULTICAST_H
#define FT_TENSIX_NOC_MULTICAST_H

#include "ft_tensix_noc.h"

#define FT_TENSIX_SEMAPHORE_INVALID 0u
#define FT_TENSIX_SEMAPHORE_VALID 1u

#define FT_TENSIX_MULTICAST_OK 0
#define FT_TENSIX_MULTICAST_ERROR_ZERO_LENGTH (-1)
#define FT_TENSIX_MULTICAST_ERROR_ZERO_DESTINATIONS (-2)
#define FT_TENSIX_MULTICAST_ERROR_ALIGNMENT (-3)
#define FT_TENSIX_MULTICAST_ERROR_RECTANGLE (-4)
#define FT_TENSIX_MULTICAST_ERROR_WAIT_TIMEOUT (-5)
#define FT_TENSIX_MULTICAST_ERROR_STOPPED (-6)

/* It puts the corners in the order of the kernel's NoC. */
static inline int ft_tensix_multicast_address(uint32_t x_low, uint32_t y_low, uint32_t x_high, uint32_t y_high,
                                              uint32_t address, uint64_t *rectangle)
{
    tilecert_enter();
    if (!rectangle || x_low > x_high || y_low > y_high || x_high > 63 || y_high > 63)
        return FT_TENSIX_MULTICAST_ERROR_RECTANGLE;
    *rectangle = NOC_INDEX ? tilecert_rectangle(x_high, y_high, x_low, y_low, address)
                           : tilecert_rectangle(x_low, y_low, x_high, y_high, address);
    return FT_TENSIX_MULTICAST_OK;
}

static inline int ft_tensix_noc_write_multicast(uint32_t l1, uint64_t rectangle, uint32_t bytes, uint32_t count)
{
    tilecert_enter();
    if (bytes == 0)
        return FT_TENSIX_MULTICAST_ERROR_ZERO_LENGTH;
    if (count == 0)
        return FT_TENSIX_MULTICAST_ERROR_ZERO_DESTINATIONS;
    if ((l1 | rectangle | bytes) % 16)
        return FT_TENSIX_MULTICAST_ERROR_ALIGNMENT;
    tilecert_multicast(l1, rectangle, bytes, count, 0, NOC_INDEX);
    return FT_TENSIX_MULTICAST_OK;
}

static inline int ft_tensix_noc_semaphore_set_multicast(uint32_t l1, uint64_t rectangle, uint32_t count)
{
    tilecert_enter();
    if (count == 0)
        return FT_TENSIX_MULTICAST_ERROR_ZERO_DESTINATIONS;
    if ((l1 | rectangle) % 4)
        return FT_TENSIX_MULTICAST_ERROR_ALIGNMENT;
    tilecert_semaphore_multicast(l1, rectangle, count, 0, NOC_INDEX);
    return FT_TENSIX_MULTICAST_OK;
}

static inline void ft_tensix_set_local_semaphore(volatile uint32_t *semaphore, uint32_t value)
{
    tilecert_enter();
    tilecert_semaphore_set(semaphore, value);
}

/* The host has no time, so a wait never times out: one that cannot end is reported as a deadlock. */
static inline int tilecert_stoppable_wait(volatile uint32_t *semaphore, uint32_t value, bool at_least,
                                          const volatile uint32_t *stop)
{
    uint32_t found = tilecert_semaphore_value(semaphore);
    if ((at_least ? found < value : found != value) && stop && tilecert_semaphore_value(stop))
        return FT_TENSIX_MULTICAST_ERROR_STOPPED;
    tilecert_semaphore_wait(semaphore, value, at_least);
    return FT_TENSIX_MULTICAST_OK;
}

static inline int ft_tensix_wait_semaphore_at_least(volatile uint32_t *semaphore, uint32_t value,
                                                    uint32_t spin_limit, const volatile uint32_t *stop)
{
    tilecert_enter();
    (void)spin_limit;
    return tilecert_stoppable_wait(semaphore, value, true, stop);
}

static inline int ft_tensix_wait_semaphore_equals(volatile uint32_t *semaphore, uint32_t value,
                                                  uint32_t spin_limit, const volatile uint32_t *stop)
{
    tilecert_enter();
    (void)spin_limit;
    return tilecert_stoppable_wait(semaphore, value, false, stop);
}

#define ft_tensix_multicast_address(...) TILECERT_AT(ft_tensix_multicast_address(__VA_ARGS__))
#define ft_tensix_noc_write_multicast(...) TILECERT_AT(ft_tensix_noc_write_multicast(__VA_ARGS__))
#define ft_tensix_noc_semaphore_set_multicast(...) TILECERT_AT(ft_tensix_noc_semaphore_set_multicast(__VA_ARGS__))
#define ft_tensix_set_local_semaphore(...) TILECERT_AT(ft_tensix_set_local_semaphore(__VA_ARGS__))
#define ft_tensix_wait_semaphore_at_least(...) TILECERT_AT(ft_tensix_wait_semaphore_at_least(__VA_ARGS__))
#define ft_tensix_wait_semaphore_equals(...) TILECERT_AT(ft_tensix_wait_semaphore_equals(__VA_ARGS__))

#endif
