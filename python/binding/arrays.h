/* All that the binding knows of NumPy's arrays. */
#ifndef DGB_PYTHON_BINDING_ARRAYS_H
#define DGB_PYTHON_BINDING_ARRAYS_H

#include <algorithm>

#include "dagblas.h"
#include "python/binding/gil.h"

struct Span {
    const char *start, *end;

    bool overlaps(const Span &other) const
    {
        return std::max(start, other.start) < std::min(end, other.end);
    }
};

/* These raise TypeError for anything but an array. */
Span span_of(nb::handle object);
/* As the library wants it: the lowest address of a vector, and otherwise the first element. */
void *address_of(nb::handle object);
/* A matrix or a vector if it can be, and otherwise all the bytes that the array spans. */
dagblas_region region_of(nb::handle object);
bool is_writable(nb::handle array);
void set_writable(nb::handle array, bool is_writable);
/* Of the elements that are not 0, and of all. It may give up the GIL. */
Py_ssize_t count_nonzero(nb::handle array);
Py_ssize_t count_elements(nb::handle array);

/* The array of which this one is a view, or a null handle. */
nb::handle parent_of(nb::handle array);
/* The last of those, or the array itself. */
nb::handle owner_of(nb::handle array);

void bind_arrays(nb::module_ &module);

#endif
