#include "common/describe/families.h"
#include "common/describe/operands.h"

static dagblas_status check_geometry(const dgb_args *args)
{
    const dgb_convolution *conv = &args->conv;
    const struct {
        dagblas_status status;
        int64_t value, least;
    } sizes[] = {
        {DAGBLAS_INVALID_CHANNELS, conv->channels, 0},
        {DAGBLAS_INVALID_HEIGHT, conv->height, 0},
        {DAGBLAS_INVALID_WIDTH, conv->width, 0},
        {DAGBLAS_INVALID_KERNEL_H, conv->kernel_h, 1},
        {DAGBLAS_INVALID_KERNEL_W, conv->kernel_w, 1},
        {DAGBLAS_INVALID_PAD_H, conv->pad_h, 0},
        {DAGBLAS_INVALID_PAD_W, conv->pad_w, 0},
        {DAGBLAS_INVALID_STRIDE_H, conv->stride_h, 1},
        {DAGBLAS_INVALID_STRIDE_W, conv->stride_w, 1},
        {DAGBLAS_INVALID_DILATION_H, conv->dilation_h, 1},
        {DAGBLAS_INVALID_DILATION_W, conv->dilation_w, 1},
        {DAGBLAS_INVALID_NUM_KERNELS, conv->kernels, 0},
        {DAGBLAS_INVALID_BATCH_COUNT, conv->images, 0},
    };
    DGB_TRY(dgb_check_kernel_mode(args));
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        DGB_TRY(dgb_check_at_least(args, sizes[i].status, sizes[i].value, sizes[i].least));
        DGB_TRY(dgb_check_count(args, sizes[i].status, sizes[i].value));
    }
    return DAGBLAS_SUCCESS;
}

/* How many places the kernel takes along one axis of the padded image. */
static dagblas_status count_places(const dgb_args *args, dagblas_status status, int64_t padded,
                                   int64_t kernel, int64_t dilation, int64_t stride,
                                   int64_t *places)
{
    const int64_t last_tap = dgb_saturated_product(kernel - 1, dilation);
    if (last_tap >= padded)
        return DGB_REFUSE(args, status,
                          "%s is %" PRId64 ", which at a dilation of %" PRId64
                          " does not fit in the %" PRId64 " pixels of the padded image",
                          dgb_argument_name(status), kernel, dilation, padded);
    *places = (padded - 1 - last_tap) / stride + 1;
    return DAGBLAS_SUCCESS;
}

/* An image without pixels has no output either. */
static dagblas_status geometry(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(check_geometry(args));
    dgb_convolution *conv = &op->conv;
    *conv = args->conv;
    conv->flipped = args->kernel_mode == DAGBLAS_CONVOLUTION;
    conv->output_h = conv->output_w = 0;
    if (conv->height == 0 || conv->width == 0)
        return DAGBLAS_SUCCESS;
    DGB_TRY(count_places(args, DAGBLAS_INVALID_KERNEL_H, conv->height + 2 * conv->pad_h,
                         conv->kernel_h, conv->dilation_h, conv->stride_h, &conv->output_h));
    return count_places(args, DAGBLAS_INVALID_KERNEL_W, conv->width + 2 * conv->pad_w,
                        conv->kernel_w, conv->dilation_w, conv->stride_w, &conv->output_w);
}

static int64_t volume(int64_t a, int64_t b, int64_t c, int64_t d)
{
    return dgb_saturated_product(dgb_saturated_product(a, b), dgb_saturated_product(c, d));
}

static int64_t length_of_images(const dgb_convolution *conv, int64_t images)
{
    return volume(images, conv->channels, conv->height, conv->width);
}

static int64_t length_of_kernels(const dgb_convolution *conv, int64_t kernels)
{
    return volume(kernels, conv->channels, conv->kernel_h, conv->kernel_w);
}

static int64_t length_of_patches(const dgb_convolution *conv)
{
    return length_of_kernels(conv, dgb_saturated_product(conv->output_h, conv->output_w));
}

dagblas_status dgb_describe_im2col(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(geometry(args, op));
    op->a = dgb_column_operand(args, &args->a, DGB_READ, length_of_images(&op->conv, 1));
    op->b = dgb_column_operand(args, &args->b, DGB_WRITE, length_of_patches(&op->conv));
    return dgb_described_as(op, DGB_IM2COL, op->b.rows == 0);
}

dagblas_status dgb_describe_col2im(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(geometry(args, op));
    op->a = dgb_column_operand(args, &args->a, DGB_READ, length_of_patches(&op->conv));
    op->b = dgb_column_operand(args, &args->b, DGB_READ_WRITE, length_of_images(&op->conv, 1));
    return dgb_described_as(op, DGB_COL2IM, op->b.rows == 0);
}

dagblas_status dgb_describe_convgemm(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(geometry(args, op));
    const dgb_convolution *conv = &op->conv;
    const int64_t length = volume(conv->images, conv->kernels, conv->output_h, conv->output_w);
    op->c = dgb_column_operand(args, &args->c, DGB_WRITE, length);
    if (conv->channels == 0)
        return dgb_described_as(op, DGB_FILL, length == 0);
    op->a = dgb_column_operand(args, &args->a, DGB_READ, length_of_images(conv, conv->images));
    op->b = dgb_column_operand(args, &args->b, DGB_READ, length_of_kernels(conv, conv->kernels));
    return dgb_described_as(op, DGB_CONVGEMM, length == 0);
}
