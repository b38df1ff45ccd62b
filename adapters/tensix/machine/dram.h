/* The tensors in DRAM. */
#pragma once
#include "processor.h"

/* The bytes at this place, or NULL if they are not all of one tensor that the running kernel may use so. */
uint8_t *dram_bytes(uint32_t x, uint32_t y, uint64_t address, uint32_t bytes, bool writing);
/* If the launch lets a kernel read past an input and this read does, warn, and give what it brings. Else NULL. */
uint8_t *read_past_a_tensor(uint32_t x, uint32_t y, uint64_t address, uint32_t bytes);
/* What to report if the bytes of such a read reach C: the running kernel's last, or else any kernel's. */
const struct finding *last_read_past(void);
_Noreturn void outside_the_tensors(uint32_t x, uint32_t y, uint64_t address, uint32_t bytes, bool writing);
