/* Blocked LU with partial pivoting, P A = L U. A host task factors each panel and finds its pivots.
 * The pivots are an operand of laswp, so the row swaps are submitted before they are known.
 *
 *   example_07_lu [N [BLOCK]] */
#include "example.h"

void dgetrf_(const int *m, const int *n, double *a, const int *lda, int *pivots, int *info);

#define A(i, j) (a + (i) + (j)*n)

typedef struct panel {
    int64_t n, first, width;
    double *a;
    int64_t *pivots;
} panel;

static int factor_panel(void *arg)
{
    const panel *p = arg;
    const int rows = (int)(p->n - p->first), cols = (int)p->width, ld = (int)p->n;
    int info = -1, *pivots = calloc((size_t)cols, sizeof *pivots);
    if (pivots)
        dgetrf_(&rows, &cols, p->a, &ld, pivots, &info);
    for (int i = 0; i < cols && info == 0; i++)
        p->pivots[i] = p->first + pivots[i] - 1; /* LAPACK counts from 1, and within the panel */
    free(pivots);
    return info;
}

static void factor(int64_t n, int64_t nb, double *a, int64_t *pivots)
{
    const dagblas_layout layout = DAGBLAS_COL_MAJOR;
    panel *panels = calloc((size_t)(n / nb + 1), sizeof *panels);
    require(panels != NULL, "out of memory");
    check(dagblas_keep(NULL, dagblas_matrix(DAGBLAS_DOUBLE, layout, n, n, a, n), nb));

    for (int64_t k = 0; k < n; k += nb) {
        const int64_t width = n - k < nb ? n - k : nb, next = k + width;
        panels[k / nb] = (panel){n, k, width, A(k, k), pivots + k};
        const dagblas_access accesses[] = {
            {dagblas_matrix(DAGBLAS_DOUBLE, layout, n - k, width, A(k, k), n), DAGBLAS_READ_WRITE},
            {dagblas_vector(DAGBLAS_INT64, width, pivots + k, 1), DAGBLAS_WRITE}};
        check(dagblas_host_task(NULL, factor_panel, &panels[k / nb], 2, accesses, NULL));

        /* Block column by block column, so that the next panel waits only for its own. */
        for (int64_t j = 0; j < n; j += nb)
            if (j != k)
                check(dagblas_dlaswp(NULL, layout, n, n - j < nb ? n - j : nb, A(0, j), n, k,
                                     next - 1, pivots, 1, NULL));
        check(dagblas_dtrsm(NULL, layout, DAGBLAS_LEFT, DAGBLAS_LOWER, DAGBLAS_NO_TRANS,
                            DAGBLAS_UNIT, width, n - next, 1, A(k, k), n, A(k, next), n, NULL));
        check(dagblas_dgemm(NULL, layout, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS, n - next, n - next,
                            width, -1, A(next, k), n, A(k, next), n, 1, A(next, next), n, NULL));
    }
    check(dagblas_drop(NULL, dagblas_matrix(DAGBLAS_DOUBLE, layout, n, n, a, n), NULL));
    check(dagblas_sync(NULL));
    free(panels);
}

int main(int argc, char **argv)
{
    const int64_t n = size_argument(argc, argv, 1, 4096), nb = size_argument(argc, argv, 2, 512);
    double *a = random_array(n * n, 0), *v = random_array(4 * n, -n);
    double *pav = v + n, *uv = v + 2 * n, *luv = v + 3 * n;
    int64_t *pivots = calloc((size_t)n, sizeof *pivots);
    require(pivots != NULL, "out of memory");
    apply(WHOLE, DAGBLAS_NO_TRANS, n, a, v, pav);

    factor(n, nb, a, pivots);

    /* P (A v) against L (U v). */
    for (int64_t i = 0; i < n; i++) {
        const double swapped = pav[i];
        pav[i] = pav[pivots[i]];
        pav[pivots[i]] = swapped;
        uv[i] = 0;
        for (int64_t j = i; j < n; j++)
            uv[i] += *A(i, j) * v[j];
        *A(i, i) = 1;
    }
    apply(LOWER, DAGBLAS_NO_TRANS, n, a, uv, luv);
    check_residual(n, luv, pav, rounding(n));
    print_workers();
    free(a), free(v), free(pivots);
    return 0;
}
