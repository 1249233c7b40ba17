/* Keeps StarPU 1.4 from two things that no setting turns off, and that a guest in the program's
 * process must not do. It warns at each start if it has no installed models. And it starts and
 * stops PAPI, which ends the program's own use of that, leaves SIGPROF ignored, and crashes at the
 * next start if the last starpu_shutdown came from another thread. */
#ifndef DGB_RUNTIME_STARPU_MANNERS_H
#define DGB_RUNTIME_STARPU_MANNERS_H

#include <stdbool.h>

/* Around starpu_init. */
void dgb_manners_begin(void);
void dgb_manners_end(bool starpu_started);

#endif
