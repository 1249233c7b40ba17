/* The level-3 launchers under a plan so small that every way of cutting is taken. */
#include "kernels/launchers.h"
#include "kernels/level2/general.h"
#include "kernels/level2/level2.h"
#include "kernels/level3/expand.h"
#include "kernels/level3/level3.h"
#include "kernels/level3/plan.h"
#include "kernels/small/small.h"
#include "tests/level3/exact.h"
#include "tests/support/opencl.h"
#include "tests/support/random.h"

#include <stdlib.h>

enum { SMALL_LEAF = 16, SMALL_COPY = 400 };

static test_opencl cl;
static bool joins_products;

static dagblas_status launch_finely_cut(dgb_stream *stream, const dgb_op *op)
{
    dgb_level3_plan plan = {
        .copy_limit = SMALL_COPY, .leaf_order = SMALL_LEAF, .joins_products = joins_products};
    if (op->code == DGB_SYMM)
        return dgb_cl_multiply_expanded(stream, op, plan.copy_limit);
    if (op->code == DGB_RANK2K)
        return dgb_cl_rank2k_by(stream, op, &plan);
    plan.leaf = dgb_leaf_choose(stream, op, false);
    /* A failed trial must not pass for the tensor-core leaf. */
    CHECK_EQUAL(plan.leaf.uses_tensor_cores, op->type == DAGBLAS_DOUBLE && op->batch == 0 &&
                                                 stream->device->compute_capability == 90);
    CHECK(!dgb_leaf_choose(stream, op, true).uses_tensor_cores);
    return dgb_cl_triangular_by(stream, op, &plan);
}

static void run_by(dgb_launcher *launcher, const dgb_op *op, void *array, size_t bytes)
{
    cl_mem buffer = test_opencl_upload(&cl, array, bytes);
    dgb_op on_device = *op;
    on_device.a.base = on_device.b.base = buffer;
    on_device.c.base = op->c.base ? buffer : NULL;
    dgb_stream stream;
    CHECK_OK(dgb_cl_open(&stream, cl.queue, 0, NULL, NULL));
    CHECK_OK(dgb_stream_close(&stream, launcher(&stream, &on_device)));
    test_opencl_download(&cl, buffer, array, bytes);
    CHECK_CL(clReleaseMemObject(buffer));
}

static void run_finely_cut(const dgb_op *op, void *array, size_t bytes)
{
    run_by(launch_finely_cut, op, array, bytes);
}

static void run_as_usual(const dgb_op *op, void *array, size_t bytes)
{
    run_by(dgb_cl_run, op, array, bytes);
}

static bool skips(dagblas_type type)
{
    if (!dgb_types[type].needs_double || test_opencl_has_doubles(&cl))
        return false;
    SKIP_FOR_LACK_OF_DOUBLES("this precision");
    return true;
}

static void check_precisions(exact_case c, unsigned variants)
{
    c.largest_divisor = 7;
    for (c.type = DAGBLAS_HALF; (int)c.type < DGB_PRECISIONS; c.type++)
        if (!skips(c.type))
            exact_check_some(&c, variants);
}

static void recursion_is_exact(void)
{
    check_precisions((exact_case){DGB_TRSM, .m = 53, .n = 9, .run = run_finely_cut}, 16);
    check_precisions((exact_case){DGB_TRMM, .m = 53, .n = 9, .run = run_finely_cut}, 16);
}

static void leaf_takes_ragged_blocks(void)
{
    check_precisions((exact_case){DGB_TRSM, .m = 1, .n = 1, .run = run_as_usual}, 2);
    check_precisions((exact_case){DGB_TRSM, .m = 63, .n = 35, .run = run_as_usual}, 4);
    check_precisions((exact_case){DGB_TRMM, .m = 63, .n = 35, .run = run_as_usual}, 4);
}

static const dgb_device small_gpu = {
    .is_gpu = true, .has_double = true, .compute_units = 1, .max_group_size = 256};
static dgb_leaf_shape expected_leaf;

static dagblas_status launch_gpu_leaf(dgb_stream *stream, const dgb_op *op)
{
    const dgb_leaf_shape shape = dgb_leaf_choose(&(dgb_stream){.device = &small_gpu}, op, true);
    CHECK_EQUAL(shape.rows, expected_leaf.rows);
    CHECK_EQUAL(shape.cols, expected_leaf.cols);
    return dgb_leaf_run(stream, op, &shape);
}

static void run_in_gpu_leaf(const dgb_op *op, void *array, size_t bytes)
{
    run_by(launch_gpu_leaf, op, array, bytes);
}

