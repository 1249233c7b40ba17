"""For each family of routines, a function that draws its arguments and returns its outputs."""

import numpy as np
import scipy.linalg
from support import definite, pick, random, regular, wide

REFERENCES = {}


def reference(families):
    def register(function):
        REFERENCES.update(dict.fromkeys(families.split(), function))
        return function

    return register


class Draw:
    """Sizes, options and scalars come from `seed`, so that the problems of a batch share them."""

    def __init__(self, rng, routine, seed):
        self.rng, self.shared = rng, np.random.default_rng(seed)
        self.family, self.dtype = routine.family.name, routine.dtype
        self.names, self.arguments = routine.family.parameters, {}
        self.types = {a.name: t for a, t in zip(routine.family.arrays, routine.dtypes, strict=True)}
        self.m, self.n, self.k = (int(size) for size in self.shared.permutation([2, 3, 5]))

    def give(self, name, value):
        self.arguments[name] = value
        return value

    def option(self, name, letters):
        return self.give(name, pick(self.shared, letters))

    def scalar(self, name, is_real=False):
        is_complex = self.dtype.kind == "c" and not is_real
        return self.give(name, pick(self.shared, [0.5, -1.5]) + (0.25j if is_complex else 0))

    def values(self, name, values):
        return wide(self.give(name, np.array(values).astype(self.types[name])))

    def array(self, name, *shape):
        return self.values(name, random(self.rng, shape, self.types[name]))

    def operated(self, name, trans, rows, cols, letters="NTC"):
        """op(array), which has that shape."""
        letter = self.arguments.get(trans) or self.option(trans, letters)
        return op(self.array(name, *((rows, cols) if letter == "N" else (cols, rows))), letter)

    def triangle(self, n):
        """The mask of the stored one."""
        return (
            np.tri(n, dtype=bool).T if self.option("uplo", "UL") == "U" else np.tri(n, dtype=bool)
        )

    def stored(self, mask, values):
        """Gives A in full, band or packed storage, and returns what it holds within the mask."""
        values = wide(values.astype(self.dtype))
        i, j = np.indices(mask.shape)
        if "ap" in self.names:
            self.values("ap", values.T[mask.T])
        elif self.family[1] == "b":
            k = self.give("k", 1)
            mask = mask & (abs(i - j) <= k)
            self.values("a", band(values, mask, k + 1, k * (self.arguments["uplo"] == "U")))
        else:
            self.values("a", values)
        return np.where(mask, values, 0)

    def mirrored(self, n):
        a = self.stored(self.triangle(n), random(self.rng, (n, n), self.dtype))
        is_hermitian = self.family[0] == "h"
        full = a + op(a, "C" if is_hermitian else "T")
        return full - np.diag(np.diag(full)) / 2

    def triangular(self, n, trans=None):
        a = self.stored(self.triangle(n), regular(self.rng, (n, n), self.dtype))
        if self.option("diag", "NU") == "U":
            np.fill_diagonal(a, 1)
        return op(a, self.option(trans, "NTC")) if trans else a


def op(a, letter):
    return a if letter == "N" else a.T if letter == "T" else a.conj().T


def band(a, mask, height, above):
    stored, (i, j) = np.zeros((height, a.shape[1]), a.dtype), np.nonzero(mask)
    stored[above + i - j, j] = a[i, j]
    return stored


def parts(x):
    return x.real + x.imag


# ---- Level 1 ----


@reference("rotg")
def rotg(d):
    for name, value in zip("abcs", (4, 3, 0, 0), strict=True):
        d.values(name, value)
    return (5, 0.8, 0.6) if d.dtype.kind == "c" else (5, 0.6, 0.8, 0.6)


@reference("rotmg")
def rotmg(d):
    for name, value in (("d1", 1), ("d2", 1), ("x1", 2), ("param", [0] * 5)):
        d.values(name, value)
    d.give("y1", 1)
    return 0.8, 0.8, 2.5, [0, 0, -0.5, 0.5, 0]


