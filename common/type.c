#include "common/type.h"

const dgb_type_facts dgb_types[DGB_TYPES] = {
    [DAGBLAS_HALF] = {'h', 2, DAGBLAS_HALF, DAGBLAS_FLOAT, false, false},
    [DAGBLAS_FLOAT] = {'s', 4, DAGBLAS_FLOAT, DAGBLAS_FLOAT, false, false},
    [DAGBLAS_DOUBLE] = {'d', 8, DAGBLAS_DOUBLE, DAGBLAS_DOUBLE, false, true},
    [DAGBLAS_COMPLEX_FLOAT] = {'c', 8, DAGBLAS_FLOAT, DAGBLAS_COMPLEX_FLOAT, true, false},
    [DAGBLAS_COMPLEX_DOUBLE] = {'z', 16, DAGBLAS_DOUBLE, DAGBLAS_COMPLEX_DOUBLE, true, true},
    [DAGBLAS_BYTE] = {'b', 1, DAGBLAS_BYTE, DAGBLAS_BYTE, false, false},
    [DAGBLAS_INT64] = {'i', 8, DAGBLAS_INT64, DAGBLAS_INT64, false, false},
};

dgb_scalar dgb_scalar_load(dagblas_type type, const void *array, int64_t index)
{
    const bool is_complex = dgb_types[type].is_complex;
    const int64_t first = is_complex ? 2 * index : index;
    if (dgb_types[type].needs_double) {
        const double *parts = (const double *)array + first;
        return (dgb_scalar){parts[0], is_complex ? parts[1] : 0};
    }
    const float *parts = (const float *)array + first;
    return (dgb_scalar){parts[0], is_complex ? parts[1] : 0};
}

void dgb_scalar_store(dagblas_type type, void *array, int64_t index, dgb_scalar value)
{
    const int64_t count = dgb_types[type].is_complex ? 2 : 1;
    const double parts[2] = {value.re, value.im};
    for (int64_t part = 0; part < count; part++) {
        if (dgb_types[type].needs_double)
            ((double *)array)[index * count + part] = parts[part];
        else
            ((float *)array)[index * count + part] = (float)parts[part];
    }
}
