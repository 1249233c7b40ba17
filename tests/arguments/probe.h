/* A valid call, of which each test spoils one argument at a time. */
#ifndef DGB_TESTS_ARGUMENTS_PROBE_H
#define DGB_TESTS_ARGUMENTS_PROBE_H

#include "tests/numerics/engine/backend.h"

typedef struct probe {
    trial *trial;
    const entry *entry;
    call call;

    /* The parameter to spoil. In a grouped batch only the last group is spoiled. */
    const parameter *which;
    argument *argument;
    int group;
    const problem *problem; /* the last one */
} probe;

/* Runs the test on each parameter of each entry, under each combination of options. Then no array
 * may have changed, and no task have run. */
void for_each_parameter(void (*test)(probe *p));

/* Makes the call, which must give this status and a message that names the entry and, unless it is
 * NULL, the culprit. Then makes the arguments valid again. */
void expect_refusal(probe *p, dagblas_status status, const char *culprit);
/* The same for a call that the test has made itself. */
void check_refusal(probe *p, dagblas_status got, dagblas_status status, const char *culprit);

/* These also reach into a grouped batch's lists. */
void set_integer(probe *p, int64_t value);
void set_step(probe *p, int64_t value);
/* Moves the array's operand (in a batch with lists, the last problem's) to an element of `to`. */
void move_operand(probe *p, const array *to, int64_t element);

/* The array's status in the group that starts at `for_a`, and its name in messages. */
dagblas_status status_for(const parameter *array_parameter, dagblas_status for_a);
const char *name_in_messages(const parameter *array_parameter);

/* The tests that both libraries must pass. */
void bad_options(void);
void bad_sizes(void);
void bad_steps(void);
void null_pointers(void);
void overflowing_sizes(void);
void overlapping_operands(void);

#define COMMON_CASES                                                                              \
    TEST_CASE(bad_options), TEST_CASE(bad_sizes), TEST_CASE(bad_steps), TEST_CASE(null_pointers), \
        TEST_CASE(overflowing_sizes), TEST_CASE(overlapping_operands)

#endif
