#include "tests/numerics/reference/reference.h"

/* The elements of rotm's param. */
enum { FLAG, H11, H21, H12, H22, PARAM_LENGTH };
/* Its flags, by the elements that they imply. */
enum { IDENTITY = -2, NONE_IMPLIED, UNIT_DIAGONAL, UNIT_OFF_DIAGONAL };

static void shape_rotation(problem *p)
{
    shape_vectors(p);
    p->a = p->b = p->c = p->s = p->d1 = p->d2 = p->x1 = vector_shape(1);
    p->param = vector_shape(PARAM_LENGTH);
}

static test_number read_scalar(const operand *x)
{
    return operand_read(x, 0, 0).value;
}

/* No formula here cancels, and none rounds more than about ten times. */
static void write_scalar(const problem *p, const operand *x, int64_t i, test_number value)
{
    operand_write(x, i, 0, (estimate){value, summation_error(p->type, 8, magnitude(value))});
}

/* Sometimes 0, otherwise near 2^exponent. */
static test_number draw_near(const problem *p, int64_t exponent)
{
    const double re = test_random_real(p->random), im = test_random_real(p->random);
    if (test_random_one_in(p->random, 8))
        return 0;
    return test_complex(re, im) * ldexpl(1, (int)exponent);
}

/* Most pairs have squares that overflow or underflow. */
static void prepare_rotg(const problem *p)
{
    const int64_t range = test_real_type(p->type) == DAGBLAS_FLOAT ? 100 : 980;
    const int64_t exponent = test_random_between(p->random, -range, range);
    operand_fill(&p->a, 0, 0, draw_near(p, exponent));
    operand_fill(&p->b, 0, 0, draw_near(p, exponent + test_random_between(p->random, -4, 4)));
}

static void rotg(const problem *p)
{
    const test_number a = read_scalar(&p->a), b = read_scalar(&p->b);
    const bool is_complex = test_is_complex(p->type), a_leads = cabsl(a) > cabsl(b);
    /* A real r has the sign of the larger input, and a complex r the phase of a. */
    const test_number leader = is_complex || a_leads ? a : b;
    const test_number phase = leader == 0 ? 1 : leader / cabsl(leader);
    const test_number r = phase * hypotl(cabsl(a), cabsl(b));
    const test_number c = r == 0 ? 1 : a / r, s = r == 0 ? 0 : conjl(b / r);
    write_scalar(p, &p->a, 0, r);
    write_scalar(p, &p->c, 0, creall(c));
    write_scalar(p, &p->s, 0, s);
    if (!is_complex)
        write_scalar(p, &p->b, 0, a_leads || r == 0 ? s : c == 0 ? 1 : 1 / c);
}

/* Weights that often need rescaling, and now and then a negative d1, which has no rotation. */
static void prepare_rotmg(const problem *p)
{
    const operand *const weights[] = {&p->d1, &p->d2};
    for (int i = 0; i < 2; i++) {
        const long double weight =
            fabsl(creall(draw_near(p, test_random_between(p->random, -56, 56))));
        operand_fill(weights[i], 0, 0, i == 0 && test_random_one_in(p->random, 12) ? -1 : weight);
    }
    operand_fill(&p->x1, 0, 0, draw_near(p, 0));
}

typedef struct modified_rotation {
    long double d[2], x1, param[PARAM_LENGTH];
} modified_rotation;

static modified_rotation unscaled_rotation(long double d1, long double d2, long double x1,
                                           long double y1)
{
    if (d1 * x1 * x1 > d2 * y1 * y1) {
        const long double h21 = -y1 / x1, h12 = d2 * y1 / (d1 * x1), u = 1 - h12 * h21;
        return (modified_rotation){{d1 / u, d2 / u}, x1 * u, {UNIT_DIAGONAL, 1, h21, h12, 1}};
    }
    const long double h11 = d1 * x1 / (d2 * y1), h22 = x1 / y1, u = 1 + h11 * h22;
    return (modified_rotation){{d2 / u, d1 / u}, y1 * u, {UNIT_OFF_DIAGONAL, h11, -1, 1, h22}};
}

