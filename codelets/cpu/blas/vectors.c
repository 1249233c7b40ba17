/* The level-1 and level-2 routines that the BLAS gets right, and runs faster than a plain loop. */
#include <stdlib.h>

#include "codelets/cpu/blas/arguments.h"
#include "codelets/cpu/blas/margin.h"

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
    int n = (int)op->n;
    const blas_vector x = vector_argument(&op->a);
    if (x.at == call->b.at) /* a complex axpy may write a real part that it still needs */
        return false;
    const dgb_blas *blas = call->blas;
    if (dgb_types[op->type].is_complex && dgb_is_real_factor(op->alpha)) {
        if (x.inc != 1 || call->b.inc != 1)
            return false;
        blas = dgb_blas_of(op->type == DAGBLAS_COMPLEX_FLOAT ? DAGBLAS_FLOAT : DAGBLAS_DOUBLE);
        n *= 2;
    }
    blas->axpy(&n, &call->alpha, x.at, &x.inc, call->b.at, &call->b.inc);
    return true;
}

static dgb_view elements_of(const dgb_view *vector, int64_t first, int64_t count)
{
    const int64_t step = dgb_vector_step(vector), lowest = step < 0 ? first + count - 1 : first;
    return dgb_vector_view(vector->type, vector->use, vector->base,
                           dgb_vector_first(vector) + lowest * step, count, step == 0 ? 1 : step);
}

/* A block of a matrix-vector product, added by our own loop. */
static void add_block(const dgb_op *op, int64_t row, int64_t col, int64_t height, int64_t width)
{
    dgb_op part = *op;
    part.beta = DGB_ONE;
    part.a = dgb_view_block(&op->a, row, col, height, width);
    part.m = part.a.rows;
    part.n = part.a.cols;
    part.b = elements_of(&op->b, col, width);
    part.c = elements_of(&op->c, row, height);
    dgb_loops_of(op->type)->run[DGB_MATVEC](&part);
}

/* Some kernels read past the last column of a symmetric matrix, so there it is left to us. */
static void multiply_symmetric(const dgb_op *op, const blas_call *call, const blas_scalar *one)
{
    const int n = call->a.height - dgb_lacks_end_margin(&op->a);
    if (n > 0) {
        const dgb_view x = elements_of(&op->b, 0, n), y = elements_of(&op->c, 0, n);
        call->blas->hemv(&call->a.uplo, &n, &call->alpha, call->a.at, &call->a.ld,
                         dgb_view_address(&x), &call->b.inc, one, dgb_view_address(&y),
                         &call->c.inc, 1);
    }
    if (n == call->a.height)
        return;
    add_block(op, n, n, 1, 1);
    if (n > 0) {
        add_block(op, n, 0, 1, n);
        add_block(op, 0, n, n, 1);
    }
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
        multiply_symmetric(op, call, &one);
    return true;
}

static bool try_triangle(const dgb_op *op, const blas_call *call)
{
    const blas_matrix *a = &call->a;
    const char trans = trans_letter(&op->a);
    if (!trans)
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

typedef bool blas_try(const dgb_op *op, const blas_call *call);

static bool try_in_place(blas_try *try_call, const dgb_op *op)
{
    const blas_call call = {.blas = dgb_blas_of(op->type),
                            .a = matrix_argument(op->a, op->a.transposed),
                            .b = vector_argument(&op->b),
                            .c = vector_argument(&op->c),
                            .alpha = scalar_argument(op->type, op->alpha)};
    return try_call(op, &call);
}

/* An output that is to be judged goes in a copy too, so that our own loop can start afresh. */
static bool try_with_margins(blas_try *try_call, const dgb_op *op, bool must_end_finite)
{
    const int output = dgb_op_output(op);
    dgb_op safe = *op;
    void *copies[DGB_OPERANDS] = {0};
    bool is_done = true;
    for (int i = 1; i < DGB_OPERANDS && is_done; i++) {
        dgb_view *vector = &safe.operand[i];
        if (vector->base && ((i == output && must_end_finite) || dgb_lacks_margins(vector))) {
            copies[i] = dgb_copy_with_margins(vector);
            is_done = copies[i] != NULL;
        }
    }
    is_done = is_done && try_in_place(try_call, &safe) &&
              (!must_end_finite || dgb_is_finite(&safe.operand[output]));
    if (is_done && copies[output])
        dgb_copy_back(&safe.operand[output], &op->operand[output]);
    for (int i = 1; i < DGB_OPERANDS; i++)
        free(copies[i]);
    return is_done;
}

static bool is_real_matvec(const dgb_op *op)
{
    return op->code == DGB_MATVEC && !dgb_types[op->type].is_complex;
}

bool dgb_blas_try_vectors(const dgb_op *op)
{
    static blas_try *const tries[DGB_OPCODES] = {
        [DGB_AXPBY] = try_axpy,    [DGB_MATVEC] = try_matvec,     [DGB_TRMV] = try_triangle,
        [DGB_TRSV] = try_triangle, [DGB_RANK1] = try_rank_update, [DGB_RANK2] = try_rank_update};
    blas_try *try_call = tries[op->code];
    if (!try_call || !op->a.base || op->a.storage != DGB_FULL || !dgb_blas_can_address(&op->a) ||
        !is_short(&op->b) || !is_short(&op->c) || is_conjugated(&op->b))
        return false;
    if (try_call == try_axpy)
        return try_in_place(try_call, op);
    if (try_call == try_rank_update)
        return dgb_blas_suits_rank_update(op) && try_with_margins(try_call, op, false);
    return dgb_blas_suits_matrix_and_vector(op) &&
           try_with_margins(try_call, op, !is_real_matvec(op));
}
