#include "kernels/lapack/executor.h"

#include "common/kernel_choice.h"
#include "kernels/core/dispatch.h"
#include "kernels/core/workspace.h"

enum { FIRST_WITH_WARP_REDUCTIONS = 80 };

static dagblas_status run(dgb_executor *self, const dgb_op *op)
{
    return dgb_cl_run(((dgb_cl_executor *)self)->stream, op);
}

static dagblas_status take(dgb_executor *self, dagblas_type type, int64_t rows, int64_t cols,
                           dgb_view *array)
{
    cl_mem buffer = NULL;
    DGB_TRY(dgb_workspace_take(((dgb_cl_executor *)self)->stream, rows * cols * dgb_size_of(type),
                               &buffer));
    *array = (dgb_view){.base = buffer, .rows = rows, .cols = cols, .ld = rows, .type = type};
    return DAGBLAS_SUCCESS;
}

dgb_cl_executor dgb_cl_executor_on(dgb_stream *stream)
{
    return (dgb_cl_executor){{.run = run, .take = take}, stream};
}

dagblas_status dgb_cl_sequence(dgb_stream *stream, const dgb_op *op)
{
    dgb_cl_executor executor = dgb_cl_executor_on(stream);
    return dgb_run_sequence(&executor.methods, op);
}

dagblas_status dgb_hoped_teamwork(const dgb_device *device, dgb_teamwork *teamwork)
{
    bool only_portable = false;
    DGB_TRY(dgb_read_kernel_choice(&only_portable));
    const bool may_try = !only_portable && device->compute_capability >= FIRST_WITH_WARP_REDUCTIONS;
    *teamwork = may_try ? DGB_WAITING_ON_NVIDIA : DGB_APART;
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_cl_run_each(dgb_stream *stream, const dgb_op *op)
{
    for (int64_t problem = 0; problem < op->batch; problem++) {
        const dgb_op one = dgb_op_of_problem(op, problem);
        DGB_TRY(dgb_cl_run(stream, &one));
    }
    return DAGBLAS_SUCCESS;
}
