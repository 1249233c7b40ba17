#include "tests/numerics/reference/reference.h"

static void shape_gemm(problem *p)
{
    p->a = matrix_shape(p, p->transa, p->m, p->k);
    p->b = matrix_shape(p, p->transb, p->k, p->n);
    p->c = matrix_shape(p, DAGBLAS_NO_TRANS, p->m, p->n);
}

static void shape_gemmt(problem *p)
{
    p->m = p->n;
    shape_gemm(p);
    p->c = square_shape(p, p->n);
}

static void gemm(const problem *p)
{
    const product ab = {p->alpha, operand_under(p->a, p->transa), operand_under(p->b, p->transb)};
    multiply(p, &ab, 1, p->beta, &p->c);
}

static void shape_sided(problem *p)
{
    p->a = square_shape(p, p->side == DAGBLAS_LEFT ? p->m : p->n);
    p->b = p->c = matrix_shape(p, DAGBLAS_NO_TRANS, p->m, p->n);
}

static product sided_product(const problem *p, operand a)
{
    return p->side == DAGBLAS_LEFT ? (product){p->alpha, a, p->b} : (product){p->alpha, p->b, a};
}

static void symm(const problem *p)
{
    const product ab = sided_product(p, p->a);
    multiply(p, &ab, 1, p->beta, &p->c);
}

static void trmm(const problem *p)
{
    const product ab = sided_product(p, operand_under(p->a, p->transa));
    multiply(p, &ab, 1, 0, &p->b);
}

/* X A = B is A^T X^T = B^T. */
static void trsm(const problem *p)
{
    const int64_t turn = p->side == DAGBLAS_LEFT ? DAGBLAS_NO_TRANS : DAGBLAS_TRANS;
    const operand a = operand_under(operand_under(p->a, p->transa), turn);
    const operand b = operand_under(p->b, turn);
    solve(p, p->alpha, &a, &b);
}

static void draw_rank_k(problem *p)
{
    if (p->transa != DAGBLAS_NO_TRANS && test_is_complex(p->type))
        p->transa = adjoint_of(p);
}

static void shape_rank_k(problem *p)
{
    p->a = p->b = matrix_shape(p, p->transa, p->n, p->k);
    p->c = square_shape(p, p->n);
}

static void rank_k(const problem *p)
{
    const operand a = operand_under(p->a, p->transa);
    update_symmetric(p, &a, NULL, p->beta, &p->c);
}

static void rank_2k(const problem *p)
{
    const operand a = operand_under(p->a, p->transa), b = operand_under(p->b, p->transa);
    update_symmetric(p, &a, &b, p->beta, &p->c);
}

const family level3_families[] = {
    {"gemm", 3, shape_gemm, .reference = gemm},
    {"gemmt", 3, shape_gemmt, gemm, .structure = TRIANGULAR},
    {"symm", 3, shape_sided, symm, .structure = SYMMETRIC},
    {"hemm", 3, shape_sided, symm, .structure = HERMITIAN},
    {"syrk", 3, shape_rank_k, rank_k, SYMMETRIC, .draw = draw_rank_k},
    {"herk", 3, shape_rank_k, rank_k, HERMITIAN, .draw = draw_rank_k},
    {"syr2k", 3, shape_rank_k, rank_2k, SYMMETRIC, .draw = draw_rank_k},
    {"her2k", 3, shape_rank_k, rank_2k, HERMITIAN, .draw = draw_rank_k},
    {"trmm", 3, shape_sided, trmm, .structure = TRIANGULAR},
    {"trsm", 3, shape_sided, trsm, TRIANGULAR, .is_solve = true},
    {0},
};
