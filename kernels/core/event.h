#ifndef DGB_KERNELS_CORE_EVENT_H
#define DGB_KERNELS_CORE_EVENT_H

#include "dagblas/cl_library.h"

/* Above CL_COMPLETE while its command has not ended, and below if that failed. */
static inline cl_int dgb_event_state(cl_event event)
{
    cl_int state = CL_COMPLETE;
    const cl_int error =
        clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof state, &state, NULL);
    return error == CL_SUCCESS ? state : error;
}

/* Also for one that is NULL already. */
static inline void dgb_event_release(cl_event *event)
{
    if (*event)
        clReleaseEvent(*event);
    *event = NULL;
}

#endif
