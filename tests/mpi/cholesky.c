/* Usage: test_mpi_cholesky PRECISIONS ROUNDS. Random calls of potrf, potrs and posv, compared with
 * ScaLAPACK's, info included. ScaLAPACK needs aligned square blocks, so its matrices are laid out
 * apart from ours, and the results are compared whole. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "tests/mpi/trials.h"
#include "tests/support/random.h"

typedef struct trial {
    test_call call;
    int number;
    int bad_minor; /* the order of the first that is not positive definite, or 0 */
} trial;

static test_operand operand_in(dagblas_mpi_matrix layout, int row, int col, int rows, int cols)
{
    layout.rows = row + rows + 1;
    layout.cols = col + cols + 1;
    return (test_operand){layout, row, col, rows, cols};
}

static trial draw_trial(test_family family, dagblas_type type, int number)
{
    trial it = {
        {family, type, DAGBLAS_NO_TRANS, .uplo = (dagblas_uplo)draw(DAGBLAS_UPPER, DAGBLAS_LOWER)},
        number,
        0};
    test_call *call = &it.call;
    call->m = one_in(10) ? draw(0, 2) : draw(3, 60);
    call->n = one_in(10) ? 0 : draw(1, 20);
    it.bad_minor = family != POTRS && call->m > 0 && one_in(3) ? draw(1, call->m) : 0;
    const dagblas_mpi_grid grid = draw_grid();
    for (int i = 0; i < OPERANDS; i++) {
        const dagblas_mpi_matrix layout = draw_layout(one_in(5) ? draw_grid() : grid);
        const int row = draw(0, 7), col = draw(0, 7);
        call->operands[i] = operand_in(layout, row, col, call->m, i == A ? call->m : call->n);
    }
    return it;
}

static test_call aligned(test_call call)
{
    const dagblas_mpi_matrix layout = {.grid = test_full_grid(), .block_rows = 4, .block_cols = 4};
    for (int i = 0; i < OPERANDS; i++)
        call.operands[i] = operand_in(layout, 0, 0, call.m, call.operands[i].cols);
    return call;
}

static bool is_named(const test_call *call, int operand, int64_t i, int64_t j)
{
    const test_operand *it = &call->operands[operand];
    return i >= 0 && j >= 0 && i < it->rows && j < it->cols &&
           (operand != A || i == j || (i > j) == (call->uplo == DAGBLAS_LOWER));
}

/* But for a bad minor, A is within 1/2 of the identity in norm. B is below 1 in modulus. */
static test_number element_of(const trial *it, int operand, int64_t i, int64_t j)
{
    test_random source = {(uint64_t)(i << 32 | j << 2 | operand)};
    const double re = 0.7 * test_random_real(&source), im = 0.7 * test_random_real(&source);
    if (operand != A)
        return test_complex(re, im);
    if (i == j)
        return i + 1 == it->bad_minor ? -1 : 1 + re / (2 * it->call.m + 1);
    return test_complex(re, im) / (2 * it->call.m + 1);
}

/* NaN is everywhere else. */
static test_matrix make(const trial *it, const test_call *call, int operand)
{
    const test_operand *at = &call->operands[operand];
    const test_matrix m = test_matrix_create(at->layout, call->type, (test_rank + operand) % 3);
    for (int64_t col = 0; col < m.local_cols; col++)
        for (int64_t row = 0; row < m.local_rows; row++) {
            const int64_t i = m.global_row[row] - at->row, j = m.global_col[col] - at->col;
            if (is_named(call, operand, i, j))
                test_store(call->type, m.descriptor.local, row + col * m.descriptor.ld,
                           element_of(it, operand, i, j));
        }
    return m;
}

