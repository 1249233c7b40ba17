#include "tests/edge_cases/example.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void for_entries(const char *patterns, void (*test)(const entry *e))
{
    char pattern[32];
    int length = 0;
    for (const char *rest = patterns; sscanf(rest, "%31s%n", pattern, &length) == 1;
         rest += length) {
        int matches = 0;
        for (const entry *e = entries; e < entries + entry_count; e++)
            if (entry_matches(e, pattern) && entry_has_reference(e)) {
                if (!backend_skips(e))
                    test(e);
                matches++;
            }
        CHECK_THAT(matches > 0, "no entry matches %s", pattern);
    }
}

static int64_t given_or(int64_t given, int64_t otherwise)
{
    return given != 0 ? given : otherwise;
}

trial *begin_batch(const entry *e, problem given, int64_t count)
{
    trial *t = trial_create(e, EXAMPLE, (uint64_t)(e - entries));
    given.family = t->groups->family;
    given.type = e->type;
    given.random = &t->random;
    given.layout = given_or(given.layout, DAGBLAS_COL_MAJOR);
    given.transa = given_or(given.transa, DAGBLAS_NO_TRANS);
    given.transb = given_or(given.transb, DAGBLAS_NO_TRANS);
    given.uplo = given_or(given.uplo, DAGBLAS_LOWER);
    given.diag = given_or(given.diag, DAGBLAS_NON_UNIT);
    given.side = given_or(given.side, DAGBLAS_LEFT);
    given.norm = given_or(given.norm, DAGBLAS_NORM_ONE);
    t->groups[0] = given;
    t->group_sizes[0] = count;
    trial_lay_out(t);
    return t;
}

trial *begin(const entry *e, problem given)
{
    return begin_batch(e, given, 1);
}

void finish(trial *t)
{
    if (!trial_call(t) || !trial_is_right(t)) {
        trial_print(t);
        FAIL("%s is wrong", t->entry->name);
    }
    trial_destroy(t);
}

void finish_by_reference(trial *t)
{
    trial_predict(t);
    finish(t);
}

void give(const operand *x, values given)
{
    for (int64_t i = 0; i < given.count; i++)
        array_fill(x->array, x->offset + i, given.items[i]);
}

void give_all(const operand *x, test_number value)
{
    array_fill_run(x->array, x->offset, operand_extent(x), value);
}

void expect(const operand *x, values wanted)
{
    for (int64_t i = 0; i < wanted.count; i++)
        array_write(x->array, x->offset + i,
                    (estimate){test_round(x->array->type, wanted.items[i]), 0}, false);
}

void expect_about(const operand *x, test_number wanted)
{
    const long double error = 4 * test_roundoff(x->array->type) * magnitude(wanted);
    array_write(x->array, x->offset, (estimate){wanted, error}, false);
}

operand *output_of(const entry *e, const problem *p)
{
    int i = e->parameter_count - 1;
    while (!e->parameters[i].written)
        i--;
    return operand_of(p, &e->parameters[i]);
}

void give_all_inputs(const trial *t, test_number value)
{
    for (int i = 0; i < t->entry->parameter_count; i++) {
        const parameter *which = &t->entry->parameters[i];
        if (which->kind == ARRAY && !which->written)
            give_all(operand_of(t->problems, which), value);
    }
}
