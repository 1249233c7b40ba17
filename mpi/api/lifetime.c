#include "mpi/api/lifetime.h"

#include <starpu_mpi.h>
#include <stdlib.h>

#include "common/parallel.h"
#include "mpi/agreement.h"
#include "mpi/api/transport.h"
#include "mpi/buffers.h"
#include "mpi/totals.h"
#include "runtime/api/gateway.h"

dgb_team dgb_ranks;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static atomic_bool is_started;
static bool runs_starpu_mpi;

dagblas_status dgb_check_started(const char *function)
{
    if (!is_started)
        return DGB_FAIL(DAGBLAS_NOT_INITIALIZED, "%s: dagblas_mpi_init has not been called",
                        function);
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_collective_begin(const char *function)
{
    DGB_TRY(dgb_check_runtime_build());
    DGB_TRY(dgb_runtime()->check_may_block(function));
    pthread_mutex_lock(&lock);
    const dagblas_status status = dgb_check_started(function);
    if (status != DAGBLAS_SUCCESS)
        pthread_mutex_unlock(&lock);
    return status;
}

void dgb_collective_end(void)
{
    pthread_mutex_unlock(&lock);
}

dagblas_status dagblas_mpi_query(dagblas_mpi_totals *totals)
{
    if (!totals)
        return DGB_FAIL(DAGBLAS_NULL_ARGUMENT, "%s: totals is NULL", __func__);
    DGB_TRY(dgb_check_started(__func__));
    *totals = dgb_totals_read();
    return DAGBLAS_SUCCESS;
}

/* ---- Stopping ---- */

/* StarPU-MPI's shutdown has a barrier on MPI_COMM_WORLD. After a smaller communicator its thread is
 * left asleep instead, with the duplicate that it knows and its hold on StarPU. */
static dagblas_status stop(void)
{
    dagblas_status status = DAGBLAS_SUCCESS;
    int world_count = 0;
    MPI_Comm_size(MPI_COMM_WORLD, &world_count);
    dgb_runtime()->wait_for_all_calls();
    dgb_transport_close();
    dgb_buffers_free();
    if (dgb_ranks.count == world_count) {
        starpu_mpi_shutdown();
        starpu_shutdown();
        runs_starpu_mpi = false;
        MPI_Comm_free(&dgb_ranks.tiles);
        status = dagblas_finalize();
    }
    MPI_Comm_free(&dgb_ranks.calls);
    free((void *)dgb_ranks.messages_with);
    is_started = false;
    /* These two say that the program has stopped the runtime, or is about to. Any other is a
     * call's. */
    return status == DAGBLAS_NOT_INITIALIZED || status == DAGBLAS_STILL_ACQUIRED ? DAGBLAS_SUCCESS
                                                                                 : status;
}

static dagblas_status finalize(void)
{
    dgb_proposal proposal = {.function = "dagblas_mpi_finalize"};
    if (dgb_runtime()->any_acquire_is_open())
        proposal.status =
            DGB_FAIL(DAGBLAS_STILL_ACQUIRED, "%s: an acquire is still open", proposal.function);
    DGB_TRY(dgb_agree(dgb_ranks.calls, &proposal));
    return stop();
}

dagblas_status dagblas_mpi_finalize(void)
{
    DGB_TRY(dgb_collective_begin(__func__));
    const dagblas_status status = finalize();
    dgb_collective_end();
    return status;
}

/* MPI_Finalize begins by deleting the attributes of MPI_COMM_SELF. */
static int at_mpi_finalize(MPI_Comm self, int key, void *value, void *state)
{
    (void)self;
    (void)key;
    (void)value;
    (void)state;
    /* Ranks that are still making calls are told that they disagree, until they end too. */
    while (is_started && dagblas_mpi_finalize() == DAGBLAS_RANKS_DISAGREE)
        continue;
    return MPI_SUCCESS;
}

/* ---- Starting ---- */

static void watch_for_mpi_finalize(void)
{
    static int key = MPI_KEYVAL_INVALID;
    if (key == MPI_KEYVAL_INVALID &&
        MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, at_mpi_finalize, &key, NULL) == MPI_SUCCESS)
        MPI_Comm_set_attr(MPI_COMM_SELF, key, NULL);
}

static void *start_starpu_mpi_here(void *unused)
{
    starpu_mpi_init_comm(NULL, NULL, 0, dgb_ranks.tiles);
    return unused;
}

/* Takes over a count of dagblas_init. A thread of our own does the start, so that StarPU-MPI's
 * inherits its blocked signals. StarPU is held too, in case the program stops the runtime first. */
