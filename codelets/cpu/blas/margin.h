/* The level-2 kernels of OpenBLAS read a little before or past their operands: an element of a
 * vector, or the rest of a register. That faults only across the edge of a page. */
#ifndef DGB_CODELETS_CPU_BLAS_MARGIN_H
#define DGB_CODELETS_CPU_BLAS_MARGIN_H

#include "common/view.h"

/* Whether such a read could leave the pages that hold the array. */
bool dgb_lacks_margins(const dgb_view *vector);
bool dgb_lacks_end_margin(const dgb_view *matrix);

/* Turns the view to a contiguous copy. Returns the memory to free, or NULL if there is none. */
void *dgb_copy_with_margins(dgb_view *vector);
void dgb_copy_back(const dgb_view *copy, const dgb_view *vector);

#endif
