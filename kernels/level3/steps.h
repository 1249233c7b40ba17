/* A matrix as the level-3 kernels address it. */
#ifndef DGB_KERNELS_LEVEL3_STEPS_H
#define DGB_KERNELS_LEVEL3_STEPS_H

#include "common/view.h"
#include "dagblas/cl_library.h"

/* Element (i, j), after any transposition, is at offset + i * down + j * across. */
typedef struct dgb_steps {
    cl_long offset, down, across;
} dgb_steps;

static inline dgb_steps dgb_steps_of(const dgb_view *view)
{
    return view->transposed ? (dgb_steps){view->offset, view->ld, 1}
                            : (dgb_steps){view->offset, 1, view->ld};
}

#endif
