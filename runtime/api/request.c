/* The ways in which a program learns that a call is complete. */
#include <math.h>

#include "common/clock.h"
#include "runtime/api/begin.h"
#include "runtime/graph/failed_calls.h"
#include "runtime/run/exit.h"
#include "runtime/run/untaken.h"
#include "runtime/run/wait.h"
#include "runtime/run/wait_check.h"

/* Up to this many requests are quickly looked through with the lock held. */
enum { FEW_REQUESTS = 64 };

static dagblas_status check_given(const void *pointer, const char *function, const char *name)
{
    if (!pointer)
        return DGB_FAIL(DAGBLAS_NULL_ARGUMENT, "%s: %s is NULL", function, name);
    return DAGBLAS_SUCCESS;
}

static dagblas_status check_array(int count, dagblas_request **requests, const char *function)
{
    if (count < 0)
        return DGB_FAIL(DAGBLAS_INVALID_COUNT, "%s: count is %d", function, count);
    if (count > 0)
        DGB_TRY(check_given(requests, function, "requests"));
    return dgb_check_may_block(function);
}

/* Ends the program's hold on a complete call. */
static dagblas_status consume(dagblas_request **request)
{
    dgb_call *call = *request;
    *request = NULL;
    dgb_untaken_remove(call);
    const dagblas_status status = dgb_call_report(call);
    dgb_call_release(call);
    return status;
}

/* The index of a complete call, once there is one; -1 if all are NULL. */
static int wait_for_one(int count, dagblas_request *const *requests)
{
    for (dgb_waiter waiter = DGB_WAITER;;) {
        bool any = false;
        for (int i = 0; i < count; i++) {
            if (requests[i] && dgb_call_is_complete(requests[i]))
                return i;
            any |= requests[i] != NULL;
        }
        if (!any)
            return -1;
        for (int i = 0; i < count; i++)
            if (requests[i])
                requests[i]->waiter = &waiter;
        dgb_wait(&waiter);
        for (int i = 0; i < count; i++)
            if (requests[i])
                requests[i]->waiter = NULL;
    }
}

static int wait_for_one_of_many(int count, dagblas_request *const *requests)
{
    for (;;) {
        const int64_t completions = dgb_completions();
        const int found = dgb_find_untaken(count, requests);
        if (found != DGB_NONE_COMPLETE)
            return found;
        while (dgb_completions() == completions)
            dgb_wait_for_change();
    }
}

typedef struct awaited {
    int count;
    dagblas_request *const *requests;
    bool needs_all;
} awaited;

static bool is_over(const void *arg)
{
    const awaited *these = arg;
    int complete = 0, pending = 0;
    for (int i = 0; i < these->count; i++)
        if (these->requests[i])
            ++*(dgb_call_is_complete(these->requests[i]) ? &complete : &pending);
    return pending == 0 || (complete > 0 && !these->needs_all);
}

/* Takes the lock, unless there is an error. */
static dagblas_status begin_wait(const char *function, awaited these)
{
    dgb_lock();
    const dagblas_status status = dgb_check_wait(function, is_over, &these);
    if (status != DAGBLAS_SUCCESS)
        dgb_unlock();
    return status;
}

/* Backwards, so that the first error is the last to set the message. */
static dagblas_status wait_for_each(const char *function, int count, dagblas_request **requests)
{
    dagblas_status first_error = DAGBLAS_SUCCESS;
    DGB_TRY(begin_wait(function, (awaited){count, requests, true}));
    for (int i = count - 1; i >= 0; i--) {
        if (wait_for_one(1, &requests[i]) < 0)
            continue;
        const dagblas_status status = consume(&requests[i]);
        if (status != DAGBLAS_SUCCESS)
            first_error = status;
    }
    dgb_unlock();
    return first_error;
}

dagblas_status dagblas_wait(dagblas_request **request)
{
    if (!request || !*request)
        return DAGBLAS_SUCCESS;
    DGB_TRY(dgb_check_may_block(__func__));
    return wait_for_each(__func__, 1, request);
}

