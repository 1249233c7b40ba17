/* Element by element, in the order of the plain loop, which also defines an increment of 0. */
#include "tests/numerics/reference/reference.h"

static const estimate nothing = {0, 0};

static void swap(const problem *p)
{
    for (int64_t i = 0; i < p->n; i++) {
        const estimate x = operand_read(&p->x, i, 0), y = operand_read(&p->y, i, 0);
        operand_assign(&p->x, i, 0, y);
        operand_assign(&p->y, i, 0, x);
    }
}

static void scal(const problem *p)
{
    for (int64_t i = 0; i < p->n; i++)
        operand_write(&p->x, i, 0, combine(p, p->alpha, operand_read(&p->x, i, 0), 0, nothing));
}

static void copy(const problem *p)
{
    for (int64_t i = 0; i < p->n; i++)
        operand_assign(&p->y, i, 0, operand_read(&p->x, i, 0));
}

static void add_scaled(const problem *p, test_number beta)
{
    for (int64_t i = 0; i < p->n; i++) {
        const estimate x = read_unless_zero(p->alpha, &p->x, i, 0);
        const estimate y = read_unless_zero(beta, &p->y, i, 0);
        if (p->alpha != 0 || beta != 1)
            operand_write(&p->y, i, 0, combine(p, p->alpha, x, beta, y));
    }
}

static void axpy(const problem *p)
{
    add_scaled(p, 1);
}

static void axpby(const problem *p)
{
    add_scaled(p, p->beta);
}

static void fill(const problem *p)
{
    for (int64_t i = 0; i < p->n; i++)
        operand_assign(&p->x, i, 0, (estimate){test_round(p->type, p->alpha), 0});
}

static void had(const problem *p)
{
    for (int64_t i = 0; i < p->n; i++) {
        const estimate x = read_unless_zero(p->alpha, &p->x, i, 0);
        const estimate y = read_unless_zero(p->alpha, &p->y, i, 0);
        const estimate z = read_unless_zero(p->beta, &p->z, i, 0);
        const estimate xy = combine(p, x.value, y, 0, nothing);
        operand_write(&p->z, i, 0, combine(p, p->alpha, xy, p->beta, z));
    }
}

const family vector_families[] = {
    {"swap", 1, shape_vectors, .reference = swap},   {"scal", 1, shape_vectors, .reference = scal},
    {"copy", 1, shape_vectors, .reference = copy},   {"axpy", 1, shape_vectors, .reference = axpy},
    {"axpby", 1, shape_vectors, .reference = axpby}, {"fill", 1, shape_vectors, .reference = fill},
    {"had", 1, shape_vectors, .reference = had},     {0},
};
