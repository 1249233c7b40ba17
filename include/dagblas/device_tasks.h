/* The part of the runtime that has OpenCL types. dagblas_device.h includes it, and dagblas.h does
 * not. */
#ifndef DAGBLAS_DEVICE_TASKS_H
#define DAGBLAS_DEVICE_TASKS_H

#include "cl_library.h"
#include "runtime.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The most regions of one call. */
enum { DAGBLAS_MOST_REGIONS = 16 };

/* A region, or a tile of it, where a body finds it. It has the region's type and layout. */
typedef struct dagblas_operand {
    cl_mem buffer;  /* on a device; it may hold other data too */
    int64_t offset; /* of the first element in the buffer, in elements */
    void *data;     /* on the CPU: the first element, in the program's own array */
    int64_t rows, cols, ld;
    int64_t inc;                  /* between the elements of a single row or column */
    int64_t first_row, first_col; /* of the tile in its region */
    int64_t reserved[4];
} dagblas_operand;

/* What a body is given. It and its buffers are valid until the body returns. */
typedef struct dagblas_task {
    const dagblas_operand *operands; /* one for each access, in their order */
    int count;
    int worker; /* its index, as for dagblas_worker_query */
    /* On a device. The queue is in order. */
    cl_command_queue queue;
    cl_context context;
    cl_device_id device;
} dagblas_task;

/* A body runs on a thread of the library, and fails by returning non-zero. It may call the
 * functions of dagblas_cl.h; those of the runtime return DAGBLAS_WOULD_BLOCK. */
typedef int dagblas_body(const dagblas_task *task, void *arg);

/* Start from zeros. The call copies it, and the name. */
typedef struct dagblas_bodies {
    dagblas_body *on_device; /* enqueues the work on task->queue, and need not wait for it */
    dagblas_body *on_cpu;    /* for when no listed device can run the task; may be NULL */
    void *arg;
    size_t arg_bytes; /* unless it is 0, the bodies get a copy of that much of *arg */
    const char *name; /* for errors, the log and the trace; may be NULL */
    int64_t reserved[4];
} dagblas_bodies;

/* Runs a body once, on the whole regions. */
DAGBLAS_API dagblas_status dagblas_device_task(dagblas_context *ctx, const dagblas_bodies *bodies,
                                               int count, const dagblas_access *accesses,
                                               dagblas_request **request);

/* Cuts the regions alike, and runs a body for each tile, on any device and in any order. They have
 * one shape, but a region that is only read may have a single row or column instead. */
DAGBLAS_API dagblas_status dagblas_device_task_tiled(dagblas_context *ctx,
                                                     const dagblas_bodies *bodies, int count,
                                                     const dagblas_access *accesses,
                                                     dagblas_request **request);

/* For a device's body: a kernel of the program with that source and those build options (or NULL),
 * which is built once for each device. The kernel is the library's, and valid until the body
 * returns. */
DAGBLAS_API dagblas_status dagblas_task_kernel(const dagblas_task *task, const char *source,
                                               const char *options, const char *name,
                                               cl_kernel *kernel);

/* The OpenCL context and device of a worker other than the CPU. Either pointer may be NULL. They
 * are valid until the runtime stops. */
DAGBLAS_API dagblas_status dagblas_worker_opencl(int index, cl_context *context,
                                                 cl_device_id *device);

#ifdef __cplusplus
}
#endif

#endif
