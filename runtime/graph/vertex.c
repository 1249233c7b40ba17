#include "runtime/graph/vertex.h"

#include <stdlib.h>

#include "runtime/graph/trace.h"

typedef struct dgb_edge {
    dgb_vertex *to;
    struct dgb_edge *next;
} dgb_edge;

static dgb_vertex *first_ready, *last_ready;

static void release_if_ready(dgb_vertex *vertex)
{
    const bool starts_early = vertex->may_start_early && vertex->conveyor_of_blockers > 0;
    if (vertex->is_released || vertex->blockers > (starts_early ? vertex->conveyed_blockers : 0))
        return;
    vertex->is_released = true;
    vertex->next_ready = NULL;
    *(first_ready ? &last_ready->next_ready : &first_ready) = vertex;
    last_ready = vertex;
}

static void count_conveyed_blocker(dgb_vertex *vertex, int device)
{
    const bool is_alike =
        vertex->conveyed_blockers++ == 0 || vertex->conveyor_of_blockers == device;
    vertex->conveyor_of_blockers = is_alike ? device : -1;
}

bool dgb_vertex_follow(dgb_vertex *later, dgb_vertex *earlier)
{
    /* A vertex gets all its edges at once, so a repeat would be the newest. */
    if (earlier->last_edge && earlier->last_edge->to == later)
        return true;
    if (!later->is_call)
        dgb_trace_edge(earlier, later);
    if (earlier->is_done)
        return true;
    dgb_edge *edge = malloc(sizeof *edge);
    if (!edge)
        return false;
    *edge = (dgb_edge){.to = later};
    *(earlier->last_edge ? &earlier->last_edge->next : &earlier->first_edge) = edge;
    earlier->last_edge = edge;
    later->blockers++;
    if (earlier->conveyor)
        count_conveyed_blocker(later, earlier->conveyor);
    return true;
}

void dgb_vertex_unblock(dgb_vertex *vertex)
{
    vertex->blockers--;
    release_if_ready(vertex);
}

void dgb_vertex_convey(dgb_vertex *vertex, int device)
{
    vertex->conveyor = device;
    for (dgb_edge *edge = vertex->first_edge; edge; edge = edge->next) {
        count_conveyed_blocker(edge->to, device);
        release_if_ready(edge->to);
    }
}

void dgb_vertex_postpone(dgb_vertex *vertex)
{
    vertex->is_released = vertex->may_start_early = false;
    release_if_ready(vertex);
}

void dgb_vertex_finish(dgb_vertex *vertex)
{
    vertex->is_done = true;
    for (dgb_edge *edge = vertex->first_edge, *next; edge; edge = next) {
        next = edge->next;
        edge->to->conveyed_blockers -= vertex->conveyor != 0;
        dgb_vertex_unblock(edge->to);
        free(edge);
    }
    vertex->first_edge = vertex->last_edge = NULL;
}

dgb_vertex *dgb_vertex_next_ready(void)
{
    dgb_vertex *vertex = first_ready;
    if (vertex)
        first_ready = vertex->next_ready;
    return vertex;
}
