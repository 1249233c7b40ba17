/* Finds the fastest right parameters for one device and precision. */
#ifndef DGB_TUNE_SEARCH_H
#define DGB_TUNE_SEARCH_H

#include "candidate.h"

enum { MAX_TRIES = 500 };

typedef struct search_limits {
    double seconds;
    int tries;
    int size; /* of the timed product; 0 to suit the device */
} search_limits;

typedef struct finding {
    candidate best;
    bool is_built_in;
    double rate, built_in_rate; /* in FLOP/s */
    int64_t size;
    int tried, rejected;
} finding;

/* Leaves the best in use. False after a complaint, if even the built-in parameters fail. */
bool search_parameters(cl_device_id device, dagblas_type type, search_limits limits,
                       finding *found);

#endif
