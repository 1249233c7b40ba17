/* The general matrix product on one OpenCL queue. docs/kernels.md explains the variants. */
#ifndef DGB_KERNELS_GEMM_GEMM_H
#define DGB_KERNELS_GEMM_GEMM_H

#include "common/op.h"
#include "kernels/core/stream.h"

/* The launcher of DGB_GEMM. */
dagblas_status dgb_cl_gemm(dgb_stream *stream, const dgb_op *op);

/* Runs a DGB_SYMM as a product that reads the stored triangle, if a kernel can, and if the product
 * is not to be emulated. */
dagblas_status dgb_cl_mirrored_gemm(dgb_stream *stream, const dgb_op *op, bool *is_done);

/* Whether dgb_cl_gemm would hand the product to the emulation's guard. */
dagblas_status dgb_cl_gemm_is_emulated(dgb_stream *stream, const dgb_op *op, bool *is_emulated);

/* The expected rate of a large product in FLOP/s, or 0 if the device lacks the precision. It builds
 * nothing. */
double dgb_cl_gemm_rate(const dgb_device *device, dagblas_type type);

#endif
