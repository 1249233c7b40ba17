/* What the runtime's tests share: small exact matrices, statistics, and ways to hold work back. */
#ifndef DGB_TESTS_RUNTIME_SUPPORT_H
#define DGB_TESTS_RUNTIME_SUPPORT_H

#include "dagblas.h"
#include "tests/support/check.h"

/* ---- Column-major n x n matrices of small integers, whose products are exact ---- */

double *new_matrix(int64_t n, uint64_t seed);
double *new_copy(const double *a, int64_t n);
int64_t bytes_of(int64_t n);
dagblas_region square(const double *a, int64_t n);

/* c = a b + beta c: by the library, and by three loops. */
dagblas_status multiply(dagblas_context *ctx, int64_t n, const double *a, const double *b,
                        double beta, double *c, dagblas_request **request);
void multiply_plainly(int64_t n, const double *a, const double *b, double beta, double *c);

#define CHECK_SAME(actual, expected, count) check_same(__FILE__, __LINE__, actual, expected, count)
void check_same(const char *file, int line, const double *actual, const double *expected,
                int64_t count);

/* Three such matrices, the result that c should come to, and a context with that tile. */
typedef struct product {
    int64_t n;
    double *a, *b, *c, *expected;
    dagblas_context *ctx;
} product;

product product_open(int64_t n, int64_t tile);
/* Submits c += a b, and does the same to `expected`. */
void product_add(product *p, dagblas_request **request);
/* Destroys the context, and checks c. */
void product_close(product *p);

/* ---- Statistics ---- */

typedef struct totals {
    int64_t cpu_tasks, device_tasks, bytes_in, bytes_out;
} totals;

int worker_count(void);
dagblas_worker_info worker_info(int index);

/* Over all workers, less `since`. */
totals totals_since(totals since);

static inline totals totals_now(void)
{
    return totals_since((totals){0});
}

bool cpu_is_listed(void);

/* Each worker in DAGBLAS_WORKERS ran tasks, and the CPU none unless it is one of them. */
void check_listed_workers_ran_everything(void);

/* ---- Holding work back ---- */

/* Acquires the region, and waits until it has it. */
void hold(dagblas_context *ctx, dagblas_region region, dagblas_mode mode);

/* Whether the call is still unfinished after the runtime has done all that it can. */
bool stays_pending(dagblas_request **request);

/* Sleeps for long enough that idle copies on the devices usually pass to StarPU. */
void outlast_leases(void);

/* Waits at a pthread_barrier_t; also a host task. */
int meet(void *barrier);

/* A host task that writes the region and fails. */
void spoil(dagblas_context *ctx, dagblas_region region, dagblas_request **request);

#endif
