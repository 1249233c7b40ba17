/* A few routines of a BLAS with other conventions than gfortran's. As it stands it returns complex
 * results as MKL does. F2C also returns floats as doubles, and LONG takes 64-bit integers. */
#include <complex.h>
#include <math.h>
#include <stdint.h>

#ifdef LONG
typedef int64_t integer;
#else
typedef int integer;
#endif
#ifdef F2C
typedef double real_result;
#else
typedef float real_result;
#endif

#pragma GCC visibility push(default)

void dgemm_(void)
{
    __builtin_trap();
}

void dcopy_(const integer *n, const double *x, const integer *incx, double *y, const integer *incy)
{
    for (int64_t i = 0; i < *n; i++)
        y[i * *incy] = x[i * *incx];
}

/* NOLINTBEGIN(bugprone-macro-parentheses): a type takes none */
#define DOT(name, type, first)                                                                   \
    void name(type *result, const integer *n, const type *x, const integer *incx, const type *y, \
              const integer *incy)                                                               \
    {                                                                                            \
        *result = 0;                                                                             \
        for (int64_t i = 0; i < *n; i++)                                                         \
            *result += first(x[i * *incx]) * y[i * *incy];                                       \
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
