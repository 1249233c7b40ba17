/* Patterns of calls whose cost must grow no faster than their number. */
#ifndef DGB_TESTS_SCALING_PATTERNS_H
#define DGB_TESTS_SCALING_PATTERNS_H

#include "dagblas.h"
#include "tests/support/check.h"

enum { GROWTH = 10, MOST_RATIO = 15 };

/* Larger than any n, so that its multiples modulo n are all the indices, out of order. */
enum { PRIME = 1299709 };

typedef struct pattern {
    const char *name;
    void (*run)(int64_t n);
} pattern;

/* clang-format off */
#define PATTERN(function) {#function, function}
/* clang-format on */

/* Each list ends with an entry that has no name. */
extern const pattern view_patterns[], failure_patterns[], hold_patterns[], batch_patterns[];

/* What the program takes for cost: a count that only rises. */
typedef double cost_meter(void);

/* Runs the patterns whose names contain one of the arguments, or all, at n and at GROWTH times n,
 * and prints the least cost and memory of that many tries. Returns main's result. */
int compare_sizes(int argc, char **argv, int64_t n, int tries, cost_meter *meter, const char *unit);

/* ---- For the patterns ---- */

/* Zeros that the pattern holds an acquire on, so that all its calls are pending together. They
 * are not on the heap, and so do not count as memory. */
double *held_array(int64_t count);

/* Notes the memory in use, and lets those calls run. */
void let_go(void);

/* The same unless it has been done; then waits for the default context, and frees the array. */
void finish(dagblas_status expected);

void note_memory(void);

dagblas_region block(const double *a, int64_t rows, int64_t cols, int64_t ld);
dagblas_region span(const double *x, int64_t n);

/* A host task that does nothing, so that a larger view is no larger a job. */
void touch(dagblas_region region, dagblas_mode mode);

/* One that fails. */
void spoil(dagblas_region region, dagblas_request **request);

dagblas_request **new_requests(int64_t n);

#endif
