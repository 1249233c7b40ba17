/* Times one library on one problem, and verifies its result. */
#ifndef DGB_BENCH_MEASURE_H
#define DGB_BENCH_MEASURE_H

#include "footprint.h"
#include "run.h"
#include "verify.h"

enum { MAX_RUNS = 10000 };

typedef struct effort {
    int runs;             /* at most, after the warm-up */
    double seconds;       /* no run starts once the runs have taken this long */
    double least_seconds; /* until then, runs go on beyond their number */
} effort;

typedef struct measurement {
    const library *library;
    const problem *problem; /* the verifier's, though its data may start elsewhere */
    setting setting;
    footprint *footprint; /* to watch during the calls, or NULL */

    int runs;
    double first, best, median; /* seconds a call; the first is the warm-up */
    double error;               /* as from verifier_error */
    int64_t compiled;           /* programs that dagblas compiled from source meanwhile */
} measurement;

/* Fills in the second half of the measurement. False after a complaint. */
bool measure(measurement *m, const verifier *v, effort limit);

#endif
