#include "mpi/graph.h"

#include <string.h>

#include "mpi/buffers.h"
#include "mpi/copy.h"
#include "mpi/totals.h"
#include "runtime/api/gateway.h"

/* ---- What the nodes do ---- */

static void only_end(dgb_node *node, dagblas_status inherited)
{
    dgb_runtime()->end_exchange(node, inherited);
}

static void open_buffers(dgb_node *node, dagblas_status inherited)
{
    dgb_totals_add_buffers(dgb_buffer_total(node->arg));
    only_end(node, inherited);
}

static void close_buffers(dgb_node *node, dagblas_status inherited)
{
    dgb_totals_add_buffers(-dgb_buffer_total(node->arg));
    only_end(node, inherited);
}

/* A node of its own, as the runtime may look at the closing node's bytes until that has ended. */
static void free_plan(dgb_node *node, dagblas_status inherited)
{
    dgb_rank_plan_free(node->arg);
    only_end(node, inherited);
}

static void judge_info(dgb_node *node, dagblas_status inherited)
{
    const dgb_action *action = node->arg;
    const bool is_bad =
        inherited == DAGBLAS_SUCCESS && *(int64_t *)dgb_view_address(&action->source);
    only_end(node, is_bad ? DAGBLAS_NOT_POSITIVE_DEFINITE : inherited);
}

static void report_info(dgb_node *node, dagblas_status inherited)
{
    const dgb_action *action = node->arg;
    if (action->target.use != DGB_UNUSED)
        memcpy(dgb_view_address(&action->target), dgb_view_address(&action->source),
               sizeof(int64_t));
    only_end(node, inherited);
}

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
    action->node = node;
    action->messages_left = 1;
    for (dgb_mpi_message *m = SLIST_FIRST(&action->messages); m; m = SLIST_NEXT(m, link)) {
        action->messages_left++;
        m->status = inherited;
        m->done = message_done;
        m->arg = action;
        m->team->post(m);
    }
    message_done(action);
}

/* ---- Adding them ---- */

typedef struct submission {
    dgb_rank_plan *plan;
    char *turn; /* a byte that the call holds from opening to close, or NULL */
    int64_t receives;
} submission;

static dgb_view bytes_at(char *address, int64_t count, dgb_use use)
{
    return dgb_vector_view(DAGBLAS_BYTE, use, address, 0, count, 1);
}

static dgb_view in_memory(const dgb_rank_plan *plan, dgb_view view)
{
    if (view.is_temporary)
        view.base = dgb_scratch_address(plan, view.base);
    return view;
}

/* A scratch array is one tile, whatever blocks of it the tasks take. */
static void note_tiles_of(const dgb_rank_plan *plan, const dgb_view *view, dgb_fixed_arrays *tiles)
{
    const dgb_fixed_array *output = dgb_find_in_fixed(&plan->outputs, view).array;
    if (view->is_temporary) {
        const dgb_view whole = in_memory(plan, ((const dgb_scratch *)view->base)->whole);
        tiles->arrays[tiles->count++] = (dgb_fixed_array){whole, whole.rows, whole.cols};
    } else if (output) {
        tiles->arrays[tiles->count++] = *output;
    }
}

static dagblas_status add_computation(dgb_builder *builder, const dgb_rank_plan *plan,
                                      const dgb_action *action)
{
    dgb_op op = action->op;
    dgb_fixed_arrays tiles = {0};
    for (int i = 0; i < DGB_OPERANDS; i++) {
        if (op.operand[i].use != DGB_UNUSED)
            note_tiles_of(plan, &op.operand[i], &tiles);
        op.operand[i] = in_memory(plan, op.operand[i]);
    }
    return dgb_runtime()->add_operation(builder, &op, plan->is_local ? NULL : &tiles,
                                        action->is_urgent);
}

static dgb_view token(const dgb_rank_plan *plan, int64_t index, dgb_use use)
{
    return bytes_at(plan->memory + dgb_buffer_total(plan) + index, 1, use);
}

