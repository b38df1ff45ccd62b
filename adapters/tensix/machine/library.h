/* Kernels' libraries. Cores that run one kernel share its code, and each has its own static variables. */
#pragma once
#include "processor.h"

typedef void kernel_entry(void);

kernel_entry *library_load(const struct processor *processor);
/* Put this processor's static variables in place. */
void library_switch_to(const struct processor *processor);
