#include "codelets/device_body.h"

#include <stdlib.h>

#include "kernels/core/error.h"
#include "kernels/gateway.h"

enum { SCRATCH_ALIGNMENT = 256 };

typedef struct body {
    dgb_task *task;
    dgb_replica *const *replicas;
    cl_command_queue queue;
} body;

static const dgb_piece *pieces_of(const dgb_task *task, int operand)
{
    return &task->pieces[task->locations[operand].first_piece];
}

/* ---- Scratch memory ---- */

/* A general matrix times a vector goes tile by tile, as gathering would triple its traffic. Half
 * cannot, since it is rounded only once. */
static bool walks_matrix(const dgb_task *task)
{
    const dgb_op *op = task->ops;
    return op->code == DGB_MATVEC && op->batch == 0 && op->type != DAGBLAS_HALF &&
           op->a.structure == DGB_GENERAL && op->a.storage == DGB_FULL;
}

static bool is_gathered(const dgb_task *task, int operand)
{
    return task->locations[operand].piece_count > 1 && !(operand == 0 && walks_matrix(task));
}

/* The first operand with the same elements: identical vectors must stay identical. */
static int first_twin(const dgb_task *task, int operand)
{
    const dgb_rect rect = dgb_rect_of_host_view(&task->ops->operand[operand]);
    for (int i = 0; i < operand && task->ops->batch == 0; i++) {
        const dgb_rect other = dgb_rect_of_host_view(&task->ops->operand[i]);
        if (is_gathered(task, i) && dgb_rect_compare(&rect, &other) == 0)
            return i;
    }
    return operand;
}

static int64_t column_bytes(const dgb_task *task, int operand)
{
    return task->locations[operand].rows * dgb_size_of(task->ops->operand[operand].type);
}

/* An operand starts on a whole column, so that no rectangle in it wraps around the pitch: NVIDIA
 * refuses a copy whose last row of whole pitch would end beyond the buffer. */
static int64_t start_after(const dgb_task *task, int operand, int64_t bytes)
{
    return dgb_ceil_div(bytes, column_bytes(task, operand)) * column_bytes(task, operand);
}

/* The scratch memory that the operands before this one fill. */
static int64_t scratch_before(const dgb_task *task, int operand)
{
    int64_t bytes = 0;
    for (int i = 0; i < operand; i++) {
        if (!is_gathered(task, i) || first_twin(task, i) != i)
            continue;
        bytes = start_after(task, i, bytes) + task->locations[i].cols * column_bytes(task, i);
        bytes = dgb_ceil_div(bytes, SCRATCH_ALIGNMENT) * SCRATCH_ALIGNMENT;
    }
    return bytes;
}

int64_t dgb_scratch_bytes(const dgb_task *task)
{
    return scratch_before(task, DGB_OPERANDS);
}

/* Where the whole operand is for the kernel: its only piece, or its place in the scratch. */
static dgb_piece whole_operand(const dgb_task *task, int operand)
{
    if (!is_gathered(task, operand))
        return *pieces_of(task, operand);
    const int64_t size = dgb_size_of(task->ops->operand[operand].type);
    const int twin = first_twin(task, operand);
    return (dgb_piece){.tile = task->tile_count,
                       .offset = start_after(task, twin, scratch_before(task, twin)) / size,
                       .ld = task->locations[operand].rows};
}

static dagblas_status copy_block(const body *self, int64_t size, const dgb_piece *from,
                                 const dgb_piece *to)
{
    const dgb_piece *ends[2] = {from, to};
    size_t origins[2][3] = {{0}}, pitches[2];
    for (int i = 0; i < 2; i++) {
        origins[i][0] = (size_t)(ends[i]->offset % ends[i]->ld * size);
        origins[i][1] = (size_t)(ends[i]->offset / ends[i]->ld);
        pitches[i] = (size_t)(ends[i]->ld * size);
    }
    const size_t region[3] = {(size_t)(from->rows * size), (size_t)from->cols, 1};
    cl_mem source = self->replicas[from->tile]->buffer, target = self->replicas[to->tile]->buffer;
    cl_int error;
    if (from->cols == 1 || (from->rows == from->ld && from->rows == to->ld))
        error =
            clEnqueueCopyBuffer(self->queue, source, target, (size_t)(from->offset * size),
                                (size_t)(to->offset * size), region[0] * region[1], 0, NULL, NULL);
    else
        error = clEnqueueCopyBufferRect(self->queue, source, target, origins[0], origins[1], region,
                                        pitches[0], 0, pitches[1], 0, 0, NULL, NULL);
    return dgb_cl_status(error, "a copy between tiles");
}

static dagblas_status exchange_with_scratch(const body *self, int operand, bool gathers)
{
    const dgb_task *task = self->task;
    const int64_t size = dgb_size_of(task->ops->operand[operand].type);
    const dgb_piece whole = whole_operand(task, operand);
    for (int i = 0; i < task->locations[operand].piece_count; i++) {
        const dgb_piece *piece = &pieces_of(task, operand)[i];
        dgb_piece place = *piece;
        place.tile = whole.tile;
        place.offset = whole.offset + piece->row + piece->col * whole.ld;
        place.ld = whole.ld;
        DGB_TRY(copy_block(self, size, gathers ? piece : &place, gathers ? &place : piece));
    }
    return DAGBLAS_SUCCESS;
}

/* ---- From host views to device views ---- */

static void point_at(const body *self, dgb_view *view, const dgb_piece *piece)
{
    view->base = self->replicas[piece->tile]->buffer;
    view->offset = piece->offset;
    view->ld = piece->ld;
    if (view->stride != 0)
        view->stride = view->ld * view->cols;
}

