/* What the examples share, so that each shows only its own subject. */
#ifndef EXAMPLE_H
#define EXAMPLE_H

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include <dagblas.h>

static inline void require(bool holds, const char *complaint)
{
    if (!holds) {
        fprintf(stderr, "%s\n", complaint);
        exit(EXIT_FAILURE);
    }
}

static inline void check(dagblas_status status)
{
    require(status == DAGBLAS_SUCCESS, dagblas_last_error());
}

/* The program's nth argument, or a default. */
static inline int64_t size_argument(int argc, char **argv, int nth, int64_t otherwise)
{
    const int64_t size = nth < argc ? strtoll(argv[nth], NULL, 10) : otherwise;
    require(size > 0, "a size must be a positive number");
    return size;
}

static inline double seconds(void)
{
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

/* A number in [-1, 1) that looks random, and can be had again from its index. */
static inline double noise(int64_t index)
{
    uint64_t bits = ((uint64_t)index + 1) * 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 31)) * 0xbf58476d1ce4e5b9U;
    return (double)(bits >> 11) * 0x1p-52 - 1;
}

/* Element i is noise(first + i). */
static inline double *random_array(int64_t count, int64_t first)
{
    double *array = calloc((size_t)count, sizeof *array);
    require(array != NULL, "out of memory");
    for (int64_t i = 0; i < count; i++)
        array[i] = noise(first + i);
    return array;
}

typedef enum part { WHOLE, LOWER } part;

/* y = A x, or A^T x, for a column-major n x n matrix. The examples check their results with it. */
static inline void apply(part of, dagblas_transpose trans, int64_t n, const double *a,
                         const double *x, double *y)
{
    for (int64_t i = 0; i < n; i++)
        y[i] = 0;
    for (int64_t j = 0; j < n; j++)
        for (int64_t i = of == LOWER ? j : 0; i < n; i++) {
            if (trans == DAGBLAS_NO_TRANS)
                y[i] += a[i + j * n] * x[j];
            else
                y[j] += a[i + j * n] * x[i];
        }
}

/* Prints |actual - expected| / |expected|, and fails unless it is below the bound. */
static inline void check_residual(int64_t n, const double *actual, const double *expected,
                                  double bound)
{
    double error = 0, size = 0;
    for (int64_t i = 0; i < n; i++) {
        error = hypot(error, actual[i] - expected[i]);
        size = hypot(size, expected[i]);
    }
    printf("residual %.1e\n", error / size);
    require(error <= bound * size, "the result is wrong");
}

/* What rounding may add to a well-conditioned result whose sums have n terms. */
static inline double rounding(int64_t n)
{
    return 8 * (double)n * DBL_EPSILON;
}

/* To and from all devices so far. */
static inline int64_t bytes_moved(void)
{
    int count = 0;
    int64_t bytes = 0;
    check(dagblas_worker_count(&count));
    for (int i = 0; i < count; i++) {
        dagblas_worker_info worker;
        check(dagblas_worker_query(i, &worker));
        bytes += worker.bytes_in + worker.bytes_out;
    }
    return bytes;
}

/* Prints what each worker has done, and returns the bytes that have left the devices. */
static inline int64_t print_workers(void)
{
    int count = 0;
    int64_t bytes_out = 0;
    check(dagblas_worker_count(&count));
    for (int i = 0; i < count; i++) {
        dagblas_worker_info worker;
        check(dagblas_worker_query(i, &worker));
        printf("%-9s %6lld tasks, %9.3f MB in, %9.3f MB out  (%s)\n", worker.name,
               (long long)worker.tasks, (double)worker.bytes_in / 1e6,
               (double)worker.bytes_out / 1e6, worker.device);
        bytes_out += worker.bytes_out;
    }
    return bytes_out;
}

#endif
