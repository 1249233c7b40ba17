#include "runtime/run/unreported.h"

#include <stdio.h>

#include "runtime/graph/failed_calls.h"
#include "runtime/graph/failure.h"
#include "runtime/run/ledger.h"

static int64_t newest_at_last_stop;

static dagblas_status report_with_heirs(dgb_call *call, int64_t newest_serial)
{
    const dagblas_status status = dgb_failure_explain(call);
    call->references++;
    dgb_mark_all_reported(call, false, newest_serial);
    dgb_mark_all_reported(call, true, newest_serial);
    dgb_call_release(call);
    return status;
}

dagblas_status dgb_report_first_error(dagblas_context *context, int64_t newest_serial)
{
    dgb_call *first = dgb_oldest_unreported(context, 0);
    return first && first->serial <= newest_serial ? report_with_heirs(first, newest_serial)
                                                   : DAGBLAS_SUCCESS;
}

static void forget_errors(dagblas_context *context)
{
    for (dgb_call *call; (call = dgb_oldest_unreported(context, 0));)
        dgb_call_mark_reported(call);
}

dagblas_status dgb_report_error_at_end(dagblas_context *context)
{
    const dagblas_status status = dgb_report_first_error(context, INT64_MAX);
    forget_errors(context);
    return status;
}

static dgb_call *first_of_this_run(void)
{
    dgb_call *first = NULL;
    for (dagblas_context *context = NULL; (context = dgb_context_next(context));) {
        dgb_call *call = dgb_oldest_unreported(context, newest_at_last_stop);
        if (call && (!first || call->serial < first->serial))
            first = call;
    }
    return first;
}

dagblas_status dgb_report_error_at_stop(void)
{
    dgb_call *first = first_of_this_run();
    const dagblas_status status = first ? report_with_heirs(first, INT64_MAX) : DAGBLAS_SUCCESS;
    forget_errors(dgb_context(NULL));
    newest_at_last_stop = dgb_newest_serial();
    return status;
}

void dgb_check_errors_at_exit(void)
{
    const dgb_call *first = dgb_settings.check ? first_of_this_run() : NULL;
    if (first)
        fprintf(stderr, "dagblas: call %lld, %s: it failed, and the program has not asked: %s\n",
                (long long)first->serial, first->name, first->failure->reason);
}
