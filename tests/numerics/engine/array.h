/* The memory behind one array argument, and the reference's model of it.
 *
 * It starts as signalling NaNs, and an element gets a number only when the reference reads it. So
 * all that the definition does not use is poison, and all that it does not write is a guard. */
#ifndef DGB_TESTS_NUMERICS_ENGINE_ARRAY_H
#define DGB_TESTS_NUMERICS_ENGINE_ARRAY_H

#include "tests/support/element.h"
#include "tests/support/random.h"

#include <CL/cl.h>
#include <math.h>

/* A right result lies within `error` of `value`, in magnitude(). */
typedef struct estimate {
    test_number value;
    long double error;
} estimate;

static inline long double magnitude(test_number number)
{
    return fabsl(creall(number)) + fabsl(cimagl(number));
}

typedef struct array {
    const char *name;
    dagblas_type type;
    int64_t length;
    test_random *random;

    void *before, *after; /* the contents on either side of the call */
    uint8_t *states;      /* the flags below, for each element */
    estimate *expected;   /* where WRITTEN */
    bool is_touched;      /* by the reference */
    bool is_shared;       /* by problems of a batch */

    /* The array as a column-major matrix that the runtime may keep. */
    int64_t pitch, kept_rows;

    /* Where the call finds it. */
    void *host;
    cl_mem buffer;
} array;

enum { FILLED = 1, WRITTEN = 2, REAL_ONLY = 4 };

/* Allocates and poisons an array whose type and length are set. */
void array_create(array *memory);
void array_destroy(array *memory);

static inline size_t array_bytes(const array *memory)
{
    return (size_t)memory->length * test_size_of(memory->type);
}

/* Chooses what an element holds before the call. */
void array_fill(array *memory, int64_t index, test_number value);
void array_fill_run(array *memory, int64_t first, int64_t count, test_number value);

/* What a filled or written element holds at this point of the reference. */
estimate array_read(const array *memory, int64_t index);
void array_write(array *memory, int64_t index, estimate result, bool real_only);
/* Lets the reference run again on the same inputs. */
void array_forget_writes(array *memory);

/* Whether `after` is within the estimates where written, and bit for bit `before` elsewhere.
 * Prints the first few elements that are not. */
bool array_is_right(const array *memory);

#endif
