/* Statuses as Python's exceptions. */
#ifndef DGB_PYTHON_BINDING_ERRORS_H
#define DGB_PYTHON_BINDING_ERRORS_H

#include "dagblas.h"
#include "python/binding/gil.h"

constexpr const char *lost_in_fork = "the result was not yet home when the process forked";

nb::object exception_for(dagblas_status status, const char *message);
[[noreturn]] void fail(dagblas_status status, const char *message);

/* For what a dagblas function has just returned to this thread. */
inline void check(dagblas_status status)
{
    if (status != DAGBLAS_SUCCESS)
        fail(status, dagblas_last_error());
}

void bind_errors(nb::module_ &module);

#endif
