/* libdagblas_mpi beside a libdagblas of another build, and the other way round. tests/gateways
 * explains the stand-in. */
#include "dagblas_mpi.h"
#include "tests/gateways/refusal.h"

static int rank;

#ifndef OTHER_IS_RELEASED
/* Only rank 1 has the wrong library. */
const void *__real_dagblas_internal_versioned_gateway(void);
const void *__wrap_dagblas_internal_versioned_gateway(void)
{
    static const char *const version = OTHER_VERSION;
    return rank == 1 ? (const void *)&version : __real_dagblas_internal_versioned_gateway();
}
#endif

static void all_ranks_are_refused(void)
{
    const char *culprit = "libdagblas (" OTHER_VERSION ")";
    check_refusal(dagblas_mpi_init(MPI_COMM_WORLD), culprit);
    if (rank == 1)
        check_refusal(dagblas_mpi_finalize(), culprit);
}

static void a_released_library_is_refused(void)
{
    enum { CHECK_MAY_BLOCK = 8, MESSAGE_BUFFER = 9 };
    const void *table = dagblas_internal_gateway();
    check_refusal(((dagblas_status(*)(const char *))member_of(table, CHECK_MAY_BLOCK))("init"),
                  "libdagblas_mpi (release 0.1)");
    CHECK(((char *(*)(void))member_of(table, MESSAGE_BUFFER))() == dagblas_last_error());
}

int main(void)
{
    int level = 0;
    MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &level);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    all_ranks_are_refused();
    a_released_library_is_refused();
    return MPI_Finalize();
}
