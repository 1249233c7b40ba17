/* The product of a matrix, or a block of it, and a vector: the host's side of product.cl. */
#ifndef DGB_KERNELS_LEVEL2_PRODUCT_H
#define DGB_KERNELS_LEVEL2_PRODUCT_H

#include "kernels/core/batch.h"
#include "kernels/core/operand.h"

/* Of the matrix as the operation sees it, after any transposition. */
typedef struct dgb_block_bounds {
    cl_long first_row, rows, first_col, cols;
} dgb_block_bounds;

/* product.cl's product_plan. A work-group gives each of its rows 2^lane_bits work-items, and covers
 * one slice of the columns. */
typedef struct dgb_product_plan {
    dgb_block_bounds block;
    cl_long lane_bits, is_narrow, slice_cols, slices;
    cl_long first_slot, slots; /* of the partial sums, which are slots x rows for each problem */
    cl_long a_step, x_step;    /* from a lane's element to its next; a_step is 0 if it varies */
} dgb_product_plan;

dgb_product_plan dgb_plan_product(const dgb_device *device, const dgb_matrix_layout *a,
                                  dgb_block_bounds block, int64_t problems);

/* Workspace for slots x rows numbers in each problem. */
dagblas_status dgb_take_partials(dgb_stream *stream, const dgb_op *op, int64_t slots, int64_t rows,
                                 cl_mem *partials);

/* Multiplies op->a, laid out as `a`, by op->b. Each slice's sums go to a slot of the partials. If
 * those are NULL, the plan must have one slice, and the kernel completes the DGB_MATVEC. */
dagblas_status dgb_launch_product(dgb_stream *stream, const dgb_op *op, const dgb_batch *batch,
                                  const dgb_matrix_layout *a, dgb_product_plan plan,
                                  cl_mem partials);

/* The program that has the kernels `product` and `finish`. */
dgb_recipe dgb_product_program(const dgb_op *op);

#endif
