#include "runtime/graph/call.h"

#include <stdlib.h>

#include "runtime/graph/failure.h"

void dgb_call_release(dgb_call *call)
{
    if (--call->references > 0)
        return;
    dgb_failure_release(call->failure);
    dgb_context_release(call->context);
    for (dgb_detour *detour; (detour = call->detours); free(detour))
        call->detours = detour->next;
    free(call->temporary);
    free(call);
}
