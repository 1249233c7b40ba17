#include "compat/blas/route.h"

#include <sched.h>

#include "common/variables.h"
#include "compat/blas/conventions.h"
#include "compat/blas/scope.h"
#include "compat/blas/system_library.h"

/* Routes are never freed, so they are read without a lock. */
static _Atomic(dgb_blas_route *) all_routes;

static _Thread_local const dgb_blas_route *current;

/* ---- Making a route ---- */

static int count_cores(void)
{
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

static int no_threads(void)
{
    return 0;
}

static bool returns_otherwise(void *library, const char *symbol, const dgb_blas_routine *routine)
{
    return library && routine->from == DGB_FORTRAN && routine->is_function &&
           dgb_returns_otherwise(library, symbol, routine->result);
}

/* DAGBLAS_HOST_BLAS takes the place of a library with the same names and conventions. */
static bool is_overruled(const dgb_blas_route *route, bool is_replaceable)
{
    const dgb_blas_routine *routine = route->entry->routine;
    return is_replaceable && !route->has_long_integers && !route->returns_otherwise &&
           dgb_variable("DAGBLAS_HOST_BLAS").size > 0 && dgb_system_find(routine->symbol) &&
           !returns_otherwise(dgb_system_library(), routine->symbol, routine);
}

/* For a checked route: whether even its smallest calls need the server. */
static bool needs_server(const dgb_blas_route *route)
{
    return route->entry->routine->family->checked || !route->function || route->is_narrowed ||
           route->returns_otherwise;
}

static dgb_blas_route plan_route(const dgb_blas_entry *entry, const dgb_binding *own)
{
    const dgb_blas_routine *routine = entry->routine;
    /* A caller's own LAPACK is never replaced: the system's BLAS may have none, or a lesser one. */
    const bool is_lapack = dgb_is_lapack(routine->family->form);
    const bool is_replaceable = !is_lapack && strcmp(entry->symbol, routine->symbol) == 0;
    const bool is_checked = !own->function || (own->links_drop_in && is_replaceable);
    void *library = is_checked ? NULL : own->library;
    dgb_blas_route route = {.entry = entry,
                            .callers = own->callers.start,
                            .callers_size = own->callers.size,
                            .direct = dgb_blas_threshold_of(routine),
                            .function = own->function,
                            .counter = dgb_counter_of(routine->name),
                            .is_checked = is_checked,
                            .has_long_integers = dgb_takes_long_integers(library, entry->symbol),
                            .returns_otherwise = returns_otherwise(library, entry->symbol, routine),
                            .cores = count_cores()};
    if (is_checked || is_overruled(&route, is_replaceable)) {
        library = is_lapack ? dgb_system_lapack(routine->symbol) : dgb_system_library();
        route.function = library ? dgb_function_of(library, routine->symbol) : NULL;
        route.is_narrowed = route.has_long_integers;
        route.returns_otherwise = returns_otherwise(library, routine->symbol, routine);
    }
    route.threads = library ? dgb_host_blas_thread_counter(library) : no_threads;
    dlerror();
    if (routine->is_subroutine_form || (is_checked && needs_server(&route)))
        route.direct.work = 0;
    else if (route.returns_otherwise && route.direct.work == 0) /* which the server cannot */
        route.direct = (dgb_blas_threshold){UINT64_MAX, DGB_OTHER_CONVENTION};
    return route;
}

/* Out of memory, it lasts for one call. */
static const dgb_blas_route *keep(dgb_blas_entry *entry, dgb_blas_route planned, bool *is_kept)
{
    static _Thread_local dgb_blas_route spare;
    dgb_blas_route *route = malloc(sizeof *route);
    *is_kept = route != NULL;
    if (!route)
        return memcpy(&spare, &planned, sizeof spare);
    *route = planned;
    while (!atomic_compare_exchange_weak(&entry->routes, &route->next_of_entry, route))
        continue;
    while (!atomic_compare_exchange_weak(&all_routes, &route->next_of_all, route))
        continue;
    return route;
}

/* Another library may be loaded at the address of one that has gone. */
DAGBLAS_API int dlclose(void *handle)
{
    const int status = ((__typeof__(dlclose) *)dgb_function_of(RTLD_NEXT, "dlclose"))(handle);
    dgb_elf caller;
    for (dgb_blas_route *route = all_routes; route; route = route->next_of_all)
        if (route->callers_size > 0 && !dgb_elf_at(route->callers, &caller))
            route->callers_size = 0;
    return status;
}

/* ---- Taking one ---- */

/* By the entry and the caller's page, so that many callers cost no more than one. */
enum { RECENT_ROUTES = 4096, PAGE_BITS = 12 };
static _Atomic(const dgb_blas_route *) recent[RECENT_ROUTES];

static size_t place_of(const dgb_blas_entry *entry, const void *caller)
{
    return ((uintptr_t)entry / sizeof(void *) + ((uintptr_t)caller >> PAGE_BITS)) % RECENT_ROUTES;
}

static bool serves(const dgb_blas_route *route, const void *caller)
{
    return (uintptr_t)caller - route->callers < route->callers_size;
}

__attribute__((noinline)) static dgb_function *take_slowly(const dgb_blas_route *route,
                                                           uint64_t work)
{
    if (work >= route->direct.work) {
        current = route;
        return route->entry->routine->server;
    }
    if (route->counter.is_on)
        dgb_count_call(&route->counter, route->direct.reason);
    return route->function;
}

__attribute__((noinline)) static dgb_function *find_and_take(dgb_blas_entry *entry,
                                                             const void *caller, uint64_t work)
{
    const dgb_blas_route *route = entry->routes;
    while (route && !serves(route, caller))
        route = route->next_of_entry;
    bool is_kept = true;
    if (!route) {
        const dgb_binding own = dgb_bind_or_guess(caller, entry->symbol);
        if (own.function && dgb_is_trying_a_library() && !entry->routine->is_subroutine_form)
            return own.function;
        route = keep(entry, plan_route(entry, &own), &is_kept);
    }
    if (is_kept)
        recent[place_of(entry, caller)] = route;
    return take_slowly(route, work);
}

dgb_function *dgb_blas_dispatch(dgb_blas_entry *entry, const void *caller, uint64_t work)
{
    const dgb_blas_route *route = recent[place_of(entry, caller)];
    if (!route || route->entry != entry || !serves(route, caller))
        return find_and_take(entry, caller, work);
    if (work >= route->direct.work || route->counter.is_on)
        return take_slowly(route, work);
    return route->function;
}

const dgb_blas_route *dgb_blas_current_route(void)
{
    return current;
}
