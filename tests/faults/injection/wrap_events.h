/* Events whose state dagblas is told wrongly. The driver sees them succeed, since what it does with
 * commands that wait for a failed one is its own affair. */
#ifndef DGB_TESTS_FAULTS_INJECTION_WRAP_EVENTS_H
#define DGB_TESTS_FAULTS_INJECTION_WRAP_EVENTS_H

#include <CL/cl.h>

#include "tests/faults/injection/fault.h"

/* For LATE_UPLOAD or ENDLESS_KERNEL. */
void disguise_event(cl_event event, fault_kind kind);

#endif
