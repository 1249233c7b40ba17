/* The ranks of a launcher share the node's GPUs. */
#include <pthread.h>
#include <sched.h>
#include <stdio.h>
#include <sys/mman.h>

#include "tests/machines/machine.h"

static posed_machine machine;

static void have_gpus(int count)
{
    machine = (posed_machine){.platform_count = 1, .device_count = count};
    for (int i = 0; i < count; i++)
        machine.devices[i] = (posed_device){.memory_bytes = 10 * GIBIBYTE,
                                            .dialect = KHRONOS_BUS,
                                            .bus = (unsigned char)(0xf1 + i)};
}

/* ---- By the launcher's variables ---- */

typedef struct rank {
    const char *variables; /* NAME=VALUE, with spaces between */
    const char *devices;
    int sharers;
} rank;

static rank this_rank;

static void set_variables(const char *variables)
{
    char *rest = strdupa(variables);
    for (char *name; (name = strsep(&rest, "=")) && rest;)
        setenv(name, strsep(&rest, " "), 1);
}

static void check_rank(void)
{
    unsetenv("DAGBLAS_WORKERS");
    set_variables(this_rank.variables);
    pose_as(&machine);
    CHECK_DEVICES(this_rank.devices);
    CHECK_EQUAL(worker_info(1).memory_bytes, 9 * GIBIBYTE / this_rank.sharers);
}

static void check_ranks(const rank *ranks, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        this_rank = ranks[i];
        in_child(check_rank);
    }
}

#define OPEN_MPI(rank, size) \
    "OMPI_COMM_WORLD_LOCAL_RANK=" #rank " OMPI_COMM_WORLD_LOCAL_SIZE=" #size

static void each_rank_takes_its_share(void)
{
    static const rank ranks[] = {{OPEN_MPI(0, 1), "0 1 2", 1}, {OPEN_MPI(0, 2), "0", 1},
                                 {OPEN_MPI(1, 2), "1 2", 1},   {OPEN_MPI(2, 3), "2", 1},
                                 {OPEN_MPI(3, 4), "0", 2},     {OPEN_MPI(7, 9), "1", 3}};
    have_gpus(3);
    check_ranks(ranks, COUNT_OF(ranks));
}

static void under_any_launcher(void)
{
    static const rank ranks[] = {
        {"MPI_LOCALRANKID=3 MPI_LOCALNRANKS=4", "1", 2},
        {"MV2_COMM_WORLD_LOCAL_RANK=1 MV2_COMM_WORLD_LOCAL_SIZE=2", "1", 1},
        {"FLUX_TASK_LOCAL_ID=0", "0", 1},
        {"SLURM_LOCALID=1 SLURM_NODEID=2 SLURM_STEP_TASKS_PER_NODE=4(x2),6,2", "1", 3},
        /* A batch script; and srun with one task, which starts another launcher. */
        {"SLURM_LOCALID=0 SLURM_TASKS_PER_NODE=8", "0 1", 1},
        {"SLURM_LOCALID=0 SLURM_STEP_TASKS_PER_NODE=1 LOCAL_RANK=1 LOCAL_WORLD_SIZE=2", "1", 1},
        /* Each rank is shown two GPUs of its own. */
        {"SLURM_LOCALID=3 SLURM_STEP_TASKS_PER_NODE=4 SLURM_GPUS_ON_NODE=8", "0 1", 1}};
    have_gpus(2);
    check_ranks(ranks, COUNT_OF(ranks));
}

static void explicit_settings_stand(void)
{
    static const rank ranks[] = {{OPEN_MPI(1, 4) " DAGBLAS_WORKERS=cpu,gpu", "0 1", 1},
                                 {OPEN_MPI(1, 4) " DAGBLAS_WORKERS=opencl:0", "0", 1},
                                 {OPEN_MPI(1, 4) " DAGBLAS_DEVICE_MEMORY_MB=9G", "1", 1}};
    have_gpus(2);
    check_ranks(ranks, COUNT_OF(ranks));
}

static void check_others_gpu_is_not_opened(void)
{
    check_rank();
    compute_on_worker(1);
    CHECK_EQUAL(poser_contexts[0], 0);
}

static void no_rank_takes_a_poor_gpu_or_opens_anothers(void)
{
    have_gpus(2);
    check_ranks(&(rank){OPEN_MPI(1, 2), "1", 1}, 1); /* after which StarPU has measured both */
    in_child(check_others_gpu_is_not_opened);
    machine.devices[0].shares_host_memory = true;
    check_ranks(&(rank){OPEN_MPI(0, 2), "1", 2}, 1);
    have_gpus(2);
    machine.devices[1].does_not_open = true;
    check_ranks(&(rank){OPEN_MPI(1, 2), "0", 1}, 1);
}

/* ---- A rank that picks its GPU itself ---- */

static dagblas_status (*first_call)(void);
static const char *picked_gpu;

static dagblas_status no_call(void)
{
    return DAGBLAS_SUCCESS;
}

static dagblas_status count_workers(void)
{
    return dagblas_worker_count(&(int){0});
}

