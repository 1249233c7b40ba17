/* libdagblas_scalapack, linked first into a program that calls plain MPI_Init. The policy is read
 * for each grid, so a grid that never offloads gives ScaLAPACK's own results. */
#include <math.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "tests/mpi/calls.h"
#include "tests/mpi/scalapack.h"
#include "tests/support/random.h"

enum { ORDER = 23, BLOCK = 3 };

typedef struct grid {
    int context;
    dagblas_mpi_grid shape;
    int place; /* of this rank, along the rows; -1 outside */
} grid;

/* `ranks` lists the grid's, down its columns. */
static grid grid_of(const int *ranks, int rows, int cols, const char *policy)
{
    grid it = {.shape = {rows, cols, DAGBLAS_ROW_MAJOR}, .place = -1};
    Cblacs_get(-1, 0, &it.context);
    Cblacs_gridmap(&it.context, ranks, rows, rows, cols);
    for (int i = 0; i < rows * cols; i++)
        if (ranks[i] == test_rank)
            it.place = i % rows * cols + i / rows;
    setenv("DAGBLAS_OFFLOAD", policy, 1);
    return it;
}

static void end_grid(const grid *it)
{
    if (it->place >= 0)
        Cblacs_gridexit(it->context);
}

static test_call call_of(test_family family, const grid *on, int order, int block)
{
    test_call call = {family,       DAGBLAS_DOUBLE, DAGBLAS_NO_TRANS, DAGBLAS_TRANS,
                      DAGBLAS_LEFT, DAGBLAS_LOWER,  DAGBLAS_NON_UNIT, order,
                      order,        order,          .alpha = 1,       .beta = 1};
    for (int i = 0; i < OPERANDS; i++)
        call.operands[i].layout = (dagblas_mpi_matrix){.grid = on->shape,
                                                       .rows = order + 1,
                                                       .cols = order + 1,
                                                       .block_rows = block,
                                                       .block_cols = block};
    return call;
}

/* Within 1/2 of the identity in norm, but for a negative element on the diagonal. */
static test_matrix make(const test_call *call, int operand, int place, int bad_minor)
{
    const int rank = test_rank;
    test_rank = place;
    const test_matrix m = test_matrix_create(call->operands[operand].layout, DAGBLAS_DOUBLE, 0);
    test_rank = rank;
    double *element = m.descriptor.local;
    for (int64_t col = 0; col < m.local_cols; col++)
        for (int64_t row = 0; row < m.local_rows; row++) {
            const int64_t i = m.global_row[row], j = m.global_col[col];
            test_random source = {(uint64_t)((i * (ORDER + 1) + j) * OPERANDS + operand)};
            *element++ = (i == j) * (i + 1 == bad_minor ? -1 : 1) +
                         (double)test_random_real(&source) / (2 * call->m + 2);
        }
    return m;
}

static int64_t tasks_so_far(void)
{
    int count;
    int64_t tasks = 0;
    CHECK_OK(dagblas_worker_count(&count));
    for (int i = 0; i < count; i++) {
        dagblas_worker_info info;
        CHECK_OK(dagblas_worker_query(i, &info));
        tasks += info.tasks;
    }
    return tasks;
}

typedef struct result {
    test_matrix matrices[OPERANDS];
    int info;
    bool was_offloaded;
} result;

static result make_call(const test_call *call, const grid *on, int bad_minor)
{
    result it = {0};
    if (on->place < 0)
        return it;
    for (int i = 0; i < OPERANDS; i++)
        it.matrices[i] = make(call, i, on->place, bad_minor);
    const int64_t before = tasks_so_far();
    it.info = test_call_in_grid(call, it.matrices, on->context);
    it.was_offloaded = tasks_so_far() > before;
    return it;
}

static void free_result(result *it)
{
    for (int i = 0; i < OPERANDS; i++)
        test_matrix_destroy(&it->matrices[i]);
}

/* Frees the first. After a bad minor, A is ScaLAPACK's only in part. */
static void check_same(result *ours, const result *theirs, bool is_offloaded)
{
    CHECK_EQUAL(ours->info, theirs->info);
    CHECK_EQUAL(ours->was_offloaded, is_offloaded && ours->matrices[A].global_row);
    for (int i = ours->info > 0 ? B : A; i < OPERANDS; i++) {
        const test_matrix *m = &ours->matrices[i];
        const double *mine = m->descriptor.local, *wanted = theirs->matrices[i].descriptor.local;
        const long double bound = 36 * (m->descriptor.rows + 2) * test_roundoff(DAGBLAS_DOUBLE);
        CHECK(!mine == !wanted);
        for (int64_t n = 0; wanted && n < m->local_rows * m->local_cols; n++)
            CHECK(fabsl(mine[n] - wanted[n]) <= (is_offloaded ? bound : 0));
    }
    free_result(ours);
}

static const int in_order[] = {0, 1, 2, 3};

static result theirs_on(const int *ranks, const test_call *call, int bad_minor)
{
    const dagblas_mpi_grid shape = call->operands[A].layout.grid;
    const grid on = grid_of(ranks, shape.rows, shape.cols, "never");
    const result it = make_call(call, &on, bad_minor);
    CHECK(!it.was_offloaded);
    end_grid(&on);
    return it;
}

