/* Device tasks that fail, or are refused. Each device has 1 MB. */
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "tests/device_tasks/sums.h"

enum { N = 12, TILE = 4, TOO_LARGE = 400 };

#define CHECK_ERROR_SAYS(words) \
    CHECK_THAT(strstr(dagblas_last_error(), words), "the error is: %s", dagblas_last_error())

static atomic_int runs;

static int count_run(const dagblas_task *task, void *unused)
{
    (void)task;
    (void)unused;
    runs++;
    return 0;
}

static const dagblas_bodies counting = {.on_device = count_run, .on_cpu = count_run};

/* ---- Marks ---- */

static int fail_in_first_tile(const dagblas_task *task, void *what)
{
    runs++;
    const int error = (task->queue ? sum_on_device : sum_on_cpu)(task, what);
    return task->operands->first_row + task->operands->first_col == 0 ? 42 : error;
}

static void fail_on(dagblas_context *ctx, bool is_tiled, sum what, dagblas_request **request)
{
    const dagblas_bodies bodies = {.on_device = fail_in_first_tile,
                                   .on_cpu = fail_in_first_tile,
                                   .arg = &what,
                                   .arg_bytes = sizeof what,
                                   .name = "a \"brittle\" one"};
    CHECK_OK((is_tiled ? dagblas_device_task_tiled : dagblas_device_task)(ctx, &bodies, what.count,
                                                                          what.accesses, request));
}

static void check_marks(bool is_tiled, bool is_kept)
{
    product p = product_open(N, TILE);
    if (is_kept)
        CHECK_OK(dagblas_keep(p.ctx, square(p.c, N), TILE));
    runs = 0;
    dagblas_request *failed, *first, *last, *overwritten;
    fail_on(p.ctx, is_tiled, shifted_copy(N, p.a, p.c), &failed);
    double corners[2];
    CHECK_OK(dagblas_dcopy(p.ctx, 1, p.c, 1, &corners[0], 1, &first));
    CHECK_OK(dagblas_dcopy(p.ctx, 1, &p.c[N * N - 1], 1, &corners[1], 1, &last));
    CHECK_OK(submit_sum(p.ctx, is_tiled, shifted_copy(N, p.b, p.c), NULL));
    CHECK_OK(submit_sum(p.ctx, true, (sum){1, {{square(p.c, N), DAGBLAS_READ}}}, &overwritten));

    CHECK_OK(dagblas_wait(&overwritten));
    CHECK_STATUS(dagblas_wait(&first), DAGBLAS_DEVICE_TASK_FAILED);
    CHECK_ERROR_SAYS("dagblas_dcopy depends on dagblas_device_task");
    CHECK_STATUS(dagblas_wait(&last), is_tiled ? DAGBLAS_SUCCESS : DAGBLAS_DEVICE_TASK_FAILED);
    CHECK(!is_tiled || corners[1] == p.a[N * N - 1] + 4 * (N - 1));
    CHECK_STATUS(dagblas_wait(&failed), DAGBLAS_DEVICE_TASK_FAILED);
    CHECK_ERROR_SAYS(worker_count() > 1 ? "a _brittle_ one returned 42 on opencl:"
                                        : "a _brittle_ one returned 42 on cpu");
    CHECK_EQUAL(runs, is_tiled ? (N / TILE) * (N / TILE) : 1); /* none is tried again */
    const sum plain = shifted_copy(N, p.b, p.expected);
    sum_plainly(&plain);
    product_close(&p);
}

static void a_failing_body_marks_its_outputs(void)
{
    for (int variant = 0; variant < 4; variant++)
        check_marks(variant & 1, variant & 2);
}

static void a_body_is_skipped_on_marked_input(void)
{
    product p = product_open(N, TILE);
    runs = 0;
    spoil(p.ctx, square(p.a, N), NULL);
    const sum what = shifted_copy(N, p.a, p.b);
    CHECK_OK(dagblas_device_task_tiled(p.ctx, &counting, 2, what.accesses, NULL));
    dagblas_request *request;
    double norm;
    CHECK_OK(dagblas_dnrm2(p.ctx, N, p.b, 1, &norm, &request));
    CHECK_STATUS(dagblas_wait(&request), DAGBLAS_HOST_TASK_FAILED);
    CHECK_EQUAL(runs, 0);
    product_close(&p);
}

static void a_discard_ends_the_marks(void)
{
    product p = product_open(N, TILE);
    CHECK_OK(dagblas_keep(p.ctx, square(p.b, N), TILE));
    dagblas_request *failed, *discarded, *reader;
    fail_on(p.ctx, false, shifted_copy(N, p.a, p.b), &failed);
    CHECK_OK(dagblas_discard(p.ctx, square(p.b, N), &discarded));
    CHECK_OK(dagblas_wait(&discarded));
    memset(p.b, 0, (size_t)bytes_of(N));
    product_add(&p, &reader);
    CHECK_OK(dagblas_wait(&reader));
    CHECK_STATUS(dagblas_wait(&failed), DAGBLAS_DEVICE_TASK_FAILED);
    product_close(&p);
}

/* ---- No device for it ---- */