@reference("rot rotm swap")
def exchange(d):
    x, y = d.array("x", d.n), d.array("y", d.n)
    if d.family == "swap":
        return y, x
    c, s = 0.5, 0.25
    d.values("param", [-1, c, -s, s, c]) if d.family == "rotm" else d.arguments.update(c=c, s=s)
    return c * x + s * y, c * y - s * x


@reference("scal scal_indirect fill")
def scale(d):
    x, alpha = d.array("x", d.n), d.scalar("alpha", is_real=True)
    if d.family == "fill":
        return np.full(d.n, alpha)
    return alpha * x * (d.array("p") / d.values("q", 2) if "p" in d.names else 1)


@reference("copy axpy axpby had axpy_indirect aypx_indirect axpby_indirect")
def update(d):
    x, y = d.array("x", d.n), d.array("y", d.n)
    if d.family == "copy":
        return x
    alpha, beta = d.scalar("alpha"), d.scalar("beta") if "beta" in d.names else 1
    if d.family == "had":
        return alpha * x * y + beta * d.array("z", d.n)
    p, q = (d.array("p"), d.values("q", 2)) if "p" in d.names else (1, 1)
    of_x, of_y = {"aypx_indirect": (1, p / q), "axpby_indirect": (p, q)}.get(d.family, (p / q, 1))
    return alpha * of_x * x + beta * of_y * y


@reference("scalar_add scalar_mul scalar_div scalar_sqrt")
def scalar_arithmetic(d):
    p = d.values("p", 2.25)
    if d.family == "scalar_sqrt":
        return 1.5
    alpha, q = d.scalar("alpha"), d.values("q", 2)
    if d.family == "scalar_add":
        return alpha * p + d.scalar("beta") * q
    return alpha * p * (q if d.family == "scalar_mul" else 1 / q)


@reference("dot dotu dotc sdsdot dsdot dot_matrix dotu_matrix dotc_matrix")
def dot(d):
    shape, names = ((d.m, d.n), "ab") if "a" in d.names else ((d.n,), "xy")
    x, y = (d.array(name, *shape) for name in names)
    start = d.scalar("alpha") if "alpha" in d.names else 0
    return start + np.sum((x.conj() if d.family.startswith("dotc") else x) * y)


@reference("nrm2 asum sum amax amin max min")
def reduction(d):
    x = d.array("x", d.n)
    sizes = abs(x.real) + abs(x.imag)
    searches = {"amax": sizes, "amin": -sizes, "max": parts(x), "min": -parts(x)}
    sums = {"nrm2": np.linalg.norm(x), "asum": sizes.sum(), "sum": parts(x).sum()}
    return sums[d.family] if d.family in sums else searches[d.family].argmax()


# ---- Level 2 ----


@reference("gemv gbmv symv sbmv spmv hemv hbmv hpmv")
def matrix_times_vector(d):
    if d.family == "gemv":
        a = d.operated("a", "trans", d.m, d.n)
    elif d.family == "gbmv":
        a = wide(
            np.triu(np.tril(random(d.rng, (d.m, d.n), d.dtype), d.give("ku", 2)), -d.give("kl", 1))
        )
        d.values("a", band(a, a != 0, 4, 2))
        a = op(a, d.option("trans", "NTC"))
    else:
        a = d.mirrored(d.n)
    x, y = d.array("x", a.shape[1]), d.array("y", a.shape[0])
    return d.scalar("alpha") * a @ x + d.scalar("beta") * y


@reference("trmv tbmv tpmv trsv tbsv tpsv")
def triangle_and_vector(d):
    a = d.triangular(d.n, "trans")
    return (a if d.family.endswith("mv") else np.linalg.inv(a)) @ d.array("x", d.n)


@reference("ger geru gerc")
def outer_product(d):
    x, y = d.array("x", d.m), d.array("y", d.n)
    y = y.conj() if d.family == "gerc" else y
    return d.array("a", d.m, d.n) + d.scalar("alpha") * np.outer(x, y)


