/* The library computes in IEEE's default mode: to nearest, with subnormal numbers, and with no
 * traps. The program's threads may be in another, which -ffast-math or -ffpe-trap has set. */
#ifndef DGB_COMMON_FLOAT_MODE_H
#define DGB_COMMON_FLOAT_MODE_H

#include <fenv.h>
#include <stdbool.h>
#ifdef __SSE2__
#include <xmmintrin.h>
#endif

typedef struct dgb_float_mode {
    bool is_saved;
    fenv_t saved;
} dgb_float_mode;

/* Puts this thread in the default mode. On x86 that costs one test if it is there already. */
static inline void dgb_float_mode_enter(dgb_float_mode *before)
{
    before->is_saved = true;
#ifdef __SSE2__
    before->is_saved = (_mm_getcsr() & ~(unsigned)_MM_EXCEPT_MASK) != _MM_MASK_MASK;
#endif
    if (before->is_saved) {
        (void)fegetenv(&before->saved);
        (void)fesetenv(FE_DFL_ENV);
    }
}

static inline void dgb_float_mode_leave(const dgb_float_mode *before)
{
    if (before->is_saved)
        (void)fesetenv(&before->saved);
}

#endif
