/* Runs the steps of common/lapack/ on a stream. */
#ifndef DGB_KERNELS_LAPACK_EXECUTOR_H
#define DGB_KERNELS_LAPACK_EXECUTOR_H

#include "common/lapack/lapack.h"
#include "kernels/lapack/lapack.h"

typedef struct dgb_cl_executor {
    dgb_executor methods;
    dgb_stream *stream;
} dgb_cl_executor;

/* Without leaves. */
dgb_cl_executor dgb_cl_executor_on(dgb_stream *stream);

/* DGB_WAITING_ON_NVIDIA if that is worth a trial, and otherwise DGB_APART. */
dagblas_status dgb_hoped_teamwork(const dgb_device *device, dgb_teamwork *teamwork);

/* Runs the problems of a batch one after another. */
dagblas_status dgb_cl_run_each(dgb_stream *stream, const dgb_op *op);

#endif
