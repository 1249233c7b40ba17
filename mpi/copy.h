/* Copies within a rank, between arrays that hold different shares of a block. */
#ifndef DGB_MPI_COPY_H
#define DGB_MPI_COPY_H

#include "mpi/plan.h"

/* target = source + beta target, in the block's part. All zeros make it a plain copy. */
typedef struct dgb_blend {
    dgb_part part;
    dgb_scalar beta;
    bool has_real_diagonal;
} dgb_blend;

/* How values reach an output with that structure. */
static inline dgb_blend dgb_blend_into(const dgb_view *output, dgb_scalar beta)
{
    return (dgb_blend){output->part, beta, output->structure == DGB_HERMITIAN};
}

typedef struct dgb_portion_copy {
    const dgb_portion *portion;
    dgb_view source, target;
    dgb_end from, to; /* by which each counts the portion's indices */
    dgb_blend blend;
    bool reads_host_memory; /* whatever the rank works on; only for a plain copy */
    bool is_urgent;
} dgb_portion_copy;

dagblas_status dgb_rank_copy(dgb_rank_plan *plan, const dgb_portion_copy *copy);

/* The same from one share of a global view to another. It finds the portion itself. */
dagblas_status dgb_rank_copy_share(dgb_rank_plan *plan, const dgb_view *global, dgb_share source,
                                   dgb_share target, dgb_portion_copy copy);

/* Sets all of an array. A device would upload one that tasks begin by writing in part. */
dagblas_status dgb_rank_fill(dgb_rank_plan *plan, const dgb_view *array, double value,
                             bool is_urgent);

/* The body of a DGB_COPY_ON_HOST. */
int dgb_copy_on_host(void *action);

#endif
