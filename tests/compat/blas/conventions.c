/* The drop-in's functions return as gfortran's do, whatever DAGBLAS_HOST_BLAS's do. */
#include <complex.h>

#include "tests/support/check.h"

typedef float complex c_dot(int *n, const void *x, const int *incx, const void *y, const int *incy);
typedef double complex z_dot(int *n, const void *x, const int *incx, const void *y,
                             const int *incy);
c_dot cdotc_, cdotu_;
z_dot zdotc_, zdotu_;
void zdotcsub_(int *n, const void *x, const int *incx, const void *y, const int *incy,
               void *result);
float sdot_(int *n, const float *x, const int *incx, const float *y, const int *incy);
float sasum_(int *n, const float *x, const int *incx);

int main(void)
{
    int n = 2;
    const int one = 1;
    const double zx[] = {1, 2, 3, 4}, zy[] = {5, 6, 7, 8};
    const float x[] = {1, 2, 3, 4}, y[] = {5, 6, 7, 8};
    CHECK(zdotc_(&n, zx, &one, zy, &one) == 70 - 8 * I);
    CHECK(zdotu_(&n, zx, &one, zy, &one) == -18 + 68 * I);
    CHECK(cdotc_(&n, x, &one, y, &one) == 70 - 8 * I);
    CHECK(cdotu_(&n, x, &one, y, &one) == -18 + 68 * I);
    double complex result = 0;
    zdotcsub_(&n, zx, &one, zy, &one, &result);
    CHECK(result == 70 - 8 * I);
    CHECK(sdot_(&n, x, &one, y, &one) == 17);
    CHECK(sasum_(&n, x, &one) == 3);
    CHECK_EQUAL(n, 2);
    return 0;
}
