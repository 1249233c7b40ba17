/* How long work and copies take. It follows from the sizes and from a few rates for each worker, so
 * a shape that has never run is placed as well as any. */
#ifndef DGB_CODELETS_COST_H
#define DGB_CODELETS_COST_H

#include "codelets/worker.h"
#include "common/op.h"

typedef struct dgb_work {
    dagblas_type type;
    bool needs_double, may_be_emulated;
    double problems, flops;
    double bytes;                                   /* of the operands */
    double cpu_panel_seconds, device_panel_seconds; /* of a factorisation */
} dgb_work;

/* Adds an operation's work, a whole batch's too. */
void dgb_work_add(dgb_work *work, const dgb_op *op);

/* Whether each problem is large enough to run at a worker's full rate. */
static inline bool dgb_is_large(const dgb_work *work)
{
    return work->flops >= 1e9 * work->problems;
}

/* On a large GEMM, in FLOP/s. */
double dgb_typical_cpu_rate(dagblas_type type, double threads);

/* Sets a device's two bandwidths from that of its link. */
void dgb_set_link(dgb_worker *device, double bandwidth);

bool dgb_worker_can_compute(int worker, const dgb_work *work);

/* One task, from hand-over to completion, with its operands in the worker's memory. */
double dgb_compute_seconds(int worker, const dgb_work *work);

/* What a task whose copies take that long adds to a worker's queue. */
double dgb_busy_seconds(int worker, const dgb_work *work, double copy_seconds);

/* Whether the CPU is so much slower at something that its help would gain less than a late task, or
 * the cores that it takes from the copying threads, can lose. */
static inline bool dgb_cpu_is_outclassed(double cpu_seconds, double device_seconds)
{
    return cpu_seconds > 10 * device_seconds;
}

/* One copy between host memory and that device, either way. */
double dgb_copy_seconds(int device, double bytes, bool is_pinned);

#endif
