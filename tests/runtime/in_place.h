/* Runs the same calls twice: on kept arrays that are on the devices already, and on plain copies on
 * the CPU. The data are small integers, so the results must be equal. */
#ifndef DGB_TESTS_RUNTIME_IN_PLACE_H
#define DGB_TESTS_RUNTIME_IN_PLACE_H

#include "tests/runtime/support.h"

#define COLUMNS DAGBLAS_COL_MAJOR

enum { ARRAYS = 3, RESULTS = 16, NOT_KEPT = -1 };

/* A column-major matrix of doubles or of pairs of them, and the tile with which it is kept. */
typedef struct array_spec {
    int64_t rows, cols, tile;
    int64_t padding;
    bool is_complex;
    bool is_fresh; /* so on no device yet */
} array_spec;

typedef struct operands {
    dagblas_context *ctx;
    double *array[ARRAYS];
    double results[RESULTS];
    int64_t indices[RESULTS];
    const void *arg;
} operands;

typedef struct trial {
    array_spec arrays[ARRAYS];     /* those without rows do not exist */
    void (*prepare)(operands *on); /* may be NULL; it is not counted */
    void (*calls)(operands *on);
    const void *arg;
} trial;

typedef struct outcome {
    int64_t bytes_in, bytes_out, bytes, tasks;
    int devices_used;
} outcome;

/* Checks every array and result, and that no task ran on the CPU. Returns what `calls` took. */
outcome run_trial(trial t);

static inline int device_count(void)
{
    return worker_count() - 1;
}

#define CHECK_AT_MOST(value, most)                                                      \
    CHECK_THAT((value) <= (most), "%s is %lld, above %lld", #value, (long long)(value), \
               (long long)(most))

#endif
