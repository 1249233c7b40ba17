/* Which arrays are lent, and to which jobs. A lent array is read-only, and so are those of which it
 * is a view. All of this needs the GIL. */
#ifndef DGB_PYTHON_BINDING_LOANS_H
#define DGB_PYTHON_BINDING_LOANS_H

#include <list>
#include <vector>

#include "python/binding/gil.h"

struct Job;
using Borrowers = std::list<Job *>; /* oldest first */

struct Loan {
    nb::object array;
    bool is_base; /* only a view of it was given */
    Job *job;     /* null for a keep */
    Borrowers::iterator place;
};

void lend(nb::handle array, Job *job, std::vector<Loan> &loans);
/* The loan still holds its reference. */
void take_back(const Loan &loan);

/* Null if the array is not lent. */
const Borrowers *borrowers_of(nb::handle array);

void bind_loans(nb::module_ &module);

#endif
