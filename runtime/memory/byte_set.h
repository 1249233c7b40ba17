/* Any set of addresses, as spans. Unlike a footprint, it can have parts taken out. */
#ifndef DGB_RUNTIME_MEMORY_BYTE_SET_H
#define DGB_RUNTIME_MEMORY_BYTE_SET_H

#include <stdbool.h>
#include <stdint.h>

typedef struct dgb_span {
    int64_t start, end;
} dgb_span;

/* All zeros is the empty set. A function that returns false has run out of memory, and has left the
 * set as it was. */
typedef struct dgb_byte_set {
    dgb_span *spans;
    int64_t count, capacity;
    int64_t ordered_count; /* spans before this one are sorted and apart */
} dgb_byte_set;

bool dgb_byte_set_add(dgb_byte_set *set, dgb_span span);
bool dgb_byte_set_subtract(dgb_byte_set *set, dgb_byte_set *taken);
bool dgb_byte_set_meets(dgb_byte_set *set, dgb_span span);
void dgb_byte_set_clear(dgb_byte_set *set);

#endif
