/* The unfinished calls, from their submission to their completion and the report of their status.
 */
#ifndef DGB_RUNTIME_RUN_LEDGER_H
#define DGB_RUNTIME_RUN_LEDGER_H

#include "runtime/graph/call.h"

/* How many calls have completed so far. */
int64_t dgb_completions(void);

/* The rest need the lock. */

dagblas_status dgb_call_create(dagblas_context *ctx, const char *name, dgb_call **call);

/* Submits the call if `status` is a success. If it returns an error, nothing has changed.
 * dgb_advance must follow. */
dagblas_status dgb_call_commit(dgb_call *call, dagblas_status status, dagblas_request **request);

/* For a call that nothing blocks any more. */
void dgb_call_complete(dgb_call *call);

/* Frees its nodes if it is complete and they have all finished. The call may go with them. */
void dgb_call_retire_if_over(dgb_call *call);

/* Queues the callback of a complete call. */
void dgb_call_back(dgb_call *call);

/* The status of a complete call; an error becomes this thread's last, and counts as reported. */
dagblas_status dgb_call_report(dgb_call *call);
void dgb_call_mark_reported(dgb_call *call);

/* The same for the calls with that one's context and failure, up to that serial number. */
void dgb_mark_all_reported(const dgb_call *like, bool are_watched, int64_t newest);

int64_t dgb_newest_serial(void);
bool dgb_any_call_is_unfinished(void);
bool dgb_any_callback_is_due(void);

/* For a forked child, in which the parent's unfinished calls fail. */
void dgb_calls_fail_after_fork(void);

#endif
