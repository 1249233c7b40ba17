/* The command line of `dagblas bench`. */
#ifndef DGB_BENCH_OPTIONS_H
#define DGB_BENCH_OPTIONS_H

#include "measure.h"

enum { MAX_CHOICES = 128, MAX_PROBLEMS = 10000, MAX_JOBS = 256 };

/* The values of one option; every combination of them is run. */
typedef struct choices {
    int count;
    struct choice {
        int64_t value;
        int64_t n, k;     /* the rest of a size */
        const char *text; /* as it was written */
    } at[MAX_CHOICES];
} choices;

typedef struct choice choice;

/* A routine's choice has its index as the value, and as n its precision, or one of these. */
enum { ANY_PRECISION = -1, LATENCY = -2 };

/* The choice of the peers' place is a data_place, or this. */
enum { SAME_PLACE = DATA_PLACES };

/* What one group of arguments asks for. A size of 0 stands for the routine's default. */
typedef struct options {
    choices routines, precisions, sizes, transpositions, sides, triangles, batches, places;
    choices scalars, patterns, calls, gaps;
    choices tiles, workers, math_modes;
    choices peers, peer_place, xt_blocks;
    bool peers_are_named, routines_are_named, precisions_are_named;
    int draws, seed; /* of a sweep; no draws without one */
    effort effort;
    /* For the whole run. */
    int device, jobs;
    bool csv, memory;
} options;

void options_print_help(void);
void options_set_defaults(options *o);

/* Reads up to the next "+" or the end, and moves *arguments past it. Options that the group does
 * not give keep their values. The arguments are cut up in place. False after a complaint. */
bool options_read_group(options *o, char ***arguments);

#endif
