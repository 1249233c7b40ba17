/* The benchmark's output: a row for each library on each problem, written as soon as it is known.
 */
#ifndef DGB_BENCH_REPORT_H
#define DGB_BENCH_REPORT_H

#include "floor.h"
#include "measure.h"

#include <stdio.h>

typedef struct report {
    bool csv, has_memory;
    int name_width, case_width;
    int64_t driver_bytes; /* what the OpenCL driver took to start */
} report;

/* Widens the table's columns for a problem to come. */
void report_make_room(report *r, const problem *p);

void report_header(const report *r);

/* The table's first columns: the routine, its size and its case. */
void report_problem(const report *r, FILE *to, const problem *p);

/* `reference` is the row that ratios refer to, or has no runs if there is none. */
void report_row(const report *r, const measurement *m, const measurement *reference,
                floor_time floor);

#endif
