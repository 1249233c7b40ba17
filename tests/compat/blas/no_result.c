/* Calls that the system's BLAS lacks. OpenBLAS shows which elements each would have written. */
#include <cblas.h>
#include <complex.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "common/machine/symbol.h"
#include "dagblas/types.h"
#include "tests/compat/blas/fixture.h"
#include "tests/support/check.h"

enum { M = 3, N = 4, K = 2, LD = 6, HALF = 2 * LD * LD, NUMBERS = 2 * HALF };

static double in[NUMBERS], out[NUMBERS];
static bool is_written[NUMBERS];

static double old_value(int i)
{
    return sqrt(i + 2.5);
}

static void reset(void)
{
    complaint[0] = 0;
    for (int i = 0; i < NUMBERS; i++) {
        in[i] = log(i + 3.5);
        out[i] = old_value(i);
    }
}

static dgb_function *prepare_openblas(const char *symbol)
{
    void *openblas = dlopen(OPENBLAS_LIBRARY, RTLD_NOW | RTLD_LOCAL);
    CHECK(openblas);
    reset();
    return dgb_function_of(openblas, symbol);
}

static void note_writes(void)
{
    for (int i = 0; i < NUMBERS; i++)
        is_written[i] = out[i] != old_value(i);
    reset();
}

static void check_spoilt(const char *symbol)
{
    for (int i = 0; i < NUMBERS; i++)
        CHECK_THAT(is_written[i] ? isnan(out[i]) : out[i] == old_value(i), "%s: out[%d] is %g",
                   symbol, i, out[i]);
    char start[32];
    snprintf(start, sizeof start, "%s 0 ", symbol);
    CHECK_THAT(strstr(complaint, start) && strstr(complaint, "lacks"), "%s", complaint);
}

#define COMPARE(routine, ...)                                                         \
    (((__typeof__(routine) *)prepare_openblas(#routine))(__VA_ARGS__), note_writes(), \
     routine(__VA_ARGS__), check_spoilt(#routine))

static void vectors(void)
{
    for (int inc = -2; inc <= 2; inc++) {
        COMPARE(cblas_dcopy, N, in, 1, out, inc);
        COMPARE(cblas_dscal, N, 2, out, inc);
        COMPARE(cblas_zaxpy, N, in, in, 1, out, inc);
    }
    COMPARE(cblas_dswap, N, out, 2, out + HALF, -3);
    COMPARE(cblas_drot, N, out, 1, out + HALF, 2, 0.6, 0.8);
    COMPARE(cblas_drotg, out, out + 2, out + 4, out + 6);
    COMPARE(cblas_zdotc_sub, 0, in, 1, in, 1, out);
}

static void check_matrices(CBLAS_ORDER layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans)
{
    COMPARE(cblas_dgemv, layout, trans, M, N, 2, in, LD, in, 1, 1, out, -2);
    COMPARE(cblas_zgbmv, layout, trans, M, N, 1, 1, in, in, LD, in, 1, in, out, 2);
    COMPARE(cblas_dsbmv, layout, uplo, N, 0, 2, in, LD, in, 1, 1, out, 3);
    COMPARE(cblas_dtpsv, layout, uplo, trans, CblasNonUnit, N, in, out, 2);
    COMPARE(cblas_dger, layout, M, N, 2, in, 1, in, 1, out, LD);
    COMPARE(cblas_dsyr, layout, uplo, N, 2, in, 1, out, LD);
    COMPARE(cblas_zhpr2, layout, uplo, N, in, in, 1, in, 2, out);
    COMPARE(cblas_zgemm, layout, trans, trans, M, N, K, in, in, LD, in, LD, in, out, LD);
    COMPARE(cblas_dsymm, layout, CblasLeft, uplo, M, N, 2, in, LD, in, LD, 0, out, LD);
    COMPARE(cblas_zsyrk, layout, uplo, trans, N, K, in, in, LD, in, out, LD);
    COMPARE(cblas_dtrsm, layout, CblasRight, uplo, trans, CblasNonUnit, M, N, 0, in, LD, out, LD);
}

static void matrices(void)
{
    for (int i = 0; i < 8; i++)
        check_matrices(i & 1 ? CblasRowMajor : CblasColMajor, i & 2 ? CblasUpper : CblasLower,
                       i & 4 ? CblasTrans : CblasNoTrans);
}

static void quick_returns_write_nothing(void)
{
    const double complex zero = 0, one = 1;
    COMPARE(cblas_dcopy, -1, in, 1, out, 1);
    COMPARE(cblas_daxpy, N, 0, in, 1, out, 1);
    COMPARE(cblas_dscal, N, 1, out, 1);
    COMPARE(cblas_drotm, N, out, 1, out + HALF, 1, (const double[5]){-2});
    COMPARE(cblas_dgemv, CblasColMajor, CblasNoTrans, M, 0, 2, in, LD, in, 1, 2, out, 1);
    COMPARE(cblas_zgemv, CblasColMajor, CblasTrans, M, N, &zero, in, LD, in, 1, &one, out, 1);
    COMPARE(cblas_dsyrk, CblasColMajor, CblasLower, CblasTrans, N, 0, 2, in, LD, 1, out, LD);
}

static void an_unchecked_call_is_not_trusted(void)
{
    reset();
    cblas_dgemv(CblasColMajor, CblasConjNoTrans, M, N, 2, in, LD, in, 1, 2, out, 1);
    CHECK(strcmp(complaint, "cblas_dgemv 2") == 0 && out[0] == old_value(0));
}

static void returned_values(void)
{
    const float x[] = {1, 2};
    CHECK(isnan(cblas_snrm2(2, x, 1)) && isnan(cblas_scasum(1, x, 1)));
    CHECK(isnan(cblas_dsdot(2, x, 1, x, 1)));
    CHECK(cblas_isamax(2, x, 1) == SIZE_MAX);
}

/* ---- The Fortran interface, in a program that has its own xerbla_ ---- */

int isamax_(const int *n, const float *x, const int *incx);
void sgemmt_(const char *, const char *, const char *, const int *, const int *, const float *,
             const float *, const int *, const float *, const int *, const float *, float *,
             const int *);
DAGBLAS_API void xerbla_(const char *name, const int *position, size_t name_length);

static float c[4] = {1, 1, 1, 1};
static char heard[32];

void xerbla_(const char *name, const int *position, size_t name_length)
{
    snprintf(heard, sizeof heard, "%.*s %d %g", (int)name_length, name, *position, (double)c[0]);
}

static void xerbla_alone_hears_of_it_once_the_output_is_spoilt(void)
{
    const int one = 1, two = 2;
    const float x[] = {1, 2};
    reset();
    sgemmt_("L", "N", "T", &two, &one, x, x, &two, x, &two, x, c, &two);
    CHECK(isnan(c[0]) && isnan(c[1]) && c[2] == 1 && isnan(c[3]));
    CHECK_THAT(strcmp(heard, "SGEMMT 0 nan") == 0, "%s", heard);
    CHECK_EQUAL(isamax_(&two, x, &one), 0);
    CHECK(strstr(heard, "ISAMAX 0") && !complaint[0]);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {
        TEST_CASE(vectors),
        TEST_CASE(matrices),
        TEST_CASE(quick_returns_write_nothing),
        TEST_CASE(an_unchecked_call_is_not_trusted),
        TEST_CASE(returned_values),
        TEST_CASE(xerbla_alone_hears_of_it_once_the_output_is_spoilt),
    };
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
