/* One task: an operation on host views, and the tiles that hold its operands. The CPU
 * runs the operation as it stands; a device runs it on its copies of the tiles. */
#ifndef DGB_CODELETS_TASK_H
#define DGB_CODELETS_TASK_H

#include <sys/queue.h>

#include "codelets/cost.h"
#include "codelets/strips.h"
#include "codelets/tile_data.h"

/* What a task does to one tile. A tile appears once, however many operands lie in it. */
typedef struct dgb_tile_use {
    dgb_tile_data *data;
    dgb_use use;
    struct dgb_lease *lease; /* on a conveyor */
} dgb_tile_use;

/* A block of an operand's stored array that lies in one tile. */
typedef struct dgb_piece {
    int tile;                     /* index among the task's tiles */
    int64_t row, col, rows, cols; /* in the operand */
    int64_t offset, ld;           /* in the tile's packed form, in elements */
} dgb_piece;

typedef struct dgb_location {
    int first_piece, piece_count; /* none for an unused operand */
    /* The array that the pieces make up: the operand, or a batch's problems side by side. */
    int64_t rows, cols;
    /* Instead, the one piece's tile lists a rectangle for each problem of a batch. */
    bool is_listed;
    /* If not NULL, the pieces are its parts, of which only the tile counts unless it is in place.
     */
    struct dgb_scattered *scattered;
    /* If not NULL, the operand is these elements of a vector, and its view has only their shape. */
    const dgb_footprint *selection;
} dgb_location;

/* Among ready tasks of one priority, the first smaller key goes first. */
enum { DGB_RANK_KEYS = 5 };

/* A device task's operands fill several operations. Any other has those of one. */
enum { DGB_MOST_OPERANDS = 16 };

typedef struct dgb_task dgb_task;
struct dgb_task {
    dgb_op *ops; /* more than one only for the groups of a batch, or for a device task */
    int64_t op_count;
    const struct dgb_own_work *own; /* the bodies of a device task, or NULL */
    dgb_work work;
    dgb_tile_use *tiles;
    int tile_count, operand_count;
    dgb_piece *pieces;
    dgb_location *locations; /* of each operand */
    dgb_strips strips;

    dgb_worker_set allowed;
    bool has_handles; /* some of its tiles are registered already */
    int priority;
    int64_t rank[DGB_RANK_KEYS];
    /* Called on any thread, perhaps before the task's submission returns. */
    void (*finished)(dgb_task *task);

    /* The outcome. */
    int worker;
    dagblas_status status;
    char *message, *fallback_reason; /* from malloc, or NULL */
    bool began_writing;
    double start_time;

    /* In use between submission and dgb_task_clean_up. */
    dgb_replica **replicas; /* on a device: those of its tiles, then of its scratch */
    cl_event event;         /* of its last kernel */
    int strips_enqueued;
    cl_event strip_events[DGB_MOST_STRIPS - 1]; /* of the strips before that */
    const int64_t *info;                        /* on its way home, for a verdict */
    cl_event info_source;                       /* the kernel behind which it comes */
    struct starpu_task *_Atomic starpu_task;    /* set last, to publish the rest */
    starpu_data_handle_t scratch;
    dgb_task *first_child, *next_sibling; /* in the scheduling policy's heap */

    /* On a conveyor. */
    dgb_replica own_scratch;
    bool is_watched; /* its call has a request */
    bool has_known_shape, shares_event;
    /* The tile of its first output, if all of that is to go home next. Unless the task has strips,
     * the output is the whole tile. */
    struct dgb_lease *result;
    bool is_sending_result;
    char *slot;      /* through which a scalar comes */
    cl_event marker; /* if commands follow its last kernel */
    TAILQ_ENTRY(dgb_task) on_conveyor;
};

static inline const dgb_view *dgb_operand_of(const dgb_op *ops, int operand)
{
    return &ops[operand / DGB_OPERANDS].operand[operand % DGB_OPERANDS];
}

/* The device memory that the task needs at once, and its largest buffer. */
int64_t dgb_task_device_bytes(const dgb_task *task, int64_t *largest);

/* Hands a ready task to StarPU. On an error, `finished` will not be called. */
dagblas_status dgb_task_submit(dgb_task *task);
void dgb_task_clean_up(dgb_task *task);

/* The CPU's body, for a thread outside StarPU. The tiles must be current in host memory. */
void dgb_task_run_on_cpu(dgb_task *task);

/* A device's body. It enqueues the task's commands, behind `after` unless that is NULL. Of a task
 * in strips it enqueues the next strip. */
void dgb_task_run_on_device(dgb_task *task, const dgb_worker *device, cl_command_queue queue,
                            cl_event after);

static inline bool dgb_has_strips_to_enqueue(const dgb_task *task)
{
    return task->status == DAGBLAS_SUCCESS && task->strips_enqueued < task->strips.count;
}

/* Once they have ended: fails the task if a kernel did. */
void dgb_task_judge_event(dgb_task *task);

/* Sets the outcome. An error keeps this thread's message. */
void dgb_task_conclude(dgb_task *task, dagblas_status status);

/* The task behind one of StarPU's, or NULL if that one is the program's own. */
dgb_task *dgb_task_of(const struct starpu_task *task);

#endif
