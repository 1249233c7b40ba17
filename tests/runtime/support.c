#include "tests/runtime/support.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tests/support/random.h"

double *new_matrix(int64_t n, uint64_t seed)
{
    test_random random = {seed};
    double *a = test_allocate(n * n, sizeof *a);
    for (int64_t i = 0; i < n * n; i++)
        a[i] = (double)test_random_between(&random, -3, 3);
    return a;
}

double *new_copy(const double *a, int64_t n)
{
    return memcpy(test_allocate(n * n, sizeof *a), a, (size_t)bytes_of(n));
}

int64_t bytes_of(int64_t n)
{
    return n * n * (int64_t)sizeof(double);
}

dagblas_region square(const double *a, int64_t n)
{
    return dagblas_matrix(DAGBLAS_DOUBLE, DAGBLAS_COL_MAJOR, n, n, a, n);
}

dagblas_status multiply(dagblas_context *ctx, int64_t n, const double *a, const double *b,
                        double beta, double *c, dagblas_request **request)
{
    return dagblas_dgemm(ctx, DAGBLAS_COL_MAJOR, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS, n, n, n, 1, a,
                         n, b, n, beta, c, n, request);
}

void multiply_plainly(int64_t n, const double *a, const double *b, double beta, double *c)
{
    for (int64_t j = 0; j < n; j++) {
        for (int64_t i = 0; i < n; i++)
            c[i + j * n] = beta == 0 ? 0 : beta * c[i + j * n];
        for (int64_t k = 0; k < n; k++)
            for (int64_t i = 0; i < n; i++)
                c[i + j * n] += a[i + k * n] * b[k + j * n];
    }
}

void check_same(const char *file, int line, const double *actual, const double *expected,
                int64_t count)
{
    for (int64_t i = 0; i < count; i++)
        if (actual[i] != expected[i])
            test_fail(file, line, "element %lld is %g, not %g", (long long)i, actual[i],
                      expected[i]);
}

product product_open(int64_t n, int64_t tile)
{
    product p = {n, new_matrix(n, 1), new_matrix(n, 2), new_matrix(n, 3), new_matrix(n, 3), NULL};
    CHECK_OK(dagblas_context_create(&p.ctx));
    CHECK_OK(dagblas_context_set_tile(p.ctx, tile));
    return p;
}

void product_add(product *p, dagblas_request **request)
{
    CHECK_OK(multiply(p->ctx, p->n, p->a, p->b, 1, p->c, request));
    multiply_plainly(p->n, p->a, p->b, 1, p->expected);
}

void product_close(product *p)
{
    CHECK_OK(dagblas_context_destroy(p->ctx));
    CHECK_SAME(p->c, p->expected, p->n * p->n);
    free(p->a);
    free(p->b);
    free(p->c);
    free(p->expected);
}

int worker_count(void)
{
    int count = 0;
    CHECK_OK(dagblas_worker_count(&count));
    return count;
}

dagblas_worker_info worker_info(int index)
{
    dagblas_worker_info info;
    CHECK_OK(dagblas_worker_query(index, &info));
    return info;
}

totals totals_since(totals since)
{
    totals sum = {-since.cpu_tasks, -since.device_tasks, -since.bytes_in, -since.bytes_out};
    for (int i = 0; i < worker_count(); i++) {
        const dagblas_worker_info info = worker_info(i);
        *(info.kind == DAGBLAS_WORKER_CPU ? &sum.cpu_tasks : &sum.device_tasks) += info.tasks;
        sum.bytes_in += info.bytes_in;
        sum.bytes_out += info.bytes_out;
    }
    return sum;
}

bool cpu_is_listed(void)
{
    const char *workers = getenv("DAGBLAS_WORKERS");
    return !workers || strstr(workers, "cpu");
}

void check_listed_workers_ran_everything(void)
{
    const char *workers = getenv("DAGBLAS_WORKERS");
    CHECK(!workers || strcmp(workers, "cpu") == 0 || worker_count() > 1);
    CHECK_EQUAL(worker_info(0).tasks > 0, cpu_is_listed());
    for (int i = 1; i < worker_count(); i++)
        CHECK_THAT(worker_info(i).tasks > 0, "%s ran nothing", worker_info(i).name);
}

void hold(dagblas_context *ctx, dagblas_region region, dagblas_mode mode)
{
    dagblas_request *request;
    CHECK_OK(dagblas_acquire(ctx, region, mode, &request));
    CHECK_OK(dagblas_wait(&request));
}

/* Work submitted later, at a lower priority, would not overtake the call if it were able to run. */
bool stays_pending(dagblas_request **request)
{
    product probe = product_open(8, 4);
    CHECK_OK(dagblas_context_set_priority(probe.ctx, -100));
    for (int i = 0; i < 3; i++)
        product_add(&probe, NULL);
    product_close(&probe);
    bool done = false;
    CHECK_OK(dagblas_test(request, &done));
    return !done;
}

void outlast_leases(void)
{
    usleep(25000);
}

int meet(void *barrier)
{
    pthread_barrier_wait(barrier);
    return 0;
}

static int fail(void *unused)
{
    (void)unused;
    return 7;
}

void spoil(dagblas_context *ctx, dagblas_region region, dagblas_request **request)
{
    CHECK_OK(
        dagblas_host_task(ctx, fail, NULL, 1, &(dagblas_access){region, DAGBLAS_WRITE}, request));
}
