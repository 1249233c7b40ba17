/* A stretch in which a thread works for the library inside the host's BLAS or a driver. It may be a
 * thread that the library did not start, or one that also runs the program's code. */
#ifndef DGB_CODELETS_DUTY_H
#define DGB_CODELETS_DUTY_H

#include "common/float_mode.h"

/* Meanwhile the thread computes in the default mode, and an exit does not wait for the work that
 * the thread itself is doing. */
void dgb_duty_begin(dgb_float_mode *before);
void dgb_duty_end(const dgb_float_mode *before);

bool dgb_is_on_duty(void);

#endif