static void without_a_device_it_needs_a_body_for_the_cpu(void)
{
    product p = product_open(N, TILE);
    CHECK_OK(dagblas_context_set_workers(p.ctx, "cpu"));
    const sum what = shifted_copy(N, p.a, p.c);
    dagblas_request *request = (dagblas_request *)&p;
    runs = 0;
    CHECK_STATUS(dagblas_device_task(p.ctx, &(dagblas_bodies){.on_device = count_run}, 2,
                                     what.accesses, &request),
                 DAGBLAS_NO_DEVICE);
    CHECK_ERROR_SAYS("has no body for the CPU, and there is no device");
    CHECK_ERROR_SAYS(worker_count() > 1 ? "the runtime has cpu,opencl:0" : "the runtime has cpu");
    CHECK(!request);
    CHECK_STATUS(dagblas_context_set_workers(p.ctx, "opencl:9"), DAGBLAS_INVALID_WORKERS);
    CHECK_ERROR_SAYS("the runtime has cpu");
    product_add(&p, NULL);
    product_close(&p);
    CHECK_EQUAL(runs, 0);
}

static void regions_that_fit_on_no_device(void)
{
    product p = product_open(TOO_LARGE, 0);
    const sum what = shifted_copy(p.n, p.a, p.c), plain = shifted_copy(p.n, p.a, p.expected);
    dagblas_request *request;
    if (worker_count() > 1) {
        CHECK_OK(dagblas_device_task(p.ctx, &(dagblas_bodies){.on_device = count_run}, 2,
                                     what.accesses, &request));
        CHECK_STATUS(dagblas_wait(&request), DAGBLAS_OUT_OF_DEVICE_MEMORY);
        CHECK_ERROR_SAYS("has no body for the CPU, and no device has room");
    }
    const totals before = totals_now();
    CHECK_OK(submit_sum(p.ctx, false, what, NULL));
    sum_plainly(&plain);
    product_close(&p);
    CHECK_EQUAL(totals_since(before).cpu_tasks, 1);
}

/* ---- Bad input ---- */

static void check_refused(bool is_tiled, const dagblas_bodies *bodies, int count,
                          const dagblas_access *accesses, dagblas_status status, const char *words)
{
    dagblas_request *request = (dagblas_request *)&count;
    CHECK_STATUS((is_tiled ? dagblas_device_task_tiled : dagblas_device_task)(NULL, bodies, count,
                                                                              accesses, &request),
                 status);
    CHECK_ERROR_SAYS(words);
    CHECK(!request);
}

static dagblas_access block(const double *at, int64_t rows, int64_t cols, dagblas_mode mode)
{
    return (dagblas_access){dagblas_matrix(DAGBLAS_DOUBLE, DAGBLAS_COL_MAJOR, rows, cols, at, N),
                            mode};
}

static void check_bad_input(bool is_tiled, const double *a)
{
    const dagblas_access good = block(a, 4, 4, DAGBLAS_WRITE);
    dagblas_bodies bodies = counting;
    check_refused(is_tiled, &bodies, 0, &good, DAGBLAS_INVALID_COUNT, "count is 0");
    check_refused(is_tiled, &bodies, DAGBLAS_MOST_REGIONS + 1, &good, DAGBLAS_INVALID_COUNT,
                  "count");
    check_refused(is_tiled, NULL, 1, &good, DAGBLAS_NULL_ARGUMENT, "bodies is NULL");
    check_refused(is_tiled, &bodies, 1, NULL, DAGBLAS_NULL_ARGUMENT, "accesses is NULL");
    bodies.arg_bytes = 8;
    check_refused(is_tiled, &bodies, 1, &good, DAGBLAS_NULL_ARGUMENT, "arg is NULL");
    bodies = (dagblas_bodies){.on_device = count_run, .arg = &bodies, .arg_bytes = SIZE_MAX};
    check_refused(is_tiled, &bodies, 1, &good, DAGBLAS_TOO_LARGE, "arg_bytes");
    bodies = (dagblas_bodies){.on_cpu = count_run};
    check_refused(is_tiled, &bodies, 1, &good, DAGBLAS_NULL_ARGUMENT, "on_device is NULL");

    dagblas_access turned = good;
    turned.region.layout = DAGBLAS_ROW_MAJOR;
    const struct {
        dagblas_access second;
        dagblas_status status;
        const char *words;
    } faults[] = {
        {block(a + 4, 4, 4, (dagblas_mode)0), DAGBLAS_INVALID_MODE, "access mode"},
        {block(NULL, 4, 4, DAGBLAS_READ), DAGBLAS_INVALID_REGION, "NULL"},
        {block(a + 4, -1, 4, DAGBLAS_READ), DAGBLAS_INVALID_REGION, "-1 x 4"},
        {block(a + 3, 4, 4, DAGBLAS_READ), DAGBLAS_INVALID_REGION, "region 1 overlaps region 0"},
        {turned, DAGBLAS_INVALID_REGION, "region 1 overlaps region 0"}};
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        check_refused(is_tiled, &counting, 2, (dagblas_access[]){good, faults[i].second},
                      faults[i].status, faults[i].words);
}

