#include "codelets/gather.h"

#include "kernels/core/error.h"

enum { SCRATCH_ALIGNMENT = 256 };

bool dgb_walks_matrix(const dgb_task *task)
{
    const dgb_op *op = task->ops;
    return op->code == DGB_MATVEC && op->batch == 0 && op->type != DAGBLAS_HALF &&
           op->a.structure == DGB_GENERAL && op->a.storage == DGB_FULL;
}

bool dgb_is_gathered(const dgb_task *task, int operand)
{
    return task->locations[operand].piece_count > 1 && !(operand == 0 && dgb_walks_matrix(task));
}

/* The first operand with the same elements: identical vectors must stay identical. */
static int first_twin(const dgb_task *task, int operand)
{
    const dgb_rect rect = dgb_rect_of_host_view(&task->ops->operand[operand]);
    for (int i = 0; i < operand && task->ops->batch == 0; i++) {
        const dgb_rect other = dgb_rect_of_host_view(&task->ops->operand[i]);
        if (dgb_is_gathered(task, i) && dgb_rect_compare(&rect, &other) == 0)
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
        if (!dgb_is_gathered(task, i) || first_twin(task, i) != i)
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

dgb_piece dgb_whole_operand(const dgb_task *task, int operand)
{
    if (!dgb_is_gathered(task, operand))
        return *dgb_pieces_of(task, operand);
    const int64_t size = dgb_size_of(task->ops->operand[operand].type);
    const int twin = first_twin(task, operand);
    return (dgb_piece){.tile = task->tile_count,
                       .offset = start_after(task, twin, scratch_before(task, twin)) / size,
                       .ld = task->locations[operand].rows};
}

static dagblas_status copy_block(const dgb_device_run *self, int64_t size, const dgb_piece *from,
                                 const dgb_piece *to)
{
    const dgb_piece *ends[2] = {from, to};
    cl_mem buffers[2];
    size_t starts[2], origins[2][3] = {{0}}, pitches[2];
    for (int i = 0; i < 2; i++) {
        const dgb_replica *replica = self->task->replicas[ends[i]->tile];
        buffers[i] = replica->buffer;
        starts[i] = (size_t)(replica->offset + ends[i]->offset * size);
        pitches[i] = (size_t)(ends[i]->ld * size);
        origins[i][0] = starts[i] % pitches[i];
        origins[i][1] = starts[i] / pitches[i];
    }
    const size_t region[3] = {(size_t)(from->rows * size), (size_t)from->cols, 1};
    const cl_uint wait_count = self->after != NULL;
    const cl_event *wait_list = self->after ? &self->after : NULL;
    cl_int error;
    if (from->cols == 1 || (from->rows == from->ld && from->rows == to->ld))
        error = clEnqueueCopyBuffer(self->queue, buffers[0], buffers[1], starts[0], starts[1],
                                    region[0] * region[1], wait_count, wait_list, NULL);
    else
        error = clEnqueueCopyBufferRect(self->queue, buffers[0], buffers[1], origins[0], origins[1],
                                        region, pitches[0], 0, pitches[1], 0, wait_count, wait_list,
                                        NULL);
    return dgb_cl_status(error, "a copy between tiles");
}

dagblas_status dgb_exchange_with_scratch(const dgb_device_run *self, int operand, bool gathers)
{
    const dgb_task *task = self->task;
    const int64_t size = dgb_size_of(task->ops->operand[operand].type);
    const dgb_piece whole = dgb_whole_operand(task, operand);
    for (int i = 0; i < task->locations[operand].piece_count; i++) {
        const dgb_piece *piece = &dgb_pieces_of(task, operand)[i];
        dgb_piece place = *piece;
        place.tile = whole.tile;
        place.offset = whole.offset + piece->row + piece->col * whole.ld;
        place.ld = whole.ld;
        DGB_TRY(copy_block(self, size, gathers ? piece : &place, gathers ? &place : piece));
    }
    return DAGBLAS_SUCCESS;
}
