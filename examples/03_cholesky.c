/* Blocked Cholesky, A = L L^T, as one graph: LAPACK factors small diagonal blocks in host tasks,
 * the devices do the rest, and the program waits only at the end.
 *
 *   example_03_cholesky [N [BLOCK]] */
#include "example.h"

void dpotrf_(const char *uplo, const int *n, double *a, const int *lda, int *info, size_t length);

enum { HOST_BLOCK = 512 };

typedef struct block {
    double *a;
    int order, ld;
} block;

static int factor_on_host(void *arg)
{
    const block b = *(block *)arg;
    free(arg);
    int info;
    dpotrf_("L", &b.order, b.a, &b.ld, &info, 1);
    return info; /* not 0 fails this task, and every call that needs its result */
}

static void submit_to_host(dagblas_context *ctx, int64_t n, double *a, int64_t ld)
{
    block *b = malloc(sizeof *b);
    require(b != NULL, "out of memory");
    *b = (block){a, (int)n, (int)ld};
    const dagblas_access access = {dagblas_matrix(DAGBLAS_DOUBLE, DAGBLAS_COL_MAJOR, n, n, a, ld),
                                   DAGBLAS_READ_WRITE};
    check(dagblas_host_task(ctx, factor_on_host, b, 1, &access, NULL));
}

#define A(i, j) (a + (i) + (j)*ld)

/* Look-ahead: all that the next diagonal block waits for is urgent, so that it is factored while
 * the devices are still updating the rest. */
static void submit_factor(dagblas_context *urgent, dagblas_context *bulk, int64_t nb, int64_t n,
                          double *a, int64_t ld)
{
    const dagblas_layout layout = DAGBLAS_COL_MAJOR;
    for (int64_t k = 0; k < n; k += nb) {
        const int64_t width = n - k < nb ? n - k : nb, next = k + width;
        const int64_t next_width = n - next < nb ? n - next : nb, rest = next + next_width;
        if (width > HOST_BLOCK) /* too slow on the CPU: the same again, in smaller blocks */
            submit_factor(urgent, urgent, HOST_BLOCK, width, A(k, k), ld);
        else
            submit_to_host(urgent, width, A(k, k), ld);

        check(dagblas_context_set_tile(urgent, nb));
        check(dagblas_context_set_tile(bulk, nb));
        check(dagblas_dtrsm(urgent, layout, DAGBLAS_RIGHT, DAGBLAS_LOWER, DAGBLAS_TRANS,
                            DAGBLAS_NON_UNIT, n - next, width, 1, A(k, k), ld, A(next, k), ld,
                            NULL));
        check(dagblas_dsyrk(urgent, layout, DAGBLAS_LOWER, DAGBLAS_NO_TRANS, next_width, width, -1,
                            A(next, k), ld, 1, A(next, next), ld, NULL));
        check(dagblas_dgemm(urgent, layout, DAGBLAS_NO_TRANS, DAGBLAS_TRANS, n - rest, next_width,
                            width, -1, A(rest, k), ld, A(next, k), ld, 1, A(rest, next), ld, NULL));
        check(dagblas_dsyrk(bulk, layout, DAGBLAS_LOWER, DAGBLAS_NO_TRANS, n - rest, width, -1,
                            A(rest, k), ld, 1, A(rest, rest), ld, NULL));
    }
}

static void factor(int64_t n, int64_t nb, double *a)
{
    dagblas_context *urgent, *bulk;
    check(dagblas_context_create(&urgent));
    check(dagblas_context_create(&bulk));
    check(dagblas_context_set_priority(urgent, 1));
    submit_factor(urgent, bulk, nb, n, a, n);
    check(dagblas_context_destroy(urgent)); /* waits, and reports the first error */
    check(dagblas_context_destroy(bulk));
}

/* The lower triangle of a positive definite matrix, and that matrix times v. */
static void generate(int64_t n, double *a, const double *v, double *av)
{
    const int64_t ld = n;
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
    const int64_t n = size_argument(argc, argv, 1, 8192), nb = size_argument(argc, argv, 2, 2560);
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
