#include "codelets/device_body.h"

#include <stdlib.h>

#include "codelets/event.h"
#include "codelets/own_task.h"
#include "common/message.h"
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

/* Finds each problem in a tile that lists them. Even spacing needs no table on the device. */
static void point_at_list(const dgb_device_run *self, dgb_view *view, int tile, int64_t problems,
                          int64_t *offsets)
{
    const dgb_footprint *footprint = &self->task->tiles[tile].data->footprint;
    const dgb_replica *replica = self->task->replicas[tile];
    bool is_even = true;
    for (int64_t p = 0; p < problems; p++) {
        const dgb_view one = dgb_view_of_problem(view, p);
        const dgb_rect rect = dgb_rect_of_host_view(&one);
        offsets[p] =
            (replica->offset + dgb_footprint_position(footprint, &rect)) / dgb_size_of(view->type);
        is_even &= p < 2 || offsets[p] - offsets[p - 1] == offsets[1] - offsets[0];
    }
    view->base = replica->buffer;
    view->ld = view->rows;
    view->pointers = NULL;
    view->offsets = is_even ? NULL : offsets;
    view->offset = is_even ? offsets[0] : 0;
    view->stride = is_even && problems > 1 ? offsets[1] - offsets[0] : 0;
}

/* ---- Launching ---- */

static dagblas_status launch(const dgb_device_run *self, const dgb_op *op)
{
    dgb_task *task = self->task;
    dgb_event_release(&task->event);
    bool began_writing = false;
    cl_event *event = task->shares_event ? NULL : &task->event;
    const dagblas_status status =
        task->own ? dgb_own_task_enqueue(self, op, &began_writing)
                  : dgb_kernels()->launch(op, self->queue, self->after, event, &began_writing);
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
    int64_t *offsets = NULL;
    if (op.batch > 0 && !(offsets = malloc((size_t)op.batch * DGB_OPERANDS * sizeof *offsets)))
        return DGB_FAIL_NO_MEMORY();
    for (int i = 0; i < DGB_OPERANDS; i++) {
        dgb_view *view = &op.operand[i];
        if (view->use == DGB_UNUSED)
            continue;
        const dgb_piece whole = dgb_whole_operand(task, i);
        if (task->locations[i].is_listed && offsets)
            point_at_list(self, view, whole.tile, op.batch, offsets + i * op.batch);
        else
            point_at(self, view, &whole);
    }
    const dagblas_status status =
        dgb_walks_matrix(task) ? walk_matrix(self, &op) : launch(self, &op);
    free(offsets);
    return status;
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
    for (int i = 0; i < DGB_OPERANDS; i++) {
        const dgb_view *view = &task->ops->operand[i];
        if (dgb_is_gathered(task, i) && (dgb_reads(view->use) || view->part != DGB_WHOLE))
            DGB_TRY(dgb_exchange_with_scratch(self, i, true));
    }
    for (int64_t i = 0; i < task->op_count; i++)
        DGB_TRY(relocate_and_launch(self, task->ops[i]));
    for (int i = 0; i < DGB_OPERANDS; i++)
        if (dgb_is_gathered(task, i) && dgb_writes(task->ops->operand[i].use))
            DGB_TRY(dgb_exchange_with_scratch(self, i, false));
    return DAGBLAS_SUCCESS;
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
