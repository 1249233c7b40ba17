/* A program's own OpenMP loop, after which its threads spin for a while on all cores. */
#ifndef DGB_BENCH_OPENMP_H
#define DGB_BENCH_OPENMP_H

#include <stdbool.h>

bool openmp_is_built_in(void);
void openmp_run_loop(void);

/* So that none spins into the next row. */
void openmp_end_threads(void);

#endif
