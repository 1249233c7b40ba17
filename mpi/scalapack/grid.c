#include "mpi/scalapack/grid.h"

#include <math.h>

#include "common/variables.h"
#include "mpi/scalapack/courier.h"
#include "runtime/api/gateway.h"

/* Starting the runtime takes a second or so, which one moderate call would never repay. */
static const double seconds_worth_a_start = 0.2;

static double seconds_forgone; /* on all of this rank's grids */

/* ---- Finding a grid ---- */

static dgb_offload_policy own_policy(void)
{
    const dgb_text offload = dgb_variable("DAGBLAS_OFFLOAD");
    bool is_on = true;
    if (dgb_text_is(offload, "always"))
        return DGB_ALWAYS;
    if (offload.size == 0 || dgb_text_is(offload, "auto"))
        return DGB_IF_IT_GAINS;
    if (dgb_text_is(offload, "never"))
        return DGB_NEVER;
    if (dgb_parse_switch(offload, &is_on))
        return is_on ? DGB_IF_IT_GAINS : DGB_NEVER;
    static bool is_told;
    if (!is_told)
        (void)fprintf(stderr,
                      "dagblas_scalapack: DAGBLAS_OFFLOAD is \"%.*s\", not auto, always or never\n",
                      (int)offload.size, offload.start);
    is_told = true;
    return DGB_IF_IT_GAINS;
}

static int own_cores(void)
{
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

static void free_grid(dgb_blacs_grid *grid)
{
    if (grid)
        free((void *)grid->team.messages_with);
    free(grid);
}

static int at_grid_exit(MPI_Comm comm, int key, void *value, void *unused)
{
    (void)comm;
    (void)key;
    (void)unused;
    dgb_blacs_grid *grid = value;
    if (grid && grid->team.tiles != MPI_COMM_NULL)
        MPI_Comm_free(&grid->team.tiles);
    free_grid(grid);
    return MPI_SUCCESS;
}

/* Collectives may share the BLACS's communicator, since all ranks are in the same routine. */
static dgb_blacs_grid *create_grid(MPI_Comm comm, int place)
{
    dgb_team team = {.calls = comm, .tiles = MPI_COMM_NULL, .post = dgb_courier_post};
    MPI_Comm_rank(comm, &team.mine);
    MPI_Comm_size(comm, &team.count);
    dgb_blacs_grid *grid = calloc(1, sizeof *grid);
    if (grid) {
        team.messages_with = calloc((size_t)team.count, sizeof *team.messages_with);
        grid->team = team;
    }
    enum { IS_UNFIT, CAUTION, CORES, FORGONE, VOTES };
    double votes[VOTES] = {[IS_UNFIT] = !team.messages_with || team.mine != place,
                           [CAUTION] = DGB_ALWAYS - own_policy(),
                           [CORES] = own_cores(),
                           [FORGONE] = seconds_forgone};
    MPI_Allreduce(MPI_IN_PLACE, votes, VOTES, MPI_DOUBLE, MPI_MAX, comm);
    if (!grid || votes[IS_UNFIT] > 0) {
        free_grid(grid);
        return NULL;
    }
    grid->policy = DGB_ALWAYS - (dgb_offload_policy)votes[CAUTION];
    grid->cores = (int)votes[CORES];
    grid->seconds_forgone = votes[FORGONE];
    grid->state = DGB_NOT_WORTH_A_START;
    return grid;
}

dgb_blacs_grid *dgb_blacs_grid_of(const dgb_blacs *blacs, int context, int place)
{
    enum { HANDLE_OF_COMMUNICATOR = 10 };
    static int key = MPI_KEYVAL_INVALID;
    if (key == MPI_KEYVAL_INVALID)
        MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, at_grid_exit, &key, NULL);
    int handle = 0, is_known = 0;
    blacs->get(context, HANDLE_OF_COMMUNICATOR, &handle);
    MPI_Comm comm = ((MPI_Comm(*)(int))blacs->communicator_of_handle)(handle);
    dgb_blacs_grid *grid = NULL;
    MPI_Comm_get_attr(comm, key, (void *)&grid, &is_known);
    if (!is_known) {
        grid = create_grid(comm, place);
        MPI_Comm_set_attr(comm, key, grid);
    }
    return grid;
}

/* ---- Its ranks' runtimes ---- */

bool dgb_blacs_grid_all(const dgb_blacs_grid *grid, bool is_true)
{
    int all = is_true;
    MPI_Allreduce(MPI_IN_PLACE, &all, 1, MPI_INT, MPI_MIN, grid->team.calls);
    return all;
}

/* Unlike dagblas_init, counting the workers leaves no count that the program does not know of. */
static dgb_outcome start(dgb_blacs_grid *grid, const char **failure)
{
    const bool has_started = dgb_check_runtime_build() == DAGBLAS_SUCCESS &&
                             dagblas_worker_count(&(int){0}) == DAGBLAS_SUCCESS;
    if (!has_started)
        *failure = dagblas_last_error();
    if (!dgb_blacs_grid_all(grid, has_started))
        return DGB_NO_RUNTIME;
    const bool has_gpu = dgb_runtime()->facts_of(NULL, DAGBLAS_DOUBLE, 1, 1).has_gpu;
    if (grid->policy != DGB_ALWAYS && !dgb_blacs_grid_all(grid, has_gpu))
        return DGB_NO_GPU;
    return dgb_team_find_gpus(&grid->team, "dagblas_scalapack") == DAGBLAS_SUCCESS &&
                   MPI_Comm_dup(grid->team.calls, &grid->team.tiles) == MPI_SUCCESS
               ? DGB_OFFLOADED
               : DGB_NO_RUNTIME;
}

dgb_outcome dgb_blacs_grid_open(dgb_blacs_grid *grid, double gain, const char **failure)
{
    grid->seconds_forgone += gain;
    seconds_forgone = fmax(seconds_forgone + gain, grid->seconds_forgone);
    if (grid->state == DGB_NOT_WORTH_A_START &&
        (grid->policy == DGB_ALWAYS || grid->seconds_forgone >= seconds_worth_a_start))
        grid->state = start(grid, failure);
    return grid->state;
}

double dgb_blacs_grid_gpu_rate(dgb_blacs_grid *grid, dagblas_type type)
{
    double *rate = &grid->gpu_rates[type];
    if (*rate > 0)
        return *rate;
    int workers = 0;
    dagblas_rates rates;
    *rate = 1; /* without a device of that precision */
    (void)dagblas_worker_count(&workers);
    (void)dagblas_measure_workers(type);
    for (int i = 1; i < workers; i++)
        if (dagblas_worker_rates(i, type, &rates) == DAGBLAS_SUCCESS)
            *rate = fmax(*rate, rates.gemm);
    MPI_Allreduce(MPI_IN_PLACE, rate, 1, MPI_DOUBLE, MPI_MIN, grid->team.calls);
    return *rate;
}
