/* The settings that a peer tries on a problem, of which its row shows the best. */
#ifndef DGB_BENCH_VARIANTS_H
#define DGB_BENCH_VARIANTS_H

#include "options.h"

typedef struct variants {
    int count; /* at least 1 */
    setting at[MAX_CHOICES];
} variants;

variants variants_of(const library *peer, const problem *p, const options *o);

#endif
