/* What a body is given: its thread, its device, its kernels, and operands of other types. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/device_tasks/sums.h"

enum { N = 12, TILE = 4 };

static const char source[] = "kernel void set(global long *x, long at) { x[at] = VALUE; }";

typedef struct setting {
    const char *source, *options, *name;
    dagblas_status status;
    cl_program program; /* retained */
    pthread_t thread;
} setting;

static int set_element(const dagblas_task *task, void *arg)
{
    setting *s = arg;
    s->thread = pthread_self();
    cl_kernel kernel;
    s->status = dagblas_task_kernel(task, s->source, s->options, s->name, &kernel);
    if (s->status != DAGBLAS_SUCCESS)
        return kernel ? 0 : -1;
    clGetKernelInfo(kernel, CL_KERNEL_PROGRAM, sizeof(cl_program), &s->program, NULL);
    clRetainProgram(s->program);
    const size_t one = 1;
    return clSetKernelArg(kernel, 0, sizeof(cl_mem), &task->operands->buffer) ||
           clSetKernelArg(kernel, 1, sizeof(cl_long), &task->operands->offset) ||
           clEnqueueNDRangeKernel(task->queue, kernel, 1, NULL, &one, &one, 0, NULL, NULL);
}

static dagblas_status run_setting(int worker, setting *s, const int64_t *x)
{
    dagblas_context *ctx;
    CHECK_OK(dagblas_context_create(&ctx));
    CHECK_OK(dagblas_context_set_workers(ctx, worker_info(worker).name));
    const dagblas_access access = {dagblas_vector(DAGBLAS_INT64, 1, x, 1), DAGBLAS_WRITE};
    CHECK_OK(dagblas_device_task(ctx, &(dagblas_bodies){.on_device = set_element, .arg = s}, 1,
                                 &access, NULL));
    return dagblas_context_destroy(ctx);
}

/* The source is known by its text, and not by its address. */
static cl_program program_that_sets(int worker, const char *options, int64_t value)
{
    char copy[sizeof source];
    setting s = {.source = memcpy(copy, source, sizeof source), .options = options, .name = "set"};
    int64_t x = 0;
    CHECK_OK(run_setting(worker, &s, &x));
    CHECK_EQUAL(x, value);
    return s.program;
}

static cl_uint references_to(cl_program program)
{
    cl_uint count = 0;
    CHECK(!clGetProgramInfo(program, CL_PROGRAM_REFERENCE_COUNT, sizeof count, &count, NULL));
    return count;
}

static void programs_are_built_once_for_each_device_and_end_with_the_runtime(void)
{
    CHECK_OK(dagblas_init());
    const int last = worker_count() - 1;
    cl_program first = program_that_sets(1, "-DVALUE=5", 5);
    cl_program other = program_that_sets(1, "-DVALUE=6", 6);
    cl_program again = program_that_sets(1, "-DVALUE=5", 5);
    cl_program elsewhere = program_that_sets(last, "-DVALUE=5", 5);
    CHECK(again == first && other != first && (elsewhere == first) == (last == 1));
    CHECK(references_to(other) > 1);
    CHECK_OK(dagblas_finalize());
    CHECK_EQUAL(references_to(other), 1);
    cl_program all[] = {first, other, again, elsewhere};
    for (size_t i = 0; i < COUNT_OF(all); i++)
        clReleaseProgram(all[i]);
}

/* Bad options count like any others, and take no time to refuse. */
static void a_device_holds_only_the_programs_that_it_used_last(void)
{
    cl_program old = program_that_sets(1, "-DVALUE=6", 6),
               busy = program_that_sets(1, "-DVALUE=5", 5);
    for (int i = 0; i < 300; i++) {
        char options[32];
        snprintf(options, sizeof options, "--no-such-option-%d", i);
        int64_t x = 0;
        setting s = {.source = source, .options = options, .name = "set"};
        CHECK_STATUS(run_setting(1, &s, &x), DAGBLAS_DEVICE_TASK_FAILED);
        CHECK(s.status == DAGBLAS_BUILD_FAILED);
        if (i % 100 == 99)
            CHECK(program_that_sets(1, "-DVALUE=5", 5) == busy && !clReleaseProgram(busy));
    }
    CHECK_EQUAL(references_to(old), 1);
    clReleaseProgram(old);
    clReleaseProgram(busy);
}

