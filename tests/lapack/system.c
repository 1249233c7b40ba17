#include "tests/lapack/system.h"

#include <stdlib.h>

/* (L - I)^3 is 0, so the inverse is small too. A column's first largest element is its 1. */
static double *new_factor(int64_t n)
{
    double *l = new_matrix(n, 1);
    for (int64_t j = 0; j < n; j++)
        for (int64_t i = 0; i < n; i++) {
            const bool is_used = i > j && ((i % 2 && j % 4 == 0) || (i % 4 == 2 && j % 2));
            l[i + j * n] = is_used ? (l[i + j * n] > 0) - (l[i + j * n] < 0) : i == j;
        }
    return l;
}

equations equations_open(int64_t n, int64_t tile)
{
    equations s = {n,
                   new_factor(n),
                   test_allocate(n * n, sizeof(double)),
                   new_matrix(n, 2),
                   test_allocate(n * n, sizeof(double)),
                   test_allocate(n, sizeof(int64_t)),
                   .info = -1};
    for (int64_t j = 0; j < n; j++)
        for (int64_t k = 0; k <= j; k++)
            for (int64_t i = 0; i < n; i++)
                s.a[i + j * n] += s.l[i + k * n] * s.l[j + k * n];
    multiply_plainly(n, s.a, s.x, 0, s.b);
    CHECK_OK(dagblas_context_create(&s.ctx));
    CHECK_OK(dagblas_context_set_tile(s.ctx, tile));
    return s;
}

void equations_close(equations *s)
{
    CHECK_OK(dagblas_context_destroy(s->ctx));
    free(s->l), free(s->a), free(s->x), free(s->b), free(s->pivots);
}

void make_singular(const equations *s, int64_t place)
{
    for (int64_t i = 0; i < s->n; i++)
        s->a[i + (place - 1) * s->n] = s->a[place - 1 + i * s->n] = 0;
}
