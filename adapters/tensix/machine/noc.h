/* The calls that start transfers and wait for them, and what a kernel's own calls leave outstanding. */
#pragma once
#include "transfers.h"

struct traffic {
    uint64_t reads, barriers, bytes_read; /* Of the launch's first kernel. */
    uint64_t dram_read, dram_written, multicast;
};

struct traffic noc_traffic(void);
bool is_tensix(uint32_t noc_x, uint32_t noc_y);
/* Check the near end of a transfer whose far end is at `far`, and give the transfer without that end. */
struct transfer outgoing(enum purpose purpose, uint32_t local, uint64_t far, uint32_t bytes, uint32_t noc);
/* Check its far end on a core, and start it. */
void send_to_core(struct transfer transfer, int core, uint32_t address);
/* After the last `send_to_core` of a call. */
void note_issued(const struct transfer *transfer);
/* As a kernel returns. */
void check_nothing_outstanding(void);
