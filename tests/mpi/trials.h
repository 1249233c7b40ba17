/* What the programs that make random calls share. All ranks draw the same numbers. */
#ifndef DGB_TESTS_MPI_TRIALS_H
#define DGB_TESTS_MPI_TRIALS_H

#include "tests/mpi/calls.h"

int draw(int low, int high);
bool one_in(int chances);
dagblas_mpi_grid draw_grid(void);

/* All but its size. */
dagblas_mpi_matrix draw_layout(dagblas_mpi_grid grid);

/* Starts MPI and the library. */
dagblas_context *test_begin_trials(void);

/* Makes the call with some tile size, perhaps on kept arrays, and brings the results home. */
void test_run_trial(dagblas_context *ctx, const test_call *call,
                    const test_matrix matrices[OPERANDS], dagblas_status expected);

/* Checks where the tasks ran, and ends MPI. */
void test_finish_trials(dagblas_context *ctx, int trials);

#endif
