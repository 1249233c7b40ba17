/* A device's conveyor runs tasks in the order in which they are put on it. Each kernel is enqueued
 * behind its uploads and behind the kernel before it, so a dependency between two of them needs no
 * trip through the host.
 *
 * StarPU's worker drives the conveyor between its own tasks. So does a thread of the program while
 * it waits, which spares a short call every hand-over between threads. */
#ifndef DGB_CODELETS_CONVEYOR_CONVEYOR_H
#define DGB_CODELETS_CONVEYOR_CONVEYOR_H

#include "codelets/task.h"

/* Close it even after an error. */
dagblas_status dgb_conveyor_open(dgb_worker *device);
void dgb_conveyor_close(dgb_worker *device);

/* Each of the task's tiles must count it as a user of its lease, and room must have been taken for
 * its scratch. Tasks that conflict are `finished` in their order. One that the device fails before
 * it has begun to write runs on the CPU, in its turn. */
void dgb_conveyor_add(dgb_worker *device, dgb_task *task);

/* Takes the conveyor and the channel a step further, and returns whether anything happened. Only
 * the device's worker builds kernels or waits for anything. */
bool dgb_conveyor_drive(dgb_worker *device, bool is_its_worker);

/* Whether the worker should leave it to a thread of the program for now. */
bool dgb_conveyor_is_claimed(const dgb_worker *device);

/* Whether its next task may keep the worker for long: with a build, or on the CPU. */
bool dgb_conveyor_needs_worker(const dgb_worker *device);

/* Whether the worker has been at such a task for a while, so that another thread should drive. */
bool dgb_conveyor_is_deserted(const dgb_worker *device);

/* Whether it or the channel has work. */
bool dgb_conveyor_is_busy(const dgb_worker *device);

#endif
