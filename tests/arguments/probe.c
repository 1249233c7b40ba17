#include "tests/arguments/probe.h"

#include "tests/support/check.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

/* Room to move any operand onto any other. */
enum { LARGEST_OPERAND = 512, SPARE_ELEMENTS = 16 * LARGEST_OPERAND };

static int64_t refusals;

static void probe_trial(trial *t, void (*test)(probe *p))
{
    backend_lend(t);
    probe p = {.trial = t,
               .entry = t->entry,
               .call = call_of(t),
               .group = t->group_count - 1,
               .problem = &t->problems[t->problem_count - 1]};
    for (int i = 0; i < t->entry->parameter_count; i++) {
        p.which = &t->entry->parameters[i];
        p.argument = &p.call.arguments[i];
        test(&p);
    }
    call_destroy(&p.call);
    CHECK_THAT(backend_collect(t) && trial_is_right(t), "a refused %s had an effect",
               t->entry->name);
}

void for_each_parameter(void (*test)(probe *p))
{
    refusals = 0;
    for (const entry *e = entries; e < entries + entry_count; e++)
        for (int combination = 0; combination < trial_combinations(e); combination++) {
            trial *t = trial_create(e, EXAMPLE, (uint64_t)((e - entries) * 1000 + combination));
            t->spare = SPARE_ELEMENTS;
            trial_draw(t, combination, 1);
            probe_trial(t, test);
            trial_destroy(t);
        }
    CHECK(refusals > 0);
    printf("  %lld calls refused\n", (long long)refusals);
}

static bool has_word(const char *text, const char *word)
{
    for (const char *at = strstr(text, word); at != NULL; at = strstr(at + 1, word))
        if ((at == text || !isalnum((unsigned char)at[-1])) &&
            !isalnum((unsigned char)at[strlen(word)]))
            return true;
    return false;
}

void check_refusal(probe *p, dagblas_status got, dagblas_status status, const char *culprit)
{
    const char *message = dagblas_last_error();
    if (got != status || !has_word(message, p->entry->name) ||
        (culprit != NULL && !has_word(message, culprit))) {
        trial_print(p->trial);
        FAIL("with a bad %s that call should give %d (%s), but gave %d: \"%s\"", p->which->name,
             (int)status, dagblas_status_string(status), (int)got,
             got == DAGBLAS_SUCCESS ? "" : message);
    }
    refusals++;
    call_destroy(&p->call);
    p->call = call_of(p->trial);
}

void expect_refusal(probe *p, dagblas_status status, const char *culprit)
{
    check_refusal(p, backend_submit(p->trial, &p->call), status, culprit);
}

void set_integer(probe *p, int64_t value)
{
    p->argument->size = value;
    p->argument->option = (unsigned)value;
    if (p->which->kind == OPTION)
        ((dagblas_transpose *)p->argument->address)[p->group] = (dagblas_transpose)value;
    else if (p->which->kind != GROUP_COUNT)
        ((int64_t *)p->argument->address)[p->group] = value;
}

void set_step(probe *p, int64_t value)
{
    p->argument->step = value;
    if (p->entry->batching == GROUPED)
        p->argument->steps[p->group] = value;
}

void move_operand(probe *p, const array *to, int64_t element)
{
    const int64_t last = p->trial->problem_count - 1;
    const size_t size = test_size_of(parameter_type(p->entry, p->which));
    void *address = backend_uses_buffers ? NULL : (char *)to->host + (size_t)element * size;
    p->argument->buffer = to->buffer;
    if (is_listed(p->entry, p->which)) {
        ((void **)p->argument->address)[last] = address;
        p->argument->offsets[last] = element;
        /* A list has one buffer, so the other problems move too: to its spare end. */
        for (int64_t i = 0; i < last && to != operand_of(p->problem, p->which)->array; i++)
            p->argument->offsets[i] += to->length - SPARE_ELEMENTS + LARGEST_OPERAND;
    } else {
        p->argument->address = address;
        p->argument->offset = element;
    }
}

dagblas_status status_for(const parameter *array_parameter, dagblas_status for_a)
{
    return (dagblas_status)(for_a + array_parameter->null - DAGBLAS_NULL_A);
}

const char *name_in_messages(const parameter *array_parameter)
{
    return strcmp(array_parameter->name, "ap") == 0 ? "a" : array_parameter->name;
}
