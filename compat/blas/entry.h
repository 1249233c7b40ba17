/* All that the generated entries use. */
#ifndef DGB_COMPAT_BLAS_ENTRY_H
#define DGB_COMPAT_BLAS_ENTRY_H

#include "compat/blas/call.h"
#include "compat/blas/gemmt.h"
#include "compat/blas/letters.h"
#include "compat/blas/runtime_library.h"
#include "compat/blas/spoil.h"
#include "compat/blas/system_library.h"
#include "compat/blas/xerbla.h"

/* For a complex scalar. */
static inline bool dgb_equals(dagblas_type type, const void *scalar, float real)
{
    const float *floats = scalar;
    const double *doubles = scalar;
    return dgb_is_double(type) ? doubles[0] == (double)real && doubles[1] == 0
                               : floats[0] == real && floats[1] == 0;
}

#endif
