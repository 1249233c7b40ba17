/* Sums, scalings, diagonals, conversions and norms of whole matrices. */
#include "tests/numerics/reference/reference.h"

static const estimate nothing = {0, 0};

static void shape_alike(problem *p)
{
    p->a = p->b = p->c = matrix_shape(p, DAGBLAS_NO_TRANS, p->m, p->n);
    p->x = vector_shape(p->side == DAGBLAS_LEFT ? p->m : p->n);
    p->result = vector_shape(1);
}

/* Some large matrices become tall or wide, which the kernels share out in other ways. */
static void draw_skinny(problem *p)
{
    if (p->m < 100 || test_random_one_in(p->random, 2))
        return;
    const int64_t few = test_random_between(p->random, 1, 20), many = p->m * p->n / few;
    const bool is_tall = test_random_one_in(p->random, 2);
    p->m = is_tall ? many : few;
    p->n = is_tall ? few : many;
}

/* ---- Element by element ---- */

static void shape_geam(problem *p)
{
    shape_alike(p);
    p->a = matrix_shape(p, p->transa, p->m, p->n);
    p->b = matrix_shape(p, p->transb, p->m, p->n);
}

static void share_geam(problem *p)
{
    if (p->transa == DAGBLAS_NO_TRANS && !test_random_one_in(p->random, 3))
        p->a = p->c;
    if (p->transb == DAGBLAS_NO_TRANS && !test_random_one_in(p->random, 3))
        p->b = p->c;
}

static void geam(const problem *p)
{
    const operand a = operand_under(p->a, p->transa), b = operand_under(p->b, p->transb);
    for (int64_t j = 0; j < p->n; j++)
        for (int64_t i = 0; i < p->m; i++) {
            const estimate first = read_unless_zero(p->alpha, &a, i, j);
            const estimate second = read_unless_zero(p->beta, &b, i, j);
            operand_write(&p->c, i, j, combine(p, p->alpha, first, p->beta, second));
        }
}

static void share_a(problem *p)
{
    p->a = p->c;
}

/* So that quotients stay in range, even in half. */
static void prepare_divisors(const problem *p)
{
    for (int64_t i = 0; i < p->x.rows; i++) {
        const double value = test_random_real(p->random);
        operand_fill(&p->x, i, 0, value + copysign(0.25, value));
    }
}

static void scale_lines(const problem *p, bool divides)
{
    for (int64_t j = 0; j < p->n; j++)
        for (int64_t i = 0; i < p->m; i++) {
            const test_number x = operand_read(&p->x, p->side == DAGBLAS_LEFT ? i : j, 0).value;
            const estimate a = operand_read(&p->a, i, j);
            operand_write(&p->c, i, j, combine(p, divides ? 1 / creall(x) : x, a, 0, nothing));
        }
}

static void dgmm(const problem *p)
{
    scale_lines(p, false);
}

static void dgsm(const problem *p)
{
    scale_lines(p, true);
}

static void set(const problem *p, int64_t i, int64_t j, test_number value)
{
    operand_assign(&p->a, i, j, (estimate){test_round(p->type, value), 0});
}

static void laset(const problem *p)
{
    for (int64_t j = 0; j < p->n; j++)
        for (int64_t i = 0; i < p->m; i++)
            if (i == j)
                set(p, i, j, p->beta);
            else if (p->uplo != (i < j ? DAGBLAS_LOWER : DAGBLAS_UPPER))
                set(p, i, j, p->alpha);
}

static void fill_diagonal(const problem *p)
{
    for (int64_t i = 0; i < p->m && i < p->n; i++)
        set(p, i, i, p->alpha);
}

static void shift_diagonal(const problem *p)
{
    for (int64_t i = 0; i < p->m && i < p->n && p->alpha != 0; i++)
        operand_write(&p->a, i, i,
                      combine(p, p->alpha, (estimate){1, 0}, 1, operand_read(&p->a, i, i)));
}

static void convert(const problem *p)
{
    for (int64_t j = 0; j < p->n; j++)
        for (int64_t i = 0; i < p->m; i++) {
            const test_number value = operand_read(&p->a, i, j).value;
            operand_assign(&p->b, i, j, (estimate){test_round(p->b.array->type, value), 0});
        }
}

/* ---- Reductions ---- */

static long double square_of(test_number x)
{
    return creall(x) * creall(x) + cimagl(x) * cimagl(x);
}

/* As LAPACK's: a NaN wins. */
static long double larger(long double x, long double y)
{
    return isnan(x) || x > y ? x : y;
}

typedef struct column_facts {
    long double largest, sum, squares;
} column_facts;

static column_facts facts_of(const operand *a, int64_t col)
{
    column_facts facts = {0, 0, 0};
    for (int64_t i = 0; i < operand_height(a); i++) {
        const long double square = square_of(operand_read(a, i, col).value);
        facts.largest = larger(facts.largest, sqrtl(square));
        facts.sum += sqrtl(square);
        facts.squares += square;
    }
    return facts;
}

