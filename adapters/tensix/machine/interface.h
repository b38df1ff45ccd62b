/* The rules of a core's interface to one NoC, which its two data-movement kernels can both reach. */
#pragma once
#include "transfers.h"

/* The running processor is about to start this transfer, whose other end is at `far`. */
void use_interface(const struct transfer *transfer, uint64_t far);
/* The multicast that it is starting is linked to its next transfer. */
void link_interface(uint32_t noc, uint64_t far);
/* As a kernel returns. */
void check_no_link_is_open(void);
