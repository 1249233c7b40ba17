/* The host's side of matrix.cl. */
#ifndef DGB_KERNELS_LAPACK_MATRIX_H
#define DGB_KERNELS_LAPACK_MATRIX_H

#include "kernels/core/operand.h"

typedef struct dgb_cl_matrix {
    cl_long offset, down, across, height, width;
} dgb_cl_matrix;

static inline dgb_cl_matrix dgb_cl_matrix_of(const dgb_view *view)
{
    return (dgb_cl_matrix){view->offset, view->transposed ? view->ld : 1,
                           view->transposed ? 1 : view->ld, dgb_view_height(view),
                           dgb_view_width(view)};
}

typedef struct dgb_info_layout {
    cl_long offset, is_fresh, origin;
} dgb_info_layout;

static inline dgb_info_layout dgb_info_layout_of(const dgb_op *op)
{
    return (dgb_info_layout){op->c.offset, op->c.use == DGB_WRITE, op->origin};
}

/* Zeroes the start of some workspace, by the kernel that each of these programs has. */
static inline dagblas_status dgb_cl_clear(dgb_stream *stream, const dgb_recipe *program,
                                          cl_mem workspace, int64_t bytes)
{
    const int64_t words = bytes / (int64_t)sizeof(cl_uint);
    const dgb_launch launch = {.program = *program,
                               .kernel = "clear",
                               .groups = {dgb_ceil_div(words, DGB_GROUP_SIZE)},
                               .group_size = {DGB_GROUP_SIZE},
                               .writes_only_workspace = true};
    return DGB_LAUNCH(stream, &launch, dgb_arg_buffer(workspace), dgb_arg_long(words));
}

#endif
