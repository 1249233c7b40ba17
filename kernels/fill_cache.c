/* Builds programs ahead of their first use. Where a routine picks its program by the operation or
 * the shape of a problem, it is given some to solve. */
#include "kernels/api/call.h"
#include "kernels/core/program.h"
#include "kernels/launchers.h"

static const char *const fixed_programs[] = {"level1/dot.cl",
                                             "level1/norm.cl",
                                             "level1/search.cl",
                                             "level2/product.cl",
                                             "level2/symmetric.cl",
                                             "level2/trsv.cl",
                                             "level2/rank_update.cl",
                                             "extensions/scale.cl",
                                             "extensions/laswp.cl",
                                             "extensions/omatcopy.cl",
                                             "extensions/convolution.cl",
                                             "extensions/geam.cl",
                                             "extensions/diagonal.cl",
                                             "extensions/indirect.cl",
                                             "extensions/matrix_sum.cl"};

static dagblas_status build_fixed_programs(dgb_stream *stream, dagblas_type type)
{
    for (size_t i = 0; i < sizeof fixed_programs / sizeof *fixed_programs; i++)
        DGB_TRY(
            dgb_program_prepare(stream, &(dgb_recipe){.file = fixed_programs[i], .type = type}));
    if (type == DAGBLAS_HALF)
        return DAGBLAS_SUCCESS;
    return dgb_program_prepare(stream, &(dgb_recipe){.file = "level1/givens.cl", .type = type});
}

static dgb_view lower(dgb_view view, dgb_structure structure)
{
    view.structure = structure;
    view.part = DGB_LOWER;
    return view;
}

static dagblas_status run_routines(dgb_stream *stream, dgb_view a, dgb_view b, dgb_view c)
{
    dgb_view right_side = c;
    right_side.transposed = b.transposed;
    const dgb_view x = dgb_view_block(&a, 0, 0, a.rows, 1), y = dgb_view_block(&c, 0, 0, c.rows, 1);
    const dgb_op ops[] = {
        {.code = DGB_GEMM, .a = a, .b = b, .c = c},
        {.code = DGB_SYMM, .a = lower(a, DGB_SYMMETRIC), .b = b, .c = right_side},
        {.code = DGB_TRMM, .a = lower(a, DGB_TRIANGULAR), .b = right_side},
        {.code = DGB_TRSM, .a = lower(a, DGB_TRIANGULAR), .b = right_side},
        {.code = DGB_TRSV, .a = lower(a, DGB_TRIANGULAR), .b = y},
        {.code = DGB_MATVEC, .a = a, .b = x, .c = y},
        {.code = DGB_AXPBY, .a = x, .b = y, .n = y.rows},
        {.code = DGB_COPY, .a = x, .b = y, .n = y.rows},
        {.code = DGB_SCAL, .a = y, .n = y.rows},
        {.code = DGB_SWAP, .a = y, .b = y, .n = y.rows},
    };
    for (size_t i = 0; i < sizeof ops / sizeof *ops; i++) {
        dgb_op op = ops[i];
        op.type = c.type;
        op.alpha = DGB_ONE;
        DGB_TRY(dgb_cl_run(stream, &op));
    }
    return DAGBLAS_SUCCESS;
}

/* The buffer has room for two squares: the input and the output. */
static dagblas_status run_each_transposition(dgb_stream *stream, dagblas_type type, int64_t n,
                                             cl_mem buffer)
{
    const dgb_view both = {
        .base = buffer, .rows = n, .cols = 2 * n, .ld = n, .type = type, .use = DGB_READ_WRITE};
    DGB_TRY(
        dgb_cl_run(stream, &(dgb_op){.code = DGB_FILL, .type = type, .alpha = DGB_ONE, .c = both}));
    dgb_view a = dgb_view_block(&both, 0, 0, n, n);
    a.use = DGB_READ;
    dgb_view b = a;
    for (int transposed = 0; transposed < 4; transposed++) {
        a.transposed = transposed % 2 != 0;
        b.transposed = transposed / 2 != 0;
        DGB_TRY(run_routines(stream, a, b, dgb_view_block(&both, 0, n, n, n)));
    }
    return DAGBLAS_SUCCESS;
}

static dagblas_status run_size(dgb_stream *stream, cl_context context, dagblas_type type, int64_t n)
{
    cl_int error = CL_SUCCESS;
    cl_mem buffer = clCreateBuffer(context, CL_MEM_READ_WRITE,
                                   (size_t)(2 * n * n * dgb_size_of(type)), NULL, &error);
    DGB_TRY(dgb_cl_status(error, "clCreateBuffer"));
    const dagblas_status status = run_each_transposition(stream, type, n, buffer);
    clReleaseMemObject(buffer);
    return status;
}

static dagblas_status fill(dgb_stream *stream, cl_context context, dagblas_type type)
{
    if ((unsigned)type >= DGB_PRECISIONS || !dgb_device_supports(stream->device, type))
        return DGB_FAIL(DAGBLAS_UNSUPPORTED_PRECISION, "type %d is not a precision that %s has",
                        (int)type, stream->device->name);
    DGB_TRY(build_fixed_programs(stream, type));
    const int64_t largest = stream->device->is_gpu ? 2048 : 128;
    for (int64_t n = 32; n <= largest; n *= 4)
        DGB_TRY(run_size(stream, context, type, n));
    return DAGBLAS_SUCCESS;
}

dagblas_status dagblas_cl_fill_cache(cl_command_queue queue, dagblas_type type)
{
    cl_context context = NULL;
    dgb_stream stream;
    DGB_TRY(dgb_cl_find_context(&(dgb_args){.name = __func__}, queue, &context));
    DGB_TRY(dgb_cl_open(&stream, queue, 0, NULL, NULL));
    return dgb_stream_close(&stream, fill(&stream, context, type));
}
