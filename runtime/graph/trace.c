#include "runtime/graph/trace.h"

#include <string.h>

#include "codelets/own_task.h"
#include "codelets/timeline.h"
#include "runtime/base/log.h"
#include "runtime/graph/call.h"
#include "runtime/graph/failure.h"
#include "runtime/graph/trace_file.h"
#include "runtime/graph/traffic.h"

enum { LINE_BYTES = 1024 };

static FILE *graph;
static bool owes_statistics;

static const char *name_of(const dgb_node *node)
{
    static const char *const names[] = {[DGB_NODE_QUICK_RETURN] = "quick return",
                                        [DGB_NODE_DELIVERY] = "deliver",
                                        [DGB_NODE_DROP] = "drop",
                                        [DGB_NODE_HOST_TASK] = "host task",
                                        [DGB_NODE_ACQUIRE] = "acquire",
                                        [DGB_NODE_EXCHANGE] = "exchange"};
    if (node->task.own)
        return node->task.own->name;
    return node->kind == DGB_NODE_TASK ? dgb_opcode_name(node->task.ops->code) : names[node->kind];
}

/* ---- Opening and closing ---- */

static bool names_a_graph(const char *path)
{
    const char *suffix = strrchr(path, '.');
    return suffix &&
           (dgb_text_is(dgb_text_of(suffix), ".dot") || dgb_text_is(dgb_text_of(suffix), ".gv"));
}

dagblas_status dgb_trace_open(void)
{
    FILE *file = NULL;
    if (*dgb_settings.trace)
        DGB_TRY(dgb_trace_file_open(dgb_settings.trace, &file));
    if (names_a_graph(dgb_settings.trace)) {
        graph = file;
        setvbuf(graph, NULL, _IOLBF, 0);
        fputs("strict digraph dagblas {\n    node [shape=box];\n", graph);
    } else if (file) {
        dgb_timeline_open(file);
    }
    owes_statistics = dgb_settings.stats;
    dgb_traffic_open();
    return DAGBLAS_SUCCESS;
}

void dgb_trace_close(void)
{
    dgb_timeline_close();
    if (graph) {
        fputs("}\n", graph);
        fclose(graph);
    }
    for (int i = 0; i < dgb_worker_count && owes_statistics; i++) {
        const dagblas_worker_info info = dgb_worker_info(&dgb_workers[i]);
        fprintf(stderr, "dagblas: %s tasks=%lld bytes_in=%lld bytes_out=%lld\n", info.name,
                (long long)info.tasks, (long long)info.bytes_in, (long long)info.bytes_out);
    }
    dgb_trace_forget();
}

void dgb_trace_forget(void)
{
    graph = NULL;
    owes_statistics = false;
}

/* ---- The log ---- */

void dgb_trace_fallback(const dgb_node *node, const char *reason)
{
    dgb_log("call %lld, %s: %s on tile (%lld, %lld) goes to the CPU: %s",
            (long long)node->call->serial, node->call->name, name_of(node),
            (long long)node->position.row, (long long)node->position.col,
            reason ? reason : "the device failed");
}

void dgb_trace_call(const dgb_call *call)
{
    if (!dgb_settings.log)
        return;
    long long tasks[DGB_MOST_WORKERS] = {0}, rows = 0, cols = 0;
    for (dgb_node *node = STAILQ_FIRST(&call->nodes); node; node = STAILQ_NEXT(node, in_call)) {
        if (node->task.worker == DGB_NO_WORKER)
            continue;
        const dgb_view *output = &node->task.ops->operand[dgb_op_output(node->task.ops)];
        rows = dgb_max(rows, output->rows);
        cols = dgb_max(cols, output->cols);
        tasks[node->task.worker]++;
    }
    char placement[LINE_BYTES] = "";
    const dgb_node *first = STAILQ_FIRST(&call->nodes);
    int length = first && first->task.own ? sprintf(placement, " %s", name_of(first)) : 0;
    length += rows > 0 ? sprintf(placement + length, " tile=%lldx%lld", rows, cols) : 0;
    for (int i = 0; i < dgb_worker_count; i++)
        if (tasks[i] > 0)
            length += snprintf(placement + length, sizeof placement - (size_t)length, " %s=%d",
                               dgb_workers[i].info.name, (int)tasks[i]);
    dgb_log_detours(call);
    dgb_log("call %lld, %s:%s bytes_in=%lld bytes_out=%lld %s%s", (long long)call->serial,
            call->name, placement, (long long)call->bytes[DGB_UPLOAD],
            (long long)call->bytes[DGB_DOWNLOAD], call->failure ? "failed: " : "done",
            call->failure ? call->failure->reason : "");
}

/* ---- The trace. No name in it needs escaping. ---- */

void dgb_trace_node(const dgb_node *node)
{
    if (!graph)
        return;
    fprintf(graph, "    n%lld [label=\"%lld %s\\n%s", (long long)node->vertex.serial,
            (long long)node->call->serial, node->call->name, name_of(node));
    if (node->kind == DGB_NODE_TASK)
        fprintf(graph, " (%lld, %lld) step %lld", (long long)node->position.row,
                (long long)node->position.col, (long long)node->position.step);
    fputs(node->kind == DGB_NODE_TASK ? "\"];\n" : "\", style=dashed];\n", graph);
}

void dgb_trace_join(const dgb_vertex *join)
{
    if (graph)
        fprintf(graph, "    n%lld [shape=point];\n", (long long)join->serial);
}

void dgb_trace_edge(const dgb_vertex *from, const dgb_vertex *to)
{
    if (graph)
        fprintf(graph, "    n%lld -> n%lld;\n", (long long)from->serial, (long long)to->serial);
}

static void add_slice(const dgb_node *node, int track, double start)
{
    if (!dgb_timeline_is_open())
        return;
    char details[LINE_BYTES];
    snprintf(details, sizeof details,
             "\"call\":%lld,\"routine\":\"%s\",\"tile\":[%lld,%lld],\"step\":%lld,",
             (long long)node->call->serial, node->call->name, (long long)node->position.row,
             (long long)node->position.col, (long long)node->position.step);
    dgb_timeline_add(track, name_of(node), start, node->task.work.flops, "GFLOP/s", details);
}

void dgb_trace_task(const dgb_node *node)
{
    add_slice(node, dgb_task_track(node->task.worker), node->task.start_time);
}

void dgb_trace_host_task(const dgb_node *node, int thread, double start)
{
    add_slice(node, dgb_host_track(thread), start);
}
