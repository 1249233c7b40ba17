/* A work-group's patch of a matrix, for kernels that are bound by memory. Each work-item has STEPS
 * elements, a constant distance apart, so that it finds each by one addition. It loads them all
 * before it stores any: narrow types take more steps to have as many bytes in flight. */
#include "core/operand.cl"

/* As in patches.c */
#if IS_HALF
#define STEP_BITS 4
#elif IS_DOUBLE && IS_COMPLEX
#define STEP_BITS 2
#else
#define STEP_BITS 3
#endif
#define STEPS (1 << STEP_BITS)
#define PATCH_BITS (GROUP_BITS + STEP_BITS)

/* A patch has 2^row_bits rows: at most GROUP_SIZE, unless it is a single column. */
typedef struct {
    long rows, cols, row_bits, patches_down, patches;
} patching;

/* A work-item's elements are at (row + step * down, col + step * across), for step < count. */
typedef struct {
    long row, col;
    int down, across, count;
} walk;

INLINE position patch_origin(patching shape)
{
    const uint patch = get_group_id(0), down = shape.patches_down;
    return (position){(long)(patch % down) << shape.row_bits,
                      (long)(patch / down) << (PATCH_BITS - shape.row_bits)};
}

/* How many steps of 2^bits stay within the distance. */
INLINE int steps_within(long distance, int bits)
{
    return distance > 0 ? (int)min(((distance - 1) >> bits) + 1, (long)STEPS) : 0;
}

/* Neighbouring work-items take neighbouring rows of a rows x cols matrix. */
INLINE walk walk_of(position origin, long rows, long cols, int row_bits)
{
    const int item = get_local_id(0);
    if (row_bits > GROUP_BITS)
        return (walk){origin.row + item, origin.col, GROUP_SIZE, 0,
                      steps_within(rows - origin.row - item, GROUP_BITS)};
    const long row = origin.row + (item & ((1 << row_bits) - 1));
    const long col = origin.col + (item >> row_bits);
    return (walk){row, col, 0, GROUP_SIZE >> row_bits,
                  row < rows ? steps_within(cols - col, GROUP_BITS - row_bits) : 0};
}

INLINE walk walk_down(patching shape)
{
    return walk_of(patch_origin(shape), shape.rows, shape.cols, shape.row_bits);
}

/* Where a walk's elements lie in a stored array. */
typedef struct {
    long first, stride;
} path;

INLINE path path_of(const walk *w, long offset, long ld)
{
    return (path){offset + w->row + w->col * ld, w->down + w->across * ld};
}

INLINE long index_on(path p, int step)
{
    return p.first + step * p.stride;
}

INLINE void load_some(global const element *array, path p, int count, number *values)
{
#pragma unroll
    for (int step = 0; step < STEPS; step++)
        values[step] = step < count ? load(array, index_on(p, step)) : ZERO;
}

/* A whole walk tests nothing between its loads, so that they are in flight together. */
INLINE void load_steps(global const element *array, path p, int count, number *values)
{
    if (count == STEPS)
        load_some(array, p, STEPS, values);
    else
        load_some(array, p, count, values);
}

INLINE void store_steps(global element *array, path p, int count, const number *values)
{
#pragma unroll
    for (int step = 0; step < STEPS; step++)
        if (step < count)
            store(array, index_on(p, step), values[step]);
}
