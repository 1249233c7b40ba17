#include "mpi/graph.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "common/machine/pages.h"
#include "mpi/lifetime.h"
#include "mpi/totals.h"
#include "runtime/api/gateway.h"

enum {
    BUFFERS = 3,           /* for the step that is running, and for two that are on their way */
    CALLS_AT_ONCE = 4,     /* that hold buffers, however many are submitted */
    RECEIVES_AT_ONCE = 64, /* for StarPU-MPI tests all that are under way at each arrival */
    PAGE = 4096
};

/* ---- The buffers ---- */

static int64_t buffer_total(const dgb_rank_plan *plan)
{
    return dgb_min(plan->step + 1, BUFFERS) * plan->buffer_bytes;
}

/* Bytes after the buffers, which only give order. Receives take turns to write all but the last.
 * Sends read that one, which keeps them between a plan's opening and close. */
enum { TOKENS = RECEIVES_AT_ONCE + 1 };

dagblas_status dgb_rank_plan_reserve(dgb_rank_plan *plan)
{
    const size_t bytes = (size_t)buffer_total(plan) + TOKENS;
    const bool is_huge = bytes > (size_t)4 * DGB_HUGE_PAGE;
    void *memory = NULL;
    if (posix_memalign(&memory, is_huge ? DGB_HUGE_PAGE : PAGE, bytes) != 0)
        return DGB_FAIL(DAGBLAS_OUT_OF_HOST_MEMORY, "there is no memory for %zu bytes of tiles",
                        bytes);
    if (is_huge)
        madvise(memory, bytes, MADV_HUGEPAGE);
    plan->memory = memory;
    return DAGBLAS_SUCCESS;
}

static dgb_view bytes_at(char *address, int64_t count, dgb_use use)
{
    return dgb_vector_view(DAGBLAS_BYTE, use, address, 0, count, 1);
}

static void open_buffers(dgb_node *node, dagblas_status inherited)
{
    dgb_totals_add_buffers(buffer_total(node->arg));
    dgb_runtime()->end_exchange(node, inherited);
}

static void close_buffers(dgb_node *node, dagblas_status inherited)
{
    dgb_totals_add_buffers(-buffer_total(node->arg));
    dgb_runtime()->end_exchange(node, inherited);
}

/* A node of its own, as the runtime may look at the closing node's bytes until that has ended. */
static void free_plan(dgb_node *node, dagblas_status inherited)
{
    dgb_rank_plan_free(node->arg);
    dgb_runtime()->end_exchange(node, inherited);
}

/* ---- Moving tiles ---- */

static void message_done(void *arg)
{
    dgb_action *action = arg;
    if (--action->messages_left > 0)
        return;
    dagblas_status status = DAGBLAS_SUCCESS;
    for (dgb_mpi_message *m = SLIST_FIRST(&action->messages); m; m = SLIST_NEXT(m, link))
        if (action->kind == DGB_RECEIVE && m->status != DAGBLAS_SUCCESS)
            status = m->status;
    dgb_runtime()->end_exchange(action->node, status);
}

static void start_messages(dgb_node *node, dagblas_status inherited)
{
    dgb_action *action = node->arg;
    const bool sends = action->kind == DGB_SEND;
    action->node = node;
    action->messages_left = 1;
    for (dgb_mpi_message *m = SLIST_FIRST(&action->messages); m; m = SLIST_NEXT(m, link)) {
        action->messages_left++;
        m->array = sends ? &action->source : &action->target;
        m->status = inherited;
        m->done = message_done;
        m->arg = action;
        (sends ? dgb_mpi_message_send : dgb_mpi_message_receive)(m);
    }
    message_done(action);
}

static char *column_of(const dgb_view *view, int64_t col)
{
    return (char *)dgb_view_address(view) + col * view->ld * dgb_size_of(view->type);
}

static int copy_own_piece(void *arg)
{
    const dgb_action *action = arg;
    const dgb_mpi_message *piece = SLIST_FIRST(&action->messages);
    const dgb_runs *rows = &piece->rows, *cols = &piece->cols;
    const int64_t size = dgb_size_of(action->source.type);
    for (int c = 0; c < cols->count; c++)
        for (int j = 0; j < cols->length[c]; j++) {
            const char *from = column_of(&action->source, cols->place[DGB_SOURCE][c] + j);
            char *to = column_of(&action->target, cols->place[DGB_TARGET][c] + j);
            for (int r = 0; r < rows->count; r++)
                memcpy(to + rows->place[DGB_TARGET][r] * size,
                       from + rows->place[DGB_SOURCE][r] * size, (size_t)(rows->length[r] * size));
        }
    return 0;
}

