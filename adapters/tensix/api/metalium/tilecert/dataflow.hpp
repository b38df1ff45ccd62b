// The data-movement API's free functions.
#pragma once

#include "../hostdevcommon/common_values.hpp"
#include "kernel.hpp"

#ifndef NOC_INDEX
#error "a compute kernel has no NoC: only the reader and the writer can move data"
#endif

constexpr uint8_t noc_index = NOC_INDEX;
#define MEM_ZEROS_BASE uint32_t(TILECERT_ZEROS)
#define MEM_ZEROS_SIZE uint32_t(TILECERT_ZEROS_BYTES)
#define NOC_MAX_BURST_SIZE 16384
#define NOC_DRAM_READ_ALIGNMENT_BYTES DRAM_ALIGNMENT
#define NOC_L1_READ_ALIGNMENT_BYTES L1_ALIGNMENT
#define NUM_DRAM_BANKS 8

#define TILECERT_NOC uint8_t noc = noc_index, TILECERT_SITE

namespace tilecert {
// Translated coordinates are the same on both NoCs.
struct OwnCoordinate {
    uint8_t operator[](int) const { return tilecert_own_address(0) >> shift & 63; }
    int shift;
};

constexpr uint32_t multicast_options(bool loopback, bool linked) {
    return loopback * TILECERT_LOOPBACK | linked * TILECERT_LINKED;
}
}  // namespace tilecert
constexpr tilecert::OwnCoordinate my_x{36}, my_y{42};

inline uint64_t get_noc_addr(uint32_t x, uint32_t y, uint32_t address, [[maybe_unused]] TILECERT_NOC) {
    return site.enter(), tilecert_noc_address(x, y, address);
}
inline uint64_t get_noc_addr(uint32_t address, [[maybe_unused]] TILECERT_NOC) {
    return site.enter(), tilecert_own_address(address);
}
inline uint64_t get_noc_multicast_addr(
    uint32_t x_start, uint32_t y_start, uint32_t x_end, uint32_t y_end, uint32_t address, [[maybe_unused]] TILECERT_NOC) {
    return site.enter(), tilecert_rectangle(x_start, y_start, x_end, y_end, address);
}

// The template argument is only a hint about the length.
template <uint32_t most_bytes = 0>
void noc_async_read(uint64_t source, uint32_t l1, uint32_t bytes, TILECERT_NOC) {
    site.enter(), tilecert_read(source, l1, bytes, noc);
}
template <uint32_t most_bytes = 0>
void noc_async_write(uint32_t l1, uint64_t destination, uint32_t bytes, TILECERT_NOC) {
    site.enter(), tilecert_write(l1, destination, bytes, noc);
}

inline void noc_async_read_barrier(TILECERT_NOC) { site.enter(), tilecert_read_barrier(noc); }
inline void noc_async_write_barrier(TILECERT_NOC) { site.enter(), tilecert_write_barrier(noc); }
inline void noc_async_atomic_barrier(TILECERT_NOC) { site.enter(), tilecert_atomic_barrier(noc); }
inline void noc_async_writes_flushed(TILECERT_NOC) { site.enter(), tilecert_flush(noc); }
inline void noc_async_full_barrier(TILECERT_NOC) {
    site.enter(), tilecert_read_barrier(noc), tilecert_write_barrier(noc), tilecert_atomic_barrier(noc);
}
inline void noc_async_read_set_trid(uint32_t id = 0, TILECERT_NOC) { site.enter(), tilecert_set_trid(id, noc); }
inline void noc_async_read_barrier_with_trid(uint32_t id, TILECERT_NOC) { site.enter(), tilecert_trid_barrier(id, noc); }

inline void noc_async_write_multicast(
    uint32_t l1, uint64_t rectangle, uint32_t bytes, uint32_t count, bool linked = false, TILECERT_NOC) {
    site.enter(), tilecert_multicast(l1, rectangle, bytes, count, tilecert::multicast_options(false, linked), noc);
}
inline void noc_async_write_multicast_loopback_src(
    uint32_t l1, uint64_t rectangle, uint32_t bytes, uint32_t count, bool linked = false, TILECERT_NOC) {
    site.enter(), tilecert_multicast(l1, rectangle, bytes, count, tilecert::multicast_options(true, linked), noc);
}

inline uint32_t get_semaphore(uint32_t id, TILECERT_SITE) { return site.enter(), tilecert_semaphore_address(id); }
inline void noc_semaphore_set(volatile uint32_t* semaphore, uint32_t value, TILECERT_SITE) {
    site.enter(), tilecert_semaphore_set(semaphore, value);
}
inline void noc_semaphore_wait(volatile uint32_t* semaphore, uint32_t value, TILECERT_SITE) {
    site.enter(), tilecert_semaphore_wait(semaphore, value, false);
}
inline void noc_semaphore_wait_min(volatile uint32_t* semaphore, uint32_t value, TILECERT_SITE) {
    site.enter(), tilecert_semaphore_wait(semaphore, value, true);
}
inline void noc_semaphore_inc(uint64_t destination, uint32_t addend, TILECERT_NOC) {
    site.enter(), tilecert_semaphore_increment(destination, addend, noc);
}
inline void noc_semaphore_set_remote(uint32_t l1, uint64_t destination, TILECERT_NOC) {
    site.enter(), tilecert_semaphore_send(l1, destination, noc);
}
inline void noc_semaphore_set_multicast(
    uint32_t l1, uint64_t rectangle, uint32_t count, bool linked = false, TILECERT_NOC) {
    site.enter(), tilecert_semaphore_multicast(l1, rectangle, count, tilecert::multicast_options(false, linked), noc);
}
inline void noc_semaphore_set_multicast_loopback_src(
    uint32_t l1, uint64_t rectangle, uint32_t count, bool linked = false, TILECERT_NOC) {
    site.enter(), tilecert_semaphore_multicast(l1, rectangle, count, tilecert::multicast_options(true, linked), noc);
}

#include "tensors.hpp"
#include "objects.hpp"
