/* What the runtime tells of its work when asked: DAGBLAS_TRACE, DAGBLAS_LOG and DAGBLAS_STATS. */
#ifndef DGB_RUNTIME_GRAPH_TRACE_H
#define DGB_RUNTIME_GRAPH_TRACE_H

#include "runtime/graph/node.h"

dagblas_status dgb_trace_open(void);

/* Completes the trace and prints the statistics, once for each start. */
void dgb_trace_close(void);

/* For a forked child. */
void dgb_trace_forget(void);

/* These need the lock. */
void dgb_trace_node(const dgb_node *node);
void dgb_trace_join(const dgb_vertex *join);
void dgb_trace_edge(const dgb_vertex *from, const dgb_vertex *to);
void dgb_trace_fallback(const dgb_node *node, const char *reason);
void dgb_trace_call(const dgb_call *call);

/* These come from the thread that ran the node, as it ends. */
void dgb_trace_task(const dgb_node *node);
void dgb_trace_host_task(const dgb_node *node, int thread, double start);

#endif
