/* Requests, callbacks, sync and contexts, and their misuse. */
#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

#include "tests/runtime/support.h"

static void wait_frees_the_request(void)
{
    product p = product_open(20, 7);
    dagblas_request *request = NULL;
    bool done = false;
    CHECK_OK(dagblas_wait(&request));
    CHECK_OK(dagblas_test(&request, &done));
    CHECK(done);
    product_add(&p, &request);
    CHECK(request != NULL);
    CHECK_OK(dagblas_wait(&request));
    CHECK(request == NULL);
    CHECK_SAME(p.c, p.expected, 400);
    product_close(&p);
}

static void test_does_not_block(void)
{
    product p = product_open(20, 7);
    dagblas_request *request;
    hold(p.ctx, square(p.a, 20), DAGBLAS_READ_WRITE);
    product_add(&p, &request);
    CHECK(stays_pending(&request));
    CHECK(request != NULL);
    CHECK_OK(dagblas_release(p.ctx, square(p.a, 20)));
    for (bool done = false; !done; sched_yield())
        CHECK_OK(dagblas_test(&request, &done));
    CHECK(request == NULL);
    CHECK_SAME(p.c, p.expected, 400);
    product_close(&p);
}

static void wait_for_gives_up(void)
{
    product p = product_open(20, 7);
    dagblas_request *request;
    bool done = true;
    hold(p.ctx, square(p.a, 20), DAGBLAS_READ_WRITE);
    product_add(&p, &request);
    const double limits[] = {-INFINITY, 0, 5e-3};
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        CHECK_OK(dagblas_wait_for(&request, limits[i], &done));
        CHECK(!done && request != NULL);
    }
    CHECK_STATUS(dagblas_wait_for(&request, NAN, &done), DAGBLAS_INVALID_COUNT);
    CHECK_STATUS(dagblas_wait_for(&request, 1, NULL), DAGBLAS_NULL_ARGUMENT);
    CHECK_OK(dagblas_release(p.ctx, square(p.a, 20)));
    CHECK_OK(dagblas_wait_for(&request, INFINITY, &done));
    CHECK(done && request == NULL);
    CHECK_SAME(p.c, p.expected, 400);
    spoil(p.ctx, square(p.c, 1), &request);
    CHECK_STATUS(dagblas_wait_for(&request, INFINITY, &done), DAGBLAS_HOST_TASK_FAILED);
    CHECK(done && request == NULL);
    product_close(&p);
}

static void wait_any_takes_what_is_done(void)
{
    product held = product_open(9, 4), free_to_run = product_open(9, 4);
    dagblas_request *requests[3] = {NULL};
    int index = 0;
    hold(held.ctx, square(held.c, 9), DAGBLAS_READ);
    product_add(&held, &requests[0]);
    product_add(&free_to_run, &requests[2]);
    CHECK_OK(dagblas_wait_any(3, requests, &index));
    CHECK(index == 2 && requests[2] == NULL && requests[0] != NULL);
    CHECK_OK(dagblas_release(held.ctx, square(held.c, 9)));
    CHECK_OK(dagblas_wait_any(3, requests, &index));
    CHECK_EQUAL(index, 0);
    CHECK_OK(dagblas_wait_any(3, requests, &index));
    CHECK_EQUAL(index, -1);
    product_close(&held);
    product_close(&free_to_run);
}

static void wait_all_finishes_all_after_an_error(void)
{
    product p = product_open(9, 4);
    double spoiled[1] = {0};
    dagblas_request *requests[3] = {NULL};
    spoil(p.ctx, square(spoiled, 1), &requests[1]);
    product_add(&p, &requests[2]);
    CHECK_STATUS(dagblas_wait_all(3, requests), DAGBLAS_HOST_TASK_FAILED);
    CHECK(strstr(dagblas_last_error(), "returned 7") != NULL);
    CHECK(requests[1] == NULL && requests[2] == NULL);
    CHECK_SAME(p.c, p.expected, 81);
    product_close(&p);
}

typedef struct witness {
    product *product;
    pthread_t submitter;
    atomic_int calls;
} witness;

