#include "candidate.h"

#include "command.h"

#include <stdio.h>
#include <string.h>

/* The parameters that change together. Each move is made up and then down. */
static const char *const moves[][2] = {{"BK"}, {"BM", "WM"}, {"BN", "WN"}, {"STAGES"},  {"BM"},
                                       {"BN"}, {"WM"},       {"WN"},       {"BM", "BN"}};

bool same_candidate(const candidate *a, const candidate *b)
{
    return strcmp(a->kernel, b->kernel) == 0 &&
           memcmp(a->values, b->values, (size_t)a->count * sizeof *a->values) == 0;
}

static int64_t stepped(const char *name, int64_t value, bool is_up)
{
    if (strcmp(name, "STAGES") == 0)
        return is_up ? value + 1 : value - 1;
    return is_up ? value * 2 : value / 2;
}

bool find_neighbour(const candidate *from, int index, candidate *neighbour)
{
    if (index >= 2 * LENGTH(moves))
        return false;
    *neighbour = *from;
    const char *const *names = moves[index / 2];
    for (int part = 0; part < 2 && names[part]; part++)
        for (int i = 0; i < from->count; i++)
            if (strcmp(from->names[i], names[part]) == 0)
                neighbour->values[i] = stepped(names[part], from->values[i], index % 2 == 0);
    return true;
}

description describe(const candidate *c)
{
    description d;
    size_t used = (size_t)snprintf(d.text, sizeof d.text, "%s", c->kernel);
    for (int i = 0; i < c->count && used < sizeof d.text; i++)
        used += (size_t)snprintf(d.text + used, sizeof d.text - used, " %s=%lld", c->names[i],
                                 (long long)c->values[i]);
    return d;
}
