#include "runtime/starpu/drive.h"

#include "codelets/conveyor/conveyor.h"
#include "common/clock.h"
#include "common/message.h"
#include "runtime/starpu/idle.h"

/* Then StarPU's own tasks get a turn. */
enum { MOST_STEPS = 32 };

static atomic_int hook = -1, workers_inside;

/* While another thread drives, each look at the conveyor would take a cache line from it. */
static const double seconds_between_looks = 10e-6;

static void take_turn(dgb_worker *device)
{
    for (int step = 0; step < MOST_STEPS; step++) {
        if (dgb_conveyor_is_claimed(device)) {
            for (const double end = dgb_now() + seconds_between_looks; dgb_now() < end;)
                sched_yield();
            return;
        }
        if (!dgb_conveyor_drive(device, true))
            return;
        dgb_idle_stay_awake();
    }
}

/* Returns whether StarPU may let the worker block. */
static unsigned drive(void *unused)
{
    (void)unused;
    const int id = starpu_worker_get_id();
    if (id < 0 || starpu_worker_get_type(id) != STARPU_OPENCL_WORKER)
        return 1;
    workers_inside++;
    const int index = hook >= 0 ? dgb_worker_of_starpu_id(id) : DGB_NO_WORKER;
    bool is_busy = false;
    if (index >= DGB_FIRST_DEVICE) {
        dgb_worker *device = &dgb_workers[index];
        take_turn(device);
        is_busy = dgb_conveyor_is_busy(device);
    }
    workers_inside--;
    return !is_busy;
}

dagblas_status dgb_driving_start(void)
{
    if (dgb_worker_count == DGB_FIRST_DEVICE)
        return DAGBLAS_SUCCESS;
    hook = starpu_progression_hook_register(drive, NULL);
    return hook >= 0 ? DAGBLAS_SUCCESS
                     : DGB_FAIL(DAGBLAS_START_FAILED, "StarPU has no room for another hook");
}

void dgb_driving_stop(void)
{
    const int registered = atomic_exchange(&hook, -1);
    if (registered < 0)
        return;
    starpu_progression_hook_deregister(registered);
    while (workers_inside > 0)
        sched_yield();
}
