/* A program whose only BLAS is the drop-in. Its results must not depend on DAGBLAS_OFFLOAD. */
#include <cblas.h>
#include <complex.h>
#include <pthread.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/compat/blas/fixture.h"
#include "tests/support/check.h"
#include "tests/support/random.h"

typedef void c_gemmt(int layout, int uplo, int transa, int transb, int n, int k, const void *alpha,
                     const void *a, int lda, const void *b, int ldb, const void *beta, void *c,
                     int ldc);
/* Under names of our own, since only some versions of cblas.h declare them. */
c_gemmt c_zgemmt __asm__("cblas_zgemmt"), c_zgemmtr __asm__("cblas_zgemmtr");
void sgemmtr_(const char *, const char *, const char *, const int *, const int *, const float *,
              const float *, const int *, const float *, const int *, const float *, float *,
              const int *);
void izamaxsub_(const int *n, const void *x, const int *incx, int *result);
void zdotcsub_(const int *n, const void *x, const int *incx, const void *y, const int *incy,
               void *result);
double dcabs1_(const void *z);
int lsame_(const char *a, const char *b);

/* ---- Threads and forks ---- */

static void *compute_products(void *seed)
{
    for (int n = 1; n < 20; n++) {
        product p = product_make(n, *(const uint64_t *)seed);
        product_compute(&p, 2);
        product_check(&p, 2);
    }
    return NULL;
}

static void fork_and_compute(void)
{
    const pid_t child = fork();
    CHECK(child >= 0);
    compute_products(&(uint64_t){0});
    if (child == 0)
        _exit(0);
    int status = -1;
    CHECK_EQUAL(waitpid(child, &status, 0), child);
    CHECK_EQUAL(status, 0);
}

/* The first case, so that the threads also race to load the libraries. */
static void many_threads_with_a_fork_among_them(void)
{
    pthread_t threads[8];
    uint64_t seeds[COUNT_OF(threads)];
    for (size_t i = 0; i < COUNT_OF(threads); i++) {
        seeds[i] = i;
        CHECK_EQUAL(pthread_create(&threads[i], NULL, compute_products, &seeds[i]), 0);
    }
    compute_products(&(uint64_t){9});
    fork_and_compute();
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        CHECK_EQUAL(pthread_join(threads[i], NULL), 0);
}

/* ---- Routines that Netlib's testers leave out ---- */

enum { ORDER = 7, INNER = 3, LD = 9, ELEMENTS = LD * LD };

static void check_gemmt(c_gemmt *gemmt, int layout, int uplo, int transa, int transb)
{
    const double complex alpha = 2 - I, beta = 1 + 3 * I;
    double complex a[ELEMENTS], b[ELEMENTS], old[ELEMENTS], c[ELEMENTS], whole[ELEMENTS];
    test_random random = {1};
    for (int i = 0; i < ELEMENTS; i++) {
        a[i] = (double)test_random_between(&random, -9, 9) + (double)(i % 5) * I;
        b[i] = (double)test_random_between(&random, -9, 9) - (double)(i % 7) * I;
        old[i] = c[i] = whole[i] = (double)i + I;
    }
    gemmt(layout, uplo, transa, transb, ORDER, INNER, &alpha, a, LD, b, LD, &beta, c, LD);
    cblas_zgemm((CBLAS_ORDER)layout, (CBLAS_TRANSPOSE)transa, (CBLAS_TRANSPOSE)transb, ORDER, ORDER,
                INNER, &alpha, a, LD, b, LD, &beta, whole, LD);
    const bool is_lower = (uplo == CblasLower) == (layout == CblasColMajor);
    for (int i = 0; i < ELEMENTS; i++)
        CHECK(c[i] == ((is_lower ? i % LD >= i / LD : i % LD <= i / LD) ? whole[i] : old[i]));
}

static void gemmt_updates_one_triangle(void)
{
    for (int i = 0; i < 36; i++)
        check_gemmt(i % 5 ? c_zgemmt : c_zgemmtr, CblasRowMajor + i % 2, CblasUpper + i / 2 % 2,
                    CblasNoTrans + i / 4 % 3, CblasNoTrans + i / 12);

    const int one = 1, two = 2;
    const float x[] = {1, 2}, y[] = {3, 4};
    float c[] = {1, 1, 1, 1};
    sgemmtr_("l", "n", "t", &two, &one, &x[0], x, &two, y, &two, &x[1], c, &two);
    CHECK(c[0] == 5 && c[1] == 8 && c[2] == 1 && c[3] == 10);
}

static void functions_as_subroutines(void)
{
    const int one = 1, two = 2;
    const double complex x[] = {3, 2 - 2 * I}, y[] = {I, 1};
    double complex dot = 0;
    int index = 0;
    izamaxsub_(&two, x, &one, &index);
    zdotcsub_(&two, x, &one, y, &one, &dot);
    CHECK(index == 2 && dot == 2 + 5 * I && dcabs1_(&x[1]) == 4);
    CHECK(lsame_("n", "N") && !lsame_("n", "T") && !lsame_("{", "["));
}

