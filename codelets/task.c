#include "codelets/task.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "codelets/cpu/cpu.h"
#include "codelets/device_body.h"
#include "codelets/device_memory.h"
#include "codelets/duty.h"
#include "codelets/fork_gate.h"
#include "codelets/own_task.h"
#include "codelets/scattered.h"
#include "codelets/verdict.h"
#include "common/clock.h"
#include "common/message.h"
#include "kernels/core/event.h"

/* ---- The codelet ---- */

static void begin(dgb_task *task, int worker)
{
    task->worker = worker;
    task->began_writing = false;
    task->start_time = dgb_now();
}

void dgb_task_conclude(dgb_task *task, dagblas_status status)
{
    task->status = status;
    free(task->message);
    task->message = status == DAGBLAS_SUCCESS ? NULL : strdup(dgb_message_buffer());
}

static dagblas_status check_nothing_lost(const dgb_task *task)
{
    for (int i = 0; i < task->tile_count; i++)
        if (dgb_reads(task->tiles[i].use) && task->tiles[i].data->is_lost)
            return DGB_FAIL(DAGBLAS_OPENCL_FAILED, "an operand could not be copied from a device");
    return DAGBLAS_SUCCESS;
}

/* An output that is not read does not come from the device, and so is done afresh. */
static dagblas_status run_operation_on_cpu(const dgb_task *task, const dgb_op *op)
{
    if (dgb_has_selections(task))
        return dgb_run_selections_on_cpu(task);
    if (task->strips_enqueued == 0 || !dgb_reads(op->c.use))
        return dgb_cpu_run(op);
    for (int nth = task->strips_enqueued; nth < task->strips.count; nth++) {
        const dgb_op strip = dgb_strip_of(op, &task->strips, nth);
        DGB_TRY(dgb_cpu_run(&strip));
    }
    return DAGBLAS_SUCCESS;
}

void dgb_task_run_on_cpu(dgb_task *task)
{
    begin(task, DGB_CPU);
    dagblas_status status = check_nothing_lost(task);
    if (task->own) {
        dgb_task_conclude(task, status == DAGBLAS_SUCCESS ? dgb_own_task_run_on_cpu(task) : status);
        return;
    }
    dgb_float_mode before;
    dgb_duty_begin(&before);
    dgb_fork_gate_enter();
    for (int64_t i = 0; i < task->op_count && status == DAGBLAS_SUCCESS; i++)
        status = run_operation_on_cpu(task, &task->ops[i]);
    dgb_fork_gate_leave();
    dgb_duty_end(&before);
    if (status == DAGBLAS_SUCCESS && dgb_has_verdict(task))
        status = dgb_verdict_on_host(task);
    dgb_task_conclude(task, status);
}

static void cpu_body(void *replicas[], void *task)
{
    (void)replicas;
    dgb_task_run_on_cpu(task);
}

void dgb_task_run_on_device(dgb_task *task, const dgb_worker *device, cl_command_queue queue,
                            cl_event after)
{
    if (task->strips_enqueued == 0) {
        begin(task, dgb_worker_index(device));
    } else {
        task->strip_events[task->strips_enqueued - 1] = task->event;
        task->event = NULL;
        task->began_writing = false; /* the CPU can take over between two strips */
    }
    dagblas_status status = check_nothing_lost(task);
    const dgb_device_run run = {task, queue, after};
    if (status == DAGBLAS_SUCCESS)
        status = dgb_enqueue_on_device(&run);
    task->strips_enqueued += task->strips.count > 0 && status == DAGBLAS_SUCCESS;
    if (status == DAGBLAS_SUCCESS && dgb_has_verdict(task))
        status = dgb_verdict_request(&run);
    dgb_task_conclude(task, status);
}

static void opencl_body(void *replicas[], void *arg)
{
    dgb_task *task = arg;
    for (int i = 0; i < task->tile_count + (task->scratch != NULL); i++)
        task->replicas[i] = replicas[i];
    cl_command_queue queue;
    starpu_opencl_get_current_queue(&queue);
    const dgb_worker *device = &dgb_workers[dgb_worker_of_starpu_id(starpu_worker_get_id())];
    do
        dgb_task_run_on_device(task, device, queue, NULL);
    while (dgb_has_strips_to_enqueue(task));
}

static cl_int take_outcome(cl_event *event)
{
    const cl_int outcome = *event ? dgb_event_state(*event) : CL_COMPLETE;
    dgb_event_release(event);
    return outcome;
}

void dgb_task_judge_event(dgb_task *task)
{
    cl_int outcome = take_outcome(&task->event);
    for (int nth = 0; nth < task->strips.count - 1; nth++)
        outcome = (cl_int)dgb_min(outcome, take_outcome(&task->strip_events[nth]));
    task->began_writing |= task->strips_enqueued > 0 && outcome < CL_COMPLETE;
    dagblas_status status = task->info ? dgb_verdict_collect(task) : DAGBLAS_SUCCESS;
    if (outcome < CL_COMPLETE)
        status = DGB_FAIL(DAGBLAS_OPENCL_FAILED, "a kernel ended in OpenCL error %d", outcome);
    if (status != DAGBLAS_SUCCESS && task->status == DAGBLAS_SUCCESS)
        dgb_task_conclude(task, status);
}

static void after_body(void *arg)
{
    dgb_task *task = arg;
    dgb_task_judge_event(task);
    task->finished(task);
}

