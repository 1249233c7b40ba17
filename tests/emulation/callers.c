/* The mode as programs meet it: through the runtime, dagblas_cl.h and the drop-ins. Each case is a
 * process of its own, whose log must show that blocks were emulated. */
#include "common/machine/symbol.h"
#include "dagblas_cl.h"
#include "tests/faults/child.h"
#include "tests/poser/poser.h"
#include "tests/runtime/support.h"
#include "tests/support/opencl.h"
#include "tests/support/random.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { ORDER = 160, ELEMENTS = ORDER * ORDER };

static double a[ELEMENTS], b[ELEMENTS], c[ELEMENTS], exact[ELEMENTS];

static void start(const char *math, const char *emulate)
{
    CHECK_EQUAL(setenv("DAGBLAS_MATH", math, 1) | setenv("DAGBLAS_EMULATE", emulate, 1) |
                    setenv("DAGBLAS_LOG", "1", 1),
                0);
}

static void expect_emulation(void (*run)(void))
{
    child_expect_words(child_start(run), ": 1 of 1 blocks emulated, by ");
}

/* ---- Products that only emulation gets exactly right ---- */

/* The terms have 60 bits, and cancel in pairs but for 20 of them. */
static void fill_with_cancelling_terms(void)
{
    test_random random = {1};
    static double left_over[ELEMENTS];
    for (int line = 0; line < ORDER; line++) {
        for (int depth = 0; depth < ORDER; depth += 2) {
            const int in_a = line + depth * ORDER, in_b = depth + line * ORDER;
            left_over[in_a] = (double)test_random_between(&random, -9, 9);
            a[in_a] = rint(0x1p40 * test_random_real(&random));
            a[in_a + ORDER] = left_over[in_a] - a[in_a];
            b[in_b] = b[in_b + 1] = rint(0x1p20 * test_random_real(&random));
        }
    }
    multiply_plainly(ORDER, left_over, b, 0, exact);
}

static bool is_exact(void)
{
    bool all_equal = true;
    for (int i = 0; i < ELEMENTS; i++) {
        CHECK(fabs(c[i] - exact[i]) < ORDER * ORDER * 0x1p7);
        all_equal = all_equal && c[i] == exact[i];
    }
    return all_equal;
}

static bool runtime_is_exact(dagblas_context *ctx)
{
    CHECK_OK(multiply(ctx, ORDER, a, b, 0, c, NULL));
    CHECK_OK(dagblas_sync(ctx));
    check_listed_workers_ran_everything();
    return is_exact();
}

/* Enqueues c = a b. */
typedef int queue_product(cl_command_queue queue, const cl_mem *abc, cl_event *done);

static int through_dagblas_cl(cl_command_queue queue, const cl_mem *abc, cl_event *done)
{
    return (int)dagblas_cl_dgemm(DAGBLAS_COL_MAJOR, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS, ORDER,
                                 ORDER, ORDER, 1, abc[0], 0, ORDER, abc[1], 0, ORDER, 0, abc[2], 0,
                                 ORDER, queue, 0, NULL, done);
}

static void *open_library(const char *path)
{
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    CHECK(library != NULL);
    return library;
}

static int through_clblast(cl_command_queue queue, const cl_mem *abc, cl_event *done)
{
    typedef int gemm(int, int, int, size_t, size_t, size_t, double, cl_mem, size_t, size_t, cl_mem,
                     size_t, size_t, double, cl_mem, size_t, size_t, cl_command_queue *,
                     cl_event *);
    return ((gemm *)dgb_function_of(open_library(CLBLAST_PATH), "CLBlastDgemm"))(
        DAGBLAS_COL_MAJOR, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS, ORDER, ORDER, ORDER, 1, abc[0], 0,
        ORDER, abc[1], 0, ORDER, 0, abc[2], 0, ORDER, &queue, done);
}

static int through_clblas(cl_command_queue queue, const cl_mem *abc, cl_event *done)
{
    enum { NO_TRANS = 0, COLUMN_MAJOR = 1 };
    typedef int gemm(int, int, int, size_t, size_t, size_t, double, cl_mem, size_t, size_t, cl_mem,
                     size_t, size_t, double, cl_mem, size_t, size_t, cl_uint, cl_command_queue *,
                     cl_uint, const cl_event *, cl_event *);
    void *library = open_library(CLBLAS_PATH);
    CHECK_EQUAL(((int (*)(void))dgb_function_of(library, "clblasSetup"))(), 0);
    return ((gemm *)dgb_function_of(library, "clblasDgemm"))(
        COLUMN_MAJOR, NO_TRANS, NO_TRANS, ORDER, ORDER, ORDER, 1, abc[0], 0, ORDER, abc[1], 0,
        ORDER, 0, abc[2], 0, ORDER, 1, &queue, 0, NULL, done);
}

