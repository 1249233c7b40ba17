/* Runs one product with one candidate, by the benchmark's method, and verifies the result. */
#ifndef DGB_TUNE_TIMING_H
#define DGB_TUNE_TIMING_H

#include "candidate.h"

typedef struct product {
    cl_device_id device;
    dagblas_type type;
    int64_t m, n, k;
    char trans_a, trans_b;
} product;

typedef enum outcome {
    RIGHT,
    REFUSED, /* by the kernel's rules or the device's limits; nothing ran */
    FAILED,  /* it did not build or run, or the library's own trial turned it down */
    WRONG
} outcome;

typedef struct timing {
    outcome outcome;
    double seconds, rate; /* of the best run; 0 unless the result is right */
} timing;

/* Makes the library use the candidate, or the built-in parameters if it is NULL. */
bool put_in_use(const product *p, const candidate *c);

timing time_candidate(const product *p, const candidate *c);

#endif