/* ---- Nodes ---- */

typedef struct submission {
    dgb_rank_plan *plan;
    char *turn; /* a byte that the call holds from opening to close, or NULL */
    int64_t receives;
} submission;

static void place_in_buffer(const dgb_rank_plan *plan, const dgb_action *action, dgb_view *view)
{
    if (!view->base && view->use != DGB_UNUSED)
        view->base = plan->memory + action->step % BUFFERS * plan->buffer_bytes;
}

static dagblas_status add_computation(dgb_builder *builder, const dgb_rank_plan *plan,
                                      dgb_action *action)
{
    for (int i = 0; i < DGB_OPERANDS; i++)
        place_in_buffer(plan, action, &action->op.operand[i]);
    return dgb_runtime()->add_operation(builder, &action->op, action->is_urgent);
}

static dgb_view token(const dgb_rank_plan *plan, int64_t index, dgb_use use)
{
    return bytes_at(plan->memory + buffer_total(plan) + index, 1, use);
}

static dagblas_status add_move(dgb_builder *builder, submission *it, dgb_action *action)
{
    const bool sends = action->kind == DGB_SEND;
    action->source.use = DGB_READ;
    action->target.use = sends ? DGB_UNUSED : action->completes_tile ? DGB_READ_WRITE : DGB_WRITE;
    place_in_buffer(it->plan, action, &action->target);
    dgb_host_step step = {
        .views = {action->source, action->target}, .view_count = 2, .arg = action};
    if (action->kind == DGB_COPY_OWN) {
        step.run = copy_own_piece;
        return dgb_runtime()->add_host_step(builder, &step);
    }
    if (sends)
        step.views[1] = token(it->plan, RECEIVES_AT_ONCE, DGB_READ);
    else
        step.views[0] = token(it->plan, it->receives++ % RECEIVES_AT_ONCE, DGB_WRITE);
    step.start_exchange = start_messages;
    for (dgb_mpi_message *m = SLIST_FIRST(&action->messages); m; m = SLIST_NEXT(m, link))
        m->serial = dgb_ranks.messages_with[m->peer][sends ? DGB_SOURCE : DGB_TARGET]++;
    return dgb_runtime()->add_host_step(builder, &step);
}

/* A node that counts as writing all the buffers, and so comes before or after all that use them. */
static dagblas_status add_bracket(dgb_builder *builder, const submission *it,
                                  void (*start)(dgb_node *node, dagblas_status inherited))
{
    const dgb_host_step step = {
        .views = {bytes_at(it->plan->memory, buffer_total(it->plan) + TOKENS, DGB_WRITE),
                  bytes_at(it->turn, 1, DGB_WRITE)},
        .view_count = it->turn ? 2 : 1,
        .start_exchange = start,
        .arg = it->plan};
    return dgb_runtime()->add_host_step(builder, &step);
}

static dagblas_status add_nodes(dgb_builder *builder, void *arg)
{
    submission *it = arg;
    if (it->plan->moves_tiles)
        DGB_TRY(add_bracket(builder, it, open_buffers));
    for (dgb_action *a = STAILQ_FIRST(&it->plan->actions); a; a = STAILQ_NEXT(a, link))
        DGB_TRY(a->kind == DGB_COMPUTE ? add_computation(builder, it->plan, a)
                                       : add_move(builder, it, a));
    if (!it->plan->moves_tiles)
        return DAGBLAS_SUCCESS;
    DGB_TRY(add_bracket(builder, it, close_buffers));
    return dgb_runtime()->add_host_step(
        builder,
        &(dgb_host_step){.start_exchange = free_plan, .arg = it->plan, .follows_previous = true});
}

dagblas_status dgb_rank_plan_submit(dagblas_context *ctx, const char *name, dgb_rank_plan *plan,
                                    bool takes_turns, dagblas_request **request)
{
    static char turns[CALLS_AT_ONCE];
    static unsigned turns_taken;
    const bool frees_itself = plan->moves_tiles;
    submission it = {plan,
                     takes_turns && frees_itself ? &turns[turns_taken++ % CALLS_AT_ONCE] : NULL, 0};
    const dagblas_status status = dgb_runtime()->submit(ctx, name, add_nodes, &it, request);
    if (status != DAGBLAS_SUCCESS || !frees_itself)
        dgb_rank_plan_free(plan);
    return status;
}
