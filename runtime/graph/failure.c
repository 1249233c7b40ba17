#include "runtime/graph/failure.h"

#include <stdlib.h>
#include <string.h>

#include "runtime/graph/call.h"

dgb_failure *dgb_failure_create(const dgb_call *origin, dagblas_status status, const char *reason)
{
    static dgb_failure no_memory = {1, DAGBLAS_OUT_OF_HOST_MEMORY, 0, "a call",
                                    "host memory ran out"};
    if (!reason)
        reason = dagblas_status_string(status);
    const size_t bytes = strlen(reason) + 1;
    dgb_failure *failure = malloc(sizeof *failure + bytes);
    if (!failure) {
        no_memory.references++;
        return &no_memory;
    }
    *failure =
        (dgb_failure){1, status, origin->serial, origin->name, memcpy(failure + 1, reason, bytes)};
    return failure;
}

void dgb_fail_call(dgb_call *call, dgb_failure *failure)
{
    if (call->failure)
        return;
    call->failure = failure;
    failure->references++;
}

void dgb_fail_call_anew(dgb_call *call, dagblas_status status, const char *reason)
{
    if (!call->failure)
        call->failure = dgb_failure_create(call, status, reason);
}

void dgb_failure_release(dgb_failure *failure)
{
    if (failure && --failure->references == 0)
        free(failure);
}

dagblas_status dgb_failure_explain(const dgb_call *call)
{
    const dgb_failure *failure = call->failure;
    if (failure->origin == call->serial)
        return DGB_FAIL(failure->status, "%s failed: %s", call->name, failure->reason);
    return DGB_FAIL(failure->status, "%s depends on %s, which failed: %s", call->name,
                    failure->origin_name, failure->reason);
}
