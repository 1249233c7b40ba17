/* The density matrix of a Hamiltonian H, by trace-correcting purification: the projector P onto the
 * eigenvectors of its lowest eigenvalues. P starts as a scaled copy of H. Each step replaces it
 * with P^2 or 2 P - P^2, whichever brings its trace nearer to the number of those vectors.
 *
 * The matrices stay on the devices, which read them as matrices, as flat vectors and along their
 * diagonals. On one device only scalars travel. Several also exchange tiles for the product.
 *
 *   example_09_purification [N] */
#include "example.h"

#define COLUMNS DAGBLAS_COL_MAJOR

enum { MOST_STEPS = 100, BYTES_PER_SCALAR = 128 /* with the partial sums of a few devices */ };

static double trace(int64_t n, const double *a)
{
    double sum;
    dagblas_request *request;
    check(dagblas_dsum(NULL, n, a, n + 1, &sum, &request));
    check(dagblas_wait(&request));
    return sum;
}

/* P = (1 - H / bound) / 2 has its eigenvalues in [0, 1], and in the opposite order. */
static void first_guess(int64_t n, const double *h, double *p)
{
    double bound;
    dagblas_request *request;
    check(dagblas_dlange(NULL, COLUMNS, DAGBLAS_NORM_ONE, n, n, h, n, &bound, &request));
    check(dagblas_wait(&request));
    check(dagblas_daxpby(NULL, n * n, -0.5 / bound, h, 1, 0, p, 1, NULL));
    check(dagblas_dshift_diagonal(NULL, COLUMNS, n, n, 0.5, p, n, NULL));
}

static void square(int64_t n, const double *p, double *p2)
{
    dagblas_request *request;
    check(dagblas_dgemm(NULL, COLUMNS, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS, n, n, n, 1, p, n, p, n,
                        0, p2, n, &request));
    check(dagblas_wait(&request));
}

/* Returns the number of steps, and the bytes that their products moved. */
static int purify(int64_t n, int64_t occupied, double *p, double *p2, int64_t *product_bytes)
{
    for (int steps = 1; steps <= MOST_STEPS; steps++) {
        const double before = trace(n, p);
        *product_bytes -= bytes_moved();
        square(n, p, p2);
        *product_bytes += bytes_moved();
        const double after = trace(n, p2);
        if (fabs(before - after) < 1e-10)
            return steps;
        if (fabs(after - (double)occupied) < fabs(2 * before - after - (double)occupied))
            check(dagblas_dcopy(NULL, n * n, p2, 1, p, 1, NULL));
        else
            check(dagblas_daxpby(NULL, n * n, -1, p2, 1, 2, p, 1, NULL));
    }
    require(false, "it did not converge");
    return 0;
}

/* A projector that commutes with H, and whose energy is that of the lower band. */
static void check_result(int64_t n, int64_t occupied, const double *h, const double *p,
                         double energy)
{
    double *x = random_array(4 * n, -1), *px = x + n, *left = px + n, *right = left + n;
    apply(WHOLE, DAGBLAS_NO_TRANS, n, p, x, px);
    apply(WHOLE, DAGBLAS_NO_TRANS, n, p, px, left);
    check_residual(n, left, px, 1e-9);
    apply(WHOLE, DAGBLAS_NO_TRANS, n, h, px, left);
    apply(WHOLE, DAGBLAS_NO_TRANS, n, h, x, px);
    apply(WHOLE, DAGBLAS_NO_TRANS, n, p, px, right);
    check_residual(n, left, right, 1e-9);
    require(fabs(energy / (double)occupied + 2) < 0.5, "it found other eigenvectors");
    free(x);
}

int main(int argc, char **argv)
{
    /* Two bands, around -2 and 2, with every third state in the lower. */
    const int64_t n = size_argument(argc, argv, 1, 4096), occupied = (n + 2) / 3;
    double *h = random_array(n * n, 0), *p = random_array(n * n, 0), *p2 = random_array(n * n, 0);
    for (int64_t j = 0; j < n; j++) {
        for (int64_t i = 0; i < j; i++)
            h[i + j * n] = h[j + i * n] /= 2 * sqrt((double)n);
        h[j + j * n] = j % 3 == 0 ? -2 : 2;
    }

    const dagblas_region kept[] = {dagblas_matrix(DAGBLAS_DOUBLE, COLUMNS, n, n, h, n),
                                   dagblas_matrix(DAGBLAS_DOUBLE, COLUMNS, n, n, p, n),
                                   dagblas_matrix(DAGBLAS_DOUBLE, COLUMNS, n, n, p2, n)};
    for (int i = 0; i < 3; i++)
        check(dagblas_keep(NULL, kept[i], 0));
    first_guess(n, h, p);
    check(dagblas_dcopy(NULL, n * n, p, 1, p2, 1, NULL)); /* which puts its tiles beside P's */
    check(dagblas_sync(NULL));

    /* H is on the devices now. */
    const int64_t start = bytes_moved();
    int64_t product_bytes = 0;
    const int steps = purify(n, occupied, p, p2, &product_bytes);
    double energy;
    check(dagblas_ddot(NULL, n * n, h, 1, p, 1, &energy, NULL));
    check(dagblas_sync(NULL));
    const int64_t other_bytes = bytes_moved() - start - product_bytes;
    printf("%d steps, energy %.6f; the products moved %lld bytes and all else %lld\n", steps,
           energy, (long long)product_bytes, (long long)other_bytes);
    int workers = 0;
    check(dagblas_worker_count(&workers));
    const int devices = workers - 1;
    require(other_bytes <= (int64_t)(2 * steps + 1) * devices * BYTES_PER_SCALAR,
            "more than the scalars travelled");
    require(devices > 1 || product_bytes == 0, "a matrix travelled");

    /* P^2 was scratch, so it need not come home. */
    check(dagblas_drop(NULL, kept[0], NULL));
    check(dagblas_drop(NULL, kept[1], NULL));
    check(dagblas_discard(NULL, kept[2], NULL));
    check(dagblas_sync(NULL));
    print_workers();
    check_result(n, occupied, h, p, energy);
    free(h), free(p), free(p2);
    return 0;
}
