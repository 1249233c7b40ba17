/* What the ranks of a BLACS grid have agreed on. It hangs on the grid's communicator, and so ends
 * with the grid. All functions are collective over it. */
#ifndef DGB_MPI_SCALAPACK_GRID_H
#define DGB_MPI_SCALAPACK_GRID_H

#include "common/machine/scalapack.h"
#include "mpi/team.h"

typedef enum dgb_offload_policy { DGB_NEVER, DGB_IF_IT_GAINS, DGB_ALWAYS } dgb_offload_policy;

typedef struct dgb_blacs_grid {
    dgb_team team;
    dgb_offload_policy policy; /* the most cautious of any rank */
    int cores;                 /* of the rank that has most */
    /* DGB_NOT_WORTH_A_START until the runtime is tried; then DGB_OFFLOADED or the obstacle. */
    dgb_outcome state;
    double seconds_forgone;
    double gpu_rates[DAGBLAS_COMPLEX_DOUBLE + 1]; /* the slowest rank's FLOP/s, once known */
} dgb_blacs_grid;

/* NULL unless all ranks can have one. `place` is this rank's, counted along the grid's rows. */
dgb_blacs_grid *dgb_blacs_grid_of(const dgb_blacs *blacs, int context, int place);

/* Counts the gain of a call, and starts the runtime once that would have paid. Returns the state.
 * *failure may be set to why this rank's did not start. */
dgb_outcome dgb_blacs_grid_open(dgb_blacs_grid *grid, double gain, const char **failure);

double dgb_blacs_grid_gpu_rate(dgb_blacs_grid *grid, dagblas_type type);

/* Whether it is true on every rank. */
bool dgb_blacs_grid_all(const dgb_blacs_grid *grid, bool is_true);

#endif
