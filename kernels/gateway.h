/* All that libdagblas asks of libdagblas_cl beyond its public routines. It goes through one table,
 * so that no internal symbol is exported and a process has one program cache. */
#ifndef DGB_KERNELS_GATEWAY_H
#define DGB_KERNELS_GATEWAY_H

#include "common/op.h"
#include "dagblas_cl.h"

typedef struct dgb_gateway {
    /* Enqueues an operation on cl_mem views, without blocking. *event, unless event is NULL, covers
     * all of it. After an error, *began_writing tells whether an operand may have changed, and
     * commands that were enqueued before it may still be running. */
    dagblas_status (*launch)(const dgb_op *op, cl_command_queue queue, cl_event *event,
                             bool *began_writing);
    /* The expected rate of a large GEMM in FLOP/s, or 0 if the device lacks the precision. It
     * builds nothing. */
    double (*gemm_rate)(cl_device_id device, dagblas_type type);
    /* Releases the programs and workspace held for a context that is about to go. */
    void (*forget_context)(cl_context context);
    /* The disk cache's folder, created if missing. False if none is both writable and safe. */
    bool (*cache_folder)(char *path, size_t size);
    char *(*message_buffer)(void);
} dgb_gateway;

static inline const dgb_gateway *dgb_kernels(void)
{
    return dagblas_cl_internal_gateway();
}

#endif
