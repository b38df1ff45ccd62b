/* The compute kernel of the reader's contract, for a launch that brings none. */
#pragma once

void stand_in_compute(void);
