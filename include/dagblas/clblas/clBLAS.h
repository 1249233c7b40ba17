/* The C API of clBLAS 2.12, as libdagblas_clblas has it. New code is better served by dagblas_cl.h.
 * docs/compatibility.md lists the differences from clBLAS.
 *
 * Offsets and leading dimensions count elements. A routine enqueues its work and returns. */
#ifndef DAGBLAS_CLBLAS_H
#define DAGBLAS_CLBLAS_H

#include <CL/cl.h>

#include "../types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Types ---- */

typedef enum clblasOrder_ { clblasRowMajor, clblasColumnMajor } clblasOrder;
typedef enum clblasTranspose_ { clblasNoTrans, clblasTrans, clblasConjTrans } clblasTranspose;
typedef enum clblasUplo_ { clblasUpper, clblasLower } clblasUplo;
typedef enum clblasDiag_ { clblasUnit, clblasNonUnit } clblasDiag;
typedef enum clblasSide_ { clblasLeft, clblasRight } clblasSide;

/* A function may also return any other error of OpenCL's. */
typedef enum clblasStatus_ {
    clblasSuccess = CL_SUCCESS,
    clblasCompilerNotAvailable = CL_COMPILER_NOT_AVAILABLE,
    clblasOutOfResources = CL_OUT_OF_RESOURCES,
    clblasOutOfHostMemory = CL_OUT_OF_HOST_MEMORY,
    clblasBuildProgramFailure = CL_BUILD_PROGRAM_FAILURE,
    clblasInvalidValue = CL_INVALID_VALUE,
    clblasInvalidDevice = CL_INVALID_DEVICE, /* it has no double precision */
    clblasInvalidContext = CL_INVALID_CONTEXT,
    clblasInvalidCommandQueue = CL_INVALID_COMMAND_QUEUE,
    clblasInvalidMemObject = CL_INVALID_MEM_OBJECT,
    clblasInvalidEventWaitList = CL_INVALID_EVENT_WAIT_LIST,
    clblasInvalidOperation = CL_INVALID_OPERATION,

    clblasNotImplemented = -1024,
    clblasNotInitialized = -1023,
    clblasInvalidMatA = -1022,
    clblasInvalidMatB = -1021,
    clblasInvalidMatC = -1020,
    clblasInvalidVecX = -1019,
    clblasInvalidVecY = -1018,
    clblasInvalidDim = -1017,
    clblasInvalidLeadDimA = -1016,
    clblasInvalidLeadDimB = -1015,
    clblasInvalidLeadDimC = -1014,
    clblasInvalidIncX = -1013,
    clblasInvalidIncY = -1012,
    clblasInsufficientMemMatA = -1011,
    clblasInsufficientMemMatB = -1010,
    clblasInsufficientMemMatC = -1009,
    clblasInsufficientMemVecX = -1008,
    clblasInsufficientMemVecY = -1007
} clblasStatus;

typedef cl_float2 FloatComplex;
typedef cl_double2 DoubleComplex;

#define CREAL(number) ((number).s[0])
#define CIMAG(number) ((number).s[1])

static inline FloatComplex floatComplex(float re, float im)
{
    const FloatComplex number = {{re, im}};
    return number;
}

static inline DoubleComplex doubleComplex(double re, double im)
{
    const DoubleComplex number = {{re, im}};
    return number;
}

/* ---- The library ---- */

/* That of the API: 2.12.0. */
DAGBLAS_API clblasStatus clblasGetVersion(cl_uint *major, cl_uint *minor, cl_uint *patch);

/* The BLAS routines work only between these two. The latter frees what is held for each context. */
DAGBLAS_API clblasStatus clblasSetup(void);
DAGBLAS_API void clblasTeardown(void);

/* Obsolete. No image is made, and the identifier means nothing. */
DAGBLAS_API cl_ulong clblasAddScratchImage(cl_context context, size_t width, size_t height,
                                           clblasStatus *status);
DAGBLAS_API clblasStatus clblasRemoveScratchImage(cl_ulong image);

/* ---- Buffers for matrices. Each of ld, bytes and error may be NULL. ---- */

/* `padding` is the number of elements after each column, or each row of a row-major matrix. */
DAGBLAS_API clblasStatus clblasMatrixSizeInfo(clblasOrder order, size_t rows, size_t cols,
                                              size_t element_size, size_t padding, size_t *ld,
                                              size_t *bytes);
DAGBLAS_API cl_mem clblasCreateMatrix(cl_context context, clblasOrder order, size_t rows,
                                      size_t cols, size_t element_size, size_t padding, size_t *ld,
                                      size_t *bytes, cl_int *error);
DAGBLAS_API cl_mem clblasCreateMatrixWithLd(cl_context context, clblasOrder order, size_t rows,
                                            size_t cols, size_t element_size, size_t ld,
                                            size_t *bytes, cl_int *error);

/* Blocks until the buffer holds the copy. */
DAGBLAS_API cl_mem clblasCreateMatrixFromHost(cl_context context, clblasOrder order, size_t rows,
                                              size_t cols, size_t element_size, size_t ld,
                                              void *host, size_t host_offset, size_t host_ld,
                                              cl_command_queue queue, cl_uint wait_count,
                                              const cl_event *wait_list, cl_int *error);

#include "routines.h"

#ifdef __cplusplus
}
#endif

#endif
