#include "runtime/placement/tile_size.h"

#include <math.h>

enum {
    LARGEST_EDGE = 4096,          /* fills a large GPU, and gives 64 tasks for a product of 16384 */
    LARGEST_RESIDENT_EDGE = 8192, /* where there are no copies to overlap */
    SMALLEST_EDGE = 1024,
    SMALLEST_CONVEYED_EDGE = 512, /* a conveyor's tasks and copies cost less */
    FULL_RATE_RUN = 64 << 10,     /* bytes in a column; rectangles with shorter ones copy slowly */
    MOST_TALL_TILES = 16,         /* in a column: enough to overlap a long sum with its uploads */
    /* Times the size of an element: the order at which a fast GPU takes as long over a product as
     * two of its matrices take to arrive. A constant, since the bits of a result depend on it. */
    LINK_BOUND_EXTENT_PER_BYTE = 1280,
    PANELS_TO_RUN = 8, /* as TILES_TO_RUN, with their gathered copies */
    MOST_FIXED_TILES = 1 << 14,
    KERNEL_BLOCK = 128,
    EMULATED_BLOCK = 256,
    TILES_TO_RUN = 4,   /* a task's three, and slack for the sizes of buffers */
    TILES_TO_REUSE = 16 /* a few of the output, and the inputs of two steps */
};

/* The largest edge at which that many tiles fit on every device. */
static int64_t edge_that_fits(dgb_worker_set workers, dagblas_type type, int tiles)
{
    const int64_t elements = dgb_smallest_memory(workers) / tiles / dgb_size_of(type);
    const int64_t edge = (int64_t)sqrt((double)elements);
    return edge > KERNEL_BLOCK ? edge - edge % KERNEL_BLOCK : dgb_max(edge, 1);
}

/* The least among the devices; 0 unless they all emulate. A model gives it, and no measurement. */
static double emulation_gain(const dgb_options *options, dagblas_type type)
{
    if (options->math != DAGBLAS_MATH_EMULATED || (int)type >= DGB_PRECISIONS ||
        dgb_device_count(options->workers) == 0)
        return 0;
    double gain = INFINITY;
    for (int i = DGB_FIRST_DEVICE; i < dgb_worker_count; i++)
        if (dgb_includes(options->workers, i))
            gain = fmin(gain, dgb_workers[i].emulation_gain[type]);
    return gain;
}

/* Equal tiles near the wanted edge, in whole blocks of the kernels. */
static int64_t even_edge(const dgb_options *options, int64_t extent, int64_t wanted,
                         dagblas_type type)
{
    const int64_t fitting = edge_that_fits(options->workers, type, TILES_TO_REUSE);
    const int64_t count =
        dgb_max(dgb_max((extent + wanted / 2) / wanted, dgb_ceil_div(extent, fitting)), 1);
    const int64_t block = emulation_gain(options, type) > 0 ? EMULATED_BLOCK : KERNEL_BLOCK;
    return dgb_max(dgb_min(dgb_ceil_div(extent, count * block) * block, fitting), 1);
}

/* Four columns of tiles overlap the copies with the work. Where the link sets the pace, the last
 * column is all that it does not hide, so there are eight if the kernels can bear that. An
 * emulated task converts its operands first, and cannot. */
static int64_t edge_for_one_device(int64_t extent, dagblas_type type, bool relies_on_emulation)
{
    const int64_t flops = dgb_types[type].is_complex ? 4 : 1;
    const bool is_link_bound = extent * flops <= LINK_BOUND_EXTENT_PER_BYTE * dgb_size_of(type);
    const int64_t quarter = dgb_max(extent / 4, SMALLEST_CONVEYED_EDGE);
    return is_link_bound && !relies_on_emulation
               ? dgb_min(quarter, dgb_max(extent / 8, SMALLEST_EDGE))
               : quarter;
}

/* They all need the same inputs, so their links set the pace. Each gets four tiles along a
 * dimension, or two if four would be narrow. */
static int64_t edge_for_several_devices(int64_t extent, int64_t devices)
{
    const int64_t half = dgb_max(extent / (2 * devices), SMALLEST_EDGE);
    return dgb_min(half, dgb_max(extent / (4 * devices), LARGEST_EDGE / 2));
}

