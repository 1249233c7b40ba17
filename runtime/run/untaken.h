/* The complete calls whose requests the program still holds. They let it drain a long array with
 * dagblas_wait_any, and not pay for the whole array each time. All of this needs the lock. */
#ifndef DGB_RUNTIME_RUN_UNTAKEN_H
#define DGB_RUNTIME_RUN_UNTAKEN_H

#include "runtime/graph/call.h"

/* For any call that completes, and any whose request the program gives up. */
void dgb_untaken_add(dgb_call *call);
void dgb_untaken_remove(dgb_call *call);

enum { DGB_ALL_NULL = -1, DGB_NONE_COMPLETE = -2 };

/* The index of a complete call, or one of those. It may give up the lock meanwhile. */
int dgb_find_untaken(int count, dgb_call *const *requests);

#endif
