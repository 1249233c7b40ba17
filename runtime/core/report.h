/* What the runtime tells of its work when asked: DAGBLAS_TRACE, DAGBLAS_LOG and DAGBLAS_STATS. */
#ifndef DGB_RUNTIME_CORE_REPORT_H
#define DGB_RUNTIME_CORE_REPORT_H

#include "runtime/core/node.h"

dagblas_status dgb_report_open(void);

/* Completes the trace and prints the statistics, once for each start. */
void dgb_report_close(void);

/* For a forked child. */
void dgb_report_forget(void);

/* A line on stderr, under DAGBLAS_LOG. */
void dgb_log(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* These need the lock. */
void dgb_report_node(const dgb_node *node);
void dgb_report_edge(const dgb_vertex *from, const dgb_vertex *to);
void dgb_report_fallback(const dgb_node *node, const char *reason);
void dgb_report_call(const dgb_call *call);

/* These come from the thread that ran the node, as it ends. */
void dgb_report_task(const dgb_node *node);
void dgb_report_host_task(const dgb_node *node, int thread, double start);

#endif
