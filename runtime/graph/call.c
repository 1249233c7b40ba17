#include "runtime/graph/call.h"

#include <stdlib.h>

#include "runtime/graph/failure.h"

typedef struct dgb_temporary {
    struct dgb_temporary *next;
    max_align_t memory[];
} dgb_temporary;

void *dgb_call_temporary(dgb_call *call, int64_t bytes)
{
    dgb_temporary *temporary = malloc(sizeof *temporary + (size_t)bytes);
    if (!temporary)
        return NULL;
    temporary->next = call->temporaries;
    call->temporaries = temporary;
    return temporary->memory;
}

void dgb_call_release(dgb_call *call)
{
    if (--call->references > 0)
        return;
    dgb_failure_release(call->failure);
    dgb_context_release(call->context);
    for (dgb_detour *detour; (detour = call->detours); free(detour))
        call->detours = detour->next;
    for (dgb_temporary *temporary; (temporary = call->temporaries); free(temporary))
        call->temporaries = temporary->next;
    free(call);
}
