#include "runtime/base/room.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "common/type.h"

/* The number after the label, on the first line that begins with that; or -1. */
static int64_t number_in(const char *folder, const char *name, const char *label)
{
    char line[PATH_MAX + 32];
    snprintf(line, sizeof line, "%s/%s", folder, name);
    FILE *file = fopen(line, "re");
    int64_t number = -1;
    while (file && number < 0 && fgets(line, sizeof line, file)) {
        char *start = line + strlen(label), *end = start;
        const int64_t read =
            strncmp(line, label, strlen(label)) == 0 ? strtoll(start, &end, 10) : 0;
        number = end > start ? read : -1;
    }
    if (file)
        fclose(file);
    return number;
}

typedef struct group_files {
    const char *controller, *root, *limit, *used;
} group_files;

/* A limit on any group above the process's own counts too. In a container only the root exists. */
static void heed_group(const group_files *files, const char *group, dgb_host_memory *memory)
{
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s%.*s", files->root, (int)strcspn(group, "\n"), group);
    for (; strlen(folder) >= strlen(files->root); *strrchr(folder, '/') = '\0') {
        const int64_t limit = number_in(folder, files->limit, "");
        if (limit < 0)
            continue;
        const int64_t used = dgb_max(number_in(folder, "memory.stat", files->used), 0);
        memory->total_bytes = dgb_min(memory->total_bytes, limit);
        memory->free_bytes = dgb_min(memory->free_bytes, dgb_max(limit - used, 0));
    }
}

dgb_host_memory dgb_host_memory_now(void)
{
    static const group_files versions[] = {
        {"::", "/sys/fs/cgroup", "memory.max", "anon "},
        {":memory:", "/sys/fs/cgroup/memory", "memory.limit_in_bytes", "total_rss "}};
    const int64_t total = (int64_t)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
    const int64_t kibibytes = number_in("/proc", "meminfo", "MemAvailable:");
    dgb_host_memory memory = {total, kibibytes < 0 ? total : kibibytes << 10};
    FILE *groups = fopen("/proc/self/cgroup", "re");
    for (char line[PATH_MAX / 2]; groups && fgets(line, sizeof line, groups);)
        for (size_t i = 0; i < sizeof versions / sizeof *versions; i++) {
            const char *found = strstr(line, versions[i].controller);
            if (found)
                heed_group(&versions[i], found + strlen(versions[i].controller), &memory);
        }
    if (groups)
        fclose(groups);
    return memory;
}

static int64_t left_under(int resource, const char *label)
{
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0 || limit.rlim_cur > INT64_MAX)
        return INT64_MAX;
    const int64_t used = dgb_max(number_in("/proc/self", "status", label), 0) << 10;
    return dgb_max((int64_t)limit.rlim_cur - used, 0);
}

int64_t dgb_free_address_space(void)
{
    return dgb_min(left_under(RLIMIT_AS, "VmSize:"), left_under(RLIMIT_DATA, "VmData:"));
}
