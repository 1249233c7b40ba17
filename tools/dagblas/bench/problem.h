/* A routine's description, and one problem for it. */
#ifndef DGB_BENCH_PROBLEM_H
#define DGB_BENCH_PROBLEM_H

#include "operand.h"

/* The output is always C, whatever the routine calls it. LAPACK's pivots are B. What such a routine
 * overwrites on a device is restored there from OLD_A and OLD_C. */
typedef enum operand_name { A, B, C, OLD_A, OLD_C, INFO, OPERANDS } operand_name;

/* A parameter in CBLAS's order. An array stands for its leading dimension and strides too. */
typedef enum parameter {
    END,
    SIDE,
    UPLO,
    TRANS_A,
    TRANS_B,
    DIAG,
    WHOLE_MATRIX, /* as an uplo */
    WHICH_NORM,
    SIZE_M,
    SIZE_N,
    SIZE_K,
    ALPHA,
    BETA,
    REAL_ALPHA,
    REAL_BETA,
    ARRAY_A,
    ARRAY_B,
    ARRAY_C,
    RESULT, /* C, as a single value */
    ROTATION_B,
    PIVOTS,
    INFOS,
    BATCH
} parameter;

typedef enum formula {
    UPDATE,   /* C = alpha times the terms + beta C */
    MULTIPLY, /* C = alpha times the terms, which hold the old C */
    SOLVE,    /* alpha times the old C = the terms, which hold the new C */
    ADD,      /* C += alpha A; this and the next four are on vectors */
    SCALE,
    COPY,
    SWAP,
    ROTATE,
    DOT,  /* C = A . B */
    NORM, /* C = the 2-norm of A */
    ABSOLUTE_SUM,
    FIND_LARGEST,
    FIND_SMALLEST,
    /* The BLAS has none of the rest. */
    ITERATE,            /* B = A x, by conjugate gradients, where C starts with x */
    ITERATE_INDIRECTLY, /* the same, with no wait between the steps */
    CHOLESKY,           /* the old C = the product of its factors */
    LU,
    SOLVE_BY_FACTORS, /* the old C = the product of the factors in A, times the new C */
    FACTOR_AND_SOLVE, /* the old C = the old A times the new C */
    INVERT,           /* C = the inverse of the product of the factors in the old C */
    MATRIX_SUM,       /* C = op(A) + op(B) */
    SCALE_LINES,      /* C = A, with its rows or columns times the vector B */
    DIVIDE_LINES,     /* ... or divided by it */
    SET_TO_ONE,
    CONVERT,    /* C = A */
    MATRIX_DOT, /* C = the sum of A(i, j) B(i, j) */
    MATRIX_NORM,
    COLUMN_NORMS
} formula;

typedef struct problem problem;

typedef struct routine {
    const char *name;
    const char *precisions; /* their letters */
    int level;
    formula formula;
    int64_t default_size;
    parameter parameters[13];
    void (*shape)(problem *p); /* sets the operands, the terms and the work */
    dagblas_norm norm;         /* of a lange, whose name here has a suffix for it */
    dagblas_type target;       /* of a conversion */
    storage storage;           /* of the matrix of a level-2 routine */
    bool conjugates;           /* so its matrix is Hermitian, not symmetric; or as in dotc */
} routine;

enum { GEMM_ROUTINE = 0 };
extern const routine routines[];
extern const int routine_count;

const routine *routine_named(const char *name);
bool routine_takes(const routine *r, parameter wanted);

static inline bool updates_vector(const routine *r)
{
    return r->formula >= ADD && r->formula <= ROTATE;
}

static inline bool finds_index(const routine *r)
{
    return r->formula == FIND_LARGEST || r->formula == FIND_SMALLEST;
}

static inline bool is_solver(const routine *r)
{
    return r->formula == ITERATE || r->formula == ITERATE_INDIRECTLY;
}

static inline bool is_factorisation(const routine *r)
{
    return r->formula == CHOLESKY || r->formula == LU;
}

static inline bool is_lapack(const routine *r)
{
    return r->formula >= CHOLESKY && r->formula <= INVERT;
}

/* The operand that is factored, or holds factors. */
static inline operand_name lapack_matrix(const routine *r)
{
    return r->formula == SOLVE_BY_FACTORS || r->formula == FACTOR_AND_SOLVE ? A : C;
}