static void a_build_error_comes_with_the_log(void)
{
    int64_t x = 0;
    for (int round = 0; round < 2; round++) {
        setting s = {.source = source, .options = "-DVALUE=nonsense", .name = "set"};
        CHECK_STATUS(run_setting(1, &s, &x), DAGBLAS_DEVICE_TASK_FAILED);
        CHECK(s.status == DAGBLAS_BUILD_FAILED && strstr(dagblas_last_error(), "nonsense"));
    }
    setting s = {.source = source, .options = "-DVALUE=5", .name = "absent"};
    CHECK_STATUS(run_setting(1, &s, &x), DAGBLAS_DEVICE_TASK_FAILED);
    CHECK(s.status == DAGBLAS_UNKNOWN_KERNEL && strstr(dagblas_last_error(), "no kernel absent"));
    s.source = NULL;
    CHECK_STATUS(run_setting(1, &s, &x), DAGBLAS_DEVICE_TASK_FAILED);
    CHECK(s.status == DAGBLAS_NULL_ARGUMENT);
    cl_kernel kernel;
    CHECK_STATUS(dagblas_task_kernel(&(dagblas_task){.worker = 1}, source, NULL, "set", &kernel),
                 DAGBLAS_NO_DEVICE);
}

/* A waiting thread launches the library's own kernels, once it knows their shape. */
static void no_body_runs_on_a_thread_that_waits(void)
{
    setting first = {0};
    for (int round = 0; round < 50; round++) {
        int64_t x = 0;
        setting s = {.source = source, .options = "-DVALUE=5", .name = "set"};
        CHECK_OK(run_setting(1, &s, &x));
        clReleaseProgram(s.program);
        first = round == 0 ? s : first;
        CHECK(!pthread_equal(s.thread, pthread_self()) && pthread_equal(s.thread, first.thread));
    }
}

/* c = a b, with c given twice. */
static int multiply_on_queue(const dagblas_task *task, void *contexts)
{
    cl_context of_queue;
    cl_device_id device;
    clGetCommandQueueInfo(task->queue, CL_QUEUE_CONTEXT, sizeof(cl_context), &of_queue, NULL);
    clGetCommandQueueInfo(task->queue, CL_QUEUE_DEVICE, sizeof(cl_device_id), &device, NULL);
    CHECK(of_queue == task->context && device == task->device);
    CHECK(task->context == ((cl_context *)contexts)[task->worker]);
    const dagblas_operand *a = task->operands, *b = a + 1, *c = a + 2, *twin = a + 3;
    CHECK(twin->buffer == c->buffer && twin->offset == c->offset && twin->ld == c->ld);
    return (int)dagblas_cl_dgemm(DAGBLAS_COL_MAJOR, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS, c->rows,
                                 c->cols, a->cols, 1, a->buffer, a->offset, a->ld, b->buffer,
                                 b->offset, b->ld, 1, c->buffer, c->offset, c->ld, task->queue, 0,
                                 NULL, NULL);
}

static void a_body_may_call_the_routines_on_its_queue(void)
{
    cl_context *contexts = test_allocate(worker_count(), sizeof(cl_context));
    for (int i = 1; i < worker_count(); i++)
        CHECK_OK(dagblas_worker_opencl(i, &contexts[i], NULL));
    for (int is_kept = 0; is_kept < 2; is_kept++) {
        product p = product_open(N, TILE);
        if (is_kept)
            CHECK_OK(dagblas_keep(p.ctx, square(p.c, N), TILE));
        product_add(&p, NULL);
        const dagblas_access accesses[] = {{square(p.a, N), DAGBLAS_READ},
                                           {square(p.b, N), DAGBLAS_READ},
                                           {square(p.c, N), DAGBLAS_WRITE},
                                           {square(p.c, N), DAGBLAS_READ}};
        const dagblas_bodies bodies = {.on_device = multiply_on_queue, .arg = contexts};
        CHECK_OK(dagblas_device_task(p.ctx, &bodies, 4, accesses, NULL));
        multiply_plainly(N, p.a, p.b, 1, p.expected);
        product_close(&p);
    }
    free(contexts);
}

typedef struct gated {
    cl_event gate;
    pthread_barrier_t has_enqueued;
} gated;

static int wait_for_gate(const dagblas_task *task, void *arg)
{
    gated *g = arg;
    const cl_int error = clEnqueueBarrierWithWaitList(task->queue, 1, &g->gate, NULL);
    meet(&g->has_enqueued);
    return error;
}

