/* A task whose operation has a verdict fails if its info is not 0 when it ends. */
#ifndef DGB_CODELETS_VERDICT_H
#define DGB_CODELETS_VERDICT_H

#include "codelets/gather.h"

dagblas_status dgb_verdicts_open(const dgb_worker *device);
void dgb_verdicts_close(const dgb_worker *device);

static inline bool dgb_has_verdict(const dgb_task *task)
{
    return !task->own && task->ops->verdict != DAGBLAS_SUCCESS;
}

/* After the task has run on the CPU. */
dagblas_status dgb_verdict_on_host(const dgb_task *task);

/* Enqueues a copy of the info behind the task's kernels, and makes that the task's event. */
dagblas_status dgb_verdict_request(const dgb_device_run *run);

/* Once that event has ended, well or not. The info of a kernel that failed means nothing. */
dagblas_status dgb_verdict_collect(dgb_task *task);

#endif
