#include "runtime/starpu/budget.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "codelets/cpu/blas/library.h"
#include "codelets/cpu/cpu.h"
#include "common/message.h"
#include "common/variables.h"
#include "runtime/base/card.h"
#include "runtime/base/log.h"
#include "runtime/base/override.h"
#include "runtime/base/room.h"
#include "runtime/base/settings.h"
#include "runtime/base/topology.h"

static const int64_t mebibyte = 1 << 20;

/* ---- Tiles ---- */

/* The program's own arrays may fill most of the host, and tiles are only copies of them. What is
 * free is rounded down, so that tile sizes do not change from run to run. */
static int64_t host_memory_for_tiles(void)
{
    const dgb_host_memory host = dgb_host_memory_now();
    int64_t bytes = host.total_bytes / 8;
    while (bytes > host.free_bytes / 2)
        bytes /= 2;
    return dgb_min(bytes, dgb_free_address_space() / 4);
}

void dgb_share_out_device_memory(int ranks_per_gpu)
{
    dgb_worker_set on_host = 0;
    for (int i = DGB_FIRST_DEVICE; i < dgb_worker_count; i++)
        if (dgb_card_of(dgb_workers[i].device).shares_host_memory)
            on_host |= dgb_only(i);
    const dgb_launch *launch = &dgb_settings.launch;
    const int64_t sharers =
        __builtin_popcount(on_host) * dgb_max(launch->local_ranks, launch->local_rank + 1);
    const int64_t host_share =
        on_host ? dgb_max(host_memory_for_tiles() / sharers, 16 * mebibyte) : 0;
    for (int i = DGB_FIRST_DEVICE; i < dgb_worker_count; i++) {
        int64_t *bytes = &dgb_workers[i].info.memory_bytes;
        if (dgb_settings.device_memory_bytes > 0)
            *bytes = dgb_min(*bytes, dgb_settings.device_memory_bytes);
        else
            *bytes =
                dgb_min(*bytes / ranks_per_gpu, dgb_includes(on_host, i) ? host_share : INT64_MAX);
    }
}

/* ---- Address space. The sizes are those of Debian's OpenBLAS, StarPU and PoCL, with a margin.
 * ---- */

enum { BLAS_CODE_MIB = 64, BLAS_BUFFER_MIB = 129, RUNTIME_MIB = 32 };
/* malloc reserves an arena for each new thread, even out of the last that is left. */
enum { RUNTIME_THREADS = 3, ARENA_MIB = 64 };
enum { DRIVERS_MIB = 1024, DRIVERS_MIB_PER_CORE = ARENA_MIB };

static int64_t stack_bytes(void)
{
    pthread_attr_t attributes;
    size_t bytes = 0;
    if (pthread_getattr_default_np(&attributes) == 0) {
        pthread_attr_getstacksize(&attributes, &bytes);
        pthread_attr_destroy(&attributes);
    }
    return (int64_t)bytes;
}

static int64_t runtime_bytes(void)
{
    return RUNTIME_MIB * mebibyte + RUNTIME_THREADS * stack_bytes();
}

static int64_t core_count(void)
{
    return dgb_process_cores() ? CPU_COUNT(dgb_process_cores()) : 1;
}

static dagblas_status check_room(const char *user, int64_t needed, int64_t room)
{
    if (needed <= room)
        return DAGBLAS_SUCCESS;
    return DGB_FAIL(DAGBLAS_OUT_OF_HOST_MEMORY,
                    "%s %lld MiB of address space, and ulimit -v or -d leaves %lld", user,
                    (long long)(needed / mebibyte), (long long)(room / mebibyte));
}

/* As OpenBLAS decides it. */
static int64_t blas_threads_wanted(void)
{
    const char *const variables[] = {"OPENBLAS_NUM_THREADS", "GOTO_NUM_THREADS", "OMP_NUM_THREADS"};
    for (size_t i = 0; i < sizeof variables / sizeof *variables; i++) {
        dgb_text value = dgb_variable(variables[i]);
        int64_t threads;
        if (dgb_parse_count(dgb_text_take_until(&value, ","), &threads) && threads > 0)
            return dgb_min(threads, core_count());
    }
    return core_count();
}

static dagblas_status open_cpu_with_at_most(int64_t threads)
{
    if (threads >= blas_threads_wanted())
        return dgb_cpu_open();
    char text[32];
    snprintf(text, sizeof text, "%lld", (long long)threads);
    dgb_log("ulimit -v or -d leaves room for only %s of OpenBLAS's threads", text);
    dgb_override variable = {.name = "OPENBLAS_NUM_THREADS", .value = text};
    dgb_overrides_begin(&variable, 1);
    const dagblas_status status = dgb_cpu_open();
    dgb_overrides_end(&variable, 1);
    return status;
}

/* A long axpy waits for each of its threads, and any solve takes the caller's buffer. It keeps
 * them. */
static dagblas_status make_blas_take_its_buffers(void)
{
    const int length = 1 << 16, one = 1;
    const double unit = 1;
    double *zeros = calloc(2 * (size_t)length, sizeof *zeros);
    if (!zeros)
        return DGB_FAIL_NO_MEMORY();
    const dgb_blas *blas = dgb_blas_of(DAGBLAS_DOUBLE);
    blas->axpy(&length, &unit, zeros, &one, zeros + length, &one);
    blas->trsm("L", "L", "N", "N", &one, &one, &unit, &unit, &one, zeros, &one, 1, 1, 1, 1);
    free(zeros);
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_open_cpu_within_limits(void)
{
    static bool has_buffers;
    const int64_t room = dgb_free_address_space();
    const int64_t needed =
        runtime_bytes() +
        (has_buffers
             ? 0
             : (int64_t)(BLAS_CODE_MIB + BLAS_BUFFER_MIB + RUNTIME_THREADS * ARENA_MIB) * mebibyte);
    DGB_TRY(check_room("the runtime needs", needed, room));
    if (room == INT64_MAX || has_buffers)
        return dgb_cpu_open();
    /* Half of the rest is left to the program. */
    DGB_TRY(open_cpu_with_at_most(1 + (room - needed) / 2 /
                                          (BLAS_BUFFER_MIB * mebibyte + stack_bytes())));
    DGB_TRY(make_blas_take_its_buffers());
    has_buffers = true;
    return DAGBLAS_SUCCESS;
}

/* The first answer stands, as StarPU lists the devices only once. */
bool dgb_drivers_fit(void)
{
    static int64_t room = -1;
    if (room < 0)
        room = dgb_free_address_space();
    const int64_t needed = runtime_bytes() + DRIVERS_MIB * mebibyte +
                           core_count() * (DRIVERS_MIB_PER_CORE * mebibyte + stack_bytes());
    return check_room("OpenCL's drivers need", needed, room) == DAGBLAS_SUCCESS;
}
