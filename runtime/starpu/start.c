#include "runtime/starpu/start.h"

#include <signal.h>
#include <stdlib.h>

#include "common/message.h"
#include "common/parallel.h"
#include "runtime/base/log.h"
#include "runtime/base/override.h"
#include "runtime/base/topology.h"
#include "runtime/starpu/budget.h"
#include "runtime/starpu/calibration.h"
#include "runtime/starpu/choice.h"
#include "runtime/starpu/manners.h"
#include "runtime/starpu/policy.h"
#include "runtime/starpu/screen.h"

/* ---- StarPU's list of devices, which it makes once in a process and then keeps ---- */

typedef struct roster {
    dgb_device_list devices;
    int numbers[STARPU_MAXOPENCLDEVS]; /* ours */
    bool is_fixed;
} roster;

static roster in_use;

int dgb_number_of_starpu_device(int starpu_device)
{
    return starpu_device < in_use.devices.count ? in_use.numbers[starpu_device] : starpu_device;
}

static void enrol(roster *list, const dgb_inventory *inventory, int number)
{
    list->numbers[list->devices.count] = number;
    list->devices.ids[list->devices.count++] = inventory->devices[number].id;
}

/* From an earlier start, perhaps the program's. It is empty if there was none. */
static roster fixed_roster(dgb_inventory *inventory)
{
    roster list = {0};
    for (int number = 0; number < inventory->count; number++) {
        cl_device_id next = NULL;
        if (list.devices.count < STARPU_MAXOPENCLDEVS)
            starpu_opencl_get_device(list.devices.count, &next);
        list.is_fixed |= next != NULL;
        if (next == inventory->devices[number].id)
            enrol(&list, inventory, number);
        else if (list.is_fixed)
            dgb_leave_out(inventory, number, "StarPU did not take it at its first start");
    }
    return list;
}

/* All that there is room for, so that a later start can have others; but the chosen ones first. */
static roster new_roster(dgb_inventory *inventory, uint64_t chosen)
{
    roster list = {0};
    int spare = STARPU_MAXOPENCLDEVS - __builtin_popcountll(chosen);
    for (int number = 0; number < inventory->count; number++) {
        const bool is_chosen = chosen >> number & 1;
        if (list.devices.count < STARPU_MAXOPENCLDEVS && (is_chosen || spare-- > 0))
            enrol(&list, inventory, number);
        else if (is_chosen)
            dgb_leave_out(inventory, number, "StarPU is built for %d devices",
                          STARPU_MAXOPENCLDEVS);
    }
    return list;
}

/* Before StarPU measures its buses, for which it opens every device in the list. */
static dagblas_status strike_off_those_that_do_not_open(roster *list, dgb_inventory *inventory)
{
    roster sound = {.is_fixed = list->is_fixed};
    for (int i = 0; i < list->devices.count; i++)
        if (dgb_device_opens(inventory, list->numbers[i]))
            enrol(&sound, inventory, list->numbers[i]);
        else if (list->is_fixed || !dgb_screen_raise())
            return DGB_FAIL(DAGBLAS_START_FAILED,
                            "opencl:%d does not open, on which StarPU would abort",
                            list->numbers[i]);
    *list = sound;
    return DAGBLAS_SUCCESS;
}

/* Raises the screen only on a machine that needs it. Failing that, devices are lost. */
static dagblas_status find_devices(dgb_inventory *inventory)
{
    *inventory = (dgb_inventory){0};
    if (dgb_drivers_fit()) {
        dgb_take_inventory(inventory);
        dgb_thread_reset(dgb_process_cores());
    } else if (dgb_screen_raise()) {
        dgb_log("running on the CPU alone: %s", dgb_message_buffer());
    } else {
        return DAGBLAS_OUT_OF_HOST_MEMORY;
    }
    if (*inventory->obstacle && !dgb_screen_raise())
        return DGB_FAIL(DAGBLAS_START_FAILED, "%s, on which StarPU would crash",
                        inventory->obstacle);
    for (int number = 0; number < inventory->count; number++)
        if (number >= STARPU_MAXOPENCLDEVS && !dgb_screen_raise())
            dgb_leave_out(inventory, number, "StarPU is built for %d devices",
                          STARPU_MAXOPENCLDEVS);
        else if (inventory->devices[number].has_long_name && !dgb_screen_raise())
            dgb_leave_out(inventory, number, "StarPU would abort on its long name");
    return DAGBLAS_SUCCESS;
}

