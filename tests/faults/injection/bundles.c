/* Small calls that queue up on one device: how they travel, and whom a fault among them reaches. */
#include <sched.h>
#include <semaphore.h>
#include <stdlib.h>
#include <string.h>

#include "tests/faults/injection/fault.h"
#include "tests/faults/injection/gate.h"
#include "tests/runtime/support.h"
#include "tests/support/random.h"

enum {
    CALLS = 24,
    SHORT = 37,
    LONG = 2049, /* copied directly if it is page-locked */
    VICTIM = 5
};

/* Vectors of that length side by side, and the sums that the calls should make of them. */
typedef struct burst {
    int64_t length;
    double *x, *y, *z, *expected_y, *expected_z;
    dagblas_request *first[CALLS], *second[CALLS];
    totals before;
} burst;

static dagblas_context *ctx;

static double *new_vectors(int64_t length, uint64_t seed)
{
    test_random random = {seed};
    double *all = test_allocate(CALLS * length, sizeof *all);
    for (int64_t i = 0; i < CALLS * length; i++)
        all[i] = (double)test_random_between(&random, 1, 1000);
    return all;
}

static void add(int64_t length, const double *x, double *y, dagblas_request **request)
{
    CHECK_OK(dagblas_daxpy(ctx, length, 1, x, 1, y, 1, request));
}

/* With one call of that length done, so that its kernel is built and its shape is known. */
static burst burst_open(int64_t length)
{
    burst b = {.length = length,
               .x = new_vectors(length, 1),
               .y = new_vectors(length, 2),
               .z = new_vectors(length, 3),
               .expected_y = new_vectors(length, 2),
               .expected_z = new_vectors(length, 3)};
    add(length, b.x, b.expected_y, NULL);
    CHECK_OK(dagblas_sync(ctx));
    for (int64_t i = 0; i < CALLS * length; i++) {
        b.expected_y[i] = b.x[i] + b.y[i];
        b.expected_z[i] += b.expected_y[i];
    }
    b.before = totals_now();
    return b;
}

static void burst_close(burst *b)
{
    CHECK_OK(dagblas_sync(ctx));
    free(b->x), free(b->y), free(b->z), free(b->expected_y), free(b->expected_z);
}

/* Until the gate opens, the device's worker is stuck in the launch of one call. */
static void block_device(void)
{
    static double x[SHORT], y[SHORT];
    gate_close();
    add(SHORT, x, y, NULL);
    gate_await_launch();
}

/* y += x in each of the first calls, and then z += y in each of the second. */
static void queue_up(burst *b, fault planned, bool has_second_calls)
{
    const int64_t n = b->length;
    block_device();
    fault_arm(planned);
    for (int i = 0; i < CALLS; i++)
        add(n, b->x + i * n, b->y + i * n, &b->first[i]);
    for (int i = 0; i < CALLS && has_second_calls; i++)
        add(n, b->y + i * n, b->z + i * n, &b->second[i]);
}

static void check_pair(burst *b, int i, dagblas_status expected)
{
    const int64_t n = b->length;
    const bool has_second = b->second[i] != NULL;
    CHECK_STATUS(dagblas_wait(&b->first[i]), expected);
    if (has_second)
        CHECK_STATUS(dagblas_wait(&b->second[i]), expected);
    if (expected == DAGBLAS_SUCCESS)
        CHECK_SAME(b->y + i * n, b->expected_y + i * n, n);
    if (expected == DAGBLAS_SUCCESS && has_second)
        CHECK_SAME(b->z + i * n, b->expected_z + i * n, n);
}

/* ---- Without faults ---- */

static void count_uploads(burst *b)
{
    queue_up(b, (fault){0}, false);
    const int64_t before = fault_count(UPLOAD);
    gate_open();
    for (int i = 0; i < CALLS; i++)
        check_pair(b, i, DAGBLAS_SUCCESS);
    const int64_t uploads = fault_count(UPLOAD) - before;
    CHECK_THAT(uploads >= 1 && uploads <= CALLS / 4, "%d tiles took %lld commands", 2 * CALLS,
               (long long)uploads);
    CHECK_EQUAL(totals_since(b->before).device_tasks, CALLS + 1);
}

