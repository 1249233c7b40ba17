/* CLBlast and clBLAS store an index in 32 bits, so dagblas_cl.h never sees that buffer. */
#ifndef DGB_COMPAT_INDEX_BUFFER_H
#define DGB_COMPAT_INDEX_BUFFER_H

#include "dagblas_cl.h"

static inline dagblas_status dgb_check_index_buffer(cl_mem result, size_t offset,
                                                    cl_context context)
{
    size_t bytes = 0;
    cl_context owner = NULL;
    if (!result ||
        clGetMemObjectInfo(result, CL_MEM_SIZE, sizeof bytes, &bytes, NULL) != CL_SUCCESS ||
        clGetMemObjectInfo(result, CL_MEM_CONTEXT, sizeof(cl_context), &owner, NULL) !=
            CL_SUCCESS ||
        owner != context)
        return DAGBLAS_INVALID_BUFFER_RESULT;
    return offset < bytes / sizeof(cl_uint) ? DAGBLAS_SUCCESS : DAGBLAS_BUFFER_TOO_SMALL_RESULT;
}

#endif
