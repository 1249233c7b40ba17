/* Conjugate gradients with the matrix, the vectors and the scalars kept on a device. The updates
 * take the dot products as operands, so the program waits only once in a round of iterations, to
 * look at the residual.
 *
 *   example_06_conjugate_gradients [N] */
#include "example.h"

enum { ROUND = 10, MOST_ITERATIONS = 10 * ROUND };

typedef struct solver {
    int64_t n;
    double *a, *x, *r, *p, *ap;
    double *rr;  /* r . r, before and after a step: the two elements take turns */
    double *pap; /* p . A p */
} solver;

/* A round may go on after r has become exactly 0. An update takes 0 / 0 as 0, so x then stays. */
static void submit_step(const solver *s, int step, dagblas_request **has_residual)
{
    const int64_t n = s->n;
    double *rr = &s->rr[step % 2], *next_rr = &s->rr[(step + 1) % 2];
    check(dagblas_dgemv(NULL, DAGBLAS_COL_MAJOR, DAGBLAS_NO_TRANS, n, n, 1, s->a, n, s->p, 1, 0,
                        s->ap, 1, NULL));
    check(dagblas_ddot(NULL, n, s->p, 1, s->ap, 1, s->pap, NULL));
    /* x += (rr / pap) p and r -= (rr / pap) ap */
    check(dagblas_daxpy_indirect(NULL, n, 1, rr, s->pap, s->p, 1, s->x, 1, NULL));
    check(dagblas_daxpy_indirect(NULL, n, -1, rr, s->pap, s->ap, 1, s->r, 1, NULL));
    check(dagblas_ddot(NULL, n, s->r, 1, s->r, 1, next_rr, has_residual));
    /* p = r + (next_rr / rr) p */
    check(dagblas_daypx_indirect(NULL, n, 1, s->r, 1, 1, next_rr, rr, s->p, 1, NULL));
}

/* x is 0 and r is b to begin with. Returns the number of iterations. */
static int iterate(const solver *s)
{
    /* A dot product comes home even if it is kept. Waiting for it also waits for all the calls that
     * lead to it. */
    dagblas_request *request;
    check(dagblas_dcopy(NULL, s->n, s->r, 1, s->p, 1, NULL));
    check(dagblas_ddot(NULL, s->n, s->r, 1, s->r, 1, &s->rr[0], &request));
    check(dagblas_wait(&request));
    const double goal = 1e-24 * s->rr[0];
    int steps = 0;
    while (s->rr[steps % 2] > goal && steps < MOST_ITERATIONS) {
        for (int left = ROUND; left > 0; left--)
            submit_step(s, steps++, left == 1 ? &request : NULL);
        check(dagblas_wait(&request));
    }
    return steps;
}

int main(int argc, char **argv)
{
    const int64_t n = size_argument(argc, argv, 1, 4096);
    double *a = random_array(n * n, 0), *b = random_array(n, -n),
           *vectors = random_array(4 * n, -n);
    double *r = vectors, *x = r + n, *p = x + n, *ap = p + n;
    for (int64_t j = 0; j < n; j++) {
        for (int64_t i = 0; i < j; i++)
            a[i + j * n] = a[j + i * n];
        a[j + j * n] = 4 * sqrt((double)n);
        x[j] = 0;
    }

    /* From here to the drop, the program does not write these arrays. The scalars have a region of
     * their own, so that the vectors need not come home with them. */
    double scalars[3] = {0};
    const dagblas_region kept[] = {dagblas_matrix(DAGBLAS_DOUBLE, DAGBLAS_COL_MAJOR, n, n, a, n),
                                   dagblas_vector(DAGBLAS_DOUBLE, 4 * n, vectors, 1),
                                   dagblas_vector(DAGBLAS_DOUBLE, 3, scalars, 1)};
    for (int i = 0; i < 3; i++)
        check(dagblas_keep(NULL, kept[i], 0));
    const int iterations = iterate(&(solver){
        .n = n, .a = a, .x = x, .r = r, .p = p, .ap = ap, .rr = scalars, .pap = &scalars[2]});
    printf("%d iterations\n", iterations);
    require(print_workers() <= (2 * iterations + 1) * (int64_t)sizeof(double),
            "more than the scalars left the device");
    for (int i = 0; i < 3; i++)
        check(dagblas_drop(NULL, kept[i], NULL));
    check(dagblas_sync(NULL));

    apply(WHOLE, DAGBLAS_NO_TRANS, n, a, x, ap);
    check_residual(n, ap, b, 1e-12 + rounding(n));
    free(a), free(b), free(vectors);
    return 0;
}
