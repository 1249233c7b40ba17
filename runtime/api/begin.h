/* The two ends of a submission. */
#ifndef DGB_RUNTIME_API_BEGIN_H
#define DGB_RUNTIME_API_BEGIN_H

#include "runtime/run/ledger.h"

/* Starts the runtime if need be, takes the lock and makes a call for nodes to be added to. After a
 * success, dgb_call_end must follow. */
dagblas_status dgb_call_begin(dagblas_context *ctx, const char *name, dgb_call **call);

/* Commits the call, starts what is ready, and gives up the lock. */
dagblas_status dgb_call_end(dgb_call *call, dagblas_status status, dagblas_request **request);

#endif