static void bad_input_changes_nothing(void)
{
    double *a = new_matrix(N, 1), *before = new_copy(a, N);
    runs = 0;
    check_bad_input(false, a);
    check_bad_input(true, a);
    const dagblas_access good = block(a, 4, 4, DAGBLAS_WRITE);
    check_refused(true, &counting, 2, (dagblas_access[]){good, block(a + 4, 4, 3, DAGBLAS_READ)},
                  DAGBLAS_INVALID_REGION, "region 1 is 4 x 3, but region 0 is 4 x 4");
    check_refused(true, &counting, 2, (dagblas_access[]){good, block(a + 4, 4, 1, DAGBLAS_WRITE)},
                  DAGBLAS_INVALID_REGION, "region 1 is 4 x 1");
    CHECK_STATUS(dagblas_discard(NULL, good.region, NULL), DAGBLAS_NOT_KEPT);
    CHECK_ERROR_SAYS("dagblas_discard");
    CHECK_STATUS(dagblas_worker_opencl(0, NULL, NULL), DAGBLAS_NO_DEVICE);
    CHECK_STATUS(dagblas_worker_opencl(worker_count(), NULL, NULL), DAGBLAS_INVALID_WORKERS);
    CHECK_OK(dagblas_sync(NULL));
    CHECK_EQUAL(runs, 0);
    CHECK_SAME(a, before, (int64_t)N * N);
    free(a);
    free(before);
}

static int check_second_is_empty(const dagblas_task *task, void *unused)
{
    const dagblas_operand *empty = &task->operands[1];
    CHECK(!empty->buffer && !empty->data && empty->rows == 4 && empty->cols == 0);
    return count_run(task, unused);
}

static void empty_regions(void)
{
    double *a = new_matrix(N, 1);
    const dagblas_access accesses[] = {block(a, 4, 1, DAGBLAS_READ),
                                       block(NULL, 4, 0, DAGBLAS_WRITE)};
    const dagblas_bodies bodies = {.on_device = check_second_is_empty,
                                   .on_cpu = check_second_is_empty};
    runs = 0;
    CHECK_OK(dagblas_device_task(NULL, &counting, 1, &accesses[1], NULL));
    CHECK_OK(dagblas_device_task_tiled(NULL, &counting, 1, &accesses[1], NULL));
    CHECK_OK(dagblas_device_task_tiled(NULL, &counting, 2, accesses, NULL));
    CHECK_OK(dagblas_sync(NULL));
    CHECK_EQUAL(runs, 0);
    CHECK_OK(dagblas_device_task(NULL, &bodies, 2, accesses, NULL));
    CHECK_OK(dagblas_sync(NULL));
    CHECK_EQUAL(runs, 1);
    free(a);
}

/* ---- Calls from inside a body ---- */

static int call_the_runtime(const dagblas_task *task, void *request)
{
    double x = 1;
    int count;
    bool done;
    const dagblas_region region = dagblas_vector(DAGBLAS_DOUBLE, 1, &x, 1);
    dagblas_context *ctx;
    CHECK(!dagblas_may_wait());
    const dagblas_status statuses[] = {dagblas_sync(NULL),
                                       dagblas_wait(request),
                                       dagblas_wait_all(1, request),
                                       dagblas_test(request, &done),
                                       dagblas_init(),
                                       dagblas_finalize(),
                                       dagblas_context_create(&ctx),
                                       dagblas_dscal(NULL, 1, 2, &x, 1, NULL),
                                       dagblas_keep(NULL, region, 0),
                                       dagblas_drop(NULL, region, NULL),
                                       dagblas_release(NULL, region),
                                       dagblas_worker_count(&count)};
    for (size_t i = 0; i < COUNT_OF(statuses); i++)
        CHECK_STATUS(statuses[i], DAGBLAS_WOULD_BLOCK);
    dagblas_request_free(request);
    return count_run(task, NULL);
}

static void a_body_cannot_call_the_runtime(void)
{
    product p = product_open(N, TILE);
    dagblas_request *other;
    product_add(&p, &other);
    runs = 0;
    const dagblas_bodies bodies = {
        .on_device = call_the_runtime, .on_cpu = call_the_runtime, .arg = &other};
    CHECK_OK(dagblas_device_task(p.ctx, &bodies, 1, &(dagblas_access){square(p.c, N), DAGBLAS_READ},
                                 NULL));
    CHECK_OK(dagblas_sync(p.ctx));
    CHECK(runs == 1 && other);
    CHECK_OK(dagblas_wait(&other));
    product_close(&p);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {TEST_CASE(a_failing_body_marks_its_outputs),
                                      TEST_CASE(a_body_is_skipped_on_marked_input),
                                      TEST_CASE(a_discard_ends_the_marks),
                                      TEST_CASE(without_a_device_it_needs_a_body_for_the_cpu),
                                      TEST_CASE(regions_that_fit_on_no_device),
                                      TEST_CASE(bad_input_changes_nothing),
                                      TEST_CASE(empty_regions),
                                      TEST_CASE(a_body_cannot_call_the_runtime)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
