#include "shapes.h"

#include "parallel.h"
#include "solver.h"

/* Declares an operand that is height x width after the transposition, and returns it as a factor.
 */
static factor declare(problem *p, operand_name name, structure kind, char trans, int64_t height,
                      int64_t width)
{
    const bool transposed = trans != 'N';
    p->operands[name] =
        (operand){.rows = transposed ? width : height,
                  .cols = transposed ? height : width,
                  .count = members_of_call(p) * (p->pattern == INDEPENDENT ? p->calls : 1),
                  .type = p->type,
                  .structure = kind,
                  .seed = (int)name,
                  .gap = p->gap};
    return (factor){name, transposed, .conjugated = trans == 'C'};
}

static factor declare_vector(problem *p, operand_name name, int64_t length)
{
    return declare(p, name, VECTOR, 'N', length, 1);
}

/* The matrix of a level-2 routine, in that routine's storage. */
static factor declare_stored(problem *p, operand_name name, structure kind, char trans,
                             int64_t height, int64_t width)
{
    const factor f = declare(p, name, kind, trans, height, width);
    operand *x = &p->operands[name];
    x->storage = p->routine->storage;
    if (x->storage == IN_FULL)
        return f;
    const int64_t diagonals = x->storage == AS_BAND ? p->k : x->rows - 1;
    x->height = x->rows;
    x->width = x->cols;
    x->below = p->uplo == 'U' ? 0 : diagonals;
    x->above = p->uplo == 'L' ? 0 : diagonals;
    x->rows = x->storage == AS_BAND ? x->below + x->above + 1 : x->width * (x->width + 1) / 2;
    x->cols = x->storage == AS_BAND ? x->width : 1;
    return f;
}

static structure mirrored(const problem *p)
{
    return p->routine->conjugates ? HERMITIAN : SYMMETRIC;
}

static factor transpose(const problem *p, factor f)
{
    f.transposed = !f.transposed;
    f.conjugated = f.conjugated != p->routine->conjugates;
    return f;
}

static void add_term(problem *p, factor left, factor right, int64_t depth)
{
    p->terms[p->term_count++] = (term){left, right};
    p->depth += depth;
}

/* `share` is 1/2 where a triangle saves half of the products. */
static void count_operations(problem *p, double share)
{
    const operand *c = &p->operands[C];
    const double products =
        (double)c->rows * (double)c->cols * (double)members_of_call(p) * (double)p->depth;
    p->work = (precisions[p->type].is_complex ? 8 : 2) * share * products;
}

/* Inputs are read once, and outputs are written and may be read. A triangle is half a square. */
static void count_bytes(problem *p)
{
    for (int name = A; name < OPERANDS; name++) {
        const operand *x = &p->operands[name];
        const bool is_read = name != C || (reads_output(p->routine) && p->beta != 0);
        const bool is_half =
            x->storage == IN_FULL && (is_mirrored(x) || x->structure == TRIANGULAR);
        p->work += (is_read + overwrites(p->routine, name)) * (is_half ? 0.5 : 1) *
                   (double)x->rows * (double)x->cols * (double)members_of_call(p) *
                   (double)precisions[x->type].size;
    }
}

void shape_gemm(problem *p)
{
    add_term(p, declare(p, A, GENERAL, p->trans_a, p->m, p->k),
             declare(p, B, GENERAL, p->trans_b, p->k, p->n), p->k);
    declare(p, C, GENERAL, 'N', p->m, p->n);
    count_operations(p, 1);
}

/* Multiplies by a square A on the problem's side. */
static void add_sided_term(problem *p, structure kind, char trans, factor other)
{
    const int64_t order = p->side == 'L' ? p->m : p->n;
    const factor a = declare(p, A, kind, trans, order, order);
    add_term(p, p->side == 'L' ? a : other, p->side == 'L' ? other : a, order);
}

void shape_triangular(problem *p)
{
    add_sided_term(p, TRIANGULAR, p->trans_a, declare(p, C, GENERAL, 'N', p->m, p->n));
    count_operations(p, 0.5);
}

void shape_symm(problem *p)
{
    add_sided_term(p, mirrored(p), 'N', declare(p, B, GENERAL, 'N', p->m, p->n));
    declare(p, C, GENERAL, 'N', p->m, p->n);
    count_operations(p, 1);
}

void shape_syrk(problem *p)
{
    const factor a = declare(p, A, GENERAL, p->trans_a, p->m, p->k);
    add_term(p, a, transpose(p, a), p->k);
    declare(p, C, mirrored(p), 'N', p->m, p->m);
    count_operations(p, 0.5);
}

void shape_syr2k(problem *p)
{
    const factor a = declare(p, A, GENERAL, p->trans_a, p->m, p->k);
    const factor b = declare(p, B, GENERAL, p->trans_a, p->m, p->k);
    add_term(p, a, transpose(p, b), p->k);
    add_term(p, b, transpose(p, a), p->k);
    declare(p, C, mirrored(p), 'N', p->m, p->m);
    count_operations(p, 0.5);
}

/* Multiplies a vector by A. */
static void add_matrix_term(problem *p, factor a, operand_name vector, int64_t width)
{
    const operand *x = &p->operands[A];
    add_term(p, a, declare_vector(p, vector, width),
             x->storage == AS_BAND
                 ? smaller(x->below + x->above + 1 + (is_mirrored(x) ? p->k : 0), width)
                 : width);
}

