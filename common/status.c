#include "common/args.h"

/* The phrases for one array argument's statuses. */
#define FAULTS_OF(ROLE, name)                                                      \
    [DAGBLAS_NULL_##ROLE] = name " is NULL",                                       \
    [DAGBLAS_OVERLAPPING_##ROLE] = "the output " name " overlaps another operand", \
    [DAGBLAS_INVALID_BUFFER_##ROLE] = "invalid buffer for " name,                  \
    [DAGBLAS_INVALID_OFFSET_##ROLE] = "invalid offset of " name,                   \
    [DAGBLAS_BUFFER_TOO_SMALL_##ROLE] = "the buffer is too small for " name

/* dgb_argument_name takes an argument's name from after "invalid ". */
static const char *const phrases[] = {
    [DAGBLAS_SUCCESS] = "success",
    [DAGBLAS_OUT_OF_HOST_MEMORY] = "out of host memory",
    [DAGBLAS_OUT_OF_DEVICE_MEMORY] = "out of device memory",
    [DAGBLAS_OPENCL_FAILED] = "an OpenCL call failed",
    [DAGBLAS_BUILD_FAILED] = "an OpenCL program failed to build",
    [DAGBLAS_UNSUPPORTED_PRECISION] = "the device lacks this precision",
    [DAGBLAS_START_FAILED] = "the runtime could not start",
    [DAGBLAS_NO_HOST_BLAS] = "the system's BLAS could not be loaded",
    [DAGBLAS_INVALID_ENVIRONMENT] = "an environment variable has a wrong value",
    [DAGBLAS_HOST_TASK_FAILED] = "a host task failed",
    [DAGBLAS_COMMUNICATION_FAILED] = "communication between ranks failed",
    [DAGBLAS_BORROWED_MEMORY_CHANGED] = "the program changed borrowed memory",
    [DAGBLAS_DEVICE_TASK_FAILED] = "a device task failed",
    [DAGBLAS_NO_DEVICE] = "no device can run the task",
    [DAGBLAS_NOT_POSITIVE_DEFINITE] = "the matrix is not positive definite",
    [DAGBLAS_SINGULAR] = "the matrix is singular",
    [DAGBLAS_NULL_ARGUMENT] = "a required argument is NULL",
    [DAGBLAS_INVALID_COUNT] = "invalid count",
    [DAGBLAS_INVALID_CONTEXT] = "invalid context",
    [DAGBLAS_INVALID_TILE] = "invalid tile",
    [DAGBLAS_INVALID_WORKERS] = "invalid workers",
    [DAGBLAS_INVALID_MATH_MODE] = "invalid math mode",
    [DAGBLAS_INVALID_REGION] = "invalid region",
    [DAGBLAS_INVALID_MODE] = "invalid mode",
    [DAGBLAS_ALREADY_KEPT] = "the region overlaps a kept one",
    [DAGBLAS_NOT_KEPT] = "the region is not kept",
    [DAGBLAS_NOT_ACQUIRED] = "the region is not acquired",
    [DAGBLAS_STILL_ACQUIRED] = "a region is still acquired",
    [DAGBLAS_ALREADY_PINNED] = "the memory is already pinned",
    [DAGBLAS_NOT_PINNED] = "the memory is not pinned",
    [DAGBLAS_NOT_INITIALIZED] = "no dagblas_init matches this call",
    [DAGBLAS_WOULD_BLOCK] = "a callback or a task's function may not block",
    [DAGBLAS_ALPHA_NOT_READY] = "alpha lies in an unfinished call's output",
    [DAGBLAS_BETA_NOT_READY] = "beta lies in an unfinished call's output",
    [DAGBLAS_TOO_LARGE] = "a size is too large",
    [DAGBLAS_UNKNOWN_KERNEL] = "no such kernel",
    [DAGBLAS_INVALID_PARAMETERS] = "invalid kernel parameters",
    [DAGBLAS_BAD_TUNING_FILE] = "the tuning file cannot be used",
    [DAGBLAS_INVALID_COMMUNICATOR] = "invalid communicator",
    [DAGBLAS_THREAD_LEVEL_TOO_LOW] = "MPI's thread level is too low",
    [DAGBLAS_INVALID_DESCRIPTOR] = "invalid descriptor",
    [DAGBLAS_RANKS_DISAGREE] = "the ranks gave different arguments",
    [DAGBLAS_INVALID_LAYOUT] = "invalid layout",
    [DAGBLAS_INVALID_TRANS] = "invalid trans",
    [DAGBLAS_INVALID_TRANSA] = "invalid transa",
    [DAGBLAS_INVALID_TRANSB] = "invalid transb",
    [DAGBLAS_INVALID_UPLO] = "invalid uplo",
    [DAGBLAS_INVALID_DIAG] = "invalid diag",
    [DAGBLAS_INVALID_SIDE] = "invalid side",
    [DAGBLAS_INVALID_M] = "invalid m",
    [DAGBLAS_INVALID_N] = "invalid n",
    [DAGBLAS_INVALID_K] = "invalid k",
    [DAGBLAS_INVALID_KL] = "invalid kl",
    [DAGBLAS_INVALID_KU] = "invalid ku",
    [DAGBLAS_INVALID_K1] = "invalid k1",
    [DAGBLAS_INVALID_K2] = "invalid k2",
    [DAGBLAS_INVALID_LDA] = "invalid lda",
    [DAGBLAS_INVALID_LDB] = "invalid ldb",
    [DAGBLAS_INVALID_LDC] = "invalid ldc",
    [DAGBLAS_INVALID_INCX] = "invalid incx",
    [DAGBLAS_INVALID_INCY] = "invalid incy",
    [DAGBLAS_INVALID_INCP] = "invalid incp",
    [DAGBLAS_INVALID_BATCH_COUNT] = "invalid batch_count",
    [DAGBLAS_INVALID_GROUP_COUNT] = "invalid group_count",
    [DAGBLAS_INVALID_GROUP_SIZE] = "invalid group_size",
    [DAGBLAS_INVALID_KERNEL_MODE] = "invalid kernel_mode",
    [DAGBLAS_INVALID_CHANNELS] = "invalid channels",
    [DAGBLAS_INVALID_HEIGHT] = "invalid height",
    [DAGBLAS_INVALID_WIDTH] = "invalid width",
    [DAGBLAS_INVALID_KERNEL_H] = "invalid kernel_h",
    [DAGBLAS_INVALID_KERNEL_W] = "invalid kernel_w",
    [DAGBLAS_INVALID_PAD_H] = "invalid pad_h",
    [DAGBLAS_INVALID_PAD_W] = "invalid pad_w",
    [DAGBLAS_INVALID_STRIDE_H] = "invalid stride_h",
    [DAGBLAS_INVALID_STRIDE_W] = "invalid stride_w",
    [DAGBLAS_INVALID_DILATION_H] = "invalid dilation_h",
    [DAGBLAS_INVALID_DILATION_W] = "invalid dilation_w",
    [DAGBLAS_INVALID_NUM_KERNELS] = "invalid num_kernels",
    [DAGBLAS_INVALID_QUEUE] = "invalid queue",
    [DAGBLAS_INVALID_WAIT_LIST] = "invalid wait_list",
    [DAGBLAS_NULL_ALPHA] = "alpha is NULL",
    [DAGBLAS_NULL_BETA] = "beta is NULL",
    [DAGBLAS_INVALID_NORM] = "invalid norm",
    [DAGBLAS_INVALID_NRHS] = "invalid nrhs",
    /* NOLINTBEGIN(bugprone-suspicious-missing-comma): the macro joins literals */
    FAULTS_OF(A, "a"),
    FAULTS_OF(B, "b"),
    FAULTS_OF(C, "c"),
    FAULTS_OF(X, "x"),
    FAULTS_OF(Y, "y"),
    FAULTS_OF(Z, "z"),
    FAULTS_OF(S, "s"),
    FAULTS_OF(D1, "d1"),
    FAULTS_OF(D2, "d2"),
    FAULTS_OF(X1, "x1"),
    FAULTS_OF(PARAM, "param"),
    FAULTS_OF(RESULT, "result"),
    FAULTS_OF(IPIV, "ipiv"),
    FAULTS_OF(IM, "im"),
    FAULTS_OF(COL, "col"),
    FAULTS_OF(KERNEL, "kernel"),
    FAULTS_OF(P, "p"),
    FAULTS_OF(Q, "q"),
    FAULTS_OF(INFO, "info"),
    /* NOLINTEND(bugprone-suspicious-missing-comma) */
};

const char *dagblas_status_string(dagblas_status status)
{
    const size_t index = (size_t)status;
    const char *phrase = index < sizeof phrases / sizeof *phrases ? phrases[index] : NULL;
    return phrase ? phrase : "unknown status";
}

const char *dgb_role_name(dgb_role role)
{
    static const char *const names[DGB_ROLES] = {
        [DGB_A] = "a",       [DGB_B] = "b",   [DGB_C] = "c",         [DGB_X] = "x",
        [DGB_Y] = "y",       [DGB_Z] = "z",   [DGB_S] = "s",         [DGB_D1] = "d1",
        [DGB_D2] = "d2",     [DGB_X1] = "x1", [DGB_PARAM] = "param", [DGB_RESULT] = "result",
        [DGB_IPIV] = "ipiv", [DGB_IM] = "im", [DGB_COL] = "col",     [DGB_KERNEL] = "kernel",
        [DGB_P] = "p",       [DGB_Q] = "q",   [DGB_INFO] = "info",
    };
    return names[role];
}
