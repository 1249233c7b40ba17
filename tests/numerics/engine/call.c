#include "tests/numerics/engine/call.h"

#include "tests/support/check.h"

#include <stdlib.h>
#include <string.h>

/* A parameter takes at most this many lists, of items no larger than a double complex. */
enum { LISTS_PER_PARAMETER = 3, ITEM_BYTES = 16 };

static size_t list_bytes(const trial *t)
{
    return (size_t)(t->problem_count + MAX_GROUPS) * ITEM_BYTES;
}

static void *new_list(call *c, const trial *t)
{
    void *list = c->pool + c->pool_used;
    c->pool_used += list_bytes(t);
    return list;
}

static argument integer_argument(call *c, const trial *t, const parameter *which)
{
    argument a = {.address = new_list(c, t)};
    for (int g = MAX_GROUPS - 1; g >= 0; g--) {
        a.size = which->kind == GROUP_SIZE ? t->group_sizes[g] : *integer_of(&t->groups[g], which);
        a.option = (unsigned)a.size;
        if (which->kind == OPTION)
            ((dagblas_transpose *)a.address)[g] = (dagblas_transpose)a.size;
        else
            ((int64_t *)a.address)[g] = a.size;
    }
    return a;
}

static argument scalar_argument(call *c, const trial *t, const parameter *which)
{
    const long double first = creall(*scalar_of(&t->groups[0], which));
    const argument a = {
        .as_float = (float)first, .as_double = (double)first, .address = new_list(c, t)};
    const bool per_problem = t->entry->batching == LISTED;
    for (int64_t i = 0; i < (per_problem ? t->problem_count : t->group_count); i++) {
        const problem *p = per_problem ? &t->problems[i] : &t->groups[i];
        test_store(parameter_type(t->entry, which), a.address, i, *scalar_of(p, which));
    }
    return a;
}

static void *host_address(const operand *x)
{
    if (x->array->host == NULL)
        return NULL;
    return (char *)x->array->host + (size_t)x->offset * test_size_of(x->array->type);
}

/* An empty array needs no memory, nor does an input that an alpha of 0 leaves unread. */
static bool may_be_null(const trial *t, const parameter *which, const operand *x)
{
    const bool is_unread = !which->written && entry_find(t->entry, "alpha") >= 0 &&
                           t->groups[0].alpha == 0 && !x->array->is_touched;
    return operand_extent(x) == 0 || is_unread;
}

static argument array_argument(trial *t, int index)
{
    const parameter *which = &t->entry->parameters[index];
    const operand *x = operand_of(t->problem_count > 0 ? t->problems : t->groups, which);
    argument a = {.offset = x->offset, .step = x->step, .stride = t->strides[index]};
    if (x->is_omitted ||
        (may_be_null(t, which, x) && (t->kind == EXAMPLE || test_random_one_in(&t->random, 2))))
        return a;
    a.address = host_address(x);
    a.buffer = x->array->buffer;
    return a;
}

static argument list_argument(call *c, const trial *t, const parameter *which)
{
    void **addresses = new_list(c, t);
    argument a = {.address = addresses, .offsets = new_list(c, t), .steps = new_list(c, t)};
    for (int64_t i = 0; i < t->problem_count; i++) {
        const operand *x = operand_of(&t->problems[i], which);
        addresses[i] = host_address(x);
        a.offsets[i] = x->offset;
        a.buffer = x->array->buffer;
    }
    for (int g = 0; g < t->group_count; g++)
        a.steps[g] = operand_of(&t->groups[g], which)->step;
    a.step = a.steps[0];
    return a;
}

static argument argument_of(call *c, trial *t, int index)
{
    const parameter *which = &t->entry->parameters[index];
    switch (which->kind) {
    case SCALAR:
        return scalar_argument(c, t, which);
    case ARRAY:
        return is_listed(t->entry, which) ? list_argument(c, t, which) : array_argument(t, index);
    case GROUP_COUNT:
        return (argument){.size = t->group_count};
    default:
        return integer_argument(c, t, which);
    }
}

call call_of(trial *t)
{
    const int64_t lists = (int64_t)t->entry->parameter_count * LISTS_PER_PARAMETER;
    call c = {.entry = t->entry, .pool = test_allocate(lists, list_bytes(t))};
    for (int i = 0; i < t->entry->parameter_count; i++)
        c.arguments[i] = argument_of(&c, t, i);
    return c;
}

void call_destroy(call *c)
{
    explicit_bzero(c->pool, c->pool_used);
    free(c->pool);
}