/* A modulus or a root adds a few roundings to those of the sum. */
static estimate norm_of(const problem *p, long double value, int64_t terms)
{
    return (estimate){value, summation_error(p->type, terms + 4, value)};
}

/* A bound that grows with the size could hide a lost term of a long sum. So large matrices hold
 * -1, 0 and 1, whose sums are exact in any order. */
static bool is_exact(const problem *p)
{
    return p->m * p->n >= 256 && p->m * p->n <= 1 << 22;
}

static void fill_with_units(const problem *p, const operand *x, long double unit)
{
    for (int64_t j = 0; j < p->n; j++)
        for (int64_t i = 0; i < p->m; i++) {
            const int64_t re = test_random_between(p->random, -1, 1);
            operand_fill(x, i, j, unit * test_complex(re, test_random_between(p->random, -1, 1)));
        }
}

static void prepare_dot(const problem *p)
{
    if (is_exact(p)) {
        fill_with_units(p, &p->a, 1);
        fill_with_units(p, &p->b, 1);
    }
}

static void prepare_lange(const problem *p)
{
    if (is_exact(p) && p->norm == DAGBLAS_NORM_FROBENIUS)
        fill_with_units(p, &p->a, 1);
    else if (p->type == DAGBLAS_HALF && p->m + p->n > 50000) /* so that the norm stays in range */
        fill_with_units(p, &p->a, 0x1p-10);
}

static void lange(const problem *p)
{
    const operand a =
        operand_under(p->a, p->norm == DAGBLAS_NORM_INF ? DAGBLAS_TRANS : DAGBLAS_NO_TRANS);
    column_facts all = {0, 0, 0};
    for (int64_t j = 0; j < operand_width(&a); j++) {
        const column_facts one = facts_of(&a, j);
        all = (column_facts){larger(all.largest, one.largest), larger(all.sum, one.sum),
                             all.squares + one.squares};
    }
    estimate norm = norm_of(p, all.sum, operand_height(&a));
    if (p->norm == DAGBLAS_NORM_MAX)
        norm = norm_of(p, all.largest, 0);
    /* Even exact squares are rounded in the norms of parts, and in each sum of those. */
    if (p->norm == DAGBLAS_NORM_FROBENIUS)
        norm = norm_of(p, sqrtl(all.squares), is_exact(p) ? 32 : p->m * p->n / 2 + 4);
    operand_write(&p->result, 0, 0, norm);
}

static void nrm2_cols(const problem *p)
{
    for (int64_t j = 0; j < p->n; j++)
        operand_write(&p->x, j, 0, norm_of(p, sqrtl(facts_of(&p->a, j).squares), p->m / 2 + 4));
}

static void shape_nrm2_cols(problem *p)
{
    shape_alike(p);
    p->x = vector_shape(p->n);
}

static void inner_product(const problem *p, bool conjugates)
{
    test_number sum = 0;
    long double magnitudes = 0;
    for (int64_t j = 0; j < p->n; j++)
        for (int64_t i = 0; i < p->m; i++) {
            const test_number a = operand_read(&p->a, i, j).value,
                              b = operand_read(&p->b, i, j).value;
            sum += (conjugates ? conjl(a) : a) * b;
            magnitudes += magnitude(a) * magnitude(b);
        }
    operand_write(
        &p->result, 0, 0,
        (estimate){sum, is_exact(p) ? 0 : summation_error(p->type, p->m * p->n, magnitudes)});
}

static void dotu(const problem *p)
{
    inner_product(p, false);
}

static void dotc(const problem *p)
{
    inner_product(p, true);
}

const family whole_matrix_families[] = {
    {"geam", 2, shape_geam, geam, .draw = draw_skinny, .share = share_geam},
    {"dgmm", 2, shape_alike, dgmm, .draw = draw_skinny, .share = share_a},
    {"dgsm", 2, shape_alike, dgsm, .draw = draw_skinny, .prepare = prepare_divisors,
     .share = share_a},
    {"laset", 2, shape_alike, laset, .draw = draw_skinny},
    {"fill_diagonal", 2, shape_alike, .reference = fill_diagonal},
    {"shift_diagonal", 2, shape_alike, .reference = shift_diagonal},
    {"lag2h", 2, shape_alike, convert, .draw = draw_skinny},
    {"lag2s", 2, shape_alike, convert, .draw = draw_skinny},
    {"lag2d", 2, shape_alike, convert, .draw = draw_skinny},
    {"lag2c", 2, shape_alike, convert, .draw = draw_skinny},
    {"lag2z", 2, shape_alike, convert, .draw = draw_skinny},
    {"lange", 2, shape_alike, lange, .draw = draw_skinny, .prepare = prepare_lange},
    {"nrm2_cols", 2, shape_nrm2_cols, nrm2_cols, .draw = draw_skinny},
    {"dot_matrix", 2, shape_alike, dotu, .draw = draw_skinny, .prepare = prepare_dot},
    {"dotu_matrix", 2, shape_alike, dotu, .draw = draw_skinny, .prepare = prepare_dot},
    {"dotc_matrix", 2, shape_alike, dotc, .draw = draw_skinny, .prepare = prepare_dot},
    {0},
};
