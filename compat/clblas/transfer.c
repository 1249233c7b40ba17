#include "compat/clblas/transfer.h"

#include <stdint.h>

/* A block, in bytes. A line is a column, or a row of a row-major matrix. */
typedef struct lines {
    size_t start, pitch, length, count;
} lines;

/* ---- Checks ---- */

/* a * b + c; false if that overflows. */
static bool multiply_add(size_t a, size_t b, size_t c, size_t *result)
{
    return !__builtin_mul_overflow(a, b, result) && !__builtin_add_overflow(*result, c, result);
}

static bool is_inside(size_t first, size_t count, size_t whole)
{
    return first <= whole && count <= whole - first;
}

static clblasStatus locate(const dgb_clblas_transfer *t, const dgb_clblas_operand *operand,
                           lines *block)
{
    const bool by_columns = t->order == clblasColumnMajor;
    const size_t size = t->element_size, length = by_columns ? t->m : t->n;
    block->count = by_columns ? t->n : t->m;
    if (t->order > clblasColumnMajor || size == 0 ||
        !is_inside(operand->row, t->m, operand->rows) ||
        !is_inside(operand->col, t->n, operand->cols))
        return clblasInvalidValue;
    if (length == 0 || block->count == 0) {
        block->count = 0;
        return clblasSuccess;
    }
    size_t first, end;
    if (operand->ld < length ||
        !multiply_add(by_columns ? operand->col : operand->row, operand->ld, operand->offset,
                      &first) ||
        __builtin_add_overflow(first, by_columns ? operand->row : operand->col, &first) ||
        !multiply_add(first, size, 0, &block->start) ||
        !multiply_add(operand->ld, size, 0, &block->pitch) ||
        !multiply_add(block->count - 1, block->pitch, block->start, &end) ||
        !multiply_add(length, size, end, &end))
        return clblasInvalidValue;
    block->length = length * size;
    size_t bytes = SIZE_MAX;
    if (!operand->host && (!operand->buffer || clGetMemObjectInfo(operand->buffer, CL_MEM_SIZE,
                                                                  sizeof bytes, &bytes, NULL)))
        return clblasInvalidMemObject;
    return end <= bytes ? clblasSuccess : clblasInvalidValue;
}

/* ---- Commands ---- */

static cl_int do_nothing(const dgb_clblas_command *c, cl_event *done)
{
    return clEnqueueMarkerWithWaitList(c->queue, c->wait_count, c->wait_list, done);
}

static clblasStatus finish(const dgb_clblas_command *c, cl_int error, cl_event done)
{
    if (error)
        return (clblasStatus)error;
    if (c->blocks)
        error = clWaitForEvents(1, &done);
    if (c->event)
        *c->event = done;
    else
        clReleaseEvent(done);
    return (clblasStatus)error;
}

static cl_int copy(const dgb_clblas_command *c, const dgb_clblas_operand *a, lines from,
                   const dgb_clblas_operand *b, lines to, cl_event *done)
{
    const size_t source[3] = {from.start % from.pitch, from.start / from.pitch, 0};
    const size_t target[3] = {to.start % to.pitch, to.start / to.pitch, 0};
    const size_t region[3] = {from.length, from.count, 1};
    if (a->host)
        return clEnqueueWriteBufferRect(c->queue, b->buffer, CL_FALSE, target, source, region,
                                        to.pitch, 0, from.pitch, 0, a->host, c->wait_count,
                                        c->wait_list, done);
    if (b->host)
        return clEnqueueReadBufferRect(c->queue, a->buffer, CL_FALSE, source, target, region,
                                       from.pitch, 0, to.pitch, 0, b->host, c->wait_count,
                                       c->wait_list, done);
    return clEnqueueCopyBufferRect(c->queue, a->buffer, b->buffer, source, target, region,
                                   from.pitch, 0, to.pitch, 0, c->wait_count, c->wait_list, done);
}

clblasStatus dgb_clblas_move(const dgb_clblas_transfer *transfer)
{
    const dgb_clblas_command *c = &transfer->command;
    lines from, to;
    clblasStatus status = locate(transfer, &transfer->a, &from);
    if (!status)
        status = locate(transfer, &transfer->b, &to);
    if (status)
        return status;
    cl_event done = NULL;
    const cl_int error = from.count == 0 ? do_nothing(c, &done)
                                         : copy(c, &transfer->a, from, &transfer->b, to, &done);
    return finish(c, error, done);
}

/* OpenCL fills only consecutive bytes. So one line is filled, and copies then double the lines. */
static cl_int fill(const dgb_clblas_transfer *t, lines block, cl_event *done)
{
    const dgb_clblas_command *c = &t->command;
    size_t filled = block.length == block.pitch ? block.count : 1;
    cl_int error =
        clEnqueueFillBuffer(c->queue, t->a.buffer, t->pattern, t->element_size, block.start,
                            filled * block.length, c->wait_count, c->wait_list, done);
    for (; !error && filled < block.count; filled *= 2) {
        lines from = block, to = block;
        from.count = filled < block.count - filled ? filled : block.count - filled;
        to.start += filled * block.pitch;
        cl_event before = *done;
        const dgb_clblas_command after = {c->queue, 1, &before, false, NULL};
        error = copy(&after, &t->a, from, &t->a, to, done);
        clReleaseEvent(before);
    }
    return error;
}

clblasStatus dgb_clblas_fill(const dgb_clblas_transfer *transfer)
{
    const dgb_clblas_command *c = &transfer->command;
    lines block;
    const clblasStatus status = locate(transfer, &transfer->a, &block);
    if (status)
        return status;
    cl_event done = NULL;
    const cl_int error = block.count == 0 ? do_nothing(c, &done) : fill(transfer, block, &done);
    return finish(c, error, done);
}
