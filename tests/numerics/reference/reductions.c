#include "tests/numerics/reference/reference.h"

/* A bound that grows with n could hide a lost term of a long sum. So long vectors hold -1, 0 and
 * 1, whose sums are exact in any order, and no error is allowed. */
enum { LONG_VECTOR = 256, EXACT_IN_FLOAT = 1 << 22 };

static bool is_exact(const problem *p)
{
    return p->n >= LONG_VECTOR && p->n <= EXACT_IN_FLOAT;
}

static test_number draw_integer(const problem *p, int64_t largest)
{
    const int64_t re = test_random_between(p->random, -largest, largest);
    return test_complex(re, test_random_between(p->random, -largest, largest));
}

static void prepare_sum(const problem *p)
{
    for (int64_t i = 0; is_exact(p) && i < p->n; i++) {
        operand_fill(&p->x, i, 0, draw_integer(p, 1));
        if (p->y.array != NULL)
            operand_fill(&p->y, i, 0, draw_integer(p, 1));
    }
}

typedef struct total {
    test_number value;
    long double magnitudes;
} total;

static estimate estimate_of(const problem *p, dagblas_type summed_in, total sum)
{
    return (estimate){sum.value,
                      is_exact(p) ? 0 : summation_error(summed_in, p->n, sum.magnitudes)};
}

static total inner_product(const problem *p, bool conjugates)
{
    total sum = {0, 0};
    for (int64_t i = 0; i < p->n; i++) {
        const test_number x = operand_read(&p->x, i, 0).value, y = operand_read(&p->y, i, 0).value;
        sum.value += (conjugates ? conjl(x) : x) * y;
        sum.magnitudes += magnitude(x) * magnitude(y);
    }
    return sum;
}

static void dotu(const problem *p)
{
    operand_write(&p->result, 0, 0, estimate_of(p, p->type, inner_product(p, false)));
}

static void dotc(const problem *p)
{
    operand_write(&p->result, 0, 0, estimate_of(p, p->type, inner_product(p, true)));
}

static void add_in_double(const problem *p, test_number start)
{
    const total sum = inner_product(p, false);
    const long double magnitudes = sum.magnitudes + magnitude(start);
    operand_write(&p->result, 0, 0,
                  (estimate){sum.value + start, summation_error(DAGBLAS_DOUBLE, p->n, magnitudes)});
}

static void sdsdot(const problem *p)
{
    add_in_double(p, p->alpha);
}

static void dsdot(const problem *p)
{
    add_in_double(p, 0);
}

static void nrm2(const problem *p)
{
    long double squares = 0;
    for (int64_t i = 0; i < p->n; i++) {
        const test_number x = operand_read(&p->x, i, 0).value;
        squares += creall(x) * creall(x) + cimagl(x) * cimagl(x);
    }
    /* The root halves the relative error of the sum. Scaling and the root itself add a little. */
    const long double norm = sqrtl(squares);
    operand_write(&p->result, 0, 0, (estimate){norm, summation_error(p->type, p->n / 2 + 4, norm)});
}

static long double signed_key(test_number x)
{
    return creall(x) + cimagl(x);
}

static void add_keys(const problem *p, long double (*key)(test_number))
{
    total sum = {0, 0};
    for (int64_t i = 0; i < p->n; i++) {
        const test_number x = operand_read(&p->x, i, 0).value;
        sum.value += key(x);
        sum.magnitudes += magnitude(x);
    }
    operand_write(&p->result, 0, 0, estimate_of(p, p->type, sum));
}

static void asum(const problem *p)
{
    add_keys(p, magnitude);
}

static void sum(const problem *p)
{
    add_keys(p, signed_key);
}

/* Integers make the keys exact. Each extreme lies anywhere and has equals; sometimes NaN does. */
static void prepare_search(const problem *p)
{
    const test_number planted[] = {test_complex(30, 20), test_complex(-30, -20), 0, NAN};
    for (int64_t i = 0; i < p->n; i++) {
        const test_number x = draw_integer(p, 9);
        operand_fill(&p->x, i, 0, creall(x) == 0 ? x + 10 : x);
    }
    const int64_t kinds = test_random_one_in(p->random, 6) ? 4 : 3;
    for (int64_t left = test_random_between(p->random, 0, 9); p->n > 0 && left > 0; left--)
        operand_fill(&p->x, test_random_between(p->random, 0, p->n - 1), 0, planted[left % kinds]);
}

static void search(const problem *p, long double (*key)(test_number), int sign)
{
    int64_t found = 0;
    long double best = -INFINITY;
    for (int64_t i = 0; i < p->n && !isnan(best); i++) {
        const long double candidate = sign * key(operand_read(&p->x, i, 0).value);
        if (isnan(candidate) || candidate > best) {
            best = candidate;
            found = i;
        }
    }
    operand_assign(&p->result, 0, 0, (estimate){(long double)found, 0});
}

static void amax(const problem *p)
{
    search(p, magnitude, 1);
}

static void amin(const problem *p)
{
    search(p, magnitude, -1);
}

static void max(const problem *p)
{
    search(p, signed_key, 1);
}

static void min(const problem *p)
{
    search(p, signed_key, -1);
}

const family reduction_families[] = {
    {"dot", 1, shape_vectors, dotu, .prepare = prepare_sum},
    {"dotu", 1, shape_vectors, dotu, .prepare = prepare_sum},
    {"dotc", 1, shape_vectors, dotc, .prepare = prepare_sum},
    {"sdsdot", 1, shape_vectors, .reference = sdsdot},
    {"dsdot", 1, shape_vectors, .reference = dsdot},
    {"nrm2", 1, shape_vectors, .reference = nrm2},
    {"asum", 1, shape_vectors, asum, .prepare = prepare_sum},
    {"sum", 1, shape_vectors, sum, .prepare = prepare_sum},
    {"amax", 1, shape_vectors, amax, .prepare = prepare_search},
    {"amin", 1, shape_vectors, amin, .prepare = prepare_search},
    {"max", 1, shape_vectors, max, .prepare = prepare_search},
    {"min", 1, shape_vectors, min, .prepare = prepare_search},
    {0},
};
