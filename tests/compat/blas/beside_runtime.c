/* A program that uses dagblas.h, and whose BLAS is the drop-in with DAGBLAS_OFFLOAD=always. */
#include <math.h>
#include <pthread.h>
#include <semaphore.h>
#include <string.h>

#include "dagblas.h"
#include "tests/compat/blas/fixture.h"
#include "tests/support/check.h"

enum { N = 12 };

void dpotrs_(const char *uplo, const int *n, const int *columns, const double *a, const int *lda,
             double *b, const int *ldb, int *info, size_t);

static int64_t tasks_so_far(void)
{
    int workers = 0;
    CHECK_OK(dagblas_worker_count(&workers));
    dagblas_worker_info last;
    CHECK_OK(dagblas_worker_query(workers - 1, &last));
    return last.tasks;
}

static dagblas_region region_of(const double *matrix, int n)
{
    return dagblas_matrix(DAGBLAS_DOUBLE, DAGBLAS_COL_MAJOR, n, n, matrix, n);
}

static dagblas_request *start_host_task(int (*run)(void *), void *arg, dagblas_region region)
{
    dagblas_request *request = NULL;
    CHECK_OK(dagblas_host_task(NULL, run, arg, 1, &(dagblas_access){region, DAGBLAS_READ_WRITE},
                               &request));
    return request;
}

/* ---- Where waiting for the runtime would mean waiting for oneself ---- */

/* (L L^T)^-1, for L = {2, 1; 0, 1}. Once forwarded, LAPACK does it by two calls of dtrsm. */
static int invert_by_lapack(void *inverse)
{
    const int two = 2;
    int info = -1;
    dpotrs_("L", &two, &two, (const double[]){2, 1, 0, 1}, &two, inverse, &two, &info, 1);
    return info;
}

static void lapack_is_offloaded_except_in_a_host_task(void)
{
    double outside[] = {1, 0, 0, 1}, inside[] = {1, 0, 0, 1};
    const int64_t before = tasks_so_far();
    CHECK_EQUAL(invert_by_lapack(outside), 0);
    CHECK_EQUAL(tasks_so_far(), before + 1);
    dagblas_request *request = start_host_task(invert_by_lapack, inside, region_of(inside, 2));
    CHECK_OK(dagblas_wait(&request));
    CHECK_EQUAL(tasks_so_far(), before + 1);
    const double expected[] = {0.5, -0.5, -0.5, 1};
    for (int i = 0; i < 4; i++)
        CHECK(outside[i] == expected[i] && inside[i] == expected[i]);
}

static void *compute(void *p)
{
    product_compute(p, 1);
    return NULL;
}

static int compute_on_another_thread(void *p)
{
    pthread_t thread;
    return pthread_create(&thread, NULL, compute, p) || pthread_join(thread, NULL);
}

static void on_a_thread_of_a_host_task(void)
{
    product p = product_make(N, 1);
    dagblas_request *request = start_host_task(compute_on_another_thread, &p, region_of(p.c, N));
    CHECK_OK(dagblas_wait(&request));
    product_check(&p, 1);
}

static void compute_when_done(dagblas_status status, void *p)
{
    CHECK_OK(status);
    compute(p);
}

static void in_a_callback(void)
{
    product p = product_make(N, 2);
    dagblas_request *request = NULL;
    CHECK_OK(dagblas_dscal(NULL, (int64_t)N * N, 3, p.c, 1, &request));
    CHECK_OK(dagblas_on_complete(&request, compute_when_done, &p));
    CHECK_OK(dagblas_sync(NULL));
    product_check(&p, 3);
}

static void in_an_acquire(void)
{
    product p = product_make(N, 3);
    dagblas_request *request = NULL;
    CHECK_OK(dagblas_acquire(NULL, region_of(p.c, N), DAGBLAS_READ_WRITE, &request));
    CHECK_OK(dagblas_wait(&request));
    product_compute(&p, 1);
    CHECK_OK(dagblas_release(NULL, region_of(p.c, N)));
    product_check(&p, 1);
}

/* ---- Calls that fail after they were accepted ---- */

static int fail(void *started)
{
    sem_post(started);
    return 1;
}

/* Until its error is reported, a failed host task fails the calls that read its output. */
static dagblas_request *spoil_by_a_host_task(const double *matrix, int n)
{
    sem_t started;
    sem_init(&started, 0, 0);
    dagblas_request *failed = start_host_task(fail, &started, region_of(matrix, n));
    sem_wait(&started);
    while (!dagblas_may_wait())
        sched_yield();
    return failed;
}

static product compute_from_failed_input(double beta)
{
    product p = product_make(N, 4);
    dagblas_request *failed = spoil_by_a_host_task(p.a, N);
    product_compute(&p, beta);
    CHECK_STATUS(dagblas_wait(&failed), DAGBLAS_HOST_TASK_FAILED);
    return p;
}

static void a_failure_that_may_have_spoilt_an_input_gives_nan_and_is_reported(void)
{
    product p = compute_from_failed_input(1);
    CHECK_THAT(strstr(complaint, "cblas_dgemm 0 ") && strstr(complaint, "dagblas_host_task"), "%s",
               complaint);
    for (int i = 0; i < N * N; i++)
        CHECK(isnan(p.c[i]));

    complaint[0] = 0;
    product_compute(&p, 0);
    product_check(&p, 0);
    CHECK(!complaint[0]);
}

static void a_failed_lapack_call_gives_nan_and_a_negative_info(void)
{
    double factor[] = {2, 1, 0, 1}, b[] = {1, 2, 3, 4, 5, 6};
    const int two = 2, three = 3;
    int info = 0;
    dagblas_request *failed = spoil_by_a_host_task(factor, 2);
    dpotrs_("L", &two, &two, factor, &two, b, &three, &info, 1);
    CHECK_STATUS(dagblas_wait(&failed), DAGBLAS_HOST_TASK_FAILED);
    CHECK_THAT(info == -4 && strstr(complaint, "dpotrs_ 0 "), "%d, %s", info, complaint);
    for (int i = 0; i < 6; i++)
        CHECK(i % 3 == 2 ? b[i] == i + 1 : isnan(b[i]));
    CHECK(factor[0] == 2);
    complaint[0] = 0;
}

static void any_other_failure_is_made_good(void)
{
    const int64_t before = tasks_so_far();
    product p = compute_from_failed_input(0);
    product_check(&p, 0);
    CHECK(!complaint[0]);
    CHECK_EQUAL(tasks_so_far(), before);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {
        TEST_CASE(lapack_is_offloaded_except_in_a_host_task),
        TEST_CASE(on_a_thread_of_a_host_task),
        TEST_CASE(in_a_callback),
        TEST_CASE(in_an_acquire),
        TEST_CASE(a_failure_that_may_have_spoilt_an_input_gives_nan_and_is_reported),
        TEST_CASE(a_failed_lapack_call_gives_nan_and_a_negative_info),
        TEST_CASE(any_other_failure_is_made_good),
    };
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
