/* Times random products in the emulated mode against the default one, while the guard rejects more
 * and more of their blocks, and compares the results. It is for a GPU, and CI does not run it.
 *
 *   DAGBLAS_TEST_DEVICE=gpu emulation_costs FIRST_SEED COUNT [ROUNDS]
 *
 * Each figure is the best time over the default mode's. With 0 rounds it only builds the kernels.
 */
#include "kernels/emulation/emulation.h"
#include "kernels/launchers.h"
#include "tests/support/element.h"
#include "tests/support/opencl.h"
#include "tests/support/random.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { A, B, C, EXPECTED, BUFFERS };
static const int64_t buffer_bytes = INT64_C(2) << 30;

/* `spoil` sets the first term of A's rows and of B's columns. A huge one in A meets a zero in B, so
 * the result stays the same, and only the guard's last test rejects the block. */
static const char *source =
    "kernel void fill(global real *x, long seed) {"
    "    ulong bits = (get_global_id(0) + (seed << 40)) * 0x9e3779b97f4a7c15;"
    "    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;"
    "    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;"
    "    x[get_global_id(0)] = (real)(long)(bits ^ bits >> 31) * 0x1p-63f; }"
    "kernel void spoil(global real *x, long step, long stride, long huge_lines) {"
    "    x[get_global_id(0) * step + get_global_id(1) * stride + get_global_id(2)] ="
    "        get_global_id(0) < huge_lines ? 0x1p30f : 0; }"
    "kernel void compare(global real *x, global real *y, float tolerance, global int *differs) {"
    "    if (!(fabs(x[get_global_id(0)] - y[get_global_id(0)]) <= tolerance)) *differs = 1; }";

typedef struct column {
    bool is_forced;
    double spoilt; /* the share of A's rows */
} column;

static const column columns[] = {{false, 0},    {false, 0.1}, {false, 0.3}, {false, 0.5},
                                 {false, 0.75}, {false, 1},   {true, 0},    {true, 1}};

static test_opencl cl;
static cl_mem buffers[BUFFERS];
static cl_program programs[2]; /* for floats and for doubles */

/* ---- Products ---- */

static int64_t log_uniform(test_random *random, double least, double most)
{
    return (int64_t)(least * pow(most / least, (test_random_real(random) + 1) / 2));
}

static dgb_view view_of(const dgb_op *op, int matrix, int64_t height, int64_t width, bool turned)
{
    return (dgb_view){.base = buffers[matrix],
                      .type = op->type,
                      .use = DGB_READ,
                      .rows = turned ? width : height,
                      .cols = turned ? height : width,
                      .ld = turned ? width : height,
                      .stride = op->batch > 0 ? height * width : 0,
                      .transposed = turned};
}

static int64_t elements_of(const dgb_op *op, int matrix)
{
    return op->operand[matrix].rows * op->operand[matrix].cols * dgb_max(op->batch, 1);
}

/* Of 2^35 to 2^39.5 operations each, which is where the choice is close on a large GPU. */
static dgb_op draw(test_random *random)
{
    dgb_op op = {.code = DGB_GEMM, .alpha = DGB_ONE};
    op.type = (dagblas_type)test_random_between(random, DAGBLAS_FLOAT, DAGBLAS_COMPLEX_DOUBLE);
    const int64_t kind = test_random_between(random, 0, 5);
    const bool is_triangle = kind == 0;
    op.batch = kind == 1 ? test_random_between(random, 2, 4) : 0;
    for (;;) {
        const int64_t unit = test_random_one_in(random, 2) ? 1 : 128;
        const int64_t m = log_uniform(random, 256, 32768) / unit * unit;
        const int64_t n = is_triangle ? m : log_uniform(random, 256, 32768) / unit * unit;
        const int64_t k = log_uniform(random, 128, 65536) / unit * unit;
        op.a = view_of(&op, A, m, k, test_random_one_in(random, 2));
        op.b = view_of(&op, B, k, n, test_random_one_in(random, 2));
        op.c = view_of(&op, C, m, n, false);
        op.c.structure = is_triangle ? DGB_SYMMETRIC : DGB_GENERAL;
        op.c.part = is_triangle ? DGB_LOWER : DGB_WHOLE;
        dgb_op_set_beta(&op, DGB_ONE);
        const int64_t flop = m * n * k * (test_is_complex(op.type) ? 8 : 2) / (is_triangle ? 2 : 1);
        const int64_t most =
            dgb_max(dgb_max(elements_of(&op, A), elements_of(&op, B)), elements_of(&op, C));
        if (fabs(log2((double)flop) - 37.25) <= 2.25 && most * dgb_size_of(op.type) <= buffer_bytes)
            return op;
    }
}