static void a_task_ends_with_its_commands_and_holds_back_no_earlier_call(void)
{
    cl_context context;
    CHECK_OK(dagblas_worker_opencl(1, &context, NULL));
    gated g = {.gate = clCreateUserEvent(context, NULL)};
    pthread_barrier_init(&g.has_enqueued, NULL, 2);
    product p = product_open(N, TILE);
    CHECK_OK(dagblas_context_set_workers(p.ctx, worker_info(1).name));
    CHECK_OK(dagblas_keep(p.ctx, square(p.c, N), N));
    dagblas_request *earlier, *request;
    product_add(&p, &earlier);
    CHECK_OK(dagblas_device_task(p.ctx, &(dagblas_bodies){.on_device = wait_for_gate, .arg = &g}, 1,
                                 &(dagblas_access){square(p.c, N), DAGBLAS_READ}, &request));
    meet(&g.has_enqueued);
    CHECK_OK(dagblas_wait(&earlier));
    outlast_leases();
    bool done;
    CHECK_OK(dagblas_test(&request, &done));
    CHECK(!done);
    clSetUserEventStatus(g.gate, CL_COMPLETE);
    CHECK_OK(dagblas_wait(&request));
    product_close(&p);
    clReleaseEvent(g.gate);
    pthread_barrier_destroy(&g.has_enqueued);
}

static int widen_bytes(const dagblas_task *task, void *unused)
{
    static const char widening[] =
        "kernel void widen(global const uchar *x, long x0, long ldx, global float *y, long y0,\n"
        "                  long ldy)\n"
        "{\n"
        "    const long i = get_global_id(0), j = get_global_id(1);\n"
        "    y[y0 + i + j * ldy] = x[x0 + i + j * ldx];\n"
        "}\n";
    (void)unused;
    cl_kernel kernel;
    CHECK_OK(dagblas_task_kernel(task, widening, NULL, "widen", &kernel));
    for (cl_uint k = 0; k < 2; k++) {
        const dagblas_operand *x = &task->operands[k];
        clSetKernelArg(kernel, 3 * k, sizeof(cl_mem), &x->buffer);
        clSetKernelArg(kernel, 3 * k + 1, sizeof(cl_long), &x->offset);
        clSetKernelArg(kernel, 3 * k + 2, sizeof(cl_long), &x->ld);
    }
    const size_t size[] = {(size_t)task->operands->rows, (size_t)task->operands->cols};
    return clEnqueueNDRangeKernel(task->queue, kernel, 2, NULL, size, (size_t[]){1, 1}, 0, NULL,
                                  NULL);
}

static void regions_may_differ_in_type(void)
{
    enum { ROWS = 7, COLS = 9 };
    unsigned char bytes[ROWS * COLS];
    float floats[ROWS * COLS] = {0};
    for (int i = 0; i < ROWS * COLS; i++)
        bytes[i] = (unsigned char)(3 * i + 1);
    const dagblas_access accesses[] = {
        {dagblas_matrix(DAGBLAS_BYTE, DAGBLAS_COL_MAJOR, ROWS, COLS, bytes, ROWS), DAGBLAS_READ},
        {dagblas_matrix(DAGBLAS_FLOAT, DAGBLAS_COL_MAJOR, ROWS, COLS, floats, ROWS),
         DAGBLAS_WRITE}};
    dagblas_context *ctx;
    CHECK_OK(dagblas_context_create(&ctx));
    CHECK_OK(dagblas_context_set_tile(ctx, 3));
    CHECK_OK(dagblas_device_task_tiled(ctx, &(dagblas_bodies){.on_device = widen_bytes}, 2,
                                       accesses, NULL));
    CHECK_OK(dagblas_context_destroy(ctx));
    for (int i = 0; i < ROWS * COLS; i++)
        CHECK_EQUAL(floats[i], 3 * i + 1);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {
        TEST_CASE(programs_are_built_once_for_each_device_and_end_with_the_runtime),
        TEST_CASE(a_device_holds_only_the_programs_that_it_used_last),
        TEST_CASE(a_task_ends_with_its_commands_and_holds_back_no_earlier_call),
        TEST_CASE(a_build_error_comes_with_the_log),
        TEST_CASE(no_body_runs_on_a_thread_that_waits),
        TEST_CASE(a_body_may_call_the_routines_on_its_queue),
        TEST_CASE(regions_may_differ_in_type)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
