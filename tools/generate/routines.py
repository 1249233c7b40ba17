"""The one list of routines. After a change here, run `python3 tools/generate`."""

# fmt: off
from dataclasses import replace

from model import Array, Batching, Family, Group, Option, Parameter, Scalar, Size, Type

ALL, REAL, COMPLEX, NOT_HALF = "hsdcz", "hsd", "cz", "sdcz"

LAYOUT, SIDE = Option("layout", "layout"), Option("side", "side")
UPLO, DIAG = Option("uplo", "uplo"), Option("diag", "diag")
TRANS, TRANSA, TRANSB = (Option(name, "transpose") for name in ("trans", "transa", "transb"))
M, N, K, KL, KU = (Size(name) for name in ("m", "n", "k", "kl", "ku"))
ALPHA, BETA = Scalar("alpha"), Scalar("beta")
REAL_ALPHA, REAL_BETA = Scalar("alpha", real=True), Scalar("beta", real=True)
A, B, C = (Array(name, ld=f"ld{name}") for name in "abc")
X, Y, Z = (Array(name, inc=f"inc{name}") for name in "xyz")
AP = Array("ap")

SYMMETRIC, HERMITIAN = {"structure": "DGB_SYMMETRIC"}, {"structure": "DGB_HERMITIAN"}
BAND, PACKED = {"storage": "DGB_BAND"}, {"storage": "DGB_PACKED"}
CONJUGATES = {"conjugates": "true"}


def out(array: Array) -> Array:
    return replace(array, written=True)


def code(name: str) -> dict[str, str]:
    return {"code": f"DGB_{name.upper()}"}


RESULT = out(Array("result"))


def norm(name: str, summary: str, notes: str = "") -> Family:
    parameters = (N, X, replace(RESULT, real=True))
    return Family(name, ALL, summary, parameters, "reduction", code(name), "x - result",
                  {"c": "sc", "z": "dz"}, notes=notes)


def search(name: str, what: str) -> Family:
    parameters = (N, X, replace(RESULT, fixed_type=Type.INT64))
    return Family(name, ALL, f"result = the index of the element with the {what}.", parameters,
                  "reduction", code(f"i{name}"), "x - result", {p: f"i{p}" for p in ALL},
                  notes="Counts elements from 0. The first NaN wins, else the first of equals. "
                        "0 if n is 0.")


P, Q = Array("p", optional=True), Array("q", optional=True)
SCALAR_RULES = ("p and q are operands of one element, so an unfinished call may still have to "
                "write them. NULL stands for 1.")
VECTOR_RULES = f"{SCALAR_RULES} Increments may not be 0."
RATIO_RULES = f"{VECTOR_RULES} If p is 0, then p / q counts as 0 whatever q is."


def indirect(name: str, formula: str, parameters: tuple[Parameter, ...], operands: str,
             notes: str = RATIO_RULES) -> Family:
    return Family(f"{name}_indirect", ALL, formula, (N, *parameters), "indirect",
                  code(f"{name}_indirect"), operands, notes=notes)


def arithmetic(name: str, precisions: str, formula: str, terms: tuple[Parameter, ...]) -> Family:
    return Family(f"scalar_{name}", precisions, f"result = {formula}.", (*terms, RESULT),
                  "scalar_arithmetic", code(f"scalar_{name}"),
                  "- result p q" if Q in terms else "- result p",
                  notes="The operands have one element each. NULL stands for an input of 1, and "
                        "result may be one of the inputs.")


