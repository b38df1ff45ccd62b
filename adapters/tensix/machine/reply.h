/* The answer to a request, which ../process.py decodes. */
#pragma once
#include "base.h"

enum ending { FINISHED, VIOLATION, STALLED, UNLOADABLE };
enum { ANSWERED = 113 }; /* The status of a run that has replied: one that a kernel is unlikely to choose. */

void reply_to(int descriptor);
/* Send the ending, the bytes after this header, the number of parts, their sizes, and the parts. */
void reply_send(enum ending ending, const struct bytes *parts, size_t count);
/* `kind` is the few words by which reports group a finding. */
void reply_finding(enum ending ending, const char *kind, const char *message);
/* Whatever finding ends the run, this violation is reported in its place. */
void hold_finding(const char *kind, const char *message);
_Noreturn void end_run(enum ending ending, const char *kind, const char *message);
