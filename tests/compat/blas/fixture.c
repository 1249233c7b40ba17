#include "tests/compat/blas/fixture.h"

#include <cblas.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "dagblas/types.h"
#include "tests/support/check.h"
#include "tests/support/random.h"

static double *random_matrix(int n, test_random *random, int low, int high)
{
    double *matrix = test_allocate((int64_t)n * n, sizeof *matrix);
    for (int i = 0; i < n * n; i++)
        matrix[i] = (double)test_random_between(random, low, high);
    return matrix;
}

product product_make(int n, uint64_t seed)
{
    test_random random = {seed};
    product p = {.n = n, .a = random_matrix(n, &random, -9, 9)};
    p.b = random_matrix(n, &random, -9, 9);
    p.c = random_matrix(n, &random, 1, 1);
    return p;
}

void product_compute(const product *p, double beta)
{
    cblas_dgemm(CblasColMajor, CblasTrans, CblasNoTrans, p->n, p->n, p->n, 1, p->a, p->n, p->b,
                p->n, beta, p->c, p->n);
}

void product_check(product *p, double beta)
{
    const int n = p->n;
    for (int at = 0; at < n * n; at++) {
        double sum = beta;
        for (int i = 0; i < n; i++)
            sum += p->a[i + at % n * n] * p->b[i + at / n * n];
        CHECK_THAT(p->c[at] == sum, "c[%d] is %g, not %g", at, p->c[at], sum);
    }
    product_free(p);
}

void product_free(product *p)
{
    free(p->a);
    free(p->b);
    free(p->c);
}

char complaint[256];

/* Under a name of our own, since versions of cblas.h differ in its parameters. */
DAGBLAS_API __attribute__((format(printf, 3, 4))) void
complain(int position, const char *name, const char *format, ...) __asm__("cblas_xerbla");

void complain(int position, const char *name, const char *format, ...)
{
    const size_t used = (size_t)snprintf(complaint, sizeof complaint, "%s %d%s", name, position,
                                         *format ? " " : "");
    va_list details;
    va_start(details, format);
    /* NOLINTNEXTLINE(clang-analyzer-valist.*): misfires in a file that several targets compile */
    vsnprintf(complaint + used, sizeof complaint - used, format, details);
    va_end(details);
}
