/* An operand that spans several tiles, or lies unevenly in one, is gathered in scratch memory on
 * the device, and scattered back if it is an output. Kernels therefore only ever see plain arrays.
 */
#ifndef DGB_CODELETS_GATHER_H
#define DGB_CODELETS_GATHER_H

#include "codelets/task.h"

/* A task on a device. The queue is in order. */
typedef struct dgb_device_run {
    dgb_task *task;
    cl_command_queue queue;
    cl_event after; /* that its commands wait for, or NULL */
} dgb_device_run;

static inline const dgb_piece *dgb_pieces_of(const dgb_task *task, int operand)
{
    return &task->pieces[task->locations[operand].first_piece];
}

/* A general matrix times a vector goes tile by tile, as gathering would triple its traffic. Half
 * cannot, since it is rounded only once. */
bool dgb_walks_matrix(const dgb_task *task);

bool dgb_is_gathered(const dgb_task *task, int operand);

int64_t dgb_scratch_bytes(const dgb_task *task);

/* Where the whole operand is for the kernel: its only piece, or its place in the scratch. */
dgb_piece dgb_whole_operand(const dgb_task *task, int operand);

/* Enqueue the copies into the scratch, and out of it. */
dagblas_status dgb_gather_inputs(const dgb_device_run *self);
dagblas_status dgb_scatter_outputs(const dgb_device_run *self);

#endif