SCALARS_AS_OPERANDS = (
    indirect("axpy", "y = alpha (p / q) x + y.", (ALPHA, P, Q, X, out(Y)), "x y p q"),
    indirect("aypx", "y = alpha x + beta (p / q) y.", (ALPHA, X, BETA, P, Q, out(Y)), "x y p q"),
    indirect("axpby", "y = alpha p x + beta q y.", (ALPHA, P, X, BETA, Q, out(Y)), "x y p q",
             VECTOR_RULES),
    SCAL_INDIRECT := indirect("scal", "x = alpha (p / q) x.", (ALPHA, P, Q, out(X)), "- x p q"),
    replace(SCAL_INDIRECT, precisions=COMPLEX, prefixes={"c": "cs", "z": "zd"}, notes="",
            summary="x = alpha (p / q) x, for real alpha, p and q.",
            parameters=(N, REAL_ALPHA, replace(P, real=True), replace(Q, real=True), out(X))),
    arithmetic("add", ALL, "alpha p + beta q", (ALPHA, P, BETA, Q)),
    arithmetic("mul", ALL, "alpha p q", (ALPHA, P, Q)),
    arithmetic("div", ALL, "alpha p / q", (ALPHA, P, Q)),
    arithmetic("sqrt", REAL, "the square root of p", (P,)),
)

LEVEL1 = (
    Family("rotg", "sd", "Makes the rotation (c, s) that takes (a, b) to (r, 0). a = r, and b "
           "encodes the rotation.", tuple(out(Array(name)) for name in "abcs")),
    Family("rotg", COMPLEX, "Makes the rotation (c, s) that takes (a, b) to (r, 0). a = r.",
           (out(Array("a")), Array("b"), out(Array("c", real=True)), out(Array("s")))),
    Family("rotmg", "sd", "Makes the modified rotation H that zeroes the second element of "
           "(sqrt(d1) x1, sqrt(d2) y1).",
           (out(Array("d1")), out(Array("d2")), out(Array("x1")), Scalar("y1", "alpha"),
            out(Array("param"))),
           notes="param is {flag, h11, h21, h12, h22}. Elements that the flag implies are left "
                 "as they were."),
    Family("rot", NOT_HALF, "(x, y) = (c x + s y, c y - s x).",
           (N, out(X), out(Y), Scalar("c", "alpha", real=True), Scalar("s", "beta", real=True)),
           "exchange", code("rot"), prefixes={"c": "cs", "z": "zd"}),
    Family("rotm", "sd", "Applies the modified rotation in param to x and y.",
           (N, out(X), out(Y), Array("param")), "exchange", code("rotm"),
           notes="param is an operand like x and y, so it may come from an unfinished rotmg."),
    Family("swap", ALL, "Exchanges x and y.", (N, out(X), out(Y)), "exchange", code("swap")),
    Family("scal", ALL, "x = alpha x.", (N, ALPHA, out(X)),
           notes="An alpha of 0 does multiply, so NaN and Inf give NaN. To clear x, use fill."),
    Family("scal", COMPLEX, "x = alpha x, for a real alpha.", (N, REAL_ALPHA, out(X)),
           prefixes={"c": "cs", "z": "zd"}),
    Family("copy", ALL, "y = x.", (N, X, out(Y))),
    AXPY := Family("axpy", ALL, "y = alpha x + y.", (N, ALPHA, X, out(Y))),
    Family("axpby", ALL, "y = alpha x + beta y.", (N, ALPHA, X, BETA, out(Y))),
    Family("dot", REAL, "result = x^T y.", (N, X, Y, RESULT)),
    Family("dotu", COMPLEX, "result = x^T y.", (N, X, Y, RESULT), "dot"),
    Family("dotc", COMPLEX, "result = x^H y.", (N, X, Y, RESULT), "dot", CONJUGATES),
    Family("sdsdot", "s", "result = alpha + x^T y, summed in double.", (N, ALPHA, X, Y, RESULT),
           prefixes={"s": ""}),
    Family("dsdot", "s", "result = x^T y, summed and returned in double.",
           (N, X, Y, replace(RESULT, fixed_type=Type.DOUBLE)), prefixes={"s": ""}),
    norm("nrm2", "result = the 2-norm of x.", "No intermediate value overflows or underflows."),
    norm("asum", "result = the sum of |re| + |im| over x."),
    norm("sum", "result = the sum of re + im over x."),
    search("amax", "largest |re| + |im|"),
    search("amin", "smallest |re| + |im|"),
    search("max", "largest re + im"),
    search("min", "smallest re + im"),
    *SCALARS_AS_OPERANDS,
)


