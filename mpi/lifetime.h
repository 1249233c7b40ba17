/* The communicator in use, and StarPU-MPI's start and end. */
#ifndef DGB_MPI_LIFETIME_H
#define DGB_MPI_LIFETIME_H

#include "dagblas_mpi.h"
#include "mpi/stripes.h"

typedef struct dgb_rank_table {
    /* Two duplicates of the program's: one for agreements, and one for StarPU-MPI's thread. */
    MPI_Comm calls, tiles;
    int mine, count;
    int64_t (*messages_with)[DGB_ENDS]; /* each rank, so far, by the end that this one is */
} dgb_rank_table;

/* Fixed between dagblas_mpi_init and dagblas_mpi_finalize, the counts aside. */
extern dgb_rank_table dgb_ranks;

dagblas_status dgb_check_started(const char *function);

/* Keeps this rank's other threads out of collective calls. After a success, the end must follow. */
dagblas_status dgb_collective_begin(const char *function);
void dgb_collective_end(void);

#endif
