/* The library's start and end beside MPI's. Each case starts MPI, and so needs a run of its own. */
#include <stdlib.h>

#include "tests/mpi/world.h"

enum { ORDER = 24, BLOCK = 3 };

static test_matrix a, c;

static void submit_product(void)
{
    a = test_square_matrix(ORDER, BLOCK, 1);
    c = test_square_matrix(ORDER, BLOCK, 0);
    CHECK_OK(test_multiply(NULL, &a, &a, 1, &c, NULL));
}

static void check_product(void)
{
    test_check_all_equal(&c, ORDER);
    test_matrix_destroy(&a);
    test_matrix_destroy(&c);
}

static void low_thread_level(void)
{
    CHECK_STATUS(dagblas_mpi_init(MPI_COMM_WORLD), DAGBLAS_NOT_INITIALIZED);
    /* Open MPI tells a process its rank before it starts, so there only one rank is at fault. */
    const char *rank = getenv("OMPI_COMM_WORLD_RANK");
    test_start_mpi(rank && *rank == '0' ? MPI_THREAD_MULTIPLE : MPI_THREAD_SERIALIZED);
    test_same_error(dagblas_mpi_init(MPI_COMM_WORLD), DAGBLAS_THREAD_LEVEL_TOO_LOW,
                    "MPI_THREAD_MULTIPLE");
    a = test_square_matrix(ORDER, BLOCK, 1);
    CHECK_STATUS(test_multiply(NULL, &a, &a, 0, &a, NULL), DAGBLAS_NOT_INITIALIZED);
    CHECK_STATUS(dagblas_mpi_finalize(), DAGBLAS_NOT_INITIALIZED);
    test_matrix_destroy(&a);
    MPI_Finalize();
    CHECK_STATUS(dagblas_mpi_init(MPI_COMM_WORLD), DAGBLAS_NOT_INITIALIZED);
}

static void restarts(void)
{
    test_start_mpi(MPI_THREAD_MULTIPLE);
    CHECK_STATUS(dagblas_mpi_init(MPI_COMM_NULL), DAGBLAS_INVALID_COMMUNICATOR);
    if (test_rank == 1)
        setenv("DAGBLAS_TILE", "many", 1);
    test_same_error(dagblas_mpi_init(MPI_COMM_WORLD), DAGBLAS_INVALID_ENVIRONMENT, "DAGBLAS_TILE");
    unsetenv("DAGBLAS_TILE");

    for (int round = 0; round < 2; round++) {
        CHECK_OK(dagblas_mpi_init(MPI_COMM_WORLD));
        test_same_error(dagblas_mpi_init(MPI_COMM_WORLD), DAGBLAS_INVALID_COMMUNICATOR, "in use");
        submit_product();
        CHECK_OK(dagblas_mpi_finalize());
        check_product();
    }
    CHECK_OK(dagblas_mpi_init(MPI_COMM_WORLD));
    submit_product();
    CHECK_OK(dagblas_finalize());
    check_product();
    MPI_Finalize();
}

/* Ranks 3 and 2, in that order, work together. Rank 1 works alone, and rank 0 not at all. */
static void parts_of_the_world(void)
{
    test_start_mpi(MPI_THREAD_MULTIPLE);
    MPI_Comm part;
    MPI_Comm_split(MPI_COMM_WORLD, test_rank > 0 ? test_rank / 2 : MPI_UNDEFINED, -test_rank,
                   &part);
    if (part == MPI_COMM_NULL) {
        MPI_Finalize();
        return;
    }
    MPI_Comm_rank(part, &test_rank);
    MPI_Comm_size(part, &test_ranks);
    CHECK_OK(dagblas_mpi_init(part));
    submit_product();
    CHECK_OK(dagblas_mpi_finalize());
    check_product();

    CHECK_OK(dagblas_mpi_init(part));
    MPI_Comm_free(&part);
    submit_product();
    MPI_Finalize();
    check_product();
}

static void a_part_and_then_the_world(void)
{
    test_start_mpi(MPI_THREAD_MULTIPLE);
    if (test_rank == 0) {
        CHECK_OK(dagblas_mpi_init(MPI_COMM_SELF));
        CHECK_OK(dagblas_mpi_finalize());
    }
    CHECK_OK(dagblas_mpi_init(MPI_COMM_WORLD));
    submit_product();
    MPI_Finalize();
    check_product();
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {TEST_CASE(low_thread_level), TEST_CASE(restarts),
                                      TEST_CASE(parts_of_the_world),
                                      TEST_CASE(a_part_and_then_the_world)};
    CHECK(argc == 2);
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
