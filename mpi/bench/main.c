/* dagblas-mpi-bench: a distributed routine beside ScaLAPACK's, on the same arrays. */
#include <getopt.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "mpi/bench/problem.h"

static const char usage[] =
    "Usage: mpirun -np RANKS dagblas-mpi-bench [OPTION...] [ROUTINE]...\n"
    "Times pdgemm (the default), pdtrsm, pdsyrk or pdpotrf, and checks the result. On one rank,\n"
    "pdgemm is also compared with dagblas_dgemm.\n"
    "  --size N        the order of the matrices (4096)\n"
    "  --block N       the edge of a block (128)\n"
    "  --grid-rows N   a divisor of RANKS (the squarest grid)\n"
    "  --repeat N      the best of this many runs (3)\n"
    "  --alone         leaves ScaLAPACK out\n"
    "  --scalapack     leaves dagblas out, and is then a plain ScaLAPACK program\n"
    "  --help\n";

static const char *const routine_names[ROUTINES] = {"pdgemm", "pdtrsm", "pdsyrk", "pdpotrf"};

typedef struct options {
    int size, block, grid_rows, repeats;
    bool is_alone, is_plain, wants_help, routines[ROUTINES];
} options;

static bool read_count(const char *text, int *count)
{
    char *end;
    const long value = strtol(text, &end, 10);
    *count = (int)value;
    return *end == '\0' && value > 0 && value <= INT32_MAX;
}

static bool read_options(int argc, char **argv, options *given)
{
    static const struct option known[] = {
        {"size", required_argument, NULL, 0},      {"block", required_argument, NULL, 1},
        {"grid-rows", required_argument, NULL, 2}, {"repeat", required_argument, NULL, 3},
        {"alone", no_argument, NULL, 'a'},         {"scalapack", no_argument, NULL, 's'},
        {"help", no_argument, NULL, 'h'},          {0}};
    int *const counts[] = {&given->size, &given->block, &given->grid_rows, &given->repeats};
    opterr = 0;
    for (int code; (code = getopt_long(argc, argv, "", known, NULL)) >= 0;) {
        given->is_alone |= code == 'a';
        given->is_plain |= code == 's';
        given->wants_help |= code == 'h';
        if (code == '?' || (code < 4 && !read_count(optarg, counts[code])))
            return false;
    }
    given->routines[GEMM] = optind == argc;
    for (int i = optind; i < argc; i++) {
        int r = 0;
        while (r < ROUTINES && strcmp(argv[i], routine_names[r]) != 0)
            r++;
        if (r == ROUTINES)
            return false;
        given->routines[r] = true;
    }
    return !(given->is_alone && given->is_plain);
}

static int squarest_grid_rows(int ranks)
{
    int rows = (int)sqrt(ranks);
    while (ranks % rows != 0)
        rows--;
    return rows;
}

/* ---- Measuring ---- */

typedef struct result {
    double seconds, peer_seconds, local_seconds, first_seconds; /* infinite if not measured */
    /* Of the rank that has most, for one call. */
    double bytes_sent, messages_sent, buffer_bytes, device_tasks;
    bool is_right;
} result;

static int64_t device_tasks(void)
{
    int64_t tasks = 0;
    int count;
    require(dagblas_worker_count(&count));
    for (int i = 1; i < count; i++) {
        dagblas_worker_info info;
        require(dagblas_worker_query(i, &info));
        tasks += info.tasks;
    }
    return tasks;
}

static double most_of(double value)
{
    MPI_Allreduce(MPI_IN_PLACE, &value, 1, MPI_DOUBLE, MPI_MAX, MPI_COMM_WORLD);
    return value;
}

static void time_once(const problem *it, solver *solve, double *best, bool *all_are_right)
{
    bool is_right;
    *best = fmin(*best, problem_time(it, solve, &is_right));
    *all_are_right &= is_right;
}

static result measure(const problem *it, solver *peer, const options *given)
{
    result r = {INFINITY, INFINITY, INFINITY, .is_right = true};
    const dagblas_mpi_grid grid = it->c.descriptor.grid;
    const int repeats = given->repeats;
    const int64_t tasks_before = given->is_plain ? 0 : device_tasks();
    for (int i = 0; i < repeats; i++) {
        if (!given->is_plain)
            time_once(it, solve_with_dagblas, &r.seconds, &r.is_right);
        if (peer)
            time_once(it, peer, &r.peer_seconds, &r.is_right);
        if (i == 0)
            r.first_seconds = given->is_plain ? r.peer_seconds : r.seconds;
    }
    if (given->is_plain)
        return r;
    dagblas_mpi_totals totals;
    require(dagblas_mpi_query(&totals));
    r.bytes_sent = most_of((double)totals.bytes_sent / repeats);
    r.messages_sent = most_of((double)totals.messages_sent / repeats);
    r.buffer_bytes = most_of((double)totals.peak_buffer_bytes);
    r.device_tasks = most_of((double)(device_tasks() - tasks_before) / repeats);
    for (int i = 0; i < repeats && it->routine == GEMM && grid.rows * grid.cols == 1; i++)
        time_once(it, solve_locally, &r.local_seconds, &r.is_right);
    return r;
}

