/* A vector is a matrix of one row, whose leading dimension is the increment. */
#include "dagblas/cl_transfer.h"

#include "common/describe/operands.h"
#include "kernels/api/call.h"
#include "kernels/core/stream.h"

/* Long columns start on a cache line, for at most an eighth more memory. */
enum { LINE_BYTES = 128, SHORTEST_PADDED_BYTES = 8 * LINE_BYTES };

typedef struct transfer {
    dgb_args shape;
    dgb_array_arg host, device;
    bool is_upload, blocking;
    cl_command_queue queue;
    cl_uint wait_count;
    const cl_event *wait_list;
} transfer;

static dgb_args shape_of(const char *name, dagblas_type type, dagblas_layout layout, int64_t m,
                         int64_t n)
{
    return (dgb_args){.name = name, .type = type, .layout = layout, .m = m, .n = n};
}

static dagblas_status check_shape(const dgb_args *shape)
{
    if ((unsigned)shape->type >= DGB_TYPES)
        return DGB_REFUSE(shape, DAGBLAS_UNSUPPORTED_PRECISION, "%d is not a type",
                          (int)shape->type);
    DGB_TRY(dgb_check_layout(shape));
    return dgb_check_shape(shape);
}

/* The two sides lie in different memories, so each is checked as the only operand of a call. */
static dagblas_status describe_side(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(dgb_matrix_operand(args, &args->c, DGB_WRITE, args->m, args->n, &op->c));
    return dgb_described_as(op, DGB_FILL, args->m == 0 || args->n == 0);
}

static dagblas_status check_side(const transfer *t, bool is_device, dgb_description *side)
{
    dgb_args args = t->shape;
    args.describe = describe_side;
    args.in_buffers = is_device;
    args.c = is_device ? t->device : t->host;
    return dgb_describe(&args, side);
}

/* `count` runs of `bytes`, from these byte offsets on. */
typedef struct piece {
    size_t device_start, host_start, bytes, count;
} piece;

static dagblas_status copy_piece(dgb_stream *stream, const transfer *t, piece p)
{
    const size_t size = (size_t)dgb_size_of(t->shape.type);
    cl_mem buffer = (cl_mem)t->device.base;
    char *host = (char *)t->host.base + p.host_start;
    cl_event made = NULL;
    const dgb_command command = dgb_stream_begin_command(stream, &made);
    cl_int error = CL_SUCCESS;
    if (p.count == 1 && t->is_upload) {
        error = clEnqueueWriteBuffer(t->queue, buffer, t->blocking, p.device_start, p.bytes, host,
                                     command.wait_count, command.wait_list, command.event);
    } else if (p.count == 1) {
        error = clEnqueueReadBuffer(t->queue, buffer, t->blocking, p.device_start, p.bytes, host,
                                    command.wait_count, command.wait_list, command.event);
    } else {
        const size_t pitch = (size_t)t->device.ld * size, host_pitch = (size_t)t->host.ld * size;
        const size_t origin[3] = {p.device_start % pitch, p.device_start / pitch, 0};
        const size_t host_origin[3] = {0, 0, 0}, region[3] = {p.bytes, p.count, 1};
        if (t->is_upload)
            error = clEnqueueWriteBufferRect(t->queue, buffer, t->blocking, origin, host_origin,
                                             region, pitch, 0, host_pitch, 0, host,
                                             command.wait_count, command.wait_list, command.event);
        else
            error = clEnqueueReadBufferRect(t->queue, buffer, t->blocking, origin, host_origin,
                                            region, pitch, 0, host_pitch, 0, host,
                                            command.wait_count, command.wait_list, command.event);
    }
    return dgb_stream_end_command(stream, error, made, t->shape.name);
}

/* NVIDIA's driver refuses some valid rectangles. So ours never cross a multiple of the pitch, and
 * leave the last run, which the buffer may not hold a whole pitch for, to a copy of its own. */