static void check_gpu_leaf(exact_case c, int rows, int cols)
{
    expected_leaf = (dgb_leaf_shape){.rows = rows, .cols = cols};
    c.largest_divisor = 7;
    c.run = run_in_gpu_leaf;
    exact_check_some(&c, 4);
}

/* A GPU takes a tall leaf for few columns, and short ones for many panels. */
static void leaves_of_gpus_are_exact(void)
{
    check_gpu_leaf((exact_case){DGB_TRSM, DAGBLAS_FLOAT, .m = 141, .n = 19}, 128, 16);
    check_gpu_leaf((exact_case){DGB_TRMM, DAGBLAS_FLOAT, .m = 141, .n = 19}, 128, 16);
    check_gpu_leaf((exact_case){DGB_TRSM, DAGBLAS_FLOAT, .m = 43, .n = 5, .batch = 4}, 32, 8);
    check_gpu_leaf((exact_case){DGB_TRMM, DAGBLAS_FLOAT, .m = 71, .n = 75}, 32, 32);
}

static void large_triangles_are_exact(void)
{
    check_precisions((exact_case){DGB_TRSM, .m = 530, .n = 1, .run = run_as_usual}, 2);
    check_precisions((exact_case){DGB_TRMM, .m = 530, .n = 1, .run = run_as_usual}, 2);
}

/* The first has several blocks of rows in the leaf. In half, the second goes through workspace two
 * problems at a time, and the third one by one. */
static void batches_are_exact(void)
{
    exact_case c = {DGB_TRSM, .m = 140, .n = 3, .batch = 3, .run = run_as_usual};
    check_precisions(c, 4);
    c = (exact_case){DGB_TRSM, .m = 20, .n = 9, .batch = 5, .run = run_finely_cut};
    check_precisions(c, 2);
    c.n = 21;
    check_precisions(c, 2);
}

static void symmetric_products_are_exact(void)
{
    check_precisions((exact_case){DGB_SYMM, .m = 37, .n = 5, .run = run_finely_cut}, 16);
    check_precisions((exact_case){DGB_RANK2K, .m = 37, .n = 37, .k = 13, .is_triangle = true,
                                  .run = run_finely_cut},
                     16);
}

/* A GPU reads the stored triangle for so few columns. */
static void thin_symm_is_exact(void)
{
    check_precisions((exact_case){DGB_SYMM, .m = 301, .n = 3, .run = run_as_usual}, 8);
}

static void joined_rank2k_is_exact(void)
{
    joins_products = true;
    check_precisions((exact_case){DGB_RANK2K, .m = 21, .n = 21, .k = 13, .is_triangle = true,
                                  .has_real_alpha = true, .run = run_finely_cut},
                     16);
    joins_products = false;
}

static void extremes_survive(void)
{
    exact_check_half_rounds_once(run_finely_cut, 70);
    for (dagblas_type type = DAGBLAS_HALF; (int)type < DGB_PRECISIONS; type++) {
        if (skips(type))
            continue;
        exact_check_infinity_stays_below(run_finely_cut, type, 40);
        exact_check_infinity_stays_below(run_as_usual, type, 40);
        if (type != DAGBLAS_HALF)
            exact_check_extreme_diagonal(run_as_usual, type, 40);
    }
}

/* ---- The other ways to solve and to multiply ---- */

/* As a batch. A product with one column goes as a DGB_MATVEC. */
static dagblas_status launch_as_small(dgb_stream *stream, const dgb_op *op)
{
    dgb_op batch = *op;
    if (op->batch == 0)
        batch.batch = batch.b.stride = 1;
    if (op->code == DGB_GEMM && dgb_view_width(&op->c) == 1)
        batch.code = DGB_MATVEC;
    return dgb_cl_small(stream, &batch);
}

static void run_as_small(const dgb_op *op, void *array, size_t bytes)
{
    run_by(launch_as_small, op, array, bytes);
}

