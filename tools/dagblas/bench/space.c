#include "space.h"

#include "command.h"

#include <stdlib.h>

space ordinary_memory = {.name = "host memory", .allocate = malloc, .release = free};

static const operand unknown_contents;

bool space_reserve(space *s, int name, size_t bytes)
{
    s->contents[name] = unknown_contents;
    if (bytes <= s->capacity[name])
        return true;
    if (s->arrays[name])
        s->release(s->arrays[name]);
    s->arrays[name] = s->allocate(bytes);
    s->capacity[name] = s->arrays[name] ? bytes : 0;
    return s->arrays[name] || FAIL("cannot allocate %zu bytes of %s", bytes, s->name);
}

static bool load_on_host(space *s, int name, const operand *x)
{
    if (same_contents(&s->contents[name], x))
        return true;
    if (!space_reserve(s, name, operand_bytes(x)))
        return false;
    operand_fill(x, s->arrays[name]);
    s->contents[name] = *x;
    return true;
}

static bool load_on_device(space *s, int name, const operand *x)
{
    if (same_contents(&s->contents[name], x))
        return true;
    if (!space_reserve(s, name, operand_bytes(x)) || !load_on_host(&ordinary_memory, name, x) ||
        !s->upload(s->arrays[name], ordinary_memory.arrays[name], operand_bytes(x)))
        return false;
    s->contents[name] = *x;
    return true;
}

bool space_load(space *s, const problem *p)
{
    for (int name = A; name < OPERANDS; name++) {
        const operand *x = &p->operands[name];
        if (x->count == 0)
            continue;
        if (overwrites(p->routine, name) && is_restored_in_place(p)
                ? !space_reserve(s, name, operand_bytes(x))
                : !(s->upload ? load_on_device : load_on_host)(s, name, x))
            return false;
        if (overwrites(p->routine, name) || x->structure == INDICES)
            s->contents[name] = unknown_contents;
    }
    return true;
}

const void *space_result(space *s, const problem *p, operand_name name)
{
    if (!s->download)
        return s->arrays[name];
    const size_t bytes = operand_bytes(&p->operands[name]);
    if (!space_reserve(&ordinary_memory, name, bytes) ||
        !s->download(ordinary_memory.arrays[name], s->arrays[name], bytes))
        return NULL;
    return ordinary_memory.arrays[name];
}