/* Finds each problem in a tile that lists them. Even spacing needs no table on the device. */
static void point_at_list(const body *self, dgb_view *view, int tile, int64_t problems,
                          int64_t *offsets)
{
    const dgb_footprint *footprint = &self->task->tiles[tile].data->footprint;
    bool is_even = true;
    for (int64_t p = 0; p < problems; p++) {
        const dgb_view one = dgb_view_of_problem(view, p);
        const dgb_rect rect = dgb_rect_of_host_view(&one);
        offsets[p] = dgb_footprint_position(footprint, &rect) / dgb_size_of(view->type);
        is_even &= p < 2 || offsets[p] - offsets[p - 1] == offsets[1] - offsets[0];
    }
    view->base = self->replicas[tile]->buffer;
    view->ld = view->rows;
    view->pointers = NULL;
    view->offsets = is_even ? NULL : offsets;
    view->offset = is_even ? offsets[0] : 0;
    view->stride = is_even && problems > 1 ? offsets[1] - offsets[0] : 0;
}

/* ---- Launching ---- */

static dagblas_status launch(const body *self, const dgb_op *op)
{
    dgb_task *task = self->task;
    if (task->event)
        clReleaseEvent(task->event);
    task->event = NULL;
    bool began_writing = false;
    const dagblas_status status =
        dgb_kernels()->launch(op, self->queue, &task->event, &began_writing);
    task->began_writing |= began_writing || status == DAGBLAS_SUCCESS;
    return status;
}

static dgb_view vector_block(const dgb_view *vector, int64_t first, int64_t count)
{
    const int64_t step = dgb_vector_step(vector);
    const int64_t lowest = dgb_vector_first(vector) + (step < 0 ? first + count - 1 : first) * step;
    return dgb_vector_view(vector->type, vector->use, vector->base, lowest, count, step);
}

static dagblas_status walk_matrix(const body *self, const dgb_op *op)
{
    for (int i = 0; i < self->task->locations[0].piece_count; i++) {
        const dgb_piece *piece = &pieces_of(self->task, 0)[i];
        dgb_op part = *op;
        point_at(self, &part.a, piece);
        part.m = part.a.rows = piece->rows;
        part.n = part.a.cols = piece->cols;
        const int64_t row = op->a.transposed ? piece->col : piece->row;
        const int64_t col = op->a.transposed ? piece->row : piece->col;
        part.b = vector_block(&op->b, col, dgb_view_width(&part.a));
        part.c = vector_block(&op->c, row, dgb_view_height(&part.a));
        dgb_op_set_beta(&part, col == 0 ? op->beta : DGB_ONE);
        DGB_TRY(launch(self, &part));
    }
    return DAGBLAS_SUCCESS;
}

static dagblas_status relocate_and_launch(const body *self, dgb_op op)
{
    const dgb_task *task = self->task;
    int64_t *offsets = NULL;
    if (op.batch > 0 && !(offsets = malloc((size_t)op.batch * DGB_OPERANDS * sizeof *offsets)))
        return DGB_FAIL_NO_MEMORY();
    for (int i = 0; i < DGB_OPERANDS; i++) {
        dgb_view *view = &op.operand[i];
        if (view->use == DGB_UNUSED)
            continue;
        const dgb_piece whole = whole_operand(task, i);
        if (task->locations[i].is_listed && offsets)
            point_at_list(self, view, whole.tile, op.batch, offsets + i * op.batch);
        else
            point_at(self, view, &whole);
    }
    const dagblas_status status = walks_matrix(task) ? walk_matrix(self, &op) : launch(self, &op);
    free(offsets);
    return status;
}

static dagblas_status check_replicas(const body *self)
{
    const dgb_task *task = self->task;
    for (int i = 0; i < task->tile_count + (task->scratch != NULL); i++) {
        if (!self->replicas[i]->buffer)
            return DGB_FAIL(DAGBLAS_OUT_OF_DEVICE_MEMORY, "the device refused a tile's buffer");
        if (i < task->tile_count && dgb_reads(task->tiles[i].use) && self->replicas[i]->is_void)
            return DGB_FAIL(DAGBLAS_OPENCL_FAILED, "a tile could not be copied to the device");
    }
    return DAGBLAS_SUCCESS;
}

static dagblas_status enqueue(const body *self)
{
    const dgb_task *task = self->task;
    DGB_TRY(check_replicas(self));
    for (int i = 0; i < DGB_OPERANDS; i++) {
        const dgb_view *view = &task->ops->operand[i];
        if (is_gathered(task, i) && (dgb_reads(view->use) || view->part != DGB_WHOLE))
            DGB_TRY(exchange_with_scratch(self, i, true));
    }
    for (int64_t i = 0; i < task->op_count; i++)
        DGB_TRY(relocate_and_launch(self, task->ops[i]));
    for (int i = 0; i < DGB_OPERANDS; i++)
        if (is_gathered(task, i) && dgb_writes(task->ops->operand[i].use))
            DGB_TRY(exchange_with_scratch(self, i, false));
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_enqueue_on_device(dgb_task *task, dgb_replica *const *replicas,
                                     cl_command_queue queue)
{
    const dagblas_status status = enqueue(&(body){task, replicas, queue});
    /* A buffer that was to be overwritten, and was not, must not be brought home. */
    for (int i = 0; i < task->tile_count; i++)
        if (task->tiles[i].use == DGB_WRITE)
            replicas[i]->is_void = status != DAGBLAS_SUCCESS;
    return status;
}
