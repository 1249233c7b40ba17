#include "compat/clblast/entry.h"

#include <stdlib.h>

float *dgb_floats_of(const cl_half *halves, size_t count)
{
    float *floats = halves ? calloc(count, sizeof *floats) : NULL;
    for (size_t i = 0; floats && i < count; i++)
        floats[i] = cl_half_to_float(halves[i]);
    return floats;
}

CLBlastStatusCode dgb_clblast_read(dagblas_type type, cl_mem buffer, size_t offset, void *value,
                                   cl_command_queue queue)
{
    return dgb_clblast_status_of_scalars(dagblas_cl_read_vector(
        type, 1, buffer, (int64_t)offset, 1, value, 1, true, queue, 0, NULL, NULL));
}

CLBlastStatusCode dgb_clblast_workspace_size(cl_command_queue queue, size_t *bytes)
{
    if (!queue)
        return CLBlastInvalidCommandQueue;
    if (!bytes)
        return CLBlastInvalidValue;
    /* Not 0, since a buffer of that size cannot be created. */
    *bytes = sizeof(cl_double2);
    return CLBlastSuccess;
}