static void pick_the_other_ranks_gpu(void)
{
    unsetenv("DAGBLAS_WORKERS");
    set_variables(OPEN_MPI(0, 2));
    pose_as(&machine);
    CHECK_OK(first_call());
    dagblas_context *ctx;
    float x[] = {1, 2, 3};
    CHECK_OK(dagblas_context_create(&ctx));
    CHECK_STATUS(dagblas_context_set_workers(ctx, "opencl:2"), DAGBLAS_INVALID_WORKERS);
    CHECK_OK(dagblas_context_set_workers(ctx, "opencl:1"));
    CHECK_OK(dagblas_sscal(ctx, 3, 2, x, 1, NULL));
    CHECK_OK(dagblas_context_destroy(ctx));
    CHECK(x[0] == 2 && x[1] == 4 && x[2] == 6);
    for (int i = 0; i < worker_count(); i++)
        CHECK_EQUAL(worker_info(i).tasks, strcmp(worker_info(i).name, picked_gpu) == 0);
    CHECK(strcmp(worker_info(worker_count() - 1).name, picked_gpu) == 0);
    CHECK_OK(dagblas_finalize());
}

static void a_rank_may_pick_any_gpu(void)
{
    have_gpus(2);
    first_call = no_call, picked_gpu = "opencl:1";
    in_child(pick_the_other_ranks_gpu);
    first_call = dagblas_init;
    in_child(pick_the_other_ranks_gpu);
    first_call = count_workers, picked_gpu = "opencl:0";
    in_child(pick_the_other_ranks_gpu);
}

/* ---- By nearness. Two cores stand for two sockets. ---- */

enum { RANKS = 4 };

static size_t sockets[2];
static const int *socket_of_gpu, *socket_of_rank;
static int my_rank;

static struct meeting {
    pthread_barrier_t all_have_started;
    int gpu_of_rank[RANKS];
} * meeting;

static void run_bound_rank(void)
{
    static char paths[RANKS][64], lists[RANKS][16];
    for (int i = 0; i < machine.device_count; i++) {
        snprintf(paths[i], sizeof *paths, "/sys/bus/pci/devices/0000:%02x:00.0/local_cpulist",
                 machine.devices[i].bus);
        snprintf(lists[i], sizeof *lists, "%zu\n", sockets[socket_of_gpu[i]]);
        fake_file(paths[i], lists[i]);
    }
    cpu_set_t cores = {0};
    CPU_SET(sockets[socket_of_rank[my_rank]], &cores);
    CHECK_EQUAL(sched_setaffinity(0, sizeof cores, &cores), 0);
    setenv("MPI_LOCALRANKID", (char[]){(char)('0' + my_rank), '\0'}, 1);
    setenv("MPI_LOCALNRANKS", (char[]){'0' + RANKS, '\0'}, 1);
    start_on(&machine, NULL);
    meeting->gpu_of_rank[my_rank] = worker_count() == 2 ? *device_numbers() - '0' : -1;
    meet(&meeting->all_have_started);
}

/* The ranks must be spread evenly over the GPUs, and that many be beside theirs. */
static void check_job(int gpus, const int *gpus_sockets, const int *ranks_sockets, int least_near)
{
    have_gpus(gpus);
    socket_of_gpu = gpus_sockets;
    socket_of_rank = ranks_sockets;
    child ranks[RANKS];
    for (my_rank = 0; my_rank < RANKS; my_rank++)
        ranks[my_rank] = child_start(run_bound_rank);
    int users[RANKS] = {0}, near = 0;
    for (int i = 0; i < RANKS; i++) {
        child_expect(ranks[i], 0);
        const int gpu = meeting->gpu_of_rank[i];
        CHECK(gpu >= 0 && ++users[gpu] <= RANKS / gpus);
        near += socket_of_gpu[gpu] == socket_of_rank[i];
    }
    CHECK_THAT(near >= least_near, "%d ranks are beside their GPUs", near);
}

static void each_rank_takes_the_nearest_gpu_that_has_room(void)
{
    cpu_set_t allowed;
    CHECK_EQUAL(sched_getaffinity(0, sizeof allowed, &allowed), 0);
    if (CPU_COUNT(&allowed) < 2) {
        SKIP("there is only one core");
        return;
    }
    for (size_t core = 0, found = 0; found < 2; core++)
        if (CPU_ISSET(core, &allowed))
            sockets[found++] = core;
    meeting =
        mmap(NULL, sizeof *meeting, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    CHECK(meeting != MAP_FAILED);
    pthread_barrierattr_t shared;
    pthread_barrierattr_init(&shared);
    pthread_barrierattr_setpshared(&shared, PTHREAD_PROCESS_SHARED);
    pthread_barrier_init(&meeting->all_have_started, &shared, RANKS);

    static const int in_blocks[] = {1, 1, 0, 0}, in_turn[] = {0, 1, 0, 1}, on_one[] = {0, 0, 0, 0};
    check_job(4, in_blocks, in_turn, RANKS);
    check_job(2, in_turn, in_blocks, RANKS);
    check_job(2, in_turn, on_one, RANKS / 2);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {TEST_CASE(each_rank_takes_its_share),
                                      TEST_CASE(under_any_launcher),
                                      TEST_CASE(explicit_settings_stand),
                                      TEST_CASE(a_rank_may_pick_any_gpu),
                                      TEST_CASE(no_rank_takes_a_poor_gpu_or_opens_anothers),
                                      TEST_CASE(each_rank_takes_the_nearest_gpu_that_has_room)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
