/* A fault on the last rank alone gives every rank one error, changes nothing, and leaves the
 * library ready for the next call. */
#include "tests/mpi/calls.h"

enum { ORDER = 12, BLOCK = 2 };

static test_call call;
static test_matrix matrices[OPERANDS], sound[OPERANDS];

static void restore(test_family family)
{
    call = (test_call){family,       DAGBLAS_DOUBLE, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS,
                       DAGBLAS_LEFT, DAGBLAS_LOWER,  DAGBLAS_UNIT,     ORDER - 1,
                       ORDER - 1,    ORDER - 1,      .alpha = 1};
    for (int i = 0; i < OPERANDS; i++)
        matrices[i] = sound[i];
}

static void begin(test_family family)
{
    for (int i = 0; i < OPERANDS; i++)
        sound[i] = test_square_matrix(ORDER, BLOCK, 1);
    restore(family);
}

static void end(void)
{
    CHECK_OK(test_multiply(NULL, &sound[A], &sound[B], 1, &sound[C], NULL));
    CHECK_OK(dagblas_sync(NULL));
    test_check_all_equal(&sound[C], ORDER + 1);
    for (int i = 0; i < OPERANDS; i++)
        test_matrix_destroy(&sound[i]);
}

static bool is_faulty(void)
{
    return test_rank == test_ranks - 1;
}

static void expect(test_family family, dagblas_status status, const char *words)
{
    dagblas_request *request = (dagblas_request *)&call;
    test_same_error(test_call_dagblas(NULL, &call, matrices, &request), status, words);
    CHECK(request == NULL);
    restore(family);
}

#define REFUSED(change, status, words)           \
    do {                                         \
        const test_family family_ = call.family; \
        if (is_faulty())                         \
            (change);                            \
        expect(family_, status, words);          \
    } while (0)

static void bad_options_and_sizes(void)
{
    begin(GEMM);
    REFUSED(call.transa = 0, DAGBLAS_INVALID_TRANSA, "dagblas_pdgemm: transa is 0");
    REFUSED(call.transb = 0, DAGBLAS_INVALID_TRANSB, "on rank 3");
    REFUSED(call.m = -1, DAGBLAS_INVALID_M, "m is -1");
    REFUSED(call.n = -1, DAGBLAS_INVALID_N, "n is -1");
    REFUSED(call.k = -1, DAGBLAS_INVALID_K, "k is -1");
    restore(TRSM);
    REFUSED(call.side = 0, DAGBLAS_INVALID_SIDE, "side is 0");
    REFUSED(call.uplo = 0, DAGBLAS_INVALID_UPLO, "uplo is 0");
    REFUSED(call.diag = 0, DAGBLAS_INVALID_DIAG, "diag is 0");
    restore(SYRK);
    REFUSED(call.transa = 0, DAGBLAS_INVALID_TRANS, "trans is 0");
    end();
}

static void bad_descriptors(void)
{
    const dagblas_status invalid = DAGBLAS_INVALID_DESCRIPTOR;
    dagblas_mpi_matrix *a = &matrices[A].descriptor, *b = &matrices[B].descriptor;
    dagblas_mpi_matrix *c = &matrices[C].descriptor;
    begin(GEMM);
    REFUSED(a->grid.rows = 0, invalid, "a->grid.rows is 0");
    REFUSED(a->grid.cols = 3, invalid, "a->grid.cols is 3, but must be from 1 to 2");
    REFUSED(b->grid.order = 0, invalid, "b->grid.order");
    REFUSED(b->first_owner_row = 2, invalid, "b->first_owner_row");
    REFUSED(b->first_owner_col = -1, invalid, "b->first_owner_col");
    REFUSED(c->rows = -1, invalid, "c->rows");
    REFUSED(c->cols = INT64_MAX, invalid, "c->cols");
    REFUSED(c->block_rows = 0, invalid, "c->block_rows");
    REFUSED(c->block_cols = -4, invalid, "c->block_cols");
    REFUSED(call.operands[A].row = 2, invalid, "11 x 11 elements at (2, 0) lie outside a");
    REFUSED(call.operands[C].col = -1, invalid, "outside c");
    REFUSED(a->ld = 5, DAGBLAS_INVALID_LDA, "a->ld is 5, but must be at least 6");
    REFUSED(b->ld = 0, DAGBLAS_INVALID_LDB, "b->ld");
    REFUSED(c->ld = INT64_MAX, DAGBLAS_TOO_LARGE, "c->local");
    REFUSED(b->local = NULL, DAGBLAS_NULL_B, "b->local is NULL");
    REFUSED(c->local = a->local, DAGBLAS_OVERLAPPING_C, "shares bytes with a");
    restore(TRSM);
    REFUSED(c->local = a->local, DAGBLAS_OVERLAPPING_B, "shares bytes with a");
    end();
}

