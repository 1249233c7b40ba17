#include "codelets/rates/archive.h"

#include <dlfcn.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#include "codelets/cpu/blas/library.h"
#include "kernels/gateway.h"

enum { HOUR = 3600, MONTH = 30 * 24 * HOUR, SOFTWARE_BYTES = 512, KEY_BYTES = 1024 };

typedef struct entry {
    dgb_reading reading;
    int64_t taken_at, lifetime;
} entry;

/* By the file that its name leads to, which a system's alternatives may exchange. */
static void name_blas(char text[SOFTWARE_BYTES])
{
    void *routine;
    memcpy((void *)&routine, (const void *)&dgb_blas_of(DAGBLAS_DOUBLE)->gemm, sizeof routine);
    Dl_info library;
    struct stat file;
    if (dladdr(routine, &library) && stat(library.dli_fname, &file) == 0)
        (void)snprintf(text, SOFTWARE_BYTES, "%s %lld %lld", library.dli_fname,
                       (long long)file.st_size, (long long)file.st_mtime);
}

/* The estimate stands for the kernel and the clock, and the host's processor for its bus. */
static void make_key(const dgb_worker *worker, dagblas_type type, char key[KEY_BYTES])
{
    char software[SOFTWARE_BYTES] = "";
    if (worker->device)
        clGetDeviceInfo(worker->device, CL_DRIVER_VERSION, sizeof software - 1, software, NULL);
    else
        name_blas(software);
    (void)snprintf(key, KEY_BYTES, "%cgemm %lld; %s; %d %d; %s; %s", dgb_types[type].prefix,
                   (long long)worker->rate[type], worker->info.device, worker->info.cores,
                   CPU_COUNT(&worker->cores), software, dgb_workers[DGB_CPU].info.device);
}

/* All zeros if there is none. */
static entry entry_under(const char *key)
{
    entry found = {0};
    size_t size = 0;
    void *bytes = dgb_kernels()->load_reading(key, &size);
    if (bytes && size == sizeof found)
        memcpy(&found, bytes, size);
    free(bytes);
    return found;
}

bool dgb_archive_load(const dgb_worker *worker, dagblas_type type, dgb_reading *reading)
{
    char key[KEY_BYTES];
    make_key(worker, type, key);
    const entry found = entry_under(key);
    *reading = found.reading;
    return llabs(time(NULL) - found.taken_at) < found.lifetime;
}

static bool agree(double a, double b)
{
    return fmax(a, b) <= 1.25 * fmin(a, b);
}

void dgb_archive_store(const dgb_worker *worker, dagblas_type type, dgb_reading reading)
{
    char key[KEY_BYTES];
    make_key(worker, type, key);
    const entry old = entry_under(key);
    entry fresh = {reading, time(NULL), HOUR};
    /* Processes that start together disturb each other alike, and so confirm nothing. */
    if (fresh.taken_at - old.taken_at >= HOUR && agree(reading.rate, old.reading.rate) &&
        agree(reading.link_bandwidth, old.reading.link_bandwidth))
        fresh.lifetime = MONTH;
    dgb_kernels()->store_reading(key, &fresh, sizeof fresh);
}
