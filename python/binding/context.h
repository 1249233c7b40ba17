/* Contexts, and what the runtime says of its workers. */
#ifndef DGB_PYTHON_BINDING_CONTEXT_H
#define DGB_PYTHON_BINDING_CONTEXT_H

#include "dagblas.h"
#include "python/binding/gil.h"

/* Raises TypeError for anything but a _core.Context. */
dagblas_context *handle_of(nb::handle context);

void bind_context(nb::module_ &module);

#endif
