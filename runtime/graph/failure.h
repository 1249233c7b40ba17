/* One error, shared by the call in which it arose and those that read what it spoiled. */
#ifndef DGB_RUNTIME_GRAPH_FAILURE_H
#define DGB_RUNTIME_GRAPH_FAILURE_H

#include "runtime/graph/node.h"

struct dgb_failure {
    int64_t references;
    dagblas_status status;
    int64_t origin; /* the serial number of the call */
    const char *origin_name;
    const char *reason;
};

/* Never NULL: without memory, it is a failure that says so. `reason` may be NULL. */
dgb_failure *dgb_failure_create(const dgb_call *origin, dagblas_status status, const char *reason);

/* Gives the call a reference to the failure, unless it has failed already. */
void dgb_fail_call(dgb_call *call, dgb_failure *failure);

/* The same with a failure that arises in the call itself. */
void dgb_fail_call_anew(dgb_call *call, dagblas_status status, const char *reason);

void dgb_failure_release(dgb_failure *failure);

/* Makes the call's failure this thread's last error, and returns its status. */
dagblas_status dgb_failure_explain(const dgb_call *call);

#endif
