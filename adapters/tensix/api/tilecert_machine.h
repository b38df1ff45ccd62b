/* What the machine offers to the API headers. Kernels do not call these. */
#ifndef TILECERT_MACHINE_H
#define TILECERT_MACHINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* Every API call first names its place in the kernel. C++ knows it in the callee, and says `here`. A C macro
 * says `at` before the call's arguments, which may hold calls of their own, and the callee says `enter`. */
void tilecert_here(const char *file, int line);
void tilecert_at(const char *file, int line);
void tilecert_enter(void);
/* End the run. The words go on from "file:line: the reader". */
__attribute__((noreturn)) void tilecert_misuse(const char *kind, const char *words);

uint32_t tilecert_compile_time_arg(const uint32_t *values, uint32_t count, uint32_t index);
uint32_t tilecert_runtime_arg(uint32_t index);
uint32_t tilecert_common_arg(uint32_t index);
const uint32_t *tilecert_arg_address(uint32_t index, bool common);
uint32_t tilecert_clock(void);
/* The kernel looks for a change in L1, so others may have to run. */
void tilecert_poll(void);

/* A producer reserves and pushes at a CB's back, and a consumer waits and pops at its front. */
enum tilecert_side { TILECERT_BACK, TILECERT_FRONT };
void tilecert_cb_hold(int32_t cb, int32_t pages, enum tilecert_side side);
bool tilecert_cb_try(int32_t cb, int32_t pages, enum tilecert_side side);
void tilecert_cb_push(int32_t cb, int32_t pages);
void tilecert_cb_pop(int32_t cb, int32_t pages);
uint32_t tilecert_cb_pointer(uint32_t cb, enum tilecert_side side);
/* Let compute read, through this CB, the pages at the front of another CB in the same memory. */
void tilecert_cb_view(uint32_t cb, uint32_t read_pointer);
uint32_t tilecert_cb_base(uint32_t cb);
uint32_t tilecert_cb_page_bytes(uint32_t cb);
uint32_t tilecert_cb_format(uint32_t cb);

/* Tile formats have the device's numbers. */
enum { TILECERT_FLOAT32 = 0, TILECERT_FLOAT16_B = 5, TILECERT_BFP8_B = 6, TILECERT_BFP4_B = 7 };
uint32_t tilecert_tile_bytes(uint32_t format);

/* The zeros that TT-Metalium's firmware keeps in L1. */
enum { TILECERT_ZEROS = 13536, TILECERT_ZEROS_BYTES = 512 };

uint64_t tilecert_noc_address(uint32_t x, uint32_t y, uint32_t address);
uint64_t tilecert_own_address(uint32_t address);
uint64_t tilecert_bank_address(uint32_t bank, uint32_t address, uint32_t noc);
uint64_t tilecert_rectangle(uint32_t x_start, uint32_t y_start, uint32_t x_end, uint32_t y_end, uint32_t address);
void tilecert_read(uint64_t source, uint32_t l1, uint32_t bytes, uint32_t noc);
void tilecert_write(uint32_t l1, uint64_t destination, uint32_t bytes, uint32_t noc);
/* A multicast's options. A linked one keeps its route for the next transfer. */
enum { TILECERT_LOOPBACK = 1, TILECERT_LINKED = 2 };
void tilecert_multicast(uint32_t l1, uint64_t rectangle, uint32_t bytes, uint32_t count, uint32_t options, uint32_t noc);
void tilecert_set_trid(uint32_t id, uint32_t noc);
void tilecert_read_barrier(uint32_t noc);
void tilecert_trid_barrier(uint32_t id, uint32_t noc);
void tilecert_write_barrier(uint32_t noc);
void tilecert_atomic_barrier(uint32_t noc);
void tilecert_flush(uint32_t noc);

uint32_t tilecert_semaphore_address(uint32_t id);
uint32_t tilecert_semaphore_value(const volatile uint32_t *semaphore);
void tilecert_semaphore_set(volatile uint32_t *semaphore, uint32_t value);
/* Adds in one step, which no update from another core can come between. */
void tilecert_semaphore_add(volatile uint32_t *semaphore, uint32_t addend);
void tilecert_semaphore_wait(const volatile uint32_t *semaphore, uint32_t value, bool at_least);
void tilecert_semaphore_increment(uint64_t destination, uint32_t addend, uint32_t noc);
void tilecert_semaphore_send(uint32_t l1, uint64_t destination, uint32_t noc);
void tilecert_semaphore_multicast(uint32_t l1, uint64_t rectangle, uint32_t count, uint32_t options, uint32_t noc);

/* The compute engine. Matrix A goes through SrcB, and matrix B through SrcA. */
enum tilecert_unit { TILECERT_SRC_A, TILECERT_SRC_B, TILECERT_PACKER };
enum tilecert_mode { TILECERT_NO_MODE, TILECERT_MATMUL, TILECERT_COPY, TILECERT_ADD, TILECERT_ADD_ROW };
/* The start-up call must come once, and before any other use of the engine. */
void tilecert_start_up(void);
void tilecert_use_engine(void);
void tilecert_set_format(enum tilecert_unit unit, uint32_t format);
/* Does nothing if the two formats are the same, whatever the unit is set to. */
void tilecert_change_format(enum tilecert_unit unit, uint32_t old, uint32_t format);
void tilecert_unpack_mode(enum tilecert_mode mode, bool transpose);
/* With 0 phases, the fidelity is the launch's. */
void tilecert_math_mode(enum tilecert_mode mode, uint32_t phases);
/* The block that a matmul init prepares for, and the block that a call multiplies. */
void tilecert_init_block(uint32_t columns, uint32_t rows, uint32_t a_stride);
void tilecert_check_block(uint32_t columns, uint32_t rows, uint32_t a_stride);
bool tilecert_dst_is_fp32(void);
void tilecert_dst_acquire(void);
void tilecert_dst_commit(void);
void tilecert_dst_wait(void);
void tilecert_dst_release(void);
/* Queue a pair of tiles, and add the product of the oldest queued pair to a tile of Dst. */
void tilecert_unpack_pair(uint32_t cb_a, uint32_t cb_b, uint32_t tile_a, uint32_t tile_b);
void tilecert_multiply(uint32_t dst);
void tilecert_copy(uint32_t cb, uint32_t tile, uint32_t dst);
/* The first tile goes through SrcA. With TILECERT_ADD_ROW, the second's first row is added to each of its rows. */
void tilecert_add(enum tilecert_mode mode, uint32_t cb_a, uint32_t cb_b, uint32_t tile_a, uint32_t tile_b, uint32_t dst);
void tilecert_pack_next(uint32_t dst, uint32_t cb);
void tilecert_pack_at(uint32_t dst, uint32_t cb, uint32_t slot);
void tilecert_pack_accumulates(bool on);
void tilecert_pack_relu(bool on);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