static void null_pointers(void)
{
    const double one[2] = {1, 0};
    begin(GEMM);
    const dagblas_mpi_matrix *a = is_faulty() ? NULL : &sound[A].descriptor;
    const dagblas_mpi_matrix *c = is_faulty() ? NULL : &sound[C].descriptor;
    test_same_error(
        dagblas_pdsyrk(NULL, DAGBLAS_LOWER, DAGBLAS_NO_TRANS, 2, 2, 1, a, 0, 0, 1, c, 0, 0, NULL),
        DAGBLAS_NULL_A, "a is NULL");
    test_same_error(dagblas_pzsyrk(NULL, DAGBLAS_LOWER, DAGBLAS_NO_TRANS, 2, 2,
                                   is_faulty() ? NULL : one, &sound[A].descriptor, 0, 0, one,
                                   &sound[C].descriptor, 0, 0, NULL),
                    DAGBLAS_NULL_ALPHA, "alpha");
    int64_t row, col;
    CHECK_STATUS(dagblas_mpi_local_size(NULL, &row, &col), DAGBLAS_NULL_ARGUMENT);
    CHECK_STATUS(dagblas_mpi_global_index(&sound[A].descriptor, ORDER, 0, &row, &col),
                 DAGBLAS_INVALID_REGION);
    CHECK_STATUS(dagblas_mpi_query(NULL), DAGBLAS_NULL_ARGUMENT);
    end();
}

static void valid_arguments_that_disagree(void)
{
    const dagblas_status disagree = DAGBLAS_RANKS_DISAGREE;
    begin(GEMM);
    REFUSED(call.k = 3, disagree, "k differs between ranks, from 3 to 11");
    REFUSED(call.m = 0, disagree, "m differs");
    REFUSED(call.transb = DAGBLAS_TRANS, disagree, "transb differs");
    REFUSED(call.alpha = 0, disagree, "alpha differs");
    REFUSED(call.beta = 2, disagree, "beta differs");
    REFUSED(call.operands[B].col = 1, disagree, "jb differs");
    REFUSED(matrices[A].descriptor.block_rows = 3, disagree, "a->block_rows differs");
    REFUSED(matrices[B].descriptor.first_owner_col = 1, disagree, "b->first_owner_col differs");
    REFUSED(matrices[C].descriptor.grid.order = DAGBLAS_COL_MAJOR, disagree, "c->grid.order");
    REFUSED(matrices[C].descriptor.rows = ORDER - 1, disagree, "c->rows differs");
    REFUSED(call.family = SYRK, disagree, "different dagblas functions");
    REFUSED(call.type = DAGBLAS_FLOAT, disagree, "different dagblas functions");
    test_same_error(is_faulty() ? dagblas_mpi_finalize()
                                : test_call_dagblas(NULL, &call, matrices, NULL),
                    disagree, "different dagblas functions");

    dagblas_context *ctx;
    CHECK_OK(dagblas_context_create(&ctx));
    CHECK_OK(dagblas_context_set_tile(ctx, is_faulty() ? 4 : 8));
    test_same_error(test_call_dagblas(ctx, &call, matrices, NULL), disagree, "tile size differs");
    CHECK_OK(dagblas_context_destroy(ctx));
    end();
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {TEST_CASE(bad_options_and_sizes), TEST_CASE(bad_descriptors),
                                      TEST_CASE(null_pointers),
                                      TEST_CASE(valid_arguments_that_disagree)};
    return test_mpi_main(argc, argv, cases, COUNT_OF(cases));
}
