#include "runtime/placement/tile_size.h"

#include <math.h>

enum {
    LARGEST_EDGE = 4096,          /* fills a large GPU, and gives 64 tasks for a product of 16384 */
    LARGEST_RESIDENT_EDGE = 8192, /* where there are no copies to overlap */
    SMALLEST_EDGE = 1024,
    CUTS_TO_OVERLAP_COPIES = 4,
    TALL_EDGE = 3072, /* rectangles with shorter columns overlap poorly with kernels */
    KERNEL_BLOCK = 128,
    TILES_TO_RUN = 4,   /* a task's three, and slack for the sizes of buffers */
    TILES_TO_REUSE = 16 /* a few of the output, and the inputs of two steps */
};

static int device_count(dgb_worker_set workers)
{
    return __builtin_popcount(workers & ~DGB_CPU_ONLY);
}

int64_t dgb_smallest_memory(dgb_worker_set workers)
{
    int64_t bytes = INT64_MAX;
    for (int i = DGB_FIRST_DEVICE; i < dgb_worker_count; i++)
        if (dgb_includes(workers, i))
            bytes = dgb_min(bytes, dgb_workers[i].info.memory_bytes);
    return bytes;
}

/* The largest edge at which that many tiles fit on every device. */
static int64_t edge_that_fits(dgb_worker_set workers, dagblas_type type, int tiles)
{
    const int64_t elements = dgb_smallest_memory(workers) / tiles / dgb_size_of(type);
    const int64_t edge = (int64_t)sqrt((double)elements);
    return edge > KERNEL_BLOCK ? edge - edge % KERNEL_BLOCK : dgb_max(edge, 1);
}

/* Equal tiles near the wanted edge, in whole blocks of the kernels. */
static int64_t even_edge(const dgb_options *options, int64_t extent, int64_t wanted,
                         dagblas_type type)
{
    const int64_t fitting = edge_that_fits(options->workers, type, TILES_TO_REUSE);
    wanted = dgb_max(wanted, SMALLEST_EDGE);
    const int64_t count =
        dgb_max(dgb_max((extent + wanted / 2) / wanted, dgb_ceil_div(extent, fitting)), 1);
    const int64_t blocks = dgb_ceil_div(dgb_ceil_div(extent, count), KERNEL_BLOCK);
    return dgb_max(dgb_min(blocks * KERNEL_BLOCK, fitting), 1);
}

int64_t dgb_tile_edge(const dgb_options *options, int64_t extent, dagblas_type type)
{
    if (options->tile > 0)
        return dgb_min(options->tile, edge_that_fits(options->workers, type, TILES_TO_RUN));
    const int64_t devices = device_count(options->workers);
    if (devices == 0)
        return even_edge(options, extent, LARGEST_RESIDENT_EDGE, type);
    int64_t wanted = extent / dgb_max(CUTS_TO_OVERLAP_COPIES, 2 * devices);
    if (devices == 1 && extent / 2 >= TALL_EDGE)
        wanted = extent / 2;
    return even_edge(options, extent, dgb_min(wanted, LARGEST_EDGE), type);
}

/* Kept tiles travel once, so they are cut only to share them out. */
int64_t dgb_kept_tile_edge(const dgb_options *options, const dgb_view *region)
{
    const int64_t extent = dgb_max(region->rows, region->cols);
    if (region->rows == 1 || region->cols == 1)
        return extent;
    if (options->tile > 0)
        return dgb_tile_edge(options, extent, region->type);
    const int64_t devices = device_count(options->workers);
    const int64_t wanted = devices > 1 ? extent / (2 * devices) : extent;
    return even_edge(options, extent, dgb_min(wanted, LARGEST_RESIDENT_EDGE), region->type);
}