/* Each batch has several work-groups, with a ragged last one. The long problems are cut up. */
static void small_batches_are_exact(void)
{
    static const struct {
        dgb_opcode code;
        dagblas_type type;
        int m, n, k, batch;
        bool is_dense;
    } batches[] = {{DGB_GEMM, DAGBLAS_HALF, 4, 4, 4, 70, true},
                   {DGB_GEMM, DAGBLAS_HALF, 15, 13, 11, 6, true},
                   {DGB_GEMM, DAGBLAS_COMPLEX_FLOAT, 5, 3, 7, 33, false},
                   {DGB_GEMM, DAGBLAS_COMPLEX_FLOAT, 150, 9, 14, 2, false},
                   {DGB_GEMM, DAGBLAS_COMPLEX_FLOAT, 3, 1100, 2, 2, false},
                   {DGB_GEMM, DAGBLAS_FLOAT, 6, 1, 9, 40, true},
                   {DGB_GEMM, DAGBLAS_FLOAT, 300, 1, 7, 2, false},
                   {DGB_TRSM, DAGBLAS_FLOAT, 6, 5, 0, 35, true},
                   {DGB_TRMM, DAGBLAS_FLOAT, 5, 7, 0, 35, true},
                   {DGB_TRMM, DAGBLAS_COMPLEX_FLOAT, 10, 90, 0, 2, false},
                   {DGB_TRMM, DAGBLAS_COMPLEX_FLOAT, 31, 40, 0, 2, false},
                   {DGB_TRSM, DAGBLAS_COMPLEX_FLOAT, 13, 90, 0, 2, false}};
    for (size_t i = 0; i < COUNT_OF(batches); i++)
        exact_check_some(&(exact_case){batches[i].code, batches[i].type, batches[i].m, batches[i].n,
                                       batches[i].k, .batch = batches[i].batch, .is_strided = true,
                                       .is_dense = batches[i].is_dense, .largest_divisor = 7,
                                       .run = run_as_small},
                         8);
    exact_case wide = {DGB_TRSM, DAGBLAS_HALF, 5, 8200, .largest_divisor = 7, .run = run_as_usual};
    exact_check_some(&wide, 4);
    wide.code = DGB_TRMM;
    exact_check_some(&wide, 4);
    exact_check_half_rounds_once(run_as_small, 21);
    exact_check_infinity_stays_below(run_as_small, DAGBLAS_COMPLEX_FLOAT, 21);
    exact_check_extreme_diagonal(run_as_small, DAGBLAS_COMPLEX_FLOAT, 21);
}

/* The kernels are built for the real device, but chosen and divided as for a GPU. */
static dagblas_status launch_as_on_gpu(dgb_stream *stream, const dgb_op *op)
{
    dgb_op seen = *op;
    if (op->code == DGB_GEMM)
        seen.code = DGB_MATVEC;
    dgb_device gpu = small_gpu;
    gpu.compute_units = 3;
    CHECK_EQUAL(dgb_is_small(&gpu, &seen), op->code != DGB_GEMM);
    CHECK(op->code != DGB_GEMM || dgb_is_general_product(&seen));
    const dgb_device *real = stream->device;
    stream->device = &gpu;
    const dagblas_status status = dgb_cl_run(stream, &seen);
    stream->device = real;
    return status;
}

static void run_as_on_gpu(const dgb_op *op, void *array, size_t bytes)
{
    run_by(launch_as_on_gpu, op, array, bytes);
}

static void programs_for_one_order_are_exact(void)
{
    exact_case c = {DGB_TRSM,
                    DAGBLAS_FLOAT,
                    6,
                    5,
                    .batch = 35,
                    .is_strided = true,
                    .largest_divisor = 7,
                    .run = run_as_on_gpu};
    exact_check_some(&c, 8);
    c.code = DGB_TRMM;
    c.is_dense = true;
    exact_check_some(&c, 8);
}

/* Many short rows, few long ones in slices, lanes that are folded, and teams of several problems.
 */
