/* The growth of resident host memory, added up over the stretches in which it is watched. The
 * benchmark's own arrays and the peers come and go between those stretches. */
#ifndef DGB_BENCH_FOOTPRINT_H
#define DGB_BENCH_FOOTPRINT_H

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct footprint {
    int64_t held, peak; /* in bytes, between stretches */
    int64_t baseline;
    pthread_t sampler;
    atomic_bool is_sampling;
} footprint;

/* Both do nothing for NULL. */
void footprint_watch(footprint *f);
void footprint_pause(footprint *f);

#endif