/* ---- Starting ---- */

static dagblas_status init_with_variables(struct starpu_conf *conf, const char *calibration_folder)
{
    dgb_override variables[] = {
        {"STARPU_PERF_MODEL_DIR", calibration_folder, false, NULL},
        /* Under the host's name, StarPU 1.4 would also find unchecked measurements. */
        {"STARPU_HOSTNAME", "dagblas", false, NULL},
#if STARPU_MAJOR_VERSION == 1 && STARPU_MINOR_VERSION < 4
        /* Or it would count the cores by the binding, and measure again when that changes. 1.4 does
         * not, and frees memory twice if this differs from one start to the next. */
        {"STARPU_WORKERS_GETBIND", "0", false, NULL},
#endif
        /* Its hwloc would load the drivers behind the screen, and try to open X displays. */
        {"HWLOC_COMPONENTS", "-opencl,-gl", true, NULL},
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
    dgb_overrides_begin(variables, count);
    dgb_manners_begin();
    const int error = starpu_init(conf);
    dgb_manners_end(error == 0);
    dgb_overrides_end(variables, count);
    return error == 0 ? DAGBLAS_SUCCESS
                      : DGB_FAIL(DAGBLAS_START_FAILED, "starpu_init returned %d", error);
}

static dagblas_status init_with_devices(const roster *list, uint64_t chosen,
                                        const char *calibration_folder)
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
    conf.bus_calibrate = 0;
    conf.nopencl = 0;
    for (int i = 0; i < list->devices.count; i++)
        if (chosen >> list->numbers[i] & 1)
            conf.workers_opencl_gpuid[conf.nopencl++] = (unsigned)i;
    conf.use_explicit_workers_opencl_gpuid = conf.nopencl > 0;
    in_use = *list;
    dgb_screen_show(&list->devices);
    return init_with_variables(&conf, calibration_folder);
}

/* The calibration's lock also makes processes take turns at a device that admits only one. */
static dagblas_status start(int *ranks_per_gpu)
{
    dgb_inventory inventory;
    DGB_TRY(find_devices(&inventory));
    roster list = fixed_roster(&inventory);
    const int count =
        list.is_fixed ? list.devices.count : (int)dgb_min(inventory.count, STARPU_MAXOPENCLDEVS);
    dgb_calibration calibration;
    DGB_TRY(dgb_calibration_open(&calibration, count));

    const dgb_choice choice = dgb_choose_devices(&inventory);
    *ranks_per_gpu = choice.ranks_per_gpu;
    if (!list.is_fixed)
        list = new_roster(&inventory, choice.devices);
    dagblas_status status = calibration.is_empty
                                ? strike_off_those_that_do_not_open(&list, &inventory)
                                : DAGBLAS_SUCCESS;
    if (list.devices.count != count) {
        dgb_calibration_close(&calibration, false);
        DGB_TRY(dgb_calibration_open(&calibration, list.devices.count));
    }
    if (status == DAGBLAS_SUCCESS)
        status = init_with_devices(&list, choice.devices, calibration.folder);
    dgb_calibration_close(&calibration, status == DAGBLAS_SUCCESS);
    return status;
}

/* OpenCL drivers that embed LLVM install signal handlers as they load. */
dagblas_status dgb_own_starpu_start(int *ranks_per_gpu)
{
    enum { STANDARD_SIGNALS = 32 };
    struct sigaction before[STANDARD_SIGNALS] = {0}, after = {0};
    for (int number = 1; number < STANDARD_SIGNALS; number++)
        sigaction(number, NULL, &before[number]);
    const dagblas_status status = start(ranks_per_gpu);
    dgb_screen_lower();
    for (int number = 1; number < STANDARD_SIGNALS; number++)
        if (sigaction(number, NULL, &after) == 0 && after.sa_handler != before[number].sa_handler)
            sigaction(number, &before[number], NULL);
    return status;
}