def symmetric_products(names: str, precisions: str, structure: dict[str, str]) -> list[Family]:
    """The forms in full, band and packed storage."""
    full, band, packed = names.split()
    start = f"y = alpha A x + beta y; A is {'Hermitian' if structure is HERMITIAN else 'symmetric'}"
    tail = (X, BETA, out(Y))
    return [
        Family(full, precisions, f"{start}.", (LAYOUT, UPLO, N, ALPHA, A, *tail), "symv",
               structure),
        Family(band, precisions, f"{start}, with k diagonals on each side.",
               (LAYOUT, UPLO, N, K, ALPHA, A, *tail), "symv", structure | BAND),
        Family(packed, precisions, f"{start} and packed.", (LAYOUT, UPLO, N, ALPHA, AP, *tail),
               "symv", structure | PACKED),
    ]


def triangular(suffix: str, formula: str, notes: str = "") -> list[Family]:
    """The forms in full, band and packed storage."""
    head, start = (LAYOUT, UPLO, TRANS, DIAG, N), f"{formula}; A is triangular"
    forms: list[tuple[str, str, tuple[Parameter, ...], dict[str, str]]] = [
        ("tr", f"{start}.", (A,), {}),
        ("tb", f"{start}, with k diagonals beside the main one.", (K, A), BAND),
        ("tp", f"{start} and packed.", (AP,), PACKED),
    ]
    return [
        Family(prefix + suffix, ALL, summary, (*head, *matrix, out(X)), "trmv",
               code(f"tr{suffix}") | storage, notes=notes)
        for prefix, summary, matrix, storage in forms
    ]


def outer_product(name: str, precisions: str, mark: str) -> Family:
    return Family(name, precisions, f"A = alpha x y^{mark} + A; A is m x n.",
                  (LAYOUT, M, N, ALPHA, X, Y, out(A)), "ger", CONJUGATES if mark == "H" else {},
                  "a x y")


def symmetric_updates(names: str, formula: str, terms: tuple[Parameter, ...]) -> list[Family]:
    """The forms in full and packed storage."""
    full, packed = names.split()
    precisions, structure, word = (
        (COMPLEX, HERMITIAN, "Hermitian") if full[0] == "h" else (REAL, SYMMETRIC, "symmetric")
    )
    head, start = (LAYOUT, UPLO, N, *terms), f"A = {formula} + A; A is {word}"
    vectors, traits = ("x y", code("rank2")) if Y in terms else ("x x", code("rank1"))
    traits |= structure
    return [
        Family(full, precisions, f"{start}.", (*head, out(A)), "syr", traits, f"a {vectors}"),
        Family(packed, precisions, f"{start} and packed.", (*head, out(AP)), "syr",
               traits | PACKED, f"ap {vectors}"),
    ]


NO_PIVOT_TEST = "A singular A is not detected; it gives Inf or NaN."

LEVEL2 = (
    GEMV := Family("gemv", ALL, "y = alpha op(A) x + beta y; A is m x n.",
                   (LAYOUT, TRANS, M, N, ALPHA, A, X, BETA, out(Y)),
                   notes="If m or n is 0, y is left as it is."),
    Family("gbmv", ALL, "y = alpha op(A) x + beta y; A is m x n, with kl diagonals below the main "
           "one and ku above.", (LAYOUT, TRANS, M, N, KL, KU, ALPHA, A, X, BETA, out(Y)), "gemv",
           BAND, notes=GEMV.notes),
    *symmetric_products("symv sbmv spmv", REAL, SYMMETRIC),
    *symmetric_products("hemv hbmv hpmv", COMPLEX, HERMITIAN),
    *triangular("mv", "x = op(A) x"),
    *triangular("sv", "x = op(A)^-1 x", NO_PIVOT_TEST),
    outer_product("ger", REAL, "T"),
    outer_product("geru", COMPLEX, "T"),
    outer_product("gerc", COMPLEX, "H"),
    *symmetric_updates("syr spr", "alpha x x^T", (ALPHA, X)),
    *symmetric_updates("her hpr", "alpha x x^H", (REAL_ALPHA, X)),
    *symmetric_updates("syr2 spr2", "alpha x y^T + alpha y x^T", (ALPHA, X, Y)),
    *symmetric_updates("her2 hpr2", "alpha x y^H + conj(alpha) y x^H", (ALPHA, X, Y)),
)

