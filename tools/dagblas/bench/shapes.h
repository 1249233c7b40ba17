/* Each function sets the operands, the terms and the work of a problem, for a family of routines.
 */
#ifndef DGB_BENCH_SHAPES_H
#define DGB_BENCH_SHAPES_H

#include "problem.h"

typedef void shaper(problem *p);

shaper shape_gemm, shape_triangular, shape_symm, shape_syrk, shape_syr2k, shape_gemv, shape_symv,
    shape_trmv, shape_rank_update, shape_vector_update, shape_reduction, shape_solver,
    shape_elementwise, shape_matrix_reduction, shape_factorisation, shape_solve, shape_inverse;

#endif
