/* What the sweeps over small problems do not reach: threads, long loops, and every half. */
#include <math.h>
#include <stdlib.h>

#include "codelets/cpu/cpu.h"
#include "codelets/cpu/loops.h"
#include "codelets/cpu/types/half.h"
#include "tests/support/check.h"
#include "tests/support/element.h"

static dgb_view doubles(dgb_use use, int64_t rows, int64_t cols)
{
    return (dgb_view){.base = test_allocate(rows * cols, sizeof(double)),
                      .rows = rows,
                      .cols = cols,
                      .ld = rows,
                      .type = DAGBLAS_DOUBLE,
                      .use = use};
}

static double *values_of(const dgb_view *view)
{
    return view->base;
}

static dgb_view small_integers(dgb_use use, int64_t rows, int64_t cols)
{
    const dgb_view view = doubles(use, rows, cols);
    for (int64_t i = 0; i < rows * cols; i++)
        values_of(&view)[i] = (double)(i * i % 7 - 2);
    return view;
}

static void free_operands(const dgb_op *op)
{
    for (int i = 0; i < DGB_OPERANDS; i++)
        free(op->operand[i].base);
}

static void check_rounding(float value)
{
    dagblas_half expected = 0;
    test_store(DAGBLAS_HALF, &expected, 0, value);
    CHECK_EQUAL(dgb_float_to_half(value), expected);
}

/* Each half, the tie above it, and the floats on either side of that. */
static void every_half_converts(void)
{
    for (uint32_t bits = 0; bits <= UINT16_MAX; bits++) {
        const dagblas_half half = (dagblas_half)bits;
        const float value = dgb_half_to_float(half);
        const long double expected = creall(test_load(DAGBLAS_HALF, &half, 0));
        if (isnan(expected)) {
            CHECK(isnan(value) && isnan(dgb_half_to_float(dgb_float_to_half(value))));
            continue;
        }
        CHECK(value == expected);
        CHECK_EQUAL(dgb_float_to_half(value), half);
        if (isinf(value))
            continue;
        const float next = dgb_half_to_float((dagblas_half)(half + 1));
        const float tie = (value + (isinf(next) ? copysignf(0x1p16F, value) : next)) / 2;
        check_rounding(tie);
        check_rounding(nextafterf(tie, 0));
        check_rounding(nextafterf(tie, 2 * tie));
    }
}

/* y = x - y does not commute, and the batch is large enough to be spread over threads. */
static void coinciding_outputs_keep_their_order(void)
{
    enum { PROBLEMS = 50000, OUTPUTS = 97, SPACING = 1000 };
    dgb_op op = {.code = DGB_AXPBY,
                 .type = DAGBLAS_DOUBLE,
                 .alpha = DGB_ONE,
                 .beta = DGB_MINUS_ONE,
                 .a = small_integers(DGB_READ, 1, PROBLEMS),
                 .b = doubles(DGB_READ_WRITE, SPACING, OUTPUTS),
                 .n = 1,
                 .batch = PROBLEMS};
    int64_t *offsets = test_allocate(PROBLEMS, sizeof *offsets);
    double expected[OUTPUTS] = {0};
    for (int64_t p = 0; p < PROBLEMS; p++) {
        const int64_t output = p * p % OUTPUTS;
        offsets[p] = output * SPACING;
        expected[output] = values_of(&op.a)[p] - expected[output];
    }
    op.a.cols = op.a.stride = op.b.rows = op.b.cols = 1;
    op.b.offsets = offsets;
    CHECK_OK(dgb_cpu_run(&op));
    for (int64_t i = 0; i < OUTPUTS; i++)
        CHECK(values_of(&op.b)[i * SPACING] == expected[i]);
    free(offsets);
    free_operands(&op);
}

/* The BLAS would take these, so they go to the loops directly. */
static void run_loop(const dgb_op *op)
{
    dgb_double_loops.run[op->code](op);
}

static dgb_op on_triangle(dgb_opcode code, int64_t n, dgb_structure structure, dgb_part part)
{
    dgb_op op = {.code = code, .type = DAGBLAS_DOUBLE, .alpha = DGB_ONE, .m = n, .n = n};
    op.a = small_integers(DGB_READ, n, n);
    op.a.structure = structure;
    op.a.part = part;
    op.b = small_integers(DGB_READ_WRITE, n, 1);
    return op;
}

