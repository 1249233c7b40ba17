/* The OpenCL sources that are embedded in the library. */
#ifndef DGB_KERNELS_CORE_SOURCE_H
#define DGB_KERNELS_CORE_SOURCE_H

#include "dagblas/status.h"

typedef struct dgb_embedded_file {
    const char *name, *text;
} dgb_embedded_file;

/* Ends with a NULL name. */
extern const dgb_embedded_file dgb_embedded_files[];

/* The prelude and the file as one text, which the caller frees. Each line `#include "dir/name.cl"`
 * gives way to that file, the first time that it is named. */
dagblas_status dgb_source_assemble(const char *file, char **text);

#endif
