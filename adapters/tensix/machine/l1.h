/* Each core's L1, and the window through which the running core's L1 serves C pointers.
 *
 * Kernels cast an L1 address to a pointer, and give the same number to other cores, so all cores need their own
 * memory behind equal addresses. The process's lowest addresses are kept unmapped. A kernel that touches one
 * faults, and that part of its core's L1 is mapped there until another core runs. So only kernels that use
 * pointers pay for the change of core. */
#pragma once
#include "launch.h"

enum { L1_BYTES = 1572864 };
/* Any part of these is a huge value in each tile format, and no vector holds one. */
enum poison { UNWRITTEN = 0xEB, PAST_A_TENSOR = 0xEA };

/* Once, before any run. */
void l1_reserve(void);
/* What nothing has written is poison. */
uint8_t *l1_bytes(int core, uint32_t address, uint32_t bytes);
uint32_t l1_word(int core, uint32_t address);
void l1_set_word(int core, uint32_t address, uint32_t value);
void poison(int core, uint32_t address, uint32_t bytes);
bool holds_only(uint8_t byte, int core, uint32_t address, uint32_t bytes);
bool is_poison(int core, uint32_t address, uint32_t bytes);
/* The firmware keeps zeros for kernels to copy. NULL unless all of these bytes are among them. */
uint8_t *firmware_zeros(uint32_t address, uint32_t bytes);
bool firmware_is_intact(int core);

void window_show(int core);
/* Mend a fault at this address, if it is one of the window's. */
bool window_open(uintptr_t address);
const char *window_fault_words(uintptr_t address);
