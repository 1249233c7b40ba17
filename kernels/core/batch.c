#include "kernels/core/batch.h"

#include "kernels/core/workspace.h"

#include <stdlib.h>
#include <string.h>

/* ---- Tables ---- */

static int64_t scalar_bytes(const dgb_op *op)
{
    return dgb_size_of(dgb_types[op->type].compute);
}

/* Reserves room in the table if `contents` exist, aligned for any scalar. */
static cl_long reserve(const void *contents, int64_t bytes, int64_t *length)
{
    if (!contents)
        return -1;
    const int64_t at = *length;
    *length += 2 * dgb_ceil_div(bytes, 2 * sizeof(cl_long));
    return at;
}

static void fill_table(const dgb_op *op, const dgb_batch_layout *layout, cl_long *table)
{
    for (int i = 0; i < DGB_BATCH_OPERANDS; i++) {
        const dgb_view *view = &op->operand[i];
        for (int64_t p = 0; view->offsets && p < op->batch; p++)
            table[layout->shifts_at[i] + p] = view->offsets[p];
    }
    if (op->alphas)
        memcpy(table + layout->alphas_at, op->alphas, (size_t)(op->batch * scalar_bytes(op)));
    if (op->betas)
        memcpy(table + layout->betas_at, op->betas, (size_t)(op->batch * scalar_bytes(op)));
}

dagblas_status dgb_batch_upload(dgb_stream *stream, const dgb_op *op, dgb_batch *batch)
{
    *batch = (dgb_batch){.count = dgb_max(op->batch, 1)};
    dgb_batch_layout *layout = &batch->layout;
    const int64_t shift_bytes = op->batch * (int64_t)sizeof(cl_long);
    int64_t length = 0;
    for (int i = 0; i < DGB_BATCH_OPERANDS; i++) {
        layout->stride[i] = op->operand[i].stride;
        layout->shifts_at[i] = reserve(op->operand[i].offsets, shift_bytes, &length);
    }
    layout->alphas_at = reserve(op->alphas, op->batch * scalar_bytes(op), &length);
    layout->betas_at = reserve(op->betas, op->batch * scalar_bytes(op), &length);
    if (length == 0)
        return DAGBLAS_SUCCESS;

    cl_long *table = calloc((size_t)length, sizeof *table);
    if (!table)
        return DGB_FAIL_NO_MEMORY();
    fill_table(op, layout, table);
    const dagblas_status status =
        dgb_workspace_upload(stream, table, length * (int64_t)sizeof *table, &batch->table);
    free(table);
    return status;
}

/* ---- Waves ---- */

/* Problems first .. end - 1, in waves of at most `most`. */
static dagblas_status run_range(dgb_stream *stream, const dgb_op *op, int64_t first, int64_t end,
                                int64_t most, dgb_launcher *launcher)
{
    for (; first < end; first += most) {
        const int64_t count = dgb_min(most, end - first);
        const dgb_op wave =
            count == 1 ? dgb_op_of_problem(op, first) : dgb_op_of_problems(op, first, count);
        DGB_TRY(launcher(stream, &wave));
    }
    return DAGBLAS_SUCCESS;
}

typedef struct keyed_problem {
    int64_t key, problem;
} keyed_problem;

static int compare_problems(const void *left, const void *right)
{
    const keyed_problem *a = left;
    const keyed_problem *b = right;
    if (a->key != b->key)
        return a->key < b->key ? -1 : 1;
    return (a->problem > b->problem) - (a->problem < b->problem);
}

/* Sorts the problems by their wave, which becomes their key: the number of earlier problems with
 * the same output. */
static void sort_into_waves(const int64_t *outputs, int64_t count, keyed_problem *order)
{
    for (int64_t p = 0; p < count; p++)
        order[p] = (keyed_problem){outputs[p], p};
    qsort(order, (size_t)count, sizeof *order, compare_problems);
    for (int64_t i = 0; i < count; i++) {
        const bool repeats = i > 0 && outputs[order[i].problem] == outputs[order[i - 1].problem];
        order[i].key = repeats ? order[i - 1].key + 1 : 0;
    }
    qsort(order, (size_t)count, sizeof *order, compare_problems);
}

static const void *reorder_scalars(const dgb_op *op, const char *scalars,
                                   const keyed_problem *order, void *room)
{
    if (!scalars)
        return NULL;
    const int64_t bytes = scalar_bytes(op);
    for (int64_t i = 0; i < op->batch; i++)
        memcpy((char *)room + i * bytes, scalars + order[i].problem * bytes, (size_t)bytes);
    return room;
}

/* For each problem: its offsets, and two scalars of up to two words. */
enum { WORDS_PER_PROBLEM = DGB_BATCH_OPERANDS + 4 };

static dgb_op reorder(const dgb_op *op, const keyed_problem *order, int64_t *room)
{
    dgb_op sorted = *op;
    for (int operand = 0; operand < DGB_BATCH_OPERANDS; operand++, room += op->batch) {
        for (int64_t i = 0; i < op->batch; i++)
            room[i] = dgb_view_of_problem(&op->operand[operand], order[i].problem).offset;
        sorted.operand[operand].offsets = room;
        sorted.operand[operand].offset = 0;
    }
    sorted.alphas = reorder_scalars(op, op->alphas, order, room);
    sorted.betas = reorder_scalars(op, op->betas, order, room + 2 * op->batch);
    return sorted;
}

static dagblas_status run_sorted(dgb_stream *stream, const dgb_op *op, const keyed_problem *order,
                                 dgb_launcher *launcher)
{
    for (int64_t first = 0, end = 0; first < op->batch; first = end) {
        while (end < op->batch && order[end].key == order[first].key)
            end++;
        DGB_TRY(run_range(stream, op, first, end, DGB_MAX_GROUPS, launcher));
    }
    return DAGBLAS_SUCCESS;
}

static dagblas_status sort_and_run(dgb_stream *stream, const dgb_op *op, const int64_t *outputs,
                                   dgb_launcher *launcher)
{
    keyed_problem *order = calloc((size_t)op->batch, sizeof *order);
    int64_t *room = calloc((size_t)op->batch, WORDS_PER_PROBLEM * sizeof *room);
    dagblas_status status = DAGBLAS_SUCCESS;
    if (order && room) {
        sort_into_waves(outputs, op->batch, order);
        const dgb_op sorted = reorder(op, order, room);
        status = run_sorted(stream, &sorted, order, launcher);
    } else {
        status = DGB_FAIL_NO_MEMORY();
    }
    free(order);
    free(room);
    return status;
}

static bool is_ascending(const int64_t *values, int64_t count)
{
    for (int64_t i = 1; i < count; i++) {
        if (values[i] <= values[i - 1])
            return false;
    }
    return true;
}

dagblas_status dgb_batch_run_waves(dgb_stream *stream, const dgb_op *op, dgb_launcher *launcher)
{
    const dgb_view *output = &op->operand[dgb_op_output(op)];
    const bool has_many_buffers = op->a.pointers || op->b.pointers || op->c.pointers;
    if (has_many_buffers || (!output->offsets && output->stride == 0))
        return run_range(stream, op, 0, op->batch, 1, launcher);
    if (output->offsets && !is_ascending(output->offsets, op->batch))
        return sort_and_run(stream, op, output->offsets, launcher);
    return run_range(stream, op, 0, op->batch, DGB_MAX_GROUPS, launcher);
}
