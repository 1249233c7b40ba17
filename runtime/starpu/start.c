#include "runtime/starpu/start.h"

#include <signal.h>
#include <starpu.h>
#include <stdlib.h>
#include <string.h>

#include "common/machine/gpu.h"
#include "common/message.h"
#include "runtime/base/log.h"
#include "runtime/base/settings.h"
#include "runtime/starpu/calibration.h"
#include "runtime/starpu/policy.h"

enum { MOST_PLATFORMS = 16, MOST_DEVICES = 64 };

typedef struct device_list {
    int count;
    cl_device_id ids[STARPU_MAXOPENCLDEVS];
} device_list;

/* Numbers the devices as StarPU will. */
static dagblas_status find_devices(device_list *found)
{
    cl_platform_id platforms[MOST_PLATFORMS];
    cl_uint platform_count = 0;
    if (clGetPlatformIDs(MOST_PLATFORMS, platforms, &platform_count) != CL_SUCCESS)
        platform_count = 0;
    found->count = 0;
    for (cl_uint p = 0; p < platform_count && p < MOST_PLATFORMS; p++) {
        char name[1024] = "";
        cl_device_id devices[MOST_DEVICES];
        cl_uint count = 0;
        cl_int error = clGetPlatformInfo(platforms[p], CL_PLATFORM_NAME, sizeof name, name, NULL);
        if (strcmp(name, "SOCL Platform") == 0) /* StarPU's own, which it skips */
            continue;
        if (error == CL_SUCCESS)
            error = clGetDeviceIDs(
                platforms[p], CL_DEVICE_TYPE_CPU | CL_DEVICE_TYPE_GPU | CL_DEVICE_TYPE_ACCELERATOR,
                MOST_DEVICES, devices, &count);
        if (error == CL_DEVICE_NOT_FOUND)
            continue;
        if (error != CL_SUCCESS)
            return DGB_FAIL(DAGBLAS_START_FAILED,
                            "the OpenCL driver \"%s\" gives error %d, on which StarPU would abort",
                            name, error);
        for (cl_uint d = 0; d < count && found->count < STARPU_MAXOPENCLDEVS; d++)
            found->ids[found->count++] = devices[d];
    }
    return DAGBLAS_SUCCESS;
}

/* A device may be listed and yet be full, faulty, or another process's alone. */
static cl_int try_to_open(cl_device_id device)
{
    cl_int error = CL_SUCCESS;
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, &error);
    if (context)
        clReleaseContext(context);
    return error;
}

/* Enters those in DAGBLAS_WORKERS in the configuration. StarPU aborts on any that does not open. */
static dagblas_status choose_devices(const device_list *found, bool opens_all,
                                     struct starpu_conf *conf)
{
    conf->nopencl = 0;
    for (int i = 0; i < found->count; i++) {
        const bool is_listed =
            dgb_list_has_device(&dgb_settings.workers, i, dgb_is_gpu(found->ids[i]));
        const cl_int error = is_listed || opens_all ? try_to_open(found->ids[i]) : CL_SUCCESS;
        if (error != CL_SUCCESS && opens_all)
            return DGB_FAIL(DAGBLAS_START_FAILED,
                            "opencl:%d gives error %d, on which StarPU would abort", i, error);
        if (error != CL_SUCCESS)
            dgb_log("opencl:%d is left out, as opening it gives error %d", i, error);
        else if (is_listed)
            conf->workers_opencl_gpuid[conf->nopencl++] = (unsigned)i;
    }
    conf->use_explicit_workers_opencl_gpuid = conf->nopencl > 0;
    return DAGBLAS_SUCCESS;
}

/* A setting that StarPU takes only from the environment. The program's value comes back after. */
typedef struct variable {
    const char *name, *value;
    bool yields_to_user;
    const char *before; /* glibc never frees a variable's text */
} variable;

static void set_variables(variable *variables, size_t count)
{
    for (variable *v = variables; v < variables + count; v++) {
        v->before = getenv(v->name);
        if (v->value)
            setenv(v->name, v->value, !v->yields_to_user);
        else
            unsetenv(v->name);
    }
}

static void restore_variables(variable *variables, size_t count)
{
    for (variable *v = variables; v < variables + count; v++) {
        if (v->before)
            setenv(v->name, v->before, 1);
        else
            unsetenv(v->name);
    }
}

static dagblas_status init_with_variables(struct starpu_conf *conf, const char *calibration_folder)
{
    variable variables[] = {
        {"STARPU_PERF_MODEL_DIR", calibration_folder, false, NULL},
        {"STARPU_SILENT", "1", true, NULL},
        /* Device numbers must not depend on the list of workers. */
        {"STARPU_OPENCL_ON_CPUS", "1", false, NULL},
        {"STARPU_OPENCL_ONLY_ON_CPUS", NULL, false, NULL},
        {"STARPU_WORKERS_OPENCLID", NULL, false, NULL},
        /* StarPU would bind each worker to one core, even outside the process's own. */
        {"STARPU_WORKERS_NOBIND", "1", false, NULL},
        {"STARPU_USE_NUMA", "0", false, NULL},
        /* A worker whose pipeline is full starts no copies. Our policy never fills this one. */
        {"STARPU_OPENCL_PIPELINE", "4", true, NULL},
        /* Or it would send kept tiles home in the background. */
        {"STARPU_MINIMUM_CLEAN_BUFFERS", "0", true, NULL},
        {"STARPU_TARGET_CLEAN_BUFFERS", "0", true, NULL},
        /* On a full device, the prefetches of StarPU's own policies can block a task for good. */
        {"STARPU_PREFETCH", dgb_settings.device_memory_bytes > 0 ? "0" : "1", true, NULL},
    };
    const size_t count = sizeof variables / sizeof *variables;
    set_variables(variables, count);
    const int error = starpu_init(conf);
    restore_variables(variables, count);
    return error == 0 ? DAGBLAS_SUCCESS
                      : DGB_FAIL(DAGBLAS_START_FAILED, "starpu_init returned %d", error);
}

static dagblas_status start(void)
{
    struct starpu_conf conf;
    starpu_conf_init(&conf);
    conf.precedence_over_environment_variables = 1;
    conf.ncpus = 1;
    conf.ncuda = 0;
    conf.catch_signals = 0;
    /* Our idle hook does the resting; a back-off would only add to the latency of each call. */
    conf.driver_spinning_backoff_min = conf.driver_spinning_backoff_max = 1;
    if (!getenv("STARPU_SCHED"))
        conf.sched_policy = dgb_policy();
    device_list devices;
    DGB_TRY(find_devices(&devices));

    dgb_calibration calibration;
    DGB_TRY(dgb_calibration_open(&calibration, devices.count));
    dagblas_status status = choose_devices(&devices, calibration.is_empty, &conf);
    if (status == DAGBLAS_SUCCESS)
        status = init_with_variables(&conf, calibration.folder);
    dgb_calibration_close(&calibration, status == DAGBLAS_SUCCESS);
    return status;
}

/* OpenCL drivers that embed LLVM install signal handlers as they load. */
dagblas_status dgb_own_starpu_start(void)
{
    enum { STANDARD_SIGNALS = 32 };
    struct sigaction before[STANDARD_SIGNALS] = {0}, after = {0};
    for (int number = 1; number < STANDARD_SIGNALS; number++)
        sigaction(number, NULL, &before[number]);
    const dagblas_status status = start();
    for (int number = 1; number < STANDARD_SIGNALS; number++)
        if (sigaction(number, NULL, &after) == 0 && after.sa_handler != before[number].sa_handler)
            sigaction(number, &before[number], NULL);
    return status;
}
