#include "runtime/graph/failed_calls.h"

static dgb_key age_of(const void *thing)
{
    const dgb_call *call = thing;
    return (dgb_key){{dgb_address_of(call->context), call->serial}};
}

static dgb_key failure_of(const void *thing)
{
    const dgb_call *call = thing;
    return (dgb_key){{dgb_address_of(call->context), dgb_address_of(call->failure),
                      call->is_watched, call->serial}};
}

static dgb_sorted_set by_age = {age_of, offsetof(dgb_call, by_age), NULL};
static dgb_sorted_set by_failure = {failure_of, offsetof(dgb_call, by_failure), NULL};

void dgb_unreported_add(dgb_call *call)
{
    call->is_unreported = true;
    dgb_sorted_insert(&by_age, call);
    dgb_sorted_insert(&by_failure, call);
}

void dgb_unreported_remove(dgb_call *call)
{
    call->is_unreported = false;
    dgb_sorted_remove(&by_age, call);
    dgb_sorted_remove(&by_failure, call);
}

void dgb_call_unwatch(dgb_call *call)
{
    if (call->is_unreported)
        dgb_sorted_remove(&by_failure, call);
    call->is_watched = false;
    if (call->is_unreported)
        dgb_sorted_insert(&by_failure, call);
}

dgb_call *dgb_oldest_unreported(const dagblas_context *context, int64_t after)
{
    dgb_call *call =
        dgb_sorted_first_from(&by_age, (dgb_key){{dgb_address_of(context), after + 1}});
    return call && call->context == context ? call : NULL;
}

dgb_call *dgb_oldest_unreported_with(const dagblas_context *context, const dgb_failure *failure,
                                     bool is_watched)
{
    dgb_call *call = dgb_sorted_first_from(
        &by_failure, (dgb_key){{dgb_address_of(context), dgb_address_of(failure), is_watched}});
    const bool matches = call && call->context == context && call->failure == failure &&
                         call->is_watched == is_watched;
    return matches ? call : NULL;
}