dagblas_status dagblas_wait_all(int count, dagblas_request **requests)
{
    DGB_TRY(check_array(count, requests, __func__));
    return wait_for_each(__func__, count, requests);
}

dagblas_status dagblas_wait_any(int count, dagblas_request **requests, int *index)
{
    DGB_TRY(check_given(index, __func__, "index"));
    *index = -1;
    DGB_TRY(check_array(count, requests, __func__));
    DGB_TRY(begin_wait(__func__, (awaited){count, requests, false}));
    *index = count > FEW_REQUESTS ? wait_for_one_of_many(count, requests)
                                  : wait_for_one(count, requests);
    const dagblas_status status = *index < 0 ? DAGBLAS_SUCCESS : consume(&requests[*index]);
    dgb_unlock();
    return status;
}

dagblas_status dagblas_test(dagblas_request **request, bool *done)
{
    DGB_TRY(check_given(done, __func__, "done"));
    *done = true;
    if (!request || !*request)
        return DAGBLAS_SUCCESS;
    *done = false;
    DGB_TRY(dgb_lock_for_program());
    *done = dgb_call_is_complete(*request);
    const dagblas_status status = *done ? consume(request) : DAGBLAS_SUCCESS;
    dgb_unlock();
    return status;
}

dagblas_status dagblas_wait_for(dagblas_request **request, double seconds, bool *done)
{
    static const double longest_seconds = 1e9; /* which any time_t holds */
    DGB_TRY(check_given(done, __func__, "done"));
    *done = !request || !*request;
    if (isnan(seconds))
        return DGB_FAIL(DAGBLAS_INVALID_COUNT, "%s: seconds is NaN", __func__);
    if (*done)
        return DAGBLAS_SUCCESS;
    DGB_TRY(dgb_check_may_block(__func__));
    dgb_waiter waiter = DGB_WAITER;
    waiter.deadline = dgb_now() + fmax(0, fmin(seconds, longest_seconds));
    dgb_call *call = *request;
    dgb_lock();
    call->waiter = &waiter;
    while (!dgb_call_is_complete(call) && !dgb_is_out_of_time(&waiter))
        dgb_wait(&waiter);
    call->waiter = NULL;
    *done = dgb_call_is_complete(call);
    const dagblas_status status = *done ? consume(request) : DAGBLAS_SUCCESS;
    dgb_unlock();
    return status;
}

/* Stands in for a NULL request, which counts as done. */
static dagblas_status submit_empty_call(dagblas_request **request)
{
    dgb_call *call;
    DGB_TRY(dgb_call_begin(NULL, "dagblas_on_complete", &call));
    return dgb_call_end(call, DAGBLAS_SUCCESS, request);
}

dagblas_status dagblas_on_complete(dagblas_request **request, void (*done)(dagblas_status, void *),
                                   void *arg)
{
    DGB_TRY(check_given(request, __func__, "request"));
    if (!done)
        return DGB_FAIL(DAGBLAS_NULL_ARGUMENT, "%s: done is NULL", __func__);
    DGB_TRY(dgb_host_pool_prepare(dgb_watch_for_exit));
    if (!*request)
        DGB_TRY(submit_empty_call(request));
    DGB_TRY(dgb_lock_for_program());
    dgb_call *call = *request;
    *request = NULL;
    dgb_untaken_remove(call);
    call->callback = done;
    call->callback_arg = arg;
    if (dgb_call_is_complete(call))
        dgb_call_back(call);
    dgb_unlock();
    return DAGBLAS_SUCCESS;
}

void dagblas_request_free(dagblas_request **request)
{
    if (!request || !*request || dgb_lock_for_program() != DAGBLAS_SUCCESS)
        return;
    dgb_untaken_remove(*request);
    dgb_call_unwatch(*request);
    dgb_call_release(*request);
    dgb_unlock();
    *request = NULL;
}
