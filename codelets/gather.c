#include "codelets/gather.h"

#include "codelets/scattered.h"
#include "kernels/core/error.h"
#include "kernels/gateway.h"

enum { SCRATCH_ALIGNMENT = 256, LARGE_GATHER = 16 << 20 };

bool dgb_walks_matrix(const dgb_task *task)
{
    const dgb_op *op = task->ops;
    return op->code == DGB_MATVEC && op->batch == 0 && op->type != DAGBLAS_HALF &&
           op->a.structure == DGB_GENERAL && op->a.storage == DGB_FULL &&
           !task->locations[0].scattered;
}

bool dgb_is_gathered(const dgb_task *task, int operand)
{
    const dgb_location *location = &task->locations[operand];
    if (location->scattered)
        return !location->scattered->is_in_place;
    return location->piece_count > 1 && !(operand == 0 && dgb_walks_matrix(task));
}

static bool are_twins(const dgb_task *task, int first, int second)
{
    const dgb_scattered *a = task->locations[first].scattered,
                        *b = task->locations[second].scattered;
    if (a || b)
        return a && b && dgb_footprint_compare(&a->footprint, &b->footprint) == 0;
    const dgb_rect left = dgb_rect_of_host_view(dgb_operand_of(task->ops, first));
    const dgb_rect right = dgb_rect_of_host_view(dgb_operand_of(task->ops, second));
    return task->ops->batch == 0 && dgb_rect_compare(&left, &right) == 0;
}

/* The first operand with the same elements: identical vectors must stay identical. */
static int first_twin(const dgb_task *task, int operand)
{
    for (int i = 0; i < operand; i++)
        if (dgb_is_gathered(task, i) && are_twins(task, i, operand))
            return i;
    return operand;
}

static int64_t element_bytes(const dgb_task *task, int operand)
{
    const dgb_scattered *scattered = task->locations[operand].scattered;
    return dgb_size_of(scattered ? scattered->type : dgb_operand_of(task->ops, operand)->type);
}

static int64_t gathered_bytes(const dgb_task *task, int operand)
{
    const dgb_location *location = &task->locations[operand];
    return location->scattered ? location->scattered->footprint.bytes
                               : location->rows * location->cols * element_bytes(task, operand);
}

/* A block starts on a whole column, so that no rectangle in it wraps around the pitch: NVIDIA
 * refuses a copy whose last row of whole pitch would end beyond the buffer. */
static int64_t start_after(const dgb_task *task, int operand, int64_t bytes)
{
    const dgb_location *location = &task->locations[operand];
    const int64_t column =
        (location->scattered ? 1 : location->rows) * element_bytes(task, operand);
    return dgb_ceil_div(bytes, column) * column;
}

/* The scratch memory that the operands before this one fill. */
static int64_t scratch_before(const dgb_task *task, int operand)
{
    int64_t bytes = 0;
    for (int i = 0; i < operand; i++) {
        if (!dgb_is_gathered(task, i) || first_twin(task, i) != i)
            continue;
        bytes = start_after(task, i, bytes) + gathered_bytes(task, i);
        bytes = dgb_ceil_div(bytes, SCRATCH_ALIGNMENT) * SCRATCH_ALIGNMENT;
    }
    return bytes;
}

int64_t dgb_scratch_bytes(const dgb_task *task)
{
    return scratch_before(task, task->operand_count);
}

