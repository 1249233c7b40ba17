/* Rotations and triangular solves on numbers that defeat the obvious formulas. */
#include <float.h>

#include "tests/edge_cases/cases.h"
#include "tests/edge_cases/example.h"

static trial *begin_rotmg(const entry *e, double d1, double d2, double x1, double y1)
{
    trial *t = begin(e, (problem){.alpha = y1});
    give(&t->problems->d1, VALUES(d1));
    give(&t->problems->d2, VALUES(d2));
    give(&t->problems->x1, VALUES(x1));
    return t;
}

static void rescale_both_weights(const entry *e)
{
    trial *t = begin_rotmg(e, 1.6e9, 8e8, 8, 7);
    const problem *p = t->problems;
    const long double shrinkage = 0x1p24 * 45312 / (8 * 4096);
    expect(&p->param, VALUES(-1, 4096, -3584, 1792, 4096));
    expect(&p->x1, VALUES(45312));
    expect_about(&p->d1, 1.6e9 / shrinkage);
    expect_about(&p->d2, 8e8 / shrinkage);
    finish(t);
}

/* A negative d2 that outweighs d1 has no rotation. */
static void give_up_on_weights(const entry *e)
{
    trial *t = begin_rotmg(e, 1, -4, 1, 1);
    expect(&t->problems->param, VALUES(-1, 0, 0, 0, 0));
    expect(&t->problems->d1, VALUES(0));
    expect(&t->problems->d2, VALUES(0));
    expect(&t->problems->x1, VALUES(0));
    finish(t);
}

/* No scaling brings these into range. The call must end all the same, with some flag. */
static void rescale_in_vain(const entry *e)
{
    static const double weights[][2] = {{INFINITY, 1}, {1, INFINITY}, {NAN, 1}, {1, NAN}};
    for (size_t i = 0; i < COUNT_OF(weights); i++) {
        trial *t = begin_rotmg(e, weights[i][0], weights[i][1], 1, 1);
        CHECK(trial_call(t));
        const long double flag = creall(operand_computed(&t->problems->param, 0, 0));
        CHECK(flag == -2 || flag == -1 || flag == 0 || flag == 1);
        trial_destroy(t);
    }
}

static void rotate_extremes(const entry *e)
{
    const bool is_float = test_real_type(e->type) == DAGBLAS_FLOAT;
    const long double large = is_float ? 0x1p124 : 0x1p1020, small = 16 / large;
    const test_number turn = test_is_complex(e->type) ? 1 - I : -1;
    const test_number pairs[][2] = {{0, 0},
                                    {3, 0},
                                    {0, -4},
                                    {3 * large, 4 * large},
                                    {4 * small, 3 * small},
                                    {large, 1},
                                    {1, large},
                                    {small, 1},
                                    {1, small}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        trial *t = begin(e, (problem){0});
        give(&t->problems->a, VALUES(pairs[i][0]));
        give(&t->problems->b, VALUES(pairs[i][1] * turn));
        t->problems->family->reference(t->problems);
        finish(t);
    }
}

void rotations_survive_extremes(void)
{
    for_entries("rotmg", rescale_both_weights);
    for_entries("rotmg", give_up_on_weights);
    for_entries("rotmg", rescale_in_vain);
    for_entries("rotg", rotate_extremes);
}

static const char solves[] = "trsm trsm_batch* trsv tbsv tpsv";

typedef struct linear_system {
    trial *trial;
    operand b; /* as a column */
} linear_system;

/* One right-hand side, and a lower matrix of one value on the diagonal and another below it. On the
 * right side, all is transposed. */
