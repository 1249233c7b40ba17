/* What the entries under ScaLAPACK's names do. */
#ifndef DGB_COMPAT_SCALAPACK_ENTRY_H
#define DGB_COMPAT_SCALAPACK_ENTRY_H

#include "common/machine/scalapack.h"
#include "compat/blas/letters.h"
#include "compat/statistics.h"

/* What an entry remembers, in a static one of zeros. The BLACS are for one thread at a time. */
typedef struct dgb_scalapack_route {
    dgb_function *theirs;
    dgb_blacs blacs;
    dgb_outcome obstacle; /* DGB_OFFLOADED if the engine is to be asked */
    dgb_counter counter;
} dgb_scalapack_route;

/* Computes the call, or returns the function that the entry must call instead. `caller` is an
 * address in the code that made the call. */
dgb_function *dgb_scalapack_serve(dgb_scalapack_route *route, const void *caller,
                                  const dgb_pblas_call *call);

#endif
