/* An image is channels x height x width, with the last index fastest. Its patches are taps x
 * positions, where a tap is (channel, kernel row, kernel column) and a position is one of the
 * output's pixels. */
#include "tests/numerics/reference/reference.h"

#include "tests/support/check.h"

#include <stdlib.h>

enum { IN_PADDING = -1, MAX_EDGE = 36 };

static int64_t output_size(int64_t size, int64_t kernel, int64_t pad, int64_t stride,
                           int64_t dilation)
{
    return (size + 2 * pad - dilation * (kernel - 1) - 1) / stride + 1;
}

static int64_t output_width(const problem *p)
{
    return output_size(p->width, p->kernel_w, p->pad_w, p->stride_w, p->dilation_w);
}

static int64_t positions(const problem *p)
{
    return output_size(p->height, p->kernel_h, p->pad_h, p->stride_h, p->dilation_h) *
           output_width(p);
}

static int64_t taps(const problem *p)
{
    return p->channels * p->kernel_h * p->kernel_w;
}

static int64_t pixels(const problem *p)
{
    return p->channels * p->height * p->width;
}

/* The pixel under a tap at a position. */
static int64_t pixel_at(const problem *p, int64_t tap, int64_t position)
{
    const int64_t area = p->kernel_h * p->kernel_w, channel = tap / area;
    const int64_t cell = p->kernel_mode == DAGBLAS_CONVOLUTION ? area - 1 - tap % area : tap % area;
    const int64_t y =
        position / output_width(p) * p->stride_h + cell / p->kernel_w * p->dilation_h - p->pad_h;
    const int64_t x =
        position % output_width(p) * p->stride_w + cell % p->kernel_w * p->dilation_w - p->pad_w;
    if (y < 0 || y >= p->height || x < 0 || x >= p->width)
        return IN_PADDING;
    return (channel * p->height + y) * p->width + x;
}

static estimate read_pixel(const problem *p, int64_t image, int64_t tap, int64_t position)
{
    const int64_t pixel = pixel_at(p, tap, position);
    return pixel == IN_PADDING ? (estimate){0, 0}
                               : operand_read(&p->im, image * pixels(p) + pixel, 0);
}

/* The kernel always fits into the padded image. */
static void draw_axis(const problem *p, int64_t size, int64_t *kernel, int64_t *pad,
                      int64_t *stride, int64_t *dilation)
{
    *pad = test_random_between(p->random, 0, 2);
    *stride = test_random_between(p->random, 1, 3);
    *dilation = test_random_between(p->random, 1, 2);
    const int64_t fits = (size + 2 * *pad - 1) / *dilation + 1;
    *kernel = test_random_between(p->random, 1, fits < 4 ? fits : 4);
}

static void draw_geometry(problem *p)
{
    p->height = p->m % MAX_EDGE + 1;
    p->width = p->n % MAX_EDGE + 1;
    p->channels = p->n == 0 ? 0 : test_random_between(p->random, 1, 3 + p->k / 50);
    p->num_kernels = p->k % (2 * MAX_EDGE - 1) + (p->k > MAX_EDGE);
    p->batch_count = p->m == 0 ? 0 : test_random_between(p->random, 1, 3);
    draw_axis(p, p->height, &p->kernel_h, &p->pad_h, &p->stride_h, &p->dilation_h);
    draw_axis(p, p->width, &p->kernel_w, &p->pad_w, &p->stride_w, &p->dilation_w);
}

static void shape_patches(problem *p)
{
    p->im = vector_shape(pixels(p));
    p->col = vector_shape(taps(p) * positions(p));
}

static void im2col(const problem *p)
{
    for (int64_t i = 0; i < p->col.rows; i++)
        operand_assign(&p->col, i, 0, read_pixel(p, 0, i / positions(p), i % positions(p)));
}

static void col2im(const problem *p)
{
    /* Until the end, each error is the sum of the magnitudes. */
    estimate *sums = test_allocate(pixels(p), sizeof *sums);
    for (int64_t i = 0; i < p->col.rows; i++) {
        const int64_t pixel = pixel_at(p, i / positions(p), i % positions(p));
        if (pixel == IN_PADDING)
            continue;
        const test_number term = operand_read(&p->col, i, 0).value;
        sums[pixel].value += term;
        sums[pixel].error += magnitude(term);
    }
    for (int64_t i = 0; i < pixels(p); i++) {
        const test_number old = operand_read(&p->im, i, 0).value;
        const long double error =
            summation_error(p->type, p->kernel_h * p->kernel_w, sums[i].error + magnitude(old));
        operand_write(&p->im, i, 0, (estimate){old + sums[i].value, error});
    }
    free(sums);
}

static void shape_convgemm(problem *p)
{
    p->im = vector_shape(p->batch_count * pixels(p));
    p->kernel = vector_shape(p->num_kernels * taps(p));
    p->result = vector_shape(p->batch_count * p->num_kernels * positions(p));
}

static void filter_patch(const problem *p, int64_t image, int64_t position, test_number *patch)
{
    for (int64_t tap = 0; tap < taps(p); tap++)
        patch[tap] = read_pixel(p, image, tap, position).value;
    for (int64_t k = 0; k < p->num_kernels; k++) {
        long double value = 0, magnitudes = 0;
        for (int64_t tap = 0; tap < taps(p); tap++) {
            const long double weight = creall(operand_read(&p->kernel, k * taps(p) + tap, 0).value);
            value += weight * creall(patch[tap]);
            magnitudes += fabsl(weight * creall(patch[tap]));
        }
        operand_write(&p->result, (image * p->num_kernels + k) * positions(p) + position, 0,
                      (estimate){value, summation_error(p->type, taps(p), magnitudes)});
    }
}

static void convgemm(const problem *p)
{
    test_number *patch = test_allocate(taps(p), sizeof *patch);
    for (int64_t image = 0; image < p->batch_count; image++)
        for (int64_t position = 0; position < positions(p); position++)
            filter_patch(p, image, position, patch);
    free(patch);
}

const family image_families[] = {
    {"im2col", 2, shape_patches, im2col, .draw = draw_geometry},
    {"col2im", 2, shape_patches, col2im, .draw = draw_geometry},
    {"convgemm", 2, shape_convgemm, convgemm, .draw = draw_geometry},
    {0},
};
