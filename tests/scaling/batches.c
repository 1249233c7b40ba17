/* Large batches, and many batches. */
#include <stdlib.h>

#include "tests/scaling/patterns.h"
#include "tests/support/random.h"

enum { FEW = 8 };

static double **new_pointers(int64_t n)
{
    return (double **)test_allocate(n, sizeof(double *));
}

/* Element i of each of a few vectors. */
static void interleaved_strided_batches(int64_t n)
{
    double *x = held_array(2 * n * FEW), *y = x + n * FEW;
    for (int64_t i = 0; i < n; i++)
        CHECK_OK(dagblas_daxpy_batch_strided(NULL, 1, 2, x + i, 1, n, y + i, 1, n, FEW, NULL));
    finish(DAGBLAS_SUCCESS);
}

/* As if each problem had its own malloc. */
static void batches_scattered_over_one_pool(int64_t n)
{
    const int64_t count = n * FEW;
    double *pool = held_array(2 * count), **x = new_pointers(2 * count), alphas[FEW];
    test_random random = {1};
    for (int64_t i = 0; i < 2 * count; i++) {
        const int64_t other = test_random_between(&random, 0, i);
        x[i] = x[other];
        x[other] = pool + i;
        alphas[i % FEW] = 2;
    }
    for (int64_t i = 0; i < count; i += FEW)
        CHECK_OK(dagblas_daxpy_batch(NULL, 1, alphas, (const double *const *)x + i, 1,
                                     x + count + i, 1, FEW, NULL));
    finish(DAGBLAS_SUCCESS);
    free((void *)x);
}

static void a_batch_of_many_groups(int64_t n)
{
    double *a = held_array(3 * n), *alphas = test_allocate(n, sizeof *alphas);
    double **pointers = new_pointers(3 * n);
    int64_t *ones = test_allocate(n, sizeof *ones);
    dagblas_transpose *plain = test_allocate(n, sizeof *plain);
    for (int64_t i = 0; i < 3 * n; i++) {
        pointers[i] = a + i % n * 3 + i / n;
        alphas[i % n] = 2;
        ones[i % n] = 1;
        plain[i % n] = DAGBLAS_NO_TRANS;
    }
    const double *const *inputs = (const double *const *)pointers;
    CHECK_OK(dagblas_dgemm_batch_grouped(NULL, DAGBLAS_COL_MAJOR, plain, plain, ones, ones, ones,
                                         alphas, inputs, ones, inputs + n, ones, alphas,
                                         pointers + 2 * n, ones, n, ones, NULL));
    finish(DAGBLAS_SUCCESS);
    free(alphas);
    free((void *)pointers);
    free(ones);
    free(plain);
}

const pattern batch_patterns[] = {PATTERN(interleaved_strided_batches),
                                  PATTERN(batches_scattered_over_one_pool),
                                  PATTERN(a_batch_of_many_groups),
                                  {0}};
