/* Tensix cores, their NoC and their DRAM. Each file uses only those above it.
 *
 * They are built as one unit, which takes a fraction of the time. A run has a process of its own, so all
 * state starts at zero and little is freed. */
#include "base.c"
#include "launch.c"
#include "reply.c"
#include "l1.c"
#include "processor.c"
#include "watchdog.c"
#include "calls.c"
#include "library.c"
#include "scheduler.c"

#include "buffers.c"
#include "padding.c"
#include "access.c"
#include "dram.c"
#include "updates.c"
#include "transfers.c"
#include "interface.c"
#include "noc.c"
#include "multicast.c"
#include "semaphores.c"
#include "stream.c"
#include "cb_calls.c"

#include "tiles.c"
#include "matrix.c"
#include "dst.c"
#include "compute.c"
#include "stand_in.c"

#include "deadlock.c"
#include "run.c"
#include "server.c"
