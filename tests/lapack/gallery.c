#include "tests/lapack/gallery.h"

#include <stdlib.h>

/* Above this order, factors are drawn outright, as a plain factorisation would take too long. */
enum { LARGEST_FACTORED = 400 };

const char *const flavour_names[FLAVOURS] = {
    "random", "ill-conditioned", "near underflow", "near overflow", "graded", "exact", "flawed"};

static double complex draw_number(recipe r)
{
    const double re = test_random_real(r.random), im = test_random_real(r.random);
    return test_is_complex(r.type) ? re + im * I : re;
}

/* As in LAPACK's tests, the extremes are about one significand away from the ends of the range. */
static void scale(recipe r, matrix a)
{
    const bool is_single = test_real_type(r.type) == DAGBLAS_FLOAT;
    const int extreme = is_single ? 96 : 960;
    const int64_t grades = is_single ? 16 : 100;
    const int common = r.flavour == NEAR_UNDERFLOW  ? -extreme
                       : r.flavour == NEAR_OVERFLOW ? extreme
                                                    : 0;
    for (int64_t j = 0; j < a.cols && (common != 0 || r.flavour == GRADED); j++)
        for (int64_t i = 0; i < a.rows; i++)
            AT(a, i, j) *=
                ldexp(1, common != 0 ? common : -(int)(grades * i / a.rows + grades * j / a.cols));
}

/* Multiplies by a unitary matrix from the left, which is dense after log2(rows) rounds of
 * rotations. */
static void mix_rows(recipe r, matrix a)
{
    const matrix turns = zeros(a.rows, 2);
    for (int64_t distance = 1; distance < a.rows; distance *= 2) {
        for (int64_t i = 0; i < a.rows; i++) {
            const double complex sine = draw_number(r);
            AT(turns, i, 0) = 1 / hypot(1, cabs(sine));
            AT(turns, i, 1) = sine * AT(turns, i, 0);
        }
        for (int64_t j = 0; j < a.cols; j++)
            for (int64_t i = 0; i + distance < a.rows; i++) {
                if (i & distance)
                    continue;
                const double cosine = creal(AT(turns, i, 0));
                const double complex x = AT(a, i, j), y = AT(a, i + distance, j);
                AT(a, i, j) = cosine * x + AT(turns, i, 1) * y;
                AT(a, i + distance, j) = cosine * y - conj(AT(turns, i, 1)) * x;
            }
    }
    free(turns.elements);
}

/* The singular values fall geometrically. The same mixing on both sides gives a definite matrix. */
static matrix draw_conditioned(recipe r, int64_t m, int64_t n, double condition, bool is_definite)
{
    matrix a = zeros(n, m);
    const int64_t order = smaller(m, n);
    for (int64_t i = 0; i < order; i++)
        AT(a, i, i) = pow(condition, -(double)i / (double)order);
    const test_random start = *r.random;
    mix_rows(r, a);
    transpose(&a, DAGBLAS_CONJ_TRANS);
    if (is_definite)
        *r.random = start;
    mix_rows(r, a);
    return a;
}

/* Each column has ones in one run of rows. Every minor of such a matrix is 0, 1 or -1, so
 * elimination is exact whichever pivots it takes, and stays so under these factors. 1 + i ties with
 * 2, though its modulus is less. */
static matrix draw_exact(recipe r, int64_t m, int64_t n)
{
    static const double complex factors[] = {1, -1, 2, -2, I, 1 + I};
    const matrix a = zeros(m, n);
    const bool is_regular = test_random_one_in(r.random, 2);
    for (int64_t j = 0; j < n && m > 0; j++) {
        const int64_t first = is_regular ? j * 7919 % m : test_random_between(r.random, 0, m - 1);
        const int64_t last = test_random_between(r.random, first, m - 1);
        for (int64_t i = first; i <= last; i++)
            AT(a, i, j) = 1;
    }
    for (int64_t i = 0; i < m; i++) {
        const double complex factor =
            factors[test_random_between(r.random, 0, test_is_complex(r.type) ? 5 : 3)];
        for (int64_t j = 0; j < n; j++)
            AT(a, i, j) *= factor;
        swap_rows(a, i, test_random_between(r.random, 0, i));
    }
    return a;
}

static matrix draw_uniform(recipe r, int64_t m, int64_t n)
{
    const matrix a = zeros(m, n);
    for (int64_t i = 0; i < m * n; i++)
        a.elements[i] = draw_number(r);
    return a;
}

matrix draw_general(recipe r, int64_t m, int64_t n)
{
    if (r.flavour == EXACT)
        return draw_exact(r, m, n);
    if (r.flavour == ILL_CONDITIONED)
        return draw_conditioned(r, m, n, 0.1 / (double)test_roundoff(r.type), false);
    const matrix a = draw_uniform(r, m, n);
    scale(r, a);
    return a;
}

/* Rounding must not be able to take away the smallest eigenvalue. */
matrix draw_definite(recipe r, int64_t n)
{
    const double worst = 0.05 / (double)test_roundoff(r.type) / sqrt((double)n + 1);
    const matrix a = draw_conditioned(r, n, n, r.flavour == ILL_CONDITIONED ? worst : 20, true);
    scale(r, a);
    return a;
}

/* Both of its triangles are well conditioned. */
static matrix draw_triangles(recipe r, int64_t n)
{
    const matrix a = draw_uniform(r, n, n);
    for (int64_t j = 0; j < n; j++)
        for (int64_t i = 0; i < n; i++)
            AT(a, i, j) = i == j ? 2 + creal(AT(a, i, j)) : AT(a, i, j) / sqrt((double)n);
    return a;
}

matrix draw_cholesky(recipe r, int64_t n)
{
    if (n > LARGEST_FACTORED)
        return draw_triangles(r, n);
    const matrix a = draw_definite(r, n);
    plain_cholesky(a);
    return a;
}

matrix draw_lu(recipe r, int64_t n, int64_t *pivots)
{
    if (n > LARGEST_FACTORED) {
        for (int64_t i = 0; i < n; i++)
            pivots[i] = test_random_between(r.random, i, n - 1);
        return draw_triangles(r, n);
    }
    const matrix a = draw_general(r, n, n);
    plain_lu(a, pivots);
    return a;
}