/* ---- Calls that are the system's to define ---- */

static void overlapping_vectors(void)
{
    double x[] = {1, 2, 3};
    cblas_dcopy(2, x + 1, 1, x, 1);
    CHECK(x[0] == 2 && x[1] == 3 && x[2] == 3);
}

static void negative_sizes_and_increments_in_level_1(void)
{
    double x[] = {1, 2};
    cblas_dscal(2, 5, x, -1);
    cblas_dscal(-2, 5, x, 1);
    CHECK(x[0] == 1 && x[1] == 2);
    CHECK(cblas_dasum(2, x, -1) == 0 && cblas_idamax(2, x, -1) == 0);
}

static void conjugation_without_transposition(void)
{
    const double complex one = 1, zero = 0, a = I;
    double complex y = 0;
    cblas_zgemv(CblasColMajor, CblasConjNoTrans, 1, 1, &one, &a, 1, &one, 1, &zero, &y, 1);
    CHECK(y == -I);
}

/* ---- 64-bit integers, over a system's BLAS that has 32 ---- */

typedef void long_gemm(const char *, const char *, const int64_t *, const int64_t *,
                       const int64_t *, const double *, const double *, const int64_t *,
                       const double *, const int64_t *, const double *, double *, const int64_t *);
typedef void long_c_gemm(int, int, int, int64_t, int64_t, int64_t, double, const double *, int64_t,
                         const double *, int64_t, double, double *, int64_t);
long_gemm dgemm_64_, scipy_dgemm_64_;
long_c_gemm cblas_dgemm64_, cblas_dgemm_64, scipy_cblas_dgemm64_;
int64_t idamax_64_(const int64_t *n, const double *x, const int64_t *incx);
double complex zdotc_64_(const int64_t *n, const void *x, const int64_t *incx, const void *y,
                         const int64_t *incy);
double cblas_ddot64_(int64_t n, const double *x, int64_t incx, const double *y, int64_t incy);

static void every_name_with_long_integers(void)
{
    const int64_t n = 9, one = 1, back = -1;
    for (int name = 0; name < 5; name++) {
        product p = product_make((int)n, 1);
        if (name < 2)
            (name ? dgemm_64_ : scipy_dgemm_64_)("T", "N", &n, &n, &n, &(double){1}, p.a, &n, p.b,
                                                 &n, &(double){2}, p.c, &n);
        else
            (long_c_gemm *[]){cblas_dgemm64_, cblas_dgemm_64, scipy_cblas_dgemm64_}[name - 2](
                CblasColMajor, CblasTrans, CblasNoTrans, n, n, n, 1, p.a, n, p.b, n, 2, p.c, n);
        product_check(&p, 2);
    }
    const double x[] = {1, 5, 2, 3};
    CHECK_EQUAL(idamax_64_(&(int64_t){4}, x, &one), 2);
    CHECK(zdotc_64_(&(int64_t){2}, x, &one, x, &back) == 34);
}

/* Cut to 32 bits, the increment would be 1. */
static void an_integer_that_needs_all_its_bits(void)
{
    const int64_t far = ((int64_t)1 << 32) + 1;
    const size_t bytes = (size_t)(far + 1) * sizeof(double);
    double *x = mmap(NULL, bytes, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    CHECK(x != MAP_FAILED);
    x[0] = 2, x[1] = 100, x[far] = 3;
    CHECK(cblas_ddot64_(2, x, far, x, far) == 13);
    munmap(x, bytes);
}

/* ---- A program that replaces cblas_xerbla alone ---- */

static void illegal_arguments_are_counted_as_in_c(void)
{
    double x[4] = {0};
    cblas_dgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, 1, 1, 2, 1, x, 1, x, 1, 0, x, 1);
    CHECK(strcmp(complaint, "cblas_dgemm 9") == 0);
    c_zgemmt(CblasColMajor, CblasLower, CblasNoTrans, CblasNoTrans, 1, 2, x, x, 1, x, 1, x, x, 1);
    CHECK(strcmp(complaint, "cblas_zgemmt 11") == 0);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {
        TEST_CASE(many_threads_with_a_fork_among_them),
        TEST_CASE(gemmt_updates_one_triangle),
        TEST_CASE(functions_as_subroutines),
        TEST_CASE(overlapping_vectors),
        TEST_CASE(negative_sizes_and_increments_in_level_1),
        TEST_CASE(conjugation_without_transposition),
        TEST_CASE(every_name_with_long_integers),
        TEST_CASE(an_integer_that_needs_all_its_bits),
        TEST_CASE(illegal_arguments_are_counted_as_in_c),
    };
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
