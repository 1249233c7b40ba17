/* Arrays, scalars and lists that are missing, and operands that overlap. The overlaps that are
 * allowed are among the sweep's layouts. */
#include "tests/arguments/probe.h"

static void remove_array(probe *p)
{
    const char *name = name_in_messages(p->which);
    p->argument->address = NULL;
    p->argument->buffer = NULL;
    expect_refusal(p, p->which->null, name);
    if (entry_has_lists(p->entry)) {
        ((void **)p->argument->address)[p->trial->problem_count - 1] = NULL;
        p->argument->offsets = NULL;
        expect_refusal(p, p->which->null, name);
    }
    if (p->entry->batching == GROUPED) {
        p->argument->steps = NULL;
        expect_refusal(p, p->which->invalid, p->which->step);
    }
}

static void remove_pointer(probe *p)
{
    const parameter *which = p->which;
    if (which->kind == ARRAY && !which->optional) {
        remove_array(p);
    } else if (which->kind == SCALAR && scalar_is_by_address(p->entry, which)) {
        p->argument->address = NULL;
        expect_refusal(p, which->null, which->name);
    } else if (p->entry->batching == GROUPED && which->kind != GROUP_COUNT &&
               which->invalid != DAGBLAS_INVALID_LAYOUT) {
        p->argument->address = NULL;
        expect_refusal(p, which->invalid, which->name);
    }
}

void null_pointers(void)
{
    for_each_parameter(remove_pointer);
}

/* The output's first element then holds the last byte of the other operand. */
static void move_onto_end(probe *p, const operand *other)
{
    const int64_t end =
        (other->offset + operand_extent(other)) * (int64_t)test_size_of(other->array->type);
    const int64_t size = (int64_t)test_size_of(parameter_type(p->entry, p->which));
    move_operand(p, other->array, (end - 1) / size);
}

/* The last problem's output starts on the last element of the one before. */
static void overlap_two_problems(probe *p)
{
    const operand *before = operand_of(p->problem - 1, p->which);
    if (p->entry->batching == STRIDED)
        p->argument->stride = operand_extent(before) - 1;
    else
        move_onto_end(p, before);
    expect_refusal(p, status_for(p->which, DAGBLAS_OVERLAPPING_A), name_in_messages(p->which));
}

static void overlap_output(probe *p)
{
    /* One number that lies on another is the same operand. */
    if (!p->which->written || entry_matches(p->entry, "scalar_*"))
        return;
    for (int i = 0; i < p->entry->parameter_count; i++) {
        const parameter *other = &p->entry->parameters[i];
        if (other->kind != ARRAY || other == p->which)
            continue;
        /* Of two outputs, the status names the first. */
        const parameter *named = other->written && other < p->which ? other : p->which;
        move_onto_end(p, operand_of(p->problem, other));
        expect_refusal(p, status_for(named, DAGBLAS_OVERLAPPING_A), name_in_messages(other));
    }
    if (p->entry->batching != SINGLE && !p->which->is_per_problem)
        overlap_two_problems(p);
}

void overlapping_operands(void)
{
    for_each_parameter(overlap_output);
}
