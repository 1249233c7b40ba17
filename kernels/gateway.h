/* All that libdagblas asks of libdagblas_cl beyond its public routines. It goes through one table,
 * so that no internal symbol is exported and a process has one program cache. */
#ifndef DGB_KERNELS_GATEWAY_H
#define DGB_KERNELS_GATEWAY_H

#include "common/gateway.h"
#include "common/op.h"
#include "dagblas_cl.h"

extern const char dgb_kernel_gateway_version[];

typedef struct dgb_gateway {
    const char *version;
    /* Enqueues an operation on cl_mem views, behind `after` unless that is NULL, and without
     * blocking. *event, unless event is NULL, covers all of it. After an error, *began_writing
     * tells whether an operand may have changed, and commands that were enqueued before it may
     * still be running. */
    dagblas_status (*launch)(const dgb_op *op, cl_command_queue queue, cl_event after,
                             cl_event *event, bool *began_writing);
    /* The expected rate of a large GEMM in FLOP/s, or 0 if the device lacks the precision. It
     * builds nothing. */
    double (*gemm_rate)(cl_device_id device, dagblas_type type);
    /* Whether that rate is the tuning file's, and no estimate. */
    bool (*gemm_rate_is_tuned)(cl_device_id device, dagblas_type type);
    /* As dgb_expected_emulation_gain. */
    double (*emulation_gain)(cl_device_id device, dagblas_type type, int64_t order,
                             int64_t workspace_limit);
    /* Measured rates in the disk cache. Loading gives memory from malloc, or NULL. */
    void *(*load_reading)(const char *key, size_t *size);
    void (*store_reading)(const char *key, const void *value, size_t size);
    /* Releases the programs and workspace held for a context that is about to go. */
    void (*forget_context)(cl_context context);
    /* The disk cache's folder, created if missing. False if none is both writable and safe. */
    bool (*cache_folder)(char *path, size_t size);
} dgb_gateway;

/* Frozen: the table of release 0.1. */
typedef struct dgb_unversioned_gateway {
    dagblas_status (*launch)(const void *op, cl_command_queue queue, cl_event *event,
                             bool *began_writing);
    double (*gemm_rate)(cl_device_id device, dagblas_type type);
    void (*forget_context)(cl_context context);
    bool (*cache_folder)(char *path, size_t size);
    char *(*message_buffer)(void);
} dgb_unversioned_gateway;

#pragma weak dagblas_cl_internal_versioned_gateway

static inline dagblas_status dgb_check_kernels_build(void)
{
    return dgb_check_gateway("libdagblas", dgb_kernel_gateway_version, "libdagblas_cl",
                             dagblas_cl_internal_versioned_gateway);
}

/* Only after that check has passed, as it has once the runtime starts. */
static inline const dgb_gateway *dgb_kernels(void)
{
    return dagblas_cl_internal_versioned_gateway();
}

/* At any time, whatever the build. */
static inline char *dgb_kernels_message_buffer(void)
{
    const dgb_unversioned_gateway *gateway = dagblas_cl_internal_gateway();
    return gateway->message_buffer();
}

#endif
