#include "codelets/cpu/blas/arguments.h"

/* ---- Products. The BLAS has no transposed output, so it gets c^T = b^T a^T instead. ---- */

typedef struct blas_product {
    const dgb_blas *blas;
    blas_matrix left, right, c;
    blas_scalar alpha, beta;
} blas_product;

static bool try_gemm(const blas_product *p)
{
    if (!p->left.trans || !p->right.trans)
        return false;
    p->blas->gemm(&p->left.trans, &p->right.trans, &p->c.height, &p->c.width, &p->left.width,
                  &p->alpha, p->left.at, &p->left.ld, p->right.at, &p->right.ld, &p->beta, p->c.at,
                  &p->c.ld, 1, 1);
    return true;
}

static bool try_symm(const dgb_op *op, const blas_product *p)
{
    const bool on_right = op->c.transposed;
    const blas_matrix *a = on_right ? &p->right : &p->left;
    const blas_matrix *b = on_right ? &p->left : &p->right;
    const dgb_view factor = on_right ? dgb_view_transposed(op->a) : op->a;
    if (!is_as_stored(&factor) || b->trans != 'N')
        return false;
    dgb_blas_symm *symm = is_hermitian(&op->a) ? p->blas->hemm : p->blas->symm;
    symm(on_right ? "R" : "L", &a->uplo, &p->c.height, &p->c.width, &p->alpha, a->at, &a->ld, b->at,
         &b->ld, &p->beta, p->c.at, &p->c.ld, 1, 1);
    return true;
}

static bool try_rank_update(const dgb_op *op, const blas_product *p)
{
    const blas_matrix *a = &p->left;
    const blas_matrix *b = &p->right;
    const bool hermitian = is_hermitian(&op->c);
    const char mirror = hermitian ? 'C' : 'T';
    if (!(a->trans == 'N' && b->trans == mirror) && !(a->trans == mirror && b->trans == 'N'))
        return false;
    const bool is_rank_k = a->at == b->at && a->ld == b->ld && (!hermitian || op->alpha.im == 0);
    if ((op->code == DGB_GEMM && !is_rank_k) || (hermitian && op->beta.im != 0))
        return false;

    /* Here some versions of OpenBLAS multiply by a complex beta of 0, and so keep a NaN. */
    if (dgb_is_zero(op->beta) && dgb_types[op->type].is_complex)
        dgb_cpu_scale(&op->c, DGB_ZERO);
    if (op->code == DGB_GEMM) {
        dgb_blas_syrk *syrk = hermitian ? p->blas->herk : p->blas->syrk;
        syrk(&p->c.uplo, &a->trans, &a->height, &a->width, &p->alpha, a->at, &a->ld, &p->beta,
             p->c.at, &p->c.ld, 1, 1);
    } else {
        dgb_blas_symm *syr2k = hermitian ? p->blas->her2k : p->blas->syr2k;
        syr2k(&p->c.uplo, &a->trans, &a->height, &a->width, &p->alpha, a->at, &a->ld, b->at, &b->ld,
              &p->beta, p->c.at, &p->c.ld, 1, 1);
    }
    return true;
}

bool dgb_blas_try_product(const dgb_op *op)
{
    if (!dgb_blas_can_address(&op->a) || !dgb_blas_can_address(&op->b) ||
        !dgb_blas_can_address(&op->c) || !dgb_blas_suits_product(op))
        return false;
    const bool flipped = op->c.transposed;
    const blas_product product = {.blas = dgb_blas_of(op->type),
                                  .left = matrix_argument(flipped ? op->b : op->a, flipped),
                                  .right = matrix_argument(flipped ? op->a : op->b, flipped),
                                  .c = matrix_argument(op->c, flipped),
                                  .alpha = scalar_argument(op->type, op->alpha),
                                  .beta = scalar_argument(op->type, op->beta)};
    if (op->a.structure != DGB_GENERAL)
        return try_symm(op, &product);
    return op->c.structure == DGB_GENERAL ? try_gemm(&product) : try_rank_update(op, &product);
}

/* ---- Triangular matrices ---- */

bool dgb_blas_try_triangular(const dgb_op *op)
{
    if (!dgb_blas_can_address(&op->a) || !dgb_blas_can_address(&op->b))
        return false;
    const bool on_right = op->b.transposed;
    const blas_matrix a = matrix_argument(op->a, on_right);
    const blas_matrix b = matrix_argument(op->b, on_right);
    if (!a.trans || !dgb_blas_suits_triangular(op))
        return false;
    const dgb_blas *blas = dgb_blas_of(op->type);
    const blas_scalar alpha = scalar_argument(op->type, op->alpha);
    dgb_blas_trsm *routine = op->code == DGB_TRSM ? blas->trsm : blas->trmm;
    routine(on_right ? "R" : "L", &a.uplo, &a.trans, op->a.unit_diagonal ? "U" : "N", &b.height,
            &b.width, &alpha, a.at, &a.ld, b.at, &b.ld, 1, 1, 1, 1);
    return true;
}
