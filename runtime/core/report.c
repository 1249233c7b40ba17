#include "runtime/core/report.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>

#include "codelets/timeline.h"
#include "runtime/core/call.h"
#include "runtime/core/failure.h"
#include "runtime/core/lifetime.h"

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
    return node->kind == DGB_NODE_TASK ? dgb_opcode_name(node->task.ops->code) : names[node->kind];
}

/* ---- Opening and closing ---- */

dagblas_status dgb_report_open(void)
{
    const char *path = dgb_settings.trace;
    FILE *file = path ? fopen(path, "we") : NULL;
    if (path && !file)
        return DGB_FAIL(DAGBLAS_INVALID_ENVIRONMENT, "DAGBLAS_TRACE: cannot write \"%s\": %s", path,
                        strerror(errno));
    const char *suffix = path ? strrchr(path, '.') : NULL;
    if (suffix && strcmp(suffix, ".dot") == 0) {
        graph = file;
        setvbuf(graph, NULL, _IOLBF, 0);
        fputs("strict digraph dagblas {\n    node [shape=box];\n", graph);
    } else if (file) {
        dgb_timeline_open(file);
    }
    owes_statistics = dgb_settings.stats;
    return DAGBLAS_SUCCESS;
}

static dagblas_worker_info info_with_totals(const dgb_worker *worker)
{
    dagblas_worker_info info = worker->info;
    info.tasks = worker->tasks;
    info.bytes_in = worker->bytes[DGB_UPLOAD];
    info.bytes_out = worker->bytes[DGB_DOWNLOAD];
    info.copies_in = worker->copies[DGB_UPLOAD];
    info.copies_out = worker->copies[DGB_DOWNLOAD];
    return info;
}

void dgb_report_close(void)
{
    dgb_timeline_close();
    if (graph) {
        fputs("}\n", graph);
        fclose(graph);
    }
    for (int i = 0; i < dgb_worker_count && owes_statistics; i++) {
        const dagblas_worker_info info = info_with_totals(&dgb_workers[i]);
        fprintf(stderr, "dagblas: %s tasks=%lld bytes_in=%lld bytes_out=%lld\n", info.name,
                (long long)info.tasks, (long long)info.bytes_in, (long long)info.bytes_out);
    }
    dgb_report_forget();
}

void dgb_report_forget(void)
{
    graph = NULL;
    owes_statistics = false;
}

/* ---- Statistics ---- */

dagblas_status dagblas_worker_count(int *count)
{
    if (!count)
        return DGB_FAIL(DAGBLAS_NULL_ARGUMENT, "%s: count is NULL", __func__);
    DGB_TRY(dgb_lock_running());
    *count = dgb_worker_count;
    dgb_unlock();
    return DAGBLAS_SUCCESS;
}

dagblas_status dagblas_worker_query(int index, dagblas_worker_info *info)
{
    if (!info)
        return DGB_FAIL(DAGBLAS_NULL_ARGUMENT, "%s: info is NULL", __func__);
    DGB_TRY(dgb_lock_running());
    const int count = dgb_worker_count;
    if (index >= 0 && index < count)
        *info = info_with_totals(&dgb_workers[index]);
    dgb_unlock();
    if (index < 0 || index >= count)
        return DGB_FAIL(DAGBLAS_INVALID_WORKERS, "%s: index is %d, but there are %d workers",
                        __func__, index, count);
    return DAGBLAS_SUCCESS;
}

/* ---- The log ---- */

void dgb_log(const char *format, ...)
{
    if (!dgb_settings.log)
        return;
    char line[LINE_BYTES] = "";
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    fprintf(stderr, "dagblas: %s\n", line);
}

void dgb_report_fallback(const dgb_node *node, const char *reason)
{
    dgb_log("call %lld, %s: %s on tile (%lld, %lld) goes to the CPU: %s",
            (long long)node->call->serial, node->call->name, name_of(node),
            (long long)node->position.row, (long long)node->position.col,
            reason ? reason : "the device failed");
}

void dgb_report_call(const dgb_call *call)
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
    int length = rows > 0 ? sprintf(placement, " tile=%lldx%lld", rows, cols) : 0;
    for (int i = 0; i < dgb_worker_count; i++)
        if (tasks[i] > 0)
            length += snprintf(placement + length, sizeof placement - (size_t)length, " %s=%d",
                               dgb_workers[i].info.name, (int)tasks[i]);
    dgb_log("call %lld, %s:%s %s%s", (long long)call->serial, call->name, placement,
            call->failure ? "failed: " : "done", call->failure ? call->failure->reason : "");
}

/* ---- The trace. Every name in it is one of our own, and needs no escaping. ---- */

void dgb_report_node(const dgb_node *node)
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

void dgb_report_edge(const dgb_vertex *from, const dgb_vertex *to)
{
    if (graph)
        fprintf(graph, "    n%lld -> n%lld;\n", (long long)from->serial, (long long)to->serial);
}

static void add_slice(const dgb_node *node, int lane, double start)
{
    if (!dgb_timeline_is_open())
        return;
    char details[LINE_BYTES];
    snprintf(details, sizeof details,
             "\"call\":%lld,\"routine\":\"%s\",\"tile\":[%lld,%lld],\"step\":%lld,",
             (long long)node->call->serial, node->call->name, (long long)node->position.row,
             (long long)node->position.col, (long long)node->position.step);
    dgb_timeline_add(lane, name_of(node), start, node->task.work.flops, "GFLOP/s", details);
}

void dgb_report_task(const dgb_node *node)
{
    add_slice(node, dgb_task_lane(node->task.worker), node->task.start_time);
}

void dgb_report_host_task(const dgb_node *node, int thread, double start)
{
    add_slice(node, dgb_host_lane(thread), start);
}
