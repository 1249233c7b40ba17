/* What one rank does for one call, as a list of actions in the order of the tile loop.
 *
 * The rank has scratch arrays for what it sends, receives and puts together. Most serve one step of
 * the loop, so each step fills its buffers from the start, and the steps take turns with a few.
 * Until the plan is submitted, a view into scratch is temporary, and its base is a dgb_scratch. */
#ifndef DGB_MPI_PLAN_H
#define DGB_MPI_PLAN_H

#include "common/op.h"
#include "mpi/distribution.h"
#include "mpi/message.h"
#include "runtime/memory/fixed_tiles.h"

typedef enum dgb_pool {
    DGB_FOR_MESSAGES, /* page-locked if the rank works on devices */
    DGB_FOR_TILES,    /* which devices then leave untouched */
    DGB_FOR_THE_CALL, /* the same, for all steps */
    DGB_POOLS
} dgb_pool;

typedef struct dgb_scratch {
    dgb_view whole;
    dgb_pool pool;
    int64_t step, start; /* in bytes, in that step's buffer */
    SLIST_ENTRY(dgb_scratch) link;
} dgb_scratch;

typedef enum dgb_action_kind {
    DGB_COMPUTE,
    DGB_SEND,         /* from source */
    DGB_RECEIVE,      /* into target */
    DGB_COPY_ON_HOST, /* a portion of source to target */
    DGB_JUDGE,        /* fails if the info in source is not 0 */
    DGB_REPORT,       /* the info in source goes to target, if that is used, even after a failure */
    DGB_RELEASE       /* devices drop their copies of target */
} dgb_action_kind;

typedef struct dgb_action {
    dgb_action_kind kind;
    STAILQ_ENTRY(dgb_action) link;
    union {
        struct {
            dgb_op op;
            bool is_urgent;
        };
        struct {
            dgb_view source, target;
            dgb_view guard; /* unused, or only read so that its failure is inherited */
            SLIST_HEAD(, dgb_mpi_message) messages;
            const dgb_portion *portion;
            dgb_end from, to; /* by which the two views count the portion's indices */
            /* While it runs. */
            struct dgb_node *node;
            atomic_int messages_left;
        };
    };
} dgb_action;

typedef struct dgb_rank_plan {
    const dgb_team *team;
    bool is_local;   /* it is one operation on the rank's own arrays, like any local call */
    bool on_devices; /* so the rank's pieces are put together there, and messages are packed */
    bool has_gpu;
    dgb_fixed_arrays outputs; /* its parts of them, with the tiles that they have on devices */

    STAILQ_HEAD(, dgb_action) actions;
    SLIST_HEAD(, dgb_scratch) scratch; /* newest first */
    SLIST_HEAD(, dgb_portion) portions;
    SLIST_HEAD(, dgb_holding) holdings; /* of this step, newest first */
    int64_t step;
    int64_t filled_bytes[DGB_POOLS], pool_bytes[DGB_POOLS]; /* by this step, and at most */
    bool needs_buffers;
    char *memory, *messages; /* where the buffers are: see buffers.h */
    char *own_memory;
} dgb_rank_plan;

/* NULL if memory ran out. */
dgb_rank_plan *dgb_rank_plan_create(const dgb_team *team);
void dgb_rank_plan_free(dgb_rank_plan *plan);

/* Gives a view that has its size, type and flags a dense array of its own. */
dagblas_status dgb_rank_take(dgb_rank_plan *plan, dgb_pool pool, dgb_view *view);

/* Ends the life of the step's scratch arrays, or of all. */
dagblas_status dgb_rank_release(dgb_rank_plan *plan, bool is_last_step);

/* What two shares of a global view have in common; NULL if that is nothing. See dgb_runs_find. */
dagblas_status dgb_rank_find_portion(dgb_rank_plan *plan, const dgb_view *global, dgb_share source,
                                     dgb_share target, bool are_adjacent,
                                     const dgb_portion **portion);

/* An operation on local views and scratch. Urgent ones go before the call's others. */
dagblas_status dgb_rank_compute(dgb_rank_plan *plan, const dgb_op *op, bool is_urgent);

/* Any other action. Either view may be NULL. */
dagblas_status dgb_rank_add(dgb_rank_plan *plan, dgb_action_kind kind, const dgb_view *source,
                            const dgb_view *target, dgb_action **action);

/* Adds a message to *action, or if that is NULL to a new one that sends or receives the array. */
dagblas_status dgb_rank_add_message(dgb_rank_plan *plan, dgb_action_kind kind, int peer,
                                    const dgb_view *array, const dgb_portion *portion,
                                    dgb_action **action);

/* The same elements with no flags, as the graph should see a copy's operand. */
dgb_view dgb_plain_view(const dgb_view *view, dgb_use use);

/* An operand with the elements of `array`, and the flags and the use of `model`. */
dgb_view dgb_view_like(const dgb_view *model, const dgb_view *array);

#endif
