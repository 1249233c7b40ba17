#include "runtime/run/untaken.h"

static LIST_HEAD(, dagblas_request) untaken; /* the last to complete first */

void dgb_untaken_add(dgb_call *call)
{
    if (!call->is_watched || call->callback)
        return;
    atomic_store_explicit(&call->is_untaken, true, memory_order_relaxed);
    LIST_INSERT_HEAD(&untaken, call, in_untaken);
}

void dgb_untaken_remove(dgb_call *call)
{
    if (call->is_untaken)
        LIST_REMOVE(call, in_untaken);
    atomic_store_explicit(&call->is_untaken, false, memory_order_relaxed);
}

/* Goes round the array from where it last stopped, and tells each call its index. */
static int look(int count, dgb_call *const *requests, bool wants_complete, int *last_stop)
{
    int outcome = DGB_ALL_NULL, i = *last_stop % count;
    for (int step = 0; step < count; step++, i = i + 1 < count ? i + 1 : 0) {
        if (!requests[i])
            continue;
        if (!wants_complete || requests[i]->is_untaken)
            return *last_stop = i;
        atomic_store_explicit(&requests[i]->index_in_array, i, memory_order_relaxed);
        outcome = DGB_NONE_COMPLETE;
    }
    return outcome;
}

int dgb_find_untaken(int count, dgb_call *const *requests)
{
    static _Thread_local int last_pending, last_complete;
    const dgb_call *newest = LIST_FIRST(&untaken);
    const int index = newest ? newest->index_in_array : count;
    if (index < count && requests[index] == newest)
        return index;

    /* The calls that the thread waits for may need the lock to complete. */
    dgb_unlock();
    const int found =
        look(count, requests, newest != NULL, newest ? &last_complete : &last_pending);
    dgb_lock();
    return newest || found == DGB_ALL_NULL ? found : DGB_NONE_COMPLETE;
}
