/* Blocked Cholesky, A = L L^T, as one graph: LAPACK factors each diagonal block in a host task, the
 * devices do the rest, and the program waits only at the end.
 *
 *   example_03_cholesky [N [BLOCK]] */
#include "example.h"

void dpotrf_(const char *uplo, const int *n, double *a, const int *lda, int *info, size_t length);

typedef struct block {
    double *a;
    int order, ld;
} block;

static int factor_block(void *arg)
{
    const block *b = arg;
    int info;
    dpotrf_("L", &b->order, b->a, &b->ld, &info, 1);
    return info; /* not 0 fails this task, and every call that needs its result */
}

static dagblas_context *context_with(int64_t tile, int priority)
{
    dagblas_context *ctx;
    check(dagblas_context_create(&ctx));
    check(dagblas_context_set_tile(ctx, tile));
    check(dagblas_context_set_priority(ctx, priority));
    return ctx;
}

#define A(i, j) (a + (i) + (j)*n)

static void factor(int64_t n, int64_t nb, double *a)
{
    /* Look-ahead: all that the next diagonal block waits for goes first, so that the CPU factors it
     * while the devices are still updating the rest. */
    dagblas_context *urgent = context_with(nb, 1), *bulk = context_with(nb, 0);
    block *blocks = calloc((size_t)(n / nb + 1), sizeof *blocks);
    require(blocks != NULL, "out of memory");
    const dagblas_layout layout = DAGBLAS_COL_MAJOR;

    for (int64_t k = 0; k < n; k += nb) {
        const int64_t width = n - k < nb ? n - k : nb, next = k + width;
        const int64_t next_width = n - next < nb ? n - next : nb, rest = next + next_width;
        blocks[k / nb] = (block){A(k, k), (int)width, (int)n};
        const dagblas_access diagonal = {
            dagblas_matrix(DAGBLAS_DOUBLE, layout, width, width, A(k, k), n), DAGBLAS_READ_WRITE};

        check(dagblas_host_task(urgent, factor_block, &blocks[k / nb], 1, &diagonal, NULL));
        check(dagblas_dtrsm(urgent, layout, DAGBLAS_RIGHT, DAGBLAS_LOWER, DAGBLAS_TRANS,
                            DAGBLAS_NON_UNIT, n - next, width, 1, A(k, k), n, A(next, k), n, NULL));
        check(dagblas_dsyrk(urgent, layout, DAGBLAS_LOWER, DAGBLAS_NO_TRANS, next_width, width, -1,
                            A(next, k), n, 1, A(next, next), n, NULL));
        check(dagblas_dgemm(urgent, layout, DAGBLAS_NO_TRANS, DAGBLAS_TRANS, n - rest, next_width,
                            width, -1, A(rest, k), n, A(next, k), n, 1, A(rest, next), n, NULL));
        check(dagblas_dsyrk(bulk, layout, DAGBLAS_LOWER, DAGBLAS_NO_TRANS, n - rest, width, -1,
                            A(rest, k), n, 1, A(rest, rest), n, NULL));
    }
    check(dagblas_context_destroy(urgent)); /* waits, and reports the first error */
    check(dagblas_context_destroy(bulk));
    free(blocks);
}

/* The lower triangle of a positive definite matrix, and that matrix times v. */
static void generate(int64_t n, double *a, const double *v, double *av)
{
    for (int64_t i = 0; i < n; i++)
        av[i] = (*A(i, i) = (double)n) * v[i];
    for (int64_t j = 0; j < n; j++)
        for (int64_t i = j + 1; i < n; i++) {
            *A(i, j) = noise(i + j * n);
            av[i] += *A(i, j) * v[j];
            av[j] += *A(i, j) * v[i];
        }
}

int main(int argc, char **argv)
{
    const int64_t n = size_argument(argc, argv, 1, 8192), nb = size_argument(argc, argv, 2, 2048);
    double *a = dagblas_malloc((size_t)(n * n) * sizeof *a);
    require(a != NULL, dagblas_last_error());
    double *v = random_array(4 * n, 0), *av = v + n, *between = v + 2 * n, *llv = v + 3 * n;

    for (int run = 0; run < 2; run++) { /* the first builds the kernels */
        generate(n, a, v, av);
        const double start = seconds();
        factor(n, nb, a);
        printf("n = %lld: %.1f GFLOP/s\n", (long long)n,
               pow((double)n, 3) / 3e9 / (seconds() - start));
    }
    apply(LOWER, DAGBLAS_TRANS, n, a, v, between);
    apply(LOWER, DAGBLAS_NO_TRANS, n, a, between, llv);
    check_residual(n, llv, av, rounding(n));
    print_workers();
    dagblas_free(a);
    free(v);
    return 0;
}