static void observe(dagblas_status status, void *arg)
{
    witness *w = arg;
    CHECK_OK(status);
    CHECK(!pthread_equal(pthread_self(), w->submitter));
    CHECK_SAME(w->product->c, w->product->expected, w->product->n * w->product->n);
    w->calls++;
}

static void callback_runs_once_and_never_inline(void)
{
    product p = product_open(12, 5);
    witness w = {&p, pthread_self(), 0};
    for (int is_late = 0; is_late <= 1; is_late++) {
        dagblas_request *request;
        product_add(&p, &request);
        if (is_late)
            CHECK_OK(dagblas_sync(p.ctx));
        CHECK_OK(dagblas_on_complete(&request, observe, &w));
        CHECK(request == NULL);
        CHECK_OK(dagblas_sync(p.ctx));
        CHECK_EQUAL(w.calls, is_late + 1);
    }
    dagblas_request *none = NULL;
    CHECK_OK(dagblas_on_complete(&none, observe, &w));
    CHECK_OK(dagblas_sync(NULL));
    CHECK_EQUAL(w.calls, 3);
    product_close(&p);
}

static int try_to_block(void *arg)
{
    product *p = arg;
    dagblas_request *request;
    int index;
    product_add(p, &request);
    CHECK_STATUS(dagblas_wait(&request), DAGBLAS_WOULD_BLOCK);
    CHECK_STATUS(dagblas_wait_all(1, &request), DAGBLAS_WOULD_BLOCK);
    CHECK_STATUS(dagblas_wait_any(1, &request, &index), DAGBLAS_WOULD_BLOCK);
    CHECK_STATUS(dagblas_sync(p->ctx), DAGBLAS_WOULD_BLOCK);
    CHECK_STATUS(dagblas_context_destroy(p->ctx), DAGBLAS_WOULD_BLOCK);
    CHECK_STATUS(dagblas_finalize(), DAGBLAS_WOULD_BLOCK);
    CHECK(request != NULL && !dagblas_may_wait());
    dagblas_request_free(&request);
    return 0;
}

static void try_to_block_in_callback(dagblas_status status, void *arg)
{
    CHECK_OK(status);
    try_to_block(arg);
}

static void library_threads_submit_but_do_not_block(void)
{
    product p = product_open(12, 5);
    dagblas_request *request;
    CHECK_OK(dagblas_host_task(p.ctx, try_to_block, &p, 0, NULL, &request));
    CHECK_OK(dagblas_on_complete(&request, try_to_block_in_callback, &p));
    product_close(&p);
    CHECK(dagblas_may_wait());
}

static void host_tasks_do_not_hold_each_other_up(void)
{
    enum { TASKS = 6 };
    pthread_barrier_t barrier;
    pthread_barrier_init(&barrier, NULL, TASKS + 1);
    for (int i = 0; i < TASKS; i++)
        CHECK_OK(dagblas_host_task(NULL, meet, &barrier, 0, NULL, NULL));
    product p = product_open(12, 5);
    product_add(&p, NULL);
    product_close(&p);
    meet(&barrier);
    CHECK_OK(dagblas_sync(NULL));
    pthread_barrier_destroy(&barrier);
}

static void sync_is_scoped_to_its_context(void)
{
    product held = product_open(9, 4), other = product_open(9, 4);
    hold(held.ctx, square(held.b, 9), DAGBLAS_WRITE);
    product_add(&held, NULL);
    product_add(&other, NULL);
    CHECK_OK(dagblas_sync(other.ctx));
    CHECK_OK(dagblas_sync(NULL));
    CHECK_SAME(other.c, other.expected, 81);
    CHECK_STATUS(dagblas_context_destroy(held.ctx), DAGBLAS_STILL_ACQUIRED);
    CHECK_STATUS(dagblas_finalize(), DAGBLAS_STILL_ACQUIRED);
    CHECK_OK(dagblas_release(held.ctx, square(held.b, 9)));
    product_close(&held);
    product_close(&other);
}