void shape_gemv(problem *p)
{
    const int64_t height = p->trans_a == 'N' ? p->m : p->n, width = p->m + p->n - height;
    add_matrix_term(p, declare_stored(p, A, GENERAL, p->trans_a, height, width), B, width);
    declare_vector(p, C, height);
    count_bytes(p);
}

void shape_symv(problem *p)
{
    add_matrix_term(p, declare_stored(p, A, mirrored(p), 'N', p->m, p->m), B, p->m);
    declare_vector(p, C, p->m);
    count_bytes(p);
}

void shape_trmv(problem *p)
{
    add_matrix_term(p, declare_stored(p, A, TRIANGULAR, p->trans_a, p->m, p->m), C, p->m);
    count_bytes(p);
}

void shape_rank_update(problem *p)
{
    const int64_t width = p->uplo ? p->m : p->n;
    const factor x = declare_vector(p, A, p->m);
    const factor y = routine_takes(p->routine, ARRAY_B) ? declare_vector(p, B, width) : x;
    add_term(p, x, transpose(p, y), 1);
    if (p->uplo && y.operand == B)
        add_term(p, y, transpose(p, x), 1);
    declare_stored(p, C, p->uplo ? mirrored(p) : GENERAL, 'N', p->m, width);
    count_bytes(p);
}

void shape_vector_update(problem *p)
{
    if (routine_takes(p->routine, ARRAY_A))
        declare_vector(p, A, p->m);
    if (routine_takes(p->routine, ROTATION_B))
        declare(p, B, ROTATION, 'N', 5, 1);
    declare_vector(p, C, p->m);
    p->depth = 1;
    count_bytes(p);
}

void shape_reduction(problem *p)
{
    declare_vector(p, A, p->m);
    declare_vector(p, C, 1);
    if (p->routine->formula == DOT)
        declare_vector(p, B, p->m);
    else
        p->operands[C].type = finds_index(p->routine) ? DAGBLAS_DOUBLE : precisions[p->type].real;
    p->depth = p->m;
    count_bytes(p);
}

void shape_solver(problem *p)
{
    declare(p, A, DEFINITE, 'N', p->m, p->m);
    declare_vector(p, B, p->m);
    declare_vector(p, C, SOLVER_VECTORS * p->m);
    p->depth = p->m;
    count_bytes(p);
}

void shape_elementwise(problem *p)
{
    const routine *r = p->routine;
    declare(p, C, GENERAL, 'N', p->m, p->n);
    if (r->formula == MATRIX_SUM) {
        declare(p, A, GENERAL, p->trans_a, p->m, p->n);
        declare(p, B, GENERAL, p->trans_b, p->m, p->n);
    } else if (r->formula != SET_TO_ONE) {
        declare(p, A, GENERAL, 'N', p->m, p->n);
    }
    if (routine_takes(r, SIDE))
        declare(p, B, r->formula == DIVIDE_LINES ? DIVISORS : VECTOR, 'N',
                p->side == 'L' ? p->m : p->n, 1);
    if (r->formula == DIVIDE_LINES)
        p->operands[B].type = precisions[p->type].real;
    if (r->formula == CONVERT)
        p->operands[C].type = r->target;
    count_bytes(p);
}

void shape_matrix_reduction(problem *p)
{
    declare(p, A, GENERAL, 'N', p->m, p->n);
    declare_vector(p, C, p->routine->formula == COLUMN_NORMS ? p->n : 1);
    if (p->routine->formula == MATRIX_DOT)
        declare(p, B, GENERAL, 'N', p->m, p->n);
    else
        p->operands[C].type = precisions[p->type].real;
    count_bytes(p);
}

/* What LAPACK's routines have beside their matrices. `kind` says if the pivots go in or come out.
 */
static void declare_lapack_extras(problem *p, structure kind)
{
    if (routine_takes(p->routine, PIVOTS))
        declare(p, B, kind, 'N', p->depth, 1);
    if (routine_takes(p->routine, INFOS))
        declare(p, INFO, INDICES, 'N', 1, 1);
    p->operands[B].type = p->operands[INFO].type = DAGBLAS_DOUBLE;
    for (int name = A; name <= C && is_restored_in_place(p); name++)
        if (overwrites(p->routine, name))
            p->operands[original_of(name)] = p->operands[name];
}

void shape_factorisation(problem *p)
{
    const bool is_lu = p->routine->formula == LU;
    const int64_t width = is_lu ? p->n : p->m;
    p->depth = smaller(p->m, width);
    declare(p, C, is_lu ? GENERAL : DEFINITE, 'N', p->m, width);
    declare_lapack_extras(p, INDICES);
    /* Of the m n min(m, n) products of a GEMM, the LU of a square has a third. */
    const double share = 0.5 - (double)p->depth / (double)larger(p->m, width) / 6;
    count_operations(p, is_lu ? share : share / 2);
}

void shape_solve(problem *p)
{
    const bool factors = p->routine->formula == FACTOR_AND_SOLVE;
    p->depth = p->m;
    declare(p, A, !factors ? FACTORS : p->uplo ? DEFINITE : GENERAL, 'N', p->m, p->m);
    declare(p, C, GENERAL, 'N', p->m, p->n);
    declare_lapack_extras(p, factors ? INDICES : SWAPS);
    count_operations(p, 1 + factors * (double)p->m / (double)p->n / (p->uplo ? 6 : 3));
}

void shape_inverse(problem *p)
{
    p->depth = p->m;
    declare(p, C, FACTORS, 'N', p->m, p->m);
    declare_lapack_extras(p, SWAPS);
    count_operations(p, (routine_takes(p->routine, DIAG) ? 1 : p->uplo ? 2 : 4) / 6.0);
}
