/* What the kernels of LAPACK's routines share. FOR_NVIDIA allows inline assembly, and is set only
 * for programs that must pass a trial. */
#include "core/operand.cl"

#ifndef FOR_NVIDIA
#define FOR_NVIDIA 0
#endif

/* A matrix as its view reads it (matrix.h). */
typedef struct {
    long offset, down, across, height, width;
} matrix;

INLINE long index_in(matrix a, long row, long col)
{
    return a.offset + row * a.down + col * a.across;
}

/* The info of common/opcodes.h; `origin` is the operation's. */
typedef struct {
    long offset, is_fresh, origin;
} info_layout;

/* One work-item at a time makes these calls, in the order of the columns. */
INLINE void start_info(global long *info, info_layout layout)
{
    if (info && layout.is_fresh)
        *info = 0;
}

INLINE void report_column(global long *info, info_layout layout, long col)
{
    if (info && *info == 0)
        *info = layout.origin + col + 1;
}

INLINE void meet(void)
{
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
}

GROUP_KERNEL void clear(global uint *words, const long count)
{
    if (get_global_id(0) < count)
        words[get_global_id(0)] = 0;
}
