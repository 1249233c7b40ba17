/* The tasks of a conveyor whose kernels are on the device's queue. It belongs to the thread that
 * drives. */
#ifndef DGB_CODELETS_CONVEYOR_KERNEL_QUEUE_H
#define DGB_CODELETS_CONVEYOR_KERNEL_QUEUE_H

#include "codelets/conveyor/courier.h"
#include "codelets/conveyor/strip_downloads.h"

TAILQ_HEAD(dgb_task_list, dgb_task);

typedef struct dgb_kernel_queue {
    dgb_worker *device;
    cl_command_queue queue;
    struct dgb_task_list tasks;
    int count;
    int count_without_event; /* at its end */
    bool has_first_ended;    /* well, as an event that it shares has shown */
    double seconds;
    dgb_courier courier;
    dgb_strip_downloads strip_downloads;
} dgb_kernel_queue;

dagblas_status dgb_kernel_queue_open(dgb_kernel_queue *self, dgb_worker *device);
void dgb_kernel_queue_close(dgb_kernel_queue *self);

bool dgb_kernel_queue_has_room(const dgb_kernel_queue *self);

/* Before the task runs on the queue. `next`, which may be NULL, is likely to follow at once. */
void dgb_kernel_queue_expect(const dgb_kernel_queue *self, dgb_task *task, const dgb_task *next);

/* After it has been enqueued. `is_awaited`: a thread of the program is waiting, and no task is
 * behind this one. */
void dgb_kernel_queue_enter(dgb_kernel_queue *self, dgb_task *task, bool is_awaited);

/* For when no next task has followed after all. */
void dgb_kernel_queue_cover(dgb_kernel_queue *self);

/* The first task, with its outcome, if it has ended; or NULL. `is_alone`: the conveyor has no
 * other. */
dgb_task *dgb_kernel_queue_take_ended(dgb_kernel_queue *self, bool is_alone);

/* Notes in its leases what the task's kernels have written. */
void dgb_note_writes(const dgb_task *task);

#endif
