/* `dagblas info`: the machine as the library sees it. */
#include "command.h"
#include "devices.h"
#include "tune/candidate.h"

#include <dagblas.h>

#include <hwloc.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char help[] =
    "Usage: dagblas info [--measure]\n"
    "\n"
    "Shows the machine's topology, its OpenCL devices with the GEMM kernel that each would use,\n"
    "the tuning file with any fault in it, and the workers that the runtime starts under the\n"
    "present DAGBLAS_WORKERS, with their rates and where each came from. With --measure, it first\n"
    "measures the workers that have only an estimate.\n";

static const char *const labels[] = {"hgemm", "sgemm", "dgemm", "cgemm", "zgemm"};

static double gibibytes(double bytes)
{
    return bytes * 0x1p-30;
}

static void print_cpus(hwloc_const_cpuset_t set)
{
    char list[256];
    hwloc_bitmap_list_snprintf(list, sizeof list, set);
    printf("hardware threads %s\n", list);
}

static void print_processors(hwloc_topology_t topology)
{
    hwloc_obj_t package = NULL;
    while ((package = hwloc_get_next_obj_by_type(topology, HWLOC_OBJ_PACKAGE, package))) {
        const char *model = hwloc_obj_get_info_by_name(package, "CPUModel");
        printf("  package %u: %s, %d cores\n", package->logical_index, model ? model : "unknown",
               hwloc_get_nbobjs_inside_cpuset_by_type(topology, package->cpuset, HWLOC_OBJ_CORE));
    }
    hwloc_obj_t node = NULL;
    while ((node = hwloc_get_next_obj_by_type(topology, HWLOC_OBJ_NUMANODE, node))) {
        printf("  NUMA node %u: %.1f GiB, near ", node->logical_index,
               gibibytes((double)node->attr->numanode.local_memory));
        print_cpus(node->cpuset);
    }
    hwloc_cpuset_t allowed = hwloc_bitmap_alloc();
    if (allowed && hwloc_get_cpubind(topology, allowed, HWLOC_CPUBIND_PROCESS) == 0) {
        printf("  this process may use ");
        print_cpus(allowed);
    }
    hwloc_bitmap_free(allowed);
}

static bool print_topology(void)
{
    hwloc_topology_t topology;
    if (hwloc_topology_init(&topology) != 0)
        return FAIL("hwloc did not start");
    const bool loaded = hwloc_topology_load(topology) == 0;
    if (loaded) {
        puts("\nTopology");
        print_processors(topology);
    }
    hwloc_topology_destroy(topology);
    return loaded || FAIL("hwloc cannot read the topology");
}

static void print_variant(cl_command_queue queue, const char *label, dagblas_type type,
                          dagblas_math_mode mode)
{
    const char *name = NULL;
    dagblas_cl_set_math_mode(mode);
    const dagblas_status status = dagblas_cl_gemm_variant(queue, type, &name);
    printf("    %s: %s\n", label, status == DAGBLAS_SUCCESS ? name : dagblas_status_string(status));
}

static void print_tuned(cl_device_id device, const char *label, dagblas_type type)
{
    candidate used;
    if (dagblas_cl_get_parameters(device, type, "gemm", &used) != DAGBLAS_SUCCESS ||
        strcmp(used.origin, "file") != 0)
        return;
    printf("    tuned %s: %s", label, describe(&used).text);
    if (used.rate > 0)
        printf(", %.2f GFLOP/s", used.rate * 1e-9);
    putchar('\n');
}

static void print_variants(cl_device_id device)
{
    cl_context context;
    cl_command_queue queue;
    if (!open_device(device, &context, &queue))
        return;
    for (int type = 0; type < LENGTH(labels); type++)
        print_variant(queue, labels[type], (dagblas_type)type, DAGBLAS_MATH_IEEE);
    print_variant(queue, "sgemm in split mode", DAGBLAS_FLOAT, DAGBLAS_MATH_SPLIT_FLOAT);
    print_variant(queue, "dgemm in emulated mode", DAGBLAS_DOUBLE, DAGBLAS_MATH_EMULATED);
    for (int type = 0; type < LENGTH(labels); type++)
        print_tuned(device, labels[type], (dagblas_type)type);
    dagblas_cl_forget_context(context);
    clReleaseCommandQueue(queue);
    clReleaseContext(context);
}

