/* DAGBLAS_MATH and DAGBLAS_EMULATE. Each function reads its variable afresh. */
#ifndef DGB_COMMON_MATH_MODE_H
#define DGB_COMMON_MATH_MODE_H

#include "dagblas/status.h"
#include "dagblas/types.h"

static inline bool dgb_is_math_mode(dagblas_math_mode mode)
{
    return (unsigned)mode <= DAGBLAS_MATH_EMULATED;
}

dagblas_status dgb_read_math_mode(dagblas_math_mode *mode);

/* Whether DAGBLAS_MATH_EMULATED is to emulate even where that is slower. */
dagblas_status dgb_read_emulation_choice(bool *is_forced);

/* The part of a device's memory that the workspace of emulated products may fill. */
static inline int64_t dgb_emulation_share_of(int64_t memory_bytes)
{
    return memory_bytes / 8;
}

#endif
