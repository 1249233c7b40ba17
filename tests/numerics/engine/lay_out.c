/* Where a trial's operands lie: steps, offsets, strides, and the guards around them. */
#include "tests/numerics/engine/trial.h"

#include "tests/support/check.h"

#include <stdlib.h>

enum { ALIGNMENT = 64, MAX_GUARD = 9 };

static int64_t round_up(int64_t value, int64_t unit)
{
    return (value + unit - 1) / unit * unit;
}

static bool is_tidy(const trial *t)
{
    return t->kind == ALIGNED || t->kind == EXAMPLE;
}

/* Often none, so that a sanitizer or Oclgrind sees a stray read, and size checks must be exact. */
static int64_t draw_gap(trial *t)
{
    if (t->kind == ALIGNED)
        return ALIGNMENT;
    if (t->kind == EXAMPLE)
        return MAX_GUARD;
    return test_random_one_in(&t->random, 3) ? 0 : test_random_between(&t->random, 1, MAX_GUARD);
}

static int64_t draw_step(trial *t, const parameter *which, const operand *x)
{
    static const int64_t increments[] = {1, 1, 1, -1, 2, -2, 3, -3};
    if (which->step == NULL)
        return 1;
    if (x->storage != VECTOR)
        return (operand_run(x) > 0 ? operand_run(x) : 1) + (t->kind == EXAMPLE ? 0 : draw_gap(t));
    if (is_tidy(t))
        return 1;
    if (t->kind == CORNER && t->groups[0].family->level == 1 && test_random_one_in(&t->random, 5))
        return 0;
    return increments[test_random_between(&t->random, 0, COUNT_OF(increments) - 1)];
}

/* The distance between a group's operands. They follow each other, or are blocks of rows of one
 * taller matrix. */
static int64_t draw_spacing(trial *t, operand *x, int64_t count)
{
    if (count > 1 && x->storage == FULL && !is_tidy(t) && test_random_one_in(&t->random, 4)) {
        const int64_t spacing = x->step;
        x->step *= count;
        return spacing;
    }
    return operand_extent(x) + (t->kind == EXAMPLE ? 0 : draw_gap(t));
}

/* Which of `count` places each problem uses. */
static int64_t *draw_slots(trial *t, int64_t count, bool shared)
{
    int64_t *slots = test_allocate(count, sizeof *slots);
    const bool backward = !is_tidy(t) && test_random_one_in(&t->random, 4);
    const bool shuffled = !is_tidy(t) && entry_has_lists(t->entry) && !backward;
    for (int64_t i = 0; i < count; i++) {
        const int64_t other = shuffled ? test_random_between(&t->random, 0, i) : i;
        slots[i] = slots[other];
        slots[other] = backward ? count - 1 - i : i;
    }
    for (int64_t i = 0; shared && i < count; i++)
        slots[i] = shuffled ? slots[i] / 2 : 0;
    return slots;
}

/* Chooses the matrix that the array is, with the operand at an odd place inside it. */
static int64_t place_in_matrix(trial *t, array *memory, const operand *x)
{
    const int64_t run = operand_run(x) > 0 ? operand_run(x) : 1;
    memory->pitch = x->storage == FULL || x->storage == BAND || operand_runs(x) > 1
                        ? operand_pitch(x)
                        : run + draw_gap(t);
    const int64_t row = test_random_between(&t->random, 0, memory->pitch - run);
    memory->kept_rows = test_random_between(&t->random, row + run, memory->pitch);
    return row + memory->pitch * test_random_between(&t->random, 0, 3);
}

static void extend_over(array *memory, const operand *x)
{
    if (memory->length < x->offset + operand_extent(x))
        memory->length = x->offset + operand_extent(x);
}

