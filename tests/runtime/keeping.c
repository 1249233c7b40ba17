/* Memory rules 6 and 7: kept regions and host access. The statistics show what travelled. */
#include "tests/runtime/support.h"

enum { N = 24 };

static product kept_product(void)
{
    product p = product_open(N, 0);
    CHECK_OK(dagblas_keep(p.ctx, square(p.a, N), 7));
    CHECK_OK(dagblas_keep(p.ctx, square(p.b, N), 10));
    CHECK_OK(dagblas_keep(p.ctx, square(p.c, N), 8));
    product_add(&p, NULL);
    CHECK_OK(dagblas_sync(p.ctx));
    return p;
}

static void check_moved(totals since, int64_t bytes_in, int64_t bytes_out)
{
    const totals moved = totals_since(since);
    CHECK_EQUAL(moved.cpu_tasks, 0);
    CHECK_EQUAL(moved.bytes_in, bytes_in);
    CHECK_EQUAL(moved.bytes_out, bytes_out);
}

static void kept_matrices_travel_once(void)
{
    const totals before = totals_now();
    product p = kept_product();
    for (int i = 0; i < 3; i++) {
        product_add(&p, NULL);
        CHECK_OK(dagblas_sync(p.ctx));
    }
    check_moved(before, 3 * bytes_of(N), 0);
    dagblas_request *request;
    CHECK_OK(dagblas_drop(p.ctx, square(p.c, N), &request));
    CHECK_OK(dagblas_wait(&request));
    CHECK_SAME(p.c, p.expected, (int64_t)N * N);
    product_close(&p);
    check_moved(before, 3 * bytes_of(N), bytes_of(N));
}

static void views_work_in_place(void)
{
    product p = kept_product();
    const totals before = totals_now();
    CHECK_OK(dagblas_dgemm(p.ctx, DAGBLAS_ROW_MAJOR, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS, 13, 11, 9,
                           1, p.b + 3 + N, N, p.a + 5, N, 1, p.c + 1 + N, N, NULL));
    CHECK_OK(dagblas_dgemv(p.ctx, DAGBLAS_COL_MAJOR, DAGBLAS_TRANS, 20, 19, 1, p.a + 2, N, p.b + 1,
                           N, 1, p.c + 3, 1, NULL));
    double dot = 0, expected_dot = 0;
    CHECK_OK(dagblas_ddot(p.ctx, N, p.c, 1, p.a + 1, N, &dot, NULL));
    CHECK_OK(dagblas_sync(p.ctx));
    check_moved(before, 0, sizeof dot);

    for (int j = 0; j < 13; j++)
        for (int i = 0; i < 11; i++)
            for (int k = 0; k < 9; k++)
                p.expected[1 + i + (1 + j) * N] += p.a[5 + i + k * N] * p.b[3 + k + (1 + j) * N];
    for (int j = 0; j < 19; j++)
        for (int i = 0; i < 20; i++)
            p.expected[3 + j] += p.a[2 + i + j * N] * p.b[1 + i * N];
    for (int i = 0; i < N; i++)
        expected_dot += p.expected[i] * p.a[1 + i * N];
    CHECK(dot == expected_dot);
    product_close(&p);
}

static void a_kept_vector_serves_as_any_workspace(void)
{
    product p = product_open(N, 0);
    const totals before = totals_now();
    CHECK_OK(dagblas_keep(p.ctx, dagblas_vector(DAGBLAS_DOUBLE, (int64_t)N * N, p.c, 1), 0));
    product_add(&p, NULL);
    CHECK_OK(dagblas_dscal(p.ctx, N, 2, p.c, N + 1, NULL));
    CHECK_OK(dagblas_daxpy_batch_strided(p.ctx, 2, 1, p.c, 1, 2, p.c + 200, 1, 2, 100, NULL));
    CHECK_OK(dagblas_sync(p.ctx));
    check_moved(before, 3 * bytes_of(N), 0);
    for (int64_t i = 0; i < N; i++)
        p.expected[i * (N + 1)] *= 2;
    for (int i = 0; i < 200; i++)
        p.expected[200 + i] += p.expected[i];
    product_close(&p);
}

static void other_types_go_through_the_host(void)
{
    product p = kept_product();
    const totals before = totals_now();
    CHECK_OK(dagblas_zdscal(p.ctx, N / 2, 2, p.c, 1, NULL));
    for (int64_t i = 0; i < N; i++)
        p.expected[i] *= 2;
    product_add(&p, NULL);
    CHECK_OK(dagblas_sync(p.ctx));
    CHECK(totals_since(before).bytes_out > 0);
    product_close(&p);
}

