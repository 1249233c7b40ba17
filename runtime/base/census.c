#include "runtime/base/census.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/parallel.h"
#include "runtime/base/host_pool.h"

typedef struct thread_facts {
    bool has_ended;
    long threads_in_process;
    sigset_t blocked;
} thread_facts;

static const char *value_after(const char *label, const char *line)
{
    return strncmp(line, label, strlen(label)) == 0 ? line + strlen(label) : NULL;
}

static bool read_facts(long id, thread_facts *facts)
{
    char line[256];
    snprintf(line, sizeof line, "/proc/self/task/%ld/status", id);
    FILE *file = fopen(line, "re");
    if (!file)
        return false;
    *facts = (thread_facts){0};
    unsigned long long blocked = 0;
    for (const char *value; fgets(line, sizeof line, file);) {
        if ((value = value_after("State:\t", line)))
            facts->has_ended = *value == 'Z';
        else if ((value = value_after("Threads:", line)))
            facts->threads_in_process = strtol(value, NULL, 10);
        else if ((value = value_after("SigBlk:", line)))
            blocked = strtoull(value, NULL, 16);
    }
    fclose(file);
    sigemptyset(&facts->blocked);
    for (int number = 1; blocked; number++, blocked >>= 1)
        if (blocked & 1)
            sigaddset(&facts->blocked, number);
    return true;
}

/* One that has vanished may have left a successor, which the listing lacks. */
static bool may_be_programs(long id)
{
    thread_facts facts;
    if (id == gettid() || dgb_host_pool_has_thread((pid_t)id))
        return false;
    return !read_facts(id, &facts) || !(facts.has_ended || dgb_is_our_mask(&facts.blocked));
}

dgb_census dgb_take_census(void)
{
    DIR *listing = opendir("/proc/self/task");
    if (!listing)
        return access("/proc/self/task", F_OK) == 0 ? DGB_PROGRAM_LIVES : DGB_NO_CENSUS;
    long seen = 0;
    bool lives = false;
    for (const struct dirent *entry; !lives && (entry = readdir(listing));)
        if (entry->d_name[0] != '.') {
            lives = may_be_programs(strtol(entry->d_name, NULL, 10));
            seen++;
        }
    closedir(listing);
    /* A listing skips threads if others end meanwhile. */
    thread_facts own;
    lives = lives || !read_facts(gettid(), &own) || own.threads_in_process != seen;
    return lives ? DGB_PROGRAM_LIVES : DGB_PROGRAM_HAS_ENDED;
}
