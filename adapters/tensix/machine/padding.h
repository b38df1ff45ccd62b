/* A page that nothing filled has reached C. Either it should have been filled, or it is padding that should not
 * have been sent. The run goes on, since only its end tells which. */
#pragma once
#include "buffers.h"

/* The running processor is sending this page to DRAM. */
void note_unfilled_in_c(const struct cb *cb, uint32_t page);
/* When no kernel can go on. */
void check_c_was_filled(void);
