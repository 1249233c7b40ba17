/* The level-1 and level-2 routines that the BLAS gets right, and runs faster than a plain loop. */
#include "codelets/cpu/blas/arguments.h"

/* Beyond this length, a running sum in float would lose small terms. */
enum { LONGEST_SUM = 1 << 16 };

typedef struct blas_vector {
    void *at;
    int inc;
} blas_vector;

/* An operation's arguments, but for a first operand that is a vector. */
typedef struct blas_call {
    const dgb_blas *blas;
    blas_matrix a; /* as stored */
    blas_vector b, c;
    blas_scalar alpha;
} blas_call;

static blas_vector vector_argument(const dgb_view *view)
{
    if (!view->base)
        return (blas_vector){0};
    const int64_t step = dgb_vector_step(view);
    return (blas_vector){dgb_view_address(view), step == 0 ? 1 : (int)step};
}

/* The BLAS finds the far end of a vector in int, counting components. */
static bool is_short(const dgb_view *vector)
{
    return vector->cols * vector->ld <= DGB_BLAS_LARGEST_SIZE / 2;
}

static bool try_axpy(const dgb_op *op, const blas_call *call)
{
    if (!dgb_is_one(op->beta) || dgb_is_zero(op->alpha) || !is_short(&op->a) ||
        dgb_vector_step(&op->a) == 0 || dgb_vector_step(&op->b) == 0)
        return false;
    const int n = (int)op->n;
    const blas_vector x = vector_argument(&op->a);
    if (x.at == call->b.at) /* a complex axpy may write a real part that it still needs */
        return false;
    call->blas->axpy(&n, &call->alpha, x.at, &x.inc, call->b.at, &call->b.inc);
    return true;
}

static bool try_matvec(const dgb_op *op, const blas_call *call)
{
    const blas_matrix *a = &call->a;
    const char trans = trans_letter(&op->a);
    const bool is_general = op->a.structure == DGB_GENERAL;
    if (dgb_view_width(&op->a) > LONGEST_SUM || (is_general ? !trans : !is_as_stored(&op->a)))
        return false;
    /* Left to OpenBLAS, a beta of 0 can keep a NaN. */
    if (!dgb_is_one(op->beta))
        dgb_cpu_scale(&op->c, op->beta);
    const blas_scalar one = scalar_argument(op->type, DGB_ONE);
    if (is_general)
        call->blas->gemv(&trans, &a->height, &a->width, &call->alpha, a->at, &a->ld, call->b.at,
                         &call->b.inc, &one, call->c.at, &call->c.inc, 1);
    else
        call->blas->hemv(&a->uplo, &a->height, &call->alpha, a->at, &a->ld, call->b.at,
                         &call->b.inc, &one, call->c.at, &call->c.inc, 1);
    return true;
}

static bool try_triangle(const dgb_op *op, const blas_call *call)
{
    const blas_matrix *a = &call->a;
    const char trans = trans_letter(&op->a);
    if (!trans || (op->code == DGB_TRSV && !is_safe_to_solve_with(&op->a)))
        return false;
    dgb_blas_trsv *routine = op->code == DGB_TRSV ? call->blas->trsv : call->blas->trmv;
    routine(&a->uplo, &trans, op->a.unit_diagonal ? "U" : "N", &a->height, a->at, &a->ld,
            call->b.at, &call->b.inc, 1, 1, 1);
    return true;
}

/* Where a has structure, a rank-1 update's c is its b. */
static bool try_rank_update(const dgb_op *op, const blas_call *call)
{
    const blas_matrix *a = &call->a;
    if (op->a.structure == DGB_GENERAL) {
        dgb_blas_ger *ger = is_conjugated(&op->c) ? call->blas->gerc : call->blas->geru;
        ger(&a->height, &a->width, &call->alpha, call->b.at, &call->b.inc, call->c.at, &call->c.inc,
            a->at, &a->ld);
    } else if (op->code == DGB_RANK1) {
        call->blas->her(&a->uplo, &a->height, &call->alpha, call->b.at, &call->b.inc, a->at, &a->ld,
                        1);
    } else {
        call->blas->her2(&a->uplo, &a->height, &call->alpha, call->b.at, &call->b.inc, call->c.at,
                         &call->c.inc, a->at, &a->ld, 1);
    }
    return true;
}

bool dgb_blas_try_vectors(const dgb_op *op)
{
    static bool (*const tries[DGB_OPCODES])(const dgb_op *op, const blas_call *call) = {
        [DGB_AXPBY] = try_axpy,    [DGB_MATVEC] = try_matvec,     [DGB_TRMV] = try_triangle,
        [DGB_TRSV] = try_triangle, [DGB_RANK1] = try_rank_update, [DGB_RANK2] = try_rank_update};
    if (!tries[op->code] || !op->a.base || op->a.storage != DGB_FULL ||
        !dgb_blas_can_address(&op->a) || !is_short(&op->b) || !is_short(&op->c) ||
        is_conjugated(&op->b))
        return false;
    const blas_call call = {.blas = dgb_blas_of(op->type),
                            .a = matrix_argument(op->a, op->a.transposed),
                            .b = vector_argument(&op->b),
                            .c = vector_argument(&op->c),
                            .alpha = scalar_argument(op->type, op->alpha)};
    return tries[op->code](op, &call);
}
