#include "compat/scalapack/entry.h"

#include <libgen.h>
#include <limits.h>

#include "common/variables.h"

#define QUOTED(name) #name
#define NAME_OF(macro) QUOTED(macro)

static dgb_scalapack_engine *engine;

/* ---- The program's ScaLAPACK ---- */

/* A handle that searches the library with that address, and those that it needs; or NULL. */
static void *library_at(const void *address)
{
    Dl_info found;
    return address && dladdr(address, &found) ? dlopen(found.dli_fname, RTLD_LAZY | RTLD_NOLOAD)
                                              : NULL;
}

/* A library that was loaded privately, such as a module of Python's, has its own ScaLAPACK. */
static void *find_theirs(const char *symbol, const void *caller)
{
    void *next = dlsym(RTLD_NEXT, symbol), *library = next ? NULL : library_at(caller);
    void *found = library ? dlsym(library, symbol) : next;
    return library_at(found) == library_at((const void *)&engine) ? NULL : found;
}

static dgb_function *find_beside(void *library, const char *symbol)
{
    dgb_function *own = library ? dgb_function_of(library, symbol) : NULL;
    return own ? own : dgb_function_of(RTLD_DEFAULT, symbol);
}

/* The engine can use only the MPI that it was built for. */
static bool uses_our_mpi(void *library)
{
    void *ours = dlopen(DGB_MPI_SONAME, RTLD_LAZY | RTLD_NOLOAD);
    return ours && find_beside(library, "PMPI_Send") == dgb_function_of(ours, "PMPI_Send");
}

/* A vote would wait for ever for a rank that lacks the drop-in. */
static bool may_be_missing_on_a_rank(void)
{
    const char *here = getenv("OMPI_COMM_WORLD_LOCAL_SIZE"), *all = getenv("OMPI_COMM_WORLD_SIZE");
    return getenv(DGB_ONE_NODE_VARIABLE) && here && all && strcmp(here, all) != 0;
}

/* ---- The engine ---- */

static void report(const char *what, const char *reason)
{
    (void)fprintf(stderr, "dagblas_scalapack: %s: %s\n", what, reason);
}

static void note_start_failure(const char *reason)
{
    static bool is_told;
    dgb_note_start_failure(reason);
    if (!is_told && dgb_text_is(dgb_variable("DAGBLAS_OFFLOAD"), "always"))
        report("no call is offloaded", reason);
    is_told = true;
}

static bool load_engine(void)
{
    static bool is_tried;
    Dl_info us;
    char folder[PATH_MAX], path[PATH_MAX + sizeof "/dagblas/" DGB_ENGINE_FILE];
    if (is_tried || !dladdr((const void *)&engine, &us) || !realpath(us.dli_fname, folder))
        return engine != NULL;
    is_tried = true;
    (void)snprintf(path, sizeof path, "%s/dagblas/" DGB_ENGINE_FILE, dirname(folder));
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (library)
        engine = (dgb_scalapack_engine *)dgb_function_of(library, NAME_OF(DGB_SCALAPACK_ENGINE));
    if (!engine)
        note_start_failure(dlerror());
    return engine != NULL;
}

static void find_route(dgb_scalapack_route *route, const void *caller, const char *name)
{
    char symbol[DGB_TALLY_NAME_BYTES];
    (void)snprintf(symbol, sizeof symbol, "%s_", name);
    void *theirs = find_theirs(symbol, caller), *library = library_at(theirs);
    if (!theirs)
        return;
    memcpy((void *)&route->theirs, (const void *)&theirs, sizeof theirs);
    route->blacs =
        (dgb_blacs){(__typeof__(route->blacs.gridinfo))find_beside(library, "Cblacs_gridinfo"),
                    (__typeof__(route->blacs.get))find_beside(library, "Cblacs_get"),
                    find_beside(library, "Cblacs2sys_handle")};
    route->counter = dgb_counter_of(name);
    if (!route->blacs.gridinfo || !route->blacs.get || !route->blacs.communicator_of_handle ||
        !uses_our_mpi(library))
        route->obstacle = DGB_OTHER_MPI;
    else if (may_be_missing_on_a_rank())
        route->obstacle = DGB_NOT_ON_ALL_RANKS;
    else if (!load_engine())
        route->obstacle = DGB_NO_RUNTIME;
    dlerror();
}

dgb_function *dgb_scalapack_serve(dgb_scalapack_route *route, const void *caller,
                                  const dgb_pblas_call *call)
{
    if (!route->theirs)
        find_route(route, caller, call->name);
    /* Without the BLACS, there is not even a local part of the output to mark as wrong. */
    if (!route->theirs) {
        report(call->name, "not computed: the program has no shared ScaLAPACK with this routine");
        if (call->info)
            *call->info = -1;
        return NULL;
    }
    const char *failure = NULL;
    const dgb_outcome outcome =
        route->obstacle == DGB_OFFLOADED ? engine(call, &route->blacs, &failure) : route->obstacle;
    if (outcome == DGB_NO_RESULT)
        report("this rank's result is NaN", failure);
    else if (failure)
        note_start_failure(failure);
    if (route->counter.is_on)
        dgb_count_call(&route->counter, outcome);
    return outcome == DGB_OFFLOADED || outcome == DGB_NO_RESULT ? NULL : route->theirs;
}
