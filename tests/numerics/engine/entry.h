/* The typed entries and their parameters, as the routine list gives them. */
#ifndef DGB_TESTS_NUMERICS_ENGINE_ENTRY_H
#define DGB_TESTS_NUMERICS_ENGINE_ENTRY_H

#include "dagblas/status.h"
#include "tests/numerics/engine/problem.h"

enum { MAX_PARAMETERS = 17, MAX_ARRAYS = 4 };

/* A plain batch is one group, so its batch_count is a GROUP_SIZE. */
typedef enum parameter_kind { OPTION, SIZE, SCALAR, ARRAY, GROUP_SIZE, GROUP_COUNT } parameter_kind;
typedef enum typing {
    OWN_TYPE,
    REAL_TYPE,
    HALF_TYPE,
    FLOAT_TYPE,
    DOUBLE_TYPE,
    COMPLEX_FLOAT_TYPE,
    COMPLEX_DOUBLE_TYPE,
    INT64_TYPE
} typing;
typedef enum batching { SINGLE, LISTED, STRIDED, GROUPED } batching;

typedef struct parameter {
    parameter_kind kind;
    const char *name;
    size_t member; /* its offset in a problem */
    /* The statuses for a bad value (of an array: of its step), and for a null pointer. */
    dagblas_status invalid, null;
    int first, last;  /* an option's range */
    const char *step; /* the name of an array's leading dimension or increment, if it has one */
    typing typing;
    bool written;
    bool optional;       /* NULL has a meaning */
    bool is_per_problem; /* any batch has one plain array of these */
} parameter;

typedef struct entry {
    /* Such as dgemm_batch, gemm_batch, gemm and batch. */
    const char *name, *family_name, *description_name, *header_name;
    dagblas_type type;
    batching batching;
    const parameter *parameters;
    int parameter_count;
} entry;

extern const entry entries[];
extern const int entry_count;

static inline bool entry_has_lists(const entry *e)
{
    return e->batching == LISTED || e->batching == GROUPED;
}

static inline bool is_listed(const entry *e, const parameter *which)
{
    return entry_has_lists(e) && !which->is_per_problem;
}

/* The results of the others are judged in tests/lapack. */
static inline bool entry_has_reference(const entry *e)
{
    return family_named(e->description_name)->reference != NULL;
}

/* Whether a shell pattern matches the entry's name, its family's or its header's. */
bool entry_matches(const entry *e, const char *pattern);
/* The index of a parameter, or -1. */
int entry_find(const entry *e, const char *name);
dagblas_type parameter_type(const entry *e, const parameter *which);

static inline bool scalar_is_by_address(const entry *e, const parameter *which)
{
    return entry_has_lists(e) || test_is_complex(parameter_type(e, which));
}

/* A parameter's member in a problem. */
static inline void *member_of(const problem *p, const parameter *which)
{
    return (char *)p + which->member;
}

static inline int64_t *integer_of(const problem *p, const parameter *which)
{
    return member_of(p, which);
}

static inline test_number *scalar_of(const problem *p, const parameter *which)
{
    return member_of(p, which);
}

static inline operand *operand_of(const problem *p, const parameter *which)
{
    return member_of(p, which);
}

#endif
