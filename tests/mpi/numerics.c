/* Usage: test_mpi_numerics PRECISIONS ROUNDS. Random calls of level 3 in those precisions (as
 * "sdcz"), compared with ScaLAPACK's on equal local arrays. Ours hold NaN wherever no result may
 * depend on them. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "tests/mpi/trials.h"
#include "tests/support/random.h"

/* ---- Drawing a call ---- */

static test_operand draw_operand(dagblas_mpi_matrix layout, int height, int width,
                                 dagblas_transpose transpose)
{
    const bool as_given = transpose == DAGBLAS_NO_TRANS;
    test_operand operand = {layout, 0, 0, as_given ? height : width, as_given ? width : height};
    if (one_in(2)) {
        operand.row = draw(0, 7);
        operand.col = draw(0, 7);
    }
    operand.layout.rows = operand.row + operand.rows + draw(0, 2);
    operand.layout.cols = operand.col + operand.cols + draw(0, 2);
    return operand;
}

static bool is_sided(test_family family)
{
    return family >= SYMM && family <= TRSM;
}

static void draw_operands(test_call *call)
{
    const dagblas_mpi_grid grid = draw_grid();
    const bool are_alike = one_in(3);
    dagblas_mpi_matrix layouts[OPERANDS] = {[C] = draw_layout(grid)};
    for (int i = A; i < C; i++)
        layouts[i] = are_alike ? layouts[C] : draw_layout(one_in(5) ? draw_grid() : grid);
    call->operands[A] =
        draw_operand(layouts[A], is_sided(call->family) ? call->k : call->m, call->k, call->transa);
    call->operands[B] =
        call->family == GEMM     ? draw_operand(layouts[B], call->k, call->n, call->transb)
        : is_sided(call->family) ? draw_operand(layouts[B], call->m, call->n, DAGBLAS_NO_TRANS)
                                 : draw_operand(layouts[B], call->n, call->k, call->transa);
    call->operands[C] = draw_operand(layouts[C], call->m, call->n, DAGBLAS_NO_TRANS);
}

static int draw_size(void)
{
    return one_in(10) ? draw(0, 2) : draw(3, 40);
}

static test_number draw_scalar(bool is_complex)
{
    if (one_in(5))
        return draw(0, 1);
    const double re = draw(1, 8) / -4.0;
    return test_complex(re, is_complex ? draw(-4, 4) / 4.0 : 0);
}

static test_call draw_call(test_family family, dagblas_type type)
{
    test_call call = {.family = family, .type = type};
    call.transa = (dagblas_transpose)draw(DAGBLAS_NO_TRANS, DAGBLAS_CONJ_TRANS);
    call.transb = (dagblas_transpose)draw(DAGBLAS_NO_TRANS, DAGBLAS_CONJ_TRANS);
    call.side = (dagblas_side)draw(DAGBLAS_LEFT, DAGBLAS_RIGHT);
    call.uplo = (dagblas_uplo)draw(DAGBLAS_UPPER, DAGBLAS_LOWER);
    call.diag = (dagblas_diag)draw(DAGBLAS_NON_UNIT, DAGBLAS_UNIT);
    const bool has_long_sum = !is_sided(family) && one_in(4);
    call.m = has_long_sum ? draw(1, 12) : draw_size();
    call.n = test_is_rank_update(family) ? call.m : has_long_sum ? draw(1, 12) : draw_size();
    call.k = has_long_sum ? draw(80, 160) : draw_size();
    if (is_sided(family))
        call.k = call.side == DAGBLAS_LEFT ? call.m : call.n;
    call.alpha = draw_scalar(test_is_complex(type) && family != HERK);
    call.beta = draw_scalar(test_is_complex(type) && family != HERK && family != HER2K);
    if (test_is_rank_update(family) && call.transa != DAGBLAS_NO_TRANS)
        call.transa = test_is_hermitian(family) ? DAGBLAS_CONJ_TRANS : DAGBLAS_TRANS;
    draw_operands(&call);
    return call;
}

/* ---- Its data ---- */

static int structured_operand(const test_call *call)
{
    return is_sided(call->family) ? A : C;
}

/* Whether the routine's definition names the element, given by its place in the submatrix. */
static bool is_named(const test_call *call, int operand, int64_t i, int64_t j)
{
    const test_operand *it = &call->operands[operand];
    if (i < 0 || j < 0 || i >= it->rows || j >= it->cols)
        return false;
    if (call->family == GEMM || operand != structured_operand(call))
        return true;
    if (i == j)
        return !test_is_triangular(call->family) || call->diag == DAGBLAS_NON_UNIT;
    return (i > j) == (call->uplo == DAGBLAS_LOWER);
}

static bool is_read(const test_call *call, int operand)
{
    return (operand == C && !test_is_triangular(call->family) ? call->beta : call->alpha) != 0;
}