PRODUCT = (ALPHA, A, B, BETA, out(C))
RANK_K = (LAYOUT, UPLO, TRANS, N, K)
TRIANGULAR = (LAYOUT, SIDE, UPLO, TRANSA, DIAG, M, N, ALPHA, A, out(B))
SIDED = "C = alpha A B + beta C (left) or alpha B A + beta C (right); C is m x n and A is"
TRANS_ONLY = "For complex types, trans may not be DAGBLAS_CONJ_TRANS."
CONJ_TRANS_ONLY = "trans may not be DAGBLAS_TRANS."

LEVEL3 = (
    GEMM := Family("gemm", ALL, "C = alpha op(A) op(B) + beta C; C is m x n and op(A) is m x k.",
                   (LAYOUT, TRANSA, TRANSB, M, N, K, *PRODUCT), across_ranks=NOT_HALF),
    Family("gemmt", ALL, "C = alpha op(A) op(B) + beta C in one triangle of C; op(A) is n x k.",
           (LAYOUT, UPLO, TRANSA, TRANSB, N, K, *PRODUCT)),
    Family("symm", ALL, f"{SIDED} symmetric.", (LAYOUT, SIDE, UPLO, M, N, *PRODUCT), "symm",
           SYMMETRIC, across_ranks=NOT_HALF),
    Family("hemm", COMPLEX, f"{SIDED} Hermitian.", (LAYOUT, SIDE, UPLO, M, N, *PRODUCT), "symm",
           HERMITIAN, across_ranks=COMPLEX),
    Family("syrk", ALL, "C = alpha op(A) op(A)^T + beta C; C is symmetric and op(A) is n x k.",
           (*RANK_K, ALPHA, A, BETA, out(C)), "syrk", code("gemm") | SYMMETRIC, "a a c",
           across_ranks=NOT_HALF, notes=TRANS_ONLY),
    Family("herk", COMPLEX, "C = alpha op(A) op(A)^H + beta C; C is Hermitian and op(A) is n x k.",
           (*RANK_K, REAL_ALPHA, A, REAL_BETA, out(C)), "syrk", code("gemm") | HERMITIAN, "a a c",
           across_ranks=COMPLEX, notes=CONJ_TRANS_ONLY),
    Family("syr2k", ALL, "C = P + P^T + beta C with P = alpha op(A) op(B)^T; C is symmetric, and "
           "op(A) and op(B) are n x k.", (*RANK_K, *PRODUCT), "syrk", code("rank2k") | SYMMETRIC,
           across_ranks=NOT_HALF, notes=TRANS_ONLY),
    Family("her2k", COMPLEX, "C = P + P^H + beta C with P = alpha op(A) op(B)^H; C is Hermitian, "
           "and op(A) and op(B) are n x k.", (*RANK_K, ALPHA, A, B, REAL_BETA, out(C)), "syrk",
           code("rank2k") | HERMITIAN, across_ranks=COMPLEX, notes=CONJ_TRANS_ONLY),
    Family("trmm", ALL, "B = alpha op(A) B (left) or alpha B op(A) (right); B is m x n and A is "
           "triangular.", TRIANGULAR, "trmm", code("trmm"), across_ranks=NOT_HALF),
    TRSM := Family("trsm", ALL, "B = alpha op(A)^-1 B (left) or alpha B op(A)^-1 (right); B is "
                   "m x n and A is triangular.", TRIANGULAR, "trmm", code("trsm"),
                   across_ranks=NOT_HALF, notes=NO_PIVOT_TEST),
)