dgb_piece dgb_whole_operand(const dgb_task *task, int operand)
{
    if (!dgb_is_gathered(task, operand))
        return *dgb_pieces_of(task, operand);
    const int64_t size = element_bytes(task, operand);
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

static dgb_view view_of_piece(const dgb_task *task, dagblas_type type, const dgb_piece *piece)
{
    const dgb_replica *replica = task->replicas[piece->tile];
    return (dgb_view){.base = replica->buffer,
                      .offset = replica->offset / dgb_size_of(type) + piece->offset,
                      .rows = piece->rows,
                      .cols = piece->cols,
                      .ld = piece->ld,
                      .type = type};
}

/* Our kernel copies a large rectangle faster than NVIDIA's driver does. */
static dagblas_status copy_large_block(const dgb_device_run *self, dagblas_type type,
                                       const dgb_piece *from, const dgb_piece *to)
{
    const dgb_op op = {.code = DGB_OMATCOPY,
                       .type = type,
                       .alpha = DGB_ONE,
                       .a = view_of_piece(self->task, type, from),
                       .b = view_of_piece(self->task, type, to)};
    bool began_writing;
    return dgb_kernels()->launch(&op, self->queue, self->after, NULL, &began_writing);
}

static dgb_view array_at(const dgb_task *task, int operand, int tile, int64_t offset)
{
    const dgb_replica *replica = task->replicas[tile];
    return (dgb_view){.base = replica->buffer,
                      .offset = replica->offset / element_bytes(task, operand) + offset,
                      .type = task->locations[operand].scattered->type};
}

/* A kernel for each tile, however many runs it has. */
static dagblas_status move_parts(const dgb_device_run *self, int operand, bool gathers)
{
    const dgb_task *task = self->task;
    const dgb_scattered *scattered = task->locations[operand].scattered;
    const dgb_piece whole = dgb_whole_operand(task, operand);
    dgb_op op = {.code = DGB_MOVE,
                 .type = DAGBLAS_FLOAT,
                 .backward = !gathers,
                 .b = array_at(task, operand, whole.tile, whole.offset)};
    for (int p = 0; p < scattered->part_count; p++) {
        op.a = array_at(task, operand, dgb_pieces_of(task, operand)[p].tile, 0);
        op.moves = &scattered->moves[scattered->parts[p].first_move];
        op.k = scattered->parts[p].move_count;
        bool began_writing;
        DGB_TRY(dgb_kernels()->launch(&op, self->queue, self->after, NULL, &began_writing));
    }
    return DAGBLAS_SUCCESS;
}

static dagblas_status exchange_with_scratch(const dgb_device_run *self, int operand, bool gathers)
{
    const dgb_task *task = self->task;
    if (task->locations[operand].scattered)
        return move_parts(self, operand, gathers);
    const int64_t size = element_bytes(task, operand);
    const dagblas_type type = dgb_operand_of(task->ops, operand)->type;
    const bool is_large = type != DAGBLAS_INT64 && gathered_bytes(task, operand) >= LARGE_GATHER;
    const dgb_piece whole = dgb_whole_operand(task, operand);
    for (int i = 0; i < task->locations[operand].piece_count; i++) {
        const dgb_piece *piece = &dgb_pieces_of(task, operand)[i];
        dgb_piece place = *piece;
        place.tile = whole.tile;
        place.offset = whole.offset + piece->row + piece->col * whole.ld;
        place.ld = whole.ld;
        const dgb_piece *from = gathers ? piece : &place, *to = gathers ? &place : piece;
        DGB_TRY(is_large ? copy_large_block(self, type, from, to)
                         : copy_block(self, size, from, to));
    }
    return DAGBLAS_SUCCESS;
}

static dgb_use use_of(const dgb_task *task, int operand)
{
    const dgb_scattered *scattered = task->locations[operand].scattered;
    return scattered ? scattered->use : dgb_operand_of(task->ops, operand)->use;
}

/* The other triangle is scattered back with the rest, so it must be there. */
dagblas_status dgb_gather_inputs(const dgb_device_run *self)
{
    const dgb_task *task = self->task;
    for (int i = 0; i < task->operand_count; i++)
        if (dgb_is_gathered(task, i) &&
            (dgb_reads(use_of(task, i)) || dgb_operand_of(task->ops, i)->part != DGB_WHOLE))
            DGB_TRY(exchange_with_scratch(self, i, true));
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_scatter_outputs(const dgb_device_run *self)
{
    for (int i = 0; i < self->task->operand_count; i++)
        if (dgb_is_gathered(self->task, i) && dgb_writes(use_of(self->task, i)))
            DGB_TRY(exchange_with_scratch(self, i, false));
    return DAGBLAS_SUCCESS;
}
