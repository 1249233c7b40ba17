/* One run: a library's calls in the problem's pattern, on the clock. */
#ifndef DGB_BENCH_RUN_H
#define DGB_BENCH_RUN_H

#include "library.h"

/* From an arbitrary start. */
double clock_seconds(void);

/* Between the library's begin and end. Sets the time a call. False after a complaint. */
bool run_calls(const library *l, trial *t, int64_t calls, double *seconds);

#endif
