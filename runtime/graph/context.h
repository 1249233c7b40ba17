/* Contexts: options, and the calls that dagblas_sync waits for and reports on. */
#ifndef DGB_RUNTIME_GRAPH_CONTEXT_H
#define DGB_RUNTIME_GRAPH_CONTEXT_H

#include "runtime/base/lock.h"
#include "runtime/base/settings.h"
#include "runtime/graph/node.h"

/* As a call reads them at its submission. */
typedef struct dgb_options {
    int64_t tile; /* 0: automatic */
    dgb_worker_set workers;
    int priority;
    dagblas_math_mode math;
} dgb_options;

/* A thread in dagblas_sync. */
typedef struct dgb_sync {
    int64_t newest_serial, unsettled;
    dgb_waiter waiter;
    LIST_ENTRY(dgb_sync) link;
} dgb_sync;

struct dagblas_context {
    int64_t references; /* the program's, and one for each call */
    dgb_options options;
    bool has_tile, has_workers, has_math; /* otherwise the environment decides */
    dgb_worker_list workers;

    int64_t unsettled; /* calls that are not complete, and callbacks that have not returned */
    LIST_HEAD(, dgb_sync) syncs;
    TAILQ_HEAD(, dgb_node) acquires; /* not yet released, oldest first */
    LIST_ENTRY(dagblas_context) link;
};

/* All of these need the lock. */

void dgb_context_set_up(dagblas_context *context);

/* The default context for NULL. */
dagblas_context *dgb_context(dagblas_context *ctx);

/* All contexts, one by one: the first if `after` is NULL. */
dagblas_context *dgb_context_next(dagblas_context *after);

dgb_options dgb_context_options(const dagblas_context *context);

/* Counts a call or its callback as unsettled (+1) or settled (-1). */
void dgb_context_count(const dgb_call *call, int change);

void dgb_context_release(dagblas_context *context);

/* For a forked child: no context has anything left to wait for. */
void dgb_contexts_forget_calls(void);

#endif
