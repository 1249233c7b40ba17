#include "codelets/rates/rates.h"

#include <math.h>
#include <string.h>

#include "codelets/rates/archive.h"
#include "common/machine/rates.h"
#include "kernels/gateway.h"

/* Less work than this, in all, takes less time than a reading, wherever it runs. */
static const double flops_worth_a_reading = 2.5e8;

/* Long enough that it hardly matters how late the ends of tasks are seen. */
static const double stretch_seconds = 50e-3;

/* Tasks of one worker and precision. */
typedef struct stretch {
    double flops, bytes, seconds;
} stretch;

static struct knowledge {
    dgb_worker_set unmeasured, looked_up;
    double flops_placed_by_estimate;
    stretch stretches[DGB_MOST_WORKERS];
} known[DGB_PRECISIONS];

static double last_ends[DGB_MOST_WORKERS];

static bool are_alike(int i, int j)
{
    const dagblas_worker_info *a = &dgb_workers[i].info, *b = &dgb_workers[j].info;
    return a->kind == b->kind && a->cores == b->cores && strcmp(a->device, b->device) == 0;
}

/* ---- Estimates ---- */

/* That of a middling task, so that the small ones are not far below it. */
static double emulation_gain(const dgb_worker *device, dagblas_type type)
{
    const int64_t limit = dgb_workspace_limit(device);
    const double middling = dgb_kernels()->emulation_gain(device->device, type, 2048, limit);
    return middling > 0
               ? middling
               : fmin(dgb_kernels()->emulation_gain(device->device, type, 16384, limit), 1);
}

static void estimate(int index, dagblas_type type)
{
    dgb_worker *worker = &dgb_workers[index];
    if (index == DGB_CPU) {
        worker->rate[type] = dgb_typical_cpu_rate(type, worker->info.cores);
    } else {
        worker->rate[type] = dgb_kernels()->gemm_rate(worker->device, type);
        worker->emulation_gain[type] = emulation_gain(worker, type);
        if (dgb_kernels()->gemm_rate_is_tuned(worker->device, type))
            worker->rate_origin[type] = DAGBLAS_RATE_TUNED;
    }
    if (worker->rate[type] > 0)
        known[type].unmeasured |= dgb_only(index);
}

void dgb_rates_start(void)
{
    memset(known, 0, sizeof known);
    for (int i = 0; i < dgb_worker_count; i++) {
        for (int type = 0; type < DGB_PRECISIONS; type++)
            estimate(i, (dagblas_type)type);
        if (i != DGB_CPU)
            dgb_set_link(&dgb_workers[i], dgb_typical_link_bandwidth);
        for (int j = 0; j < dgb_worker_count; j++)
            dgb_workers[i].alike |= are_alike(i, j) ? dgb_only(j) : 0;
    }
}

/* ---- Readings ---- */

static void set_rate(int index, dagblas_type type, double rate, dagblas_rate_origin origin)
{
    for (int i = 0; i < dgb_worker_count; i++)
        if (dgb_includes(dgb_workers[index].alike, i) && dgb_workers[i].rate[type] > 0) {
            dgb_workers[i].rate[type] = rate;
            dgb_workers[i].rate_origin[type] = origin;
        }
}

static void adopt(int index, dagblas_type type, dgb_reading reading, dagblas_rate_origin origin)
{
    const dgb_worker *worker = &dgb_workers[index];
    known[type].unmeasured &= ~worker->alike;
    if (reading.rate > 0 && worker->rate_origin[type] != DAGBLAS_RATE_TUNED)
        set_rate(index, type, reading.rate, origin);
    /* Each precision times the link, and a disturbance can only have slowed it. */
    if (reading.link_bandwidth == 0 || (worker->link_origin != DAGBLAS_RATE_ESTIMATED &&
                                        worker->link_bandwidth > reading.link_bandwidth))
        return;
    for (int i = DGB_FIRST_DEVICE; i < dgb_worker_count; i++)
        if (dgb_includes(worker->alike, i)) {
            dgb_set_link(&dgb_workers[i], reading.link_bandwidth);
            dgb_workers[i].link_origin = origin;
        }
}

dgb_worker_set dgb_unmeasured(dgb_worker_set workers, dagblas_type type)
{
    struct knowledge *of_type = &known[type];
    for (dgb_worker_set left; (left = workers & of_type->unmeasured & ~of_type->looked_up);) {
        const int index = __builtin_ctz(left);
        of_type->looked_up |= dgb_workers[index].alike;
        dgb_reading reading;
        if (dgb_archive_load(&dgb_workers[index], type, &reading))
            adopt(index, type, reading, DAGBLAS_RATE_CACHED);
    }
    return workers & of_type->unmeasured;
}

dgb_worker_set dgb_unmeasured_for(dgb_worker_set candidates, const dgb_work *work)
{
    struct knowledge *of_type = &known[work->type];
    if (!(candidates & of_type->unmeasured) ||
        !(candidates & ~dgb_workers[__builtin_ctz(candidates)].alike))
        return 0;
    /* The time of a smaller task is all overhead. */
    if (work->flops >= dgb_flops_worth_a_thread)
        of_type->flops_placed_by_estimate += work->flops;
    return of_type->flops_placed_by_estimate < flops_worth_a_reading
               ? 0
               : dgb_unmeasured(candidates, work->type);
}

void dgb_rates_record(int worker, dagblas_type type, dgb_reading reading)
{
    const bool is_tuned = dgb_workers[worker].rate_origin[type] == DAGBLAS_RATE_TUNED;
    if ((is_tuned ? reading.link_bandwidth : reading.rate) > 0)
        dgb_archive_store(&dgb_workers[worker], type, reading);
    adopt(worker, type, reading, DAGBLAS_RATE_MEASURED);
}

/* ---- Corrections ---- */

/* Nobody knows how much of the stretch went on waiting for bytes, so it gives only two bounds. A
 * rate outside them moves a part of the way, as one stretch may have had a compiler in it. */
static void correct(int index, dagblas_type type, const stretch *past)
{
    const dgb_worker *worker = &dgb_workers[index];
    const double longest_wait =
        2 * past->bytes / (index == DGB_CPU ? dgb_core_bandwidth : worker->staged_bandwidth);
    const double least = past->flops / past->seconds;
    const double most =
        past->seconds > longest_wait ? past->flops / (past->seconds - longest_wait) : INFINITY;
    const double rate = worker->rate[type], shown = fmin(fmax(rate, least), most);
    if (shown != rate)
        set_rate(index, type, rate + (fmin(shown, 2 * rate) - rate) / 4, DAGBLAS_RATE_CORRECTED);
}

void dgb_rates_learn(int worker, const dgb_work *work, double start, double end)
{
    const double seconds = end - fmax(start, last_ends[worker]);
    last_ends[worker] = end;
    const dagblas_rate_origin origin = dgb_workers[worker].rate_origin[work->type];
    if (origin == DAGBLAS_RATE_ESTIMATED || origin == DAGBLAS_RATE_TUNED ||
        (work->may_be_emulated && dgb_workers[worker].emulation_gain[work->type] > 0))
        return;
    stretch *sum = &known[work->type].stretches[worker];
    *sum = (stretch){sum->flops + work->flops, sum->bytes + work->bytes, sum->seconds + seconds};
    if (sum->seconds < stretch_seconds)
        return;
    correct(worker, work->type, sum);
    *sum = (stretch){0};
}
