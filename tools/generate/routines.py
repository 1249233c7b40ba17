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
           SYMMETRIC),
    Family("hemm", COMPLEX, f"{SIDED} Hermitian.", (LAYOUT, SIDE, UPLO, M, N, *PRODUCT), "symm",
           HERMITIAN),
    Family("syrk", ALL, "C = alpha op(A) op(A)^T + beta C; C is symmetric and op(A) is n x k.",
           (*RANK_K, ALPHA, A, BETA, out(C)), "syrk", code("gemm") | SYMMETRIC, "a a c",
           across_ranks=NOT_HALF, notes=TRANS_ONLY),
    Family("herk", COMPLEX, "C = alpha op(A) op(A)^H + beta C; C is Hermitian and op(A) is n x k.",
           (*RANK_K, REAL_ALPHA, A, REAL_BETA, out(C)), "syrk", code("gemm") | HERMITIAN, "a a c",
           across_ranks=COMPLEX, notes=CONJ_TRANS_ONLY),
    Family("syr2k", ALL, "C = P + P^T + beta C with P = alpha op(A) op(B)^T; C is symmetric, and "
           "op(A) and op(B) are n x k.", (*RANK_K, *PRODUCT), "syrk", code("rank2k") | SYMMETRIC,
           notes=TRANS_ONLY),
    Family("her2k", COMPLEX, "C = P + P^H + beta C with P = alpha op(A) op(B)^H; C is Hermitian, "
           "and op(A) and op(B) are n x k.", (*RANK_K, ALPHA, A, B, REAL_BETA, out(C)), "syrk",
           code("rank2k") | HERMITIAN, notes=CONJ_TRANS_ONLY),
    Family("trmm", ALL, "B = alpha op(A) B (left) or alpha B op(A) (right); B is m x n and A is "
           "triangular.", TRIANGULAR, "trmm", code("trmm")),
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

EXTENSIONS = (
    Family("omatcopy", ALL, "B = alpha op(A); A is m x n.", (LAYOUT, TRANS, M, N, ALPHA, A, out(B)),
           notes="An alpha of 0 clears B without reading A, and an alpha of 1 does not multiply."),
    Family("copy_matrix", ALL, "B = A, bit for bit; both are m x n.", (LAYOUT, M, N, A, out(B)),
           notes="For vectors, use copy."),
    Family("fill", ALL, "Sets every element of x to alpha.", (N, ALPHA, out(X)), operands="- - x"),
    Family("fill_matrix", ALL, "Sets every element of the m x n matrix A to alpha.",
           (LAYOUT, M, N, ALPHA, out(A)), operands="- - a"),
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

GROUPS = (
    Group("level1", "Level 1: vectors", LEVEL1),
    Group("level2", "Level 2: a matrix and vectors", LEVEL2),
    Group("level3", "Level 3: matrices", LEVEL3),
    Group("extensions", "Extensions: copies, fills, row swaps and images", EXTENSIONS),
    Group("batch", "Batches: many problems in one call", BATCH),
)