/* The named elements on every rank. No others may have changed. */
static test_number *gather(const test_call *call, int operand, const test_matrix *m)
{
    const test_operand *at = &call->operands[operand];
    const int count = at->rows * at->cols;
    test_number *whole = test_allocate(count + 1, sizeof *whole);
    memset(whole, 0, (size_t)count * sizeof *whole);
    for (int64_t col = 0; col < m->local_cols && m->local_rows > 0; col++)
        for (int64_t row = 0; row < m->descriptor.ld; row++) {
            const int64_t i = row < m->local_rows ? m->global_row[row] - at->row : -1;
            const int64_t j = m->global_col[col] - at->col;
            const test_number value =
                test_load(call->type, m->descriptor.local, row + col * m->descriptor.ld);
            if (is_named(call, operand, i, j))
                whole[i + j * at->rows] = value;
            else
                CHECK(isnan(creall(value)));
        }
    MPI_Allreduce(MPI_IN_PLACE, whole, 2 * count, MPI_LONG_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
    return whole;
}

/* Either library is within a few roundings per term, times a condition number below 9. After a bad
 * minor, only the square before it is factored, and B is as it was. */
static void compare(const trial *it, int operand, const test_number *ours,
                    const test_number *theirs)
{
    const test_call *call = &it->call;
    const bool is_cut_short = it->bad_minor > 0 && operand == A;
    const int rows = is_cut_short ? it->bad_minor - 1 : call->m;
    const int cols = is_cut_short ? rows : call->operands[operand].cols;
    const bool is_unchanged =
        operand == A ? call->family == POTRS : call->family == POTRF || it->bad_minor > 0;
    const long double bound = is_unchanged ? 0 : 36 * (call->m + 2) * test_roundoff(call->type);
    for (int j = 0; j < cols; j++)
        for (int i = 0; i < rows; i++) {
            const int index = i + j * call->m;
            CHECK_THAT(cabsl(ours[index] - theirs[index]) <= bound,
                       "trial %d, operand %d: (%d, %d) is %Lg; ScaLAPACK has %Lg", it->number,
                       operand, i, j, creall(ours[index]), creall(theirs[index]));
        }
}

static void run_trial(dagblas_context *ctx, trial *it)
{
    int64_t info = -1;
    const bool has_info = it->call.family != POTRS && (test_rank + it->number) % 4 != 0;
    it->call.info = has_info ? &info : NULL;
    const test_call their_call = aligned(it->call);
    test_matrix ours[OPERANDS], theirs[OPERANDS];
    for (int i = 0; i < OPERANDS; i++) {
        ours[i] = make(it, &it->call, i);
        theirs[i] = make(it, &their_call, i);
    }
    test_run_trial(ctx, &it->call, ours,
                   it->bad_minor ? DAGBLAS_NOT_POSITIVE_DEFINITE : DAGBLAS_SUCCESS);
    CHECK_EQUAL(test_call_scalapack(&their_call, theirs), it->bad_minor);
    CHECK_EQUAL(info, has_info ? it->bad_minor : -1);
    for (int i = 0; i < OPERANDS; i += C - A) {
        test_number *our_whole = gather(&it->call, i, &ours[i]);
        test_number *their_whole = gather(&their_call, i, &theirs[i]);
        compare(it, i, our_whole, their_whole);
        free(our_whole);
        free(their_whole);
    }
    for (int i = 0; i < OPERANDS; i++) {
        test_matrix_destroy(&ours[i]);
        test_matrix_destroy(&theirs[i]);
    }
    it->call.info = NULL;
}

int main(int argc, char **argv)
{
    static const char prefixes[] = "hsdcz";
    CHECK(argc == 3);
    dagblas_context *ctx = test_begin_trials();
    int trials = 0;
    for (long round = strtol(argv[2], NULL, 10); round > 0; round--)
        for (dagblas_type type = DAGBLAS_FLOAT; type <= DAGBLAS_COMPLEX_DOUBLE; type++)
            for (test_family f = POTRF; f <= POSV && strchr(argv[1], prefixes[type]); f++) {
                trial it = draw_trial(f, type, trials++);
                run_trial(ctx, &it);
            }
    test_finish_trials(ctx, trials);
    return EXIT_SUCCESS;
}
