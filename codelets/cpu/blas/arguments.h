/* Views and scalars as the arguments of a BLAS call. */
#ifndef DGB_CODELETS_CPU_BLAS_ARGUMENTS_H
#define DGB_CODELETS_CPU_BLAS_ARGUMENTS_H

#include "codelets/cpu/blas/blas.h"
#include "codelets/cpu/blas/library.h"
#include "codelets/cpu/blas/screen.h"
#include "codelets/cpu/loops.h"

typedef struct blas_matrix {
    void *at;
    int height, width, ld;
    char trans; /* 0 for a conjugate that is not transposed, which has no letter */
    char uplo;
} blas_matrix;

/* Room for a scalar of any precision. A complex one also serves as its real part. */
typedef union blas_scalar {
    float single[2];
    double twice[2];
} blas_scalar;

static inline bool is_conjugated(const dgb_view *view)
{
    return view->conjugated && dgb_types[view->type].is_complex;
}

static inline bool is_hermitian(const dgb_view *view)
{
    return view->structure == DGB_HERMITIAN && dgb_types[view->type].is_complex;
}

static inline char trans_letter(const dgb_view *view)
{
    if (is_conjugated(view))
        return view->transposed ? 'C' : '\0';
    return view->transposed ? 'T' : 'N';
}

static inline blas_matrix matrix_argument(dgb_view view, bool flipped)
{
    view.transposed = view.transposed != flipped;
    return (blas_matrix){.at = dgb_view_address(&view),
                         .height = (int)dgb_view_height(&view),
                         .width = (int)dgb_view_width(&view),
                         .ld = (int)(view.cols > 1 ? view.ld : view.rows),
                         .trans = trans_letter(&view),
                         .uplo = view.part == DGB_LOWER ? 'L' : 'U'};
}

static inline blas_scalar scalar_argument(dagblas_type type, dgb_scalar value)
{
    blas_scalar scalar = {{0}};
    dgb_scalar_store(type, &scalar, 0, value);
    return scalar;
}

/* Whether a symmetric or Hermitian matrix equals the one that is stored. */
static inline bool is_as_stored(const dgb_view *view)
{
    return is_conjugated(view) == (is_hermitian(view) && view->transposed);
}

#endif
