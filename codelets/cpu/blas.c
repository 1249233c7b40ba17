#include "codelets/cpu/blas.h"

#include <limits.h>

#include "codelets/cpu/blas_library.h"
#include "codelets/cpu/loops.h"

/* Optimised libraries round sizes up to their blocking in int. */
enum { LARGEST_SIZE = INT_MAX / 2 };

/* A view as the arguments of a BLAS call. */
typedef struct blas_matrix {
    void *at;
    int height, width, ld;
    char trans; /* 0 for a conjugate that is not transposed, which has no letter */
    char uplo;
} blas_matrix;

/* Room for a scalar of any precision. A complex one also serves as its real part. */
typedef union blas_scalar {
    float single[2];
    double twice[2];
} blas_scalar;

static bool is_conjugated(const dgb_view *view)
{
    return view->conjugated && dgb_types[view->type].is_complex;
}

static bool is_hermitian(const dgb_view *view)
{
    return view->structure == DGB_HERMITIAN && dgb_types[view->type].is_complex;
}

static char trans_letter(const dgb_view *view)
{
    if (is_conjugated(view))
        return view->transposed ? 'C' : '\0';
    return view->transposed ? 'T' : 'N';
}

static blas_matrix matrix_argument(dgb_view view, bool flipped)
{
    view.transposed = view.transposed != flipped;
    return (blas_matrix){.at = dgb_view_address(&view),
                         .height = (int)dgb_view_height(&view),
                         .width = (int)dgb_view_width(&view),
                         .ld = (int)(view.cols > 1 ? view.ld : view.rows),
                         .trans = trans_letter(&view),
                         .uplo = view.part == DGB_LOWER ? 'L' : 'U'};
}

static blas_scalar scalar_argument(dagblas_type type, dgb_scalar value)
{
    blas_scalar scalar = {{0}};
    dgb_scalar_store(type, &scalar, 0, value);
    return scalar;
}

bool dgb_blas_can_address(const dgb_view *view)
{
    return view->type != DAGBLAS_HALF && view->rows <= LARGEST_SIZE && view->cols <= LARGEST_SIZE &&
           (view->cols == 1 || view->ld <= LARGEST_SIZE);
}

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
    const bool hermitian = is_hermitian(&op->a);
    const bool a_is_as_stored = a->trans == 'N' || a->trans == (hermitian ? 'C' : 'T');
    if (!a_is_as_stored || b->trans != 'N')
        return false;
    dgb_blas_symm *symm = hermitian ? p->blas->hemm : p->blas->symm;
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

static bool can_address_all(const dgb_op *op)
{
    return dgb_blas_can_address(&op->a) && dgb_blas_can_address(&op->b) &&
           dgb_blas_can_address(&op->c);
}

bool dgb_blas_try_product(const dgb_op *op)
{
    if (!can_address_all(op))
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

/* Optimised libraries solve with the reciprocals of the diagonal, and multiply by a triangle padded
 * with zeros, which turns an Inf of b into NaN in rows that do not depend on it. */
static bool survives_shortcuts(const dgb_op *op)
{
    const dgb_loops *loops = dgb_loops_of(op->type);
    if (op->code == DGB_TRMM)
        return loops->is_finite(&op->b);
    return op->a.unit_diagonal || loops->has_safe_reciprocals(&op->a);
}

bool dgb_blas_try_triangular(const dgb_op *op)
{
    if (!dgb_blas_can_address(&op->a) || !dgb_blas_can_address(&op->b))
        return false;
    const bool on_right = op->b.transposed;
    const blas_matrix a = matrix_argument(op->a, on_right);
    const blas_matrix b = matrix_argument(op->b, on_right);
    if (!a.trans || !survives_shortcuts(op))
        return false;
    const dgb_blas *blas = dgb_blas_of(op->type);
    const blas_scalar alpha = scalar_argument(op->type, op->alpha);
    dgb_blas_trsm *routine = op->code == DGB_TRSM ? blas->trsm : blas->trmm;
    routine(on_right ? "R" : "L", &a.uplo, &a.trans, op->a.unit_diagonal ? "U" : "N", &b.height,
            &b.width, &alpha, a.at, &a.ld, b.at, &b.ld, 1, 1, 1, 1);
    return true;
}

/* ---- Matrix times vector ---- */

static int increment(const dgb_view *vector)
{
    const int64_t step = dgb_vector_step(vector);
    return step == 0 ? 1 : (int)step;
}

/* The BLAS finds the far end of a vector in int. */
static bool has_short_span(const dgb_view *vector)
{
    return vector->cols == 1 || vector->cols * vector->ld <= LARGEST_SIZE / 2;
}

bool dgb_blas_try_matvec(const dgb_op *op)
{
    enum { LONGEST_SUM = 1 << 16 }; /* beyond it, a running float sum would lose small terms */
    if (dgb_view_width(&op->a) > LONGEST_SUM)
        return false;
    const char trans = trans_letter(&op->a);
    if (op->a.structure != DGB_GENERAL || op->a.storage != DGB_FULL || !can_address_all(op) ||
        !trans || is_conjugated(&op->b) || !has_short_span(&op->b) || !has_short_span(&op->c))
        return false;
    const blas_matrix a = matrix_argument(op->a, op->a.transposed);
    const blas_scalar alpha = scalar_argument(op->type, op->alpha);
    const blas_scalar one = scalar_argument(op->type, DGB_ONE);
    const int incx = increment(&op->b);
    const int incy = increment(&op->c);
    /* Left to OpenBLAS, a beta of 0 can keep a NaN. */
    if (!dgb_is_one(op->beta))
        dgb_cpu_scale(&op->c, op->beta);
    dgb_blas_of(op->type)->gemv(&trans, &a.height, &a.width, &alpha, a.at, &a.ld,
                                dgb_view_address(&op->b), &incx, &one, dgb_view_address(&op->c),
                                &incy, 1);
    return true;
}
