/* Errors that the program has not seen yet. The library's own marks end when the binding collects a
 * status, which the program does not notice. So these stand in for them. All need the GIL. */
#ifndef DGB_PYTHON_BINDING_UNREPORTED_H
#define DGB_PYTHON_BINDING_UNREPORTED_H

#include <vector>

#include "python/binding/loans.h"

/* An error that is not new is noted only while it is still unreported. */
void note_error(nb::handle context, nb::handle error, bool is_new,
                const std::vector<nb::object> &spoiled);
void mark_reported(nb::handle error);

/* The error that has spoiled one of these arrays, or a null object. */
nb::object error_in(const std::vector<Loan> &loans);

void bind_unreported(nb::module_ &module);

#endif
