/* The tensors in DRAM. */
#pragma once
#include "base.h"

/* The bytes at this place, or NULL if they are not all of one tensor that the running kernel may use so. */
uint8_t *dram_bytes(uint32_t x, uint32_t y, uint64_t address, uint32_t bytes, bool writing);
_Noreturn void outside_the_tensors(uint32_t x, uint32_t y, uint64_t address, uint32_t bytes, bool writing);
