/* A program that links the drop-in and no LAPACK. All its calls may be offloaded, or none. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "dagblas/types.h"
#include "tests/support/check.h"
#include "tests/support/random.h"

#define DECLARE(integer, suffix)                                                                \
    void dpotrf_##suffix(const char *uplo, const integer *n, double *a, const integer *lda,     \
                         integer info[]);                                                       \
    void dgetrf_##suffix(const integer *m, const integer *n, double *a, const integer *lda,     \
                         integer ipiv[], integer info[]);                                       \
    void dgesv_##suffix(const integer *n, const integer *nrhs, double *a, const integer *lda,   \
                        integer ipiv[], double *b, const integer *ldb, integer info[]);         \
    void dgetri_##suffix(const integer *n, double *a, const integer *lda, const integer ipiv[], \
                         double *work, const integer *lwork, integer info[])
DECLARE(int, );
DECLARE(int64_t, 64_);
DAGBLAS_API void xerbla_(const char *name, const int *position, size_t name_length);

#define SHORT(value) (&(int){value})
#define LONG(value) (&(int64_t){value})
#define CHECK_ARRAY(array, ...)                     \
    for (size_t at = 0; at < COUNT_OF(array); at++) \
    CHECK_THAT((double)(array)[at] == ((double[]){__VA_ARGS__})[at], "%zu", at)

static char heard[32];

void xerbla_(const char *name, const int *position, size_t name_length)
{
    snprintf(heard, sizeof heard, "%.*s %d", (int)name_length, name, *position);
}

static void pivots_count_from_1_in_the_callers_width(void)
{
    double a[] = {1, 2, 3, 4, 5, 6}, b[] = {1, 2, 3, 4, 5, 6};
    int pivots[] = {-1, -1, -1}, info[] = {-1, -1};
    int64_t long_pivots[] = {-1, -1, -1}, long_info = -1;
    dgetrf_(SHORT(2), SHORT(3), a, SHORT(2), pivots, info);
    dgetrf_64_(LONG(2), LONG(3), b, LONG(2), long_pivots, &long_info);
    CHECK_ARRAY(a, 2, 0.5, 4, 1, 6, 2);
    CHECK_ARRAY(b, 2, 0.5, 4, 1, 6, 2);
    CHECK_ARRAY(pivots, 2, 2, -1);
    CHECK_ARRAY(long_pivots, 2, 2, -1);
    CHECK(info[0] == 0 && info[1] == -1 && long_info == 0);
}

static void an_inverse_takes_long_pivots(void)
{
    double a[] = {2, 0.5, 4, 1}, work[2];
    int64_t info = -1;
    dgetri_64_(LONG(2), a, LONG(2), (const int64_t[]){2, 2}, work, LONG(2), &info);
    CHECK_ARRAY(a, -2, 1, 1.5, -0.5);
    CHECK(info == 0 && work[0] >= 2);
}

static void a_singular_system_has_its_factors_and_keeps_b(void)
{
    double a[] = {0, 0, 0, 1, 2, 4, 1, 3, 2}, b[] = {7, 8, 9};
    int64_t pivots[3], info = -1;
    dgesv_64_(LONG(3), LONG(1), a, LONG(3), pivots, b, LONG(3), &info);
    CHECK_EQUAL(info, 1);
    CHECK_ARRAY(a, 0, 0, 0, 1, 4, 0.5, 1, 2, 2);
    CHECK_ARRAY(pivots, 1, 3, 3);
    CHECK_ARRAY(b, 7, 8, 9);
}

static void a_query_changes_only_the_workspace(void)
{
    for (int n = 0; n < 3; n++) {
        double a[] = {1, 2, 3, 4}, work = 0, long_work = 0;
        int info = -1;
        int64_t long_info = -1;
        dgetri_(&n, a, SHORT(2), NULL, &work, SHORT(-1), &info);
        dgetri_64_(LONG(n), a, LONG(2), NULL, &long_work, LONG(-1), &long_info);
        CHECK(info == 0 && long_info == 0 && work >= 1 && work >= n && long_work == work);
        CHECK_ARRAY(a, 1, 2, 3, 4);
    }
}

static void an_illegal_argument_sets_info_and_reaches_the_handler(void)
{
    double a[] = {1, 2, 3, 4}, work[2];
    int pivots[] = {1, 2}, info = 0;
    int64_t long_info = 0;
    dpotrf_64_("X", LONG(-1), a, LONG(2), &long_info);
    CHECK(long_info == -1 && strcmp(heard, "DPOTRF 1") == 0);
    dgetrf_(SHORT(2), SHORT(1), a, SHORT(1), pivots, &info);
    CHECK(info == -4 && strcmp(heard, "DGETRF 4") == 0);
    dgesv_(SHORT(2), SHORT(1), a, SHORT(2), pivots, work, SHORT(1), &info);
    CHECK(info == -7 && strcmp(heard, "DGESV  7") == 0);
    dgetri_(SHORT(2), a, SHORT(2), pivots, work, SHORT(1), &info);
    CHECK(info == -6 && strcmp(heard, "DGETRI 6") == 0);
    CHECK_ARRAY(a, 1, 2, 3, 4);
}

/* ---- A Cholesky that fails ---- */

enum { N = 70 };

/* The lower triangle of L L^T, by rows and columns that are so far apart. */
static void multiply(double l[N][N], double *a, int row_step, int col_step)
{
    for (int i = 0; i < N; i++)
        for (int j = 0; j <= i; j++)
            for (int k = 0; k <= j; k++)
                a[i * row_step + j * col_step] += l[i][k] * l[j][k];
}

/* SciPy's trust regions also read the failed row, up to the diagonal. */
static void check_leading_part(double l[N][N], bool is_lower, int failed)
{
    const int row_step = is_lower ? 1 : N, col_step = is_lower ? N : 1;
    double a[N * N] = {0};
    multiply(l, a, row_step, col_step);
    a[failed + failed * N] = -1;
    int info = 0;
    dpotrf_(is_lower ? "L" : "u", SHORT(N), a, SHORT(N), &info);
    CHECK_EQUAL(info, failed + 1);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            if (j > i || (i <= failed && j < failed))
                CHECK_THAT(fabs(a[i * row_step + j * col_step] - l[i][j]) < 1e-12,
                           "(%d, %d) after column %d", i, j, failed);
}

static void a_failed_cholesky_leaves_the_leading_factor(void)
{
    static double l[N][N];
    test_random random = {1};
    for (int i = 0; i < N; i++)
        for (int j = 0; j <= i; j++)
            l[i][j] = i == j ? 64 : (double)test_random_between(&random, -2, 2);
    for (int failed = 0; failed < N; failed++)
        check_leading_part(l, failed % 3 != 0, failed);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {
        TEST_CASE(pivots_count_from_1_in_the_callers_width),
        TEST_CASE(an_inverse_takes_long_pivots),
        TEST_CASE(a_singular_system_has_its_factors_and_keeps_b),
        TEST_CASE(a_query_changes_only_the_workspace),
        TEST_CASE(an_illegal_argument_sets_info_and_reaches_the_handler),
        TEST_CASE(a_failed_cholesky_leaves_the_leading_factor),
    };
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