/* Below 1 in modulus. A triangular matrix is within 1/2 of the identity in norm. */
static test_number element_of(const test_call *call, int operand, int64_t i, int64_t j)
{
    test_random source = {(uint64_t)((i + 8) << 32 | (j + 8) << 2 | operand)};
    const double re = 0.7 * test_random_real(&source), im = 0.7 * test_random_real(&source);
    if (test_is_triangular(call->family) && operand == A)
        return (i == j) + test_complex(re, im) / (2 * call->k + 1);
    const bool is_real =
        test_is_hermitian(call->family) && operand == structured_operand(call) && i == j;
    return test_complex(re, is_real ? 0 : im);
}

static test_matrix make(const test_call *call, int operand, bool is_ours)
{
    const test_operand *it = &call->operands[operand];
    dagblas_mpi_matrix layout = it->layout;
    if (!is_ours) {
        layout.grid = call->operands[C].layout.grid;
        layout.first_owner_row %= layout.grid.rows;
        layout.first_owner_col %= layout.grid.cols;
    }
    const test_matrix m = test_matrix_create(layout, call->type, (test_rank + operand) % 3);
    for (int64_t col = 0; col < m.local_cols; col++)
        for (int64_t row = 0; row < m.local_rows; row++) {
            const int64_t i = m.global_row[row] - it->row, j = m.global_col[col] - it->col;
            if (!is_ours || (is_named(call, operand, i, j) && is_read(call, operand)))
                test_store(call->type, m.descriptor.local, row + col * m.descriptor.ld,
                           element_of(call, operand, i, j));
        }
    return m;
}

/* ---- Comparing ---- */

static void check_indices(const test_matrix *m)
{
    int64_t row, col;
    CHECK_OK(dagblas_mpi_local_size(&m->descriptor, &row, &col));
    CHECK(row == m->local_rows && col == m->local_cols);
    for (int64_t j = 0; j < m->local_cols; j++)
        for (int64_t i = 0; i < m->local_rows; i++) {
            CHECK_OK(dagblas_mpi_global_index(&m->descriptor, i, j, &row, &col));
            CHECK(row == m->global_row[i] && col == m->global_col[j]);
        }
}

/* Either library is within a few roundings per term of the exact result. A solve's matrix has a
 * condition number below 3, and its solution is below 2 |alpha|. */
static long double error_bound(const test_call *call)
{
    const long double size =
        test_is_triangular(call->family)
            ? 6 * cabsl(call->alpha)
            : cabsl(call->alpha) * call->k * (call->family >= SYR2K ? 2 : 1) + cabsl(call->beta);
    return 4 * (call->k + 2) * test_roundoff(call->type) * size;
}

static void compare(const test_call *call, const test_matrix *ours, const test_matrix *theirs,
                    int trial)
{
    const test_operand *c = &call->operands[C];
    for (int64_t col = 0; col < ours->local_cols && ours->local_rows > 0; col++)
        for (int64_t row = 0; row < ours->descriptor.ld; row++) {
            const int64_t index = row + col * ours->descriptor.ld;
            const int64_t i = row < ours->local_rows ? ours->global_row[row] - c->row : -1;
            const int64_t j = ours->global_col[col] - c->col;
            const test_number value = test_load(call->type, ours->descriptor.local, index);
            const test_number wanted = test_load(call->type, theirs->descriptor.local, index);
            CHECK_THAT(is_named(call, C, i, j) ? cabsl(value - wanted) <= error_bound(call)
                                               : isnan(creall(value)),
                       "trial %d, family %d, type %d, rank %d: C(%d, %d) is %Lg; ScaLAPACK has %Lg",
                       trial, (int)call->family, (int)call->type, test_rank, (int)i, (int)j,
                       creall(value), creall(wanted));
            if (test_is_hermitian(call->family) && call->family != HEMM && i == j &&
                is_named(call, C, i, j))
                CHECK(cimagl(value) == 0);
        }
}

static void run_trial(dagblas_context *ctx, const test_call *call, int trial)
{
    test_matrix ours[OPERANDS], theirs[OPERANDS];
    for (int i = 0; i < OPERANDS; i++) {
        ours[i] = make(call, i, true);
        theirs[i] = make(call, i, false);
    }
    test_run_trial(ctx, call, ours, DAGBLAS_SUCCESS);
    test_call_scalapack(call, theirs);
    compare(call, &ours[C], &theirs[C], trial);
    check_indices(&ours[C]);
    for (int i = 0; i < OPERANDS; i++) {
        test_matrix_destroy(&ours[i]);
        test_matrix_destroy(&theirs[i]);
    }
}

int main(int argc, char **argv)
{
    static const char prefixes[] = "hsdcz";
    CHECK(argc == 3);
    dagblas_context *ctx = test_begin_trials();
    int trials = 0;
    for (long round = strtol(argv[2], NULL, 10); round > 0; round--)
        for (dagblas_type type = DAGBLAS_FLOAT; type <= DAGBLAS_COMPLEX_DOUBLE; type++)
            for (test_family f = GEMM; f < LEVEL3_FAMILIES && strchr(argv[1], prefixes[type]);
                 f++) {
                const test_call call = draw_call(f, type);
                if (!test_is_hermitian(f) || test_is_complex(type))
                    run_trial(ctx, &call, trials++);
            }
    test_finish_trials(ctx, trials);
    return EXIT_SUCCESS;
}