static void large_symmetric_product_is_exact(void)
{
    enum { N = 1031 };
    dgb_op op = on_triangle(DGB_MATVEC, N, DGB_SYMMETRIC, DGB_LOWER);
    op.c = doubles(DGB_WRITE, N, 1);
    run_loop(&op);
    for (int64_t i = 0; i < N; i++) {
        double sum = 0;
        for (int64_t j = 0; j < N; j++)
            sum += values_of(&op.a)[dgb_max(i, j) + dgb_min(i, j) * N] * values_of(&op.b)[j];
        CHECK(values_of(&op.c)[i] == sum);
    }
    free_operands(&op);
}

static void check_product_then_solve(dgb_part part, bool transposed)
{
    enum { N = 300 };
    dgb_op op = on_triangle(DGB_TRMV, N, DGB_TRIANGULAR, part);
    op.a.transposed = transposed;
    op.a.unit_diagonal = true;
    op.c = small_integers(DGB_UNUSED, N, 1);
    const double *x = values_of(&op.c);
    run_loop(&op);
    for (int64_t i = 0; i < N; i++) {
        double sum = x[i];
        for (int64_t j = 0; j < N; j++)
            if (i != j && (i > j) == ((part == DGB_LOWER) != transposed))
                sum += values_of(&op.a)[transposed ? j + i * N : i + j * N] * x[j];
        CHECK(values_of(&op.b)[i] == sum);
    }
    op.code = DGB_TRSV;
    run_loop(&op);
    for (int64_t i = 0; i < N; i++)
        CHECK(values_of(&op.b)[i] == x[i]);
    free_operands(&op);
}

static void triangles_span_several_blocks(void)
{
    for (int variant = 0; variant < 4; variant++)
        check_product_then_solve(variant & 1 ? DGB_LOWER : DGB_UPPER, variant & 2);
}

/* The patches of one image outgrow the workspace, which then ends in mid-row. */
static void convolution_comes_in_stretches(void)
{
    enum { SIDE = 400, TAPS = 3, OUTPUT = SIDE - TAPS + 1 };
    const dgb_op op = {.code = DGB_CONVGEMM,
                       .type = DAGBLAS_DOUBLE,
                       .a = small_integers(DGB_READ, SIDE, SIDE),
                       .b = small_integers(DGB_READ, TAPS, TAPS),
                       .c = doubles(DGB_WRITE, OUTPUT, OUTPUT),
                       .conv = {.channels = 1,
                                .height = SIDE,
                                .width = SIDE,
                                .kernel_h = TAPS,
                                .kernel_w = TAPS,
                                .stride_h = 1,
                                .stride_w = 1,
                                .dilation_h = 1,
                                .dilation_w = 1,
                                .output_h = OUTPUT,
                                .output_w = OUTPUT,
                                .kernels = 1,
                                .images = 1}};
    CHECK_OK(dgb_cpu_run(&op));
    for (int i = 0; i < OUTPUT * OUTPUT; i++) {
        double sum = 0;
        for (int tap = 0; tap < TAPS * TAPS; tap++) {
            const int pixel = (i / OUTPUT + tap / TAPS) * SIDE + i % OUTPUT + tap % TAPS;
            sum += values_of(&op.a)[pixel] * values_of(&op.b)[tap];
        }
        CHECK(values_of(&op.c)[i] == sum);
    }
    free_operands(&op);
}

/* No routine has this operation: the CPU gets it only from a device that has failed. */
static void an_early_sum_is_added(void)
{
    enum { ROWS = 5, COLS = 3, LD = ROWS + 2 };
    dgb_op op = {.code = DGB_ADD,
                 .type = DAGBLAS_DOUBLE,
                 .beta = {-3, 0},
                 .a = small_integers(DGB_READ, ROWS, COLS),
                 .c = small_integers(DGB_READ_WRITE, LD, COLS)};
    const dgb_view before = small_integers(DGB_READ, LD, COLS);
    op.c.rows = ROWS;
    CHECK_OK(dgb_cpu_run(&op));
    for (int i = 0; i < LD * COLS; i++) {
        const double old = values_of(&before)[i];
        CHECK(values_of(&op.c)[i] ==
              (i % LD < ROWS ? values_of(&op.a)[i % LD + i / LD * ROWS] - 3 * old : old));
    }
    free(before.base);
    free_operands(&op);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {TEST_CASE(every_half_converts),
                                      TEST_CASE(coinciding_outputs_keep_their_order),
                                      TEST_CASE(large_symmetric_product_is_exact),
                                      TEST_CASE(triangles_span_several_blocks),
                                      TEST_CASE(convolution_comes_in_stretches),
                                      TEST_CASE(an_early_sum_is_added)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