static void a_long_chain_is_released_at_once(void)
{
    enum { LINKS = 50000 };
    double x = 0;
    hold(NULL, square(&x, 1), DAGBLAS_READ_WRITE);
    for (int i = 0; i < LINKS; i++) {
        dagblas_request *request;
        CHECK_OK(dagblas_acquire(NULL, square(&x, 1), DAGBLAS_READ_WRITE, &request));
        dagblas_request_free(&request);
    }
    for (int i = 0; i <= LINKS; i++)
        CHECK_OK(dagblas_release(NULL, square(&x, 1)));
    CHECK_STATUS(dagblas_release(NULL, square(&x, 1)), DAGBLAS_NOT_ACQUIRED);
    CHECK_OK(dagblas_sync(NULL));
}

static void bad_arguments_are_refused(void)
{
    dagblas_context *ctx;
    dagblas_request *request = NULL;
    dagblas_worker_info info;
    CHECK_STATUS(dagblas_context_create(NULL), DAGBLAS_NULL_ARGUMENT);
    CHECK_OK(dagblas_context_create(&ctx));
    CHECK_STATUS(dagblas_context_destroy(NULL), DAGBLAS_INVALID_CONTEXT);
    CHECK_STATUS(dagblas_context_set_tile(NULL, 4), DAGBLAS_INVALID_CONTEXT);
    CHECK_STATUS(dagblas_context_set_priority(NULL, 4), DAGBLAS_INVALID_CONTEXT);
    CHECK_STATUS(dagblas_context_set_tile(ctx, -1), DAGBLAS_INVALID_TILE);
    CHECK_STATUS(dagblas_context_set_math_mode(ctx, 9), DAGBLAS_INVALID_MATH_MODE);
    const char *const bad_lists[] = {"", "cpu,", "cuda", "cpu gpu", "opencl:", "opencl:63"};
    for (size_t i = 0; i < COUNT_OF(bad_lists); i++)
        CHECK_STATUS(dagblas_context_set_workers(ctx, bad_lists[i]), DAGBLAS_INVALID_WORKERS);
    CHECK_STATUS(dagblas_test(&request, NULL), DAGBLAS_NULL_ARGUMENT);
    CHECK_STATUS(dagblas_wait_all(-1, &request), DAGBLAS_INVALID_COUNT);
    CHECK_STATUS(dagblas_wait_all(1, NULL), DAGBLAS_NULL_ARGUMENT);
    CHECK_STATUS(dagblas_wait_any(1, &request, NULL), DAGBLAS_NULL_ARGUMENT);
    CHECK_STATUS(dagblas_on_complete(&request, NULL, NULL), DAGBLAS_NULL_ARGUMENT);
    CHECK_STATUS(dagblas_host_task(ctx, NULL, NULL, 0, NULL, NULL), DAGBLAS_NULL_ARGUMENT);
    CHECK_STATUS(dagblas_host_task(ctx, meet, NULL, 1, NULL, NULL), DAGBLAS_NULL_ARGUMENT);
    CHECK_STATUS(dagblas_host_task(ctx, meet, NULL, -1, NULL, NULL), DAGBLAS_INVALID_COUNT);
    CHECK_STATUS(dagblas_worker_query(worker_count(), &info), DAGBLAS_INVALID_WORKERS);
    CHECK_OK(dagblas_context_destroy(ctx));
}