static void general_products_are_exact(void)
{
    static const int sizes[][3] = {{2500, 7, 0}, {5, 9001, 0}, {301, 600, 0},
                                   {1, 90, 0},   {37, 45, 9},  {3, 700, 2}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        exact_check_some(&(exact_case){DGB_GEMM, DAGBLAS_COMPLEX_FLOAT, sizes[i][0], 1, sizes[i][1],
                                       .batch = sizes[i][2], .is_strided = true,
                                       .run = run_as_on_gpu},
                         8);
}

static void every_general_plan_fits_its_work_group(void)
{
    test_random random = {1};
    for (int i = 0; i < 20000; i++) {
        const dgb_device device = {.is_gpu = i % 8 != 0, .compute_units = 1 + i % 150};
        const dagblas_type type = (dagblas_type)(i % DGB_PRECISIONS);
        int64_t size[3];
        for (int axis = 0; axis < 3; axis++)
            size[axis] = test_random_between(
                &random, 1, (int64_t)1 << test_random_between(&random, 0, axis < 2 ? 20 : 7));
        const dgb_op op = {DGB_MATVEC, type, .batch = size[2] - 1,
                           .a = {.rows = size[0], .cols = size[1], .transposed = i % 3 == 0}};
        const dgb_general_plan plan = dgb_plan_general_product(&device, &op);
        CHECK(plan.lanes >= 1 && plan.group_teams >= 1 &&
              plan.lanes * plan.group_teams <= DGB_GROUP_SIZE);
        /* Each output needs a work-item of its team to complete it. */
        CHECK(plan.lanes * plan.problem_teams >= plan.outputs);
        CHECK(dgb_general_slices(&plan) <= DGB_MAX_GROUPS);
    }
}

static dgb_launcher *vector_solver;

static dagblas_status launch_by_columns(dgb_stream *stream, const dgb_op *op)
{
    const dgb_view *b = &op->b;
    for (int64_t col = 0; col < dgb_view_width(b); col++) {
        const dgb_view x = dgb_vector_view(op->type, DGB_READ_WRITE, b->base,
                                           b->offset + col * (b->transposed ? 1 : b->ld),
                                           op->a.rows, b->transposed ? b->ld : 1);
        const bool solves = op->code == DGB_TRSM;
        const dgb_op column = {solves ? DGB_TRSV : DGB_TRMV, op->type, .a = op->a, .b = x};
        DGB_TRY(solves ? vector_solver(stream, &column) : dgb_cl_run(stream, &column));
    }
    return dgb_is_one(op->alpha)
               ? DAGBLAS_SUCCESS
               : dgb_cl_run(stream, &(dgb_op){DGB_SCALE, op->type, .beta = op->alpha, .c = *b});
}

static void run_by_columns(const dgb_op *op, void *array, size_t bytes)
{
    run_by(launch_by_columns, op, array, bytes);
}

static void check_vector_solver(dgb_launcher *solver)
{
    const dagblas_type type = DAGBLAS_COMPLEX_FLOAT;
    vector_solver = solver;
    exact_check_some(
        &(exact_case){DGB_TRSM, type, 333, 1, .largest_divisor = 7, .run = run_by_columns}, 8);
    exact_check_infinity_stays_below(run_by_columns, type, 140);
    exact_check_extreme_diagonal(run_by_columns, type, 140);
}

static void vectors_are_solved_by_panels(void)
{
    check_vector_solver(dgb_cl_trsv_by_panels);
}

/* PoCL runs work-groups side by side on its threads, so they can wait for each other there too. */
static void vectors_are_solved_in_one_launch(void)
{
    dgb_stream stream;
    CHECK_OK(dgb_cl_open(&stream, cl.queue, 0, NULL, NULL));
    CHECK(dgb_trsv_can_wait(&stream, DAGBLAS_COMPLEX_FLOAT));
    CHECK_OK(dgb_stream_close(&stream, DAGBLAS_SUCCESS));
    check_vector_solver(dgb_cl_trsv_by_waiting);
}

/* On a Hopper the trial would pass, and here it has no queue to run on. */
static void portable_rules_out_the_tensor_leaf(void)
{
    const dgb_device hopper = {.is_gpu = true, .has_double = true, .compute_capability = 90};
    dgb_stream stream = {.device = &hopper};
    const dgb_op solve = {.code = DGB_TRSM, .type = DAGBLAS_DOUBLE};
    CHECK(!dgb_leaf_choose(&stream, &solve, true).uses_tensor_cores);

    CHECK_EQUAL(setenv("DAGBLAS_KERNELS", "fastest", 1), 0);
    CHECK_STATUS(dgb_cl_trsm(&stream, &solve), DAGBLAS_INVALID_ENVIRONMENT);
    CHECK_EQUAL(unsetenv("DAGBLAS_KERNELS"), 0);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {TEST_CASE(leaf_takes_ragged_blocks),
                                      TEST_CASE(recursion_is_exact),
                                      TEST_CASE(leaves_of_gpus_are_exact),
                                      TEST_CASE(large_triangles_are_exact),
                                      TEST_CASE(batches_are_exact),
                                      TEST_CASE(symmetric_products_are_exact),
                                      TEST_CASE(thin_symm_is_exact),
                                      TEST_CASE(joined_rank2k_is_exact),
                                      TEST_CASE(extremes_survive),
                                      TEST_CASE(small_batches_are_exact),
                                      TEST_CASE(programs_for_one_order_are_exact),
                                      TEST_CASE(general_products_are_exact),
                                      TEST_CASE(every_general_plan_fits_its_work_group),
                                      TEST_CASE(vectors_are_solved_by_panels),
                                      TEST_CASE(vectors_are_solved_in_one_launch),
                                      TEST_CASE(portable_rules_out_the_tensor_leaf)};
    cl = test_opencl_open(0);
    const int result = test_main(argc, argv, cases, COUNT_OF(cases));
    test_opencl_close(&cl);
    return result;
}
