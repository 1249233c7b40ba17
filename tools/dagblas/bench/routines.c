/* The routines that can be timed. A new one needs a row in the table and a shape. */
#include "problem.h"

#include "command.h"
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

static factor transpose(factor f)
{
    f.transposed = !f.transposed;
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

/* Inputs are read once, a symmetric one by half; the output is written, and may be read. */
static void count_bytes(problem *p)
{
    for (int name = A; name < OPERANDS; name++) {
        const operand *x = &p->operands[name];
        const double output_passes = is_on_whole_matrices(p->routine) ? 1 : 2;
        const double passes = name == C ? output_passes : x->structure == SYMMETRIC ? 0.5 : 1;
        p->work += passes * (double)x->rows * (double)x->cols * (double)precisions[x->type].size;
    }
}

static void shape_gemm(problem *p)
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

static void shape_triangular(problem *p)
{
    add_sided_term(p, TRIANGULAR, p->trans_a, declare(p, C, GENERAL, 'N', p->m, p->n));
    count_operations(p, 0.5);
}

static void shape_symm(problem *p)
{
    add_sided_term(p, SYMMETRIC, 'N', declare(p, B, GENERAL, 'N', p->m, p->n));
    declare(p, C, GENERAL, 'N', p->m, p->n);
    count_operations(p, 1);
}

static void shape_syrk(problem *p)
{
    const factor a = declare(p, A, GENERAL, p->trans_a, p->m, p->k);
    add_term(p, a, transpose(a), p->k);
    declare(p, C, SYMMETRIC, 'N', p->m, p->m);
    count_operations(p, 0.5);
}

static void shape_syr2k(problem *p)
{
    const factor a = declare(p, A, GENERAL, p->trans_a, p->m, p->k);
    const factor b = declare(p, B, GENERAL, p->trans_a, p->m, p->k);
    add_term(p, a, transpose(b), p->k);
    add_term(p, b, transpose(a), p->k);
    declare(p, C, SYMMETRIC, 'N', p->m, p->m);
    count_operations(p, 0.5);
}

static void shape_matvec(problem *p, structure kind, char trans, int64_t height, int64_t width)
{
    add_term(p, declare(p, A, kind, trans, height, width), declare_vector(p, B, width), width);
    declare_vector(p, C, height);
    count_bytes(p);
}

static void shape_gemv(problem *p)
{
    const bool transposed = p->trans_a != 'N';
    shape_matvec(p, GENERAL, p->trans_a, transposed ? p->n : p->m, transposed ? p->m : p->n);
}

static void shape_symv(problem *p)
{
    shape_matvec(p, SYMMETRIC, 'N', p->m, p->m);
}

static void shape_axpy(problem *p)
{
    declare_vector(p, A, p->m);
    declare_vector(p, C, p->m);
    p->depth = 1;
    count_bytes(p);
}

static void shape_reduction(problem *p)
{
    declare_vector(p, A, p->m);
    declare_vector(p, C, 1);
    if (p->routine->formula == DOT)
        declare_vector(p, B, p->m);
    else
        p->operands[C].type = precisions[p->type].real;
    p->depth = p->m;
    count_bytes(p);
}

static void shape_solver(problem *p)
{
    declare(p, A, DEFINITE, 'N', p->m, p->m);
    declare_vector(p, B, p->m);
    declare_vector(p, C, SOLVER_VECTORS * p->m);
    p->depth = p->m;
    count_bytes(p);
}

static void shape_elementwise(problem *p)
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

static void shape_matrix_reduction(problem *p)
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

static void shape_factorisation(problem *p)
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

static void shape_solve(problem *p)
{
    const bool factors = p->routine->formula == FACTOR_AND_SOLVE;
    p->depth = p->m;
    declare(p, A, !factors ? FACTORS : p->uplo ? DEFINITE : GENERAL, 'N', p->m, p->m);
    declare(p, C, GENERAL, 'N', p->m, p->n);
    declare_lapack_extras(p, factors ? INDICES : SWAPS);
    count_operations(p, 1 + factors * (double)p->m / (double)p->n / (p->uplo ? 6 : 3));
}

static void shape_inverse(problem *p)
{
    p->depth = p->m;
    declare(p, C, FACTORS, 'N', p->m, p->m);
    declare_lapack_extras(p, SWAPS);
    count_operations(p, (routine_takes(p->routine, DIAG) ? 1 : p->uplo ? 2 : 4) / 6.0);
}

#define POTRS_PARAMETERS UPLO, SIZE_M, SIZE_N, ARRAY_A, ARRAY_C
#define LU_SYSTEM SIZE_M, SIZE_N, ARRAY_A, PIVOTS, ARRAY_C
#define POTRF_PARAMETERS UPLO, SIZE_M, ARRAY_C, INFOS
#define GETRF_PARAMETERS SIZE_M, SIZE_N, ARRAY_C, PIVOTS, INFOS
#define MATRIX_A SIZE_M, SIZE_N, ARRAY_A
#define LANGE(suffix, which)                                                            \
    {                                                                                   \
        "lange_" suffix, "hsdcz", 2, MATRIX_NORM, 4096, {WHICH_NORM, MATRIX_A, RESULT}, \
            .shape = shape_matrix_reduction, .norm = (which)                            \
    }
#define LAG2(letter, sources, type)                                                                \
    {                                                                                              \
        "lag2" letter, sources, 2, CONVERT, 4096, {MATRIX_A, ARRAY_C}, .shape = shape_elementwise, \
                                                                       .target = (type)            \
    }
#define SCALED_PRODUCT ALPHA, ARRAY_A, ARRAY_B, BETA, ARRAY_C
#define GEMM_PARAMETERS TRANS_A, TRANS_B, SIZE_M, SIZE_N, SIZE_K, SCALED_PRODUCT
#define TRSM_PARAMETERS SIDE, UPLO, TRANS_A, DIAG, SIZE_M, SIZE_N, ALPHA, ARRAY_A, ARRAY_C

/* clang-format off */
const routine routines[] = {
    {"gemm",  "hsdcz", 3, UPDATE,   2048, {GEMM_PARAMETERS}, .shape = shape_gemm},
    {"trsm",  "hsdcz", 3, SOLVE,    2048, {TRSM_PARAMETERS}, .shape = shape_triangular},
    {"trmm",  "hsdcz", 3, MULTIPLY, 2048, {TRSM_PARAMETERS}, .shape = shape_triangular},
    {"symm",  "hsdcz", 3, UPDATE,   2048, {SIDE, UPLO, SIZE_M, SIZE_N, SCALED_PRODUCT}, .shape = shape_symm},
    {"syrk",  "hsdcz", 3, UPDATE,   2048,
        {UPLO, TRANS_A, SIZE_M, SIZE_K, ALPHA, ARRAY_A, BETA, ARRAY_C}, .shape = shape_syrk},
    {"syr2k", "hsdcz", 3, UPDATE,   2048,
        {UPLO, TRANS_A, SIZE_M, SIZE_K, SCALED_PRODUCT}, .shape = shape_syr2k},
    {"gemv",  "hsdcz", 2, UPDATE,   4096, {TRANS_A, SIZE_M, SIZE_N, SCALED_PRODUCT}, .shape = shape_gemv},
    {"symv",  "hsd",   2, UPDATE,   4096, {UPLO, SIZE_M, SCALED_PRODUCT}, .shape = shape_symv},
    {"axpy",  "hsdcz", 1, ADD,   1 << 24, {SIZE_M, ALPHA, ARRAY_A, ARRAY_C}, .shape = shape_axpy},
    {"dot",   "hsdcz", 1, DOT,   1 << 24, {SIZE_M, ARRAY_A, ARRAY_B, RESULT}, .shape = shape_reduction},
    {"nrm2",  "hsdcz", 1, NORM,  1 << 24, {SIZE_M, ARRAY_A, RESULT}, .shape = shape_reduction},
    {"gemm_batch_strided", "hsdcz", 3, UPDATE, 32, {GEMM_PARAMETERS, BATCH}, .shape = shape_gemm},
    {"potrf", "sdcz", 3, CHOLESKY,  2048, {POTRF_PARAMETERS}, .shape = shape_factorisation},
    {"getrf", "sdcz", 3, LU,        2048, {GETRF_PARAMETERS}, .shape = shape_factorisation},
    {"potrf_batch_strided", "sdcz", 3, CHOLESKY, 32, {POTRF_PARAMETERS, BATCH}, .shape = shape_factorisation},
    {"getrf_batch_strided", "sdcz", 3, LU,       32, {GETRF_PARAMETERS, BATCH}, .shape = shape_factorisation},
    {"potrs", "sdcz", 3, SOLVE_BY_FACTORS, 2048, {POTRS_PARAMETERS}, .shape = shape_solve},
    {"getrs", "sdcz", 3, SOLVE_BY_FACTORS, 2048, {TRANS_A, LU_SYSTEM}, .shape = shape_solve},
    {"potrs_batch_strided", "sdcz", 3, SOLVE_BY_FACTORS, 32, {POTRS_PARAMETERS, BATCH}, .shape = shape_solve},
    {"getrs_batch_strided", "sdcz", 3, SOLVE_BY_FACTORS, 32, {TRANS_A, LU_SYSTEM, BATCH}, .shape = shape_solve},
    {"posv",  "sdcz", 3, FACTOR_AND_SOLVE, 2048, {POTRS_PARAMETERS, INFOS}, .shape = shape_solve},
    {"gesv",  "sdcz", 3, FACTOR_AND_SOLVE, 2048, {LU_SYSTEM, INFOS}, .shape = shape_solve},
    {"trtri", "sdcz", 3, INVERT,    2048, {UPLO, DIAG, SIZE_M, ARRAY_C, INFOS}, .shape = shape_inverse},
    {"potri", "sdcz", 3, INVERT,    2048, {POTRF_PARAMETERS}, .shape = shape_inverse},
    {"getri", "sdcz", 3, INVERT,    2048, {SIZE_M, ARRAY_C, PIVOTS, INFOS}, .shape = shape_inverse},
    {"cg",    "d",     2, ITERATE,  4096, {END}, .shape = shape_solver},
    {"cg_indirect", "d", 2, ITERATE_INDIRECTLY, 4096, {END}, .shape = shape_solver},
    {"geam",  "hsdcz", 2, MATRIX_SUM, 4096,
        {TRANS_A, TRANS_B, SIZE_M, SIZE_N, ALPHA, ARRAY_A, BETA, ARRAY_B, ARRAY_C}, .shape = shape_elementwise},
    {"dgmm",  "hsdcz", 2, SCALE_LINES,  4096, {SIDE, MATRIX_A, ARRAY_B, ARRAY_C}, .shape = shape_elementwise},
    {"dgsm",  "hsdcz", 2, DIVIDE_LINES, 4096, {SIDE, MATRIX_A, ARRAY_B, ARRAY_C}, .shape = shape_elementwise},
    {"laset", "hsdcz", 2, SET_TO_ONE,   4096,
        {WHOLE_MATRIX, SIZE_M, SIZE_N, ALPHA, BETA, ARRAY_C}, .shape = shape_elementwise},
    {"dot_matrix", "hsdcz", 2, MATRIX_DOT, 4096, {MATRIX_A, ARRAY_B, RESULT}, .shape = shape_matrix_reduction},
    {"nrm2_cols", "hsdcz", 2, COLUMN_NORMS, 4096, {MATRIX_A, ARRAY_C}, .shape = shape_matrix_reduction},
    LANGE("max", DAGBLAS_NORM_MAX),
    LANGE("one", DAGBLAS_NORM_ONE),
    LANGE("inf", DAGBLAS_NORM_INF),
    LANGE("fro", DAGBLAS_NORM_FROBENIUS),
    LAG2("h", "sd", DAGBLAS_HALF),
    LAG2("s", "hd", DAGBLAS_FLOAT),
    LAG2("d", "hs", DAGBLAS_DOUBLE),
    LAG2("c", "z", DAGBLAS_COMPLEX_FLOAT),
    LAG2("z", "c", DAGBLAS_COMPLEX_DOUBLE),
};
/* clang-format on */

const int routine_count = LENGTH(routines);
