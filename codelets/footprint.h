/* The bytes of host memory that a tile stands for. A device holds them packed: run after run,
 * rectangle after rectangle, with no gaps. */
#ifndef DGB_CODELETS_FOOTPRINT_H
#define DGB_CODELETS_FOOTPRINT_H

#include <string.h>

#include "common/rect.h"

typedef struct dgb_footprint {
    int64_t start, end; /* of all of it */
    int64_t bytes;
    int64_t count;      /* of rectangles: more than one only for a batch */
    dgb_rect single;    /* if count is 1 */
    dgb_rect *list;     /* otherwise: sorted, with no repeats */
    int64_t *positions; /* of each of the list in the packed form */
} dgb_footprint;

/* With DGB_WHOLE, any footprint whole. Otherwise its packed form is a matrix of `order` rows, and
 * this is a block of it, as far as that lies on one side of a diagonal. The diagonal's elements
 * have that row in column 0, and belong to either side. */
typedef struct dgb_mask {
    dgb_part part;
    int32_t element_size, order;
    int32_t top, bottom, left, right, diagonal;
} dgb_mask;

#define DGB_NO_MASK ((dgb_mask){.part = DGB_WHOLE})

/* A triangle of a footprint that is a square matrix. */
static inline dgb_mask dgb_triangle_mask(dgb_part part, int64_t order, int64_t element_size)
{
    const int32_t edge = (int32_t)order;
    return (dgb_mask){part, (int32_t)element_size, edge, 0, edge, 0, edge, 0};
}

static inline bool dgb_masks_are_equal(const dgb_mask *a, const dgb_mask *b)
{
    return a->part == b->part && (a->part == DGB_WHOLE || memcmp(a, b, sizeof *a) == 0);
}

/* Rows top .. bottom - 1 of one of its columns, which may be none. */
typedef struct dgb_mask_rows {
    int64_t top, bottom;
} dgb_mask_rows;

dgb_mask_rows dgb_rows_of_mask(const dgb_mask *mask, int64_t column);

dgb_footprint dgb_footprint_of_rect(dgb_rect rect);

/* Takes over `rects`, which come from malloc, in any order. False if memory ran out. */
bool dgb_footprint_of_list(dgb_footprint *footprint, dgb_rect *rects, int64_t count);

void dgb_footprint_free(dgb_footprint *footprint);

static inline const dgb_rect *dgb_footprint_rects(const dgb_footprint *footprint)
{
    return footprint->list ? footprint->list : &footprint->single;
}

/* A total order, by start first. */
int dgb_footprint_compare(const dgb_footprint *a, const dgb_footprint *b);

bool dgb_footprints_overlap(const dgb_footprint *a, const dgb_footprint *b);

/* Where one of its rectangles is in the packed form; 0 for any other rectangle. */
int64_t dgb_footprint_position(const dgb_footprint *footprint, const dgb_rect *rect);

/* What is left of the rectangle that holds a position of the packed form. The position must begin a
 * run, unless it lies in the rectangle's last. */
dgb_rect dgb_footprint_rest_of_rect(const dgb_footprint *footprint, int64_t position);

/* Copy bytes from .. from + count - 1 of the packed form out of and into host memory. */
void dgb_footprint_pack(const dgb_footprint *footprint, int64_t from, int64_t count, char *packed);
void dgb_footprint_unpack(const dgb_footprint *footprint, dgb_mask mask, int64_t from,
                          int64_t count, char *packed);

static inline char *dgb_pointer_to(int64_t address)
{
    return (char *)(intptr_t)address; /* NOLINT(performance-no-int-to-ptr): it was a pointer */
}

#endif
