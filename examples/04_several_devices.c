/* One GEMM across every device, and the share that each took. The call is the same as for one.
 *
 *   DAGBLAS_WORKERS=gpu example_04_several_devices [N] */
#include "example.h"

static void print_shares(void)
{
    enum { MOST_WORKERS = 64 };
    dagblas_worker_info workers[MOST_WORKERS];
    int count = 0;
    int64_t tasks = 0;
    check(dagblas_worker_count(&count));
    for (int i = 0; i < count && i < MOST_WORKERS; i++) {
        check(dagblas_worker_query(i, &workers[i]));
        tasks += workers[i].tasks;
    }
    for (int i = 0; i < count && i < MOST_WORKERS; i++)
        printf("%-9s %5.1f%% of the tasks, %.1f MB uploaded  (%s)\n", workers[i].name,
               100.0 * (double)workers[i].tasks / (double)tasks, (double)workers[i].bytes_in / 1e6,
               workers[i].device);
}

int main(int argc, char **argv)
{
    const int64_t n = size_argument(argc, argv, 1, 8192);
    double *a = random_array(n * n, 0), *b = random_array(n * n, n * n),
           *c = random_array(n * n, 0);

    dagblas_request *request;
    check(dagblas_dgemm(NULL, DAGBLAS_COL_MAJOR, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS, n, n, n, 1, a,
                        n, b, n, 0, c, n, &request));

    /* Meanwhile the program may read the inputs: here, to prepare its check. */
    double *v = random_array(4 * n, -n), *bv = v + n, *abv = v + 2 * n, *cv = v + 3 * n;
    apply(WHOLE, DAGBLAS_NO_TRANS, n, b, v, bv);
    apply(WHOLE, DAGBLAS_NO_TRANS, n, a, bv, abv);

    check(dagblas_wait(&request));
    apply(WHOLE, DAGBLAS_NO_TRANS, n, c, v, cv);
    check_residual(n, cv, abv, rounding(n));
    print_shares();
    free(a), free(b), free(c), free(v);
    return 0;
}
