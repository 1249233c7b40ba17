/* All that the generated entries use: CLBlast's types, and the conversions of its arguments. */
#ifndef DGB_COMPAT_CLBLAST_ENTRY_H
#define DGB_COMPAT_CLBLAST_ENTRY_H

#include "compat/clblast/status.h"
#include "compat/statistics.h"
#include "dagblas_cl.h"

#include <CL/cl_half.h>

/* Their constants have the same values as ours. */
typedef dagblas_layout CLBlastLayout;
typedef dagblas_transpose CLBlastTranspose;
typedef dagblas_uplo CLBlastTriangle;
typedef dagblas_diag CLBlastDiagonal;
typedef dagblas_side CLBlastSide;
typedef dagblas_kernel_mode CLBlastKernelMode;

_Static_assert(sizeof(size_t) == sizeof(int64_t), "lists of offsets are passed on as they are");

/* A complex number of C as one of OpenCL's. */
#define DGB_PAIR(type, number) ((type){{__real__(number), __imag__(number)}})

static inline CLBlastStatusCode dgb_clblast_count(const char *routine, CLBlastStatusCode status)
{
    if (status == CLBlastSuccess)
        dgb_count_offloaded(routine);
    return status;
}

static inline cl_command_queue dgb_queue_at(const cl_command_queue *queue)
{
    return queue ? *queue : NULL;
}

/* CLBlast's rank-k updates take either kind of transposition for the one that they have. */
static inline dagblas_transpose dgb_transposed_as(dagblas_transpose trans, dagblas_transpose kind)
{
    return trans == DAGBLAS_TRANS || trans == DAGBLAS_CONJ_TRANS ? kind : trans;
}

/* A count of complex elements as one of their parts, which stays too large if it is. CLBlast puts
 * a real result in the first part of a complex element. */
static inline int64_t dgb_in_reals(size_t elements)
{
    return 2 * (int64_t)(elements < INT64_MAX / 2 ? elements : INT64_MAX / 2);
}

/* A batch's scalars, to be freed. NULL if there are none, or if there is no memory. */
float *dgb_floats_of(const cl_half *halves, size_t count);

/* Any of the routines that give an index, or the sum of a real vector. */
typedef __typeof__(dagblas_cl_ssum) dgb_reduction;

/* Stores the index in 32 bits, as CLBlast does. */
CLBlastStatusCode dgb_clblast_search(dgb_reduction *search, size_t n, cl_mem x, size_t x_offset,
                                     size_t incx, cl_mem result, size_t result_offset,
                                     cl_command_queue queue, cl_event *event);

/* CLBlast's sum of a complex vector is complex, whereas ours adds the two parts. */
CLBlastStatusCode dgb_clblast_complex_sum(dgb_reduction *real_sum, size_t n, cl_mem x,
                                          size_t x_offset, size_t incx, cl_mem result,
                                          size_t result_offset, cl_command_queue queue,
                                          cl_event *event);

/* Waits for the queue's earlier commands, and reads one number. */
CLBlastStatusCode dgb_clblast_read(dagblas_type type, cl_mem buffer, size_t offset, void *value,
                                   cl_command_queue queue);

/* CLBlast's programs may bring a buffer for GEMM's workspace; ours has its own. */
CLBlastStatusCode dgb_clblast_workspace_size(cl_command_queue queue, size_t *bytes);

#endif
