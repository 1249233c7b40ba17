/* The conventions of a BLAS, as KIND names them. PLAIN has gfortran's, and LONG has those with
 * 64-bit integers. MKL returns a complex result through a first argument, and F2C also a float as a
 * double. */
#ifndef DGB_TESTS_COMPAT_BLAS_FOREIGN_H
#define DGB_TESTS_COMPAT_BLAS_FOREIGN_H

#include <stddef.h>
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

/* NOLINTBEGIN(bugprone-macro-parentheses): a type takes none */
#if defined MKL || defined F2C
#define COMPLEX_FUNCTION(type, name, ...) void name(type *result, __VA_ARGS__)
#define RETURN_COMPLEX(value) (*result = (value))
#define GET_COMPLEX(into, name, ...) name(&(into), __VA_ARGS__)
#else
#define COMPLEX_FUNCTION(type, name, ...) type name(__VA_ARGS__)
#define RETURN_COMPLEX(value) return (value)
#define GET_COMPLEX(into, name, ...) ((into) = name(__VA_ARGS__))
#endif
/* NOLINTEND(bugprone-macro-parentheses) */

#pragma GCC visibility push(default)

extern int foreign_products; /* the calls that its dgemm has had */

void xerbla_(const char *name, const integer *position, size_t name_length);
void dgemm_(const char *transa, const char *transb, const integer *m, const integer *n,
            const integer *k, const double *alpha, const double *a, const integer *lda,
            const double *b, const integer *ldb, const double *beta, double *c, const integer *ldc);
COMPLEX_FUNCTION(float _Complex, cdotu_, const integer *n, const float _Complex *x,
                 const integer *incx, const float _Complex *y, const integer *incy);
COMPLEX_FUNCTION(double _Complex, zdotc_, const integer *n, const double _Complex *x,
                 const integer *incx, const double _Complex *y, const integer *incy);
real_result sasum_(const integer *n, const float *x, const integer *incx);
real_result scabs1_(const float _Complex *z);
double cblas_dasum(integer n, const double *x, integer incx);

#pragma GCC visibility pop

#endif
