#include "tests/faults/injection/wrap_events.h"

#include <pthread.h>

#include "tests/support/check.h"

/* A conveyor looks once in each step, and takes only a few steps from an upload to its kernel. */
enum { LOOKS_BEFORE_FAILING = 100, MOST_DISGUISES = 256 };

typedef struct disguise {
    cl_event event; /* NULL in a free slot */
    fault_kind kind;
    int looks;
} disguise;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static disguise disguises[MOST_DISGUISES];

static disguise *disguise_of(cl_event event)
{
    for (disguise *each = disguises; each < disguises + MOST_DISGUISES; each++)
        if (each->event == event)
            return each;
    return NULL;
}

/* The reference keeps the driver from giving the event's address to another. */
void disguise_event(cl_event event, fault_kind kind)
{
    clRetainEvent(event);
    pthread_mutex_lock(&lock);
    disguise *slot = disguise_of(NULL);
    CHECK(slot != NULL);
    *slot = (disguise){event, kind, 0};
    pthread_mutex_unlock(&lock);
}

/* The disguise is dropped once the library has seen the command end. */
static cl_int apparent_state(cl_event event, cl_int true_state, int looks)
{
    cl_int state = true_state;
    pthread_mutex_lock(&lock);
    disguise *found = disguise_of(event);
    if (found && found->kind == LATE_UPLOAD)
        state = (found->looks += looks) < LOOKS_BEFORE_FAILING ? CL_RUNNING : CL_OUT_OF_RESOURCES;
    else if (found && fault_is_armed(found->kind))
        state = CL_RUNNING;
    if (found && state <= CL_COMPLETE) {
        clReleaseEvent(event);
        found->event = NULL;
    }
    pthread_mutex_unlock(&lock);
    return state;
}

cl_int __wrap_clGetEventInfo(cl_event event, cl_event_info what, size_t size, void *value,
                             size_t *needed)
{
    const cl_int error = clGetEventInfo(event, what, size, value, needed);
    if (error == CL_SUCCESS && what == CL_EVENT_COMMAND_EXECUTION_STATUS)
        *(cl_int *)value = apparent_state(event, *(cl_int *)value, 1);
    return error;
}

cl_int __wrap_clWaitForEvents(cl_uint count, const cl_event *events)
{
    cl_int error = clWaitForEvents(count, events);
    for (cl_uint i = 0; i < count; i++)
        if (apparent_state(events[i], CL_COMPLETE, LOOKS_BEFORE_FAILING) < CL_COMPLETE)
            error = CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST;
    return error;
}
