#include "runtime/api/gateway.h"

#include <limits.h>

#include "runtime/algorithms/algorithms.h"
#include "runtime/api/begin.h"
#include "runtime/base/topology.h"
#include "runtime/graph/mailbox.h"
#include "runtime/graph/order.h"
#include "runtime/graph/resolve.h"
#include "runtime/memory/capacity.h"
#include "runtime/memory/keep.h"
#include "runtime/placement/local_tiler.h"
#include "runtime/placement/tile_size.h"
#include "runtime/run/holds.h"
#include "runtime/starpu/engine.h"

struct dgb_builder {
    dgb_call *call;
    dgb_local_tiler tiler;
    dgb_node *last_host_step;
};

static dagblas_status submit(dagblas_context *ctx, const char *name,
                             dagblas_status (*build)(dgb_builder *builder, void *arg), void *arg,
                             dagblas_request **request)
{
    dgb_call *call;
    DGB_TRY(dgb_call_begin(ctx, name, &call));
    dgb_builder builder = {call, dgb_local_tiler_for(call), NULL};
    const dagblas_status status = build(&builder, arg);
    dgb_local_tiler_free(&builder.tiler);
    return dgb_call_end(call, status, request);
}

/* The operation is one of many on its output, and so cannot choose how that travels. */
static void fix_tiles(dgb_builder *builder, const dgb_fixed_arrays *tiles)
{
    dgb_fixed_arrays *fixed = &builder->tiler.fixed;
    fixed->count = 0;
    for (int i = 0; i < tiles->count; i++)
        if (!dgb_keep_overlapping(&tiles->arrays[i].view))
            fixed->arrays[fixed->count++] = tiles->arrays[i];
    builder->call->fixed = fixed;
    builder->tiler.methods.early_sums = NULL;
}

static void narrow_workers(dgb_builder *builder, bool to_devices)
{
    dgb_worker_set *workers = &builder->call->options.workers;
    const dgb_worker_set narrowed = *workers & (to_devices ? ~DGB_CPU_ONLY : DGB_CPU_ONLY);
    *workers = narrowed ? narrowed : *workers;
}

static dagblas_status add_operation(dgb_builder *builder, const dgb_op *op,
                                    const dgb_fixed_arrays *tiles, bool is_urgent)
{
    if (tiles)
        fix_tiles(builder, tiles);
    dgb_options *options = &builder->call->options;
    const int priority = options->priority;
    dgb_op with_math = *op;
    with_math.math = options->math;
    options->priority += is_urgent && priority < INT_MAX;
    const dagblas_status status = dgb_tile_operation(&builder->tiler.methods, &with_math);
    options->priority = priority;
    return status;
}

static dagblas_status add_host_step(dgb_builder *builder, const dgb_host_step *step)
{
    const dgb_node_kind kind = step->run ? DGB_NODE_HOST_TASK : DGB_NODE_EXCHANGE;
    dgb_node *node;
    DGB_TRY(dgb_resolve_host_access(builder->call, kind, step->views, step->view_count, &node));
    node->run = step->run;
    node->start_exchange = step->start_exchange;
    node->arg = step->arg;
    if (step->follows_previous &&
        !dgb_vertex_follow(&node->vertex, &builder->last_host_step->vertex))
        return DGB_FAIL_NO_MEMORY();
    builder->last_host_step = node;
    return DAGBLAS_SUCCESS;
}

static void end_exchange(dgb_node *node, dagblas_status status)
{
    node->result = (int)status;
    dgb_mailbox_post(node);
}

static void wait_for_all_calls(void)
{
    dgb_lock();
    while (dgb_any_call_is_unfinished())
        dgb_wait_for_change();
    dgb_unlock();
}

static dgb_context_facts facts_of(dagblas_context *ctx, dagblas_type type, int64_t rows,
                                  int64_t cols)
{
    dgb_lock();
    const dgb_options options = dgb_context_options(dgb_context(ctx));
    dgb_context_facts facts = {
        .tile = options.tile,
        .edge = {dgb_tile_edge(&options, rows, type), dgb_tile_edge(&options, cols, type)},
        .device_bytes =
            dgb_device_count(options.workers) ? dgb_smallest_memory(options.workers) : 0,
        .has_cpu = dgb_includes(options.workers, DGB_CPU)};
    for (int i = DGB_FIRST_DEVICE; i < dgb_worker_count; i++)
        facts.has_gpu |= dgb_includes(options.workers, i) && dgb_workers[i].is_gpu;
    dgb_unlock();
    return facts;
}

static bool is_kept(const dgb_view *view)
{
    dgb_lock();
    const bool result = dgb_keep_overlapping(view) != NULL;
    dgb_unlock();
    return result;
}

static bool any_acquire_is_open(void)
{
    dgb_lock();
    const bool is_open = dgb_any_acquire_is_open();
    dgb_unlock();
    return is_open;
}

static bool is_unsettled(dgb_rect rect)
{
    dgb_lock();
    const bool result = dgb_is_unsettled(rect);
    dgb_unlock();
    return result;
}

const void *dagblas_internal_versioned_gateway(void)
{
    static const dgb_runtime_gateway gateway = {.version = dgb_runtime_gateway_version,
                                                .submit = submit,
                                                .add_operation = add_operation,
                                                .narrow_workers = narrow_workers,
                                                .add_host_step = add_host_step,
                                                .end_exchange = end_exchange,
                                                .wait_for_all_calls = wait_for_all_calls,
                                                .facts_of = facts_of,
                                                .is_kept = is_kept,
                                                .any_acquire_is_open = any_acquire_is_open,
                                                .is_unsettled = is_unsettled,
                                                .check_may_block = dgb_check_may_block,
                                                .process_cores = dgb_process_cores,
                                                .hold_starpu = dgb_engine_hold_starpu};
    return &gateway;
}

/* ---- For a libdagblas_mpi of release 0.1 ---- */

static dagblas_status refuse(const char *function)
{
    (void)function;
    return dgb_refuse_builds("libdagblas_mpi", NULL, "libdagblas", dgb_runtime_gateway_version);
}

const void *dagblas_internal_gateway(void)
{
    static const dgb_unversioned_runtime_gateway gateway = {.check_may_block = refuse,
                                                            .message_buffer = dgb_message_buffer};
    return &gateway;
}