@reference("syr spr her hpr syr2 spr2 her2 hpr2")
def symmetric_update(d):
    mask, x, a = d.triangle(d.n), d.array("x", d.n), wide(definite(d.rng, (d.n, d.n), d.dtype))
    d.stored(mask, a)
    if "y" in d.names:
        term = d.scalar("alpha") * np.outer(x, d.array("y", d.n).conj())
        term = term + term.conj().T
    else:
        term = d.scalar("alpha", is_real=True) * np.outer(x, x.conj())
    return (a + term).T[mask.T] if "ap" in d.names else a + mask * term


# ---- Level 3 ----


@reference("gemm gemmt")
def gemm(d):
    m, mask = (d.n, d.triangle(d.n)) if d.family == "gemmt" else (d.m, True)
    product = d.operated("a", "transa", m, d.k) @ d.operated("b", "transb", d.k, d.n)
    c = d.array("c", m, d.n)
    return np.where(mask, d.scalar("alpha") * product + d.scalar("beta") * c, c)


@reference("symm hemm trmm trsm")
def sided(d):
    is_left, b = d.option("side", "LR") == "L", d.array("b", d.m, d.n)
    order = d.m if is_left else d.n
    a = d.triangular(order, "transa") if d.family[0] == "t" else d.mirrored(order)
    a = np.linalg.inv(a) if d.family == "trsm" else a
    product = d.scalar("alpha") * (a @ b if is_left else b @ a)
    return product + (d.scalar("beta") * d.array("c", d.m, d.n) if "c" in d.names else 0)


@reference("syrk herk syr2k her2k")
def rank_k(d):
    mask, mirror = d.triangle(d.n), "C" if d.family[0] == "h" else "T"
    a, c = (
        d.operated("a", "trans", d.n, d.k, "N" + mirror),
        d.values("c", definite(d.rng, (d.n, d.n), d.dtype)),
    )
    if "b" in d.names:
        term = d.scalar("alpha") * a @ op(d.operated("b", "trans", d.n, d.k), mirror)
        term = term + op(term, mirror)
    else:
        term = d.scalar("alpha", is_real=mirror == "C") * a @ op(a, mirror)
    return np.where(mask, term + d.scalar("beta", is_real=mirror == "C") * c, c)


# ---- Extensions ----


@reference("omatcopy")
def omatcopy(d):
    d.array("b", d.m, d.n)
    return d.scalar("alpha") * d.operated("a", "trans", d.m, d.n)


@reference("geam")
def geam(d):
    d.array("c", d.m, d.n)
    a, b = (d.operated(name, f"trans{name}", d.m, d.n) for name in "ab")
    return d.scalar("alpha") * a + d.scalar("beta") * b


@reference("copy_matrix lag2h lag2s lag2d lag2c lag2z")
def copy_matrix(d):
    d.array("b", d.m, d.n)
    return d.array("a", d.m, d.n)


@reference("dgmm dgsm")
def diagonal_scaling(d):
    is_left, a = d.option("side", "LR") == "L", d.array("a", d.m, d.n)
    d.array("c", d.m, d.n)
    x = d.values("x", 1 + np.arange(d.m if is_left else d.n)) ** (1 if d.family == "dgmm" else -1)
    return x[:, None] * a if is_left else a * x


@reference("fill_matrix laset fill_diagonal shift_diagonal")
def fill_matrix(d):
    a, alpha, eye = d.array("a", d.m, d.n), d.scalar("alpha"), np.eye(d.m, d.n)
    if d.family == "laset":
        below = np.tri(d.m, d.n, dtype=bool)
        mask = {"A": True, "L": below, "U": ~below}[d.option("uplo", "ALU")]
        return np.where(eye, d.scalar("beta"), np.where(mask, alpha, a))
    if d.family == "shift_diagonal":
        return a + alpha * eye
    return np.where(eye if d.family == "fill_diagonal" else True, alpha, a)


