/* Vectors in kept matrices, divided by the tiles that hold their elements. */
#ifndef DGB_RUNTIME_PLACEMENT_SHARES_H
#define DGB_RUNTIME_PLACEMENT_SHARES_H

#include "common/op.h"
#include "runtime/memory/keep.h"

/* Vectors of n elements each, none with a step of 0. */
typedef struct dgb_vectors {
    int64_t n;
    const dgb_view *view[DGB_OPERANDS]; /* NULL for an operand that is none of them */
    dgb_keep *keep[DGB_OPERANDS];       /* NULL for one that is not kept */
} dgb_vectors;

/* The indices at which each kept vector is in one certain tile. */
typedef struct dgb_share {
    int64_t tile[DGB_OPERANDS], tile_elements[DGB_OPERANDS];
    const dgb_indices *indices; /* in rising order */
    int64_t entries, elements;
} dgb_share;

typedef struct dgb_shares {
    dgb_share *list;
    int64_t count;
    dgb_indices *indices;
} dgb_shares;

/* There are none if a vector covers gaps of its region. Free them even after an error. */
dagblas_status dgb_find_shares(const dgb_vectors *vectors, dgb_shares *shares);
void dgb_shares_free(dgb_shares *shares);

/* The share's elements of one vector. False without memory. */
bool dgb_select_share(const dgb_view *vector, const dgb_share *share, dgb_footprint *selection);

#endif
