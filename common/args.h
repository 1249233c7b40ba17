/* A call's arguments as the program gave them, with the precision as a value. A typed entry sets
 * the members that its routine has, and leaves the rest 0. */
#ifndef DGB_COMMON_ARGS_H
#define DGB_COMMON_ARGS_H

#include "common/describe.h"

/* An array's name in the public prototype, numbered as in each group of per-array statuses. */
typedef enum dgb_role {
    DGB_A = 0,
    DGB_B = DAGBLAS_NULL_B - DAGBLAS_NULL_A,
    DGB_C = DAGBLAS_NULL_C - DAGBLAS_NULL_A,
    DGB_X = DAGBLAS_NULL_X - DAGBLAS_NULL_A,
    DGB_Y = DAGBLAS_NULL_Y - DAGBLAS_NULL_A,
    DGB_Z = DAGBLAS_NULL_Z - DAGBLAS_NULL_A,
    DGB_S = DAGBLAS_NULL_S - DAGBLAS_NULL_A,
    DGB_D1 = DAGBLAS_NULL_D1 - DAGBLAS_NULL_A,
    DGB_D2 = DAGBLAS_NULL_D2 - DAGBLAS_NULL_A,
    DGB_X1 = DAGBLAS_NULL_X1 - DAGBLAS_NULL_A,
    DGB_PARAM = DAGBLAS_NULL_PARAM - DAGBLAS_NULL_A,
    DGB_RESULT = DAGBLAS_NULL_RESULT - DAGBLAS_NULL_A,
    DGB_IPIV = DAGBLAS_NULL_IPIV - DAGBLAS_NULL_A,
    DGB_IM = DAGBLAS_NULL_IM - DAGBLAS_NULL_A,
    DGB_COL = DAGBLAS_NULL_COL - DAGBLAS_NULL_A,
    DGB_KERNEL = DAGBLAS_NULL_KERNEL - DAGBLAS_NULL_A,
    DGB_P = DAGBLAS_NULL_P - DAGBLAS_NULL_A,
    DGB_Q = DAGBLAS_NULL_Q - DAGBLAS_NULL_A,
    DGB_INFO = DAGBLAS_NULL_INFO - DAGBLAS_NULL_A,
    DGB_ROLES
} dgb_role;

const char *dgb_role_name(dgb_role role);

/* The status for this array in the group that starts at `for_a`, such as DAGBLAS_NULL_A. */
static inline dagblas_status dgb_role_status(dagblas_status for_a, dgb_role role)
{
    return (dagblas_status)((int)for_a + (int)role);
}

typedef struct dgb_array_arg {
    dgb_role role;
    union {
        const void *base;     /* a host address or a cl_mem */
        const void *pointers; /* a host address for each problem */
    };
    union {
        int64_t offset;
        const int64_t *offsets; /* into the cl_mem, for each problem */
    };
    union {
        int64_t ld, inc;
    };
    int64_t stride;
} dgb_array_arg;

typedef struct dgb_scalar_arg {
    enum { DGB_NO_SCALAR, DGB_VALUE, DGB_ADDRESS } form;
    union {
        double value;
        const void *address; /* of a complex scalar, or of one for each problem or group */
    };
} dgb_scalar_arg;

/* A plain conversion would give 0 for a subnormal, if the caller's thread flushes them. */
static inline double dgb_widen(float number)
{
    const uint32_t bits = (union {
                              float number;
                              uint32_t bits;
                          }){number}
                              .bits;
    if (bits & 0x7f800000)
        return number;
    return (bits >> 31 ? -0x1p-149 : 0x1p-149) * (bits & 0x7fffff);
}

#define DGB_BY_VALUE(scalar)                                                             \
    ((dgb_scalar_arg){DGB_VALUE, .value = _Generic(scalar, float                         \
                                                   : dgb_widen((float)(scalar)), default \
                                                   : (scalar))})
#define DGB_BY_ADDRESS(scalar) ((dgb_scalar_arg){DGB_ADDRESS, .address = (scalar)})

typedef enum dgb_batching { DGB_SINGLE, DGB_LISTED, DGB_STRIDED, DGB_GROUPED } dgb_batching;

/* What a grouped batch has once for each group. */
typedef struct dgb_groups {
    const dagblas_transpose *transa, *transb;
    const int64_t *m, *n, *k, *lda, *ldb, *ldc, *group_size;
} dgb_groups;

/* Checks a family's options and sizes, and fills in the operation: see describe/families.h. */
typedef dagblas_status dgb_describer(const dgb_args *args, dgb_op *op);

struct dgb_args {
    const char *name; /* of the entry; static */
    dgb_describer *describe;
    dagblas_type type;

    /* Which of its describer's families the routine is in. */
    dgb_opcode code;
    dgb_structure structure;
    dgb_storage storage;
    dgb_batching batching;
    bool conjugates;
    dagblas_type target_type; /* of a conversion */

    bool in_buffers; /* the arrays are cl_mem objects */
    dagblas_layout layout;
    dagblas_transpose transa, transb; /* a routine's only `trans` is transa */
    dagblas_uplo uplo;
    dagblas_diag diag;
    dagblas_side side;
    dagblas_kernel_mode kernel_mode;
    dagblas_norm norm;
    union {
        struct {
            int64_t m, n, k, kl, ku, k1, k2;
            int64_t batch_count; /* or group_count */
            const dgb_groups *groups;
        };
        dgb_convolution conv;
    };
    dgb_scalar_arg alpha, beta;

    /* Each in its place in the operation. One that plays two parts, as in syrk, is there twice. */
    union {
        struct {
            dgb_array_arg a, b, c, d;
        };
        dgb_array_arg operand[DGB_OPERANDS];
    };
};

static inline bool dgb_has_lists(const dgb_args *args)
{
    return args->batching == DGB_LISTED || args->batching == DGB_GROUPED;
}

#endif
