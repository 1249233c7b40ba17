/* The level-3 launchers under a plan so small that every way of cutting is taken. */
#include "kernels/launchers.h"
#include "kernels/level3/expand.h"
#include "kernels/level3/level3.h"
#include "kernels/level3/plan.h"
#include "tests/level3/exact.h"
#include "tests/support/opencl.h"

#include <stdlib.h>

enum { SMALL_LEAF = 16, SMALL_COPY = 400 };

static test_opencl cl;

static dagblas_status launch_finely_cut(dgb_stream *stream, const dgb_op *op)
{
    dgb_level3_plan plan = {.copy_limit = SMALL_COPY, .leaf_order = SMALL_LEAF};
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
    static const test_case cases[] = {
        TEST_CASE(leaf_takes_ragged_blocks),          TEST_CASE(recursion_is_exact),
        TEST_CASE(large_triangles_are_exact),         TEST_CASE(batches_are_exact),
        TEST_CASE(symmetric_products_are_exact),      TEST_CASE(extremes_survive),
        TEST_CASE(portable_rules_out_the_tensor_leaf)};
    cl = test_opencl_open(0);
    const int result = test_main(argc, argv, cases, COUNT_OF(cases));
    test_opencl_close(&cl);
    return result;
}
