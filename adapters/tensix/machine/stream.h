/* Under the reader's contract: the record of the pages that were pushed to A's and B's CBs. */
#pragma once
#include "base.h"

uint64_t page_hash(const uint8_t *page, uint32_t bytes);
/* Add a page to the operand's stream, and give its number among the distinct ones. */
uint32_t stream_add(int operand, const uint8_t *page, uint32_t bytes, uint64_t hash);
/* A tile is streamed many times, so each distinct page is kept once, and the stream is their numbers. */
struct bytes stream_pages(int operand);
struct bytes stream_numbers(int operand);
