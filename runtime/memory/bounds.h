/* What many rectangles have in common, which tells at once that another overlaps all or none of
 * them. Memory is seen as a matrix whose columns are one pitch long, and a rectangle as a box in
 * it.
 */
#ifndef DGB_RUNTIME_MEMORY_BOUNDS_H
#define DGB_RUNTIME_MEMORY_BOUNDS_H

#include "common/rect.h"

/* Its bytes are counted from the start of each column, and may lie before or past that column. */
typedef struct dgb_box {
    int64_t first_col, end_col, first_byte, end_byte;
} dgb_box;

typedef struct dgb_bounds {
    int64_t pitch;
    dgb_box hull; /* holds every rectangle */
    dgb_box core; /* the latest beginnings and earliest ends of boxes that lie inside them */
} dgb_bounds;

dgb_bounds dgb_bounds_of(const dgb_rect *rect, int64_t pitch);

/* These take bounds of one pitch. Where a test cannot tell, it says no. */
void dgb_bounds_add(dgb_bounds *to, const dgb_bounds *more);
bool dgb_bounds_miss_all(const dgb_bounds *one, const dgb_bounds *many);
bool dgb_bounds_meet_all(const dgb_bounds *one, const dgb_bounds *many);

#endif
