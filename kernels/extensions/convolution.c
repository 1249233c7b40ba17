#include "kernels/extensions/extensions.h"

#include "kernels/core/operand.h"
#include "kernels/core/workspace.h"

/* convgemm unfolds this much at a time. */
enum { PATCH_BYTES = 1 << 27 };

/* convolution.cl's geometry */
typedef struct geometry {
    cl_long words[14];
} geometry;

static geometry geometry_of(const dgb_convolution *conv)
{
    return (geometry){{conv->channels, conv->height, conv->width, conv->kernel_h, conv->kernel_w,
                       conv->pad_h, conv->pad_w, conv->stride_h, conv->stride_w, conv->dilation_h,
                       conv->dilation_w, conv->output_h, conv->output_w, conv->flipped}};
}

static int64_t image_size(const dgb_convolution *conv)
{
    return conv->channels * conv->height * conv->width;
}

static int64_t pixel_count(const dgb_convolution *conv)
{
    return conv->output_h * conv->output_w;
}

static int64_t tap_count(const dgb_convolution *conv)
{
    return conv->channels * conv->kernel_h * conv->kernel_w;
}

static dgb_launch launch_over(const dgb_op *op, const char *kernel, int64_t elements)
{
    return (dgb_launch){.program = {.file = "extensions/convolution.cl", .type = op->type},
                        .kernel = kernel,
                        .groups = {dgb_ceil_div(elements, DGB_GROUP_SIZE)},
                        .group_size = {DGB_GROUP_SIZE}};
}

/* Some output pixels of some images. */
typedef struct portion {
    int64_t first_image, images, first_pixel, pixels;
} portion;

static dagblas_status unfold(dgb_stream *stream, const dgb_op *op, portion part, void *patches,
                             int64_t offset)
{
    const geometry shape = geometry_of(&op->conv);
    dgb_launch launch = launch_over(op, "im2col", part.pixels * tap_count(&op->conv));
    launch.groups[2] = part.images;
    launch.writes_only_workspace = dgb_is_workspace(stream, patches);
    return DGB_LAUNCH(stream, &launch, DGB_ARG_STRUCT(&shape), dgb_arg_long(part.first_pixel),
                      dgb_arg_long(part.pixels), dgb_arg_buffer(op->a.base),
                      dgb_arg_long(op->a.offset + part.first_image * image_size(&op->conv)),
                      dgb_arg_buffer(patches), dgb_arg_long(offset));
}

dagblas_status dgb_cl_im2col(dgb_stream *stream, const dgb_op *op)
{
    const portion all = {.images = 1, .pixels = pixel_count(&op->conv)};
    return unfold(stream, op, all, op->b.base, op->b.offset);
}

dagblas_status dgb_cl_col2im(dgb_stream *stream, const dgb_op *op)
{
    const geometry shape = geometry_of(&op->conv);
    const dgb_launch launch = launch_over(op, "col2im", image_size(&op->conv));
    return DGB_LAUNCH(stream, &launch, DGB_ARG_STRUCT(&shape), dgb_arg_buffer(op->a.base),
                      dgb_arg_long(op->a.offset), dgb_arg_buffer(op->b.base),
                      dgb_arg_long(op->b.offset));
}

static dgb_view as_matrix(dgb_view view, int64_t rows, int64_t cols, int64_t ld, int64_t stride)
{
    view.rows = rows;
    view.cols = cols;
    view.ld = ld;
    view.stride = stride;
    return view;
}

/* For each image, its result (pixels x kernels) is its patches times the filters. */
static dagblas_status filter(dgb_stream *stream, const dgb_op *op, portion part, cl_mem patches)
{
    const int64_t pixels = pixel_count(&op->conv);
    const int64_t taps = tap_count(&op->conv);
    const int64_t kernels = op->conv.kernels;
    const dgb_view unfolded = {.base = patches, .type = op->type, .use = DGB_READ};
    dgb_op product = {.code = DGB_GEMM,
                      .type = op->type,
                      .math = op->math,
                      .alpha = DGB_ONE,
                      .batch = part.images};
    product.a = as_matrix(unfolded, part.pixels, taps, part.pixels, part.pixels * taps);
    product.b = as_matrix(op->b, taps, kernels, taps, 0);
    product.c = as_matrix(op->c, part.pixels, kernels, pixels, pixels * kernels);
    product.c.offset += part.first_image * product.c.stride + part.first_pixel;
    dgb_op_set_beta(&product, DGB_ZERO);
    return dgb_cl_run(stream, &product);
}

dagblas_status dgb_cl_convgemm(dgb_stream *stream, const dgb_op *op)
{
    const int64_t pixels = pixel_count(&op->conv);
    const int64_t pixel_bytes = tap_count(&op->conv) * dgb_size_of(op->type);
    const int64_t room = dgb_max(PATCH_BYTES / pixel_bytes, 1);
    const int64_t pixel_step = dgb_min(room, pixels);
    const int64_t image_step = dgb_min(dgb_min(room / pixel_step, op->conv.images), DGB_MAX_GROUPS);
    cl_mem patches = NULL;
    DGB_TRY(dgb_workspace_take(stream, image_step * pixel_step * pixel_bytes, &patches));

    for (int64_t image = 0; image < op->conv.images; image += image_step) {
        for (int64_t pixel = 0; pixel < pixels; pixel += pixel_step) {
            const portion part = {image, dgb_min(image_step, op->conv.images - image), pixel,
                                  dgb_min(pixel_step, pixels - pixel)};
            DGB_TRY(unfold(stream, op, part, patches, 0));
            DGB_TRY(filter(stream, op, part, patches));
        }
    }
    return DAGBLAS_SUCCESS;
}
