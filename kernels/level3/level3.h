/* Launchers for level 3 beyond GEMM. All of them spend their time in it. */
#ifndef DGB_KERNELS_LEVEL3_LEVEL3_H
#define DGB_KERNELS_LEVEL3_LEVEL3_H

#include "kernels/core/dispatch.h"

dagblas_status dgb_cl_trsm(dgb_stream *stream, const dgb_op *op);
dagblas_status dgb_cl_trmm(dgb_stream *stream, const dgb_op *op);
dagblas_status dgb_cl_symm(dgb_stream *stream, const dgb_op *op);
dagblas_status dgb_cl_rank2k(dgb_stream *stream, const dgb_op *op);

#endif