static void print(const problem *it, const result *r)
{
    const dagblas_mpi_matrix *layout = &it->c.descriptor;
    const double n = (double)it->order, p = layout->grid.rows, q = layout->grid.cols;
    const double gigaflops = (it->routine == GEMM    ? 2
                              : it->routine == POTRF ? 1.0 / 3
                                                     : 1) *
                             1e-9 * n * n * n;
    printf("%s, n = %.0f, blocks of %lld on %.0f x %.0f ranks: %s\n", routine_names[it->routine], n,
           (long long)layout->block_rows, p, q, r->is_right ? "verified" : "WRONG");
    printf("  first call %.1f GFLOP/s\n", gigaflops / r->first_seconds);
    if (!isfinite(r->seconds)) {
        printf("  ScaLAPACK  %.1f GFLOP/s\n", gigaflops / r->peer_seconds);
        return;
    }
    printf("  dagblas    %.1f GFLOP/s, %.0f tasks on devices\n", gigaflops / r->seconds,
           r->device_tasks);
    if (isfinite(r->peer_seconds))
        printf("  ScaLAPACK  %.1f GFLOP/s; dagblas is %.2fx as fast\n", gigaflops / r->peer_seconds,
               r->peer_seconds / r->seconds);
    if (isfinite(r->local_seconds))
        printf("  dgemm      %.1f GFLOP/s; pdgemm is %.2fx as fast\n", gigaflops / r->local_seconds,
               r->local_seconds / r->seconds);
    printf("  sent       %.1f MB in %.0f messages", 1e-6 * r->bytes_sent, r->messages_sent);
    /* In SUMMA a rank's part of A goes to the rest of its row, and that of B down its column. */
    if (it->routine == GEMM && p * q > 1)
        printf(", %.3fx SUMMA's", r->bytes_sent / (sizeof(double) * n * n * (p + q - 2) / (p * q)));
    printf("\n  buffers    %.1f MB\n", 1e-6 * r->buffer_bytes);
}

/* The library is started for each routine, which gives each its own totals. */
static bool run(routine which, const options *given, dagblas_mpi_grid grid, solver *peer, int rank)
{
    if (!given->is_plain)
        require(dagblas_mpi_init(MPI_COMM_WORLD));
    problem it = {which, given->size, matrix_create(grid, given->size, given->block),
                  matrix_create(grid, given->size, given->block),
                  matrix_create(grid, given->size, given->block)};
    if (which != POTRF)
        matrix_fill(&it.a, 0, which == TRSM ? given->size + 1.0 : 0);
    if (which == GEMM)
        matrix_fill(&it.b, 1, 0);
    const result r = measure(&it, peer, given);
    if (rank == 0)
        print(&it, &r);
    (void)fflush(stdout);
    matrix_destroy(&it.a);
    matrix_destroy(&it.b);
    matrix_destroy(&it.c);
    if (!given->is_plain)
        require(dagblas_mpi_finalize());
    return r.is_right;
}

int main(int argc, char **argv)
{
    int level, rank, ranks, result_code = EXIT_SUCCESS;
    options given = {.size = 4096, .block = 128, .repeats = 3};
    bool is_valid = read_options(argc, argv, &given);
    MPI_Init_thread(NULL, NULL, given.is_plain ? MPI_THREAD_SINGLE : MPI_THREAD_MULTIPLE, &level);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    given.grid_rows = given.grid_rows ? given.grid_rows : squarest_grid_rows(ranks);
    is_valid = is_valid && ranks % given.grid_rows == 0;
    if (!is_valid || given.wants_help) {
        if (rank == 0)
            (void)fputs(usage, is_valid ? stdout : stderr);
        MPI_Finalize();
        return is_valid ? EXIT_SUCCESS : 2;
    }
    const dagblas_mpi_grid grid = {given.grid_rows, ranks / given.grid_rows, DAGBLAS_ROW_MAJOR};
    solver *peer = given.is_alone ? NULL : scalapack_open(grid);
    if (given.is_plain && !peer)
        give_up("ScaLAPACK is not installed");
    if (!given.is_plain)
        require(dagblas_init());
    for (int r = 0; r < ROUTINES; r++)
        if (given.routines[r] && !run((routine)r, &given, grid, peer, rank))
            result_code = EXIT_FAILURE;
    if (!given.is_plain)
        require(dagblas_finalize());
    MPI_Finalize();
    return result_code;
}