static void start_starpu_mpi(void)
{
    if (runs_starpu_mpi) {
        (void)dagblas_finalize();
        return;
    }
    runs_starpu_mpi = dgb_runtime()->hold_starpu();
    pthread_t thread;
    if (dgb_thread_start(&thread, "dagblas", dgb_runtime()->process_cores(), start_starpu_mpi_here,
                         NULL))
        pthread_join(thread, NULL);
    else
        start_starpu_mpi_here(NULL);
}

static bool is_mpi_running(void)
{
    int has_begun = 0, has_ended = 0;
    MPI_Initialized(&has_begun);
    MPI_Finalized(&has_ended);
    return has_begun && !has_ended;
}

/* What cannot be agreed on, for lack of a way to reach the other ranks. */
static dagblas_status check_can_communicate(const char *function, MPI_Comm comm)
{
    int is_inter = 0;
    if (!is_mpi_running())
        return DGB_FAIL(DAGBLAS_NOT_INITIALIZED, "%s: MPI is not running", function);
    if (comm == MPI_COMM_NULL || MPI_Comm_test_inter(comm, &is_inter) != MPI_SUCCESS || is_inter)
        return DGB_FAIL(DAGBLAS_INVALID_COMMUNICATOR, "%s: comm is not an intracommunicator",
                        function);
    return DAGBLAS_SUCCESS;
}

/* After a success, it holds a count of dagblas_init. */
static dagblas_status prepare(const char *function, const dgb_team *ranks)
{
    DGB_TRY(dgb_check_runtime_build());
    int level = MPI_THREAD_SINGLE;
    MPI_Query_thread(&level);
    if (is_started)
        return DGB_FAIL(DAGBLAS_INVALID_COMMUNICATOR,
                        "%s: a communicator is in use until dagblas_mpi_finalize", function);
    if (level < MPI_THREAD_MULTIPLE)
        return DGB_FAIL(DAGBLAS_THREAD_LEVEL_TOO_LOW,
                        "%s: MPI_Init_thread has not provided MPI_THREAD_MULTIPLE", function);
    if (!ranks->messages_with)
        return DGB_FAIL_NO_MEMORY();
    /* Once it has shown its workers, the runtime does not start afresh under StarPU-MPI. */
    DGB_TRY(dagblas_worker_count(&(int){0}));
    DGB_TRY(dagblas_init());
    if (starpu_is_initialized())
        return DAGBLAS_SUCCESS;
    (void)dagblas_finalize();
    return DGB_FAIL(DAGBLAS_START_FAILED, "%s: StarPU is not running; DAGBLAS_LOG=1 says why",
                    function);
}

static dagblas_status join_ranks(const char *function, MPI_Comm comm, dgb_team *ranks)
{
    dgb_proposal proposal = {.function = function, .status = prepare(function, ranks)};
    dagblas_status status = dgb_agree(comm, &proposal);
    if (status == DAGBLAS_SUCCESS)
        status = dgb_check_mpi(function, MPI_Comm_dup(comm, &ranks->calls));
    if (status == DAGBLAS_SUCCESS)
        status = dgb_check_mpi(function, MPI_Comm_dup(comm, &ranks->tiles));
    if (status == DAGBLAS_SUCCESS)
        status = dgb_team_find_gpus(ranks, function);
    if (status != DAGBLAS_SUCCESS && proposal.status == DAGBLAS_SUCCESS)
        (void)dagblas_finalize();
    return status;
}

static dagblas_status start(const char *function, MPI_Comm comm)
{
    DGB_TRY(check_can_communicate(function, comm));
    dgb_team ranks = {.post = dgb_transport_post};
    MPI_Comm_rank(comm, &ranks.mine);
    MPI_Comm_size(comm, &ranks.count);
    ranks.messages_with = calloc((size_t)ranks.count, sizeof *ranks.messages_with);
    const dagblas_status status = join_ranks(function, comm, &ranks);
    if (status != DAGBLAS_SUCCESS) {
        free((void *)ranks.messages_with);
        return status;
    }
    MPI_Comm_set_errhandler(ranks.calls, MPI_ERRORS_RETURN);
    dgb_ranks = ranks;
    start_starpu_mpi();
    dgb_transport_open();
    dgb_totals_reset();
    watch_for_mpi_finalize();
    is_started = true;
    return DAGBLAS_SUCCESS;
}

dagblas_status dagblas_mpi_init_fortran(MPI_Fint comm)
{
    return dagblas_mpi_init(is_mpi_running() ? MPI_Comm_f2c(comm) : MPI_COMM_NULL);
}

dagblas_status dagblas_mpi_init(MPI_Comm comm)
{
    /* A rank with the wrong libdagblas goes on, to tell the others. */
    if (dgb_check_runtime_build() == DAGBLAS_SUCCESS)
        DGB_TRY(dgb_runtime()->check_may_block(__func__));
    pthread_mutex_lock(&lock);
    const dagblas_status status = start(__func__, comm);
    pthread_mutex_unlock(&lock);
    return status;
}
