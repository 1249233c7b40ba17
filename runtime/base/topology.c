#include "runtime/base/topology.h"

#include <hwloc.h>
#include <hwloc/glibc-sched.h>
#include <hwloc/opencl.h>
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
    else if (hwloc_topology_load(topology) != 0)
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

cpu_set_t dgb_cores_near(cl_device_id device)
{
    cpu_set_t cores = process_cores;
    hwloc_bitmap_t near = hwloc_bitmap_alloc();
    if (topology && near && hwloc_opencl_get_device_cpuset(topology, device, near) == 0 &&
        hwloc_bitmap_weight(near) > 0) {
        const cpu_set_t beside_bus = to_affinity(near);
        CPU_AND(&cores, &beside_bus, &process_cores);
    }
    hwloc_bitmap_free(near);
    return CPU_COUNT(&cores) > 0 ? cores : process_cores;
}

void dgb_processor_name(char *name, size_t size)
{
    hwloc_obj_t package = topology ? hwloc_get_obj_by_type(topology, HWLOC_OBJ_PACKAGE, 0) : NULL;
    const char *model = package ? hwloc_obj_get_info_by_name(package, "CPUModel") : NULL;
    snprintf(name, size, "%s", model ? model : "CPU");
}