GEOMETRY: tuple[Parameter, ...] = (
    Option("kernel_mode", "kernel_mode"),
    *(Size(name, f"conv.{name}") for name in (
        "channels", "height", "width", "kernel_h", "kernel_w", "pad_h", "pad_w", "stride_h",
        "stride_w", "dilation_h", "dilation_w")),
)
IMAGE_SHAPES = (
    "As C arrays, im is [channels][height][width] and col is "
    "[channels][kernel_h][kernel_w][output_h][output_w], where output_h = (height + 2 pad_h - "
    "dilation_h (kernel_h - 1) - 1) / stride_h + 1, and output_w likewise. Padding is 0. "
    "DAGBLAS_CONVOLUTION reverses both kernel indices; DAGBLAS_CROSS_CORRELATION does not. The "
    "kernel must fit in the padded image, unless height or width is 0, which is an empty call."
)


def matrix_dot(name: str, precisions: str, term: str) -> Family:
    return Family(f"{name}_matrix", precisions, f"result = the sum of {term} over two m x n "
                  "matrices.", (LAYOUT, M, N, A, B, RESULT), "dot_matrix",
                  CONJUGATES if name == "dotc" else {})


def conversion(sources: str, target: Type) -> Family:
    name = target.name.lower().replace("_", " ")
    return Family(f"lag2{target.value}", sources, f"B = A, converted to {name}; both are m x n.",
                  (LAYOUT, M, N, A, replace(out(B), fixed_type=target)), "conversion",
                  {"target_type": f"DAGBLAS_{target.name}"},
                  notes="" if target.real is Type.DOUBLE else
                  "Each number is rounded once, to nearest. One that is too large becomes Inf.")


WHOLE_MATRICES = (
    Family("geam", ALL, "C = alpha op(A) + beta op(B); C is m x n.",
           (LAYOUT, TRANSA, TRANSB, M, N, ALPHA, A, BETA, B, out(C)),
           notes="C may be A or B, with the same leading dimension, where that one is not "
                 "transposed. A matrix whose scalar is 0 is not read."),
    Family("dgmm", ALL, "C = diag(x) A (left) or A diag(x) (right); A and C are m x n.",
           (LAYOUT, SIDE, M, N, A, X, out(C)), "dgmm", code("dgmm"),
           notes="It scales the rows (left) or the columns (right). C may be A, with the same "
                 "leading dimension."),
    Family("dgsm", ALL, "C = diag(x)^-1 A (left) or A diag(x)^-1 (right); A and C are m x n and x "
           "is real.", (LAYOUT, SIDE, M, N, A, replace(X, real=True), out(C)), "dgmm", code("dgsm"),
           notes="After nrm2_cols, the right side normalises the columns. C may be A, with the "
                 "same leading dimension. A 0 in x gives Inf or NaN."),
    Family("laset", ALL, "Sets the diagonal of the m x n matrix A to beta, and the elements above "
           "it, below it or both (DAGBLAS_FULL) to alpha.",
           (LAYOUT, replace(UPLO, may_be_full=True), M, N, ALPHA, BETA, out(A)), operands="- - a",
           notes="All of A is borrowed as an output, whatever uplo is."),
    Family("fill_diagonal", ALL, "Sets the diagonal of the m x n matrix A to alpha.",
           (LAYOUT, M, N, ALPHA, out(A)), operands="- - a"),
    Family("shift_diagonal", ALL, "A = A + alpha I; A is m x n.", (LAYOUT, M, N, ALPHA, out(A)),
           operands="- - a"),
    Family("lange", ALL, "result = a norm of the m x n matrix A.",
           (LAYOUT, Option("norm", "norm"), M, N, A, replace(RESULT, real=True)),
           operands="a - result",
           notes="norm is DAGBLAS_NORM_MAX (the largest |element|), DAGBLAS_NORM_ONE (the largest "
                 "sum of |element| over a column), DAGBLAS_NORM_INF (over a row) or "
                 "DAGBLAS_NORM_FROBENIUS. |element| is the modulus. An empty matrix gives 0, and "
                 "a NaN anywhere gives NaN. No intermediate value overflows or underflows."),
    Family("nrm2_cols", ALL, "x[j] = the 2-norm of column j of the m x n matrix A.",
           (LAYOUT, M, N, A, replace(out(X), real=True)), operands="a - x",
           prefixes={"c": "sc", "z": "dz"},
           notes="For the norms of rows, name the other layout and exchange m and n. No "
                 "intermediate value overflows or underflows."),
    matrix_dot("dot", REAL, "A(i, j) B(i, j)"),
    matrix_dot("dotu", COMPLEX, "A(i, j) B(i, j)"),
    matrix_dot("dotc", COMPLEX, "conj(A(i, j)) B(i, j)"),
    conversion("sd", Type.HALF),
    conversion("hd", Type.FLOAT),
    conversion("hs", Type.DOUBLE),
    conversion("z", Type.COMPLEX_FLOAT),
    conversion("c", Type.COMPLEX_DOUBLE),
)

