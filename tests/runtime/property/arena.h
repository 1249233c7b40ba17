/* One array on which random calls are made, with its model and what is expected of each call. */
#ifndef DGB_TESTS_RUNTIME_PROPERTY_ARENA_H
#define DGB_TESTS_RUNTIME_PROPERTY_ARENA_H

#include <pthread.h>

#include "tests/runtime/property/model.h"
#include "tests/support/random.h"

enum { CONTEXTS = 3, MOST_KEEPS = 3, MOST_HOLDS = 2, MOST_CALLS = 1024, LANES = 3 };

typedef struct expectation {
    dagblas_request *request;
    mark read; /* MARKED: it must fail; UNMARKED: it must succeed */
    const char *name;
} expectation;

typedef struct claim {
    matrix region;
    dagblas_context *context;
} claim;

/* While it lasts, operands have no gaps, and each follows that of the call before in its lane. */
typedef struct burst {
    bool is_on;
    int64_t gap, next_start[LANES];
    int lane;
} burst;

typedef struct arena {
    pthread_mutex_t turn; /* threads take turns, which fixes the order that the model follows */
    model shadow;
    test_random random;
    int64_t largest_size;
    bool allows_failure, is_pinned;
    burst burst;
    dagblas_context *contexts[CONTEXTS], *holder;
    claim keeps[MOST_KEEPS], holds[MOST_HOLDS];
    int keep_count, hold_count, call_count;
    expectation calls[MOST_CALLS];
    void *garbage[MOST_CALLS]; /* to free once the call with that index is over */
    matrix last_output;
    int64_t refusals, failures;
} arena;

void arena_open(arena *a, uint64_t seed, int64_t largest_size);
void arena_close(arena *a);

/* A round fills the array, makes calls without waiting, and then checks every status and value. */
void arena_begin_round(arena *a);
void arena_end_round(arena *a);

int64_t draw_size(arena *a);
int64_t draw_length(arena *a); /* of a vector that may fill many columns */
dagblas_context *draw_context(arena *a);

/* Often on a kept region or on the last output, and with a pitch that other views share. */
matrix draw_matrix(arena *a, int64_t rows, int64_t cols, dagblas_layout layout, bool is_complex);
matrix draw_vector(arena *a, int64_t n);

double *address_of(const arena *a, const matrix *m);
int64_t leading_dimension(const matrix *m, dagblas_layout layout);
dagblas_region region_of(const arena *a, const matrix *m);

/* Where the request of a call goes that reads bytes with that mark. */
dagblas_request **expect(arena *a, const char *name, mark read);

/* Each makes one random call, and follows it in the model. */
void draw_routine(arena *a);
void draw_host_access(arena *a);

/* Several independent calls in a row, which can share bundles. */
void draw_burst(arena *a);

/* Needs fewer than MOST_HOLDS. */
void hold_region(arena *a, matrix region);
void release_hold(arena *a);
void drop_keep(arena *a, int index);

#endif