static inline bool overwrites(const routine *r, int name)
{
    return name == C || (name == A && (r->formula == FACTOR_AND_SOLVE || r->formula == SWAP ||
                                       r->formula == ROTATE));
}

static inline operand_name original_of(int name)
{
    return name == A ? OLD_A : OLD_C;
}

static inline bool is_on_whole_matrices(const routine *r)
{
    return r->formula >= MATRIX_SUM;
}

static inline bool reads_output(const routine *r)
{
    return !routine_takes(r, RESULT) && r->formula != COPY && !is_on_whole_matrices(r);
}

/* Where the operands are when the clock starts. */
typedef enum data_place {
    DATA_DEVICE,
    DATA_MALLOC,
    DATA_PINNED,
    DATA_KEPT,
    DATA_PLACES
} data_place;

enum {
    ON_DEVICE = 1U << DATA_DEVICE | 1U << DATA_KEPT,
    ON_HOST = 1U << DATA_MALLOC | 1U << DATA_PINNED
};

/* How calls follow each other. */
typedef enum pattern {
    ONE_CALL,
    AFTER_OPENMP,  /* one call, while the threads of a parallel loop still spin */
    INDEPENDENT,   /* each on a problem of its own, with one wait at the end */
    CHAIN,         /* each on the result of the one before, with one wait at the end */
    STEPS,         /* of conjugate gradients */
    WAIT_FOR_EACH, /* this and the next two are those of `latency` */
    STREAM,
    PENDING,
    PATTERNS
} pattern;

enum { PATTERNS_TO_CHOOSE = CHAIN + 1 };

/* alpha and beta are 1; or beta is 0; or neither is 0 or 1. */
typedef enum scalar_kind { ONES, OVERWRITE, OTHER_SCALARS, SCALAR_KINDS } scalar_kind;

extern const char *const scalar_names[SCALAR_KINDS];
extern const char *const data_names[DATA_PLACES];
extern const char *const pattern_names[PATTERNS];

typedef struct factor {
    operand_name operand;
    bool transposed, conjugated, skips_diagonal;
    char uplo; /* if not 0, only this triangle of the operand */
} factor;

typedef struct term {
    factor left, right;
} term;

struct problem {
    const routine *routine;
    dagblas_type type;
    data_place data;
    pattern pattern;
    int64_t calls;
    int64_t gap; /* elements between the problems of independent calls */
    /* Each is 0 if the routine does not take it. The flags are BLAS's letters. */
    int64_t m, n, k, batch;
    char side, uplo, trans_a, trans_b;
    scalar_kind scalars;

    /* What follows from the above. */
    double alpha, beta;
    operand operands[OPERANDS];
    term terms[2];
    int term_count;
    int64_t depth; /* the length of the sum behind one element of the result */
    double work;   /* of one call: operations at level 3, otherwise bytes */
};

/* Clears what the routine does not take and derives the rest. False if there is no such routine:
 * in that precision, or with that transposition. */
bool problem_complete(problem *p);

/* Of all operands, and in floating point, where no size overflows. */
double problem_bytes(const problem *p);

/* False if the routine cannot be called in that pattern on that data. */
bool pattern_is_possible(const problem *p);

static inline bool is_single_call(const problem *p)
{
    return p->pattern == ONE_CALL || p->pattern == AFTER_OPENMP;
}

static inline bool is_latency(const problem *p)
{
    return p->pattern == WAIT_FOR_EACH || p->pattern == STREAM || p->pattern == PENDING;
}

static inline bool starts_on_host(const problem *p)
{
    return (ON_HOST & 1U << p->data) != 0;
}

/* Whether what a call overwrites is restored before each, without leaving the device. */
static inline bool is_restored_in_place(const problem *p)
{
    return is_lapack(p->routine) && !starts_on_host(p);
}

/* How many of a run's calls work on each output. */
static inline int64_t repetitions(const problem *p)
{
    return p->pattern == INDEPENDENT ? 1 : p->calls;
}

/* How many of an operand's arrays one call takes. */
static inline int64_t members_of_call(const problem *p)
{
    return p->batch > 0 ? p->batch : 1;
}

bool same_problem(const problem *p, const problem *q);

/* The CBLAS name, such as "dgemm", "zdotu" or "scnrm2". */
typedef struct routine_name {
    char text[32];
} routine_name;

routine_name problem_name(const problem *p);

/* The same without the suffix for a norm. */
routine_name function_name(const problem *p);

#endif
