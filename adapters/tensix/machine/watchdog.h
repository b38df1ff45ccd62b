/* Turns a kernel's crash or endless loop into words. It counts CPU time, so load changes nothing. */
#pragma once
#include "processor.h"

void watch(void);
void note_call(struct place place);
void note_progress(void);
_Noreturn void endless_loop(void);
