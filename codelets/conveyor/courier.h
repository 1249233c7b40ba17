/* Bringing a task's result home on the kernels' own queue, right behind the kernel. That spares a
 * short call the poll, the pass through the graph and the launch of an ordinary download. */
#ifndef DGB_CODELETS_CONVEYOR_COURIER_H
#define DGB_CODELETS_CONVEYOR_COURIER_H

#include "codelets/task.h"
#include "codelets/transfer/stage.h"

/* Scalars come through a page-locked slot each, used in turn. */
enum { DGB_COURIER_SLOTS = 64 };

typedef struct dgb_courier {
    char *memory;
    dgb_stage slots;
    int64_t slots_taken;
} dgb_courier;

/* Without memory, it carries no scalars. */
void dgb_courier_open(dgb_courier *courier, const dgb_worker *device);
void dgb_courier_close(dgb_courier *courier, const dgb_worker *device);

bool dgb_courier_takes_scalar(const dgb_courier *courier, const dgb_task *task);

/* For a task that has just been enqueued. It sends a scalar, or if `is_awaited` any small result
 * that can go directly. It then sets the task's marker and is_sending_result; it may also do
 * nothing. */
void dgb_courier_send(dgb_courier *courier, dgb_task *task, cl_command_queue queue,
                      bool is_awaited);

/* Once that marker has ended. */
void dgb_courier_deliver(dgb_task *task, bool has_arrived);

#endif
