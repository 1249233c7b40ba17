#include "runtime/api/begin.h"

#include "runtime/run/execute.h"
#include "runtime/run/holds.h"
#include "runtime/run/lifetime.h"

/* Submission waits at this many nodes, at about 2 kB each, until a quarter of them are gone. */
enum { MOST_PENDING_NODES = 1 << 19 };

/* What is pending may be waiting for this very thread if it is the library's or holds an acquire.
 */
static bool must_wait_for_room(int64_t limit)
{
    return dgb_node_count() > limit && !dgb_is_library_thread() && !dgb_any_acquire_is_open();
}

dagblas_status dgb_call_begin(dagblas_context *ctx, const char *name, dgb_call **call)
{
    DGB_TRY(dgb_lock_running());
    while (must_wait_for_room(MOST_PENDING_NODES)) {
        while (must_wait_for_room(MOST_PENDING_NODES - MOST_PENDING_NODES / 4))
            dgb_wait_for_change();
        dgb_unlock();
        DGB_TRY(dgb_lock_running());
    }
    const dagblas_status status = dgb_call_create(ctx, name, call);
    if (status != DAGBLAS_SUCCESS)
        dgb_unlock();
    return status;
}

dagblas_status dgb_call_end(dgb_call *call, dagblas_status status, dagblas_request **request)
{
    status = dgb_call_commit(call, status, request);
    dgb_advance();
    dgb_unlock();
    return status;
}