static void print_device(int number, cl_device_id device)
{
    cl_uint units = 0;
    cl_ulong memory = 0;
    clGetDeviceInfo(device, CL_DEVICE_MAX_COMPUTE_UNITS, sizeof units, &units, NULL);
    clGetDeviceInfo(device, CL_DEVICE_GLOBAL_MEM_SIZE, sizeof memory, &memory, NULL);
    printf("  device %d: %s\n", number, device_string(device, CL_DEVICE_NAME).text);
    printf("    %s, %u compute units, %.1f GiB\n", dgb_is_gpu(device) ? "a GPU" : "not a GPU",
           units, gibibytes((double)memory));
    printf("    %s, driver %s\n", device_string(device, CL_DEVICE_VERSION).text,
           device_string(device, CL_DRIVER_VERSION).text);
    print_variants(device);
}

/* After the devices, whose kernels have had their trials by then. */
static void print_tuning_file(const cl_device_id *devices, int count)
{
    char path[PATH_MAX];
    dagblas_status status = dagblas_cl_tuning_path(path, sizeof path);
    if (status == DAGBLAS_SUCCESS)
        status = dagblas_cl_check_tuning(NULL);
    for (int i = 0; i < count && status == DAGBLAS_SUCCESS; i++)
        status = dagblas_cl_check_tuning(devices[i]);
    puts("\nTuning file");
    if (status != DAGBLAS_SUCCESS)
        printf("  %s\n", dagblas_last_error());
    else
        printf("  %s%s\n", path,
               access(path, F_OK) == 0 ? "" : " (absent; 'dagblas tune' writes it)");
}

static void print_devices(void)
{
    cl_device_id devices[MAX_DEVICES];
    const int count = list_devices(devices);
    puts("\nOpenCL devices");
    if (count == 0)
        puts("  none");
    for (int i = 0; i < count; i++)
        print_device(i, devices[i]);
    print_tuning_file(devices, count);
}

static void print_rates(int worker)
{
    static const char *const origins[] = {[DAGBLAS_RATE_ESTIMATED] = "estimated",
                                          [DAGBLAS_RATE_TUNED] = "from the tuning file",
                                          [DAGBLAS_RATE_MEASURED] = "measured now",
                                          [DAGBLAS_RATE_CACHED] = "measured earlier",
                                          [DAGBLAS_RATE_CORRECTED] = "corrected from tasks"};
    dagblas_rates rates = {0};
    for (int type = 0; type < LENGTH(labels); type++)
        if (dagblas_worker_rates(worker, (dagblas_type)type, &rates) == DAGBLAS_SUCCESS &&
            rates.gemm > 0)
            printf("    %s at %.1f GFLOP/s, %s\n", labels[type], rates.gemm * 1e-9,
                   origins[rates.gemm_origin]);
    if (rates.link > 0)
        printf("    link at %.1f GB/s, %s\n", rates.link * 1e-9, origins[rates.link_origin]);
}

static bool print_workers(bool measures)
{
    int count = 0;
    if (dagblas_init() != DAGBLAS_SUCCESS || dagblas_worker_count(&count) != DAGBLAS_SUCCESS)
        return FAIL("the runtime did not start: %s", dagblas_last_error());
    for (int type = 0; measures && type < LENGTH(labels); type++)
        dagblas_measure_workers((dagblas_type)type);
    puts("\nWorkers");
    dagblas_worker_info worker;
    for (int i = 0; i < count && dagblas_worker_query(i, &worker) == DAGBLAS_SUCCESS; i++) {
        printf("  %s: %s, %d ", worker.name, worker.device, worker.cores);
        if (worker.kind == DAGBLAS_WORKER_CPU)
            puts("cores");
        else
            printf("compute units, %.1f GiB for tiles\n", gibibytes((double)worker.memory_bytes));
        print_rates(i);
    }
    return dagblas_finalize() == DAGBLAS_SUCCESS || FAIL("%s", dagblas_last_error());
}

int info_command(int argc, char **argv)
{
    if (argc > 1 && is_help_option(argv[1])) {
        fputs(help, stdout);
        return EXIT_SUCCESS;
    }
    const bool measures = argc > 1 && strcmp(argv[1], "--measure") == 0;
    if (argc > 1 + measures) {
        complain("info takes no argument but --measure, and got '%s'", argv[1 + measures]);
        return EXIT_USAGE;
    }
    printf("dagblas %s\n", dagblas_version());
    const bool has_topology = print_topology();
    print_devices();
    return print_workers(measures) && has_topology ? EXIT_SUCCESS : EXIT_FAILURE;
}
