/* A kernel with values for its parameters, and its neighbours in the search. */
#ifndef DGB_TUNE_CANDIDATE_H
#define DGB_TUNE_CANDIDATE_H

#include <dagblas_cl.h>

typedef dagblas_cl_parameters candidate;

bool same_candidate(const candidate *a, const candidate *b);

/* Neighbours are counted from 0, the most promising first. False after the last. Many are invalid:
 * only the library knows a kernel's rules. */
bool find_neighbour(const candidate *from, int index, candidate *neighbour);

typedef struct description {
    char text[160];
} description;

/* Such as "portable-tiled BM=64 BN=64 ...". */
description describe(const candidate *c);

#endif
