/* Fills the disk cache with the programs that a benchmark needs, in several processes at once. */
#ifndef DGB_BENCH_PRECOMPILE_H
#define DGB_BENCH_PRECOMPILE_H

#include "plan.h"

/* For the problems on the device. It forks, so it must come before any use of OpenCL. Whatever
 * fails here is left for the benchmark itself to meet and to report. */
void precompile(const plan *plans, int count, int jobs);

#endif
