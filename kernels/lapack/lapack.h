/* The launchers of LAPACK's operations. */
#ifndef DGB_KERNELS_LAPACK_LAPACK_H
#define DGB_KERNELS_LAPACK_LAPACK_H

#include "common/op.h"
#include "kernels/core/stream.h"

dgb_launcher dgb_cl_potrf, dgb_cl_getrf, dgb_cl_find_zero, dgb_cl_copy_if, dgb_cl_sequence;

/* How the work-groups of a panel kernel work together. Any device may try DGB_WAITING, but nothing
 * in OpenCL promises that it works. */
typedef enum dgb_teamwork {
    DGB_APART,            /* none ever waits for another */
    DGB_WAITING,          /* through global memory */
    DGB_WAITING_ON_NVIDIA /* with its fences and its reductions in a warp */
} dgb_teamwork;

/* The factorisations, with the choice made. */
dagblas_status dgb_cl_potrf_by(dgb_stream *stream, const dgb_op *op, dgb_teamwork teamwork);
dagblas_status dgb_cl_getrf_by(dgb_stream *stream, const dgb_op *op, dgb_teamwork teamwork);

#endif
