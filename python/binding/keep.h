/* Kept arrays: the program's own, and results that wait on a device for someone to ask. */
#ifndef DGB_PYTHON_BINDING_KEEP_H
#define DGB_PYTHON_BINDING_KEEP_H

#include "python/binding/gil.h"

/* From now on, a keep that loses its last reference just stays, with its array. */
void close_keeps();
void lose_keeps_after_fork();

void bind_keep(nb::module_ &module);

#endif
