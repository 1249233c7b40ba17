/* Sequences of calls that between them pass each place where the library asks the system or a
 * driver for something. */
#ifndef DGB_TESTS_FAULTS_INJECTION_WORKLOADS_H
#define DGB_TESTS_FAULTS_INJECTION_WORKLOADS_H

#include "tests/faults/injection/ledger.h"

typedef void workload(ledger *book);

/* A drop that is refused leaves the region kept, so this tries it again. */
void drop_for_sure(ledger *book, array *kept);

/* Calls of one kernel each, which depend on each other: small, large, and page-locked. */
workload rank_updates;

/* Two kernels, with workspace between them. */
workload long_sum;

/* A product of several tiles, and a solve with its result. */
workload product_and_solve;

/* On a device of 3 MB, four tall tiles of two steps each. The first is summed in a temporary. */
workload deep_product;

/* On a device of 3 MB, two products whose first and last tasks are cut in strips. The second reads
 * the result of the first, and writes page-locked memory. */
workload products_in_strips;

/* Calls that gather from kept tiles, and a host task. */
workload kept_data;

/* Those four, and listed batches. */
workload everything;

/* Calls that queue up, and so share bundles: staged, and copied directly. */
workload bundles;

/* Calls that start before those that they follow have ended, on a kept vector among others. After a
 * pause that outlasts its lease, more calls use StarPU's copy of it. */
workload early_chains;

/* Device tasks: tiled, gathered from kept tiles, and without a body for the CPU. Then a discard. */
workload device_tasks;

/* Diagonals of kept matrices, host tasks on one element, and a triangle that is not uploaded. */
workload kept_views;

/* posv and gesv in several tiles, and the same on matrices that fail them. */
workload solvers, failing_solvers;

/* Routines in half, which the CPU widens in memory of its own; and dagblas_malloc. */
workload half_precision;

#endif
