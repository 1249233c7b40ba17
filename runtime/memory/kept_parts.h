/* Which kept tiles hold the elements of a footprint, and where. */
#ifndef DGB_RUNTIME_MEMORY_KEPT_PARTS_H
#define DGB_RUNTIME_MEMORY_KEPT_PARTS_H

#include "codelets/scattered.h"
#include "runtime/memory/keep.h"

typedef struct dgb_kept_parts {
    dgb_scattered *scattered; /* NULL if there are none */
    /* For each part: a reference to its tile, and the region of that. The rectangles of a list that
     * are not kept make one part, without a region. */
    struct dgb_part_tile {
        dgb_tile *tile;
        dgb_keep *keep;
    } * tiles;
    const char *obstacle; /* why the footprint overlaps a kept region, but has no parts; or NULL */
} dgb_kept_parts;

/* Takes over the footprint. Unless memory runs out, the result has `scattered`, with or without
 * parts. Free it either way. */
dagblas_status dgb_find_kept_parts(dgb_footprint footprint, dagblas_type type,
                                   dgb_kept_parts *parts);

/* Frees whatever the caller has not taken out and replaced with NULL. */
void dgb_kept_parts_free(dgb_kept_parts *parts);

#endif
