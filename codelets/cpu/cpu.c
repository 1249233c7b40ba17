#include "codelets/cpu/cpu.h"

#include "codelets/cpu/level3.h"
#include "codelets/cpu/loops.h"
#include "common/message.h"

static dagblas_status run_problem(const dgb_op *op)
{
    switch (op->code) {
    case DGB_NOTHING:
        return DAGBLAS_SUCCESS;
    case DGB_GEMM:
    case DGB_SYMM:
    case DGB_RANK2K:
        return dgb_cpu_product(op);
    case DGB_TRMM:
    case DGB_TRSM:
        return dgb_cpu_triangular(op);
    default:
        dgb_loops_of(op->type)->run[op->code](op);
        return DAGBLAS_SUCCESS;
    }
}

dagblas_status dgb_cpu_run(const dgb_op *op)
{
    DGB_TRY(dgb_cpu_open());
    if (op->batch == 0)
        return run_problem(op);
    for (int64_t problem = 0; problem < op->batch; problem++) {
        const dgb_op one = dgb_op_of_problem(op, problem);
        DGB_TRY(run_problem(&one));
    }
    return DAGBLAS_SUCCESS;
}
