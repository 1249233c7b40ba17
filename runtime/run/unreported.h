/* Errors that no wait, test or callback has reported. All of this needs the lock. */
#ifndef DGB_RUNTIME_RUN_UNREPORTED_H
#define DGB_RUNTIME_RUN_UNREPORTED_H

#include "runtime/graph/context.h"

/* Among the context's calls up to that one. An error is reported once, for its own call and for all
 * that inherited it. */
dagblas_status dgb_report_first_error(dagblas_context *context, int64_t newest_serial);

/* For a context that ends: reports the first, and forgets the others. */
dagblas_status dgb_report_error_at_end(dagblas_context *context);

/* For a runtime that stops: reports the first of this run's, in any context. The default context
 * forgets the others; the program's own contexts keep theirs for their sync. */
dagblas_status dgb_report_error_at_stop(void);

/* DAGBLAS_CHECK: prints the first, for a process that exits without having asked. */
void dgb_check_errors_at_exit(void);

#endif
