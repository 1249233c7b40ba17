/* Marks of failure: the bytes that a failed call left without a value. They are exact to the byte,
 * and apart from the tiles, which may be long gone when the bytes are next read. Nodes meet them
 * when they run, and so in the order of submission. */
#ifndef DGB_RUNTIME_GRAPH_MARKS_H
#define DGB_RUNTIME_GRAPH_MARKS_H

#include "runtime/graph/node.h"

/* Those of one call, and part of it. */
typedef struct dgb_marks {
    int64_t last_affected; /* once the error is reported: the last call submitted by then */
    int64_t stretches;     /* of memory that it has marked */
    STAILQ_ENTRY(dagblas_request) in_reported;
    SLIST_ENTRY(dagblas_request) in_inexact;
    bool exist, is_reported, is_expired;
    bool covers_everything; /* there was no memory to be exact */
    bool is_out_of_turn;    /* earlier calls may have yet to read the bytes */
} dgb_marks;

/* The failure behind marked bytes that the node reads, or NULL. */
dgb_failure *dgb_marks_read_by(const dgb_node *node);

/* The node's call must have its failure already. */
void dgb_mark_outputs(const dgb_node *node);
void dgb_mark_footprint(dgb_call *call, const dgb_footprint *footprint);

/* For a node that has given its outputs new values, or dropped them. */
void dgb_unmark_outputs(const dgb_node *node);

/* Later calls are not affected by a reported error; those submitted already still are. */
void dgb_marks_report(dgb_call *call, int64_t newest_serial);

/* Frees marks that affect no call from that serial number on. */
void dgb_marks_expire(int64_t oldest_unfinished);

/* For a forked child. */
void dgb_marks_forget(void);

#endif
