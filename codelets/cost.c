#include "codelets/cost.h"

#include <math.h>

#include "codelets/worker.h"

/* Typical of a server with a PCIe 4 or 5 accelerator. Only their ratios decide anything. */
static const double core_double_rate = 35e9, core_bandwidth = 10e9;
static const double flops_worth_a_thread = 1e6;
static const double cpu_task_seconds = 8e-6, device_task_seconds = 35e-6;
static const double device_flops_per_byte = 20;
static const double copy_latency = 20e-6;
static const double pinned_bandwidth = 40e9, staged_bandwidth = 20e9;
static const double one_thread_bandwidth = 8e9, staged_piece_bytes = 0.5e6;

static double elements_of(const dgb_view *view)
{
    return view->use == DGB_UNUSED ? 0 : (double)view->rows * (double)view->cols;
}

/* ---- The multiplications in one problem ---- */

static double cost_of_one_pass(const dgb_op *op)
{
    return fmax(elements_of(&op->a), elements_of(&op->c));
}

static double cost_of_product(const dgb_op *op)
{
    return elements_of(&op->c) * (double)dgb_view_width(&op->a) / (op->c.part == DGB_WHOLE ? 1 : 2);
}

static double cost_of_rank2k(const dgb_op *op)
{
    return elements_of(&op->c) * (double)dgb_view_width(&op->a);
}

static double cost_of_triangular(const dgb_op *op)
{
    return elements_of(&op->b) * (double)dgb_view_width(&op->a) / 2;
}

static double cost_of_convgemm(const dgb_op *op)
{
    return elements_of(&op->c) * elements_of(&op->b) / (double)dgb_max(op->conv.kernels, 1);
}

#define COST(code, name, traits, normalize, tile, cost, ...) [code] = &(cost),
static double (*const costs[DGB_OPCODES])(const dgb_op *op) = {DGB_FOR_EACH_OPCODE(COST)};

/* ---- Work and its time ---- */

void dgb_work_add(dgb_work *work, const dgb_op *op)
{
    const double problems = (double)dgb_max(op->batch, 1);
    work->type = op->type;
    work->needs_double = dgb_op_needs_double(op);
    work->flops += problems * costs[op->code](op) * (dgb_types[op->type].is_complex ? 8 : 2);
    for (int i = 0; i < DGB_OPERANDS; i++)
        work->bytes +=
            problems * elements_of(&op->operand[i]) * (double)dgb_size_of(op->operand[i].type);
}

double dgb_cpu_rate(dagblas_type type, int threads)
{
    return threads * core_double_rate * (dgb_types[type].needs_double ? 1 : 2);
}

bool dgb_worker_can_compute(int worker, const dgb_work *work)
{
    return dgb_workers[worker].rate[work->needs_double ? DAGBLAS_DOUBLE : work->type] > 0;
}

double dgb_compute_seconds(int worker, const dgb_work *work)
{
    const dgb_worker *on = &dgb_workers[worker];
    const double rate = fmax(on->rate[work->type], 1);
    if (worker == DGB_CPU) {
        const double threads = fmin(fmax(work->flops / flops_worth_a_thread, 1), on->info.cores);
        /* Level 3 passes over its operands twice, since the BLAS packs them first. */
        const double passes = work->flops > 4 * work->bytes ? 2 : 1;
        return cpu_task_seconds + work->flops / (rate * threads / on->info.cores) +
               passes * work->bytes / (core_bandwidth * sqrt(threads));
    }
    const double bandwidth = fmax(on->rate[DAGBLAS_FLOAT] / device_flops_per_byte, core_bandwidth);
    return device_task_seconds + fmax(work->flops / rate, work->bytes / bandwidth);
}

double dgb_copy_seconds(double bytes, bool is_pinned)
{
    if (is_pinned)
        return copy_latency + bytes / pinned_bandwidth;
    /* One thread stages each piece, so the first takes longer than its share. */
    return copy_latency + bytes / staged_bandwidth +
           fmin(bytes, staged_piece_bytes) / one_thread_bandwidth;
}
