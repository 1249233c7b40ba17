/* The complete calls whose error the program has not been told yet. */
#ifndef DGB_RUNTIME_GRAPH_FAILED_CALLS_H
#define DGB_RUNTIME_GRAPH_FAILED_CALLS_H

#include "runtime/graph/call.h"

/* Neither changes the call's references. */
void dgb_unreported_add(dgb_call *call);
void dgb_unreported_remove(dgb_call *call);

/* For any call whose request the program gives up. */
void dgb_call_unwatch(dgb_call *call);

/* The context's oldest after that serial number, or NULL. */
dgb_call *dgb_oldest_unreported(const dagblas_context *context, int64_t after);

/* Its oldest among those that have that failure, and are watched or are not. */
dgb_call *dgb_oldest_unreported_with(const dagblas_context *context, const dgb_failure *failure,
                                     bool is_watched);

#endif
