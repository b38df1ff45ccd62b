/* One run of one launch, under one schedule. */
#pragma once
#include "base.h"

_Noreturn void run(uint32_t *request);
