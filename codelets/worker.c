#include "codelets/worker.h"

#include <starpu.h>

dgb_worker dgb_workers[DGB_MOST_WORKERS];
int dgb_worker_count;

int dgb_worker_of_starpu_id(int starpu_id)
{
    if (starpu_id < 0)
        return DGB_NO_WORKER;
    for (int i = 0; i < dgb_worker_count; i++)
        if (dgb_workers[i].starpu_id == starpu_id)
            return i;
    /* CPU bodies work on the program's arrays in place, never on a copy in another NUMA node. */
    const bool is_cpu = starpu_worker_get_type(starpu_id) == STARPU_CPU_WORKER &&
                        starpu_worker_get_memory_node((unsigned)starpu_id) == STARPU_MAIN_RAM;
    return is_cpu ? DGB_CPU : DGB_NO_WORKER;
}

dgb_worker *dgb_device_of_memory_node(unsigned node)
{
    for (int i = DGB_FIRST_DEVICE; i < dgb_worker_count; i++)
        if (dgb_workers[i].memory_node == node)
            return &dgb_workers[i];
    return NULL;
}

dagblas_worker_info dgb_worker_info(const dgb_worker *worker)
{
    dagblas_worker_info info = worker->info;
    info.tasks = worker->tasks;
    info.bytes_in = worker->bytes[DGB_UPLOAD];
    info.bytes_out = worker->bytes[DGB_DOWNLOAD];
    info.copies_in = worker->copies[DGB_UPLOAD];
    info.copies_out = worker->copies[DGB_DOWNLOAD];
    return info;
}
