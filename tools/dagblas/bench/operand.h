/* Operands and their random contents. An element is a function of its position, so an array can be
 * restored, and a result checked, without a second copy of anything. */
#ifndef DGB_BENCH_OPERAND_H
#define DGB_BENCH_OPERAND_H

#include <dagblas/types.h>

#include <complex.h>

enum { PRECISIONS = DAGBLAS_COMPLEX_DOUBLE + 1 };

typedef struct precision {
    size_t size;
    int digits, sum_digits; /* the bits of a stored significand, and of a running sum's */
    dagblas_type real;
    char letter;
    bool is_complex;
} precision;

extern const precision precisions[PRECISIONS];

/* Holds an element of any precision exactly. */
typedef double complex number;

/* DEFINITE is Hermitian, positive definite and stored in full. DIVISORS are a real vector with no
 * small element. FACTORS are two well-conditioned triangles with one real diagonal. INDICES are
 * outputs of type int64_t, in the room of doubles, and SWAPS are pivots as such an input. A
 * ROTATION is the param of rotm. */
typedef enum structure {
    GENERAL,
    VECTOR,
    SYMMETRIC,
    HERMITIAN,
    TRIANGULAR,
    DEFINITE,
    DIVISORS,
    FACTORS,
    INDICES,
    SWAPS,
    ROTATION
} structure;

/* Every precision holds these exactly, and repeated rotations shrink a vector only slowly. */
static const double COSINE = 0.75, SINE = 0.625;

typedef enum storage { IN_FULL, AS_BAND, PACKED } storage;

/* `count` column-major arrays, each followed by `gap` elements. Unused if count is 0. */
typedef struct operand {
    int64_t rows, cols, count;
    dagblas_type type;
    structure structure;
    int seed;
    int64_t gap;
    storage storage;
    /* Of the matrix that a band or packed array stands for: its size and its diagonals. */
    int64_t height, width, below, above;
} operand;

static inline int64_t matrix_height(const operand *x)
{
    return x->storage == IN_FULL ? x->rows : x->height;
}

static inline int64_t matrix_width(const operand *x)
{
    return x->storage == IN_FULL ? x->cols : x->width;
}

static inline bool is_mirrored(const operand *x)
{
    return x->structure == SYMMETRIC || x->structure == HERMITIAN;
}

/* Of an element that is stored. */
int64_t element_index(const operand *x, int64_t row, int64_t col);

static inline int64_t operand_stride(const operand *x)
{
    return x->rows * x->cols + x->gap;
}

static inline int64_t operand_elements(const operand *x)
{
    return operand_stride(x) * x->count;
}

static inline size_t operand_bytes(const operand *x)
{
    return (size_t)operand_elements(x) * precisions[x->type].size;
}

bool same_contents(const operand *x, const operand *y);

/* Uniform in [-1, 1), and the same on every machine. */
double random_number(uint64_t position);

/* How many elements to handle at a time, to stay in the cache. */
enum { RUN = 512 };

/* Elements first .. first + count - 1 of the array, or of the initial contents if it is NULL. */
void operand_read(const operand *x, const void *array, int64_t first, int64_t count,
                  number *values);

/* Writes the initial contents. */
void operand_fill(const operand *x, void *array);

#endif
