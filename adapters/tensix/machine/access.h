/* Who may touch which bytes of L1.
 *
 * A kernel is held to what its own calls have told it: a page that happens to be free, or filled, but
 * that it has not reserved, or waited for, is not its to use. So a race is found whoever wins it. */
#pragma once
#include "buffers.h"

void check_bounds(const char *doing, int core, uint32_t address, uint32_t bytes);
/* The running processor is about to fill these bytes, on its own core or on another. */
void check_destination(int core, uint32_t address, uint32_t bytes);
/* It is about to send these bytes of its own core. */
void check_source(uint32_t address, uint32_t bytes);
/* The bytes must not be pages that another CB in the same memory has yet to hand over. */
void check_no_alias_is_filled(const char *doing, const struct cb *own, uint32_t address, uint32_t bytes);
/* Record that the bytes have been sent. Pages that were never filled must not reach a result. */
void note_sent(uint32_t address, uint32_t bytes, bool to_dram);
/* The running processor is incrementing a semaphore of this core. */
void note_announcement(int core);
bool lies_in_a_cb(int core, uint32_t address);