EXTENSIONS = (
    Family("omatcopy", ALL, "B = alpha op(A); A is m x n.", (LAYOUT, TRANS, M, N, ALPHA, A, out(B)),
           notes="An alpha of 0 clears B without reading A, and an alpha of 1 does not multiply."),
    Family("copy_matrix", ALL, "B = A, bit for bit; both are m x n.", (LAYOUT, M, N, A, out(B)),
           notes="For vectors, use copy."),
    Family("fill", ALL, "Sets every element of x to alpha.", (N, ALPHA, out(X)), operands="- - x"),
    Family("fill_matrix", ALL, "Sets every element of the m x n matrix A to alpha.",
           (LAYOUT, M, N, ALPHA, out(A)), operands="- - a"),
    *WHOLE_MATRICES,
    Family("had", ALL, "z = alpha x y + beta z, element by element.",
           (N, ALPHA, X, Y, BETA, out(Z))),
    Family("laswp", ALL, "For i from k1 to k2, swaps rows i and ipiv[k1 + (i - k1) |incp|] of the "
           "m x n matrix A; from k2 down to k1 if incp is negative. Rows count from 0.",
           (LAYOUT, M, N, out(A), Size("k1"), Size("k2"),
            Array("ipiv", inc="incp", fixed_type=Type.INT64)),
           notes="0 <= k1 <= m and k1 - 1 <= k2 < m. The pivots are an operand, so they may come "
                 "from an unfinished call; one that is not a row of A swaps nothing."),
    Family("im2col", ALL, "col = the patches of the image im that the kernel visits.",
           (*GEOMETRY, Array("im"), out(Array("col"))), notes=IMAGE_SHAPES),
    Family("col2im", ALL, "Adds each patch of col to its place in the image im.",
           (*GEOMETRY, Array("col"), out(Array("im"))),
           notes="The shapes are those of im2col. Clear im first to get the patches' sum alone."),
    Family("convgemm", REAL, "result = each of batch_count images, filtered by each of num_kernels "
           "kernels.",
           (*GEOMETRY, Size("num_kernels", "conv.kernels"), Size("batch_count", "conv.images"),
            Array("im"), Array("kernel"), RESULT),
           notes="As C arrays, im is [batch_count][channels][height][width], kernel is "
                 "[num_kernels][channels][kernel_h][kernel_w] and result is "
                 "[batch_count][num_kernels][output_h][output_w]; see im2col."),
)


def batch_of(family: Family, suffix: str, batching: Batching, summary: str) -> Family:
    count = Size("group_count" if batching is Batching.GROUPED else "batch_count", "batch_count")
    sizes = (Size("group_size"),) if batching is Batching.GROUPED else ()
    return replace(family, name=family.name + suffix, summary=f"{family.name} on {summary}",
                   parameters=(*family.parameters, count, *sizes), batching=batching,
                   describer=family.describer or family.name, across_ranks="", notes="")


def batches_of(family: Family) -> list[Family]:
    return [
        batch_of(family, "_batch", Batching.LISTED,
                 "batch_count problems of one shape, each with its own scalars and arrays."),
        batch_of(family, "_batch_strided", Batching.STRIDED,
                 "batch_count problems whose arrays lie a fixed number of elements apart."),
    ]


