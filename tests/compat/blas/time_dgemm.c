/* time_dgemm N...: times cblas_dgemm on square matrices in ordinary memory, and checks each
 * product. It knows nothing of dagblas; run it with and without LD_PRELOAD=libdagblas_blas.so. */
#include <cblas.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* Samples are taken until they add up to `seconds_per_size`; a call that alone takes longer than
 * `seconds_too_long` is not repeated. */
static const double seconds_per_size = 0.1, seconds_too_long = 10, flops_per_sample = 2e5;
enum { FEWEST_SAMPLES = 3, CHECKED_ELEMENTS = 64, PAGE_BYTES = 4096 };

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

static uint64_t scramble(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    return (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
}

static double *random_matrix(size_t n, uint64_t seed)
{
    /* The speed of small products depends on alignment, which malloc leaves to chance. */
    double *matrix =
        aligned_alloc(PAGE_BYTES, (n * n * sizeof *matrix / PAGE_BYTES + 1) * PAGE_BYTES);
    if (!matrix) {
        perror("time_dgemm");
        exit(EXIT_FAILURE);
    }
#ifdef _OPENMP
#pragma omp parallel for if (n > 4096)
#endif
    for (size_t i = 0; i < n * n; i++)
        matrix[i] = (double)(scramble(i + (seed << 40)) >> 11) * 0x1p-52 - 1;
    return matrix;
}

static int is_product(size_t n, const double *a, const double *b, const double *c)
{
    for (uint64_t sample = 0; sample < CHECKED_ELEMENTS; sample++) {
        const size_t row = (scramble(2 * sample) >> 32) % n;
        const size_t col = (scramble(2 * sample + 1) >> 32) % n;
        double sum = 0, magnitude = 0;
        for (size_t i = 0; i < n; i++) {
            sum += a[row + i * n] * b[i + col * n];
            magnitude += fabs(a[row + i * n] * b[i + col * n]);
        }
        if (!(fabs(c[row + col * n] - sum) <= (double)n * 0x1p-52 * magnitude))
            return 0;
    }
    return 1;
}

static double best_seconds(int n, const double *a, const double *b, double *c)
{
    const int calls = (int)ceil(flops_per_sample / (2.0 * n * n * n + 200));
    double best = INFINITY, total = 0;
    for (int i = 0; (i < FEWEST_SAMPLES || total < seconds_per_size) && total < seconds_too_long;
         i++) {
        const double start = now();
        for (int call = 0; call < calls; call++)
            cblas_dgemm(CblasColMajor, CblasNoTrans, CblasNoTrans, n, n, n, 1, a, n, b, n, 0, c, n);
        const double seconds = now() - start;
        best = fmin(best, seconds / calls);
        total += seconds;
    }
    return best;
}

int main(int argc, char **argv)
{
    int wrong = 0;
    printf("%6s %16s %10s\n", "n", "ns a call", "GFLOP/s");
    for (int i = 1; i < argc; i++) {
        const long n = strtol(argv[i], NULL, 10);
        if (n < 1 || n > 1000000) {
            fprintf(stderr, "time_dgemm: \"%s\" is not a size\n", argv[i]);
            return EXIT_FAILURE;
        }
        double *a = random_matrix((size_t)n, 1), *b = random_matrix((size_t)n, 2);
        double *c = random_matrix((size_t)n, 3);
        const double seconds = best_seconds((int)n, a, b, c);
        const int is_right = is_product((size_t)n, a, b, c);
        printf("%6ld %16.1f %10.1f%s\n", n, 1e9 * seconds, 2e-9 * pow((double)n, 3) / seconds,
               is_right ? "" : " WRONG");
        fflush(stdout);
        wrong += !is_right;
        free(a);
        free(b);
        free(c);
    }
    return wrong ? EXIT_FAILURE : EXIT_SUCCESS;
}
