/* A new array has no pages yet. Left to its download, getting them stalls the device's copies. */
#ifndef DGB_PYTHON_BINDING_PAGES_H
#define DGB_PYTHON_BINDING_PAGES_H

#include "python/binding/gil.h"

void bind_pages(nb::module_ &module);

#endif
