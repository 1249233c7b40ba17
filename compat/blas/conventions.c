#include "compat/blas/conventions.h"

#include <stdio.h>

#include "common/machine/host_blas.h"

static _Thread_local bool is_trying;

static bool has_long_suffix(const char *symbol)
{
    return strstr(symbol, "64") != NULL;
}

/* The library's routine that is named in the same way as `symbol`, or NULL. */
static dgb_function *sibling(void *library, const char *symbol, const char *plain_name)
{
    static const char wheels[] = "scipy_";
    char name[64];
    snprintf(name, sizeof name, "%s%s%s", strncmp(symbol, wheels, sizeof wheels - 1) ? "" : wheels,
             plain_name, has_long_suffix(symbol) ? "64_" : "");
    dgb_function *function = dgb_function_of(library, name);
    dlerror();
    return dgb_is_in_drop_in(function) ? NULL : function;
}

bool dgb_takes_long_integers(void *library, const char *symbol)
{
    if (has_long_suffix(symbol))
        return true;
    if (!library)
        return false;
    dgb_function *in_fortran = sibling(library, symbol, "dcopy_");
    dgb_function *copy = in_fortran ? in_fortran : sibling(library, symbol, "cblas_dcopy");
    is_trying = true;
    const bool is_long = dgb_copy_takes_long_integers(copy, !in_fortran);
    is_trying = false;
    return is_long;
}

/* The arguments make an empty product by either convention and in either width: the first is a
 * negative length, or else a result, which is then cleared. */
static bool writes_first_argument(dgb_function *dotc, dgb_function *dotu)
{
    typedef void dot(void *, const void *, const void *, const void *, const void *, const void *);
    _Alignas(16) int first[4] = {-1, -1}, zeros[4] = {0};
    if (dotc || dotu)
        ((dot *)(dotc ? dotc : dotu))(first, zeros, zeros, zeros, zeros, zeros);
    return first[1] != -1;
}

static bool widens_floats(dgb_function *sasum)
{
    typedef float sum(const void *n, const float *x, const void *incx);
    const int64_t one = 1;
    const float x = 1;
    return sasum && ((sum *)sasum)(&one, &x, &one) != x;
}

bool dgb_returns_otherwise(void *library, const char *symbol, dagblas_type result)
{
    bool differs = false;
    is_trying = true;
    if (result == DAGBLAS_FLOAT)
        differs = widens_floats(sibling(library, symbol, "sasum_"));
    else if (result == DAGBLAS_COMPLEX_FLOAT)
        differs = writes_first_argument(sibling(library, symbol, "cdotc_"),
                                        sibling(library, symbol, "cdotu_"));
    else if (result == DAGBLAS_COMPLEX_DOUBLE)
        differs = writes_first_argument(sibling(library, symbol, "zdotc_"),
                                        sibling(library, symbol, "zdotu_"));
    is_trying = false;
    return differs;
}

bool dgb_is_trying_a_library(void)
{
    return is_trying;
}
