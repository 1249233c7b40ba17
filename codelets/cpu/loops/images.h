/* Between images and their patches. An image is stored by channel, row and column. Its patches are
 * a matrix with a row for each output position and a column for each channel and filter tap. */
#ifndef DGB_CODELETS_CPU_LOOPS_IMAGES_H
#define DGB_CODELETS_CPU_LOOPS_IMAGES_H

#include "codelets/cpu/loops/arithmetic.h"

static int64_t patch_column(const dgb_convolution *conv, int64_t channel, int64_t tap)
{
    const int64_t taps = conv->kernel_h * conv->kernel_w;
    return channel * taps + (conv->flipped ? taps - 1 - tap : tap);
}

/* The pixel that a tap meets at output position (0, 0); it may lie in the padding. */
static int64_t tap_row(const dgb_convolution *conv, int64_t tap)
{
    return tap / conv->kernel_w * conv->dilation_h - conv->pad_h;
}

static int64_t tap_col(const dgb_convolution *conv, int64_t tap)
{
    return tap % conv->kernel_w * conv->dilation_w - conv->pad_w;
}

static void gather_tap(const dgb_convolution *conv, const element *plane, int64_t tap,
                       span positions, element *to)
{
    const int64_t top = tap_row(conv, tap);
    const int64_t left = tap_col(conv, tap);
    int64_t output_row = positions.first / conv->output_w;
    int64_t output_col = positions.first % conv->output_w;
    for (int64_t i = 0; i < positions.end - positions.first; i++) {
        const int64_t row = top + output_row * conv->stride_h;
        const int64_t col = left + output_col * conv->stride_w;
        const bool is_inside = row >= 0 && row < conv->height && col >= 0 && col < conv->width;
        to[i] = is_inside ? plane[row * conv->width + col] : rounded(0);
        if (++output_col == conv->output_w) {
            output_col = 0;
            output_row++;
        }
    }
}

static void gather_patches(const dgb_convolution *conv, const void *image, int64_t first,
                           int64_t count, void *patches)
{
    for (int64_t channel = 0; channel < conv->channels; channel++) {
        const element *plane = (const element *)image + channel * conv->height * conv->width;
        for (int64_t tap = 0; tap < conv->kernel_h * conv->kernel_w; tap++)
            gather_tap(conv, plane, tap, (span){first, first + count},
                       (element *)patches + patch_column(conv, channel, tap) * count);
    }
}

static void im2col(const dgb_op *op)
{
    gather_patches(&op->conv, dgb_view_address(&op->a), 0, op->conv.output_h * op->conv.output_w,
                   dgb_view_address(&op->b));
}

/* The output row or column that lies `distance` pixels on from the first, or -1. */
static int64_t output_at(int64_t distance, int64_t stride, int64_t outputs)
{
    const bool exists = distance >= 0 && distance % stride == 0 && distance / stride < outputs;
    return exists ? distance / stride : -1;
}

/* Each pixel collects its own terms, so that half rounds once. */
static void col2im(const dgb_op *op)
{
    const dgb_convolution *conv = &op->conv;
    const element *patches = dgb_view_address(&op->a);
    element *image = dgb_view_address(&op->b);
    for (int64_t pixel = 0; pixel < conv->channels * conv->height * conv->width; pixel++) {
        const int64_t channel = pixel / conv->width / conv->height;
        const int64_t row = pixel / conv->width % conv->height;
        const int64_t col = pixel % conv->width;
        dgb_scalar sum = DGB_ZERO;
        add_number(&sum, widened(image[pixel]));
        for (int64_t tap = 0; tap < conv->kernel_h * conv->kernel_w; tap++) {
            const int64_t i = output_at(row - tap_row(conv, tap), conv->stride_h, conv->output_h);
            const int64_t j = output_at(col - tap_col(conv, tap), conv->stride_w, conv->output_w);
            const int64_t line = patch_column(conv, channel, tap) * conv->output_h + i;
            if (i >= 0 && j >= 0)
                add_number(&sum, widened(patches[line * conv->output_w + j]));
        }
        image[pixel] = rounded(number_of(sum));
    }
}

#endif
