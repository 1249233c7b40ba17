/* What the tests across ranks share: MPI's start, and matrices whose elements any rank can tell. */
#ifndef DGB_TESTS_MPI_WORLD_H
#define DGB_TESTS_MPI_WORLD_H

#include "dagblas_mpi.h"
#include "tests/support/check.h"
#include "tests/support/element.h"

extern int test_rank, test_ranks;

void test_start_mpi(int thread_level);

/* test_main between MPI's start, dagblas_mpi_init and MPI_Finalize. */
int test_mpi_main(int argc, char **argv, const test_case *cases, size_t count);

/* Collective. */
int64_t test_sum(int64_t value);
int64_t test_most(int64_t value);

/* Collective: every rank has that status and one and the same sentence, which holds the words. */
void test_same_error(dagblas_status actual, dagblas_status expected, const char *words);

/* All the ranks, as near to a square as they go. */
dagblas_mpi_grid test_full_grid(void);

/* The sizes and indices come from ScaLAPACK's own functions. */
typedef struct test_matrix {
    dagblas_mpi_matrix descriptor;
    dagblas_type type;
    int64_t local_rows, local_cols;
    int64_t *global_row, *global_col;
} test_matrix;

/* Gives the layout an array of NaN with that much padding, or none if the rank owns nothing. */
test_matrix test_matrix_create(dagblas_mpi_matrix layout, dagblas_type type, int64_t padding);
void test_matrix_destroy(test_matrix *matrix);

/* Doubles on the full grid, all with one value. */
test_matrix test_square_matrix(int64_t order, int64_t block, double value);
void test_check_all_equal(const test_matrix *matrix, double value);

dagblas_region test_region_of(const test_matrix *matrix);

/* C = A B + beta C, on whole square matrices. */
dagblas_status test_multiply(dagblas_context *ctx, const test_matrix *a, const test_matrix *b,
                             double beta, const test_matrix *c, dagblas_request **request);

dagblas_mpi_totals test_totals(void);

#endif
