#include "codelets/rates/gauge.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "codelets/cost.h"
#include "codelets/cpu/cpu.h"
#include "codelets/fork_gate.h"
#include "codelets/transfer/stage.h"
#include "common/clock.h"
#include "kernels/gateway.h"

enum {
    SMALLEST_EDGE = 256,
    LARGEST_EDGE = 2048,
    FILLING = 0x3c /* bytes that make an ordinary number in every precision */
};

/* A product must outlast a launch by far, and the repeats let a GPU's clock rise. */
static const double product_seconds = 4e-3, repeat_seconds = 30e-3, link_seconds = 5e-3;

typedef struct probe {
    dgb_op product;
    cl_command_queue queue; /* NULL on the CPU */
    char *host;             /* an input */
    size_t bytes;           /* of one matrix */
} probe;

typedef bool probe_step(const probe *self);

/* The shortest of two or more runs, since the first may compile; or INFINITY after a failure. */
static double best_seconds(probe_step *step, const probe *self, double patience)
{
    double best = INFINITY, spent = 0;
    for (int run = 0; run < 2 || spent < patience; run++) {
        const double start = dgb_now();
        if (!step(self))
            return INFINITY;
        const double seconds = dgb_now() - start;
        best = fmin(best, seconds);
        spent += run > 0 ? seconds : 0;
    }
    return best;
}

/* ---- The product ---- */

static dgb_op product_of(dagblas_type type, int64_t edge)
{
    const dgb_view input = {.type = type, .use = DGB_READ, .rows = edge, .cols = edge, .ld = edge};
    dgb_op op = {
        .code = DGB_GEMM, .type = type, .alpha = DGB_ONE, .operand = {input, input, input}};
    op.m = op.n = op.k = edge;
    op.c.use = DGB_WRITE;
    return op;
}

static double flops_of(dgb_op op)
{
    dgb_work work = {0};
    dgb_work_add(&work, &op);
    return work.flops;
}

/* Large enough to fill the worker, if the estimate is about right. */
static int64_t edge_for(const dgb_worker *worker, dagblas_type type)
{
    int64_t edge = LARGEST_EDGE;
    while (edge > SMALLEST_EDGE &&
           flops_of(product_of(type, edge)) > 10 * product_seconds * worker->rate[type])
        edge /= 2;
    return edge;
}

static bool multiply(const probe *self)
{
    if (!self->queue) {
        dgb_fork_gate_enter();
        const dagblas_status status = dgb_cpu_run(&self->product);
        dgb_fork_gate_leave();
        return status == DAGBLAS_SUCCESS;
    }
    bool began_writing;
    const dagblas_status status =
        dgb_kernels()->launch(&self->product, self->queue, NULL, NULL, &began_writing);
    return clFinish(self->queue) == CL_SUCCESS && status == DAGBLAS_SUCCESS;
}

/* The sum starts short, in case the estimate is far too high. */
static double rate_of(probe *self)
{
    dgb_op *op = &self->product;
    for (int64_t depth = op->m / 16;; depth *= 2) {
        op->k = op->a.cols = op->b.rows = depth;
        if (depth == op->m || best_seconds(multiply, self, 0) >= product_seconds)
            return flops_of(*op) / best_seconds(multiply, self, repeat_seconds);
    }
}

/* ---- The two kinds of worker ---- */

static dgb_reading gauge_cpu(probe *self)
{
    dgb_op *op = &self->product;
    op->a.base = op->b.base = memset(self->host, FILLING, self->bytes);
    op->c.base = malloc(self->bytes);
    const dgb_reading reading = {.rate = op->c.base ? rate_of(self) : 0};
    free(op->c.base);
    return reading;
}

static bool upload(const probe *self)
{
    return clEnqueueWriteBuffer(self->queue, self->product.a.base, CL_TRUE, 0, self->bytes,
                                self->host, 0, NULL, NULL) == CL_SUCCESS &&
           clFinish(self->queue) == CL_SUCCESS;
}

static dgb_reading gauge_device(probe *self, const dgb_worker *device)
{
    dgb_op *op = &self->product;
    dgb_reading reading = {0};
    self->queue = clCreateCommandQueue(device->context, device->device, 0, NULL);
    if (!self->queue)
        return reading;
    op->a.base = op->b.base =
        clCreateBuffer(device->context, CL_MEM_READ_WRITE, self->bytes, NULL, NULL);
    op->c.base = clCreateBuffer(device->context, CL_MEM_READ_WRITE, self->bytes, NULL, NULL);
    if (op->a.base && op->c.base) {
        dgb_stage stage = dgb_stage_open(device, self->host, (int64_t)self->bytes);
        self->host = memset(stage.memory, FILLING, self->bytes);
        reading.link_bandwidth = (double)self->bytes / best_seconds(upload, self, link_seconds);
        dgb_stage_close(device, &stage);
    }
    if (reading.link_bandwidth > 0 && device->rate_origin[op->type] != DAGBLAS_RATE_TUNED)
        reading.rate = rate_of(self);
    if (op->a.base)
        clReleaseMemObject(op->a.base);
    if (op->c.base)
        clReleaseMemObject(op->c.base);
    clReleaseCommandQueue(self->queue);
    return reading;
}

dgb_reading dgb_gauge(const dgb_worker *worker, dagblas_type type)
{
    const int64_t edge = edge_for(worker, type), bytes = edge * edge * dgb_size_of(type);
    char *memory = dgb_stage_memory(bytes);
    if (!memory)
        return (dgb_reading){0};
    probe self = {product_of(type, edge), .host = memory, .bytes = (size_t)bytes};
    const dgb_reading reading = worker->device ? gauge_device(&self, worker) : gauge_cpu(&self);
    free(memory);
    return reading;
}
