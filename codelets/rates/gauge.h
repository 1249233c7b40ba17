/* Times a worker's GEMM and a device's link, for some tens of milliseconds. It uses no task, so it
 * shows in no statistics. */
#ifndef DGB_CODELETS_RATES_GAUGE_H
#define DGB_CODELETS_RATES_GAUGE_H

#include "codelets/worker.h"

/* Either is 0 if it was not measured, or could not be. */
typedef struct dgb_reading {
    double rate;           /* FLOP/s */
    double link_bandwidth; /* bytes a second, from page-locked memory */
} dgb_reading;

/* It may compile, so it is for a thread of the library's. A tuned rate is not measured. */
dgb_reading dgb_gauge(const dgb_worker *worker, dagblas_type type);

#endif
