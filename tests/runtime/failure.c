/* Memory rule 8: the marks of failure. */
#include <string.h>

#include "tests/runtime/support.h"

#define FAILED DAGBLAS_HOST_TASK_FAILED

static dagblas_region span(const double *x, int64_t n)
{
    return dagblas_vector(DAGBLAS_DOUBLE, n, x, 1);
}

/* The status of a call that reads the elements. */
static dagblas_status read_status(dagblas_context *ctx, const double *x, int64_t n)
{
    double dot;
    dagblas_request *request;
    CHECK_OK(dagblas_ddot(ctx, n, x, 1, x, 1, &dot, &request));
    return dagblas_wait(&request);
}

static void marks_outlast_the_call_until_it_is_reported(void)
{
    double x[8] = {0};
    dagblas_request *failed;
    spoil(NULL, span(x + 3, 2), &failed);
    CHECK_STATUS(read_status(NULL, x, 4), FAILED);
    CHECK(strstr(dagblas_last_error(), "dagblas_ddot depends on dagblas_host_task") != NULL);
    CHECK_STATUS(read_status(NULL, x + 4, 4), FAILED);
    CHECK_OK(read_status(NULL, x, 3));
    CHECK_OK(read_status(NULL, x + 5, 3));
    CHECK_STATUS(dagblas_wait(&failed), FAILED);
    CHECK_OK(read_status(NULL, x, 8));
    CHECK_OK(dagblas_sync(NULL));
}

static void overwriting_unmarks_just_those_bytes(void)
{
    double x[8] = {0};
    dagblas_request *failed;
    spoil(NULL, span(x, 8), &failed);
    CHECK_OK(dagblas_dfill(NULL, 4, 1, x + 2, 1, NULL));
    CHECK_OK(read_status(NULL, x + 2, 4));
    CHECK_STATUS(read_status(NULL, x + 1, 2), FAILED);
    CHECK_STATUS(read_status(NULL, x + 5, 2), FAILED);
    CHECK_STATUS(dagblas_sync(NULL), FAILED);
    CHECK_OK(dagblas_sync(NULL));
    CHECK_STATUS(dagblas_wait(&failed), FAILED);
}

static void the_last_call_reports_for_its_chain(void)
{
    double x[2] = {0};
    spoil(NULL, span(x, 2), NULL);
    CHECK_OK(dagblas_dscal(NULL, 2, 3, x, 1, NULL));
    CHECK_STATUS(read_status(NULL, x, 2), FAILED);
    CHECK_OK(read_status(NULL, x, 2));
    CHECK_OK(dagblas_sync(NULL));
}

static void a_report_does_not_save_calls_already_submitted(void)
{
    double x[1] = {0}, y[1] = {0};
    dagblas_request *failed, *late;
    hold(NULL, span(y, 1), DAGBLAS_READ);
    spoil(NULL, span(x, 1), &failed);
    CHECK_OK(dagblas_dcopy(NULL, 1, x, 1, y, 1, &late));
    CHECK_STATUS(dagblas_wait(&failed), FAILED);
    CHECK_OK(dagblas_release(NULL, span(y, 1)));
    CHECK_STATUS(read_status(NULL, y, 1), FAILED);
    CHECK_STATUS(dagblas_wait(&late), FAILED);
    CHECK_OK(read_status(NULL, y, 1));
}

static void only_the_tiles_that_need_it_fail(void)
{
    product p = product_open(12, 4);
    dagblas_request *request;
    spoil(p.ctx, span(p.b, 1), NULL);
    product_add(&p, &request);
    CHECK_STATUS(read_status(NULL, p.c, 1), FAILED);
    CHECK_OK(read_status(NULL, p.c + 48, 96));
    CHECK_STATUS(dagblas_wait(&request), FAILED);
    memcpy(p.c, p.expected, 48 * sizeof *p.c);
    product_close(&p);
}

static void sync_reports_each_error_once(void)
{
    double x[1] = {0}, y[1] = {0}, z[1] = {0};
    dagblas_context *ctx;
    dagblas_request *request;
    CHECK_OK(dagblas_context_create(&ctx));
    spoil(ctx, span(x, 1), NULL);
    CHECK_OK(dagblas_dcopy(ctx, 1, x, 1, y, 1, NULL));
    spoil(ctx, span(z, 1), &request);
    dagblas_request_free(&request);
    CHECK_OK(dagblas_sync(NULL));
    CHECK_STATUS(dagblas_sync(ctx), FAILED);
    CHECK_OK(read_status(ctx, y, 1));
    CHECK_STATUS(read_status(NULL, z, 1), FAILED);
    CHECK_STATUS(dagblas_context_destroy(ctx), FAILED);
    CHECK_OK(read_status(NULL, z, 1));
}

