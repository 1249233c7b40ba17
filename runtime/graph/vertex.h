/* Dependencies. Nodes follow nodes, which orders the work; calls follow calls, which orders their
 * completion. Ready vertices go through a queue, so a long chain never deepens the stack. */
#ifndef DGB_RUNTIME_GRAPH_VERTEX_H
#define DGB_RUNTIME_GRAPH_VERTEX_H

#include <stdbool.h>
#include <stdint.h>

/* The first member of a node or a call, unless it is one of the two of a join (join.h). */
typedef struct dgb_vertex {
    int64_t blockers;
    int64_t serial; /* in the order of creation */
    bool is_call, is_join, is_done;
    bool is_released; /* to the queue, and not taken back */

    /* A task may start early, as soon as all that block it are on one device's conveyor. */
    bool may_start_early;
    int conveyor;              /* the device that has it, or 0 */
    int conveyor_of_blockers;  /* likewise, or -1 for several */
    int64_t conveyed_blockers; /* which are among its blockers */

    struct dgb_edge *first_edge, *last_edge;
    struct dgb_vertex *next_ready;
} dgb_vertex;

/* False if memory ran out. */
bool dgb_vertex_follow(dgb_vertex *later, dgb_vertex *earlier);

/* Takes away one blocker; without any, the vertex joins the queue. */
void dgb_vertex_unblock(dgb_vertex *vertex);

/* Notes that it is on that device's conveyor, which may let those that follow it start early. */
void dgb_vertex_convey(dgb_vertex *vertex, int device);

/* For one that could not start after all: it joins the queue again once it has no blockers. */
void dgb_vertex_postpone(dgb_vertex *vertex);

/* Unblocks all that follow it. */
void dgb_vertex_finish(dgb_vertex *vertex);

/* Takes the next from the queue, or returns NULL. */
dgb_vertex *dgb_vertex_next_ready(void);

#endif
