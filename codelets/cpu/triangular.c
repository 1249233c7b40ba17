#include <stdlib.h>

#include "codelets/cpu/blas/blas.h"
#include "codelets/cpu/level3.h"
#include "codelets/cpu/loops.h"
#include "common/message.h"
#include "common/split.h"

enum {
    LOOP_ORDER = 16,         /* the largest triangle that our own loops take */
    COPY_ORDER = 256,        /* the largest that is copied for the BLAS */
    PANEL_ELEMENTS = 1 << 22 /* of b in one copy, unless a single column has more */
};

static dagblas_status apply(const dgb_op *op);

static dagblas_status split(const dgb_op *op)
{
    const dgb_triangular_steps steps = dgb_op_split_triangular(op, op->a.rows / 2);
    DGB_TRY(apply(&steps.first));
    DGB_TRY(dgb_cpu_product(&steps.between));
    return apply(&steps.last);
}

static dagblas_status apply_copy_of_a(const dgb_op *op)
{
    void *dense = malloc((size_t)(op->a.rows * op->a.rows * dgb_size_of(op->type)));
    if (!dense)
        return DGB_FAIL_NO_MEMORY();
    dgb_loops_of(op->a.type)->expand(&op->a, dense);
    dgb_op copy = *op;
    copy.a = dgb_dense_like(&op->a, dense);
    copy.a.structure = DGB_TRIANGULAR;
    copy.a.part = dgb_view_part(&op->a);
    copy.a.unit_diagonal = op->a.unit_diagonal;
    const dagblas_status status = apply(&copy);
    free(dense);
    return status;
}

/* b is in the compute type. */
static dagblas_status apply(const dgb_op *op)
{
    if (dgb_blas_try_triangular(op))
        return DAGBLAS_SUCCESS;
    if (op->a.rows <= COPY_ORDER && (!dgb_blas_can_address(&op->a) || op->a.conjugated))
        return apply_copy_of_a(op);
    if (op->a.rows > LOOP_ORDER)
        return split(op);
    dgb_loops_of(op->type)->run[op->code](op);
    return DAGBLAS_SUCCESS;
}

/* Whole columns of b at a time, so that half rounds once. */
static dagblas_status apply_to_copies_of_b(const dgb_op *op)
{
    const dgb_loops *loops = dgb_loops_of(op->b.type);
    const int64_t height = dgb_view_height(&op->b);
    const int64_t width = dgb_view_width(&op->b);
    const int64_t step = dgb_min(width, dgb_max(PANEL_ELEMENTS / height, 1));
    dgb_op copy = *op;
    copy.type = dgb_types[op->type].compute;
    void *dense = malloc((size_t)(height * step * dgb_size_of(copy.type)));
    dagblas_status status = dense ? DAGBLAS_SUCCESS : DGB_FAIL_NO_MEMORY();
    for (int64_t col = 0; col < width && status == DAGBLAS_SUCCESS; col += step) {
        const dgb_view panel = dgb_view_block(&op->b, 0, col, height, dgb_min(step, width - col));
        loops->expand(&panel, dense);
        copy.b = dgb_dense_like(&panel, dense);
        status = apply(&copy);
        if (status == DAGBLAS_SUCCESS)
            loops->store_back(dense, &panel);
    }
    free(dense);
    return status;
}

dagblas_status dgb_cpu_triangular(const dgb_op *op)
{
    return dgb_blas_can_address(&op->b) ? apply(op) : apply_to_copies_of_b(op);
}
