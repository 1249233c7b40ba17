/* What a program can see of the devices' conveyors and their leases. */
#include <semaphore.h>
#include <stdlib.h>
#include <unistd.h>

#include "tests/runtime/support.h"

enum { ORDER = 16, CALLS = 40 };

/* Each is longer than one command copies, and the gap between them makes a rectangle. */
static void long_page_locked_columns_arrive_whole(void)
{
    const int64_t rows = (17 << 20) / sizeof(double), ld = rows + 8;
    const double factors[2] = {1, 2};
    double *a = test_allocate(2 * ld, sizeof *a), *x = test_allocate(rows, sizeof *x);
    for (int64_t i = 0; i < 2 * ld; i++)
        a[i] = x[i % rows] = (double)(i % rows);
    const totals before = totals_now();
    CHECK_OK(dagblas_pin(a, 2 * (size_t)ld * sizeof *a));
    CHECK_OK(dagblas_dger(NULL, DAGBLAS_COL_MAJOR, rows, 2, 1, x, 1, factors, 1, a, ld, NULL));
    CHECK_OK(dagblas_sync(NULL));
    CHECK_OK(dagblas_unpin(a));
    for (int64_t i = 0; i < 2 * ld; i++) {
        const double added = i % ld < rows ? factors[i / ld] * x[i % ld] : 0;
        CHECK_THAT(a[i] == (double)(i % rows) + added, "element %lld is %g", (long long)i, a[i]);
    }
    CHECK_EQUAL(totals_since(before).device_tasks, 1);
    free(a), free(x);
}

static void kept_tiles_outlive_their_leases(void)
{
    product p = product_open(ORDER, 0);
    CHECK_OK(dagblas_context_set_workers(p.ctx, worker_info(1).name));
    CHECK_OK(dagblas_keep(p.ctx, square(p.a, ORDER), 0));
    CHECK_OK(dagblas_keep(p.ctx, square(p.b, ORDER), 0));
    CHECK_OK(dagblas_keep(p.ctx, square(p.c, ORDER), 0));
    const totals before = totals_now();
    for (int i = 0; i < 4; i++) {
        product_add(&p, NULL);
        CHECK_OK(dagblas_sync(p.ctx));
        outlast_leases();
    }
    CHECK_EQUAL(totals_since(before).bytes_out, 0);
    product_close(&p);
    CHECK_EQUAL(totals_since(before).bytes_in, 3 * bytes_of(ORDER));
    CHECK_EQUAL(totals_since(before).bytes_out, bytes_of(ORDER));
}

/* Every device reads the kept tile under a lease, and then one of them writes it. */
static void a_write_outdates_the_copies_of_all_readers(void)
{
    product p = product_open(ORDER, 0);
    double *model = new_copy(p.a, ORDER);
    CHECK_OK(dagblas_keep(p.ctx, square(p.a, ORDER), 0));
    for (int round = 0; round < 8; round++) {
        for (int device = 1; device < worker_count(); device++) {
            CHECK_OK(dagblas_context_set_workers(p.ctx, worker_info(device).name));
            CHECK_OK(multiply(p.ctx, ORDER, p.a, p.b, 1, p.c, NULL));
            multiply_plainly(ORDER, model, p.b, 1, p.expected);
        }
        if (round % 2)
            outlast_leases();
        CHECK_OK(dagblas_context_set_workers(
            p.ctx, worker_info(1 + round / 2 % (worker_count() - 1)).name));
        CHECK_OK(dagblas_dscal(p.ctx, (int64_t)ORDER * ORDER, 2, p.a, 1, NULL));
        for (int i = 0; i < ORDER * ORDER; i++)
            model[i] *= 2;
    }
    product_close(&p);
    free(model);
}

/* Its results lie in bundles, and the calls that are to overwrite them are held back for longer
 * than a lease lasts. */
static void results_outlive_their_bundles(void)
{
    double *late = new_matrix(ORDER, 4), *blocker = new_matrix(ORDER, 5);
    product all[CALLS];
    hold(NULL, square(late, ORDER), DAGBLAS_READ_WRITE);
    for (int i = 0; i < CALLS; i++)
        all[i] = product_open(ORDER, 0);
    CHECK_OK(multiply(NULL, ORDER, all->a, all->b, 0, blocker, NULL));
    for (int i = 0; i < CALLS; i++)
        CHECK_OK(multiply(all[i].ctx, ORDER, all[i].a, all[i].b, 1, all[i].c, NULL));
    for (int i = 0; i < CALLS; i++)
        CHECK_OK(multiply(all[i].ctx, ORDER, late, all[i].b, 1, all[i].c, NULL));
    CHECK_OK(dagblas_sync(NULL));
    outlast_leases();
    outlast_leases();
    CHECK_OK(dagblas_release(NULL, square(late, ORDER)));
    for (int i = 0; i < CALLS; i++) {
        multiply_plainly(ORDER, all[i].a, all[i].b, 1, all[i].expected);
        multiply_plainly(ORDER, late, all[i].b, 1, all[i].expected);
        product_close(&all[i]);
    }
    free(late), free(blocker);
}

static void count_success(dagblas_status status, void *successes)
{
    CHECK_OK(status);
    sem_post(successes);
}

static void calls_complete_with_nobody_waiting(void)
{
    sem_t successes;
    sem_init(&successes, 0, 0);
    product all[CALLS];
    dagblas_request *requests[CALLS];
    for (int i = 0; i < CALLS; i++) {
        all[i] = product_open(ORDER, 0);
        product_add(&all[i], NULL);
        product_add(&all[i], &requests[i]);
        if (i % 2)
            CHECK_OK(dagblas_on_complete(&requests[i], count_success, &successes));
    }
    for (int i = 0; i < CALLS; i++)
        for (bool is_done = false; !is_done; usleep(100))
            CHECK_OK(dagblas_test(&requests[i], &is_done));
    for (int i = 0; i < CALLS / 2; i++)
        CHECK_EQUAL(sem_wait(&successes), 0);
    for (int i = 0; i < CALLS; i++)
        CHECK_SAME(all[i].c, all[i].expected, (int64_t)ORDER * ORDER);
    for (int i = 0; i < CALLS; i++)
        product_close(&all[i]);
    sem_destroy(&successes);
}

static void the_runtime_stops_with_leases_and_calls_in_flight(void)
{
    for (int round = 0; round < 3; round++) {
        product p = product_open(ORDER, 0);
        CHECK_OK(dagblas_keep(p.ctx, square(p.c, ORDER), 0));
        for (int i = 0; i < CALLS; i++)
            product_add(&p, NULL);
        CHECK_OK(dagblas_finalize());
        CHECK_SAME(p.c, p.expected, (int64_t)ORDER * ORDER);
        product_close(&p);
    }
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {TEST_CASE(long_page_locked_columns_arrive_whole),
                                      TEST_CASE(kept_tiles_outlive_their_leases),
                                      TEST_CASE(a_write_outdates_the_copies_of_all_readers),
                                      TEST_CASE(results_outlive_their_bundles),
                                      TEST_CASE(calls_complete_with_nobody_waiting),
                                      TEST_CASE(the_runtime_stops_with_leases_and_calls_in_flight)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
