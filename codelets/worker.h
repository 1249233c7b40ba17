/* The table of workers: the CPU first, then each OpenCL device that StarPU drives. */
#ifndef DGB_CODELETS_WORKER_H
#define DGB_CODELETS_WORKER_H

#include <sched.h>
#include <stdatomic.h>

#include "common/math_mode.h"
#include "common/type.h"
#include "dagblas/cl_library.h"
#include "dagblas/runtime.h"

enum { DGB_NO_WORKER = -1, DGB_CPU = 0, DGB_FIRST_DEVICE = 1, DGB_MOST_WORKERS = 32 };

/* A bit for each index in the table. */
typedef uint32_t dgb_worker_set;

#define DGB_CPU_ONLY ((dgb_worker_set)1)

static inline dgb_worker_set dgb_only(int worker)
{
    return (dgb_worker_set)1 << worker;
}

static inline bool dgb_includes(dgb_worker_set set, int worker)
{
    return (set & dgb_only(worker)) != 0;
}

static inline int dgb_device_count(dgb_worker_set set)
{
    return __builtin_popcount(set & ~DGB_CPU_ONLY);
}

/* The highest index in a set that is not empty. */
static inline int dgb_last_in(dgb_worker_set set)
{
    return DGB_MOST_WORKERS - 1 - __builtin_clz(set);
}

typedef enum dgb_direction { DGB_UPLOAD, DGB_DOWNLOAD, DGB_DIRECTIONS } dgb_direction;

typedef struct dgb_worker {
    dagblas_worker_info info; /* apart from the totals, which are below */
    int starpu_id;            /* -1 for the CPU if StarPU has no worker on it */
    unsigned memory_node;
    cpu_set_t cores; /* that the process may use, and near the device if any are */

    /* See rates/rates.h. A conveyor reads the rates without the runtime's lock. */
    _Atomic double rate[DGB_PRECISIONS]; /* of a large GEMM in FLOP/s; 0 without that precision */
    double link_bandwidth, staged_bandwidth; /* from page-locked and from ordinary memory */
    dagblas_rate_origin rate_origin[DGB_PRECISIONS], link_origin;
    /* By which DAGBLAS_MATH_EMULATED multiplies that rate; 0 if it emulates nothing. */
    double emulation_gain[DGB_PRECISIONS];
    dgb_worker_set alike; /* those of the same model, itself included */

    int number; /* the N of "opencl:N" */
    bool is_gpu;
    cl_context context;
    cl_device_id device;
    int64_t largest_buffer;
    atomic_int_fast64_t workspace_bytes; /* of its memory, set aside for emulated products */
    int64_t most_bytes_promised;         /* to one task */

    atomic_int_fast64_t tasks, bytes[DGB_DIRECTIONS], copies[DGB_DIRECTIONS];
} dgb_worker;

/* Fixed while the runtime runs, the rates, totals and shares of memory aside. */
extern dgb_worker dgb_workers[DGB_MOST_WORKERS];
extern int dgb_worker_count;

static inline int dgb_worker_index(const dgb_worker *worker)
{
    return (int)(worker - dgb_workers);
}

static inline int64_t dgb_bytes_for_tiles(const dgb_worker *device)
{
    return device->info.memory_bytes - device->workspace_bytes;
}

/* For one queue. StarPU's and the conveyor's may each have a workspace. */
static inline int64_t dgb_workspace_limit(const dgb_worker *device)
{
    return dgb_emulation_share_of(device->info.memory_bytes) / 2;
}

/* With the totals so far. */
dagblas_worker_info dgb_worker_info(const dgb_worker *worker);

/* The entry for one of StarPU's workers, or DGB_NO_WORKER if dagblas cannot use it. All of StarPU's
 * CPU workers share the CPU's entry. */
int dgb_worker_of_starpu_id(int starpu_id);

/* The device with that memory, or NULL. */
dgb_worker *dgb_device_of_memory_node(unsigned node);

#endif
