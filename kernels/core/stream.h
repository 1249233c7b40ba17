/* A stream is one call's commands on one queue. They run in the order given, on an out-of-order
 * queue too, after the call's wait list. Nothing here waits for the device. */
#ifndef DGB_KERNELS_CORE_STREAM_H
#define DGB_KERNELS_CORE_STREAM_H

#include "kernels/core/device.h"
#include "kernels/core/error.h"

typedef struct dgb_stream dgb_stream;
struct dgb_op;

/* Enqueues an operation. A batch reaches it as a wave (batch.h). */
typedef dagblas_status dgb_launcher(dgb_stream *stream, const struct dgb_op *op);

/* A launcher that needs no workspace, and takes this operation or batch whole; or NULL. */
typedef dgb_launcher *dgb_shortcut(const dgb_device *device, const struct dgb_op *op);

struct dgb_stream {
    cl_command_queue queue;
    const dgb_device *device;
    dgb_launcher *const *launchers; /* by opcode; NULL in a stream of plain commands */
    dgb_shortcut *shortcut;         /* asked before them */
    bool began_writing;             /* whether an operand may have changed */
    bool has_own_queue;             /* the library's: in order, and finished before its release */
    int64_t workspace_limit; /* in bytes, for emulated products; 0 for the device's default */

    /* The rest is for kernels/core alone. */
    struct dgb_site *site;
    struct dgb_block *workspace; /* what the stream holds */
    int depth;                   /* of nested operations */
    bool is_out_of_order, has_commands;
    cl_uint wait_count; /* the wait list, until a command has taken it */
    const cl_event *wait_list;
    cl_event last; /* of the latest command, if it made one */
    cl_event *event;
};

/* If this succeeds, dgb_stream_close must follow. `event` may be NULL. */
dagblas_status dgb_stream_open(dgb_stream *stream, cl_command_queue queue, cl_uint wait_count,
                               const cl_event *wait_list, cl_event *event);

/* Takes the status so far and returns the call's. On success, *event covers every command and the
 * wait list; otherwise it is NULL. */
dagblas_status dgb_stream_close(dgb_stream *stream, dagblas_status status);

/* The last three arguments of a clEnqueue function. */
typedef struct dgb_command {
    cl_uint wait_count;
    const cl_event *wait_list;
    cl_event *event;
} dgb_command;

/* Any clEnqueue call joins the stream between these two. `made` is room for the command's event and
 * starts as NULL; `error` is what the call returned. */
dgb_command dgb_stream_begin_command(dgb_stream *stream, cl_event *made);
dagblas_status dgb_stream_end_command(dgb_stream *stream, cl_int error, cl_event made,
                                      const char *what);

/* Makes later commands wait for the event as well. */
dagblas_status dgb_stream_wait_for(dgb_stream *stream, cl_event event);

#endif
