#include "mpi/api/submit.h"

#include "common/message.h"
#include "mpi/api/lifetime.h"

dagblas_status dgb_mpi_submit(dagblas_context *ctx, dgb_args args,
                              const dgb_submatrix operands[DGB_MATRICES], dagblas_request **request)
{
    if (request)
        *request = NULL;
    DGB_TRY(dgb_collective_begin(args.name));
    const dagblas_status status =
        dgb_team_submit(&dgb_ranks, ctx, &args, operands, request, &(bool){false});
    dgb_collective_end();
    return status;
}