static dagblas_status copy_view(dgb_stream *stream, const transfer *t, const dgb_view *view)
{
    const size_t size = (size_t)dgb_size_of(view->type), last = (size_t)view->cols - 1;
    const size_t run = (size_t)view->rows * size, start = (size_t)view->offset * size;
    if (last == 0 || (t->host.ld == view->rows && t->device.ld == view->rows))
        return copy_piece(stream, t, (piece){start, 0, run * (last + 1), 1});

    const size_t pitch = (size_t)t->device.ld * size, host_pitch = (size_t)t->host.ld * size;
    const size_t room = pitch - start % pitch;
    DGB_TRY(copy_piece(stream, t, (piece){start, 0, run < room ? run : room, last}));
    if (run > room)
        DGB_TRY(copy_piece(stream, t, (piece){start + room, room, run - room, last}));
    return copy_piece(stream, t, (piece){start + last * pitch, last * host_pitch, run, 1});
}

/* An empty transfer still stands for its wait list. */
static dagblas_status enqueue(const transfer *t, const dgb_description *device, cl_event *event)
{
    dgb_stream stream;
    dagblas_status status = DAGBLAS_SUCCESS;
    DGB_TRY(dgb_stream_open(&stream, t->queue, t->wait_count, t->wait_list, event));
    if (device->count > 0)
        status = copy_view(&stream, t, &device->ops->c);
    else if (t->blocking && t->wait_count > 0)
        status = dgb_cl_status(clWaitForEvents(t->wait_count, t->wait_list), t->shape.name);
    return dgb_stream_close(&stream, status);
}

static dagblas_status check_and_enqueue(const transfer *t, cl_event *event)
{
    dgb_description host, device;
    cl_context context = NULL;
    DGB_TRY(check_shape(&t->shape));
    DGB_TRY(check_side(t, false, &host));
    DGB_TRY(check_side(t, true, &device));
    DGB_TRY(dgb_cl_find_context(&t->shape, t->queue, &context));
    DGB_TRY(dgb_cl_check_wait_list(&t->shape, context, t->wait_count, t->wait_list));
    if (device.count > 0) {
        /* A buffer's flags for kernels do not bind the host. */
        const dgb_reach reach = {device.reach[2].start, device.reach[2].end, DGB_UNUSED};
        DGB_TRY(dgb_cl_check_buffer(&t->shape, context, &t->device, &reach));
    }
    return enqueue(t, &device, event);
}

static dagblas_status run(const transfer *t, cl_event *event)
{
    cl_event done = NULL;
    const dagblas_status status = check_and_enqueue(t, event ? &done : NULL);
    if (event)
        *event = status == DAGBLAS_SUCCESS ? done : NULL;
    return status;
}

dagblas_status dagblas_cl_write_matrix(dagblas_type type, dagblas_layout layout, int64_t m,
                                       int64_t n, const void *a, int64_t lda, cl_mem b,
                                       int64_t b_offset, int64_t ldb, bool blocking,
                                       cl_command_queue queue, cl_uint wait_count,
                                       const cl_event *wait_list, cl_event *event)
{
    const dgb_array_arg host = {.role = DGB_A, .base = a, .ld = lda};
    const dgb_array_arg device = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb};
    const dgb_args shape = shape_of(__func__, type, layout, m, n);
    return run(&(transfer){shape, host, device, true, blocking, queue, wait_count, wait_list},
               event);
}

dagblas_status dagblas_cl_read_matrix(dagblas_type type, dagblas_layout layout, int64_t m,
                                      int64_t n, cl_mem a, int64_t a_offset, int64_t lda, void *b,
                                      int64_t ldb, bool blocking, cl_command_queue queue,
                                      cl_uint wait_count, const cl_event *wait_list,
                                      cl_event *event)
{
    const dgb_array_arg device = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda};
    const dgb_array_arg host = {.role = DGB_B, .base = b, .ld = ldb};
    const dgb_args shape = shape_of(__func__, type, layout, m, n);
    return run(&(transfer){shape, host, device, false, blocking, queue, wait_count, wait_list},
               event);
}

dagblas_status dagblas_cl_write_vector(dagblas_type type, int64_t n, const void *x, int64_t incx,
                                       cl_mem y, int64_t y_offset, int64_t incy, bool blocking,
                                       cl_command_queue queue, cl_uint wait_count,
                                       const cl_event *wait_list, cl_event *event)
{
    const dgb_array_arg host = {.role = DGB_X, .base = x, .inc = incx};
    const dgb_array_arg device = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy};
    const dgb_args shape = shape_of(__func__, type, DAGBLAS_COL_MAJOR, 1, n);
    return run(&(transfer){shape, host, device, true, blocking, queue, wait_count, wait_list},
               event);
}

