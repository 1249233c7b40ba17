/* The benchmark's output: a row for each library on each problem, written as soon as it is known.
 */
#ifndef DGB_BENCH_REPORT_H
#define DGB_BENCH_REPORT_H

#include "measure.h"

typedef struct report {
    bool csv, has_memory;
    int name_width;
    int64_t driver_bytes; /* what the OpenCL driver took to start */
} report;

void report_header(const report *r);

/* `reference` is the time a call that ratios refer to, or 0 if there is none. */
void report_row(const report *r, const problem *p, const measurement *m, double reference);

#endif
