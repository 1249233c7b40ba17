/* One problem, run by dagblas in each of its settings and then by the peers. */
#ifndef DGB_BENCH_CONTEST_H
#define DGB_BENCH_CONTEST_H

#include "options.h"
#include "report.h"

/* Median seconds a call: ours, and the best peer's. All zeros if no peer had a right result. */
typedef struct outcome {
    const problem *problem;
    const library *peer;
    double ours, theirs;
} outcome;

/* Reports each row. False if dagblas failed or was wrong; a peer's trouble is only reported. */
bool run_contest(const problem *p, const options *o, const report *r, outcome *result);

#endif