static void staged_tiles_travel_in_few_commands(void)
{
    burst b = burst_open(SHORT);
    count_uploads(&b);
    burst_close(&b);
}

static void page_locked_neighbours_travel_in_few_commands(void)
{
    burst b = burst_open(LONG);
    CHECK_OK(dagblas_pin(b.x, sizeof(double[CALLS][LONG])));
    CHECK_OK(dagblas_pin(b.y, sizeof(double[CALLS][LONG])));
    count_uploads(&b);
    CHECK_OK(dagblas_unpin(b.x));
    CHECK_OK(dagblas_unpin(b.y));
    burst_close(&b);
}

static void a_call_does_not_wait_for_the_rest_of_its_bundle(void)
{
    burst b = burst_open(SHORT);
    queue_up(&b, (fault){ENDLESS_KERNEL, VICTIM + 1, false}, false);
    gate_open();
    for (int i = 0; i < VICTIM; i++)
        check_pair(&b, i, DAGBLAS_SUCCESS);
    bool is_done = true;
    CHECK_OK(dagblas_test(&b.first[VICTIM], &is_done));
    CHECK(!is_done);
    fault_disarm();
    for (int i = VICTIM; i < CALLS; i++)
        check_pair(&b, i, DAGBLAS_SUCCESS);
    burst_close(&b);
}

static void invert_block(double *a, int64_t order, int64_t lda, dagblas_request **request)
{
    static const int64_t pivots[] = {0, 1, 2, 3};
    CHECK_OK(dagblas_dgetri(ctx, DAGBLAS_COL_MAJOR, order, a, lda, pivots, NULL, request));
}

/* Each getri has an info of its own. It lies idle in a bundle while an earlier call holds up the
 * completion, and so is sent home. The end of the call must not free what that download uses. */
static void a_temporary_outlasts_its_download(void)
{
    enum { TILE = 4, CALLS_HELD = 2, N = (CALLS_HELD + 1) * TILE, MOST_MILLISECONDS = 20000 };
    double a[N * N] = {0};
    const int diagonal_step = TILE * N + TILE;
    const dagblas_region last_tile =
        dagblas_matrix(DAGBLAS_DOUBLE, DAGBLAS_COL_MAJOR, TILE, TILE, &a[N - TILE], N);
    dagblas_request *requests[CALLS_HELD];
    CHECK_OK(dagblas_keep(ctx, square(a, N), TILE));
    CHECK_OK(dagblas_dlaset(ctx, DAGBLAS_COL_MAJOR, DAGBLAS_FULL, N, N, 0, 1, a, N, NULL));
    invert_block(a, TILE, N, NULL); /* so that the kernels are built */
    CHECK_OK(dagblas_sync(ctx));
    hold(ctx, last_tile, DAGBLAS_READ);

    /* After the result of the call that blocks the device, and the verdict of each getri. */
    const int64_t nth = 1 + CALLS_HELD + 1, downloads = fault_count(ENDLESS_DOWNLOAD) + nth;
    fault_arm((fault){ENDLESS_DOWNLOAD, nth, false});
    block_device();
    CHECK_OK(dagblas_dlaset(ctx, DAGBLAS_COL_MAJOR, DAGBLAS_FULL, N, N, 0, 2, a, N, NULL));
    for (int64_t i = 0; i < CALLS_HELD; i++)
        invert_block(a + i * diagonal_step, TILE, N, &requests[i]);
    gate_open();
    fault_await_count(ENDLESS_DOWNLOAD, downloads, MOST_MILLISECONDS);
    CHECK_OK(dagblas_release(ctx, last_tile));
    CHECK_OK(dagblas_wait_all(CALLS_HELD, requests));
    CHECK(fault_disarm());
    CHECK_OK(dagblas_drop(ctx, square(a, N), NULL));
    CHECK_OK(dagblas_sync(ctx));
    CHECK(a[0] == 0.5 && a[diagonal_step] == 0.5 && a[N * N - 1] == 2);
}