static void bad_regions_are_refused(void)
{
    double x[4] = {0};
    dagblas_request *request = (dagblas_request *)x;
    const dagblas_region bad[] = {dagblas_matrix(DAGBLAS_DOUBLE, DAGBLAS_COL_MAJOR, 2, 2, x, 1),
                                  dagblas_matrix(DAGBLAS_DOUBLE, DAGBLAS_ROW_MAJOR, 1, 3, x, 2),
                                  dagblas_matrix(DAGBLAS_DOUBLE, 0, 2, 2, x, 2),
                                  dagblas_matrix(99, DAGBLAS_COL_MAJOR, 2, 2, x, 2),
                                  dagblas_vector(DAGBLAS_DOUBLE, -1, x, 1),
                                  dagblas_vector(DAGBLAS_DOUBLE, 2, NULL, 1)};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        CHECK_STATUS(dagblas_acquire(NULL, bad[i], DAGBLAS_READ, &request), DAGBLAS_INVALID_REGION);
        CHECK(request == NULL);
        CHECK_STATUS(dagblas_keep(NULL, bad[i], 0), DAGBLAS_INVALID_REGION);
    }
    CHECK_STATUS(dagblas_keep(NULL, dagblas_vector(DAGBLAS_DOUBLE, 3, x, INT64_MIN), 0),
                 DAGBLAS_TOO_LARGE);
    CHECK_STATUS(dagblas_acquire(NULL, square(x, 2), 0, &request), DAGBLAS_INVALID_MODE);
    CHECK_STATUS(dagblas_acquire(NULL, square(x, 2), DAGBLAS_READ, NULL), DAGBLAS_NULL_ARGUMENT);
    const dagblas_region empty = dagblas_vector(DAGBLAS_DOUBLE, 0, NULL, 1);
    hold(NULL, empty, DAGBLAS_WRITE);
    CHECK_OK(dagblas_release(NULL, empty));
}

static void init_and_finalize_are_counted(void)
{
    product p = product_open(12, 5);
    dagblas_request *request;
    CHECK_OK(dagblas_init());
    CHECK_OK(dagblas_init());
    CHECK_OK(dagblas_keep(p.ctx, square(p.c, 12), 0));
    product_add(&p, &request);
    CHECK_OK(dagblas_finalize());
    CHECK_STATUS(dagblas_keep(p.ctx, square(p.c, 12), 0), DAGBLAS_ALREADY_KEPT);
    CHECK_OK(dagblas_finalize());
    CHECK_SAME(p.c, p.expected, 144);
    CHECK_STATUS(dagblas_finalize(), DAGBLAS_NOT_INITIALIZED);
    CHECK_OK(dagblas_wait(&request));
    product_add(&p, NULL);
    product_close(&p);
}

/* The array is long, a complete request is held apart from it, and places are filled again. */
static void wait_any_drains_a_long_array(void)
{
    enum { COUNT = 200, CALLS = 1000 };
    double x[COUNT + 1] = {0};
    int taken[COUNT] = {0}, index;
    dagblas_request *requests[COUNT], *apart;
    CHECK_OK(dagblas_dfill(NULL, 1, 1, x + COUNT, 1, &apart));
    for (int i = 0; i < COUNT; i++)
        CHECK_OK(dagblas_daxpy(NULL, 1, 1, x + COUNT, 1, x + i, 1, &requests[i]));
    for (int call = 0; call < CALLS + COUNT; call++) {
        CHECK_OK(dagblas_wait_any(COUNT, requests, &index));
        CHECK(index >= 0 && !requests[index] && x[index] == ++taken[index]);
        if (call < CALLS)
            CHECK_OK(dagblas_daxpy(NULL, 1, 1, x + COUNT, 1, x + index, 1, &requests[index]));
        if (call == CALLS / 2)
            dagblas_request_free(&apart);
    }
    CHECK_OK(dagblas_wait_any(COUNT, requests, &index));
    CHECK_EQUAL(index, -1);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {
        TEST_CASE(wait_frees_the_request),
        TEST_CASE(test_does_not_block),
        TEST_CASE(wait_for_gives_up),
        TEST_CASE(wait_any_takes_what_is_done),
        TEST_CASE(wait_any_drains_a_long_array),
        TEST_CASE(wait_all_finishes_all_after_an_error),
        TEST_CASE(callback_runs_once_and_never_inline),
        TEST_CASE(library_threads_submit_but_do_not_block),
        TEST_CASE(host_tasks_do_not_hold_each_other_up),
        TEST_CASE(sync_is_scoped_to_its_context),
        TEST_CASE(a_long_chain_is_released_at_once),
        TEST_CASE(bad_arguments_are_refused),
        TEST_CASE(bad_regions_are_refused),
        TEST_CASE(init_and_finalize_are_counted),
    };
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
