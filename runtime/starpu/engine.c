#include "runtime/starpu/engine.h"

#include <starpu.h>
#include <stdio.h>

#include "codelets/conveyor/conveyor.h"
#include "codelets/cpu/cpu.h"
#include "codelets/device_memory.h"
#include "codelets/own_kernels.h"
#include "codelets/rates/rates.h"
#include "codelets/transfer/pinned.h"
#include "common/machine/gpu.h"
#include "common/message.h"
#include "common/parallel.h"
#include "kernels/gateway.h"
#include "runtime/base/log.h"
#include "runtime/base/override.h"
#include "runtime/base/settings.h"
#include "runtime/base/topology.h"
#include "runtime/starpu/budget.h"
#include "runtime/starpu/drive.h"
#include "runtime/starpu/idle.h"
#include "runtime/starpu/seats.h"
#include "runtime/starpu/start.h"

static bool holds_starpu, owns_starpu;
static int open_conveyors;

/* Debian's StarPU allows four CPU workers, so one worker drives a threaded BLAS on all cores. */
static void add_cpu(void)
{
    dgb_worker *cpu = &dgb_workers[DGB_CPU];
    *cpu = (dgb_worker){.info = {.name = "cpu", .kind = DAGBLAS_WORKER_CPU}, .starpu_id = -1};
    dgb_processor_name(cpu->info.device, sizeof cpu->info.device);
    sched_getaffinity(0, sizeof cpu->cores, &cpu->cores);
    cpu->info.cores = (int)dgb_max(dgb_min(dgb_cpu_threads(), CPU_COUNT(&cpu->cores)), 1);
    dgb_worker_count = 1;
}

static void describe_device(dgb_worker *device)
{
    dagblas_worker_info *info = &device->info;
    cl_uint units = 1;
    cl_ulong largest_buffer = 0;
    char name[1024] = "";
    clGetDeviceInfo(device->device, CL_DEVICE_MAX_COMPUTE_UNITS, sizeof units, &units, NULL);
    clGetDeviceInfo(device->device, CL_DEVICE_MAX_MEM_ALLOC_SIZE, sizeof largest_buffer,
                    &largest_buffer, NULL);
    clGetDeviceInfo(device->device, CL_DEVICE_NAME, sizeof name - 1, name, NULL);
    snprintf(info->name, sizeof info->name, "opencl:%d", device->number);
    snprintf(info->device, sizeof info->device, "%.*s", (int)sizeof info->device - 1, name);
    info->kind = DAGBLAS_WORKER_OPENCL;
    info->cores = (int)units;
    info->memory_bytes = starpu_memory_get_total(device->memory_node);
    device->largest_buffer = (int64_t)largest_buffer;
    device->cores = dgb_cores_near(device->device);
}

static void add_device_if_listed(int starpu_id)
{
    dgb_worker *device = &dgb_workers[dgb_worker_count];
    const int starpu_device = starpu_worker_get_devid(starpu_id);
    *device = (dgb_worker){.starpu_id = starpu_id,
                           .memory_node = starpu_worker_get_memory_node((unsigned)starpu_id),
                           .number = dgb_number_of_starpu_device(starpu_device)};
    starpu_opencl_get_context(starpu_device, &device->context);
    starpu_opencl_get_device(starpu_device, &device->device);
    device->is_gpu = dgb_is_gpu(device->device);
    if (dgb_list_has_device(&dgb_settings.workers, device->number, device->is_gpu)) {
        describe_device(device);
        dgb_worker_count++;
    }
}

static void add_starpu_workers(void)
{
    /* StarPU may route a copy between devices through any NUMA node, where tiles cannot be. */
    const int most = starpu_memory_nodes_get_numa_count() > 1 ? 2 : DGB_MOST_WORKERS;
    for (int id = 0; id < (int)starpu_worker_get_count(); id++) {
        if (starpu_worker_get_type(id) == STARPU_OPENCL_WORKER && dgb_worker_count < most)
            add_device_if_listed(id);
        else if (dgb_workers[DGB_CPU].starpu_id < 0 && dgb_worker_of_starpu_id(id) == DGB_CPU)
            dgb_workers[DGB_CPU].starpu_id = id;
    }
}

/* Each starpu_init decides anew whether StarPU prints its warnings. */
bool dgb_engine_hold_starpu(void)
{
    dgb_override silence = {"STARPU_SILENT", "1", .yields_to_user = true};
    const size_t count = owns_starpu ? 1 : 0;
    dgb_overrides_begin(&silence, count);
    const bool is_held = starpu_init(NULL) == 0;
    dgb_overrides_end(&silence, count);
    return is_held;
}

static void take_starpu(int *ranks_per_gpu)
{
    if (starpu_is_initialized()) {
        /* The program's scheduler and workers stand; this only counts one more user. */
        holds_starpu = dgb_engine_hold_starpu();
        dgb_settings.workers.all_devices |= !dgb_settings.names_workers;
        return;
    }
    holds_starpu = owns_starpu = dgb_own_starpu_start(ranks_per_gpu) == DAGBLAS_SUCCESS;
    if (!owns_starpu)
        dgb_log("running on the CPU alone: %s", dgb_message_buffer());
}

dagblas_status dgb_engine_start(bool may_use_starpu)
{
    holds_starpu = owns_starpu = false;
    open_conveyors = dgb_worker_count = 0;
    DGB_TRY(dgb_open_cpu_within_limits());
    dgb_thread_reset(dgb_process_cores());
    add_cpu();
    int ranks_per_gpu = 1;
    if (may_use_starpu)
        take_starpu(&ranks_per_gpu);
    if (holds_starpu)
        add_starpu_workers();
    dgb_share_out_device_memory(ranks_per_gpu);
    dgb_rates_start();
    if (!may_use_starpu)
        return DAGBLAS_SUCCESS;
    const int absent = dgb_first_absent_device(&dgb_settings.workers);
    if (absent >= 0)
        return DGB_FAIL(DAGBLAS_INVALID_ENVIRONMENT,
                        "DAGBLAS_WORKERS names opencl:%d, but there is no such device in working "
                        "order; DAGBLAS_LOG=1 tells of those left out",
                        absent);
    while (DGB_FIRST_DEVICE + open_conveyors < dgb_worker_count)
        DGB_TRY(dgb_conveyor_open(&dgb_workers[DGB_FIRST_DEVICE + open_conveyors++]));
    dgb_pinned_attach();
    DGB_TRY(dgb_driving_start());
    if (owns_starpu)
        dgb_idle_start();
    return DAGBLAS_SUCCESS;
}

void dgb_engine_stop(void)
{
    if (holds_starpu)
        dgb_driving_stop();
    dgb_pinned_detach();
    for (int i = DGB_FIRST_DEVICE; i < DGB_FIRST_DEVICE + open_conveyors; i++) {
        dgb_conveyor_close(&dgb_workers[i]);
        dgb_own_kernels_release(&dgb_workers[i]);
        dgb_buffers_trim(&dgb_workers[i]);
        dgb_kernels()->forget_context(dgb_workers[i].context);
    }
    if (owns_starpu)
        dgb_idle_stop();
    if (holds_starpu)
        starpu_shutdown();
    dgb_leave_seats();
    holds_starpu = owns_starpu = false;
    open_conveyors = dgb_worker_count = 0;
}
