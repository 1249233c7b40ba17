/* Copies, fills and row swaps of matrices. */
#include "tests/numerics/reference/reference.h"

static void shape_copy(problem *p)
{
    const bool transposes = p->transa == DAGBLAS_TRANS || p->transa == DAGBLAS_CONJ_TRANS;
    p->a = matrix_shape(p, DAGBLAS_NO_TRANS, p->m, p->n);
    p->b = matrix_shape(p, transposes ? DAGBLAS_TRANS : DAGBLAS_NO_TRANS, p->m, p->n);
}

static void copy_scaled(const problem *p, test_number alpha, operand a)
{
    for (int64_t j = 0; j < p->b.cols; j++)
        for (int64_t i = 0; i < p->b.rows; i++) {
            const estimate element = read_unless_zero(alpha, &a, i, j);
            if (alpha == 0 || alpha == 1)
                operand_assign(&p->b, i, j, element);
            else
                operand_write(&p->b, i, j, combine(p, alpha, element, 0, (estimate){0, 0}));
        }
}

static void omatcopy(const problem *p)
{
    copy_scaled(p, p->alpha, operand_under(p->a, p->transa));
}

static void copy_matrix(const problem *p)
{
    copy_scaled(p, 1, p->a);
}

static void fill_matrix(const problem *p)
{
    const estimate alpha = {test_round(p->type, p->alpha), 0};
    for (int64_t j = 0; j < p->n; j++)
        for (int64_t i = 0; i < p->m; i++)
            operand_assign(&p->a, i, j, alpha);
}

static void draw_laswp(problem *p)
{
    /* A k of 0, which only corner trials draw, stands for no swaps. */
    p->k1 = p->m > 0 ? test_random_between(p->random, 0, p->m / 2) : 0;
    p->k2 = p->m > 0 && p->k > 0 ? test_random_between(p->random, p->k1, p->m - 1) : p->k1 - 1;
}

static void shape_laswp(problem *p)
{
    p->a = matrix_shape(p, DAGBLAS_NO_TRANS, p->m, p->n);
    p->ipiv = vector_shape(p->k2 - p->k1 + 1);
    p->ipiv.skipped = p->k1;
}

/* A few pivots lie just outside the matrix. */
static void prepare_laswp(const problem *p)
{
    for (int64_t i = 0; i < p->ipiv.rows; i++)
        operand_fill(&p->ipiv, i, 0, test_random_between(p->random, -1, p->m));
    for (int64_t j = 0; j < p->n; j++)
        for (int64_t i = 0; i < p->m; i++)
            operand_read(&p->a, i, j);
}

static void laswp(const problem *p)
{
    for (int64_t i = 0; i < p->ipiv.rows; i++) {
        const int64_t row = p->ipiv.step > 0 ? p->k1 + i : p->k2 - i;
        const int64_t pivot = (int64_t)creall(operand_read(&p->ipiv, i, 0).value);
        for (int64_t j = 0; pivot >= 0 && pivot < p->m && j < p->n; j++) {
            const estimate held = operand_read(&p->a, row, j);
            operand_assign(&p->a, row, j, operand_read(&p->a, pivot, j));
            operand_assign(&p->a, pivot, j, held);
        }
    }
}

const family extension_families[] = {
    {"omatcopy", 2, shape_copy, .reference = omatcopy},
    {"copy_matrix", 2, shape_copy, .reference = copy_matrix},
    {"fill_matrix", 2, shape_copy, .reference = fill_matrix},
    {"laswp", 2, shape_laswp, laswp, .draw = draw_laswp, .prepare = prepare_laswp},
    {0},
};
