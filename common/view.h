/* A view is one operand: a stored column-major array, and how an operation reads it. Row-major
 * arguments, transpositions and sides are all reduced to the flags here. */
#ifndef DGB_COMMON_VIEW_H
#define DGB_COMMON_VIEW_H

#include "common/type.h"

/* What an operation does to an operand. DGB_WRITE alone means that it reads none of it. */
typedef enum dgb_use {
    DGB_UNUSED = 0,
    DGB_READ = 1 << 0,
    DGB_WRITE = 1 << 1,
    DGB_READ_WRITE = DGB_READ | DGB_WRITE
} dgb_use;

/* The kernels know these values, and those of dgb_part, from prelude.cl. */
typedef enum dgb_structure {
    DGB_GENERAL = 0,
    DGB_SYMMETRIC = 1,
    DGB_HERMITIAN = 2, /* the diagonal is read as real, and written as real */
    DGB_TRIANGULAR = 3
} dgb_structure;

typedef enum dgb_storage { DGB_FULL, DGB_BAND, DGB_PACKED } dgb_storage;

typedef enum dgb_part { DGB_WHOLE = 0, DGB_LOWER = 1, DGB_UPPER = 2 } dgb_part;

typedef struct dgb_view {
    /* The stored array: element (i, j) is at offset + i + j * ld, in elements from base. It spans
     * all that the operation touches, so whoever moves the array changes only base, offset and ld.
     *   band matrix    (kl + ku + 1) x columns
     *   packed matrix  n (n + 1) / 2 x 1
     *   vector         n x 1 if |inc| is 1, 1 x 1 if inc is 0, otherwise 1 x n with ld = |inc| */
    void *base; /* a host address or a cl_mem */
    int64_t offset, rows, cols, ld;

    /* Problem p of a batch has the base pointers[p], else offsets[p] more offset, else
     * p * stride more. Both arrays are in host memory. */
    int64_t stride;
    const int64_t *offsets;
    void *const *pointers;

    const char *name; /* of the argument in the prototype, for messages; or NULL */
    dagblas_type type;
    dgb_use use;
    dgb_structure structure;
    dgb_storage storage;
    dgb_part part; /* of the matrix as stored; DGB_WHOLE only if it is DGB_GENERAL */
    bool transposed, conjugated, unit_diagonal;
    bool reversed;     /* a vector with a negative increment */
    bool is_returned;  /* a scalar result, which always comes home */
    bool is_temporary; /* a loop's own array, which never has to come home */
} dgb_view;

static inline bool dgb_reads(dgb_use use)
{
    return (use & DGB_READ) != 0;
}

static inline bool dgb_writes(dgb_use use)
{
    return (use & DGB_WRITE) != 0;
}

/* The host address of stored element (0, 0). */
static inline void *dgb_view_address(const dgb_view *view)
{
    return (char *)view->base + view->offset * dgb_size_of(view->type);
}

/* ---- Matrices in full storage, as the operation sees them: after any transposition ---- */

static inline int64_t dgb_view_height(const dgb_view *view)
{
    return view->transposed ? view->cols : view->rows;
}

static inline int64_t dgb_view_width(const dgb_view *view)
{
    return view->transposed ? view->rows : view->cols;
}

/* The triangle that is referenced. This one holds for band and packed storage too. */
dgb_part dgb_view_part(const dgb_view *view);

dgb_view dgb_view_transposed(dgb_view view);

/* The block at (row, col). In a matrix with structure, a block either is a square on the diagonal,
 * and keeps the structure, or lies wholly on one side of it, and is general. A symmetric or
 * Hermitian matrix gives a block on its unstored side from the mirror image. */
dgb_view dgb_view_block(const dgb_view *view, int64_t row, int64_t col, int64_t height,
                        int64_t width);

/* ---- Vectors: element i is at dgb_vector_first + i * dgb_vector_step ---- */

/* The view of n elements, given as BLAS gives them. */
dgb_view dgb_vector_view(dagblas_type type, dgb_use use, void *base, int64_t offset, int64_t n,
                         int64_t inc);

/* 0 for a single stored element, which every index then names. */
static inline int64_t dgb_vector_step(const dgb_view *view)
{
    const int64_t distance = view->cols > 1 ? view->ld : view->rows > 1;
    return view->reversed ? -distance : distance;
}

static inline int64_t dgb_vector_first(const dgb_view *view)
{
    const int64_t last = view->rows * view->cols - 1;
    return view->offset - (view->reversed ? last * dgb_vector_step(view) : 0);
}

/* Elements first .. first + count - 1, with the same name and flags. */
dgb_view dgb_vector_block(const dgb_view *vector, int64_t first, int64_t count);

/* ---- Batches ---- */

dgb_view dgb_view_of_problem(const dgb_view *view, int64_t problem);

#endif
