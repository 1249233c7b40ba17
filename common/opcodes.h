/* One row of facts for each opcode. The enum and each layer's table are made from this list, so an
 * opcode that lacks a function does not build. A layer takes only its own column, and links no
 * other's functions. The order of the rows means nothing, but that DGB_NOTHING is 0.
 *
 *   Column     What it holds                                    Its table is in
 *   code       the enum's constant                              this file
 *   name       for messages and traces                          common/op.c
 *   traits     a set of dgb_trait                               common/op.c
 *   normalize  the last step in reducing a call                 common/describe/normalize.c
 *   tile       the loop that cuts it into tasks                 runtime/algorithms/algorithms.c
 *   cost       counts its multiplications                       codelets/cost.c
 *   cpu        LOOP(f): f is compiled for each precision        codelets/cpu/loops/table.h
 *              BODY(f): f takes any precision                   codelets/cpu/cpu.c
 *              BODY_AND_LOOP(f, g): f runs, and may call on g   both
 *   launch     enqueues it on an OpenCL queue                   kernels/launchers.c
 *
 * In the formulas a, b, c and d are the operands, each after its own transposition and conjugation.
 * Outputs are never conjugated. Where beta is 0 the output is not read, and a beta of 1 does not
 * multiply. */
#ifndef DGB_COMMON_OPCODES_H
#define DGB_COMMON_OPCODES_H

typedef enum dgb_trait {
    DGB_NO_TRAITS = 0,
    DGB_FOLLOWS_DATA = 1 << 0, /* too little work to be worth moving kept tiles to an idle worker */
    DGB_SUMS_IN_DOUBLE = 1 << 1, /* whatever its precision */
    /* Where these operands are vectors it takes them element by element, so it can run in parts. */
    DGB_ALONG_A_AND_B = 1 << 2,
    DGB_ALONG_C = 1 << 3,
    DGB_CARRIES_TALLY = 1 << 4, /* from part to part */
    DGB_FINDS_INDEX = 1 << 5,
    DGB_OWNS_OUTPUTS = 1 << 6, /* no two problems of a batch may have the same */

    DGB_VECTOR_UPDATE = DGB_FOLLOWS_DATA | DGB_ALONG_A_AND_B,
    DGB_VECTOR_SUM = DGB_VECTOR_UPDATE | DGB_CARRIES_TALLY,
    DGB_VECTOR_SEARCH = DGB_VECTOR_SUM | DGB_FINDS_INDEX
} dgb_trait;