static linear_system begin_system(const entry *e, int64_t side, int64_t order, test_number diagonal,
                                  test_number below)
{
    const bool is_right = side == DAGBLAS_RIGHT;
    trial *t = begin(e, (problem){.side = side,
                                  .transa = is_right ? DAGBLAS_TRANS : DAGBLAS_NO_TRANS,
                                  .m = is_right ? 1 : order,
                                  .n = is_right || entry_matches(e, "level2") ? order : 1,
                                  .k = order - 1,
                                  .alpha = 1});
    for (int64_t j = 0; j < order; j++)
        for (int64_t i = j; i < order; i++)
            operand_fill(&t->problems->a, i, j, i == j ? diagonal : below);
    return (linear_system){t, operand_under(*output_of(e, t->problems), t->problems->transa)};
}

static int64_t last_side(const entry *e)
{
    return entry_find(e, "side") >= 0 ? DAGBLAS_RIGHT : DAGBLAS_LEFT;
}

/* The inverse has elements near 6^order, but substitution meets only small integers. */
static void substitute_exactly(const entry *e)
{
    for (int64_t side = DAGBLAS_LEFT; side <= last_side(e); side++)
        for (int64_t order = 16; order <= 150; order += 134) {
            const linear_system s = begin_system(e, side, order, 1, -5);
            for (int64_t i = 0; i < order; i++) {
                operand_fill(&s.b, i, 0, 1 - 5 * i);
                operand_assign(&s.b, i, 0, (estimate){1, 0});
            }
            finish(s.trial);
        }
}

void solves_invert_no_blocks(void)
{
    for_entries(solves, substitute_exactly);
}

static void divide_by(const entry *e, test_number diagonal)
{
    for (int64_t side = DAGBLAS_LEFT; side <= last_side(e); side++) {
        const linear_system s = begin_system(e, side, 20, diagonal, 0);
        for (int64_t i = 0; i < 20; i++) {
            operand_fill(&s.b, i, 0, 3 * diagonal);
            operand_write(&s.b, i, 0, (estimate){3, 12 * test_roundoff(e->type)});
        }
        finish(s.trial);
    }
}

static void divide_by_extremes(const entry *e)
{
    /* The reciprocal of the first overflows, and the squared modulus of both is out of range. */
    static const long double diagonals[][2] = {[DAGBLAS_HALF] = {0x1p-20, 0x1p14},
                                               [DAGBLAS_FLOAT] = {0x1p-130, 0x1p124},
                                               [DAGBLAS_DOUBLE] = {0x1p-1030, 0x1p1020}};
    const test_number turn = test_is_complex(e->type) ? 1 + I : 1;
    for (size_t i = 0; i < COUNT_OF(diagonals[0]); i++)
        divide_by(e, diagonals[test_real_type(e->type)][i] * turn);
}

void solves_take_no_reciprocals(void)
{
    for_entries(solves, divide_by_extremes);
}

/* Each quotient is in range, but a sum or a product on the textbook's way to it is not. */
static void divide_large_numbers(const entry *e)
{
    if (!test_is_complex(e->type))
        return;
    const long double most = e->type == DAGBLAS_COMPLEX_FLOAT ? FLT_MAX : DBL_MAX;
    const test_number pairs[][2] = {{(1 + I) * 0.75L * most, 2 + 2 * I},
                                    {(1 - I) * 0.75L * most, 1 + 0.5L * I},
                                    {(0.9L - 0.5L * I) * most, 0.75L + 0.25L * I},
                                    {(1 + I) * 0.75L * most, (1 - I) * 0.75L * most},
                                    {(1 + I) * 0x1p40L, (1 + I) * 0.75L * most}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        for (int64_t side = DAGBLAS_LEFT; side <= last_side(e); side++) {
            const test_number b = test_round(e->type, pairs[i][0]),
                              d = test_round(e->type, pairs[i][1]);
            const linear_system s = begin_system(e, side, 1, d, 0);
            operand_fill(&s.b, 0, 0, b);
            expect_about(&s.b, b / d);
            finish(s.trial);
        }
}

void quotients_do_not_overflow_early(void)
{
    for_entries(solves, divide_large_numbers);
}
