/* Submitting a routine with C's arguments. It trusts the sizes that the package gives it. */
#ifndef DGB_PYTHON_BINDING_ROUTINES_H
#define DGB_PYTHON_BINDING_ROUTINES_H

#include "python/binding/gil.h"

void bind_routines(nb::module_ &module);

#endif
