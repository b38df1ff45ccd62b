/* Dst, whose sections pass from the math thread to the pack thread.
 *
 * The host runs a compute kernel's three threads as one, in program order. So each thread's calls are counted
 * apart, and a kernel may wait before it commits, or acquire ahead of its packs, as it may on the device. */
#pragma once
#include "processor.h"
#include "tiles.h"

struct dst_tile {
    struct tile values;
    const struct finding *unfilled; /* As a page's. */
};

/* A tile of the section that math holds, to change. */
struct dst_tile *dst_for_math(uint32_t index);
/* A tile of the section that pack holds. */
const struct dst_tile *dst_for_pack(uint32_t index);
/* As a kernel returns. */
void check_dst_is_free(void);