int64_t dgb_tile_edge(const dgb_options *options, int64_t extent, dagblas_type type)
{
    if (options->tile > 0)
        return dgb_min(options->tile, edge_that_fits(options->workers, type, TILES_TO_RUN));
    const int64_t devices = dgb_device_count(options->workers);
    if (devices == 0)
        return even_edge(options, extent, LARGEST_RESIDENT_EDGE, type);
    const double gain = emulation_gain(options, type);
    const int64_t wanted = devices > 1 ? edge_for_several_devices(extent, devices)
                                       : edge_for_one_device(extent, type, gain > 2);
    return even_edge(options, extent,
                     dgb_min(wanted, gain > 0 ? LARGEST_RESIDENT_EDGE : LARGEST_EDGE), type);
}

bool dgb_fits_on_conveyor(dgb_worker_set workers, const dgb_op *op)
{
    dgb_work work = {0};
    dgb_work_add(&work, op);
    return dgb_device_count(workers) > 0 && work.bytes <= (double)dgb_smallest_memory(workers) / 2;
}

/* Devices share out whole tiles of the output: about two each, on a grid that is about square. */
static int64_t bands_to_share(const dgb_options *options, const dgb_view *output, int64_t devices)
{
    const int64_t columns =
        dgb_ceil_div(output->cols, dgb_tile_edge(options, output->cols, output->type));
    return dgb_max((int64_t)sqrt((double)devices), dgb_ceil_div(2 * devices, columns));
}

int64_t dgb_tile_height(const dgb_options *options, int64_t extent, const dgb_op *op)
{
    const int64_t edge = dgb_tile_edge(options, extent, op->type);
    if (options->tile > 0 || edge >= extent || !dgb_fits_on_conveyor(options->workers, op))
        return edge;
    const int64_t wanted = dgb_max(FULL_RATE_RUN / dgb_size_of(op->type), extent / MOST_TALL_TILES);
    int64_t count = dgb_max((extent + wanted / 2) / wanted, 1);

    const int64_t devices = dgb_device_count(options->workers);
    const dgb_view *output = &op->operand[dgb_op_output(op)];
    if (devices > 1 && (output->part != DGB_WHOLE || output->transposed))
        return edge;
    if (devices > 1)
        count = dgb_max(count, bands_to_share(options, output, devices));
    return edge * dgb_ceil_div(dgb_ceil_div(extent, edge), count);
}

int64_t dgb_longest_edge(const dgb_options *options, dagblas_type type)
{
    return dgb_max(options->tile, dgb_min(LARGEST_RESIDENT_EDGE,
                                          edge_that_fits(options->workers, type, TILES_TO_REUSE)));
}

/* A matrix that does not stay on the device has tiles of whole columns, so that none is gathered.
 */
dgb_fixed_array dgb_fixed_tiles_for(const dgb_options *options, const dgb_view *view,
                                    const dgb_op *op)
{
    const int64_t rows = dgb_view_height(view), cols = dgb_view_width(view);
    int64_t width = dgb_tile_edge(options, cols, view->type), height = width;
    if (view->structure == DGB_GENERAL && dgb_fits_on_conveyor(options->workers, op)) {
        height = dgb_tile_height(options, rows, op);
    } else if (view->structure == DGB_GENERAL) {
        const int64_t elements = dgb_smallest_memory(options->workers) / dgb_size_of(view->type);
        width = dgb_min(width, dgb_max(elements / PANELS_TO_RUN / rows, 1));
        height = rows;
    }
    while (dgb_ceil_div(rows, height) * dgb_ceil_div(cols, width) > MOST_FIXED_TILES)
        height *= 2, width *= 2;
    return view->transposed ? (dgb_fixed_array){*view, width, height}
                            : (dgb_fixed_array){*view, height, width};
}

/* Kept tiles travel once, so they are cut only to share them out. */
int64_t dgb_kept_tile_edge(const dgb_options *options, const dgb_view *region)
{
    const int64_t extent = dgb_max(region->rows, region->cols);
    if (region->rows == 1 || region->cols == 1)
        return extent;
    if (options->tile > 0)
        return dgb_tile_edge(options, extent, region->type);
    const int64_t devices = dgb_device_count(options->workers);
    const int64_t wanted = dgb_max(devices > 1 ? extent / (2 * devices) : extent, SMALLEST_EDGE);
    const int64_t square =
        even_edge(options, extent, dgb_min(wanted, LARGEST_RESIDENT_EDGE), region->type);
    /* On one device, the tiles of a narrow matrix get the same area. Doubling keeps their edges
     * among those of a square matrix. */
    int64_t edge = square;
    while (devices == 1 && edge < extent &&
           2 * edge * dgb_min(region->rows, region->cols) <= square * square)
        edge *= 2;
    return edge;
}
