/* A trial is one call of one entry: its problems, their memory, and what must come out. */
#ifndef DGB_TESTS_NUMERICS_ENGINE_TRIAL_H
#define DGB_TESTS_NUMERICS_ENGINE_TRIAL_H

#include "tests/numerics/engine/entry.h"

typedef enum trial_kind {
    EXAMPLE, /* in ordinary memory without padding; if drawn, otherwise like a plain one */
    PLAIN,   /* small, with each combination of options in turn */
    CORNER,  /* small, with sizes, scalars and increments of 0 and 1, and shared operands */
    MEDIUM,  /* across the kernels' small blocks */
    LARGE,   /* across their large ones */
    ALIGNED, /* large, with round sizes and addresses, as their fast paths want */
} trial_kind;

enum { MAX_GROUPS = 4 };

typedef struct trial {
    const entry *entry;
    trial_kind kind;
    test_random random;
    int64_t tile;
    int64_t spare; /* more guard elements after each array */
    bool may_keep; /* the arrays are laid out as parts of matrices */

    /* What a group's problems have in common. Only a grouped batch has other than one group. */
    int group_count;
    problem groups[MAX_GROUPS];
    int64_t group_sizes[MAX_GROUPS];

    int64_t problem_count;
    problem *problems;

    int array_count;
    array arrays[MAX_ARRAYS];
    int64_t strides[MAX_PARAMETERS];

    bool is_predicted;
    char notes[384];
} trial;

/* One group of one problem, with no arguments yet. */
trial *trial_create(const entry *e, trial_kind kind, uint64_t seed);
void trial_destroy(trial *t);

/* How many combinations of options the entry has. */
int trial_combinations(const entry *e);
void trial_set_options(const entry *e, problem *p, int64_t combination);
/* Draws the arguments of the kind's trial `number`, then lays it out. `stretch` multiplies the
 * large sizes. */
void trial_draw(trial *t, int number, int stretch);

/* Makes the problems from the groups, and gives their operands a place. Steps that are not 0 in
 * an EXAMPLE's group stay. */
void trial_lay_out(trial *t);

/* Runs the reference, which fills the inputs. */
void trial_predict(trial *t);
/* Makes the call, and collects the arrays. Prints an error and returns false if it fails. */
bool trial_call(trial *t);
/* Whether every array is as predicted. */
bool trial_is_right(trial *t);

/* Adds to what trial_print says, such as what the backend chose. */
void trial_note(trial *t, const char *format, ...) __attribute__((format(printf, 2, 3)));
void trial_print(const trial *t);

#endif
