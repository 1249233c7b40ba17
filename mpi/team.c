#include "mpi/team.h"

#include "mpi/agreement.h"
#include "runtime/api/gateway.h"

dagblas_status dgb_team_find_gpus(dgb_team *team, const char *function)
{
    const dgb_context_facts facts = dgb_runtime()->facts_of(NULL, DAGBLAS_DOUBLE, 1, 1);
    int64_t least = facts.has_gpu ? facts.device_bytes : INT64_MAX;
    const int error = MPI_Allreduce(MPI_IN_PLACE, &least, 1, MPI_INT64_T, MPI_MIN, team->calls);
    team->gpu_bytes = least == INT64_MAX ? 0 : least;
    return dgb_check_mpi(function, error);
}
