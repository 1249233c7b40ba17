#include "tests/numerics/engine/trial.h"

#include "tests/numerics/engine/backend.h"
#include "tests/support/check.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

trial *trial_create(const entry *e, trial_kind kind, uint64_t seed)
{
    trial *t = test_allocate(1, sizeof *t);
    t->entry = e;
    t->kind = kind;
    t->random.state = seed;
    t->group_count = 1;
    t->group_sizes[0] = 1;
    const family *description = family_named(e->description_name);
    for (int g = 0; g < MAX_GROUPS; g++)
        t->groups[g] = (problem){.family = description, .type = e->type, .random = &t->random};
    return t;
}

void trial_destroy(trial *t)
{
    for (int i = 0; i < t->array_count; i++)
        array_destroy(&t->arrays[i]);
    free(t->problems);
    free(t);
}

void trial_predict(trial *t)
{
    const family *description = t->groups[0].family;
    t->is_predicted = true;
    for (int64_t i = 0; i < t->problem_count; i++) {
        if (description->prepare != NULL)
            description->prepare(&t->problems[i]);
        description->reference(&t->problems[i]);
    }
}

bool trial_call(trial *t)
{
    backend_lend(t);
    call c = call_of(t);
    dagblas_status status = backend_submit(t, &c);
    /* Scalars and lists need last only until the entry returns. */
    call_destroy(&c);
    if (status == DAGBLAS_SUCCESS)
        status = backend_wait(t);
    if (status != DAGBLAS_SUCCESS)
        printf("  status %d: %s\n", (int)status, dagblas_last_error());
    return backend_collect(t) && status == DAGBLAS_SUCCESS;
}

static void predict_from_solution(trial *t)
{
    for (int i = 0; i < t->array_count; i++)
        array_forget_writes(&t->arrays[i]);
    for (int64_t i = 0; i < t->problem_count; i++) {
        t->problems[i].has_run = true;
        t->problems[i].family->reference(&t->problems[i]);
    }
}

bool trial_is_right(trial *t)
{
    if (t->groups[0].family->is_solve && t->is_predicted)
        predict_from_solution(t);
    bool is_right = true;
    for (int i = 0; i < t->array_count; i++)
        is_right &= array_is_right(&t->arrays[i]);
    return is_right;
}

void trial_note(trial *t, const char *format, ...)
{
    const size_t used = strlen(t->notes);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(t->notes + used, sizeof t->notes - used, format, arguments);
    va_end(arguments);
}

static const char *option_name(int64_t value)
{
    static const char *const names[][4] = {{"row", "col"},
                                           {"N", "T", "C"},
                                           {"upper", "lower", "full"},
                                           {"non-unit", "unit"},
                                           {"left", "right"},
                                           {"correlation", "convolution"},
                                           {"max", "one", "inf", "frobenius"}};
    /* CBLAS numbers them 101, 102; 111, 112, 113; and so on. */
    return names[value / 10 - 10][value % 10 - 1];
}

static void print_argument(const trial *t, const problem *p, int index)
{
    const parameter *which = &t->entry->parameters[index];
    if (which->kind == OPTION)
        printf(" %s=%s", which->name, option_name(*integer_of(p, which)));
    if (which->kind == SIZE)
        printf(" %s=%" PRId64, which->name, *integer_of(p, which));
    if (which->kind == SCALAR)
        printf(" %s=%.3Lg%+.3Lgi", which->name, creall(*scalar_of(p, which)),
               cimagl(*scalar_of(p, which)));
    if (which->kind != ARRAY)
        return;
    const operand *x = operand_of(p, which);
    printf(" %s=%s+%" PRId64, which->name, x->array->name, x->offset);
    if (which->step != NULL)
        printf(" %s=%" PRId64, which->step, x->step);
}

void trial_print(const trial *t)
{
    enum { PROBLEMS_SHOWN = 6 };
    printf("  %s, problems: %" PRId64 ", %s\n", t->entry->name, t->problem_count, t->notes);
    for (int64_t i = 0; i < t->problem_count && i < PROBLEMS_SHOWN; i++) {
        printf("   ");
        for (int index = 0; index < t->entry->parameter_count; index++)
            print_argument(t, &t->problems[i], index);
        printf("\n");
    }
    (void)fflush(stdout);
}
