/* A task's body on a device: it points the operation at the tiles' buffers and launches it. */
#ifndef DGB_CODELETS_DEVICE_BODY_H
#define DGB_CODELETS_DEVICE_BODY_H

#include "codelets/gather.h"

/* Sets the task's event and began_writing. */
dagblas_status dgb_enqueue_on_device(const dgb_device_run *self);

#endif