static void an_urgent_call_overtakes_those_that_it_does_not_need(void)
{
    burst b = burst_open(SHORT);
    queue_up(&b, (fault){ENDLESS_KERNEL, 3, false}, false);
    CHECK_OK(dagblas_context_set_priority(ctx, 1));
    add(SHORT, b.y, b.z, &b.second[0]);
    CHECK_OK(dagblas_context_set_priority(ctx, 0));
    gate_open();
    check_pair(&b, 0, DAGBLAS_SUCCESS);
    fault_disarm();
    for (int i = 1; i < CALLS; i++)
        check_pair(&b, i, DAGBLAS_SUCCESS);
    burst_close(&b);
}

/* A shape that is new to the device stands for a build, which takes seconds. The kept tile's lease
 * runs out meanwhile. It can slip through just as the build begins, hence three tries. */
static void a_build_does_not_hold_up_a_submission(void)
{
    static double kept[SHORT], y[SHORT];
    const dagblas_region region = dagblas_vector(DAGBLAS_DOUBLE, SHORT, kept, 1);
    bool was_in_time = false;
    for (int attempt = 1; attempt <= 3 && !was_in_time; attempt++) {
        CHECK_OK(dagblas_keep(ctx, region, 0));
        add(SHORT, kept, y, NULL);
        CHECK_OK(dagblas_sync(ctx));
        gate_close();
        CHECK_OK(dagblas_dscal(ctx, attempt, 2, y, 1, NULL));
        gate_await_launch();
        outlast_leases();
        outlast_leases();
        CHECK_OK(dagblas_drop(ctx, region, NULL));
        was_in_time = gate_open();
        CHECK_OK(dagblas_sync(ctx));
    }
    CHECK(was_in_time);
}

static void note_success(dagblas_status status, void *done)
{
    CHECK_OK(status);
    sem_post(done);
}

/* The earlier call's kernel seems to run until the worker is stuck in a launch of a new shape. */
static void a_build_does_not_hold_up_an_earlier_call(void)
{
    static double other[SHORT];
    burst b = burst_open(LONG);
    sem_t done;
    sem_init(&done, 0, 0);
    const int64_t launches = gate_passes();
    fault_arm((fault){ENDLESS_KERNEL, 1, false});
    add(LONG, b.x, b.y, &b.first[0]);
    CHECK_OK(dagblas_on_complete(&b.first[0], note_success, &done));
    while (gate_passes() == launches)
        sched_yield();
    gate_close();
    CHECK_OK(dagblas_dscal(ctx, SHORT - 1, 2, other, 1, NULL));
    gate_await_launch();
    CHECK(fault_disarm());
    CHECK_EQUAL(sem_wait(&done), 0);
    CHECK(gate_open());
    CHECK_SAME(b.y, b.expected_y, LONG);
    burst_close(&b);
    sem_destroy(&done);
}

/* Two products, of which only the first suits the kernel for aligned operands. */
static void multiply_in_groups(const double *a, const double *b, double *c)
{
    const dagblas_transpose as_is[] = {DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS};
    const int64_t orders[] = {8, 3}, counts[] = {1, 1};
    const double ones[] = {1, 1}, *left[] = {a, a + 64}, *right[] = {b, b + 64};
    double *results[] = {c, c + 64};
    CHECK_OK(dagblas_dgemm_batch_grouped(ctx, DAGBLAS_COL_MAJOR, as_is, as_is, orders, orders,
                                         orders, ones, left, orders, right, orders, ones, results,
                                         orders, 2, counts, NULL));
}

