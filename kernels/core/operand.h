/* Vectors and matrices as kernels take them: the host's side of operand.cl. */
#ifndef DGB_KERNELS_CORE_OPERAND_H
#define DGB_KERNELS_CORE_OPERAND_H

#include "common/op.h"
#include "kernels/core/launch.h"

enum { DGB_GROUP_BITS = 8, DGB_GROUP_SIZE = 1 << DGB_GROUP_BITS };
enum { DGB_TILE_BITS = 10 };

/* Of a positive number. */
static inline int64_t dgb_ceil_log2(int64_t value)
{
    int64_t bits = 0;
    while ((value - 1) >> bits > 0)
        bits++;
    return bits;
}

typedef struct dgb_vector_layout {
    cl_long first, step, is_conjugated;
} dgb_vector_layout;

dgb_arg dgb_arg_vector_layout(const dgb_view *view);

/* For a kernel's `global element *x, const vector_layout x_layout`. */
#define DGB_VECTOR_ARGS(view) dgb_arg_buffer((view)->base), dgb_arg_vector_layout(view)

typedef struct dgb_matrix_layout {
    cl_long offset, ld, curve;
    cl_long rows, cols, kl, ku;
    cl_long structure, is_transposed, is_conjugated, has_unit_diagonal;
} dgb_matrix_layout;

/* Of a view in full storage. */
dgb_matrix_layout dgb_full_layout(const dgb_view *view);

/* Of the matrix a of a level-2 operation, in any storage. */
dgb_matrix_layout dgb_level2_layout(const dgb_op *op);

/* Takes the diagonal out of a stored triangle. */
dgb_matrix_layout dgb_without_diagonal(dgb_matrix_layout layout);

/* Cuts a matrix into tiles of 2^DGB_TILE_BITS elements, one for each work-group. */
typedef struct dgb_group_tiles {
    cl_long row_bits, tiles_down, tiles;
} dgb_group_tiles;

/* Tiles have 2^row_bits rows, unless the matrix is too short or too narrow for that shape. */
dgb_group_tiles dgb_group_tiles_of(int64_t rows, int64_t cols, int64_t row_bits);

#endif
