/* Sequences of calls that between them pass each place where the library asks the system or a
 * driver for something. */
#ifndef DGB_TESTS_FAULTS_INJECTION_WORKLOADS_H
#define DGB_TESTS_FAULTS_INJECTION_WORKLOADS_H

#include "tests/faults/injection/ledger.h"

typedef void workload(ledger *book);

/* Calls of one kernel each, which depend on each other: small, large, and page-locked. */
workload rank_updates;

/* Two kernels, with workspace between them. */
workload long_sum;

/* A product of several tiles, and a solve with its result. */
workload product_and_solve;

/* Those three, listed batches, calls that gather from kept tiles, and a host task. */
workload everything;

/* Routines in half, which the CPU widens in memory of its own; and dagblas_malloc. */
workload half_precision;

#endif
