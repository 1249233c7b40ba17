/* Our own arithmetic. Each algorithm is written once, in loops/, and compiled once for each
 * precision by a file of types/. */
#ifndef DGB_CODELETS_CPU_LOOPS_H
#define DGB_CODELETS_CPU_LOOPS_H

#include "common/op.h"

/* Of the parts of some numbers: the largest size that is not NaN. */
typedef struct dgb_sizes {
    double largest;
    bool has_nan;
} dgb_sizes;

typedef struct dgb_loops {
    /* One problem, with no workspace. DGB_TRSV takes b in the compute type, and DGB_TRMM and
     * DGB_TRSM are for small triangles. NULL where the opcode's row names a BODY alone. */
    void (*run[DGB_OPCODES])(const dgb_op *op);

    /* Between a matrix as its view reads it, structure and all, and a dense column-major array of
     * the compute type. */
    void (*expand)(const dgb_view *from, void *dense);
    void (*store_back)(const void *dense, const dgb_view *to);

    /* What DGB_IM2COL makes of `count` output positions from `first` on, as a count-row matrix. */
    void (*gather_patches)(const dgb_convolution *conv, const void *image, int64_t first,
                           int64_t count, void *patches);

    /* The DGB_AXPBY or DGB_SCAL that an update with operands for scalars comes to. */
    dgb_op (*with_scalars_read)(const dgb_op *op);

    /* DGB_GEMM on general matrices, for the numbers that the BLAS gets wrong. */
    void (*multiply)(const dgb_op *op);

    /* Over the referenced part of those stored columns. Not for half. */
    dgb_sizes (*sizes_in)(const dgb_view *matrix, int64_t first_col, int64_t end_col);
    /* Whether the reciprocal of each diagonal element is far from overflow and underflow. */
    bool (*has_safe_reciprocals)(const dgb_view *matrix);
} dgb_loops;

extern const dgb_loops dgb_half_loops, dgb_float_loops, dgb_double_loops, dgb_complex_float_loops,
    dgb_complex_double_loops;

static inline const dgb_loops *dgb_loops_of(dagblas_type type)
{
    static const dgb_loops *const of_type[DGB_PRECISIONS] = {
        [DAGBLAS_HALF] = &dgb_half_loops,
        [DAGBLAS_FLOAT] = &dgb_float_loops,
        [DAGBLAS_DOUBLE] = &dgb_double_loops,
        [DAGBLAS_COMPLEX_FLOAT] = &dgb_complex_float_loops,
        [DAGBLAS_COMPLEX_DOUBLE] = &dgb_complex_double_loops};
    return of_type[type];
}

static inline void dgb_cpu_scale(const dgb_view *c, dgb_scalar beta)
{
    const dgb_op scale = {.code = DGB_SCALE, .type = c->type, .beta = beta, .c = *c};
    dgb_loops_of(c->type)->run[DGB_SCALE](&scale);
}

#endif
