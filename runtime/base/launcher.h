/* What a launcher such as mpirun, srun or torchrun tells a process about its place in the job. */
#ifndef DGB_RUNTIME_BASE_LAUNCHER_H
#define DGB_RUNTIME_BASE_LAUNCHER_H

/* Without a launcher, a process is rank 0 of 1. */
typedef struct dgb_launch {
    int rank;                    /* in the whole job */
    int local_rank, local_ranks; /* on this node; the latter is 0 if the launcher does not say */
    int local_gpus;              /* the job's on this node, seen by this rank or not; or 0 */
} dgb_launch;

dgb_launch dgb_launch_read(void);

#endif
