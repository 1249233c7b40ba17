#include "runtime/base/launcher.h"

#include "common/variables.h"

enum { MOST_RANKS = 1 << 30 };

/* The names of a launcher's variables. Any but the first may be NULL. */
typedef struct launcher {
    const char *local_rank, *local_ranks, *rank;
} launcher;

/* A launcher inherits the variables of the one that started it, so the innermost come first. */
static const launcher launchers[] = {
    {"LOCAL_RANK", "LOCAL_WORLD_SIZE", "RANK"}, /* torchrun */
    {"OMPI_COMM_WORLD_LOCAL_RANK", "OMPI_COMM_WORLD_LOCAL_SIZE", "OMPI_COMM_WORLD_RANK"},
    {"MV2_COMM_WORLD_LOCAL_RANK", "MV2_COMM_WORLD_LOCAL_SIZE", "MV2_COMM_WORLD_RANK"},
    {"MPI_LOCALRANKID", "MPI_LOCALNRANKS", "PMI_RANK"}, /* MPICH and Intel MPI */
    {"PALS_LOCAL_RANKID", "PALS_LOCAL_SIZE", "PALS_RANKID"},
    {"FLUX_TASK_LOCAL_ID", NULL, "FLUX_TASK_RANK"},
};

static int number_in(const char *variable, int otherwise)
{
    int64_t number;
    return variable && dgb_parse_count(dgb_variable(variable), &number) && number < MOST_RANKS
               ? (int)number
               : otherwise;
}

/* From a list such as "4(x2),3": four on each of the first two nodes, and three on the third. */
static int slurm_tasks_here(dgb_text list)
{
    for (int64_t node = number_in("SLURM_NODEID", 0); list.size > 0; dgb_text_skip(&list, ",")) {
        int64_t tasks, nodes = 1;
        if (!dgb_parse_count(dgb_text_take_until(&list, "(,"), &tasks) || tasks >= MOST_RANKS)
            break;
        if (dgb_text_skip(&list, "(x") &&
            !(dgb_parse_count(dgb_text_take_until(&list, ")"), &nodes) &&
              dgb_text_skip(&list, ")")))
            break;
        node -= nodes;
        if (node < 0)
            return (int)tasks;
    }
    return 0;
}

/* A batch script has the variables of rank 0 too, but is no step, and has the node to itself. */
static dgb_launch read_slurm(void)
{
    const dgb_text step = dgb_variable("SLURM_STEP_TASKS_PER_NODE");
    const int local_rank = number_in("SLURM_LOCALID", 0);
    const int without_step = local_rank == 0 ? 1 : 0;
    return (dgb_launch){.rank = number_in("SLURM_PROCID", -1),
                        .local_rank = local_rank,
                        .local_ranks = step.size > 0 ? slurm_tasks_here(step) : without_step};
}

static dgb_launch read_ranks(void)
{
    for (size_t i = 0; i < sizeof launchers / sizeof *launchers; i++) {
        const int local_rank = number_in(launchers[i].local_rank, -1);
        if (local_rank >= 0)
            return (dgb_launch){.rank = number_in(launchers[i].rank, -1),
                                .local_rank = local_rank,
                                .local_ranks = number_in(launchers[i].local_ranks, 0)};
    }
    return read_slurm();
}

dgb_launch dgb_launch_read(void)
{
    dgb_launch launch = read_ranks();
    /* Some set no more than the rank. RANK alone could mean anything. */
    for (size_t i = 1; i < sizeof launchers / sizeof *launchers && launch.rank < 0; i++)
        launch.rank = number_in(launchers[i].rank, -1);
    if (launch.rank < 0)
        launch.rank = number_in("PMIX_RANK", launch.local_rank);
    if (launch.local_ranks <= launch.local_rank)
        launch.local_ranks = 0;
    launch.local_gpus = number_in("SLURM_GPUS_ON_NODE", 0);
    return launch;
}
