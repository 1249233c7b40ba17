#include "codelets/cpu/lapack.h"

#include <stdlib.h>

#include "codelets/cpu/loops.h"
#include "common/lapack/lapack.h"
#include "common/message.h"
#include "common/parallel.h"

enum {
    CHOLESKY_LEAF = 16,
    LU_LEAF = 8,
    MOST_ARRAYS = 2,           /* an info and a spare panel */
    SWAPS_IN_A_SHARE = 1 << 17 /* for one thread */
};

typedef struct cpu_executor {
    dgb_executor methods;
    dgb_cpu_body *run;
    void *arrays[MOST_ARRAYS];
    int array_count;
} cpu_executor;

static dagblas_status run_step(dgb_executor *self, const dgb_op *op)
{
    return ((cpu_executor *)self)->run(op);
}

static dagblas_status take(dgb_executor *self, dagblas_type type, int64_t rows, int64_t cols,
                           dgb_view *array)
{
    cpu_executor *executor = (cpu_executor *)self;
    void *memory = calloc((size_t)(rows * cols), (size_t)dgb_size_of(type));
    executor->arrays[executor->array_count++] = memory;
    *array = (dgb_view){.base = memory, .rows = rows, .cols = cols, .ld = rows, .type = type};
    return memory ? DAGBLAS_SUCCESS : DGB_FAIL_NO_MEMORY();
}

static dagblas_status run_leaf(dgb_executor *self, const dgb_op *op)
{
    (void)self;
    dgb_loops_of(op->type)->run[op->code](op);
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_cpu_lapack(const dgb_op *op, dgb_cpu_body *run)
{
    cpu_executor executor = {{.run = run_step,
                              .take = take,
                              .run_leaf = run_leaf,
                              .leaf_width = op->code == DGB_POTRF ? CHOLESKY_LEAF : LU_LEAF,
                              .leaf_needs_square = true},
                             .run = run};
    const dagblas_status status = op->code == DGB_POTRF || op->code == DGB_GETRF
                                      ? dgb_factor(&executor.methods, op)
                                      : dgb_run_sequence(&executor.methods, op);
    for (int i = 0; i < executor.array_count; i++)
        free(executor.arrays[i]);
    return status;
}

/* ---- Row swaps, which would otherwise take as long as the threaded products between them ---- */

static int64_t share_width(const dgb_op *op)
{
    return dgb_ceil_div(SWAPS_IN_A_SHARE, op->n);
}

static void swap_share(int64_t share, void *arg)
{
    const dgb_op *op = arg;
    const int64_t left = share * share_width(op);
    dgb_op part = *op;
    part.a = dgb_view_block(&op->a, 0, left, dgb_view_height(&op->a),
                            dgb_min(share_width(op), dgb_view_width(&op->a) - left));
    dgb_loops_of(op->type)->run[DGB_LASWP](&part);
}

dagblas_status dgb_cpu_laswp(const dgb_op *op)
{
    dgb_op whole = *op;
    dgb_parallel_for(dgb_ceil_div(dgb_view_width(&op->a), share_width(op)), swap_share, &whole);
    return DAGBLAS_SUCCESS;
}
