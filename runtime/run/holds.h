/* What the program holds for longer than a call: kept regions and open acquires. All of it needs
 * the lock. */
#ifndef DGB_RUNTIME_RUN_HOLDS_H
#define DGB_RUNTIME_RUN_HOLDS_H

#include "runtime/graph/node.h"
#include "runtime/memory/keep.h"

/* Submits the call that brings the region home, and ends the keep. */
dagblas_status dgb_drop(dgb_keep *keep, dagblas_request **request);

/* Ends the keep, and brings nothing home. */
dagblas_status dgb_discard(dgb_keep *keep, dagblas_request **request);

/* Drops each region that the context keeps, or that any does if it is NULL. */
dagblas_status dgb_drop_all(dagblas_context *context);

/* An acquire is open from its submission to its release. */
void dgb_acquire_open(dgb_node *node);
void dgb_acquire_close(dgb_node *node);
bool dgb_any_acquire_is_open(void);

/* An open acquire of this thread's that later work is waiting for, or NULL. */
const dgb_node *dgb_own_acquire_with_followers(void);

/* The context's oldest on just those bytes, or NULL. */
dgb_node *dgb_open_acquire_of(const dagblas_context *context, const dgb_view *view);

/* For a forked child. */
void dgb_acquires_forget(void);

#endif
