/* What every call returns, and how to explain it. */
#ifndef DAGBLAS_STATUS_H
#define DAGBLAS_STATUS_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Any status but DAGBLAS_SUCCESS is an error. Values never change; new ones join a group's end. */
typedef enum dagblas_status {
    DAGBLAS_SUCCESS = 0,

    /* The machine or the set-up. */
    DAGBLAS_OUT_OF_HOST_MEMORY = 1,
    DAGBLAS_OUT_OF_DEVICE_MEMORY,
    DAGBLAS_OPENCL_FAILED,
    DAGBLAS_BUILD_FAILED,
    DAGBLAS_UNSUPPORTED_PRECISION,
    DAGBLAS_START_FAILED,
    DAGBLAS_NO_HOST_BLAS,
    DAGBLAS_INVALID_ENVIRONMENT,
    DAGBLAS_HOST_TASK_FAILED,
    DAGBLAS_COMMUNICATION_FAILED,
    DAGBLAS_BORROWED_MEMORY_CHANGED,

    /* Misuse of the runtime. */
    DAGBLAS_NULL_ARGUMENT = 50,
    DAGBLAS_INVALID_COUNT,
    DAGBLAS_INVALID_CONTEXT,
    DAGBLAS_INVALID_TILE,
    DAGBLAS_INVALID_WORKERS,
    DAGBLAS_INVALID_MATH_MODE,
    DAGBLAS_INVALID_REGION,
    DAGBLAS_INVALID_MODE,
    DAGBLAS_ALREADY_KEPT,
    DAGBLAS_NOT_KEPT,
    DAGBLAS_NOT_ACQUIRED,
    DAGBLAS_STILL_ACQUIRED,
    DAGBLAS_ALREADY_PINNED,
    DAGBLAS_NOT_PINNED,
    DAGBLAS_NOT_INITIALIZED,
    DAGBLAS_WOULD_BLOCK,
    DAGBLAS_ALPHA_NOT_READY,
    DAGBLAS_BETA_NOT_READY,
    DAGBLAS_TOO_LARGE,

    /* A routine's arguments. */
    DAGBLAS_INVALID_LAYOUT = 100
} dagblas_status;

/* A fixed phrase for the status. Never NULL. */
DAGBLAS_API const char *dagblas_status_string(dagblas_status status);

/* A sentence, with the values, on the last error that a dagblas function returned to this thread.
 * It is empty before the first, and valid until the thread's next dagblas call. */
DAGBLAS_API const char *dagblas_last_error(void);

#ifdef __cplusplus
}
#endif

#endif
