/* Batches on the device.
 *
 * dgb_cl_run cuts a batch into waves, so a launcher sees at most DGB_MAX_GROUPS problems, whose
 * outputs are disjoint and whose views have no `pointers`. It gives each problem its own
 * work-groups and passes DGB_BATCH_ARGS where the kernel has the prelude's BATCH_PARAMETERS. */
#ifndef DGB_KERNELS_CORE_BATCH_H
#define DGB_KERNELS_CORE_BATCH_H

#include "kernels/core/dispatch.h"
#include "kernels/core/launch.h"

enum { DGB_BATCH_OPERANDS = 3 };

/* The prelude's batch_layout. Each `_at` is a position in the table, in cl_long, or -1. */
typedef struct dgb_batch_layout {
    cl_long stride[DGB_BATCH_OPERANDS], shifts_at[DGB_BATCH_OPERANDS], alphas_at, betas_at;
} dgb_batch_layout;

typedef struct dgb_batch {
    int64_t count; /* of problems: 1 outside a batch */
    cl_mem table;  /* workspace; NULL if there are only strides */
    dgb_batch_layout layout;
} dgb_batch;

/* Whether a wave has offsets or scalars of its own for each problem. */
static inline bool dgb_has_lists(const dgb_op *op)
{
    return op->a.offsets || op->b.offsets || op->c.offsets || op->alphas || op->betas;
}

/* Uploads the offsets and scalars of a wave, if it has any. It takes a plain operation too. */
dagblas_status dgb_batch_upload(dgb_stream *stream, const dgb_op *op, dgb_batch *batch);

#define DGB_BATCH_ARGS(batch) dgb_arg_buffer((batch)->table), DGB_ARG_STRUCT(&(batch)->layout)

/* Hands the launcher one wave after another; problems with the same output keep their order. A
 * wave of one problem comes as a plain operation, whose zero scalars may have changed its code. */
dagblas_status dgb_batch_run_waves(dgb_stream *stream, const dgb_op *op, dgb_launcher *launcher);

#endif