/* ---- Data ---- */

#define SET(kernel, index, type, value) \
    CHECK_CL(clSetKernelArg(kernel, index, sizeof(type), &(type){value}))

static size_t parts_of(const dgb_op *op)
{
    return test_is_complex(op->type) ? 2 : 1;
}

static cl_kernel kernel_on(const dgb_op *op, const char *name, int buffer)
{
    cl_kernel kernel = clCreateKernel(programs[dgb_types[op->type].needs_double], name, NULL);
    SET(kernel, 0, cl_mem, buffers[buffer]);
    return kernel;
}

static void run_kernel(cl_kernel kernel, size_t x, size_t y, size_t z)
{
    CHECK_CL(clEnqueueNDRangeKernel(cl.queue, kernel, 3, NULL, (size_t[]){x, y, z}, NULL, 0, NULL,
                                    NULL));
    CHECK_CL(clFinish(cl.queue));
    CHECK_CL(clReleaseKernel(kernel));
}

/* Rounded up, since a driver may give an odd number tiny work-groups. */
static size_t reals_of(const dgb_op *op, int matrix)
{
    return (size_t)dgb_ceil_div(elements_of(op, matrix), 256) * 256 * parts_of(op);
}

static void fill(const dgb_op *op, int buffer)
{
    const int matrix = buffer == EXPECTED ? C : buffer;
    cl_kernel kernel = kernel_on(op, "fill", buffer);
    SET(kernel, 1, cl_long, matrix);
    run_kernel(kernel, reals_of(op, matrix), 1, 1);
}

static void spoil(const dgb_op *op, int matrix, double share)
{
    const dgb_view lines = matrix == A ? op->a : dgb_view_transposed(op->b);
    const int64_t count = dgb_view_height(&lines), parts = (int64_t)parts_of(op);
    cl_kernel kernel = kernel_on(op, "spoil", matrix);
    SET(kernel, 1, cl_long, parts * (lines.transposed ? lines.ld : 1));
    SET(kernel, 2, cl_long, parts * lines.stride);
    SET(kernel, 3, cl_long, (cl_long)(share * (double)count));
    run_kernel(kernel, (size_t)count, (size_t)dgb_max(op->batch, 1), (size_t)parts);
}

/* Random roundings stay far below this, and so below the bound. */
static void compare(const dgb_op *op)
{
    cl_int differs = 0;
    cl_mem flag = test_opencl_upload(&cl, &differs, sizeof differs);
    cl_kernel kernel = kernel_on(op, "compare", C);
    SET(kernel, 1, cl_mem, buffers[EXPECTED]);
    SET(kernel, 2, cl_float, (float)(32 * test_roundoff(op->type) * dgb_view_width(&op->a)));
    SET(kernel, 3, cl_mem, flag);
    run_kernel(kernel, reals_of(op, C), 1, 1);
    test_opencl_download(&cl, flag, &differs, sizeof differs);
    CHECK_CL(clReleaseMemObject(flag));
    CHECK_THAT(!differs, "the two modes disagree");
}

/* ---- Timing ---- */

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

static double seconds_of(dgb_op op, dagblas_math_mode math, int output)
{
    op.math = math;
    op.c.base = buffers[output];
    const double start = now();
    dgb_stream stream;
    CHECK_OK(dgb_cl_open(&stream, cl.queue, 0, NULL, NULL));
    CHECK_OK(dgb_stream_close(&stream, dgb_cl_run(&stream, &op)));
    CHECK_CL(clFinish(cl.queue));
    return now() - start;
}