static bool is_exact_through(queue_product *enqueue, const test_opencl *cl)
{
    cl_mem buffers[] = {test_opencl_upload(cl, a, sizeof a), test_opencl_upload(cl, b, sizeof b),
                        test_opencl_upload(cl, c, sizeof c)};
    cl_event done;
    CHECK_EQUAL(enqueue(cl->queue, buffers, &done), 0);
    CHECK_CL(clWaitForEvents(1, &done));
    CHECK_CL(clReleaseEvent(done));
    test_opencl_download(cl, buffers[2], c, sizeof c);
    for (size_t i = 0; i < COUNT_OF(buffers); i++)
        CHECK_CL(clReleaseMemObject(buffers[i]));
    return is_exact();
}

static bool queue_is_exact(const test_opencl *cl)
{
    return is_exact_through(through_dagblas_cl, cl);
}

static dagblas_context *context_in(dagblas_math_mode mode)
{
    dagblas_context *ctx;
    CHECK_OK(dagblas_context_create(&ctx));
    CHECK_OK(dagblas_context_set_math_mode(ctx, mode));
    return ctx;
}

static void set_on_a_context(void)
{
    start("ieee", "always");
    dagblas_context *ctx = context_in(DAGBLAS_MATH_EMULATED);
    CHECK(runtime_is_exact(ctx));
    CHECK_OK(dagblas_context_set_tile(ctx, ORDER / 2));
    CHECK_OK(dagblas_keep(ctx, square(a, ORDER), 0));
    CHECK(runtime_is_exact(ctx));
    CHECK_OK(dagblas_drop(ctx, square(a, ORDER), NULL));
    CHECK_OK(dagblas_context_destroy(ctx));
    /* The thread launches a known shape itself, but its own mode is for its own queues. */
    CHECK_OK(dagblas_cl_set_math_mode(DAGBLAS_MATH_EMULATED));
    for (int call = 0; call < 5; call++)
        CHECK(!runtime_is_exact(NULL));
}

static void set_for_all_contexts(void)
{
    start("emulated", "always");
    CHECK(runtime_is_exact(NULL));
    dagblas_context *ctx = context_in(DAGBLAS_MATH_IEEE);
    CHECK(!runtime_is_exact(ctx));
    CHECK_OK(dagblas_context_destroy(ctx));
}

