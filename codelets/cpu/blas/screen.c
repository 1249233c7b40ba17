#include "codelets/cpu/blas/screen.h"

#include <float.h>
#include <math.h>

#include "codelets/cpu/blas/library.h"
#include "codelets/cpu/loops.h"
#include "common/parallel.h"

/* ---- The sizes of an array's numbers ---- */

enum { PANELS = 64, LARGE_ARRAY_BYTES = 8 << 20 };

typedef struct survey {
    const dgb_view *array;
    dgb_sizes of_panel[PANELS];
} survey;

static void survey_panel(int64_t panel, void *arg)
{
    survey *s = arg;
    const int64_t cols = s->array->cols;
    s->of_panel[panel] =
        dgb_loops_of(s->array->type)
            ->sizes_in(s->array, cols * panel / PANELS, cols * (panel + 1) / PANELS);
}

static dgb_sizes sizes_of(const dgb_view *array)
{
    if (array->rows * array->cols * dgb_size_of(array->type) < LARGE_ARRAY_BYTES)
        return dgb_loops_of(array->type)->sizes_in(array, 0, array->cols);
    survey s = {.array = array};
    dgb_parallel_for(PANELS, survey_panel, &s);
    dgb_sizes all = {0};
    for (int i = 0; i < PANELS; i++)
        all = (dgb_sizes){fmax(all.largest, s.of_panel[i].largest),
                          all.has_nan || s.of_panel[i].has_nan};
    return all;
}

static bool is_below(dgb_sizes sizes, double limit)
{
    return !sizes.has_nan && sizes.largest < limit;
}

bool dgb_is_finite(const dgb_view *array)
{
    return is_below(sizes_of(array), INFINITY);
}

static double top_of_range(dagblas_type type)
{
    return type == DAGBLAS_FLOAT || type == DAGBLAS_COMPLEX_FLOAT ? FLT_MAX : DBL_MAX;
}

/* Whether alpha times a sum of that many complex products stays finite, in whatever order. */
static bool cannot_overflow(const dgb_op *op, dgb_sizes a, dgb_sizes b, int64_t terms)
{
    const double alpha = fabs(op->alpha.re) + fabs(op->alpha.im);
    return fmax(a.largest, 1) * fmax(b.largest, 1) * fmax(alpha, 1) * (double)terms <
           top_of_range(op->type) / 8;
}

/* ---- Operations ---- */

static bool is_complex(const dgb_op *op)
{
    return dgb_types[op->type].is_complex;
}

/* In a complex product a NaN spoils both parts anyway, so only what is infinite matters. */
bool dgb_blas_suits_product(const dgb_op *op)
{
    const dgb_blas_habits habits = dgb_blas_habits_found();
    if (habits.skips_zeros && !(dgb_is_finite(&op->a) && dgb_is_finite(&op->b)))
        return false;
    if (!is_complex(op))
        return true;
    if (dgb_is_real_factor(op->beta) && (habits.multiplies_by_one || !dgb_is_one(op->beta)) &&
        !dgb_is_finite(&op->c))
        return false;
    return !dgb_is_real_factor(op->alpha) ||
           cannot_overflow(op, sizes_of(&op->a), sizes_of(&op->b), dgb_view_width(&op->a));
}

static bool has_safe_diagonal(const dgb_view *a)
{
    return a->unit_diagonal || dgb_loops_of(a->type)->has_safe_reciprocals(a);
}

bool dgb_blas_suits_triangular(const dgb_op *op)
{
    const bool solves = op->code == DGB_TRSM;
    if (solves && !has_safe_diagonal(&op->a))
        return false;
    /* OpenBLAS's strsm for Haswell and later pads its triangle too. */
    if (op->type == DAGBLAS_DOUBLE || (op->type == DAGBLAS_FLOAT && !solves))
        return (solves || dgb_is_finite(&op->b)) &&
               (!dgb_blas_habits_found().skips_zeros || dgb_is_finite(&op->a));
    const dgb_sizes a = sizes_of(&op->a), b = sizes_of(&op->b);
    /* A safe reciprocal is below about the same root. */
    const double limit = solves ? sqrt(top_of_range(op->type)) / 2 : INFINITY;
    return is_below(a, INFINITY) && is_below(b, limit) && cannot_overflow(op, a, b, op->a.rows);
}

bool dgb_blas_suits_rank_update(const dgb_op *op)
{
    const dgb_sizes x = sizes_of(&op->b), y = sizes_of(&op->c);
    return !x.has_nan && !y.has_nan && cannot_overflow(op, x, y, 2);
}

bool dgb_blas_suits_matrix_and_vector(const dgb_op *op)
{
    return (op->code != DGB_TRSV || has_safe_diagonal(&op->a)) &&
           (!dgb_blas_habits_found().skips_zeros || dgb_is_finite(&op->a));
}
