/* Told to bind its threads, OpenMP pins the main thread to one core, GNU's even before main begins.
 * Only its list of places then remembers which cores the job was given. */
#ifndef DGB_COMMON_MACHINE_OPENMP_H
#define DGB_COMMON_MACHINE_OPENMP_H

#include <sched.h>
#include <stdbool.h>

/* Adds the places of each OpenMP library that the process has loaded. LLVM's and Intel's pin a
 * thread for asking, so they are asked only if that may happen. */
void dgb_add_openmp_places(cpu_set_t *cores, bool may_be_pinned);

#endif
