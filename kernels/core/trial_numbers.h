/* Data for the trials of vendors' kernels. */
#ifndef DGB_KERNELS_CORE_TRIAL_NUMBERS_H
#define DGB_KERNELS_CORE_TRIAL_NUMBERS_H

#include <stdint.h>

/* From -largest to largest, with no pattern that a wrong index would keep. */
static inline int dgb_trial_integer(int64_t seed, int largest)
{
    const uint32_t mixed = (uint32_t)seed * 2654435761U;
    return (int)((mixed ^ mixed >> 15) * 2246822519U >> 16) % (2 * largest + 1) - largest;
}

#endif
