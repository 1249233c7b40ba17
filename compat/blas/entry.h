/* All that the generated entries use. */
#ifndef DGB_COMPAT_BLAS_ENTRY_H
#define DGB_COMPAT_BLAS_ENTRY_H

#include "compat/blas/call.h"
#include "compat/blas/gemmt.h"
#include "compat/blas/lapack.h"
#include "compat/blas/letters.h"
#include "compat/blas/route.h"
#include "compat/blas/runtime_library.h"
#include "compat/blas/spoil.h"
#include "compat/blas/transposing.h"
#include "compat/blas/xerbla.h"

#define DGB_UNUSED __attribute__((unused))

/* One name of a routine; route.h says why it does so little. `sought` is the same function in
 * another library. The name is given to the linker alone, since C knows it by its usual types. */
/* NOLINTBEGIN(bugprone-macro-parentheses): types and lists take none */
#define DGB_BLAS_EXPORT(name, sought, routine, returns, parameters, types, arguments, work)  \
    DAGBLAS_API returns export_##name parameters __asm__(#name);                             \
    returns export_##name parameters                                                         \
    {                                                                                        \
        static dgb_blas_entry entry = {&(routine), #sought, NULL};                           \
        dgb_function *next = dgb_blas_dispatch(&entry, __builtin_return_address(0), (work)); \
        return ((returns(*) types)next)arguments;                                            \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

/* The first half of a size in either width, for an estimate of the work. */
static inline uint64_t dgb_low(int64_t word)
{
    return (uint32_t)word;
}

static inline uint64_t dgb_low_at(const void *address)
{
    return *(const uint32_t *)address;
}

/* For a complex scalar. */
static inline bool dgb_equals(dagblas_type type, const void *scalar, float real)
{
    const float *floats = scalar;
    const double *doubles = scalar;
    return dgb_is_double(type) ? doubles[0] == (double)real && doubles[1] == 0
                               : floats[0] == real && floats[1] == 0;
}

#endif
