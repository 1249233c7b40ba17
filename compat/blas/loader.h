#ifndef DGB_COMPAT_BLAS_LOADER_H
#define DGB_COMPAT_BLAS_LOADER_H

#include <stdbool.h>

/* Whether the dynamic loader is among this thread's callers, as in a library's constructor or
 * destructor. It may then hold its lock, which the runtime's threads and the drivers need. */
bool dgb_is_called_by_loader(void);

#endif
