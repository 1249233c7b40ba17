#include "tests/lapack/ratios.h"

#include "tests/support/check.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>

enum { THRESHOLD = 30, MOST_UNIT_PROBES = 48, SAMPLED_COLUMNS = 3, RANDOM_PROBES = 2 };

/* An element's `error` is its sum of magnitudes. */
typedef struct vector {
    int64_t length;
    estimate *at;
} vector;

void free_product(product *a)
{
    for (int i = 0; i < a->count; i++)
        free(a->factors[i].elements);
}

static int64_t unit_probes(int64_t length)
{
    return length <= MOST_UNIT_PROBES ? length : SAMPLED_COLUMNS;
}

static int64_t probes(int64_t length)
{
    return unit_probes(length) + (length <= MOST_UNIT_PROBES ? 0 : RANDOM_PROBES);
}

/* Its 2-norm is 1. */
static vector probe(int64_t length, int64_t nth)
{
    const vector v = {length, test_allocate(length, sizeof(estimate))};
    const int64_t units = unit_probes(length);
    if (nth < units) {
        v.at[units > 1 ? nth * (length - 1) / (units - 1) : 0] = (estimate){1, 1};
        return v;
    }
    test_random random = {(uint64_t)nth};
    const long double size = 1 / sqrtl((long double)length);
    for (int64_t i = 0; i < length; i++)
        v.at[i] = (estimate){test_random_one_in(&random, 2) ? size : -size, size};
    return v;
}

static vector multiply(matrix a, vector x)
{
    const vector y = {a.rows, test_allocate(a.rows, sizeof(estimate))};
    for (int64_t j = 0; j < a.cols; j++)
        for (int64_t i = 0; i < a.rows && x.at[j].error != 0; i++)
            if (AT(a, i, j) != 0) {
                y.at[i].value += AT(a, i, j) * x.at[j].value;
                y.at[i].error += magnitude(AT(a, i, j)) * x.at[j].error;
            }
    return y;
}

static vector image(const product *a, int64_t width, int64_t nth)
{
    vector x = probe(width, nth);
    for (int i = a->count - 1; i >= 0; i--) {
        const vector y = multiply(a->factors[i], x);
        free(x.at);
        x = y;
    }
    return x;
}

/* A NaN wins. */
static long double worse(long double a, long double b)
{
    return isnan(a) || a > b ? a : b;
}

static long double quotient(long double error, long double scale)
{
    return error == 0 ? 0 : isfinite(scale) ? error / scale : INFINITY;
}

typedef struct residual {
    long double norm;
    long double in_worst_row; /* over the magnitudes that the left side adds up there */
} residual;

static residual residual_of(dagblas_type type, const product *left, const product *right,
                            int64_t width, int64_t nth)
{
    const vector x = image(left, width, nth), y = image(right, width, nth);
    /* A device may flush subnormal numbers. */
    const long double flushed =
        (test_real_type(type) == DAGBLAS_FLOAT ? FLT_MIN : DBL_MIN) / test_roundoff(type);
    residual r = {0};
    for (int64_t i = 0; i < x.length; i++) {
        const long double error = cabsl(x.at[i].value - y.at[i].value);
        r.norm += error;
        r.in_worst_row = worse(r.in_worst_row, quotient(error, x.at[i].error + flushed));
    }
    free(x.at);
    free(y.at);
    return r;
}

static long double norm_of_image(const product *a, int64_t width, int64_t nth)
{
    const vector x = image(a, width, nth);
    long double sum = 0;
    for (int64_t i = 0; i < x.length; i++)
        sum += cabsl(x.at[i].value);
    free(x.at);
    return sum;
}

/* Never above the true norm, so never in favour of the library. A single matrix gives all its
 * columns cheaply. */
static long double norm_of(const product *a)
{
    const matrix last = a->factors[a->count - 1];
    long double norm = 0;
    for (int64_t nth = 0; a->count > 1 && nth < unit_probes(last.cols); nth++)
        norm = worse(norm, norm_of_image(a, last.cols, nth));
    for (int64_t j = 0; a->count == 1 && j < last.cols; j++) {
        long double sum = 0;
        for (int64_t i = 0; i < last.rows; i++)
            sum += cabs(AT(last, i, j));
        norm = worse(norm, sum);
    }
    return norm;
}

static bool is_below(const char *what, long double ratio, long double limit)
{
    if (ratio <= limit)
        return true;
    printf("  the ratio of %s is %.3Lg, where %.3Lg is allowed\n", what, ratio, limit);
    return false;
}

static product alone(matrix a)
{
    return (product){1, {a}};
}

static residual worst_residual(dagblas_type type, const product *left, const product *right,
                               int64_t width)
{
    residual worst = {0};
    for (int64_t nth = 0; nth < probes(width); nth++) {
        const residual r = residual_of(type, left, right, width, nth);
        worst = (residual){worse(worst.norm, r.norm), worse(worst.in_worst_row, r.in_worst_row)};
    }
    return worst;
}

bool is_factorisation(dagblas_type type, const product *factors, matrix a)
{
    const product given = alone(a);
    const residual r = worst_residual(type, factors, &given, a.cols);
    const long double u = test_roundoff(type), n = (long double)a.cols;
    const long double roundings = (long double)smaller(a.rows, a.cols) + 4;
    return is_below("the factors", quotient(r.norm, n * norm_of(&given) * u), THRESHOLD) &&
           is_below("a row of the factors", r.in_worst_row / u,
                    roundings * (test_is_complex(type) ? 2 : 1));
}

bool is_solution(dagblas_type type, const product *a, matrix x, matrix b)
{
    const product solution = alone(x), given = alone(b);
    product left = *a;
    left.factors[left.count++] = x;
    const long double scale = norm_of(a) * test_roundoff(type);
    long double ratio = 0;
    for (int64_t nth = 0; nth < probes(b.cols); nth++)
        ratio = worse(ratio, quotient(residual_of(type, &left, &given, b.cols, nth).norm,
                                      scale * norm_of_image(&solution, b.cols, nth)));
    return is_below("the solution", ratio, THRESHOLD);
}

bool is_inverse(dagblas_type type, const product *a, matrix x)
{
    const product inverse = alone(x), left = {a->count + 1, {x, a->factors[0], a->factors[1]}};
    const long double scale =
        (long double)x.cols * norm_of(a) * norm_of(&inverse) * test_roundoff(type);
    return is_below("the inverse",
                    quotient(worst_residual(type, &left, &(product){0}, x.cols).norm, scale),
                    THRESHOLD);
}
