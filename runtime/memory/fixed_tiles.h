/* An array that is not kept, but has a grid of tiles for the length of one call. */
#ifndef DGB_RUNTIME_MEMORY_FIXED_TILES_H
#define DGB_RUNTIME_MEMORY_FIXED_TILES_H

#include "common/view.h"

typedef struct dgb_fixed_array {
    dgb_view view;
    int64_t height, width; /* of a stored tile; equal if the array is a triangle */
} dgb_fixed_array;

enum { DGB_MOST_FIXED_ARRAYS = 3 };

typedef struct dgb_fixed_arrays {
    int count;
    dgb_fixed_array arrays[DGB_MOST_FIXED_ARRAYS];
} dgb_fixed_arrays;

/* Where a block starts in its stored array; `array` is NULL if it is a block of none. */
typedef struct dgb_fixed_place {
    const dgb_fixed_array *array;
    int64_t row, col;
} dgb_fixed_place;

/* `all` may be NULL. */
static inline dgb_fixed_place dgb_find_in_fixed(const dgb_fixed_arrays *all, const dgb_view *block)
{
    for (int i = 0; all && i < all->count; i++) {
        const dgb_view *whole = &all->arrays[i].view;
        const int64_t start = block->offset - whole->offset;
        const dgb_fixed_place at = {&all->arrays[i], start % whole->ld, start / whole->ld};
        if (block->base == whole->base && block->ld == whole->ld && block->type == whole->type &&
            start >= 0 && at.row + block->rows <= whole->rows &&
            at.col + block->cols <= whole->cols)
            return at;
    }
    return (dgb_fixed_place){0};
}

#endif