static void set_for_a_queue(void)
{
    test_opencl cl = test_opencl_open(CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
    const char *name = NULL;
    start("", "always");
    CHECK(!queue_is_exact(&cl));
    start("emulated", "sometimes");
    CHECK_STATUS(dagblas_cl_gemm_variant(cl.queue, DAGBLAS_DOUBLE, &name),
                 DAGBLAS_INVALID_ENVIRONMENT);
    CHECK(strstr(dagblas_last_error(), "DAGBLAS_EMULATE"));
    start("emulated", "always");
    CHECK(queue_is_exact(&cl));
    CHECK_OK(dagblas_cl_gemm_variant(cl.queue, DAGBLAS_DOUBLE, &name));
    CHECK(strstr(name, "emulated"));
    CHECK_OK(dagblas_cl_gemm_variant(cl.queue, DAGBLAS_HALF, &name));
    CHECK(!strstr(name, "emulated"));
    CHECK_OK(dagblas_cl_set_math_mode(DAGBLAS_MATH_IEEE));
    CHECK(!queue_is_exact(&cl));
    start("ieee", "always");
    CHECK_OK(dagblas_cl_set_math_mode(DAGBLAS_MATH_EMULATED));
    CHECK(queue_is_exact(&cl));
    test_opencl_close(&cl);
}

static void set_for_the_drop_in(void)
{
    typedef void gemm(int, int, int, int, int, int, double, const double *, int, const double *,
                      int, double, double *, int);
    start("emulated", "always");
    CHECK_EQUAL(setenv("DAGBLAS_OFFLOAD", "always", 1), 0);
    void *drop_in = open_library(BLAS_PATH);
    ((gemm *)dgb_function_of(drop_in, "cblas_dgemm"))(DAGBLAS_COL_MAJOR, DAGBLAS_NO_TRANS,
                                                      DAGBLAS_NO_TRANS, ORDER, ORDER, ORDER, 1, a,
                                                      ORDER, b, ORDER, 0, c, ORDER);
    CHECK(is_exact());
}

static void set_for_the_stand_ins(void)
{
    start("emulated", "always");
    test_opencl cl = test_opencl_open(0);
    CHECK(is_exact_through(through_clblast, &cl));
    memset(c, 0, sizeof c);
    CHECK(is_exact_through(through_clblas, &cl));
    test_opencl_close(&cl);
}

static void leave_it_to_the_library(void)
{
    start("emulated", "auto");
    CHECK(!runtime_is_exact(NULL));
}

static void ways_to_set_the_mode(void)
{
    fill_with_cancelling_terms();
    expect_emulation(set_on_a_context);
    expect_emulation(set_for_all_contexts);
    expect_emulation(set_for_a_queue);
    expect_emulation(set_for_the_drop_in);
    expect_emulation(set_for_the_stand_ins);
    child_expect_words(child_start(leave_it_to_the_library), "dgemm 160 x 160 x 160 is native: ");
}

/* ---- Routines that are built on GEMM ---- */

enum { SYRK, SYMM, TRSM, POTRF, ROUTINES };
static int routine;

static dagblas_status call_routine(dagblas_context *ctx, double *out)
{
    const dagblas_layout layout = DAGBLAS_ROW_MAJOR;
    memcpy(out, routine == POTRF ? a : b, sizeof a);
    if (routine == SYRK)
        return dagblas_dsyrk(ctx, layout, DAGBLAS_LOWER, DAGBLAS_TRANS, ORDER, ORDER, 1, b, ORDER,
                             1, out, ORDER, NULL);
    if (routine == SYMM)
        return dagblas_dsymm(ctx, layout, DAGBLAS_LEFT, DAGBLAS_UPPER, ORDER, ORDER, 1, b, ORDER, b,
                             ORDER, 1, out, ORDER, NULL);
    if (routine == TRSM)
        return dagblas_dtrsm(ctx, layout, DAGBLAS_LEFT, DAGBLAS_LOWER, DAGBLAS_NO_TRANS,
                             DAGBLAS_NON_UNIT, ORDER, ORDER, 1, a, ORDER, out, ORDER, NULL);
    return dagblas_dpotrf(ctx, layout, DAGBLAS_LOWER, ORDER, out, ORDER, NULL, NULL);
}

static void compare_routine_with_the_cpu(void)
{
    start("emulated", "always");
    CHECK_OK(call_routine(NULL, c));
    CHECK_OK(dagblas_sync(NULL));
    check_listed_workers_ran_everything();
    dagblas_context *ctx = context_in(DAGBLAS_MATH_IEEE);
    CHECK_OK(dagblas_context_set_workers(ctx, "cpu"));
    CHECK_OK(call_routine(ctx, exact));
    CHECK_OK(dagblas_context_destroy(ctx));
    for (int i = 0; i < ELEMENTS; i++)
        CHECK_THAT(fabs(c[i] - exact[i]) <= (ORDER + 2) * 2 * ORDER * 0x1p-52,
                   "element %d is %.17g, not %.17g", i, c[i], exact[i]);
}

static void routines_on_top(void)
{
    test_random random = {2};
    for (int i = 0; i < ELEMENTS; i++) {
        a[i] = i % (ORDER + 1) == 0 ? ORDER : test_random_real(&random);
        b[i] = test_random_real(&random);
    }
    for (routine = 0; routine < ROUTINES; routine++)
        expect_emulation(compare_routine_with_the_cpu);
}

/* ---- Memory ---- */

static atomic_llong live_bytes, most_live_bytes;
static size_t largest_granted = SIZE_MAX;

static void CL_CALLBACK count_freed(cl_mem buffer, void *size)
{
    (void)buffer;
    live_bytes -= *(long long *)size;
    free(size);
}

static cl_mem CL_API_CALL create_counted(cl_context context, cl_mem_flags flags, size_t size,
                                         void *host, cl_int *error)
{
    if (size > largest_granted && error) {
        *error = CL_MEM_OBJECT_ALLOCATION_FAILURE;
        return NULL;
    }
    cl_mem buffer = poser_driver->clCreateBuffer(context, flags, size, host, error);
    if (buffer && !(flags & (CL_MEM_USE_HOST_PTR | CL_MEM_ALLOC_HOST_PTR))) {
        long long *counted = test_allocate(1, sizeof *counted);
        *counted = (long long)size;
        poser_driver->clSetMemObjectDestructorCallback(buffer, count_freed, counted);
        const long long now = atomic_fetch_add(&live_bytes, *counted) + *counted;
        most_live_bytes = now > most_live_bytes ? now : most_live_bytes;
    }
    return buffer;
}

static void count_buffers(cl_icd_dispatch *layer)
{
    layer->clCreateBuffer = create_counted;
}

static const posed_machine counting = {1, 1, .devices = {{.type = CL_DEVICE_TYPE_CPU}},
                                       .amend = count_buffers};

/* Kept vectors fill all the memory that they are given, and stay until they are evicted. */
static void multiply_on_a_full_device(void)
{
    enum { MEBIBYTES = 96, LENGTH = (1 << 20) / sizeof(double) };
    pose_as(&counting);
    start("emulated", "always");
    CHECK_EQUAL(setenv("DAGBLAS_DEVICE_MEMORY_MB", "96", 1) | unsetenv("DAGBLAS_LOG"), 0);
    CHECK_OK(dagblas_init());
    most_live_bytes = 0; /* StarPU has timed the link */
    double *vectors = test_allocate((int64_t)MEBIBYTES * LENGTH, sizeof *vectors);
    for (double *x = vectors; x < vectors + (size_t)MEBIBYTES * LENGTH; x += LENGTH) {
        CHECK_OK(dagblas_keep(NULL, dagblas_vector(DAGBLAS_DOUBLE, LENGTH, x, 1), 0));
        CHECK_OK(dagblas_dscal(NULL, LENGTH, 2, x, 1, NULL));
    }
    CHECK_OK(dagblas_sync(NULL));
    CHECK(runtime_is_exact(NULL));
    const long long limit = (long long)MEBIBYTES << 20;
    CHECK_THAT(most_live_bytes > limit / 8 * 7 && most_live_bytes <= limit,
               "the device held %lld bytes", (long long)most_live_bytes);
    CHECK_OK(dagblas_finalize());
    free(vectors);
}

static void multiply_on_a_tiny_device(void)
{
    start("emulated", "always");
    CHECK_EQUAL(setenv("DAGBLAS_DEVICE_MEMORY_MB", "16", 1), 0);
    CHECK(!runtime_is_exact(NULL));
}

static void multiply_without_workspace(void)
{
    pose_as(&counting);
    start("emulated", "always");
    largest_granted = 2 * sizeof a;
    test_opencl cl = test_opencl_open(0);
    CHECK(!queue_is_exact(&cl));
    test_opencl_close(&cl);
}

/* SYMM holds a small copy while it multiplies. */
static void multiply_inside_another_routine(void)
{
    pose_as(&counting);
    start("emulated", "always");
    test_opencl cl = test_opencl_open(0);
    CHECK(queue_is_exact(&cl));
    const long long with_one_workspace = most_live_bytes;
    cl_mem in = test_opencl_upload(&cl, a, sizeof a), out = test_opencl_upload(&cl, c, sizeof c);
    CHECK_OK(dagblas_cl_dsymm(DAGBLAS_COL_MAJOR, DAGBLAS_LEFT, DAGBLAS_LOWER, ORDER, ORDER, 1, in,
                              0, ORDER, in, 0, ORDER, 0, out, 0, ORDER, cl.queue, 0, NULL, NULL));
    CHECK_CL(clFinish(cl.queue));
    CHECK(most_live_bytes < with_one_workspace * 3 / 2);
    CHECK_CL(clReleaseMemObject(in) | clReleaseMemObject(out));
    test_opencl_close(&cl);
}

static void workspace_counts_as_memory(void)
{
    fill_with_cancelling_terms();
    child_expect(child_start(multiply_on_a_full_device), 0);
    expect_emulation(multiply_inside_another_routine);
    child_expect_words(child_start(multiply_on_a_tiny_device), "too small for the workspace");
    child_expect_words(child_start(multiply_without_workspace),
                       "is native: allocating workspace ran out of device memory");
}

int main(int argc, char **argv)
{
    const test_case cases[] = {TEST_CASE(ways_to_set_the_mode), TEST_CASE(routines_on_top),
                               TEST_CASE(workspace_counts_as_memory)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