static bool is_emulated(const dgb_op *op)
{
    CHECK_EQUAL(setenv("DAGBLAS_EMULATE", "auto", 1), 0);
    dgb_stream stream;
    CHECK_OK(dgb_cl_open(&stream, cl.queue, 0, NULL, NULL));
    const dgb_gemm_plan native = dgb_gemm_choose(stream.device, op, &(dgb_gemm_limits){0});
    dgb_emulation_plan plan;
    const char *reason;
    CHECK_OK(dgb_stream_close(&stream, dgb_emulation_choose(&stream, op, &native, &plan, &reason)));
    return plan.variant != NULL;
}

/* The columns take turns, so that they all see the same clock rate. Round 0 is not timed. */
/* The card's clock follows its power over some milliseconds, so each column has the default mode
 * timed right before it. */
static void measure(const dgb_op *op, long rounds)
{
    const bool emulates = is_emulated(op);
    double native[COUNT_OF(columns)], best[COUNT_OF(columns)];
    native[0] = seconds_of(*op, DAGBLAS_MATH_IEEE, EXPECTED);
    for (size_t i = 0; i < COUNT_OF(columns) && rounds > 0; i++) {
        const bool is_as_first = !emulates && !columns[i].is_forced && i > 0;
        native[i] = is_as_first ? native[0] : INFINITY;
        best[i] = is_as_first ? best[0] : INFINITY;
        if (is_as_first)
            continue;
        CHECK_EQUAL(setenv("DAGBLAS_EMULATE", columns[i].is_forced ? "always" : "auto", 1), 0);
        spoil(op, A, columns[i].spoilt);
        fill(op, C);
        seconds_of(*op, DAGBLAS_MATH_EMULATED, C);
        compare(op);
        for (long round = 0; round < rounds; round++) {
            native[i] = fmin(native[i], seconds_of(*op, DAGBLAS_MATH_IEEE, C));
            best[i] = fmin(best[i], seconds_of(*op, DAGBLAS_MATH_EMULATED, C));
        }
    }
    printf(" %7.3f %-8s", native[0] * 1e3, emulates ? "emulated" : "native");
    for (size_t i = 0; i < COUNT_OF(columns) && rounds > 0; i++)
        printf(" %.3f", best[i] / native[i]);
    printf("\n");
}

static void start(void)
{
    cl = test_opencl_open(0);
    for (int i = 0; i < 2; i++) {
        programs[i] = clCreateProgramWithSource(cl.context, 1, &source, NULL, NULL);
        CHECK_CL(
            clBuildProgram(programs[i], 0, NULL, i ? "-Dreal=double" : "-Dreal=float", NULL, NULL));
    }
    for (int i = 0; i < BUFFERS; i++)
        buffers[i] =
            clCreateBuffer(cl.context, CL_MEM_READ_WRITE, (size_t)buffer_bytes, NULL, NULL);
}

int main(int argc, char **argv)
{
    CHECK_THAT(argc == 3 || argc == 4, "the arguments are FIRST_SEED COUNT [ROUNDS]");
    const long first = strtol(argv[1], NULL, 10), count = strtol(argv[2], NULL, 10);
    const long rounds = argc > 3 ? strtol(argv[3], NULL, 10) : 3;
    start();
    printf("seed, product, batch, default ms, choice, and then by the share of spoilt rows:");
    for (size_t i = 0; i < COUNT_OF(columns); i++)
        printf(" %s %g", columns[i].is_forced ? "always" : "auto", columns[i].spoilt);
    printf("\n");
    for (long seed = first; seed < first + count; seed++) {
        const dgb_op op = draw(&(test_random){(uint64_t)seed});
        printf("%4ld %c%s %c%c %5d %5d %5d %d", seed, dgb_types[op.type].prefix,
               op.c.part == DGB_WHOLE ? "gemm" : "syrk", "NT"[op.a.transposed],
               "NT"[op.b.transposed], (int)op.c.rows, (int)op.c.cols, (int)dgb_view_width(&op.a),
               (int)op.batch);
        fflush(stdout);
        fill(&op, A);
        fill(&op, B);
        fill(&op, EXPECTED);
        spoil(&op, B, 0);
        measure(&op, rounds);
    }
    return 0;
}