@reference("lange")
def lange(d):
    a, norm = d.array("a", d.m, d.n), d.option("norm", "M1IF")
    return abs(a).max() if norm == "M" else np.linalg.norm(a, {"1": 1, "I": np.inf}.get(norm))


@reference("nrm2_cols")
def nrm2_cols(d):
    d.array("x", d.n)
    return np.linalg.norm(d.array("a", d.m, d.n), axis=0)


@reference("laswp")
def laswp(d):
    a, pivots = d.array("a", d.m, d.n), d.values("ipiv", d.rng.integers(d.m, size=d.m))
    for i in range(d.give("k1", 0), d.give("k2", d.m - 1) + 1)[:: d.option("incp", [1, -1])]:
        a[[i, int(pivots[i])]] = a[[int(pivots[i]), i]]
    return a


@reference("im2col col2im convgemm")
def images(d):
    """Through the index of the pixel that each element of col is, counted from 1; 0 for padding."""
    shape = (2, 4, 5)
    d.arguments.update(pad_h=1, stride_w=2, dilation_h=2)
    padded = np.pad(1 + np.arange(40).reshape(shape), [(0, 0), (1, 1), (0, 0)])
    windows = np.lib.stride_tricks.sliding_window_view(padded, (3, 3), (1, 2))[:, :, ::2, ::2]
    pixels = windows.transpose(0, 3, 4, 1, 2)
    if d.option("kernel_mode", ["correlation", "convolution"]) == "convolution":
        pixels = pixels[:, ::-1, ::-1]
    if d.family == "convgemm":
        flat = np.pad(d.array("im", 3, *shape).reshape(3, -1), [(0, 0), (1, 0)])
        return np.einsum("bcijhw,kcij->bkhw", flat[:, pixels], d.array("kernel", 2, 2, 2, 3))
    flat, col = np.pad(d.array("im", *shape).ravel(), (1, 0)), d.array("col", *pixels.shape)
    if d.family == "im2col":
        return flat[pixels]
    np.add.at(flat, pixels, col)
    return flat[1:].reshape(shape)


# ---- LAPACK ----


@reference("potrf potrs posv potri")
def cholesky(d):
    mask, a = d.triangle(d.n), wide(definite(d.rng, (d.n, d.n), d.dtype))
    lower = np.linalg.cholesky(a)
    factored = np.where(mask, lower if d.arguments["uplo"] == "L" else lower.conj().T, a)
    d.values("a", a if d.family in ("potrf", "posv") else factored)
    x = np.linalg.solve(a, d.array("b", d.n, d.k)) if "b" in d.names else None
    inverse = np.where(mask, np.linalg.inv(a), a)
    return {"potrf": (factored, 0), "potrs": x, "posv": (factored, x, 0), "potri": (inverse, 0)}[
        d.family
    ]


@reference("trtri")
def trtri(d):
    inverse, given = np.linalg.inv(d.triangular(d.n)), d.arguments["a"]
    mask = np.tri(d.n, k=-(d.arguments["diag"] == "U"), dtype=bool)
    return np.where(mask if d.arguments["uplo"] == "L" else mask.T, inverse, given), 0


@reference("getrf getrs gesv getri")
def lu(d):
    m = d.m if d.family == "getrf" else d.n
    a = wide(regular(d.rng, (5, 5), d.dtype)[d.rng.permutation(m), : d.n])
    factors, pivots = scipy.linalg.lu_factor(a)
    is_factored = d.family in ("getrs", "getri")
    d.values("a", factors if is_factored else a)
    d.values("ipiv", pivots * is_factored)
    if d.family in ("getrf", "getri"):
        return (np.linalg.inv(a), 0) if is_factored else (factors, pivots, 0)
    x = np.linalg.solve(
        op(a, d.option("trans", "NTC")) if is_factored else a, d.array("b", d.n, d.k)
    )
    return x if is_factored else (factors, pivots, x, 0)
