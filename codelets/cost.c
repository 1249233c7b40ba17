#include "codelets/cost.h"

#include <math.h>

#include "common/machine/rates.h"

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

static double cost_of_cholesky(const dgb_op *op)
{
    const double m = (double)dgb_view_height(&op->a), n = (double)dgb_view_width(&op->a);
    return n * n * (m / 2 - n / 3);
}

static double cost_of_lu(const dgb_op *op)
{
    const double shorter = (double)dgb_min(op->a.rows, op->a.cols);
    return shorter * (elements_of(&op->a) / 2 - shorter * shorter / 6);
}

static double cost_of_solves(const dgb_op *op)
{
    return elements_of(&op->c) * (double)op->a.rows;
}

static double cost_of_posv(const dgb_op *op)
{
    return cost_of_cholesky(op) + cost_of_solves(op);
}

static double cost_of_gesv(const dgb_op *op)
{
    return cost_of_lu(op) + cost_of_solves(op);
}

static double cost_of_getri(const dgb_op *op)
{
    return 2 * cost_of_lu(op);
}

#define COST(code, name, traits, normalize, tile, cost, ...) [code] = &(cost),
static double (*const costs[DGB_OPCODES])(const dgb_op *op) = {DGB_FOR_EACH_OPCODE(COST)};

/* ---- Work and its time ---- */

/* Beside those of LU. */
static double panel_share(dgb_opcode code)
{
    if (code == DGB_POTRF || code == DGB_POSV)
        return dgb_cholesky_panel_share;
    return code == DGB_GETRF || code == DGB_GESV;
}

void dgb_work_add(dgb_work *work, const dgb_op *op)
{
    const double problems = (double)dgb_max(op->batch, 1);
    work->type = op->type;
    work->problems += problems;
    /* The problems of a batch hide each other's waits. */
    const double panels = op->batch > 1 ? 0 : panel_share(op->code);
    work->cpu_panel_seconds += panels * dgb_cpu_panel_seconds * elements_of(&op->a);
    work->device_panel_seconds +=
        panels * dgb_device_pivot_seconds * (double)dgb_min(op->a.rows, op->a.cols);
    work->needs_double = dgb_op_needs_double(op);
    work->may_be_emulated = op->math == DAGBLAS_MATH_EMULATED;
    work->flops += problems * costs[op->code](op) * (dgb_types[op->type].is_complex ? 8 : 2);
    for (int i = 0; i < DGB_OPERANDS; i++)
        work->bytes +=
            problems * elements_of(&op->operand[i]) * (double)dgb_size_of(op->operand[i].type);
}

double dgb_typical_cpu_rate(dagblas_type type, double threads)
{
    return threads * dgb_core_rate * (dgb_types[type].needs_double ? 1 : 2);
}

bool dgb_worker_can_compute(int worker, const dgb_work *work)
{
    return dgb_workers[worker].rate[work->needs_double ? DAGBLAS_DOUBLE : work->type] > 0;
}

/* Threads share the small problems of a batch. Larger ones run one after another. */
static double flops_at_once(const dgb_work *work)
{
    const double each = work->flops / fmax(work->problems, 1);
    return each < dgb_flops_worth_a_thread ? work->flops : each;
}

/* A small product gains little from a processor that is better than most at large ones. Nor does it
 * suffer much from what slows all cores together, such as shared units or another program. */
static double cpu_rate_for(const dgb_work *work, double threads)
{
    const double rate = fmax(dgb_workers[DGB_CPU].rate[work->type], 1);
    return dgb_is_large(work) ? rate : fmin(3 * rate, dgb_typical_cpu_rate(work->type, threads));
}

/* Thin products spend too long on their residues to gain. */
static double device_rate_for(const dgb_worker *device, const dgb_work *work)
{
    const bool gains =
        work->may_be_emulated && dgb_is_large(work) && work->flops > 64 * work->bytes;
    return fmax(device->rate[work->type], 1) *
           (gains ? fmax(device->emulation_gain[work->type], 1) : 1);
}

double dgb_compute_seconds(int worker, const dgb_work *work)
{
    const dgb_worker *on = &dgb_workers[worker];
    if (worker == DGB_CPU) {
        const double threads =
            fmin(fmax(flops_at_once(work) / dgb_flops_worth_a_thread, 1), on->info.cores);
        /* Level 3 passes over its operands twice, since the BLAS packs them first. */
        const double passes = work->flops > 4 * work->bytes ? 2 : 1;
        return dgb_cpu_task_seconds + work->cpu_panel_seconds +
               work->flops / cpu_rate_for(work, threads) +
               passes * work->bytes / (dgb_core_bandwidth * sqrt(threads));
    }
    const double rate = device_rate_for(on, work);
    const double bandwidth =
        fmax(on->rate[DAGBLAS_FLOAT] / dgb_device_flops_per_byte, dgb_core_bandwidth);
    return dgb_device_task_seconds + work->device_panel_seconds +
           fmax(work->flops / rate, work->bytes / bandwidth);
}

double dgb_busy_seconds(int worker, const dgb_work *work, double copy_seconds)
{
    const double seconds = dgb_compute_seconds(worker, work);
    if (worker == DGB_CPU)
        return seconds + copy_seconds;
    /* Launches, kernels and the two directions of the link all overlap. */
    return fmax(fmax(dgb_launch_seconds, seconds - dgb_device_task_seconds), 0.75 * copy_seconds);
}

void dgb_set_link(dgb_worker *device, double bandwidth)
{
    device->link_bandwidth = bandwidth;
    device->staged_bandwidth =
        dgb_staged_bandwidth(bandwidth, CPU_COUNT(&dgb_workers[DGB_CPU].cores));
}

double dgb_copy_seconds(int device, double bytes, bool is_pinned)
{
    const dgb_worker *to = &dgb_workers[device];
    return dgb_copy_latency + bytes / (is_pinned ? to->link_bandwidth : to->staged_bandwidth) +
           (is_pinned ? 0 : fmin(bytes, dgb_staged_piece_bytes) / dgb_lone_staging_bandwidth);
}
