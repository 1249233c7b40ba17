/* Waiting for jobs and listening to them, and the steward, which finishes those that nobody awaits.
 */
#ifndef DGB_PYTHON_BINDING_WAITING_H
#define DGB_PYTHON_BINDING_WAITING_H

#include "python/binding/gil.h"

/* Before a submission. Starts the steward if need be, and frees what complete jobs hold. */
void prepare_to_submit();

void forget_steward_after_fork();

void bind_waiting(nb::module_ &module);

#endif
