/* The drivers of docs/vendors.md, as their source or our measurements show them. They keep count of
 * what they would do with host memory, and fail the test at whatever would do harm. */
#ifndef DGB_TESTS_MACHINES_VENDOR_DRIVERS_H
#define DGB_TESTS_MACHINES_VENDOR_DRIVERS_H

#include "tests/machines/machine.h"

typedef enum vendor_driver { NVIDIA, ROCM, INTEL, RUSTICL, POCL, VENDOR_DRIVERS } vendor_driver;

/* Starts the runtime on one card for each entry. */
void start_on_cards(int count, const vendor_driver *drivers);

/* From now on, for the card with that index. */
typedef struct card_refusals {
    bool buffers_over_memory, mappings, allocations, extension;
} card_refusals;
extern card_refusals refusals[MOST_POSED];

typedef struct card_tally {
    int64_t array_bytes;    /* copied straight from or to the watched array */
    int64_t unlocked_bytes; /* copied from or to memory that the driver does not know as locked */
    int64_t locked_bytes;
    int array_locks; /* buffers made over the watched array */
} card_tally;

void watch_array(const void *array, size_t bytes);

/* Since the last call. */
card_tally take_tally(int card);

/* Buffers over host memory, and allocations, that have not been given back. */
int locks_held(void);

#endif
