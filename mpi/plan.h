/* What one rank does for one call, as a list of actions in the order of the tile loop.
 *
 * Inputs that are not one block of the rank's own array are put together in a buffer. A tile serves
 * one step of the loop, so each step fills its buffer from the start, and the steps take turns with
 * a few buffers. Until the plan is submitted, a view into a buffer has no base. */
#ifndef DGB_MPI_PLAN_H
#define DGB_MPI_PLAN_H

#include <stdatomic.h>
#include <sys/queue.h>

#include "common/op.h"
#include "mpi/distribution.h"
#include "mpi/transport.h"

typedef enum dgb_action_kind { DGB_SEND, DGB_RECEIVE, DGB_COPY_OWN, DGB_COMPUTE } dgb_action_kind;

typedef struct dgb_action {
    dgb_action_kind kind;
    int64_t step;
    STAILQ_ENTRY(dgb_action) link;
    union {
        struct {
            dgb_op op;
            bool is_urgent;
        };
        struct {
            dgb_view source; /* a block of the local array, unless it receives */
            dgb_view target; /* a tile in the buffer, unless it sends */
            SLIST_HEAD(, dgb_mpi_message) messages;
            bool completes_tile; /* a copy, into a tile that has other ranks' pieces */
            /* While it runs. */
            struct dgb_node *node;
            atomic_int messages_left;
        };
    };
} dgb_action;

typedef struct dgb_rank_plan {
    STAILQ_HEAD(, dgb_action) actions;
    bool moves_tiles;
    int64_t step;
    int64_t filled_bytes, buffer_bytes; /* by this step, and by the step that needs most */
    void *supplied;                     /* a search tree of this step's tiles */
    char *memory;                       /* of all the buffers */
} dgb_rank_plan;

/* NULL if memory ran out. */
dgb_rank_plan *dgb_rank_plan_create(void);
void dgb_rank_plan_free(dgb_rank_plan *plan);

/* Later actions belong to that step. Steps only go up. */
void dgb_rank_plan_step(dgb_rank_plan *plan, int64_t step);

/* Adds this rank's part in giving `rank` a share of a global view, unless it has had that already.
 * If `rank` is this one, *tile is where the share will be. */
dagblas_status dgb_rank_plan_supply(dgb_rank_plan *plan, const dgb_view *global, dgb_share wanted,
                                    int rank, dgb_view *tile);

/* Adds an operation on local views and supplied tiles. */
dagblas_status dgb_rank_plan_compute(dgb_rank_plan *plan, const dgb_op *op, bool is_urgent);

#endif
