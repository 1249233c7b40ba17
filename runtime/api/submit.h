#ifndef DGB_RUNTIME_API_SUBMIT_H
#define DGB_RUNTIME_API_SUBMIT_H

#include "common/describe.h"
#include "dagblas/runtime.h"

/* What every typed entry does: checks the call, cuts it into tasks and adds them to the graph. */
dagblas_status dgb_submit(dagblas_context *ctx, const dgb_args *args, dagblas_request **request);

#endif
