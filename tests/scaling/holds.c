/* Many of the things that a program holds: requests, acquires, kept regions and contexts. */
#include <stdlib.h>

#include "tests/scaling/patterns.h"

static void independent_calls(int64_t n)
{
    double *x = held_array(n);
    for (int64_t i = 0; i < n; i++)
        CHECK_OK(dagblas_dscal(NULL, 1, 2, x + i, 1, NULL));
    finish(DAGBLAS_SUCCESS);
}

static void drain_a_chain(int64_t n, bool waits_first)
{
    double *x = held_array(1);
    dagblas_request **requests = new_requests(n);
    for (int64_t i = 0; i < n; i++)
        CHECK_OK(dagblas_dscal(NULL, 1, 2, x, 1, &requests[i]));
    let_go();
    if (waits_first)
        CHECK_OK(dagblas_sync(NULL));
    for (int64_t i = 0; i <= n; i++) {
        int index;
        CHECK_OK(dagblas_wait_any((int)n, requests, &index));
        CHECK(i < n ? index >= 0 && !requests[index] : index == -1);
    }
    finish(DAGBLAS_SUCCESS);
    free((void *)requests);
}

static void wait_any_on_complete_calls(int64_t n)
{
    drain_a_chain(n, true);
}

static void wait_any_on_running_calls(int64_t n)
{
    drain_a_chain(n, false);
}

/* Each copy completes only once the one before has been taken. */
static void wait_any_in_any_order(int64_t n)
{
    double *x = held_array(n + 1);
    dagblas_request **requests = new_requests(n), *acquired;
    for (int64_t i = 0; i < n; i++) {
        CHECK_OK(dagblas_acquire(NULL, span(x + i, 1), DAGBLAS_READ, &acquired));
        dagblas_request_free(&acquired);
        CHECK_OK(dagblas_dcopy(NULL, 1, x + n, 1, x + i, 1, &requests[i]));
    }
    let_go();
    for (int64_t step = 0; step < n; step++) {
        const int64_t i = n - 1 - step * PRIME % n;
        int index;
        CHECK_OK(dagblas_release(NULL, span(x + i, 1)));
        CHECK_OK(dagblas_wait_any((int)n, requests, &index));
        CHECK_EQUAL(index, i);
    }
    finish(DAGBLAS_SUCCESS);
    free((void *)requests);
}

static void acquires_released_backwards(int64_t n)
{
    double *x = held_array(n);
    dagblas_request **requests = new_requests(n);
    for (int64_t i = 0; i < n; i++)
        CHECK_OK(dagblas_acquire(NULL, span(x + i, 1), DAGBLAS_WRITE, &requests[i]));
    let_go();
    CHECK_OK(dagblas_wait_all((int)n, requests));
    for (int64_t i = n - 1; i >= 0; i--)
        CHECK_OK(dagblas_release(NULL, span(x + i, 1)));
    finish(DAGBLAS_SUCCESS);
    free((void *)requests);
}

static void a_keep_of_each_row(int64_t n)
{
    double *a = held_array(2 * n);
    for (int64_t i = 0; i < n; i++) {
        CHECK_OK(dagblas_keep(NULL, block(a + i, 1, 2, n), 0));
        CHECK_OK(dagblas_dscal(NULL, 2, 2, a + i, n, NULL));
    }
    for (int64_t i = 0; i < n; i++)
        CHECK_OK(dagblas_drop(NULL, block(a + i, 1, 2, n), NULL));
    finish(DAGBLAS_SUCCESS);
}

static void contexts_with_a_keep_each(int64_t n)
{
    double *x = held_array(n);
    dagblas_context **contexts = (dagblas_context **)test_allocate(n, sizeof(dagblas_context *));
    for (int64_t i = 0; i < n; i++) {
        CHECK_OK(dagblas_context_create(&contexts[i]));
        CHECK_OK(dagblas_keep(contexts[i], span(x + i, 1), 0));
    }
    let_go();
    for (int64_t i = 0; i < n; i++)
        CHECK_OK(dagblas_context_destroy(contexts[i]));
    finish(DAGBLAS_SUCCESS);
    free((void *)contexts);
}

/* A scalar is looked for among the pending outputs. */
static void scalars_inside_pending_inputs(int64_t n)
{
    double *y = held_array(2), *x = test_allocate(n + 2, sizeof *x);
    x[0] = 2;
    for (int64_t i = 0; i < n; i++) {
        CHECK_OK(dagblas_dcopy(NULL, 2, x, i + 1, y, 1, NULL));
        CHECK_OK(dagblas_zscal(NULL, 1, x, y, 1, NULL));
    }
    finish(DAGBLAS_SUCCESS);
    free(x);
}

const pattern hold_patterns[] = {PATTERN(independent_calls),
                                 PATTERN(wait_any_on_complete_calls),
                                 PATTERN(wait_any_on_running_calls),
                                 PATTERN(wait_any_in_any_order),
                                 PATTERN(acquires_released_backwards),
                                 PATTERN(a_keep_of_each_row),
                                 PATTERN(contexts_with_a_keep_each),
                                 PATTERN(scalars_inside_pending_inputs),
                                 {0}};
