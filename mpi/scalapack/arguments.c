#include "mpi/scalapack/arguments.h"

#include "common/describe/families.h"
#include "common/describe/steps.h"

static const struct family {
    dgb_describer *describe;
    dgb_opcode code;
    dgb_structure structure;
    char operands[DGB_OPERANDS + 1]; /* the matrix in each of an operation's places, or the info */
} families[] = {
    [DGB_PGEMM] = {dgb_describe_gemm, DGB_NOTHING, DGB_GENERAL, "abc"},
    [DGB_PSYMM] = {dgb_describe_symm, DGB_NOTHING, DGB_SYMMETRIC, "abc"},
    [DGB_PHEMM] = {dgb_describe_symm, DGB_NOTHING, DGB_HERMITIAN, "abc"},
    [DGB_PSYRK] = {dgb_describe_syrk, DGB_GEMM, DGB_SYMMETRIC, "aac"},
    [DGB_PHERK] = {dgb_describe_syrk, DGB_GEMM, DGB_HERMITIAN, "aac"},
    [DGB_PSYR2K] = {dgb_describe_syrk, DGB_RANK2K, DGB_SYMMETRIC, "abc"},
    [DGB_PHER2K] = {dgb_describe_syrk, DGB_RANK2K, DGB_HERMITIAN, "abc"},
    [DGB_PTRMM] = {dgb_describe_trmm, DGB_TRMM, DGB_GENERAL, "ab"},
    [DGB_PTRSM] = {dgb_describe_trmm, DGB_TRSM, DGB_GENERAL, "ab"},
    [DGB_PPOTRF] = {dgb_describe_potrf, DGB_NOTHING, DGB_GENERAL, "a-i"},
    [DGB_PPOTRS] = {dgb_describe_potrs, DGB_NOTHING, DGB_GENERAL, "a-b"},
    [DGB_PPOSV] = {dgb_describe_posv, DGB_NOTHING, DGB_GENERAL, "a-bi"},
};

/* ---- Descriptors. The PBLAS's own type has the sizes of the first block before the others'. ----
 */

enum { TYPE, CONTEXT, ROWS, COLS, FIRST_ROWS, FIRST_COLS };
enum { BLOCK_ROWS, BLOCK_COLS, OWNER_ROW, OWNER_COL, PITCH }; /* from those on */
enum { DENSE = 1, DENSE_WITH_FIRST_BLOCK = 2 };

int dgb_context_of_call(const dgb_pblas_call *call)
{
    return call->matrices[DGB_A].descriptor[CONTEXT];
}

/* False for a kind that we lack, such as a replicated matrix, and for anything illegal. */
static bool take_matrix(const dgb_pblas_call *call, dgb_role role, dagblas_mpi_grid grid,
                        int context, dgb_translated_call *out)
{
    const dgb_pblas_matrix *given = &call->matrices[role];
    const int *desc = given->descriptor;
    const bool is_dense = desc[TYPE] == DENSE;
    if ((!is_dense && (desc[TYPE] != DENSE_WITH_FIRST_BLOCK || call->info)) ||
        desc[CONTEXT] != context)
        return false;
    const int *rest = desc + FIRST_ROWS + (is_dense ? 0 : 2);
    dagblas_mpi_matrix *matrix = &out->matrices[role];
    *matrix = (dagblas_mpi_matrix){.grid = grid,
                                   .first_owner_row = rest[OWNER_ROW],
                                   .first_owner_col = rest[OWNER_COL],
                                   .rows = desc[ROWS],
                                   .cols = desc[COLS],
                                   .block_rows = rest[BLOCK_ROWS],
                                   .block_cols = rest[BLOCK_COLS],
                                   .local = given->local,
                                   .ld = rest[PITCH]};
    out->operands[role] = (dgb_submatrix){
        matrix, (int64_t)*given->row - 1, (int64_t)*given->col - 1,
        matrix->block_rows - desc[FIRST_ROWS], matrix->block_cols - desc[FIRST_COLS]};
    return desc[FIRST_ROWS] > 0 && desc[FIRST_ROWS] <= matrix->block_rows && desc[FIRST_COLS] > 0 &&
           desc[FIRST_COLS] <= matrix->block_cols && rest[OWNER_ROW] >= 0 && rest[OWNER_COL] >= 0;
}

