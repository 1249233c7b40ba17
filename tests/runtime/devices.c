/* How work is shared among several equal devices. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "tests/runtime/support.h"

enum { MOST_WORKERS = 9, TILE = 8 };

static void count_tasks(int64_t tasks[MOST_WORKERS], int64_t sign)
{
    CHECK(worker_count() > 2 && worker_count() <= MOST_WORKERS);
    for (int i = 0; i < worker_count(); i++)
        tasks[i] += sign * worker_info(i).tasks;
}

static void check_even_shares(const int64_t tasks[MOST_WORKERS], double tolerance)
{
    const int devices = worker_count() - 1;
    double share = 0;
    for (int i = 1; i <= devices; i++)
        share += (double)tasks[i] / devices;
    CHECK(tasks[0] == 0 && share > 0);
    for (int i = 1; i <= devices; i++)
        CHECK_THAT(fabs((double)tasks[i] - share) <= tolerance * share,
                   "device %d ran %lld tasks, where its share is %g", i, (long long)tasks[i],
                   share);
}

/* On the best p x q grid, owner-computes uploads A q times, B p times and C once. */
static int64_t block_cyclic_bytes(int64_t n, int devices)
{
    int fewest = devices + 1;
    for (int p = 1; p <= devices; p++)
        if (devices % p == 0 && p + devices / p < fewest)
            fewest = p + devices / p;
    return (fewest + 1) * bytes_of(n);
}

static void a_product_is_shared_evenly_with_few_uploads(void)
{
    const int64_t sizes[] = {8 * (int64_t)TILE, 9 * (int64_t)TILE, 11 * (int64_t)TILE - 3};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        int64_t tasks[MOST_WORKERS] = {0};
        const totals before = totals_now();
        count_tasks(tasks, -1);
        product p = product_open(sizes[i], TILE);
        product_add(&p, NULL);
        product_close(&p);
        count_tasks(tasks, +1);
        check_even_shares(tasks, 0.15);
        const totals moved = totals_since(before);
        const double ratio =
            (double)moved.bytes_in / (double)block_cyclic_bytes(sizes[i], worker_count() - 1);
        printf("n = %lld: %.2f times the block-cyclic uploads\n", (long long)sizes[i], ratio);
        CHECK(ratio <= 1.3);
        CHECK_EQUAL(moved.bytes_out, bytes_of(sizes[i]));
    }
}

static void a_batch_is_a_few_tasks_on_every_device(void)
{
    enum { PROBLEMS = 100000, WIDTH = 633 };
    double *a = new_matrix(WIDTH, 1), *c = new_matrix(WIDTH, 2), *expected = new_matrix(WIDTH, 2);
    double *ones = test_allocate(PROBLEMS, sizeof *ones);
    double **as = test_allocate(PROBLEMS, sizeof *as), **cs = test_allocate(PROBLEMS, sizeof *cs);
    for (int64_t p = 0; p < PROBLEMS; p++) {
        const int64_t place = 4 * (p * 7919 % PROBLEMS);
        ones[p] = 1;
        as[p] = a + 4 * p;
        cs[p] = c + place;
        multiply_plainly(2, as[p], as[p], 1, expected + place);
    }
    int64_t tasks[MOST_WORKERS] = {0};
    count_tasks(tasks, -1);
    CHECK_OK(dagblas_dgemm_batch(NULL, DAGBLAS_COL_MAJOR, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS, 2, 2,
                                 2, ones, (const double *const *)as, 2, (const double *const *)as,
                                 2, ones, cs, 2, PROBLEMS, NULL));
    free(ones), free(as), free(cs); /* they were copied */
    CHECK_OK(dagblas_sync(NULL));
    count_tasks(tasks, +1);
    CHECK_SAME(c, expected, (int64_t)WIDTH * WIDTH);
    for (int i = 1; i < worker_count(); i++)
        CHECK(tasks[i] >= 1 && tasks[i] <= 3);
    free(a), free(c), free(expected);
}

static void a_context_chooses_its_workers(void)
{
    for (int chosen = 0; chosen < worker_count(); chosen++) {
        int64_t tasks[MOST_WORKERS] = {0};
        product p = product_open(16, TILE);
        CHECK_OK(dagblas_context_set_workers(p.ctx, worker_info(chosen).name));
        count_tasks(tasks, -1);
        product_add(&p, NULL);
        product_close(&p);
        count_tasks(tasks, +1);
        for (int i = 0; i < worker_count(); i++)
            CHECK_EQUAL(tasks[i], i == chosen ? 8 : 0);
    }
}

static void a_task_goes_to_its_data(void)
{
    product p = product_open(16, 0);
    CHECK_OK(dagblas_keep(p.ctx, square(p.c, 16), 0));
    CHECK_OK(dagblas_context_set_workers(p.ctx, worker_info(2).name));
    product_add(&p, NULL);
    CHECK_OK(dagblas_sync(p.ctx));
    const int64_t before = worker_info(2).tasks;
    CHECK_OK(dagblas_context_set_workers(p.ctx, NULL));
    product_add(&p, NULL);
    CHECK_OK(dagblas_dscal(p.ctx, 1, -1, p.c, 1, NULL));
    p.expected[0] *= -1;
    product_close(&p);
    CHECK_EQUAL(worker_info(2).tasks - before, 2);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {
        TEST_CASE(a_product_is_shared_evenly_with_few_uploads),
        TEST_CASE(a_batch_is_a_few_tasks_on_every_device),
        TEST_CASE(a_context_chooses_its_workers),
        TEST_CASE(a_task_goes_to_its_data),
    };
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
