/* A few routines of a BLAS in one of the conventions of foreign.h. */
#include <complex.h>
#include <math.h>

#include "tests/compat/blas/foreign.h"

#pragma GCC visibility push(default)

int foreign_products;

__attribute__((weak)) void xerbla_(const char *name, const integer *position, size_t name_length)
{
    (void)name, (void)position, (void)name_length;
    __builtin_trap();
}

/* Without transpositions. Like OpenBLAS's, it accepts a leading dimension of 0 if k is 0. */
void dgemm_(const char *transa, const char *transb, const integer *m, const integer *n,
            const integer *k, const double *alpha, const double *a, const integer *lda,
            const double *b, const integer *ldb, const double *beta, double *c, const integer *ldc)
{
    foreign_products++;
    if (*transa != 'N' || *transb != 'N') {
        xerbla_(KIND, &(integer){1}, sizeof KIND - 1);
        return;
    }
    for (int64_t at = 0; at < (int64_t)*m * *n; at++) {
        const int64_t row = at % *m, col = at / *m;
        double sum = 0;
        for (int64_t i = 0; i < *k; i++)
            sum += a[row + i * *lda] * b[i + col * *ldb];
        c[row + col * *ldc] = *alpha * sum + *beta * c[row + col * *ldc];
    }
}

/* It shows the length that has arrived. */
double cblas_dasum(integer n, const double *x, integer incx)
{
    (void)x, (void)incx;
    return (double)n;
}

real_result scabs1_(const float complex *z)
{
    return fabsf(crealf(*z)) + fabsf(cimagf(*z));
}

void dcopy_(const integer *n, const double *x, const integer *incx, double *y, const integer *incy)
{
    for (int64_t i = 0; i < *n; i++)
        y[i * *incy] = x[i * *incx];
}

/* NOLINTBEGIN(bugprone-macro-parentheses): a type takes none */
#define DOT(name, type, first)                                                         \
    COMPLEX_FUNCTION(type, name, const integer *n, const type *x, const integer *incx, \
                     const type *y, const integer *incy)                               \
    {                                                                                  \
        type sum = 0;                                                                  \
        for (int64_t i = 0; i < *n; i++)                                               \
            sum += first(x[i * *incx]) * y[i * *incy];                                 \
        RETURN_COMPLEX(sum);                                                           \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

DOT(cdotc_, float complex, conjf)
DOT(cdotu_, float complex, +)
DOT(zdotc_, double complex, conj)
DOT(zdotu_, double complex, +)

real_result sasum_(const integer *n, const float *x, const integer *incx)
{
    float sum = 0;
    for (int64_t i = 0; i < *n; i++)
        sum += fabsf(x[i * *incx]);
    return sum;
}

real_result sdot_(const integer *n, const float *x, const integer *incx, const float *y,
                  const integer *incy)
{
    float sum = 0;
    for (int64_t i = 0; i < *n; i++)
        sum += x[i * *incx] * y[i * *incy];
    return sum;
}

#pragma GCC visibility pop
