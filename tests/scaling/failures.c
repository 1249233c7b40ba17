/* Many calls that fail, and the ways in which their errors are reported. */
#include <stdlib.h>

#include "tests/scaling/patterns.h"

#define FAILED DAGBLAS_HOST_TASK_FAILED

static void readers_of_a_failure(int64_t n)
{
    double *x = held_array(n + 1);
    spoil(span(x, 1), NULL);
    for (int64_t i = 1; i <= n; i++)
        CHECK_OK(dagblas_dcopy(NULL, 1, x, 1, x + i, 1, NULL));
    finish(FAILED);
}

static void chain_behind_a_failure(int64_t n)
{
    double *x = held_array(1);
    spoil(span(x, 1), NULL);
    for (int64_t i = 0; i < n; i++)
        CHECK_OK(dagblas_dscal(NULL, 1, 2, x, 1, NULL));
    finish(FAILED);
}

/* Every other element of x fails by itself. */
static void spoil_each(double *x, int64_t n, dagblas_request **requests)
{
    for (int64_t i = 0; i < n; i++)
        spoil(span(x + 2 * i, 1), requests ? &requests[i] : NULL);
}

static void failures_waited_for_together(int64_t n)
{
    dagblas_request **requests = new_requests(n);
    spoil_each(held_array(2 * n), n, requests);
    let_go();
    CHECK_STATUS(dagblas_wait_all((int)n, requests), FAILED);
    finish(DAGBLAS_SUCCESS);
    free((void *)requests);
}

static void failures_reported_by_sync_among_successes(int64_t n)
{
    double *x = held_array(2 * n);
    spoil_each(x, n, NULL);
    let_go();
    for (int64_t i = 0; i < n; i++) {
        CHECK_OK(dagblas_dscal(NULL, 1, 2, x + 2 * i + 1, 1, NULL));
        CHECK_STATUS(dagblas_sync(NULL), FAILED);
    }
    finish(DAGBLAS_SUCCESS);
}

/* Each copy waits for an acquire, and these are released from the last to the first. */
static void failures_that_end_backwards(int64_t n)
{
    double *x = held_array(n + 1);
    dagblas_request *failed;
    spoil(span(x, 1), &failed);
    for (int64_t i = 1; i <= n; i++) {
        dagblas_request *request;
        CHECK_OK(dagblas_acquire(NULL, span(x + i, 1), DAGBLAS_READ, &request));
        dagblas_request_free(&request);
        CHECK_OK(dagblas_dcopy(NULL, 1, x, 1, x + i, 1, NULL));
    }
    let_go();
    CHECK_STATUS(dagblas_wait(&failed), FAILED);
    for (int64_t i = n; i >= 1; i--)
        CHECK_OK(dagblas_release(NULL, span(x + i, 1)));
    finish(FAILED);
}

static void a_failure_overwritten_piece_by_piece(int64_t n)
{
    double *x = held_array(2 * n);
    spoil(block(x, 1, n, 2), NULL);
    for (int64_t i = 0; i < n; i++)
        CHECK_OK(dagblas_dfill(NULL, 1, 1, x + 2 * i, 1, NULL));
    finish(FAILED);
}

/* An older call that is unfinished keeps reported marks from expiring. */
static void reads_of_reported_failures(int64_t n)
{
    double *gate = held_array(1), x = 0, sum;
    dagblas_request **requests = new_requests(n);
    touch(span(gate, 1), DAGBLAS_READ);
    dagblas_request *request;
    CHECK_OK(dagblas_acquire(NULL, span(&x, 1), DAGBLAS_READ, &request));
    CHECK_OK(dagblas_wait(&request));
    spoil(span(&x, 1), &requests[0]);
    for (int64_t i = 1; i < n; i++)
        CHECK_OK(dagblas_dscal(NULL, 1, 2, &x, 1, &requests[i]));
    note_memory();
    CHECK_OK(dagblas_release(NULL, span(&x, 1)));
    CHECK_STATUS(dagblas_wait_all((int)n, requests), FAILED);
    for (int64_t i = 0; i < n; i++) {
        CHECK_OK(dagblas_dasum(NULL, 1, &x, 1, &sum, &request));
        CHECK_OK(dagblas_wait(&request));
    }
    finish(DAGBLAS_SUCCESS);
    free((void *)requests);
}

const pattern failure_patterns[] = {
    PATTERN(readers_of_a_failure),         PATTERN(chain_behind_a_failure),
    PATTERN(failures_waited_for_together), PATTERN(failures_reported_by_sync_among_successes),
    PATTERN(failures_that_end_backwards),  PATTERN(a_failure_overwritten_piece_by_piece),
    PATTERN(reads_of_reported_failures),   {0}};
