/* What the library holds between clblasSetup and clblasTeardown. */
#ifndef DGB_COMPAT_CLBLAS_LIBRARY_H
#define DGB_COMPAT_CLBLAS_LIBRARY_H

#include <stdbool.h>

#include "dagblas/clblas/clBLAS.h"

bool dgb_clblas_is_set_up(void);

/* So that clblasTeardown frees what is held for it. */
void dgb_clblas_note_context(cl_context context);

/* A new kernel of the stand-in's one program, which is built once for a context; or NULL. */
cl_kernel dgb_clblas_kernel(cl_context context, const char *source, const char *name,
                            cl_int *error);

#endif