/* They exist together, overlap, and leave ranks out. Later ones get the numbers of earlier ones. */
static void several_grids_serve_at_once(void)
{
    static const struct {
        int ranks[4], rows, cols;
    } maps[] = {
        {{2, 0, 3, 1}, 2, 2}, {{3, 0}, 2, 1}, {{1, 2}, 1, 2}, {{3, 1, 2}, 3, 1}, {{2}, 1, 1}};
    static const test_family families[] = {GEMM, TRSM, POSV};
    for (size_t f = 0; f < COUNT_OF(families); f++) {
        grid grids[COUNT_OF(maps)];
        test_call calls[COUNT_OF(maps)];
        result theirs[COUNT_OF(maps)];
        for (size_t i = 0; i < COUNT_OF(maps); i++) {
            grids[i] = grid_of(maps[i].ranks, maps[i].rows, maps[i].cols, "always");
            calls[i] = call_of(families[f], &grids[i], ORDER, BLOCK);
            theirs[i] = theirs_on(maps[i].ranks, &calls[i], 0);
        }
        setenv("DAGBLAS_OFFLOAD", "always", 1);
        for (size_t i = 0; i < COUNT_OF(maps); i++) {
            result ours = make_call(&calls[i], &grids[i], 0);
            check_same(&ours, &theirs[i], true);
            free_result(&theirs[i]);
        }
        for (size_t i = 0; i < COUNT_OF(maps); i++)
            end_grid(&grids[i]);
    }
}

static int compare(const test_call *call, int bad_minor, const char *policy, bool is_offloaded)
{
    const dagblas_mpi_grid shape = call->operands[A].layout.grid;
    result theirs = theirs_on(in_order, call, bad_minor);
    const grid on = grid_of(in_order, shape.rows, shape.cols, policy);
    result ours = make_call(call, &on, bad_minor);
    end_grid(&on);
    check_same(&ours, &theirs, is_offloaded);
    free_result(&theirs);
    return theirs.info;
}

static const grid square = {.shape = {2, 2, DAGBLAS_ROW_MAJOR}};

static void bad_matrices_and_layouts_give_the_same_info(void)
{
    for (test_family family = POTRF; family <= POSV; family += POSV - POTRF) {
        test_call call = call_of(family, &square, ORDER, BLOCK);
        CHECK_EQUAL(compare(&call, 17, "always", true), 17);
        call.operands[A].row = 1;
        CHECK(compare(&call, 0, "always", false) < 0);
    }
    test_call call = call_of(POTRS, &square, ORDER, BLOCK);
    call.operands[C].layout.first_owner_row = 1;
    CHECK(compare(&call, 0, "always", false) < 0);
}

static void all_ranks_decide_alike(void)
{
    const test_call call = call_of(GEMM, &square, ORDER, BLOCK);
    compare(&call, 0, test_rank == 2 ? "never" : "always", false);
    compare(&call, 0, test_rank == 1 ? "always" : "auto", false);

    double held = 0;
    const dagblas_region region = dagblas_vector(DAGBLAS_DOUBLE, 1, &held, 1);
    dagblas_request *request = NULL;
    if (test_rank == 3)
        CHECK_OK(dagblas_acquire(NULL, region, DAGBLAS_READ, &request));
    CHECK_OK(dagblas_wait(&request));
    compare(&call, 0, "always", false);
    if (test_rank == 3)
        CHECK_OK(dagblas_release(NULL, region));
}

static int fail(void *has_run)
{
    *(atomic_bool *)has_run = true;
    return 1;
}

/* An input that a failed host task has marked stands in for a device that is lost. */
static void a_failed_call_leaves_nan(void)
{
    const grid on = grid_of(in_order, 2, 2, "always");
    const test_call call = call_of(SYRK, &on, ORDER, BLOCK);
    result it = {0};
    for (int i = 0; i < OPERANDS; i++)
        it.matrices[i] = make(&call, i, on.place, 0);
    atomic_bool has_run = false;
    const dagblas_access input = {test_region_of(&it.matrices[A]), DAGBLAS_READ_WRITE};
    CHECK_OK(dagblas_host_task(NULL, fail, (void *)&has_run, 1, &input, NULL));
    while (!has_run || !dagblas_may_wait())
        sched_yield();
    test_call_in_grid(&call, it.matrices, on.context);
    const test_matrix *c = &it.matrices[C];
    const double *element = c->descriptor.local;
    for (int64_t col = 0; col < c->local_cols; col++)
        for (int64_t row = 0; row < c->local_rows; row++) {
            const int64_t i = c->global_row[row], j = c->global_col[col];
            CHECK_EQUAL(isnan(*element++) != 0, j <= i && i < ORDER);
        }
    free_result(&it);
    end_grid(&on);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {TEST_CASE(several_grids_serve_at_once),
                                      TEST_CASE(bad_matrices_and_layouts_give_the_same_info),
                                      TEST_CASE(all_ranks_decide_alike),
                                      TEST_CASE(a_failed_call_leaves_nan)};
    /* A linker may drop a library that only a later archive needs. */
    scalapack_gemm *volatile needed = pdgemm_;
    CHECK(needed);
    setenv("DAGBLAS_TILE", "6", 1);
    MPI_Init(NULL, NULL);
    MPI_Comm_rank(MPI_COMM_WORLD, &test_rank);
    const int code = test_main(argc, argv, cases, COUNT_OF(cases));
    MPI_Finalize();
    return code;
}
