/* One planned fault: the nth call of a kind fails, once or from then on.
 *
 * The libraries are linked a second time with --wrap, which sends their calls, and not those of
 * StarPU, the driver or the test, to the wrap_*.c files. */
#ifndef DGB_TESTS_FAULTS_INJECTION_FAULT_H
#define DGB_TESTS_FAULTS_INJECTION_FAULT_H

#include <stdbool.h>
#include <stdint.h>

typedef enum fault_kind {
    NO_FAULT,
    HOST_ALLOCATION,
    THREAD_START,
    DEVICE_ALLOCATION,
    QUEUE_CREATION,
    EVENT_CREATION,
    BUILD,
    KERNEL_ARGUMENT,
    KERNEL_ENQUEUE,
    MARKER_ENQUEUE,
    UPLOAD,
    DOWNLOAD,
    DEVICE_COPY,
    TRANSFER_EVENT,   /* the command is accepted, does nothing, and its event ends in error */
    KERNEL_EVENT,     /* likewise */
    LOST_DEVICE,      /* likewise, for kernels and copies alike */
    LATE_UPLOAD,      /* likewise, but only once a kernel has had time to be enqueued behind it */
    ENDLESS_KERNEL,   /* its event does not end until the fault is disarmed */
    ENDLESS_DOWNLOAD, /* likewise */
    KILL_IN_WRITE     /* the process dies with half of the bytes written */
} fault_kind;

typedef struct fault {
    fault_kind kind;
    int64_t nth; /* from 1 */
    bool persists;
} fault;

void fault_arm(fault planned);

/* Lets calls succeed again. */
void fault_relent(void);

/* Returns whether it struck. */
bool fault_disarm(void);

/* Counts a call, and tells whether it is to fail. */
bool fault_strikes(fault_kind kind);

bool fault_is_armed(fault_kind kind);

/* The calls of that kind so far, whatever was armed: by all threads, and by this one. */
int64_t fault_count(fault_kind kind);
int64_t fault_count_on_this_thread(fault_kind kind);

/* Sleeps until there have been that many, and returns whether they came in time. */
bool fault_await_count(fault_kind kind, int64_t count, int most_milliseconds);

#endif