BATCH = (
    *(batch for family in (AXPY, GEMV, GEMM, TRSM) for batch in batches_of(family)),
    batch_of(GEMM, "_batch_grouped", Batching.GROUPED,
             "group_count groups. Group g has group_size[g] problems, and element g of each "
             "option, size and scalar; the arrays list all problems, group after group."),
)

NRHS, PIVOTS = Size("nrhs", "k"), Array("ipiv", fixed_type=Type.INT64)
INFO = out(Array("info", fixed_type=Type.INT64, optional=True, is_per_problem=True))
NOT_DEFINITE = ("If the leading minor of order i is the first that is not positive definite, info "
                "is i and the call fails with DAGBLAS_NOT_POSITIVE_DEFINITE")
SINGULAR = ("If diagonal element i of the triangle, counted from 1, is the first that is 0, info "
            "is i, the call fails with DAGBLAS_SINGULAR, and")


def lapack(name: str, summary: str, parameters: tuple[Parameter, ...], operands: str,
           notes: str = "") -> Family:
    return Family(name, NOT_HALF, summary, (LAYOUT, *parameters), operands=operands, notes=notes)


POTRF = lapack("potrf", "Cholesky: A = L L^H or U^H U, in place of that triangle of A.",
               (UPLO, N, out(A), INFO), "a - info", f"{NOT_DEFINITE}.")
POTRS = lapack("potrs", "B = A^-1 B, from potrf's factor of A. B is n x nrhs.",
               (UPLO, N, NRHS, A, out(B)), "a - b")
POSV = lapack("posv", "potrf, and then potrs.", (UPLO, N, NRHS, out(A), out(B), INFO), "a - b info",
              f"{NOT_DEFINITE}, and B is unchanged.")
GETRF = lapack("getrf", "LU with partial pivoting: A = P L U, in place. L has a unit diagonal.",
               (M, N, out(A), out(PIVOTS), INFO), "a ipiv info",
               "Row i was swapped with row ipiv[i], for i from 0 to min(m, n) - 1; rows count from "
               "0, as in laswp. If diagonal element i of U, counted from 1, is the first that is "
               "0, info is i. The call succeeds all the same, since the factors are valid.")
GETRS = lapack("getrs", "B = op(A)^-1 B, from getrf's factors of A. B is n x nrhs.",
               (TRANS, N, NRHS, A, PIVOTS, out(B)), "a ipiv b")

LAPACK = (
    *(replace(family, across_ranks=NOT_HALF) for family in (POTRF, POTRS, POSV)),
    lapack("potri", "That triangle of A^-1, in place of potrf's factor of A.",
           (UPLO, N, out(A), INFO), "a - info", f"{SINGULAR} A is unchanged."),
    lapack("trtri", "A = A^-1, for a triangular A.", (UPLO, DIAG, N, out(A), INFO), "a - info",
           f"{SINGULAR} A is unchanged."),
    GETRF,
    GETRS,
    lapack("gesv", "getrf, and then getrs.", (N, NRHS, out(A), out(PIVOTS), out(B), INFO),
           "a ipiv b info", f"The triangle is U. {SINGULAR} B is unchanged."),
    lapack("getri", "A^-1, in place of getrf's factors of A.", (N, out(A), PIVOTS, INFO),
           "a ipiv info", f"The triangle is U. {SINGULAR} A is unchanged."),
    *(batch for family in (POTRF, POTRS, GETRF, GETRS) for batch in batches_of(family)),
)

GROUPS = (
    Group("level1", "Level 1: vectors", LEVEL1),
    Group("level2", "Level 2: a matrix and vectors", LEVEL2),
    Group("level3", "Level 3: matrices", LEVEL3),
    Group("extensions", "Extensions: whole matrices, row swaps and images", EXTENSIONS),
    Group("batch", "Batches: many problems in one call", BATCH),
    Group("lapack", "LAPACK: Cholesky and LU, their solves and their inverses", LAPACK),
)