/* Brings a weight between 2^-24 and 2^24, at the expense of its row of H. */
static void rescale(modified_rotation *r, int row)
{
    while (r->d[row] != 0 && (r->d[row] <= 0x1p-24 || r->d[row] >= 0x1p24)) {
        const long double gain = r->d[row] > 1 ? 0x1p12 : 0x1p-12;
        r->d[row] /= gain * gain;
        r->x1 *= row == 0 ? gain : 1;
        r->param[H11 + row] *= gain;
        r->param[H12 + row] *= gain;
        r->param[FLAG] = NONE_IMPLIED;
    }
}

static bool is_implied(long double flag, int element)
{
    const bool on_diagonal = element == H11 || element == H22;
    return flag == IDENTITY || flag == (on_diagonal ? UNIT_DIAGONAL : UNIT_OFF_DIAGONAL);
}

/* For a d2 that is not negative. */
static void rotmg(const problem *p)
{
    const long double d1 = creall(read_scalar(&p->d1)), d2 = creall(read_scalar(&p->d2));
    const long double x1 = creall(read_scalar(&p->x1)), y1 = creall(p->alpha);
    if (d1 >= 0 && d2 * y1 == 0) {
        operand_assign(&p->param, FLAG, 0, (estimate){IDENTITY, 0});
        return;
    }
    modified_rotation r = {.param = {NONE_IMPLIED}};
    if (d1 >= 0)
        r = unscaled_rotation(d1, d2, x1, y1);
    rescale(&r, 0);
    rescale(&r, 1);
    write_scalar(p, &p->d1, 0, r.d[0]);
    write_scalar(p, &p->d2, 0, r.d[1]);
    write_scalar(p, &p->x1, 0, r.x1);
    operand_assign(&p->param, FLAG, 0, (estimate){r.param[FLAG], 0});
    for (int i = H11; i <= H22; i++)
        if (!is_implied(r.param[FLAG], i))
            write_scalar(p, &p->param, i, r.param[i]);
}

static void rotate(const problem *p, const test_number h[PARAM_LENGTH])
{
    for (int64_t i = 0; i < p->n; i++) {
        const estimate x = operand_read(&p->x, i, 0), y = operand_read(&p->y, i, 0);
        /* Where x and y are one vector, the reference BLAS's order of stores decides. */
        const bool stores_x_last = p->param.array == NULL;
        if (!stores_x_last)
            operand_write(&p->x, i, 0, combine(p, h[H11], x, h[H12], y));
        operand_write(&p->y, i, 0, combine(p, h[H21], x, h[H22], y));
        if (stores_x_last)
            operand_write(&p->x, i, 0, combine(p, h[H11], x, h[H12], y));
    }
}

static void rot(const problem *p)
{
    rotate(p, (test_number[]){NONE_IMPLIED, p->alpha, -p->beta, p->beta, p->alpha});
}

static void prepare_rotm(const problem *p)
{
    operand_fill(&p->param, FLAG, 0, test_random_between(p->random, IDENTITY, UNIT_OFF_DIAGONAL));
}

static void rotm(const problem *p)
{
    const long double flag = creall(read_scalar(&p->param));
    test_number h[] = {flag, 1, -1, 1, 1};
    for (int i = H11; i <= H22; i++)
        if (!is_implied(flag, i))
            h[i] = operand_read(&p->param, i, 0).value;
    if (flag != IDENTITY)
        rotate(p, h);
}

const family rotation_families[] = {
    {"rotg", 1, shape_rotation, rotg, .prepare = prepare_rotg},
    {"rotmg", 1, shape_rotation, rotmg, .prepare = prepare_rotmg},
    {"rot", 1, shape_rotation, .reference = rot},
    {"rotm", 1, shape_rotation, rotm, .prepare = prepare_rotm},
    {0},
};