/* Several kinds of call, with operands of odd and of even sizes. */
static void submit_inexact_call(int nth, const double *a, const double *b, double *c)
{
    const int64_t n = 15 + nth % 2;
    if (nth >= CALLS - 4)
        multiply_in_groups(a, b, c);
    else if (nth % 3 == 0)
        CHECK_OK(multiply(ctx, n, a, b, 1, c, NULL));
    else if (nth % 3 == 1)
        CHECK_OK(dagblas_ddot(ctx, n * n, a, 1, b, 1, c, NULL));
    else
        CHECK_OK(dagblas_dgemv(ctx, DAGBLAS_COL_MAJOR, DAGBLAS_TRANS, n, n, 1, a, n, b, 1, 1, c, 1,
                               NULL));
}

/* Once alone, which also is the first use of each kernel, and once in a bundle. */
static void bits_are_the_same_and_no_waiting_thread_compiles(void)
{
    enum { ROOM = 16 * 16 };
    static double a[CALLS][ROOM], b[CALLS][ROOM], alone[CALLS][ROOM], bundled[CALLS][ROOM];
    test_random random = {1};
    for (int i = 0; i < CALLS; i++)
        for (int k = 0; k < ROOM; k++) {
            a[i][k] = test_random_real(&random);
            b[i][k] = test_random_real(&random);
            alone[i][k] = bundled[i][k] = test_random_real(&random);
        }
    const int64_t builds = fault_count(BUILD);
    for (int i = 0; i < CALLS; i++) {
        submit_inexact_call(i, a[i], b[i], alone[i]);
        CHECK_OK(dagblas_sync(ctx));
    }
    block_device();
    for (int i = 0; i < CALLS; i++)
        submit_inexact_call(i, a[i], b[i], bundled[i]);
    gate_open();
    CHECK_OK(dagblas_sync(ctx));
    for (int i = 0; i < CALLS; i++)
        CHECK_SAME(bundled[i], alone[i], ROOM);
    CHECK(fault_count(BUILD) > builds);
    CHECK_EQUAL(fault_count_on_this_thread(BUILD), 0);
}

/* ---- With a fault ---- */

static void a_refused_kernel_moves_only_its_task_to_the_cpu(void)
{
    for (int nth = VICTIM; nth < 2 * CALLS; nth += CALLS) {
        burst b = burst_open(SHORT);
        queue_up(&b, (fault){KERNEL_ENQUEUE, nth + 1, false}, true);
        gate_open();
        for (int i = 0; i < CALLS; i++)
            check_pair(&b, i, DAGBLAS_SUCCESS);
        CHECK(fault_disarm());
        CHECK_EQUAL(totals_since(b.before).cpu_tasks, 1);
        burst_close(&b);
    }
}

static void a_failed_kernel_fails_only_its_call_and_those_that_read_its_output(void)
{
    burst b = burst_open(SHORT);
    queue_up(&b, (fault){KERNEL_EVENT, VICTIM + 1, false}, true);
    gate_open();
    for (int i = 0; i < CALLS; i++)
        check_pair(&b, i, i == VICTIM ? DAGBLAS_OPENCL_FAILED : DAGBLAS_SUCCESS);
    CHECK(fault_disarm());
    burst_close(&b);
}

/* One call's x is page-locked, and so has a command to itself. The staged ones go around it. */
static void a_late_failure_of_an_upload_fails_only_the_calls_that_needed_it(void)
{
    burst b = burst_open(LONG);
    double *lone = b.x + (int64_t)VICTIM * LONG;
    CHECK_OK(dagblas_pin(lone, sizeof(double[LONG])));
    queue_up(&b, (fault){LATE_UPLOAD, 2, false}, true);
    gate_open();
    /* If its kernel has not been enqueued by then, the upload is tried again. */
    const dagblas_status status = dagblas_wait(&b.first[VICTIM]);
    CHECK(status == DAGBLAS_OPENCL_FAILED || status == DAGBLAS_SUCCESS);
    CHECK_STATUS(dagblas_wait(&b.second[VICTIM]), status);
    for (int i = 0; i < CALLS; i++)
        if (i != VICTIM || status == DAGBLAS_SUCCESS)
            check_pair(&b, i, DAGBLAS_SUCCESS);
    CHECK(fault_disarm());
    CHECK_OK(dagblas_unpin(lone));
    burst_close(&b);
}

