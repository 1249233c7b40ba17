/* Counts calls: for this process under DAGBLAS_STATS, and for the report of `dagblas run`. Each
 * library has this compiled in, with its own DGB_LIBRARY_NAME. */
#ifndef DGB_COMPAT_STATISTICS_H
#define DGB_COMPAT_STATISTICS_H

#include <stdbool.h>

#include "common/machine/tally.h"

/* Where a routine is counted. */
typedef struct dgb_counter {
    bool is_on;
    int own_row, shared_row;
} dgb_counter;

/* That of NULL is off. */
dgb_counter dgb_counter_of(const char *routine);

/* For a counter that is on. */
void dgb_count_call(const dgb_counter *counter, dgb_outcome outcome);

/* For a library that forwards nothing, and whose calls take microseconds. */
void dgb_count_offloaded(const char *routine);

void dgb_note_start_failure(const char *reason);

#endif
