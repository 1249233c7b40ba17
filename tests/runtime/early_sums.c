/* A deep product on tall tiles is summed in a temporary, and its output is added late. Devices
 * of 8 MB make that happen with tiles of 128. */
#include <complex.h>
#include <stdlib.h>

#include "tests/runtime/support.h"
#include "tests/support/random.h"

enum { M = 135, N = 390, K = 140, LD = M + 2, COLUMNS = 4 };

typedef double complex number;

static const number alpha = 1 - I, beta = 2 + I;

static number *new_numbers(int64_t count, uint64_t seed)
{
    test_random random = {seed};
    number *all = test_allocate(count, sizeof *all);
    for (int64_t i = 0; i < count; i++)
        all[i] = CMPLX(test_random_between(&random, -2, 2), test_random_between(&random, -2, 2));
    return all;
}

/* y += factor op(a) x, exactly. */
static void apply(bool transposes, int64_t rows, int64_t cols, number factor, const number *a,
                  int64_t ld, const number *x, number *y)
{
    for (int64_t j = 0; j < cols; j++)
        for (int64_t i = 0; i < rows; i++)
            y[i] += factor * (transposes ? a[j + i * ld] : a[i + j * ld]) * x[j];
}

static dagblas_status submit(bool transposes, const number *a, const number *b, number *c,
                             dagblas_request **request)
{
    return dagblas_zgemm(NULL, DAGBLAS_COL_MAJOR, transposes ? DAGBLAS_TRANS : DAGBLAS_NO_TRANS,
                         DAGBLAS_NO_TRANS, M, N, K, &alpha, a, transposes ? K : M, b, K, &beta, c,
                         LD, request);
}

/* Both sides times a vector without zeros, padding included. */
static void check_product(bool transposes, int64_t rows_of_tasks, int64_t steps)
{
    number *a = new_numbers((int64_t)M * K, 1), *b = new_numbers((int64_t)K * N, 2);
    number *c = new_numbers((int64_t)LD * N, 3), *x = new_numbers(N, 4);
    number *bx = test_allocate(K, sizeof *bx), *rest = test_allocate(LD, sizeof *rest);
    for (int j = 0; j < N; j++)
        x[j] += 3;
    apply(false, K, N, 1, b, K, x, bx);
    apply(transposes, M, K, alpha, a, transposes ? K : M, bx, rest);
    apply(false, M, N, beta, c, LD, x, rest);
    apply(false, LD - M, N, 1, c + M, LD, x, rest + M);

    const totals before = totals_now();
    CHECK_OK(submit(transposes, a, b, c, NULL));
    CHECK_OK(dagblas_sync(NULL));
    const totals moved = totals_since(before);
    apply(false, LD, N, -1, c, LD, x, rest);
    for (int i = 0; i < LD; i++)
        CHECK_THAT(rest[i] == 0, "row %d is wrong", i);

    const int64_t size = sizeof(number), devices = worker_count() - 1;
    CHECK_EQUAL(moved.cpu_tasks, 0);
    CHECK_EQUAL(moved.device_tasks, rows_of_tasks * COLUMNS * (steps + 1));
    CHECK_EQUAL(moved.bytes_in, (devices * M * K + (int64_t)K * N + (int64_t)M * N) * size);
    CHECK_EQUAL(moved.bytes_out, (int64_t)M * N * size);
    free(a), free(b), free(c), free(x), free(bx), free(rest);
}

static void the_temporary_never_travels(void)
{
    check_product(false, 1, 2);
}

static void sums_are_added_to_blocks_of_a_tall_tile(void)
{
    check_product(true, 2, 1);
}

/* Only tasks on the temporary read the spoiled element. */
static void a_failure_reaches_the_output(void)
{
    number *a = new_numbers((int64_t)M * K, 1), *b = new_numbers((int64_t)K * N, 2);
    number *c = new_numbers((int64_t)LD * N, 3), sum;
    dagblas_request *requests[3];
    spoil(NULL, dagblas_vector(DAGBLAS_COMPLEX_DOUBLE, 1, a, 1), &requests[0]);
    CHECK_OK(submit(false, a, b, c, &requests[1]));
    CHECK_OK(dagblas_zdotu(NULL, 1, c, 1, c, 1, &sum, &requests[2]));
    for (int i = 2; i >= 0; i--)
        CHECK_STATUS(dagblas_wait(&requests[i]), DAGBLAS_HOST_TASK_FAILED);
    free(a), free(b), free(c);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {
        TEST_CASE(the_temporary_never_travels),
        TEST_CASE(sums_are_added_to_blocks_of_a_tall_tile),
        TEST_CASE(a_failure_reaches_the_output),
    };
    setenv("DAGBLAS_DEVICE_MEMORY_MB", "8", 1);
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