/* clang-format off */
#define DGB_FOR_EACH_OPCODE(ROW) \
    /* A quick return. */ \
    ROW(DGB_NOTHING, "nothing", DGB_FOLLOWS_DATA, stays_as_it_is, tile_nothing, \
        cost_of_one_pass, BODY(run_nothing), launch_nothing) \
    \
    /* ---- Level 1: vectors of n elements. Only the reductions come with n = 0, and then without \
     * a and b. */ \
    /* a, b, c, d: the routine's a, b, c, s */ \
    ROW(DGB_ROTG, "rotg", DGB_FOLLOWS_DATA, stays_as_it_is, tile_as_one_task, \
        cost_of_one_pass, BODY(dgb_cpu_rotg), dgb_cl_givens) \
    /* a, b, c, d: d1, d2, x1, param; alpha: y1 */ \
    ROW(DGB_ROTMG, "rotmg", DGB_FOLLOWS_DATA, stays_as_it_is, tile_as_one_task, \
        cost_of_one_pass, BODY(dgb_cpu_rotmg), dgb_cl_givens) \
    /* a, b: x, y; alpha, beta: the real c, s */ \
    ROW(DGB_ROT, "rot", DGB_VECTOR_UPDATE, stays_as_it_is, tile_as_one_task, \
        cost_of_one_pass, LOOP(rot), dgb_cl_update) \
    /* a, b: x, y; c: param */ \
    ROW(DGB_ROTM, "rotm", DGB_VECTOR_UPDATE, stays_as_it_is, tile_as_one_task, \
        cost_of_one_pass, LOOP(rotm), dgb_cl_update) \
    /* a <-> b */ \
    ROW(DGB_SWAP, "swap", DGB_VECTOR_UPDATE, stays_as_it_is, tile_as_one_task, \
        cost_of_one_pass, LOOP(swap), dgb_cl_update) \
    /* a = alpha a, multiplying even by 0; by each component if alpha_is_real */ \
    ROW(DGB_SCAL, "scal", DGB_VECTOR_UPDATE, stays_as_it_is, tile_as_one_task, \
        cost_of_one_pass, LOOP(scal), dgb_cl_update) \
    /* b = a */ \
    ROW(DGB_COPY, "copy", DGB_VECTOR_UPDATE, stays_as_it_is, tile_as_one_task, \
        cost_of_one_pass, LOOP(copy), dgb_cl_update) \
    /* b = alpha a + beta b; a is not read where alpha is 0, and may then be unused */ \
    ROW(DGB_AXPBY, "axpby", DGB_VECTOR_UPDATE, stays_as_it_is, tile_as_one_task, \
        cost_of_one_pass, LOOP(axpby), dgb_cl_update) \
    /* The reductions may run in parts, with a tally in d. That counts first if it is read, and \
     * takes the place of an unused c. With n = 0, b may be a second tally. A search finds the \
     * true index of each element in `indices`. */ \
    /* c = a . b */ \
    ROW(DGB_DOT, "dot", DGB_VECTOR_SUM, stays_as_it_is, tile_as_one_task, \
        cost_of_one_pass, LOOP(dot), dgb_cl_reduce) \
    /* c = alpha + a . b: float vectors summed in double; c is float or double */ \
    ROW(DGB_DSDOT, "dsdot", DGB_VECTOR_SUM | DGB_SUMS_IN_DOUBLE, stays_as_it_is, \
        tile_as_one_task, cost_of_one_pass, LOOP(dot), dgb_cl_reduce) \
    /* c = the 2-norm of a */ \
    ROW(DGB_NRM2, "nrm2", DGB_VECTOR_SUM, stays_as_it_is, tile_as_one_task, \
        cost_of_one_pass, LOOP(nrm2), dgb_cl_reduce) \
    /* c = the sum of |re| + |im| */ \
    ROW(DGB_ASUM, "asum", DGB_VECTOR_SUM, stays_as_it_is, tile_as_one_task, \
        cost_of_one_pass, LOOP(sum_components), dgb_cl_reduce) \
    /* c = the sum of re + im */ \
    ROW(DGB_SUM, "sum", DGB_VECTOR_SUM, stays_as_it_is, tile_as_one_task, \
        cost_of_one_pass, LOOP(sum_components), dgb_cl_reduce) \
    /* c = the index of the first NaN, else of the first largest |re| + |im|, else 0 */ \
    ROW(DGB_IAMAX, "iamax", DGB_VECTOR_SEARCH, stays_as_it_is, tile_as_one_task, \
        cost_of_one_pass, LOOP(find_extreme), dgb_cl_reduce) \
    /* ... smallest |re| + |im| */ \
    ROW(DGB_IAMIN, "iamin", DGB_VECTOR_SEARCH, stays_as_it_is, tile_as_one_task, \
        cost_of_one_pass, LOOP(find_extreme), dgb_cl_reduce) \
    /* ... largest re + im */ \
    ROW(DGB_IMAX, "imax", DGB_VECTOR_SEARCH, stays_as_it_is, tile_as_one_task, \
        cost_of_one_pass, LOOP(find_extreme), dgb_cl_reduce) \
    /* ... smallest re + im */ \
    ROW(DGB_IMIN, "imin", DGB_VECTOR_SEARCH, stays_as_it_is, tile_as_one_task, \
        cost_of_one_pass, LOOP(find_extreme), dgb_cl_reduce) \
    \
    /* ---- Level 2: the matrix a is m x n as stored, with kl and ku diagonals if it is a band. */ \
    /* c = alpha a b + beta c; a is general, symmetric or Hermitian. In half, c may be a running \
     * sum in float, and a may then be triangular too. */ \
    ROW(DGB_MATVEC, "matvec", DGB_FOLLOWS_DATA, stays_as_it_is, tile_as_one_task, \
        cost_of_one_pass, LOOP(matvec), dgb_cl_matvec) \
    /* b = a b */ \
    ROW(DGB_TRMV, "trmv", DGB_FOLLOWS_DATA, stays_as_it_is, tile_as_one_task, \
        cost_of_one_pass, LOOP(trmv), dgb_cl_trmv) \
    /* b = a^-1 b */ \
    ROW(DGB_TRSV, "trsv", DGB_FOLLOWS_DATA, stays_as_it_is, tile_as_one_task, \
        cost_of_one_pass, BODY_AND_LOOP(solve_vector, trsv), dgb_cl_trsv) \
    /* a += alpha b c^T; a is never transposed */ \
    ROW(DGB_RANK1, "rank1", DGB_FOLLOWS_DATA, normalize_rank_update, tile_as_one_task, \
        cost_of_one_pass, LOOP(rank_update), dgb_cl_rank_update) \
    /* a += P + P^T (P^H if a is Hermitian), P = alpha b c^T; a is never transposed */ \
    ROW(DGB_RANK2, "rank2", DGB_FOLLOWS_DATA, normalize_rank_update, tile_as_one_task, \
        cost_of_one_pass, LOOP(rank_update), dgb_cl_rank_update) \
    \
    /* ---- Level 3: sizes come from the views, and are never 0. Any operand may be transposed, an \
     * output too. An output with structure is touched only in its part. */ \
    /* c = alpha a b + beta c; c may have structure */ \
    ROW(DGB_GEMM, "gemm", DGB_NO_TRAITS, normalize_product, dgb_tile_product, \
        cost_of_product, BODY(dgb_cpu_product), dgb_cl_gemm) \
    /* The same; a is symmetric or Hermitian, c general */ \
    ROW(DGB_SYMM, "symm", DGB_NO_TRAITS, stays_as_it_is, dgb_tile_product, \
        cost_of_product, BODY(dgb_cpu_product), dgb_cl_symm) \
    /* c = P + P^T (P^H if c is Hermitian) + beta c, P = alpha a b */ \
    ROW(DGB_RANK2K, "rank2k", DGB_NO_TRAITS, normalize_product, dgb_tile_product, \
        cost_of_rank2k, BODY(dgb_cpu_product), dgb_cl_rank2k) \
    /* b = alpha a b */ \
    ROW(DGB_TRMM, "trmm", DGB_NO_TRAITS, normalize_triangular, dgb_tile_triangular, \
        cost_of_triangular, BODY_AND_LOOP(dgb_cpu_triangular, small_trmm), dgb_cl_trmm) \
    /* b = alpha a^-1 b */ \
    ROW(DGB_TRSM, "trsm", DGB_NO_TRAITS, normalize_triangular, dgb_tile_triangular, \
        cost_of_triangular, BODY_AND_LOOP(dgb_cpu_triangular, small_trsm), dgb_cl_trsm) \
    \
    /* ---- Element by element. Here a matrix may also be a vector's stored array. */ \
    /* c = beta c, in c's part: what remains of a product when alpha or k is 0 */ \
    ROW(DGB_SCALE, "scale", DGB_ALONG_C, normalize_lone_output, tile_if_matrix, \
        cost_of_one_pass, LOOP(scale), dgb_cl_scale) \
    /* c = alpha */ \
    ROW(DGB_FILL, "fill", DGB_ALONG_C, normalize_lone_output, tile_if_matrix, \
        cost_of_one_pass, LOOP(fill), dgb_cl_fill) \
    /* c = a + beta c, on general matrices that are not transposed; beta is not 0 */ \
    ROW(DGB_ADD, "add", DGB_NO_TRAITS, stays_as_it_is, tile_if_matrix, \
        cost_of_one_pass, LOOP(add), dgb_cl_add) \
    /* b = alpha a; b is never transposed; an alpha of 1 copies the bits */ \
    ROW(DGB_OMATCOPY, "omatcopy", DGB_ALONG_A_AND_B, normalize_omatcopy, tile_if_matrix, \
        cost_of_one_pass, LOOP(omatcopy), dgb_cl_omatcopy) \
    /* c = alpha a .* b + beta c, on vectors of n elements */ \
    ROW(DGB_HAD, "had", DGB_ALONG_A_AND_B | DGB_ALONG_C, normalize_had, tile_as_one_task, \
        cost_of_one_pass, LOOP(had), dgb_cl_update) \
    /* c = alpha a + beta b; c is never transposed; a term whose scalar is 0 is unused */ \
    ROW(DGB_GEAM, "geam", DGB_NO_TRAITS, normalize_geam, dgb_tile_elementwise, \
        cost_of_one_pass, LOOP(geam), dgb_cl_geam) \
    /* c = diag(b) a, for a vector b; a and c are both transposed, or neither */ \
    ROW(DGB_DGMM, "dgmm", DGB_NO_TRAITS, stays_as_it_is, dgb_tile_row_scaling, \
        cost_of_one_pass, LOOP(scale_rows), dgb_cl_scale_rows) \
    /* c = diag(b)^-1 a, likewise; b is real */ \
    ROW(DGB_DGSM, "dgsm", DGB_NO_TRAITS, stays_as_it_is, dgb_tile_row_scaling, \
        cost_of_one_pass, LOOP(scale_rows), dgb_cl_scale_rows) \
    /* c(i, i + k) = beta, and c = alpha on the sides of that diagonal that `part` names; c is \
     * never transposed */ \
    ROW(DGB_LASET, "laset", DGB_NO_TRAITS, normalize_laset, dgb_tile_laset, \
        cost_of_one_pass, LOOP(laset), dgb_cl_laset) \
    /* d = alpha + beta d, where beta is 0 or 1, and d is the diagonal of the square c, or all of \
     * c if that has one row */ \
    ROW(DGB_DIAGONAL, "diagonal", DGB_FOLLOWS_DATA, normalize_diagonal, dgb_tile_diagonal, \
        cost_of_one_pass, LOOP(set_diagonal), dgb_cl_diagonal) \
    /* b = a, in another type; the precision is the wider one; neither is transposed */ \
    ROW(DGB_CONVERT, "convert", DGB_ALONG_A_AND_B, normalize_omatcopy, dgb_tile_elementwise, \
        cost_of_one_pass, BODY(dgb_cpu_convert), dgb_cl_convert) \
    \
    /* ---- Sums over matrices. An empty matrix is unused. c has the precision's type, or its real \
     * type for a norm, but may be half where that is float, and float where it is half. */ \
    /* c = the `norm` of a, which is never INF */ \
    ROW(DGB_LANGE, "lange", DGB_FOLLOWS_DATA, stays_as_it_is, dgb_tile_matrix_sum, \
        cost_of_one_pass, LOOP(lange), dgb_cl_matrix_sum) \
    /* The vector c = the `norm`, ONE or FROBENIUS, of each of a's n columns */ \
    ROW(DGB_COLUMN_NORMS, "column norms", DGB_FOLLOWS_DATA, stays_as_it_is, dgb_tile_matrix_sum, \
        cost_of_one_pass, LOOP(column_norms), dgb_cl_matrix_sum) \
    /* c = the sum of a .* b, or of a if b is unused; both are transposed, or neither */ \
    ROW(DGB_MATRIX_DOT, "matrix dot", DGB_FOLLOWS_DATA, stays_as_it_is, dgb_tile_matrix_sum, \
        cost_of_one_pass, LOOP(matrix_dot), dgb_cl_matrix_sum) \
    \
    /* ---- Scalars that are operands. c and d hold one number each, p and q, which is 1 if the \
     * operand is unused, and real if alpha_is_real. a and b are vectors of n elements, whose \
     * increments are not 0. r is p / q, or 0 if p is 0. */ \
    /* b = alpha r a + b */ \
    ROW(DGB_AXPY_INDIRECT, "axpy indirect", DGB_VECTOR_UPDATE, stays_as_it_is, tile_as_one_task, \
        cost_of_one_pass, BODY(run_indirect), dgb_cl_indirect) \
    /* b = alpha a + beta r b */ \
    ROW(DGB_AYPX_INDIRECT, "aypx indirect", DGB_VECTOR_UPDATE, stays_as_it_is, tile_as_one_task, \
        cost_of_one_pass, BODY(run_indirect), dgb_cl_indirect) \
    /* b = alpha p a + beta q b */ \
    ROW(DGB_AXPBY_INDIRECT, "axpby indirect", DGB_VECTOR_UPDATE, stays_as_it_is, tile_as_one_task, \
        cost_of_one_pass, BODY(run_indirect), dgb_cl_indirect) \
    /* b = alpha r b, multiplying even by 0 */ \
    ROW(DGB_SCAL_INDIRECT, "scal indirect", DGB_VECTOR_UPDATE, stays_as_it_is, tile_as_one_task, \
        cost_of_one_pass, BODY(run_indirect), dgb_cl_indirect) \
    /* The one number b = alpha p + beta q; alpha p q; alpha p / q; the root of p */ \
    ROW(DGB_SCALAR_ADD, "scalar add", DGB_FOLLOWS_DATA, stays_as_it_is, tile_as_one_task, \
        cost_of_one_pass, LOOP(scalar_arithmetic), dgb_cl_indirect) \
    ROW(DGB_SCALAR_MUL, "scalar mul", DGB_FOLLOWS_DATA, stays_as_it_is, tile_as_one_task, \
        cost_of_one_pass, LOOP(scalar_arithmetic), dgb_cl_indirect) \
    ROW(DGB_SCALAR_DIV, "scalar div", DGB_FOLLOWS_DATA, stays_as_it_is, tile_as_one_task, \
        cost_of_one_pass, LOOP(scalar_arithmetic), dgb_cl_indirect) \
    ROW(DGB_SCALAR_SQRT, "scalar sqrt", DGB_FOLLOWS_DATA, stays_as_it_is, tile_as_one_task, \
        cost_of_one_pass, LOOP(scalar_arithmetic), dgb_cl_indirect) \
    \
    /* ---- Pivots. */ \
    /* The pivots b hold n rows. Row k + i of a swaps with row b[i] - origin, for i = 0 .. n - 1, \
     * or the other way round if backward. A pivot outside a swaps nothing. a may be transposed. */ \
    ROW(DGB_LASWP, "laswp", DGB_NO_TRAITS, stays_as_it_is, dgb_tile_swaps, \
        cost_of_one_pass, BODY_AND_LOOP(dgb_cpu_laswp, laswp), dgb_cl_laswp) \
    \
    /* ---- LAPACK. a may be transposed. An info that is only written is set; one that is also read \
     * keeps any value but 0. It may be unused. */ \
    /* a = its Cholesky factor; a is lower as it is read, and may have more rows below its \
     * square; c: info */ \
    ROW(DGB_POTRF, "potrf", DGB_OWNS_OUTPUTS, stays_as_it_is, dgb_tile_cholesky, \
        cost_of_cholesky, BODY_AND_LOOP(run_lapack, small_potrf), dgb_cl_potrf) \
    /* a = its LU factors; b: the pivots; c: info */ \
    ROW(DGB_GETRF, "getrf", DGB_OWNS_OUTPUTS, stays_as_it_is, dgb_tile_lu, \
        cost_of_lu, BODY_AND_LOOP(run_lapack, narrow_getrf), dgb_cl_getrf) \
    /* c, an info = the first 0 on the diagonal of a, which may be unused */ \
    ROW(DGB_FIND_ZERO, "find_zero", DGB_FOLLOWS_DATA, normalize_info, dgb_tile_find_zero, \
        cost_of_one_pass, LOOP(find_zero), dgb_cl_find_zero) \
    /* b = a, in b's part and without a unit diagonal, if the info c is 0 */ \
    ROW(DGB_COPY_IF, "copy_if", DGB_NO_TRAITS, stays_as_it_is, dgb_tile_copy_if, \
        cost_of_one_pass, LOOP(copy_if), dgb_cl_copy_if) \
    /* The rest are sequences of others (common/lapack/). */ \
    /* c = (a a^H)^-1 c; with the conjugate of a if backward */ \
    ROW(DGB_POTRS, "potrs", DGB_NO_TRAITS, stays_as_it_is, dgb_tile_sequence, \
        cost_of_solves, BODY(run_lapack), dgb_cl_sequence) \
    /* c = a^-1 c, with the factors in a and the pivots b; if backward, the system is \
     * the transposed one, and conjugated too if a is */ \
    ROW(DGB_GETRS, "getrs", DGB_NO_TRAITS, stays_as_it_is, dgb_tile_sequence, \
        cost_of_solves, BODY(run_lapack), dgb_cl_sequence) \
    /* As DGB_POTRF and DGB_POTRS; d: info */ \
    ROW(DGB_POSV, "posv", DGB_NO_TRAITS, stays_as_it_is, dgb_tile_sequence, \
        cost_of_posv, BODY(run_lapack), dgb_cl_sequence) \
    /* As DGB_GETRF and DGB_GETRS; d: info */ \
    ROW(DGB_GESV, "gesv", DGB_NO_TRAITS, stays_as_it_is, dgb_tile_sequence, \
        cost_of_gesv, BODY(run_lapack), dgb_cl_sequence) \
    /* a = a^-1; c: info */ \
    ROW(DGB_TRTRI, "trtri", DGB_NO_TRAITS, stays_as_it_is, dgb_tile_sequence, \
        cost_of_cholesky, BODY(run_lapack), dgb_cl_sequence) \
    /* a = the lower triangle of (a a^H)^-1; c: info */ \
    ROW(DGB_POTRI, "potri", DGB_NO_TRAITS, stays_as_it_is, dgb_tile_sequence, \
        cost_of_lu, BODY(run_lapack), dgb_cl_sequence) \
    /* a = the inverse, from the factors in a and the pivots b; c: info */ \
    ROW(DGB_GETRI, "getri", DGB_NO_TRAITS, stays_as_it_is, dgb_tile_sequence, \
        cost_of_getri, BODY(run_lapack), dgb_cl_sequence) \
    \
    /* ---- Images, each operand one contiguous column; the geometry is in conv. */ \
    /* b = the patches of a */ \
    ROW(DGB_IM2COL, "im2col", DGB_NO_TRAITS, stays_as_it_is, tile_as_one_task, \
        cost_of_one_pass, LOOP(im2col), dgb_cl_im2col) \
    /* b += the patches a, each at its place */ \
    ROW(DGB_COL2IM, "col2im", DGB_NO_TRAITS, stays_as_it_is, tile_as_one_task, \
        cost_of_one_pass, LOOP(col2im), dgb_cl_col2im) \
    /* c = the images a, filtered by b */ \
    ROW(DGB_CONVGEMM, "convgemm", DGB_NO_TRAITS, stays_as_it_is, tile_as_one_task, \
        cost_of_convgemm, BODY(dgb_cpu_convgemm), dgb_cl_convgemm) \
    \
    /* ---- Gathering. */ \
    /* c = a + beta c where the `runs` of rows and of columns cross, and their indices lie in \
     * `part`. If alpha_is_real, only real parts count where the two indices are equal. Neither \
     * view is transposed. */ \
    ROW(DGB_COPY_RUNS, "copy runs", DGB_FOLLOWS_DATA, stays_as_it_is, dgb_tile_runs, \
        cost_of_one_pass, LOOP(copy_runs), dgb_cl_copy_runs) \
    /* b = the elements of a that `moves` names, or the other way round if backward. Only a \
     * device's body makes it. */ \
    ROW(DGB_MOVE, "move", DGB_FOLLOWS_DATA, stays_as_it_is, tile_nothing, \
        cost_of_one_pass, BODY(run_nothing), dgb_cl_move)
/* clang-format on */

#define DGB_CODE_OF_ROW(code, ...) code,
typedef enum dgb_opcode { DGB_FOR_EACH_OPCODE(DGB_CODE_OF_ROW) DGB_OPCODES } dgb_opcode;
#undef DGB_CODE_OF_ROW

_Static_assert(DGB_NOTHING == 0, "an operation that is all zeros does nothing");

#endif
