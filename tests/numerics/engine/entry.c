#include "tests/numerics/engine/entry.h"

#include <fnmatch.h>
#include <string.h>

bool entry_matches(const entry *e, const char *pattern)
{
    return fnmatch(pattern, e->name, 0) == 0 || fnmatch(pattern, e->family_name, 0) == 0 ||
           fnmatch(pattern, e->header_name, 0) == 0;
}

int entry_find(const entry *e, const char *name)
{
    for (int i = 0; i < e->parameter_count; i++)
        if (strcmp(e->parameters[i].name, name) == 0)
            return i;
    return -1;
}

dagblas_type parameter_type(const entry *e, const parameter *which)
{
    if (which->kind == SCALAR && e->type == DAGBLAS_HALF)
        return DAGBLAS_FLOAT;
    const dagblas_type types[] = {[OWN_TYPE] = e->type,
                                  [REAL_TYPE] = test_real_type(e->type),
                                  [HALF_TYPE] = DAGBLAS_HALF,
                                  [FLOAT_TYPE] = DAGBLAS_FLOAT,
                                  [DOUBLE_TYPE] = DAGBLAS_DOUBLE,
                                  [COMPLEX_FLOAT_TYPE] = DAGBLAS_COMPLEX_FLOAT,
                                  [COMPLEX_DOUBLE_TYPE] = DAGBLAS_COMPLEX_DOUBLE,
                                  [INT64_TYPE] = DAGBLAS_INT64};
    return types[which->typing];
}