static int must_not_run(void *unused)
{
    FAIL("a host task ran on marked bytes (%p)", unused);
}

static void expect_failure(dagblas_status status, void *calls)
{
    CHECK_STATUS(status, FAILED);
    ++*(int *)calls;
}

static void host_access_to_marked_bytes_fails(void)
{
    double x[1] = {0};
    int calls = 0;
    dagblas_request *failed, *request;
    spoil(NULL, span(x, 1), &failed);
    CHECK_OK(dagblas_host_task(NULL, must_not_run, NULL, 1,
                               &(dagblas_access){span(x, 1), DAGBLAS_READ}, &request));
    CHECK_OK(dagblas_on_complete(&request, expect_failure, &calls));
    CHECK_OK(dagblas_acquire(NULL, span(x, 1), DAGBLAS_READ, &request));
    CHECK_STATUS(dagblas_wait(&request), FAILED);
    CHECK_OK(dagblas_release(NULL, span(x, 1)));
    hold(NULL, span(x, 1), DAGBLAS_WRITE);
    CHECK_OK(dagblas_release(NULL, span(x, 1)));
    CHECK_OK(read_status(NULL, x, 1));
    CHECK_STATUS(dagblas_wait(&failed), FAILED);
    CHECK_OK(dagblas_sync(NULL));
    CHECK_EQUAL(calls, 1);
}

static void a_drop_ends_the_marks_and_saves_the_rest(void)
{
    product p = product_open(12, 4);
    dagblas_request *failed, *dropped;
    CHECK_OK(dagblas_keep(p.ctx, square(p.c, 12), 0));
    product_add(&p, NULL);
    spoil(p.ctx, span(p.c, 1), &failed);
    CHECK_OK(read_status(p.ctx, p.c + 1, 11));
    CHECK_OK(dagblas_drop(p.ctx, square(p.c, 12), &dropped));
    CHECK_OK(read_status(p.ctx, p.c, 12));
    CHECK_STATUS(dagblas_wait(&dropped), FAILED);
    CHECK_STATUS(dagblas_wait(&failed), FAILED);
    p.c[0] = p.expected[0];
    product_close(&p);
}

/* The first error outlasts the report of the second, whose call never wrote the bytes. */
static void each_failure_has_its_own_marks(void)
{
    double x[4] = {0};
    dagblas_request *first, *second;
    spoil(NULL, span(x, 3), &first);
    spoil(NULL, span(x + 1, 3), &second);
    CHECK_OK(dagblas_dfill(NULL, 1, 1, x + 2, 1, NULL));
    CHECK_STATUS(dagblas_wait(&second), FAILED);
    CHECK_STATUS(read_status(NULL, x + 1, 1), FAILED);
    CHECK_OK(read_status(NULL, x + 2, 2));
    CHECK_STATUS(dagblas_wait(&first), FAILED);
    CHECK_OK(read_status(NULL, x, 4));
}

static void a_freed_request_is_reported_with_its_chain(void)
{
    double x[1] = {0};
    dagblas_request *first, *second;
    spoil(NULL, span(x, 1), &first);
    CHECK_OK(dagblas_dscal(NULL, 1, 3, x, 1, &second));
    CHECK_STATUS(dagblas_wait(&second), FAILED);
    CHECK_STATUS(read_status(NULL, x, 1), FAILED);
    dagblas_request_free(&first);
    CHECK_STATUS(read_status(NULL, x, 1), FAILED);
    CHECK_OK(read_status(NULL, x, 1));
    CHECK_OK(dagblas_sync(NULL));
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {
        TEST_CASE(marks_outlast_the_call_until_it_is_reported),
        TEST_CASE(overwriting_unmarks_just_those_bytes),
        TEST_CASE(the_last_call_reports_for_its_chain),
        TEST_CASE(a_report_does_not_save_calls_already_submitted),
        TEST_CASE(each_failure_has_its_own_marks),
        TEST_CASE(a_freed_request_is_reported_with_its_chain),
        TEST_CASE(only_the_tiles_that_need_it_fail),
        TEST_CASE(sync_reports_each_error_once),
        TEST_CASE(host_access_to_marked_bytes_fails),
        TEST_CASE(a_drop_ends_the_marks_and_saves_the_rest),
    };
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
