/* Runs one matrix product, or a batch, on a device and compares it with a reference. Everything
 * that must not reach the result is NaN, and every byte that must not change is checked. */
#ifndef DGB_TESTS_GEMM_PRODUCT_H
#define DGB_TESTS_GEMM_PRODUCT_H

#include "kernels/gemm/plan.h"
#include "tests/support/opencl.h"

typedef struct product {
    dagblas_type type;
    dagblas_math_mode math;
    int64_t m, n, k;
    bool transposed[3], conjugated[2]; /* a, b, c */
    dgb_structure structure;           /* of c, or of the operand that is mirrored */
    dgb_part part;
    bool mirrors[2]; /* a or b; only with a config */
    int64_t margin;  /* each operand's offset, and the gap after each of its columns */
    dgb_scalar alpha, beta;

    int64_t batch;
    bool is_listed; /* with lists of offsets and scalars, some of them 0; otherwise strided */

    /* If not NULL, this row of the table runs the product, in so many slices. */
    const dgb_gemm_config *config;
    int64_t slices, whole_blocks;
    bool pads_operands;
} product;

/* Returns the error's Frobenius norm, relative to the result's. */
double check_product(const test_opencl *cl, const product *wanted);

#endif
