#include "runtime/base/override.h"

#include <stdlib.h>

static void set(const char *name, const char *value, bool replaces)
{
    if (value)
        setenv(name, value, replaces);
    else
        unsetenv(name);
}

void dgb_overrides_begin(dgb_override *variables, size_t count)
{
    for (dgb_override *v = variables; v < variables + count; v++) {
        v->before = getenv(v->name);
        set(v->name, v->value, !v->yields_to_user);
    }
}

void dgb_overrides_end(const dgb_override *variables, size_t count)
{
    for (const dgb_override *v = variables; v < variables + count; v++)
        set(v->name, v->before, true);
}
