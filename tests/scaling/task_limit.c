/* The limit on tasks is for a whole call. The tiler here only counts what it is given. */
#include "runtime/algorithms/algorithms.h"
#include "tests/support/check.h"

enum { MOST_TASKS = 1 << 18, TILE = 4 };

static int64_t tasks, multiplications;

static dgb_edges no_edges(dgb_tiler *self, const dgb_view *view, bool of_stored_columns)
{
    (void)self, (void)view, (void)of_stored_columns;
    return (dgb_edges){0};
}

static int64_t tiny_edge(dgb_tiler *self, int64_t extent, dagblas_type type)
{
    (void)self, (void)extent, (void)type;
    return TILE;
}

static double all_bytes(dgb_tiler *self, double total_bytes)
{
    (void)self;
    return total_bytes;
}

static dagblas_status ignore_loop(dgb_tiler *self, const dgb_op *op, const dgb_loop_shape *shape)
{
    (void)self, (void)op, (void)shape;
    return DAGBLAS_SUCCESS;
}

static dagblas_status count_task(dgb_tiler *self, const dgb_op *ops, int64_t count, dgb_position at)
{
    (void)self, (void)count, (void)at;
    tasks++;
    multiplications += ops->c.rows * ops->c.cols * ops->a.cols;
    return DAGBLAS_SUCCESS;
}

static dgb_op products(int64_t count, int64_t n)
{
    static double never_read;
    const dgb_view matrix = {.base = &never_read,
                             .rows = n,
                             .cols = n,
                             .ld = n,
                             .stride = n * n,
                             .type = DAGBLAS_DOUBLE,
                             .use = DGB_READ};
    dgb_op op = {.code = DGB_GEMM,
                 .type = DAGBLAS_DOUBLE,
                 .batch = count,
                 .alpha = DGB_ONE,
                 .a = matrix,
                 .b = matrix,
                 .c = matrix};
    op.c.use = DGB_WRITE;
    return op;
}

static void cut_up(const dgb_op *groups, int64_t count)
{
    dgb_tiler tiler = {.edges_of = no_edges,
                       .tile_edge = tiny_edge,
                       .batch_task_bytes = all_bytes,
                       .begin_loop = ignore_loop,
                       .submit = count_task};
    tasks = multiplications = 0;
    CHECK_OK(dgb_tile_batch(&tiler, groups, count));
    for (const dgb_op *group = groups; group < groups + count; group++)
        multiplications -= group->batch * group->c.rows * group->c.rows * group->c.rows;
    CHECK_EQUAL(multiplications, 0);
}

static void the_problems_of_a_batch_share_the_limit(void)
{
    for (int64_t count = 1; count <= 4096; count *= 8) {
        cut_up((dgb_op[]){products(count, 256)}, 1);
        CHECK_THAT(tasks <= MOST_TASKS && tasks >= MOST_TASKS / 8, "%lld products make %lld tasks",
                   (long long)count, (long long)tasks);
    }
    cut_up((dgb_op[]){products(1, 4000), products(500, 300)}, 2);
    CHECK(tasks <= MOST_TASKS);
}

static void a_small_batch_keeps_its_tile(void)
{
    cut_up((dgb_op[]){products(64, TILE + TILE)}, 1);
    CHECK_EQUAL(tasks, 64 * 8);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {
        TEST_CASE(the_problems_of_a_batch_share_the_limit),
        TEST_CASE(a_small_batch_keeps_its_tile),
    };
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
