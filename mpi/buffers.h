/* The memory behind a plan's scratch arrays.
 *
 * Only a few calls use buffers at a time: each takes one of a few turns. Fresh pages are slow to
 * touch and slower to lock, so a turn has an ordinary block and a page-locked one, which serve one
 * call after another. A call that cannot use those has memory of its own. */
#ifndef DGB_MPI_BUFFERS_H
#define DGB_MPI_BUFFERS_H

#include "mpi/plan.h"

enum {
    DGB_RECEIVES_AT_ONCE = 64, /* for a transport tests all that are under way at each arrival */
    /* Bytes after the ordinary buffers, which only give order. Receives take turns to write all but
     * the last. Sends read that one, which keeps them between a plan's opening and close. */
    DGB_TOKENS = DGB_RECEIVES_AT_ONCE + 1
};

/* Gives the plan memory of its own, in case it needs that. The pages stay untouched. */
dagblas_status dgb_buffers_reserve(dgb_rank_plan *plan);

/* Moves the plan's buffers to the turn's blocks, if they fit. Returns the turn, a byte that the
 * call must write as it opens and closes; or NULL if none is free and the call may not wait. Until
 * that call has been submitted, no other may take a turn. */
char *dgb_buffers_take_turn(dgb_rank_plan *plan, bool may_wait);

/* Of all steps' buffers. */
int64_t dgb_buffer_bytes(const dgb_rank_plan *plan, dgb_pool pool);
int64_t dgb_buffer_total(const dgb_rank_plan *plan);

char *dgb_scratch_address(const dgb_rank_plan *plan, const dgb_scratch *scratch);

/* No call may be unfinished. */
void dgb_buffers_free(void);

#endif
