/* Says who waits for what, and the likeliest cause. */
#pragma once

_Noreturn void report_deadlock(void);
