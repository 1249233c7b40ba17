#include "footprint.h"

#include "parallel.h"

#include <fcntl.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static int64_t resident_bytes(void)
{
    char line[128] = "";
    const int file = open("/proc/self/statm", O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return 0;
    const ssize_t length = read(file, line, sizeof line - 1);
    close(file);
    char *second_field;
    if (length <= 0 || strtoll(line, &second_field, 10) <= 0)
        return 0;
    return strtoll(second_field, NULL, 10) * sysconf(_SC_PAGESIZE);
}

static void sample(footprint *f)
{
    f->held = resident_bytes() - f->baseline;
    f->peak = larger(f->peak, f->held);
}

/* The kernel's own high-water mark cannot be reset everywhere. */
static void *keep_sampling(void *argument)
{
    footprint *f = argument;
    while (f->is_sampling) {
        sample(f);
        nanosleep(&(struct timespec){.tv_nsec = 2000000}, NULL);
    }
    return NULL;
}

void footprint_watch(footprint *f)
{
    if (!f)
        return;
    f->baseline = resident_bytes() - f->held;
    f->is_sampling = true;
    if (pthread_create(&f->sampler, NULL, keep_sampling, f) != 0)
        f->is_sampling = false;
}

void footprint_pause(footprint *f)
{
    if (!f)
        return;
    if (atomic_exchange(&f->is_sampling, false))
        pthread_join(f->sampler, NULL);
    sample(f);
}
