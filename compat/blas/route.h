/* Where the calls of one symbol from one library go. An exported symbol does nothing but call
 * the function that dgb_blas_dispatch returns: that of the caller's own BLAS, or else our server.
 * It passes on every argument and result at its widest, so the two need not agree with us on the
 * size of an integer or on how a result returns. */
#ifndef DGB_COMPAT_BLAS_ROUTE_H
#define DGB_COMPAT_BLAS_ROUTE_H

#include "common/machine/host_blas.h"
#include "compat/blas/policy.h"
#include "compat/statistics.h"

/* Static, one for each exported symbol. */
typedef struct dgb_blas_entry {
    const dgb_blas_routine *routine;
    const char *symbol; /* of the function that would serve it in another library */
    _Atomic(struct dgb_blas_route *) routes;
} dgb_blas_entry;

typedef struct dgb_blas_route {
    const dgb_blas_entry *entry;
    uintptr_t callers;              /* the first address */
    _Atomic uintptr_t callers_size; /* 0 once they are unloaded */
    dgb_blas_threshold direct;      /* calls under it bypass the server */
    dgb_function *function;         /* gets the forwarded calls; NULL if there is none */
    dgb_counter counter;

    bool is_checked;        /* the caller has no BLAS but the drop-in, which so reports errors */
    bool has_long_integers; /* the caller */
    bool is_narrowed;       /* the function takes only their first 32 bits */
    bool returns_otherwise; /* the function: see dgb_returns_otherwise */

    dgb_thread_counter *threads; /* of the function's library */
    int cores;                   /* that the thread had which made the first call */
    struct dgb_blas_route *next_of_entry, *next_of_all;
} dgb_blas_route;

/* `work` is no less than the call's multiplications at level 3 and in LAPACK. It is n (incx + incy)
 * for a copy, and otherwise 0. */
dgb_function *dgb_blas_dispatch(dgb_blas_entry *entry, const void *caller, uint64_t work);

/* For the server that dgb_blas_dispatch has just returned. */
const dgb_blas_route *dgb_blas_current_route(void);

/* ---- Integers in the caller's width. The upper half of a short one's word may be anything. ----
 */

static inline int64_t dgb_integer_in(const dgb_blas_route *route, int64_t word)
{
    return route->has_long_integers ? word : (int)word;
}

static inline int64_t dgb_integer_at(const dgb_blas_route *route, const void *address)
{
    return route->has_long_integers ? *(const int64_t *)address : *(const int *)address;
}

static inline void dgb_store_integer(const dgb_blas_route *route, void *address, int64_t value)
{
    if (route->has_long_integers)
        *(int64_t *)address = value;
    else
        *(int *)address = (int)value;
}

static inline int64_t dgb_returned_integer(const dgb_blas_route *route, int64_t word)
{
    return route->is_narrowed ? (int)word : dgb_integer_in(route, word);
}

#endif
