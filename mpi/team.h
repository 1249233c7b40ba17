/* The ranks that make a call together. */
#ifndef DGB_MPI_TEAM_H
#define DGB_MPI_TEAM_H

#include "dagblas_mpi.h"
#include "mpi/stripes.h"

typedef struct dgb_mpi_message dgb_mpi_message;

typedef struct dgb_team {
    MPI_Comm calls, tiles; /* for agreements, and for messages */
    int mine, count;
    int64_t (*messages_with)[DGB_ENDS]; /* each rank, so far, by the end that this one is */
    int64_t gpu_bytes; /* for tiles, on the rank with a GPU that has least; 0 if none has one */
    /* Starts a message. It is called from any thread, with the runtime locked. */
    void (*post)(dgb_mpi_message *message);
} dgb_team;

/* Sets gpu_bytes. The runtime must be running. Collective. */
dagblas_status dgb_team_find_gpus(dgb_team *team, const char *function);

#endif
