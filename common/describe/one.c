/* One operation: a whole call, or one group of a grouped batch. */
#include "common/describe/steps.h"

dagblas_status dgb_describe_one(const dgb_args *args, dgb_op *op)
{
    *op = (dgb_op){.type = args->type};
    DGB_TRY(args->describe(args, op));
    if (args->batching != DGB_SINGLE) {
        DGB_TRY(dgb_check_count(args, DAGBLAS_INVALID_BATCH_COUNT, args->batch_count));
        op->batch = args->batch_count;
        if (op->batch == 0)
            op->code = DGB_NOTHING;
    }
    return op->code == DGB_NOTHING ? DAGBLAS_SUCCESS : dgb_take_scalars(args, op);
}
