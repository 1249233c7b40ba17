/* Which calls have marked which bytes. */
#ifndef DGB_RUNTIME_GRAPH_MARKED_BYTES_H
#define DGB_RUNTIME_GRAPH_MARKED_BYTES_H

#include "runtime/graph/call.h"

typedef struct dgb_span {
    int64_t start, end;
} dgb_span;

/* How many stretches of bytes have marks, expired ones included. */
int64_t dgb_marked_stretches(void);
bool dgb_any_byte_is_marked(dgb_span span);

/* A call whose mark in the span affects the call with that serial number, or NULL. */
dgb_call *dgb_marker_of(dgb_span span, int64_t serial);

/* Without memory the first returns false, and the second leaves marks, which is the safe side. */
bool dgb_mark_bytes(dgb_span span, dgb_call *call);
void dgb_unmark_bytes(dgb_span span);

void dgb_free_expired_marks(void);

/* For a forked child. */
void dgb_marked_bytes_forget(void);

#endif
