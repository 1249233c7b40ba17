/* A module that is linked with one of the foreign libraries, and follows its conventions. Each
 * check returns whether it holds. */
#include <complex.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "tests/compat/blas/foreign.h"

static const integer zero = 0, one = 1, two = 2;
static char heard[16];

#pragma GCC visibility push(default)

void xerbla_(const char *name, const integer *position, size_t name_length)
{
    snprintf(heard, sizeof heard, "%.*s %d", (int)name_length, name, (int)*position);
}

bool results_return(void)
{
    const double complex z[] = {1 + 2 * I, 3 + 4 * I}, w[] = {5 + 6 * I, 7 + 8 * I};
    const float complex c[] = {1 + 2 * I, 3 + 4 * I};
    double complex z_dot = 0;
    float complex c_dot = 0;
    GET_COMPLEX(z_dot, zdotc_, &two, z, &one, w, &one);
    GET_COMPLEX(c_dot, cdotu_, &two, c, &one, c, &one);
    return z_dot == 70 - 8 * I && c_dot == -10 + 28 * I && scabs1_(&c[1]) == 7 &&
           sasum_(&two, (const float[]){1, -2}, &one) == 3;
}

/* The increment of 0 keeps the call from being offloaded. */
bool integers_arrive_whole(void)
{
    const integer length = (integer)1 << (8 * sizeof length - 20);
    return cblas_dasum(length, NULL, 0) == (double)length;
}

bool product_is_right(void)
{
    const double a[] = {1, 2, 3, 4};
    double c[] = {1, 1, 1, 1};
    dgemm_("N", "N", &two, &two, &two, &a[0], a, &two, a, &two, &a[1], c, &two);
    return c[0] == 9 && c[1] == 12 && c[2] == 17 && c[3] == 24;
}

bool lenient_library_decides(void)
{
    const double two_of_it = 2;
    double c = 3;
    heard[0] = 0;
    dgemm_("N", "N", &one, &one, &zero, &c, &c, &one, &c, &zero, &two_of_it, &c, &one);
    return c == 6 && !heard[0];
}

bool own_handler_hears(void)
{
    double c = 0;
    heard[0] = 0;
    dgemm_("?", "N", &one, &one, &one, &c, &c, &one, &c, &one, &c, &c, &one);
    return strcmp(heard, KIND " 1") == 0;
}

int products_so_far(void)
{
    return foreign_products;
}

/* It ends in a jump, so the routine returns straight to this one's caller. */
double length_through_a_wrapper(integer n)
{
    return cblas_dasum(n, NULL, 0);
}

#pragma GCC visibility pop
