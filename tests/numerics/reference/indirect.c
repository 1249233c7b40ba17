/* Routines whose scalars p and q are operands. They refuse increments of 0, as level 2 does. */
#include "tests/numerics/reference/reference.h"

static const estimate nothing = {0, 0};

/* Large vectors are as long as those of level 1. */
static void draw(problem *p)
{
    if (p->n >= 100)
        p->n *= 30;
}

static void shape(problem *p)
{
    shape_vectors(p);
    p->p = p->q = vector_shape(1);
}

static void omit_some(problem *p)
{
    p->p.is_omitted = test_random_one_in(p->random, 3);
    p->q.is_omitted = test_random_one_in(p->random, 2);
}

static void share_vectors(problem *p)
{
    omit_some(p);
    if (p->y.array != NULL && test_random_one_in(p->random, 3))
        p->x = p->y;
}

static void share_scalars(problem *p)
{
    omit_some(p);
    if (test_random_one_in(p->random, 2))
        *(p->q.array != NULL && test_random_one_in(p->random, 2) ? &p->q : &p->p) = p->result;
}

/* Positive, for the root, and away from 0, for the quotient. Those that a test has set stay. */
static void prepare(const problem *p)
{
    const operand *const scalars[] = {&p->p, &p->q};
    for (int i = 0; i < 2; i++) {
        const double re = 1.25 + test_random_real(p->random), im = test_random_real(p->random);
        if (scalars[i]->array != NULL && scalars[i]->array->states[scalars[i]->offset] == 0)
            operand_fill(scalars[i], 0, 0, test_complex(re, im));
    }
}

static test_number value_of(const operand *x)
{
    return x->is_omitted ? 1 : operand_read(x, 0, 0).value;
}

/* A factor that is worked out first, with a few roundings. */
static estimate factor_of(const problem *p, test_number scalar, test_number value)
{
    if (scalar == 0)
        return nothing;
    const long double size = magnitude(scalar) * magnitude(value);
    return (estimate){times_scalar(scalar, value), summation_error(p->type, 2, size)};
}

static estimate ratio_times(const problem *p, test_number scalar)
{
    const test_number numerator = value_of(&p->p);
    return factor_of(p, scalar, numerator == 0 ? 0 : numerator / value_of(&p->q));
}

static void update(const problem *p, estimate alpha, estimate beta)
{
    for (int64_t i = 0; i < p->n && (alpha.value != 0 || beta.value != 1); i++) {
        const estimate x = read_unless_zero(alpha.value, &p->x, i, 0);
        const estimate y = read_unless_zero(beta.value, &p->y, i, 0);
        estimate sum = combine(p, alpha.value, x, beta.value, y);
        sum.error += alpha.error * magnitude(x.value) + beta.error * magnitude(y.value);
        operand_write(&p->y, i, 0, sum);
    }
}

static void axpy(const problem *p)
{
    update(p, ratio_times(p, p->alpha), (estimate){1, 0});
}

static void aypx(const problem *p)
{
    update(p, (estimate){p->alpha, 0}, ratio_times(p, p->beta));
}

static void axpby(const problem *p)
{
    update(p, factor_of(p, p->alpha, value_of(&p->p)), factor_of(p, p->beta, value_of(&p->q)));
}

static void scal(const problem *p)
{
    const estimate alpha = ratio_times(p, p->alpha);
    for (int64_t i = 0; i < p->n; i++) {
        const estimate x = operand_read(&p->x, i, 0);
        estimate scaled = combine(p, alpha.value, x, 0, nothing);
        scaled.error += alpha.error * magnitude(x.value);
        operand_write(&p->x, i, 0, scaled);
    }
}

static void scalar_add(const problem *p)
{
    const estimate first = factor_of(p, p->alpha, value_of(&p->p));
    operand_write(&p->result, 0, 0,
                  combine(p, 1, first, 1, factor_of(p, p->beta, value_of(&p->q))));
}

static void scalar_mul(const problem *p)
{
    operand_write(&p->result, 0, 0, factor_of(p, p->alpha, value_of(&p->p) * value_of(&p->q)));
}

static void scalar_div(const problem *p)
{
    operand_write(&p->result, 0, 0, factor_of(p, p->alpha, value_of(&p->p) / value_of(&p->q)));
}

static void scalar_sqrt(const problem *p)
{
    operand_write(&p->result, 0, 0, factor_of(p, 1, sqrtl(creall(value_of(&p->p)))));
}

const family indirect_families[] = {
    {"axpy_indirect", 2, shape, axpy, .draw = draw, .prepare = prepare, .share = share_vectors},
    {"aypx_indirect", 2, shape, aypx, .draw = draw, .prepare = prepare, .share = share_vectors},
    {"axpby_indirect", 2, shape, axpby, .draw = draw, .prepare = prepare, .share = share_vectors},
    {"scal_indirect", 2, shape, scal, .draw = draw, .prepare = prepare, .share = share_vectors},
    {"scalar_add", 2, shape, scalar_add, .prepare = prepare, .share = share_scalars},
    {"scalar_mul", 2, shape, scalar_mul, .prepare = prepare, .share = share_scalars},
    {"scalar_div", 2, shape, scalar_div, .prepare = prepare, .share = share_scalars},
    {"scalar_sqrt", 2, shape, scalar_sqrt, .prepare = prepare, .share = share_scalars},
    {0},
};