/* The failed call's output is a small part of a kept tile, whose upload it is that fails. */
static void a_late_failure_of_an_upload_spares_the_rest_of_a_kept_tile(void)
{
    burst b = burst_open(SHORT);
    const dagblas_region kept = dagblas_vector(DAGBLAS_DOUBLE, (int64_t)CALLS * SHORT, b.y, 1);
    CHECK_OK(dagblas_keep(ctx, kept, 0));
    CHECK_OK(dagblas_dscal(ctx, SHORT, -1, b.z, 1, NULL));
    CHECK_OK(dagblas_sync(ctx));
    fault_arm((fault){LATE_UPLOAD, 1, false});
    CHECK_OK(dagblas_dscal(ctx, SHORT, -1, b.y, 1, &b.first[0]));
    CHECK_STATUS(dagblas_wait(&b.first[0]), DAGBLAS_OPENCL_FAILED);
    CHECK(fault_disarm());

    for (int64_t i = 1; i < CALLS; i++)
        add(SHORT, b.x + i * SHORT, b.y + i * SHORT, NULL);
    CHECK_OK(dagblas_drop(ctx, kept, NULL));
    CHECK_OK(dagblas_sync(ctx));
    CHECK_SAME(b.y + SHORT, b.expected_y + SHORT, (int64_t)(CALLS - 1) * SHORT);
    burst_close(&b);
}

/* A waiting thread launches kernels for any call, and so meets their errors. */
static void a_wait_that_succeeds_leaves_the_last_error_alone(void)
{
    burst b = burst_open(SHORT);
    for (int attempt = 0; attempt < 20; attempt++) {
        CHECK_STATUS(dagblas_context_set_tile(ctx, -1), DAGBLAS_INVALID_TILE);
        char *message = strdup(dagblas_last_error());
        fault_arm((fault){KERNEL_ENQUEUE, 1, false});
        add(SHORT, b.x, b.y, &b.first[0]);
        CHECK_OK(dagblas_wait(&b.first[0]));
        CHECK(fault_disarm());
        CHECK_THAT(strcmp(dagblas_last_error(), message) == 0, "it is %s", dagblas_last_error());
        free(message);
    }
    burst_close(&b);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {
        TEST_CASE(staged_tiles_travel_in_few_commands),
        TEST_CASE(page_locked_neighbours_travel_in_few_commands),
        TEST_CASE(a_call_does_not_wait_for_the_rest_of_its_bundle),
        TEST_CASE(a_temporary_outlasts_its_download),
        TEST_CASE(an_urgent_call_overtakes_those_that_it_does_not_need),
        TEST_CASE(a_build_does_not_hold_up_a_submission),
        TEST_CASE(a_build_does_not_hold_up_an_earlier_call),
        TEST_CASE(bits_are_the_same_and_no_waiting_thread_compiles),
        TEST_CASE(a_refused_kernel_moves_only_its_task_to_the_cpu),
        TEST_CASE(a_failed_kernel_fails_only_its_call_and_those_that_read_its_output),
        TEST_CASE(a_late_failure_of_an_upload_fails_only_the_calls_that_needed_it),
        TEST_CASE(a_late_failure_of_an_upload_spares_the_rest_of_a_kept_tile),
        TEST_CASE(a_wait_that_succeeds_leaves_the_last_error_alone)};
    CHECK(worker_count() > 1);
    CHECK_OK(dagblas_context_create(&ctx));
    CHECK_OK(dagblas_context_set_workers(ctx, worker_info(1).name));
    const int result = test_main(argc, argv, cases, COUNT_OF(cases));
    CHECK_OK(dagblas_context_destroy(ctx));
    return result;
}
