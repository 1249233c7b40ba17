/* StarPU-MPI's thread polls for as long as any message is posted, which would take a core from the
 * BLAS for most of a call. Its loop has no hook, so meanwhile the rank keeps sending itself one
 * byte, whose callback runs on that thread and naps unless elements are moving. */
#ifndef DGB_MPI_API_POLLING_H
#define DGB_MPI_API_POLLING_H

typedef enum dgb_mpi_message_stage {
    DGB_POSTED,
    DGB_MOVING,
    DGB_MPI_MESSAGE_STAGES
} dgb_mpi_message_stage;

void dgb_polling_open(void);

/* No message may be posted. */
void dgb_polling_close(void);

/* Counts a message as entering (+1) or leaving (-1) the stage, and ends a nap. */
void dgb_polling_count(dgb_mpi_message_stage stage, int change);

#endif
