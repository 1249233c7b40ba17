/* Calls with given values and given results. They are trials of the engine, so all else in their
 * arrays is NaN and guarded, and they run through either library. */
#ifndef DGB_TESTS_EDGE_CASES_EXAMPLE_H
#define DGB_TESTS_EDGE_CASES_EXAMPLE_H

#include "tests/numerics/engine/backend.h"
#include "tests/support/check.h"

/* Runs the test on each entry that one of the space-separated patterns matches. */
void for_entries(const char *patterns, void (*test)(const entry *e));

/* Options that are not given are column-major, no transposition, lower, non-unit and left, and
 * steps the least that are valid. A batch has `count` such problems. */
trial *begin_batch(const entry *e, problem given, int64_t count);
trial *begin(const entry *e, problem given);
/* Makes the call, fails the test unless all is as expected, and frees the trial. */
void finish(trial *t);
/* The same, where the reference says what to expect. */
void finish_by_reference(trial *t);

typedef struct values {
    const test_number *items;
    int64_t count;
} values;

#define VALUES(...) \
    ((values){(const test_number[]){__VA_ARGS__}, COUNT_OF(((const test_number[]){__VA_ARGS__}))})

/* Values go to consecutive elements of memory, from the operand's offset. */
void give(const operand *x, values given);
void give_all(const operand *x, test_number value);
void expect(const operand *x, values wanted);
/* For the first element, within a few roundings. */
void expect_about(const operand *x, test_number wanted);

/* The entry's last output. */
operand *output_of(const entry *e, const problem *p);
/* Calls give_all on each input. */
void give_all_inputs(const trial *t, test_number value);

#endif