bool dgb_has_legal_pitches(const dgb_translated_call *call)
{
    for (int role = 0; role < DGB_MATRICES; role++)
        if (call->operands[role].matrix && call->matrices[role].ld < 1)
            return false;
    return true;
}

static int64_t owner_of_first_row(const dgb_submatrix *it)
{
    return (it->matrix->first_owner_row + it->row / it->matrix->block_rows) % it->matrix->grid.rows;
}

/* ScaLAPACK's Cholesky refuses any other layout, and a program may rely on that. */
static bool is_aligned_for_cholesky(const dgb_submatrix *a, const dgb_submatrix *b)
{
    const int64_t block = a->matrix->block_rows;
    return a->matrix->block_cols == block && a->row % block == 0 && a->col % block == 0 &&
           (!b->matrix || (b->matrix->block_rows == block && b->row % block == 0 &&
                           owner_of_first_row(a) == owner_of_first_row(b)));
}

/* ---- The other arguments ---- */

static dgb_scalar_arg scalar_of(const void *address, dagblas_type type, bool is_real)
{
    if (!address)
        return (dgb_scalar_arg){0};
    if (dgb_types[type].is_complex && !is_real)
        return DGB_BY_ADDRESS(address);
    return dgb_types[type].needs_double ? DGB_BY_VALUE(*(const double *)address)
                                        : DGB_BY_VALUE(*(const float *)address);
}

static dgb_args args_of(const dgb_pblas_call *call)
{
    const struct family *family = &families[call->family];
    const bool has_real_alpha = call->family == DGB_PHERK;
    return (dgb_args){
        .name = call->name,
        .describe = family->describe,
        .type = call->type,
        .code = family->code,
        .structure = family->structure,
        .layout = DAGBLAS_COL_MAJOR,
        .transa = call->transa,
        .transb = call->transb,
        .uplo = call->uplo,
        .diag = call->diag,
        .side = call->side,
        .m = call->m ? *call->m : 0,
        .n = *call->n,
        .k = call->k ? *call->k : 0,
        .alpha = scalar_of(call->alpha, call->type, has_real_alpha),
        .beta = scalar_of(call->beta, call->type, has_real_alpha || call->family == DGB_PHER2K)};
}

dgb_outcome dgb_translate_call(const dgb_pblas_call *call, dagblas_mpi_grid grid,
                               dgb_translated_call *out)
{
    *out = (dgb_translated_call){.args = args_of(call)};
    const int context = dgb_context_of_call(call);
    for (dgb_role role = DGB_A; role <= DGB_C; role++)
        if (call->matrices[role].descriptor && !take_matrix(call, role, grid, context, out))
            return DGB_ODD_ARGUMENTS;
    if (call->info && !is_aligned_for_cholesky(&out->operands[DGB_A], &out->operands[DGB_B]))
        return DGB_ODD_ARGUMENTS;
    const char *places = families[call->family].operands;
    for (int i = 0; places[i]; i++)
        if (places[i] == 'i')
            out->args.operand[i] = (dgb_array_arg){.role = DGB_INFO, .base = &out->info};
        else if (places[i] != '-')
            out->args.operand[i] = (dgb_array_arg)DGB_DISTRIBUTED((dgb_role)(places[i] - 'a'));
    if (dgb_describe_one(&out->args, &out->op) != DAGBLAS_SUCCESS)
        return DGB_ODD_ARGUMENTS;
    /* ScaLAPACK checks the operands that such a call does not use, and we would not. */
    const bool is_empty = out->op.code == DGB_NOTHING || out->op.a.use == DGB_UNUSED ||
                          (call->family == DGB_PPOSV && out->op.c.use == DGB_UNUSED);
    return is_empty ? DGB_TOO_SMALL : DGB_OFFLOADED;
}