static int can_execute(unsigned starpu_id, struct starpu_task *task, unsigned implementation)
{
    const int worker = dgb_worker_of_starpu_id((int)starpu_id);
    return implementation == 0 && worker != DGB_NO_WORKER &&
           dgb_includes(dgb_task_of(task)->allowed, worker);
}

/* In microseconds, for StarPU's own policies. History models would misplace a run's first calls. */
static double expected_length(struct starpu_task *task, struct starpu_perfmodel_arch *arch,
                              unsigned implementation)
{
    (void)implementation;
    int worker = DGB_CPU;
    for (int i = DGB_FIRST_DEVICE; i < dgb_worker_count; i++)
        if (arch->devices[0].type == STARPU_OPENCL_WORKER &&
            arch->devices[0].devid == starpu_worker_get_devid(dgb_workers[i].starpu_id))
            worker = i;
    return 1e6 * dgb_compute_seconds(worker, &dgb_task_of(task)->work);
}

static struct starpu_perfmodel model = {.type = STARPU_PER_ARCH,
                                        .arch_cost_function = expected_length};

/* Always for both kinds of worker, with can_execute to narrow them: StarPU prefetches for a task
 * that names one kind as soon as it is submitted, which would upset the order of uploads. */
static struct starpu_codelet codelet = {.where = STARPU_CPU | STARPU_OPENCL,
                                        .can_execute = can_execute,
                                        .cpu_funcs = {cpu_body},
                                        .opencl_funcs = {opencl_body},
                                        .opencl_flags = {STARPU_OPENCL_ASYNC},
                                        .nbuffers = STARPU_VARIABLE_NBUFFERS,
                                        .model = &model,
                                        .name = "dagblas"};

/* StarPU may pass a task to another thread under a spin lock, which ThreadSanitizer cannot see. The
 * load shows it that the submission came first. */
dgb_task *dgb_task_of(const struct starpu_task *task)
{
    dgb_task *ours = task->cl == &codelet ? task->cl_arg : NULL;
    if (ours)
        (void)atomic_load(&ours->starpu_task);
    return ours;
}

/* ---- Submission ---- */

int64_t dgb_task_device_bytes(const dgb_task *task, int64_t *largest)
{
    int64_t total = *largest = dgb_buffer_size(dgb_scratch_bytes(task));
    for (int i = 0; i < task->tile_count; i++) {
        const int64_t size = dgb_buffer_size(task->tiles[i].data->footprint.bytes);
        *largest = dgb_max(*largest, size);
        total += size;
    }
    return total;
}

static void add_handle(struct starpu_task *task, starpu_data_handle_t handle,
                       enum starpu_data_access_mode mode)
{
    (task->dyn_handles ? task->dyn_handles : task->handles)[task->nbuffers] = handle;
    (task->dyn_modes ? task->dyn_modes : task->modes)[task->nbuffers++] = mode;
}

/* A task bound for the CPU registers nothing: a tile without a handle is in host memory alone. */
static bool add_handles(struct starpu_task *to, dgb_task *task)
{
    static const enum starpu_data_access_mode modes[] = {
        [DGB_READ] = STARPU_R, [DGB_WRITE] = STARPU_W, [DGB_READ_WRITE] = STARPU_RW};
    if (task->tile_count >= STARPU_NMAXBUFS) {
        to->dyn_handles = calloc((size_t)task->tile_count + 1, sizeof(starpu_data_handle_t));
        to->dyn_modes = calloc((size_t)task->tile_count + 1, sizeof *to->dyn_modes);
        if (!to->dyn_handles || !to->dyn_modes)
            return false;
    }
    const bool may_use_device = task->allowed != DGB_CPU_ONLY;
    for (int i = 0; i < task->tile_count; i++) {
        dgb_tile_data *data = task->tiles[i].data;
        if (may_use_device)
            dgb_tile_data_register(data);
        if (data->handle)
            add_handle(to, data->handle, modes[task->tiles[i].use]);
    }
    const int64_t scratch_bytes = may_use_device ? dgb_scratch_bytes(task) : 0;
    if (scratch_bytes > 0) {
        task->scratch = dgb_scratch_register(scratch_bytes);
        add_handle(to, task->scratch, STARPU_W);
    }
    return true;
}

dagblas_status dgb_task_submit(dgb_task *task)
{
    struct starpu_task *submitted = starpu_task_create();
    submitted->cl = &codelet;
    submitted->cl_arg = submitted->callback_arg = task;
    submitted->callback_func = after_body;
    submitted->sequential_consistency = 0;
    submitted->priority = (int)dgb_max(dgb_min(task->priority, starpu_sched_get_max_priority()),
                                       starpu_sched_get_min_priority());
    const bool has_handles = add_handles(submitted, task);
    task->starpu_task = submitted;
    const int error = has_handles ? starpu_task_submit(submitted) : -ENOMEM;
    if (error == 0)
        return DAGBLAS_SUCCESS;
    submitted->destroy = 0;
    starpu_task_destroy(submitted);
    return error == -ENOMEM ? DGB_FAIL_NO_MEMORY()
                            : DGB_FAIL(DAGBLAS_START_FAILED, "StarPU refused a task (%d)", error);
}

void dgb_task_clean_up(dgb_task *task)
{
    if (task->scratch)
        starpu_data_unregister_no_coherency(task->scratch);
    task->scratch = NULL;
    free(task->message);
    free(task->fallback_reason);
    task->message = task->fallback_reason = NULL;
}
