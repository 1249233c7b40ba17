/* Counts calls: for this process under DAGBLAS_STATS, and for the report of `dagblas run`. */
#ifndef DGB_COMPAT_BLAS_STATISTICS_H
#define DGB_COMPAT_BLAS_STATISTICS_H

#include <stdbool.h>

#include "common/machine/tally.h"

/* Where a routine is counted. */
typedef struct dgb_blas_counter {
    bool is_on;
    int own_row, shared_row;
} dgb_blas_counter;

/* That of NULL is off. */
dgb_blas_counter dgb_blas_counter_of(const char *routine);

/* For a counter that is on. */
void dgb_blas_count(const dgb_blas_counter *counter, dgb_outcome outcome);

void dgb_blas_note_start_failure(const char *reason);

#endif