static dagblas_status add_host_step(dgb_builder *builder, submission *it, dgb_action *action)
{
    static void (*const starts[])(dgb_node * node,
                                  dagblas_status inherited) = {[DGB_SEND] = start_messages,
                                                               [DGB_RECEIVE] = start_messages,
                                                               [DGB_JUDGE] = judge_info,
                                                               [DGB_REPORT] = report_info,
                                                               [DGB_RELEASE] = only_end};
    action->source = in_memory(it->plan, action->source);
    action->target = in_memory(it->plan, action->target);
    dgb_host_step step = {
        .views = {action->source, action->target, in_memory(it->plan, action->guard)},
        .view_count = 3,
        .arg = action};
    if (action->kind == DGB_SEND)
        step.views[1] = token(it->plan, DGB_RECEIVES_AT_ONCE, DGB_READ);
    if (action->kind == DGB_RECEIVE)
        step.views[0] = token(it->plan, it->receives++ % DGB_RECEIVES_AT_ONCE, DGB_WRITE);
    step.run = action->kind == DGB_COPY_ON_HOST ? dgb_copy_on_host : NULL;
    step.start_exchange = starts[action->kind];
    for (dgb_mpi_message *m = SLIST_FIRST(&action->messages); m; m = SLIST_NEXT(m, link))
        m->serial = m->team->messages_with[m->peer][m->end]++;
    return dgb_runtime()->add_host_step(builder, &step);
}

/* A node that counts as writing all the buffers, and so comes before or after all that use them. */
static dagblas_status add_bracket(dgb_builder *builder, const submission *it,
                                  void (*start)(dgb_node *node, dagblas_status inherited))
{
    dgb_rank_plan *plan = it->plan;
    dgb_host_step step = {
        .views = {bytes_at(plan->memory, dgb_buffer_total(plan) + DGB_TOKENS, DGB_WRITE)},
        .view_count = 1,
        .start_exchange = start,
        .arg = plan};
    if (it->turn)
        step.views[step.view_count++] = bytes_at(it->turn, 1, DGB_WRITE);
    if (plan->messages != plan->memory)
        step.views[step.view_count++] =
            bytes_at(plan->messages, dgb_buffer_bytes(plan, DGB_FOR_MESSAGES), DGB_WRITE);
    return dgb_runtime()->add_host_step(builder, &step);
}

static dagblas_status add_nodes(dgb_builder *builder, void *arg)
{
    submission *it = arg;
    const dgb_rank_plan *plan = it->plan;
    /* Beside a GPU, the cores are needed for the messages. */
    if (!plan->is_local && (plan->has_gpu || !plan->on_devices))
        dgb_runtime()->narrow_workers(builder, plan->on_devices);
    if (plan->needs_buffers)
        DGB_TRY(add_bracket(builder, it, open_buffers));
    for (dgb_action *a = STAILQ_FIRST(&plan->actions); a; a = STAILQ_NEXT(a, link))
        DGB_TRY(a->kind == DGB_COMPUTE ? add_computation(builder, plan, a)
                                       : add_host_step(builder, it, a));
    if (!plan->needs_buffers)
        return DAGBLAS_SUCCESS;
    DGB_TRY(add_bracket(builder, it, close_buffers));
    return dgb_runtime()->add_host_step(
        builder,
        &(dgb_host_step){.start_exchange = free_plan, .arg = it->plan, .follows_previous = true});
}

dagblas_status dgb_rank_plan_submit(dagblas_context *ctx, const char *name, dgb_rank_plan *plan,
                                    bool takes_turns, dagblas_request **request)
{
    static pthread_mutex_t turn_lock = PTHREAD_MUTEX_INITIALIZER;
    const bool frees_itself = plan->needs_buffers;
    pthread_mutex_lock(&turn_lock);
    submission it = {plan, frees_itself ? dgb_buffers_take_turn(plan, takes_turns) : NULL, 0};
    const dagblas_status status = dgb_runtime()->submit(ctx, name, add_nodes, &it, request);
    pthread_mutex_unlock(&turn_lock);
    if (status != DAGBLAS_SUCCESS || !frees_itself)
        dgb_rank_plan_free(plan);
    return status;
}