/* Places one group's operands at the array's end. */
static void place_group(trial *t, int index, int g, problem *problems, array *memory)
{
    const parameter *which = &t->entry->parameters[index];
    const int64_t count = t->group_sizes[g];
    operand *x = operand_of(&t->groups[g], which);
    const int64_t spacing = draw_spacing(t, x, count);
    if (g == 0)
        memory->length = t->may_keep ? place_in_matrix(t, memory, x) : draw_gap(t);

    const bool may_share = t->kind == CORNER || (!which->written && t->kind != EXAMPLE);
    const bool shared = count > 1 && may_share && test_random_one_in(&t->random, 3);
    int64_t *slots = draw_slots(t, count, shared);
    x->array = memory;
    x->offset = memory->length;
    for (int64_t i = 0; i < count; i++) {
        operand *own = operand_of(&problems[i], which);
        *own = *x;
        own->offset += which->is_per_problem ? i : slots[i] * spacing;
        extend_over(memory, own);
    }
    memory->is_shared |= shared;
    t->strides[index] = count > 1 ? (slots[1] - slots[0]) * spacing : spacing;
    free(slots);
}

static void lay_out_array(trial *t, int index)
{
    const parameter *which = &t->entry->parameters[index];
    array *memory = &t->arrays[t->array_count++];
    *memory = (array){.name = which->name,
                      .type = parameter_type(t->entry, which),
                      .random = &t->random,
                      .pitch = 1,
                      .kept_rows = 1};
    problem *problems = t->problems;
    for (int g = 0; g < t->group_count; g++) {
        place_group(t, index, g, problems, memory);
        problems += t->group_sizes[g];
    }
}

static void shape_group(trial *t, problem *group)
{
    const problem given = *group;
    group->family->shape(group);
    for (int i = 0; i < t->entry->parameter_count; i++) {
        const parameter *which = &t->entry->parameters[i];
        if (which->kind != ARRAY)
            continue;
        operand *x = operand_of(group, which);
        const int64_t step = operand_of(&given, which)->step;
        x->step = step != 0 ? step : draw_step(t, which, x);
    }
}

/* At level 1, x and y may be the very same vector. */
static bool draw_identical_vectors(trial *t)
{
    const problem *p = &t->groups[0];
    return t->kind == CORNER && t->entry->batching == SINGLE && p->family->level == 1 &&
           p->x.array != NULL && p->y.array != NULL && p->y.step != 0 &&
           test_random_one_in(&t->random, 6);
}

/* Moves the operands into the first array, as blocks of rows and single rows of one matrix: they
 * interleave without sharing a byte. Those without a step stay where they are. */
static void interleave(trial *t)
{
    operand *blocks[MAX_ARRAYS];
    int count = 0;
    array *memory = NULL;
    int64_t pitch = 0;
    for (int i = 0; i < t->entry->parameter_count; i++) {
        const parameter *which = &t->entry->parameters[i];
        if (which->step == NULL || which->typing != OWN_TYPE)
            continue;
        operand *x = blocks[count++] = operand_of(t->problems, which);
        memory = memory != NULL ? memory : x->array;
        x->array = memory;
        x->offset = pitch;
        pitch += x->storage == VECTOR ? 1 : x->step;
    }
    for (int i = 0; i < count; i++) {
        blocks[i]->step = blocks[i]->step < 0 ? -pitch : pitch;
        memory->pitch = memory->kept_rows = pitch;
        extend_over(memory, blocks[i]);
    }
}

void trial_lay_out(trial *t)
{
    for (int g = 0; g < t->group_count; g++) {
        shape_group(t, &t->groups[g]);
        t->problem_count += t->group_sizes[g];
    }
    t->problems = test_allocate(t->problem_count, sizeof(problem));
    problem *next = t->problems;
    for (int g = 0; g < t->group_count; g++)
        for (int64_t i = 0; i < t->group_sizes[g]; i++)
            *next++ = t->groups[g];

    for (int i = 0; i < t->entry->parameter_count; i++)
        if (t->entry->parameters[i].kind == ARRAY)
            lay_out_array(t, i);
    if (draw_identical_vectors(t))
        t->problems->x = t->problems->y;
    else if (t->groups->family->share != NULL && t->kind != EXAMPLE &&
             test_random_one_in(&t->random, 3))
        t->groups->family->share(t->problems);
    else if (t->entry->batching == SINGLE && !is_tidy(t) && test_random_one_in(&t->random, 8))
        interleave(t);

    for (array *memory = t->arrays; memory < t->arrays + t->array_count; memory++) {
        memory->length += draw_gap(t) + t->spare;
        memory->length = round_up(memory->length > 0 ? memory->length : 1, memory->pitch);
        array_create(memory);
    }
}
