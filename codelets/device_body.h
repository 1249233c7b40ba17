/* A task's body on a device: it points the operation at the tiles' buffers and launches it. An
 * operand that spans several tiles is gathered in scratch memory first, and scattered after. */
#ifndef DGB_CODELETS_DEVICE_BODY_H
#define DGB_CODELETS_DEVICE_BODY_H

#include "codelets/task.h"

int64_t dgb_scratch_bytes(const dgb_task *task);

/* `replicas` are those of the task's tiles, then of its scratch. The queue is in order. Sets the
 * task's event and began_writing. */
dagblas_status dgb_enqueue_on_device(dgb_task *task, dgb_replica *const *replicas,
                                     cl_command_queue queue);

#endif
