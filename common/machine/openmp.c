#include "common/machine/openmp.h"

#include <limits.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/machine/symbol.h"

enum { MOST_LIBRARIES = 4 };

typedef struct search {
    bool wants_only_gnu;
    int count;
    char paths[MOST_LIBRARIES][PATH_MAX];
} search;

/* By the start of the name, as Python's packages bring renamed copies. */
static int note_if_openmp(struct dl_phdr_info *library, size_t size, void *arg)
{
    (void)size;
    search *found = arg;
    const char *path = library->dlpi_name;
    if (strstr(path, "/libgomp") ||
        (!found->wants_only_gnu && (strstr(path, "/libomp") || strstr(path, "/libiomp"))))
        (void)snprintf(found->paths[found->count++], PATH_MAX, "%s", path);
    return found->count == MOST_LIBRARIES;
}

static void add_places_of(void *library, cpu_set_t *cores)
{
    int (*count_places)(void) = (int (*)(void))dgb_function_of(library, "omp_get_num_places");
    int (*count_cores)(int) = (int (*)(int))dgb_function_of(library, "omp_get_place_num_procs");
    void (*list_cores)(int, int *) =
        (void (*)(int, int *))dgb_function_of(library, "omp_get_place_proc_ids");
    const int places = count_places && count_cores && list_cores ? count_places() : 0;
    for (int place = 0; place < places; place++) {
        int ids[CPU_SETSIZE];
        const int count = count_cores(place);
        if (count > CPU_SETSIZE)
            continue;
        list_cores(place, ids);
        for (int i = 0; i < count; i++)
            CPU_SET((size_t)ids[i], cores);
    }
}

void dgb_add_openmp_places(cpu_set_t *cores, bool may_be_pinned)
{
    if (!getenv("OMP_PROC_BIND") && !getenv("OMP_PLACES") && !getenv("GOMP_CPU_AFFINITY") &&
        !getenv("KMP_AFFINITY"))
        return;
    search found = {.wants_only_gnu = !may_be_pinned};
    dl_iterate_phdr(note_if_openmp, &found);
    for (int i = 0; i < found.count; i++) {
        void *library = dlopen(found.paths[i], RTLD_LAZY | RTLD_NOLOAD);
        if (library) {
            add_places_of(library, cores);
            dlclose(library);
        }
    }
}