dagblas_status dagblas_cl_read_vector(dagblas_type type, int64_t n, cl_mem x, int64_t x_offset,
                                      int64_t incx, void *y, int64_t incy, bool blocking,
                                      cl_command_queue queue, cl_uint wait_count,
                                      const cl_event *wait_list, cl_event *event)
{
    const dgb_array_arg device = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx};
    const dgb_array_arg host = {.role = DGB_Y, .base = y, .inc = incy};
    const dgb_args shape = shape_of(__func__, type, DAGBLAS_COL_MAJOR, 1, n);
    return run(&(transfer){shape, host, device, false, blocking, queue, wait_count, wait_list},
               event);
}

static dagblas_status find_size(const dgb_args *shape, int64_t *ld, size_t *bytes)
{
    DGB_TRY(check_shape(shape));
    if (!ld || !bytes)
        return DGB_REFUSE(shape, DAGBLAS_NULL_ARGUMENT, "%s", "a pointer to a result is NULL");
    const int64_t size = dgb_size_of(shape->type);
    const int64_t run = dgb_max(dgb_is_row_major(shape) ? shape->n : shape->m, 1);
    const int64_t runs = dgb_max(dgb_is_row_major(shape) ? shape->m : shape->n, 1);
    const int64_t unit = run < SHORTEST_PADDED_BYTES / size ? 1 : LINE_BYTES / size;
    const int64_t padded = dgb_saturated_product(dgb_ceil_div(run, unit), unit);
    const int64_t total = dgb_saturated_product(dgb_saturated_product(padded, runs), size);
    if (total > DGB_MAX_BYTES)
        return DGB_REFUSE(shape, DAGBLAS_TOO_LARGE,
                          "a matrix of %" PRId64 " x %" PRId64 " is larger than any memory",
                          shape->m, shape->n);
    *ld = padded;
    *bytes = (size_t)total;
    return DAGBLAS_SUCCESS;
}

dagblas_status dagblas_cl_matrix_size(dagblas_type type, dagblas_layout layout, int64_t m,
                                      int64_t n, int64_t *ld, size_t *bytes)
{
    const dgb_args shape = shape_of(__func__, type, layout, m, n);
    return find_size(&shape, ld, bytes);
}

dagblas_status dagblas_cl_create_matrix(dagblas_type type, dagblas_layout layout, int64_t m,
                                        int64_t n, const void *a, int64_t lda, cl_mem *b,
                                        int64_t *ldb, cl_command_queue queue)
{
    transfer upload = {.shape = shape_of(__func__, type, layout, m, n),
                       .host = {.role = DGB_A, .base = a, .ld = lda},
                       .is_upload = true,
                       .blocking = true,
                       .queue = queue};
    if (!b)
        return DGB_REFUSE(&upload.shape, DAGBLAS_NULL_ARGUMENT, "%s is NULL", "b");
    *b = NULL;
    size_t bytes = 0;
    cl_context context = NULL;
    DGB_TRY(find_size(&upload.shape, ldb, &bytes));
    DGB_TRY(dgb_cl_find_context(&upload.shape, queue, &context));

    cl_int error = CL_SUCCESS;
    cl_mem buffer = clCreateBuffer(context, CL_MEM_READ_WRITE, bytes, NULL, &error);
    DGB_TRY(dgb_cl_status(error, __func__));
    upload.device = (dgb_array_arg){.role = DGB_B, .base = buffer, .ld = *ldb};
    cl_event written = NULL;
    dagblas_status status = a ? run(&upload, &written) : DAGBLAS_SUCCESS;
    if (written) {
        /* A blocking write frees the host memory, but may return before the buffer is complete. */
        status = dgb_cl_status(clWaitForEvents(1, &written), __func__);
        clReleaseEvent(written);
    }
    if (status == DAGBLAS_SUCCESS)
        *b = buffer;
    else
        clReleaseMemObject(buffer);
    return status;
}
