/* An image is channels x height x width, with the last contiguous. Its patches are a column-major
 * matrix with a row for each output pixel and a column for each tap: a channel and a place in the
 * filter. */
#include "core/operand.cl"

typedef struct {
    long channels, height, width, kernel_h, kernel_w, pad_h, pad_w, stride_h, stride_w, dilation_h,
        dilation_w, output_h, output_w, is_flipped;
} geometry;

/* A place in the filter, as the columns count it. It is its own inverse. */
INLINE long flipped_place(geometry g, long place)
{
    return g.is_flipped ? g.kernel_h * g.kernel_w - 1 - place : place;
}

/* The rows of `count` pixels from `first_pixel` on, for one image after another. */
GROUP_KERNEL void im2col(const geometry g, const long first_pixel, const long count,
                         global const element *images, const long image_offset,
                         global element *patches, const long patch_offset)
{
    const long places = g.kernel_h * g.kernel_w, size = count * g.channels * places;
    const long index = get_global_id(0), image = get_group_id(2);
    if (index >= size)
        return;
    const long pixel = first_pixel + index % count, tap = index / count;
    const long channel = tap / places, place = flipped_place(g, tap % places);
    const long y = pixel / g.output_w * g.stride_h + place / g.kernel_w * g.dilation_h - g.pad_h;
    const long x = pixel % g.output_w * g.stride_w + place % g.kernel_w * g.dilation_w - g.pad_w;

    number value = ZERO;
    if (y >= 0 && y < g.height && x >= 0 && x < g.width) {
        const long plane = image * g.channels + channel;
        value = load_as(true, images, image_offset + (plane * g.height + y) * g.width + x);
    }
    store_as(true, patches, patch_offset + image * size + index, value);
}

/* The output coordinate whose patch starts `distance` into the padded image, or -1. */
INLINE long output_at(long distance, long stride, long outputs)
{
    const bool exists = distance >= 0 && distance % stride == 0 && distance / stride < outputs;
    return exists ? distance / stride : -1;
}

/* Each work-item gathers all that falls on one element of the image, so none shares an output. */
GROUP_KERNEL void col2im(const geometry g, global const element *patches, const long patch_offset,
                         global element *image, const long image_offset)
{
    const long index = get_global_id(0);
    if (index >= g.channels * g.height * g.width)
        return;
    const long x = index % g.width, y = index / g.width % g.height;
    const long first_tap = index / (g.width * g.height) * g.kernel_h * g.kernel_w;

    number sum = load(image, image_offset + index);
    for (long i = 0; i < g.kernel_h; i++) {
        const long row = output_at(y + g.pad_h - i * g.dilation_h, g.stride_h, g.output_h);
        for (long j = 0; j < g.kernel_w && row >= 0; j++) {
            const long col = output_at(x + g.pad_w - j * g.dilation_w, g.stride_w, g.output_w);
            const long tap = first_tap + flipped_place(g, i * g.kernel_w + j);
            if (col >= 0)
                sum += load(patches, patch_offset + (tap * g.output_h + row) * g.output_w + col);
        }
    }
    store(image, image_offset + index, sum);
}
