/* The device task of these tests. On regions of doubles, it gives element (i, j) of each output
 *
 *     its old value, if it is read too
 *     + the sum of (k + 1) times element (i, j) of each region k that is only read
 *     + i + 3 j
 *
 * so that a wrong operand, place or leading dimension shows. A single row or column is repeated,
 * and among vectors alone, i counts along each vector. */
#ifndef DGB_TESTS_DEVICE_TASKS_SUMS_H
#define DGB_TESTS_DEVICE_TASKS_SUMS_H

#include "dagblas_device.h"
#include "tests/runtime/support.h"

typedef struct sum {
    int count;
    dagblas_access accesses[DAGBLAS_MOST_REGIONS];
} sum;

/* Their arg is a sum. */
dagblas_body sum_on_device, sum_on_cpu;

/* With both bodies. */
dagblas_status submit_sum(dagblas_context *ctx, bool is_tiled, sum what, dagblas_request **request);

/* The same by plain loops, on the regions as they are in host memory. */
void sum_plainly(const sum *what);

/* y = x + i + 3 j, on n x n matrices. */
static inline sum shifted_copy(int64_t n, const double *x, const double *y)
{
    return (sum){2, {{square(x, n), DAGBLAS_READ}, {square(y, n), DAGBLAS_WRITE}}};
}

#endif
