#include "codelets/device_body.h"

#include <stdlib.h>

#include "codelets/own_task.h"
#include "codelets/scattered.h"
#include "common/message.h"
#include "kernels/core/event.h"
#include "kernels/gateway.h"

/* ---- From host views to device views ---- */

static void point_at(const dgb_device_run *self, dgb_view *view, const dgb_piece *piece)
{
    const dgb_replica *replica = self->task->replicas[piece->tile];
    view->base = replica->buffer;
    view->offset = replica->offset / dgb_size_of(view->type) + piece->offset;
    view->ld = piece->ld;
    if (view->stride != 0)
        view->stride = view->ld * view->cols;
}

/* In bytes from the start of the tile, or of the scratch. A problem that is not used gets the place
 * of one that is. */
static int64_t position_of_problem(const dgb_task *task, int operand, const dgb_piece *whole,
                                   const dgb_view *problem)
{
    const dgb_scattered *scattered = task->locations[operand].scattered;
    const dgb_rect rect = dgb_rect_of_host_view(problem);
    if (scattered && !scattered->is_in_place)
        return whole->offset * dgb_size_of(problem->type) +
               dgb_footprint_position(&scattered->footprint, &rect);
    const dgb_footprint *tile = &task->tiles[whole->tile].data->footprint;
    return scattered ? rect.start - tile->start : dgb_footprint_position(tile, &rect);
}

/* Finds each problem of a list. Even spacing needs no table on the device. */
static void point_at_list(const dgb_device_run *self, dgb_view *view, int operand, int64_t problems,
                          int64_t *offsets)
{
    const dgb_piece whole = dgb_whole_operand(self->task, operand);
    const dgb_scattered *scattered = self->task->locations[operand].scattered;
    const dgb_replica *replica = self->task->replicas[whole.tile];
    bool is_even = true;
    for (int64_t p = 0; p < problems; p++) {
        const dgb_view one = dgb_view_of_problem(view, p);
        offsets[p] = (replica->offset + position_of_problem(self->task, operand, &whole, &one)) /
                     dgb_size_of(view->type);
        is_even &= p < 2 || offsets[p] - offsets[p - 1] == offsets[1] - offsets[0];
    }
    view->base = replica->buffer;
    if (!scattered || !scattered->is_in_place || view->cols == 1)
        view->ld = view->rows;
    view->pointers = NULL;
    view->offsets = is_even ? NULL : offsets;
    view->offset = is_even && problems > 0 ? offsets[0] : 0;
    view->stride = is_even && problems > 1 ? offsets[1] - offsets[0] : 0;
}

/* ---- Launching ---- */

static dagblas_status launch(const dgb_device_run *self, const dgb_op *op)
{
    dgb_task *task = self->task;
    dgb_event_release(&task->event);
    bool began_writing = false;
    const dagblas_status status = dgb_kernels()->launch(
        op, self->queue, self->after, task->shares_event ? NULL : &task->event, &began_writing);
    task->began_writing |= began_writing || status == DAGBLAS_SUCCESS;
    return status;
}

static dagblas_status walk_matrix(const dgb_device_run *self, const dgb_op *op)
{
    for (int i = 0; i < self->task->locations[0].piece_count; i++) {
        const dgb_piece *piece = &dgb_pieces_of(self->task, 0)[i];
        dgb_op part = *op;
        point_at(self, &part.a, piece);
        part.m = part.a.rows = piece->rows;
        part.n = part.a.cols = piece->cols;
        const int64_t row = op->a.transposed ? piece->col : piece->row;
        const int64_t col = op->a.transposed ? piece->row : piece->col;
        part.b = dgb_vector_block(&op->b, col, dgb_view_width(&part.a));
        part.c = dgb_vector_block(&op->c, row, dgb_view_height(&part.a));
        dgb_op_set_beta(&part, col == 0 ? op->beta : DGB_ONE);
        DGB_TRY(launch(self, &part));
    }
    return DAGBLAS_SUCCESS;
}

static dagblas_status relocate_and_launch(const dgb_device_run *self, dgb_op op)
{
    const dgb_task *task = self->task;
    op.workspace_limit = dgb_workspace_limit(&dgb_workers[task->worker]);
    int64_t *offsets = NULL;
    if (op.batch > 0 && !(offsets = malloc((size_t)op.batch * DGB_OPERANDS * sizeof *offsets)))
        return DGB_FAIL_NO_MEMORY();
    for (int i = 0; i < DGB_OPERANDS; i++) {
        dgb_view *view = &op.operand[i];
        if (view->use == DGB_UNUSED)
            continue;
        const dgb_piece whole = dgb_whole_operand(task, i);
        if (task->locations[i].is_listed && offsets)
            point_at_list(self, view, i, op.batch, offsets + i * op.batch);
        else
            point_at(self, view, &whole);
    }
    if (task->strips.count > 0)
        op = dgb_strip_of(&op, &task->strips, task->strips_enqueued);
    const dagblas_status status =
        dgb_walks_matrix(task) ? walk_matrix(self, &op) : launch(self, &op);
    free(offsets);
    return status;
}

static dagblas_status relocate_and_call_body(const dgb_device_run *self)
{
    const dgb_task *task = self->task;
    dgb_op placed[DGB_MOST_OPERANDS / DGB_OPERANDS];
    for (int g = 0; g < task->op_count; g++) {
        placed[g] = task->ops[g];
        for (int i = 0; i < DGB_OPERANDS; i++) {
            if (placed[g].operand[i].use == DGB_UNUSED)
                continue;
            const dgb_piece whole = dgb_whole_operand(task, g * DGB_OPERANDS + i);
            point_at(self, &placed[g].operand[i], &whole);
        }
    }
    return dgb_own_task_enqueue(self, placed);
}

static dagblas_status check_replicas(const dgb_device_run *self)
{
    const dgb_task *task = self->task;
    const int count = task->tile_count + (dgb_scratch_bytes(task) > 0);
    for (int i = 0; i < count; i++) {
        if (!task->replicas[i]->buffer)
            return DGB_FAIL(DAGBLAS_OUT_OF_DEVICE_MEMORY, "the device refused a tile's buffer");
        if (i < task->tile_count && dgb_reads(task->tiles[i].use) && task->replicas[i]->is_void)
            return DGB_FAIL(DAGBLAS_OPENCL_FAILED, "a tile could not be copied to the device");
    }
    return DAGBLAS_SUCCESS;
}

static dagblas_status enqueue(const dgb_device_run *self)
{
    const dgb_task *task = self->task;
    DGB_TRY(check_replicas(self));
    DGB_TRY(dgb_gather_inputs(self));
    if (task->own)
        DGB_TRY(relocate_and_call_body(self));
    for (int64_t i = 0; i < task->op_count && !task->own; i++)
        DGB_TRY(relocate_and_launch(self, task->ops[i]));
    return dgb_scatter_outputs(self);
}

dagblas_status dgb_enqueue_on_device(const dgb_device_run *self)
{
    const dgb_task *task = self->task;
    const dagblas_status status = enqueue(self);
    /* A buffer that was to be overwritten, and was not, must not be brought home. */
    for (int i = 0; i < task->tile_count; i++)
        if (task->tiles[i].use == DGB_WRITE)
            task->replicas[i]->is_void = status != DAGBLAS_SUCCESS;
    return status;
}