static void another_context_brings_its_outputs_home(void)
{
    product p = kept_product();
    CHECK_OK(multiply(NULL, N, p.a, p.b, 1, p.c, NULL));
    CHECK_OK(dagblas_sync(NULL));
    multiply_plainly(N, p.a, p.b, 1, p.expected);
    CHECK_SAME(p.c, p.expected, (int64_t)N * N);
    product_close(&p);
}

static void a_returned_scalar_always_comes_home(void)
{
    double x[4] = {3, 4, 0, 0};
    const dagblas_region region = dagblas_vector(DAGBLAS_DOUBLE, 4, x, 1);
    CHECK_OK(dagblas_keep(NULL, region, 0));
    CHECK_OK(dagblas_dscal(NULL, 2, 2, x, 1, NULL));
    CHECK_OK(dagblas_ddot(NULL, 2, x, 1, x, 1, &x[3], NULL));
    CHECK_OK(dagblas_sync(NULL));
    CHECK(x[3] == 100);
    CHECK_OK(dagblas_dscal(NULL, 4, 2, x, 1, NULL));
    CHECK_OK(dagblas_drop(NULL, region, NULL));
    CHECK_OK(dagblas_sync(NULL));
    CHECK_SAME(x, ((double[]){12, 16, 0, 200}), 4);
}

static void an_acquire_holds_up_only_its_tiles(void)
{
    product p = kept_product();
    const totals before = totals_now();
    hold(p.ctx, square(p.c + 9, 1), DAGBLAS_READ_WRITE);
    check_moved(before, 0, sizeof(double));
    CHECK_SAME(p.c + 9, p.expected + 9, 1);
    p.c[9] = p.expected[9] = 1000;

    dagblas_request *same_tile, *other_tile;
    CHECK_OK(dagblas_dscal(p.ctx, 1, -1, p.c + 10, 1, &same_tile));
    CHECK_OK(dagblas_dscal(p.ctx, 1, -1, p.c + 16, 1, &other_tile));
    p.expected[10] *= -1;
    p.expected[16] *= -1;
    CHECK_OK(dagblas_wait(&other_tile));
    CHECK(stays_pending(&same_tile));
    CHECK_OK(dagblas_release(p.ctx, square(p.c + 9, 1)));
    CHECK_OK(dagblas_wait(&same_tile));
    product_add(&p, NULL);
    product_close(&p);
}

static void misuse_is_refused_and_loses_nothing(void)
{
    product p = kept_product();
    dagblas_request *request = (dagblas_request *)&p;
    CHECK_STATUS(dagblas_keep(p.ctx, square(p.c, N), 0), DAGBLAS_ALREADY_KEPT);
    CHECK_STATUS(dagblas_keep(NULL, square(p.c + 30, 1), 0), DAGBLAS_ALREADY_KEPT);
    CHECK_STATUS(dagblas_keep(NULL, square(p.expected, N), -1), DAGBLAS_INVALID_TILE);
    CHECK_STATUS(dagblas_drop(p.ctx, square(p.c, N - 1), &request), DAGBLAS_NOT_KEPT);
    CHECK(request == NULL);
    CHECK_STATUS(dagblas_drop(NULL, square(p.c, N), NULL), DAGBLAS_NOT_KEPT);
    CHECK_STATUS(dagblas_drop(p.ctx, square(p.expected, N), NULL), DAGBLAS_NOT_KEPT);
    CHECK_STATUS(dagblas_release(p.ctx, square(p.c, N)), DAGBLAS_NOT_ACQUIRED);
    hold(p.ctx, square(p.c, N), DAGBLAS_READ);
    CHECK_STATUS(dagblas_release(p.ctx, square(p.c, 2)), DAGBLAS_NOT_ACQUIRED);
    CHECK_STATUS(dagblas_release(NULL, square(p.c, N)), DAGBLAS_NOT_ACQUIRED);
    CHECK_OK(dagblas_release(p.ctx, square(p.c, N)));
    CHECK_OK(dagblas_drop(p.ctx, square(p.a, N), NULL));
    CHECK_STATUS(dagblas_drop(p.ctx, square(p.a, N), NULL), DAGBLAS_NOT_KEPT);
    product_add(&p, NULL);
    product_close(&p);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {
        TEST_CASE(kept_matrices_travel_once),
        TEST_CASE(views_work_in_place),
        TEST_CASE(a_kept_vector_serves_as_any_workspace),
        TEST_CASE(other_types_go_through_the_host),
        TEST_CASE(another_context_brings_its_outputs_home),
        TEST_CASE(a_returned_scalar_always_comes_home),
        TEST_CASE(an_acquire_holds_up_only_its_tiles),
        TEST_CASE(misuse_is_refused_and_loses_nothing),
    };
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
