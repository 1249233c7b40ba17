/* Loops on all cores. The threads end with the loop, so none spins while a routine is timed. */
#ifndef DGB_BENCH_PARALLEL_H
#define DGB_BENCH_PARALLEL_H

#include <stdint.h>

enum { MAX_THREADS = 256 };

/* The hardware threads that the process may use. */
int thread_count(void);

/* Handles items first .. end - 1. `share`, below MAX_THREADS, differs between concurrent calls. */
typedef void loop_body(void *shared, int share, int64_t first, int64_t end);

/* `elements` is the work of the whole loop: a small one stays on the calling thread. */
void parallel_for(int64_t items, int64_t elements, loop_body *body, void *shared);

static inline int64_t smaller(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t larger(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

#endif
