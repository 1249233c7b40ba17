#include "tests/numerics/reference/reference.h"

/* Mostly narrow, and sometimes wider than the matrix. */
static int64_t draw_diagonals(const problem *p, int64_t order)
{
    return test_random_between(p->random, 0, test_random_one_in(p->random, 2) ? 3 : order + 1);
}

static void draw_band(problem *p)
{
    p->kl = draw_diagonals(p, p->m);
    p->ku = draw_diagonals(p, p->n);
    p->k = draw_diagonals(p, p->n);
}

static void shape_gemv(problem *p)
{
    p->a = matrix_shape(p, DAGBLAS_NO_TRANS, p->m, p->n);
    p->a.storage = p->family->storage;
    p->a.below = p->kl;
    p->a.above = p->ku;
    p->x = vector_shape(p->transa == DAGBLAS_NO_TRANS ? p->n : p->m);
    p->y = vector_shape(p->transa == DAGBLAS_NO_TRANS ? p->m : p->n);
}

/* Unlike gemm, it does not scale y when x is empty. */
static void gemv(const problem *p)
{
    const product ax = {p->alpha, operand_under(p->a, p->transa), p->x};
    if (p->m > 0 && p->n > 0)
        multiply(p, &ax, 1, p->beta, &p->y);
}

static void shape_square(problem *p)
{
    shape_vectors(p);
    p->a = square_shape(p, p->n);
}

static void symv(const problem *p)
{
    multiply(p, &(product){p->alpha, p->a, p->x}, 1, p->beta, &p->y);
}

static void trmv(const problem *p)
{
    multiply(p, &(product){1, operand_under(p->a, p->transa), p->x}, 1, 0, &p->x);
}

static void trsv(const problem *p)
{
    const operand a = operand_under(p->a, p->transa);
    solve(p, 1, &a, &p->x);
}

static void shape_ger(problem *p)
{
    p->a = matrix_shape(p, DAGBLAS_NO_TRANS, p->m, p->n);
    p->x = vector_shape(p->m);
    p->y = vector_shape(p->n);
}

static void geru(const problem *p)
{
    multiply(p, &(product){p->alpha, p->x, operand_under(p->y, DAGBLAS_TRANS)}, 1, 1, &p->a);
}

static void gerc(const problem *p)
{
    multiply(p, &(product){p->alpha, p->x, operand_under(p->y, DAGBLAS_CONJ_TRANS)}, 1, 1, &p->a);
}

static void syr(const problem *p)
{
    update_symmetric(p, &p->x, NULL, 1, &p->a);
}

static void syr2(const problem *p)
{
    update_symmetric(p, &p->x, &p->y, 1, &p->a);
}

const family level2_families[] = {
    {"gemv", 2, shape_gemv, gemv, .storage = FULL},
    {"gbmv", 2, shape_gemv, gemv, GENERAL, BAND, .draw = draw_band},
    {"symv", 2, shape_square, symv, SYMMETRIC, .storage = FULL},
    {"sbmv", 2, shape_square, symv, SYMMETRIC, BAND, .draw = draw_band},
    {"spmv", 2, shape_square, symv, SYMMETRIC, .storage = PACKED},
    {"hemv", 2, shape_square, symv, HERMITIAN, .storage = FULL},
    {"hbmv", 2, shape_square, symv, HERMITIAN, BAND, .draw = draw_band},
    {"hpmv", 2, shape_square, symv, HERMITIAN, .storage = PACKED},
    {"trmv", 2, shape_square, trmv, TRIANGULAR, .storage = FULL},
    {"tbmv", 2, shape_square, trmv, TRIANGULAR, BAND, .draw = draw_band},
    {"tpmv", 2, shape_square, trmv, TRIANGULAR, .storage = PACKED},
    {"trsv", 2, shape_square, trsv, TRIANGULAR, FULL, .is_solve = true},
    {"tbsv", 2, shape_square, trsv, TRIANGULAR, BAND, draw_band, .is_solve = true},
    {"tpsv", 2, shape_square, trsv, TRIANGULAR, PACKED, .is_solve = true},
    {"ger", 2, shape_ger, geru, .storage = FULL},
    {"geru", 2, shape_ger, geru, .storage = FULL},
    {"gerc", 2, shape_ger, gerc, .storage = FULL},
    {"syr", 2, shape_square, syr, SYMMETRIC, .storage = FULL},
    {"spr", 2, shape_square, syr, SYMMETRIC, .storage = PACKED},
    {"her", 2, shape_square, syr, HERMITIAN, .storage = FULL},
    {"hpr", 2, shape_square, syr, HERMITIAN, .storage = PACKED},
    {"syr2", 2, shape_square, syr2, SYMMETRIC, .storage = FULL},
    {"spr2", 2, shape_square, syr2, SYMMETRIC, .storage = PACKED},
    {"her2", 2, shape_square, syr2, HERMITIAN, .storage = FULL},
    {"hpr2", 2, shape_square, syr2, HERMITIAN, .storage = PACKED},
    {0},
};
