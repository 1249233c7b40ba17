/* From an array argument to its view. A row-major matrix becomes the transposed view of a
 * column-major one. Sizes are already checked; addresses are checked later, if they matter. */
#ifndef DGB_COMMON_DESCRIBE_OPERANDS_H
#define DGB_COMMON_DESCRIBE_OPERANDS_H

#include "common/describe/check.h"

/* A level-1 vector, whose increment may be anything. */
dgb_view dgb_vector_operand(const dgb_args *args, const dgb_array_arg *array, dgb_use use,
                            int64_t n);

/* The same, but an increment of 0 is refused. */
dagblas_status dgb_moving_vector_operand(const dgb_args *args, const dgb_array_arg *array,
                                         dgb_use use, int64_t n, dgb_view *view);

/* That many contiguous elements. */
dgb_view dgb_column_operand(const dgb_args *args, const dgb_array_arg *array, dgb_use use,
                            int64_t length);

/* The same, for numbers that the program will want to look at. */
dgb_view dgb_returned_operand(const dgb_args *args, const dgb_array_arg *array, dgb_use use,
                              int64_t length);

/* A height x width matrix in full storage. */
dagblas_status dgb_matrix_operand(const dgb_args *args, const dgb_array_arg *array, dgb_use use,
                                  int64_t height, int64_t width, dgb_view *view);

/* The input op(A), which is height x width after the transposition. */
dagblas_status dgb_factor_operand(const dgb_args *args, const dgb_array_arg *array,
                                  dagblas_transpose transpose, int64_t height, int64_t width,
                                  dgb_view *view);

/* An array of rows x cols as stored, whatever the layout: a band, say. */
dagblas_status dgb_stored_operand(const dgb_args *args, const dgb_array_arg *array, dgb_use use,
                                  int64_t rows, int64_t cols, dgb_view *view);

/* The triangle of the stored array that the call's uplo means. */
dgb_part dgb_stored_part(const dgb_args *args);

/* Gives the view that structure, in the call's triangle and with its diagonal. */
void dgb_apply_structure(const dgb_args *args, dgb_structure structure, dgb_view *view);

void dgb_apply_transpose(dagblas_transpose transpose, dgb_view *view);

static inline bool dgb_is_row_major(const dgb_args *args)
{
    return args->layout == DAGBLAS_ROW_MAJOR;
}

/* Sets the code, unless the call is empty. It always succeeds, to end a describer. */
static inline dagblas_status dgb_described_as(dgb_op *op, dgb_opcode code, bool is_empty)
{
    op->code = is_empty ? DGB_NOTHING : code;
    return DAGBLAS_SUCCESS;
}

#endif
