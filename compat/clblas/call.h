/* One call of a BLAS routine, and all else that the generated ones use. The work runs on the first
 * queue, and takes its place in the order of every queue that was given. */
#ifndef DGB_COMPAT_CLBLAS_CALL_H
#define DGB_COMPAT_CLBLAS_CALL_H

#include "dagblas/clblas/clBLAS.h"
#include "dagblas_cl.h"

typedef struct dgb_clblas_call {
    cl_uint queue_count;
    const cl_command_queue *queues;
    cl_uint wait_count;
    const cl_event *wait_list;
    cl_event *events;

    clblasStatus status; /* of a call that has ended early */
    cl_context context;
    cl_event *joined;       /* the wait list, if it is ours */
    cl_event done, *wanted; /* the latter is NULL if nobody needs the event */
} dgb_clblas_call;

/* From an entry's last parameters, and as those of dagblas_cl.h. */
#define DGB_CLBLAS_CALL                                                             \
    {                                                                               \
        queue_count, queues, wait_count, wait_list, events, .status = clblasSuccess \
    }
#define DGB_ON_QUEUE(call) (call).queues[0], (call).wait_count, (call).wait_list, (call).wanted

/* Returns whether to go on, and then dgb_clblas_end must follow. */
bool dgb_clblas_begin(dgb_clblas_call *call, clblasStatus fault);
clblasStatus dgb_clblas_end(dgb_clblas_call *call, const char *routine, clblasStatus status);

/* Waits for all that the call follows, and reads one number. If that fails, it ends the call. */
bool dgb_clblas_read(dgb_clblas_call *call, dagblas_type type, cl_mem buffer, size_t offset,
                     void *value);

/* Stores the index as clBLAS does: in 32 bits, and from 1. */
clblasStatus dgb_clblas_search(const dgb_clblas_call *call, __typeof__(dagblas_cl_isamax) *search,
                               size_t n, cl_mem x, size_t x_offset, int incx, cl_mem result,
                               size_t result_offset);

clblasStatus dgb_clblas_status(dagblas_status status);

static inline clblasStatus dgb_clblas_fault(bool is_empty, bool incx_is_0, bool incy_is_0)
{
    if (is_empty)
        return clblasInvalidDim;
    if (incx_is_0)
        return clblasInvalidIncX;
    return incy_is_0 ? clblasInvalidIncY : clblasSuccess;
}

/* ---- Options. One that is unknown stays so. ---- */

static inline dagblas_layout dgb_from_clblas_layout(clblasOrder order)
{
    return (dagblas_layout)(DAGBLAS_ROW_MAJOR + order);
}

static inline dagblas_transpose dgb_from_clblas_transpose(clblasTranspose trans)
{
    return (dagblas_transpose)(DAGBLAS_NO_TRANS + trans);
}

static inline dagblas_uplo dgb_from_clblas_uplo(clblasUplo uplo)
{
    return (dagblas_uplo)(DAGBLAS_UPPER + uplo);
}

static inline dagblas_diag dgb_from_clblas_diag(clblasDiag diag)
{
    return (dagblas_diag)(DAGBLAS_UNIT - diag);
}

static inline dagblas_side dgb_from_clblas_side(clblasSide side)
{
    return (dagblas_side)(DAGBLAS_LEFT + side);
}

#endif
