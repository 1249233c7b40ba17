/* Readers of one item in an option's list. Each appends what the text stands for, or returns false
 * if it is not valid. */
#ifndef DGB_BENCH_VALUES_H
#define DGB_BENCH_VALUES_H

#include "options.h"

typedef bool item_reader(const char *text, choices *list);

item_reader read_routine, read_precision, read_size, read_transposition, read_side, read_triangle,
    read_scalars, read_place, read_peer_place, read_pattern, read_math_mode, read_peer, read_count,
    read_count_or_zero, read_text;

/* A whole number from `least` to `most`. */
bool read_integer(const char *text, int64_t least, int64_t most, int64_t *value);

/* Appends an item that read_* did not have to check. The count may pass MAX_CHOICES, for the caller
 * to see; nothing is stored there. Always true. */
bool append_choice(choices *list, choice item);

/* ---- Options with a single value. These complain when they fail. ---- */

/* Takes the value from after the '=', or else from the next argument. */
bool take_value(const char *name, char **value, char ***arguments);

bool read_small_number(const char *name, const char *text, int least, int most, int *value);
bool read_seconds(const char *text, double *seconds);

#endif
