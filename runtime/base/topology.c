#include "runtime/base/topology.h"

#include <hwloc.h>
#include <hwloc/glibc-sched.h>
#include <stdio.h>

#include "common/machine/openmp.h"
#include "common/parallel.h"

static hwloc_topology_t topology;
static cpu_set_t process_cores;

static cpu_set_t to_affinity(hwloc_const_cpuset_t set)
{
    cpu_set_t cores;
    hwloc_cpuset_to_glibc_sched_affinity(topology, set, &cores, sizeof cores);
    return cores;
}

static cpu_set_t cores_of_all_threads(void)
{
    cpu_set_t cores = {0};
    sched_getaffinity(0, sizeof cores, &cores);
    hwloc_bitmap_t bound = hwloc_bitmap_alloc();
    if (topology && bound && hwloc_topology_is_thissystem(topology) &&
        hwloc_get_cpubind(topology, bound, HWLOC_CPUBIND_PROCESS) == 0)
        cores = to_affinity(bound);
    hwloc_bitmap_free(bound);
    return cores;
}

void dgb_topology_open(void)
{
    if (hwloc_topology_init(&topology) != 0)
        topology = NULL;
    /* A GPU may be beside cores that the control group denies us. */
    else if (hwloc_topology_set_flags(topology, HWLOC_TOPOLOGY_FLAG_INCLUDE_DISALLOWED) != 0 ||
             hwloc_topology_load(topology) != 0)
        dgb_topology_close();
    cpu_set_t cores = cores_of_all_threads();
    /* An OpenMP library that starts only now takes this thread's cores for the job's. */
    dgb_thread_reset(&cores);
    dgb_add_openmp_places(&cores, true);
    dgb_thread_reset(&cores);
    /* Places may name cores that the kernel denies the process. */
    sched_getaffinity(0, sizeof cores, &cores);
    process_cores = cores;
}

void dgb_topology_close(void)
{
    if (topology)
        hwloc_topology_destroy(topology);
    topology = NULL;
}

const cpu_set_t *dgb_process_cores(void)
{
    return CPU_COUNT(&process_cores) > 0 ? &process_cores : NULL;
}

int dgb_allowed_core_count(void)
{
    if (!topology)
        return 0;
    hwloc_const_cpuset_t allowed = hwloc_topology_get_allowed_cpuset(topology);
    int count = 0;
    for (hwloc_obj_t core = NULL; (core = hwloc_get_next_obj_covering_cpuset_by_type(
                                       topology, allowed, HWLOC_OBJ_CORE, core));)
        count++;
    return count;
}

/* hwloc's own look-up knows only AMD's and NVIDIA's ways to tell an address. */
cpu_set_t dgb_cores_beside(const dgb_card *card)
{
    cpu_set_t cores = {0};
    char text[4096];
    const dgb_bus_address *at = &card->address;
    snprintf(text, sizeof text, "/sys/bus/pci/devices/%04x:%02x:%02x.%x/local_cpulist", at->domain,
             at->bus, at->device, at->function);
    FILE *file = topology && card->has_address ? fopen(text, "re") : NULL;
    if (!file)
        return cores;
    hwloc_bitmap_t listed = hwloc_bitmap_alloc();
    if (listed && fscanf(file, "%4095s", text) == 1 && hwloc_bitmap_list_sscanf(listed, text) == 0)
        cores = to_affinity(listed);
    hwloc_bitmap_free(listed);
    fclose(file);
    return cores;
}

int dgb_nearness_of(const dgb_card *card)
{
    cpu_set_t cores = dgb_cores_beside(card);
    hwloc_bitmap_t both = CPU_COUNT(&cores) > 0 ? hwloc_bitmap_alloc() : NULL;
    if (!both)
        return -1;
    CPU_OR(&cores, &cores, &process_cores);
    hwloc_cpuset_from_glibc_sched_affinity(topology, both, &cores, sizeof cores);
    const struct hwloc_obj *common = hwloc_get_obj_covering_cpuset(topology, both);
    hwloc_bitmap_free(both);
    return common ? common->depth : -1;
}

cpu_set_t dgb_cores_near(cl_device_id device)
{
    const dgb_card card = dgb_card_of(device);
    cpu_set_t cores = dgb_cores_beside(&card);
    CPU_AND(&cores, &cores, &process_cores);
    return CPU_COUNT(&cores) > 0 ? cores : process_cores;
}

void dgb_processor_name(char *name, size_t size)
{
    hwloc_obj_t package = topology ? hwloc_get_obj_by_type(topology, HWLOC_OBJ_PACKAGE, 0) : NULL;
    const char *model = package ? hwloc_obj_get_info_by_name(package, "CPUModel") : NULL;
    snprintf(name, size, "%s", model ? model : "CPU");
}
