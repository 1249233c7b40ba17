"""Factorisations, solves and inverses, with the meanings of numpy.linalg and scipy.linalg."""

import math
from collections.abc import Iterable
from typing import Literal

import numpy as np

from dagblas import _core
from dagblas import _small_solvers as small
from dagblas._call import Call
from dagblas._context import Context
from dagblas._copies import as_matrices, assign, copy_of, overlaps
from dagblas._core import COL_MAJOR, ROW_MAJOR, layout_of, leading_dimension
from dagblas._future import Future, TupleFuture
from dagblas._stacks import Each, run_on_stack, stack_shape
from dagblas._types import (
    CONJ_TRANS,
    FLOAT,
    INDEX,
    LEFT,
    LOWER,
    NO_TRANS,
    NON_UNIT,
    TRANS,
    UNIT,
    UPPER,
    Array,
    DType,
    Operand,
    common_type,
    routines,
)

Transposition = Literal[0, 1, 2, "N", "T", "C"]
TRANSPOSITIONS = {0: NO_TRANS, "N": NO_TRANS, 1: TRANS, "T": TRANS, 2: CONJ_TRANS, "C": CONJ_TRANS}
GETRI, LASET, FILL_MATRIX = routines("getri"), routines("laset"), routines("fill_matrix")
SINGULAR = "the matrix is singular"


# ---- Operands ----


def _check_square(what: str, a: Array) -> int:
    if a.ndim < 2 or a.shape[-1] != a.shape[-2]:
        raise ValueError(f"{what}: the shape {a.shape} is not that of a square matrix or a stack")
    return int(a.shape[-1])


def _transposition(what: str, trans: Transposition) -> int:
    if trans not in TRANSPOSITIONS:
        raise ValueError(f"{what}: trans is {trans!r}, which is not one of {list(TRANSPOSITIONS)}")
    return TRANSPOSITIONS[trans]


def _columns(b: Array) -> Array:
    return b[:, None] if b.ndim == 1 else b


def _check_system(what: str, a: Array, b: Array) -> DType:
    """Returns the type in which it is solved."""
    if b.ndim == 0 or _check_square(what, a) != _columns(b).shape[-2]:
        raise ValueError(f"{what}: the shapes {a.shape} and {b.shape} do not fit")
    stack_shape(what, a, b)
    return common_type(a, b, least=FLOAT)


def _each(matrices: Array, layout: int) -> Each:
    return matrices, leading_dimension(matrices, layout)


def _may_overwrite(call: Call, array: Array, dtype: DType, layout: int, *others: Array) -> bool:
    """If so, the array becomes an output of the call."""
    is_usable = array.dtype == dtype and leading_dimension(_columns(array), layout)
    if not is_usable or 0 in array.strides[:-2] or overlaps(array, *others):
        return False
    if not _core.claim_output(array):
        return False
    call.written.append(array)
    return True


def _to_factor(
    call: Call, a: Array, dtype: DType, layout: int, overwrite: bool, *others: Array
) -> tuple[Array, int]:
    """The array that the factors are to replace, and its layout.

    The library cannot transpose a stack in one call, so a stack keeps its own layout.
    """
    own_layout = layout_of(a)
    if overwrite and own_layout and _may_overwrite(call, a, dtype, own_layout, *others):
        return a, own_layout
    layout = own_layout if own_layout and a.ndim > 2 else layout
    return copy_of(call, a, dtype, layout, min(a.shape[-2:])), layout


def _to_solve(
    call: Call, a: Array, b: Array, layout: int, overwrite: bool, *others: Array
) -> tuple[Array, Array]:
    """The array that the solution is to replace, and a view of it as matrices."""
    stack = stack_shape("solve", a, b)
    shape = stack + b.shape[-2:]
    if overwrite and shape == b.shape and _may_overwrite(call, b, a.dtype, layout, a, *others):
        x = b
    else:
        order = min(_columns(b).shape[-2:])
        x = copy_of(call, b, a.dtype, ROW_MAJOR if b.ndim == 1 else layout, order, shape)
    return x, x[..., None] if b.ndim == 1 else x


def _info(call: Call, a: Array) -> Array:
    return call.new_at_home((math.prod(a.shape[:-2]),), INDEX)


# ---- Triangles ----


def solve_triangular(
    a: Operand,
    b: Operand,
    trans: Transposition = 0,
    lower: bool = False,
    unit_diagonal: bool = False,
    overwrite_b: bool = False,
    *,
    ctx: Context | None = None,
) -> Future[Array]:
    """A future of x with `op(a) @ x = b`, as `scipy.linalg.solve_triangular`. Stacks broadcast.

    Only one triangle of `a` is read. A 0 on its diagonal gives LinAlgError from the future.
    """
    uplo, diag = LOWER if lower else UPPER, UNIT if unit_diagonal else NON_UNIT
    transa = _transposition("solve_triangular", trans)
    if not overwrite_b and (future := small.solve_triangular(a, b, (uplo, transa, diag), ctx)):
        return future
    call = Call(ctx)
    a, b = call.take(a), call.take(b)
    dtype = _check_system("solve_triangular", a, b)
    a = as_matrices(call, a, dtype)
    if not unit_diagonal:
        _require_full_diagonal(call, a)
    # In b's layout, a may be a transposed matrix, but not one that is only conjugated.
    layout = layout_of(a) if transa == CONJ_TRANS else layout_of(_columns(b)) or ROW_MAJOR
    x, columns = _to_solve(call, a, b, layout, overwrite_b)
    if not leading_dimension(a, layout):
        a, uplo, transa = a.swapaxes(-1, -2), UPPER + LOWER - uplo, NO_TRANS + TRANS - transa
    options = layout, LEFT, uplo, transa, diag
    terms = (1,), _each(a, layout), _each(columns, layout)
    run_on_stack(call, "trsm", dtype, columns.shape[:-2], options + columns.shape[-2:], terms)
    return call.future(x)


def _require_full_diagonal(call: Call, a: Array) -> None:
    """trsm divides by a 0 without a word."""
    diagonal = a.diagonal(0, -2, -1)
    if call.is_current(a):
        if np.count_nonzero(diagonal) == diagonal.size:
            return
        copy = diagonal.copy()
    else:
        copy = call.new_at_home(diagonal.shape, a.dtype)
        assign(call, copy, diagonal)
    call.require(copy, zeros=False, complaint=f"{SINGULAR}: its diagonal has a 0")


# ---- Cholesky ----


def _clear_triangle(call: Call, a: Array, layout: int, *, lower: bool) -> None:
    """Without the diagonal. A call for each matrix or for each line, if that is fewer."""
    n, stack = a.shape[-1], a.shape[:-2]
    if math.prod(stack) < n:
        for index in np.ndindex(stack) if n > 1 else ():
            part = a[index][1:, :-1] if lower else a[index][:-1, 1:]
            ld = leading_dimension(a, layout)
            call.run(
                LASET[a.dtype], layout, LOWER if lower else UPPER, n - 1, n - 1, 0, 0, part, ld
            )
        return
    lines = (a if layout == ROW_MAJOR else a.swapaxes(-1, -2)).reshape(-1, n, n) if n else a
    for i in range(n):
        part = lines[:, i, :i] if lower == (layout == ROW_MAJOR) else lines[:, i, i + 1 :]
        call.run(FILL_MATRIX[a.dtype], ROW_MAJOR, *part.shape, 0, part, n * n)


def _potrf(call: Call, a: Array, layout: int, *, lower: bool) -> None:
    info, options = _info(call, a), (layout, LOWER if lower else UPPER, a.shape[-1])
    run_on_stack(call, "potrf", a.dtype, a.shape[:-2], options, [_each(a, layout)], info)
    call.require(info, zeros=True, complaint="a matrix of the stack is not positive definite")


def cholesky(a: Operand, *, upper: bool = False, ctx: Context | None = None) -> Future[Array]:
    """A future of the lower triangular L with `L @ L.conj().T = a`, as `numpy.linalg.cholesky`.

    Only the lower triangle of `a` is read; with `upper`, only the upper one, and the result is
    `L.conj().T`. If `a` is not positive definite, the future gives LinAlgError.
    """
    if future := small.cholesky(a, upper, ctx):
        return future
    call = Call(ctx)
    a = call.take(a)
    _check_square("cholesky", a)
    factor, layout = _to_factor(call, a, common_type(a, least=FLOAT), COL_MAJOR, False)
    _clear_triangle(call, factor, layout, lower=upper)
    _potrf(call, factor, layout, lower=not upper)
    return call.future(factor)


def cho_factor(
    a: Operand, lower: bool = False, overwrite_a: bool = False, *, ctx: Context | None = None
) -> TupleFuture[tuple[Array, bool]]:
    """A future of `(c, lower)` for `cho_solve`, as `scipy.linalg.cho_factor`.

    One triangle of c is the Cholesky factor, and the other is that of `a`.
    """
    call = Call(ctx)
    a = call.take(a)
    _check_square("cho_factor", a)
    factor, layout = _to_factor(call, a, common_type(a, least=FLOAT), COL_MAJOR, overwrite_a)
    _potrf(call, factor, layout, lower=lower)
    return TupleFuture(call.context._handle, call.last_job(), (call.future(factor), lower))


def cho_solve(
    c_and_lower: Iterable[Operand],
    b: Operand,
    overwrite_b: bool = False,
    *,
    ctx: Context | None = None,
) -> Future[Array]:
    """A future of x with `a @ x = b`, from what `cho_factor(a)` gives: its future, or a pair."""
    call, (c, lower) = Call(ctx), c_and_lower
    c, b = call.take(c), call.take(b)
    c = as_matrices(call, c, _check_system("cho_solve", c, b))
    layout = layout_of(c)
    x, columns = _to_solve(call, c, b, layout, overwrite_b)
    options = layout, LOWER if lower else UPPER, *columns.shape[-2:]
    terms = _each(c, layout), _each(columns, layout)
    run_on_stack(call, "potrs", c.dtype, columns.shape[:-2], options, terms)
    return call.future(x)


# ---- LU ----


def _getrf(call: Call, a: Array, layout: int, *, must_be_regular: bool) -> Array:
    """Returns the pivots."""
    stack, info = a.shape[:-2], _info(call, a)
    pivots = call.new((*stack, min(a.shape[-2:])), INDEX)
    terms = _each(a, layout), (pivots,)
    run_on_stack(call, "getrf", a.dtype, stack, (layout, *a.shape[-2:]), terms, info)
    if must_be_regular:
        call.require(info, zeros=True, complaint=SINGULAR)
    return pivots


def _getrs(call: Call, layout: int, trans: int, lu: Array, pivots: Array, x: Array) -> None:
    terms = _each(lu, layout), (pivots,), _each(x, layout)
    run_on_stack(call, "getrs", lu.dtype, x.shape[:-2], (layout, trans, *x.shape[-2:]), terms)


def lu_factor(
    a: Operand, overwrite_a: bool = False, *, ctx: Context | None = None
) -> TupleFuture[tuple[Array, Array]]:
    """A future of `(lu, piv)` for `lu_solve`, as `scipy.linalg.lu_factor`.

    Row i was swapped with row `piv[i]`. A singular matrix is no error, since it has factors too.
    """
    call = Call(ctx)
    a = call.take(a)
    if a.ndim < 2:
        raise ValueError(f"lu_factor: the shape {a.shape} is not that of a matrix or a stack")
    lu, layout = _to_factor(call, a, common_type(a, least=FLOAT), COL_MAJOR, overwrite_a)
    pivots = _getrf(call, lu, layout, must_be_regular=False)
    parts = call.future(lu), call.future(pivots)
    return TupleFuture(call.context._handle, call.last_job(), parts)


def lu_solve(
    lu_and_piv: Iterable[Operand],
    b: Operand,
    trans: Transposition = 0,
    overwrite_b: bool = False,
    *,
    ctx: Context | None = None,
) -> Future[Array]:
    """A future of x with `op(a) @ x = b`, from what `lu_factor(a)` gives: its future, or a pair.

    As in SciPy, the factors of a singular matrix give Inf or NaN.
    """
    call, (lu, pivots), what = Call(ctx), lu_and_piv, "lu_solve"
    lu, pivots, b = call.take(lu), call.take(pivots), call.take(b)
    dtype, transa = _check_system(what, lu, b), _transposition(what, trans)
    if pivots.shape != lu.shape[:-1]:
        raise ValueError(f"{what}: the shapes {lu.shape} and {pivots.shape} of the factors differ")
    if pivots.dtype.kind not in "iu":
        raise TypeError(f"{what}: the pivots are {pivots.dtype}, and not integers")
    if pivots.dtype != INDEX or not (pivots.flags.c_contiguous and pivots.flags.aligned):
        pivots = copy_of(call, pivots, INDEX, ROW_MAJOR)
    lu = as_matrices(call, lu, dtype)
    layout = layout_of(lu)
    x, columns = _to_solve(call, lu, b, layout, overwrite_b, pivots)
    _getrs(call, layout, transa, lu, pivots, columns)
    return call.future(x)


def solve(
    a: Operand,
    b: Operand,
    *,
    overwrite_a: bool = False,
    overwrite_b: bool = False,
    ctx: Context | None = None,
) -> Future[Array]:
    """A future of x with `a @ x = b`, as `numpy.linalg.solve`. Stacks broadcast.

    `b` is a vector if it has one dimension. If `a` is singular, the future gives LinAlgError.
    """
    if not (overwrite_a or overwrite_b) and (future := small.solve(a, b, ctx)):
        return future
    call = Call(ctx)
    a, b = call.take(a), call.take(b)
    lu, layout = _to_factor(call, a, _check_system("solve", a, b), COL_MAJOR, overwrite_a, b)
    x, columns = _to_solve(call, lu, b, layout, overwrite_b)
    _getrs(call, layout, NO_TRANS, lu, _getrf(call, lu, layout, must_be_regular=True), columns)
    return call.future(x)


def inv(a: Operand, *, overwrite_a: bool = False, ctx: Context | None = None) -> Future[Array]:
    """A future of the inverse, as `numpy.linalg.inv`. A singular matrix gives LinAlgError."""
    call = Call(ctx)
    a = call.take(a)
    n, dtype = _check_square("inv", a), common_type(a, least=FLOAT)
    lu, layout = _to_factor(call, a, dtype, COL_MAJOR, overwrite_a)
    if a.ndim == 2:
        pivots = _getrf(call, lu, layout, must_be_regular=True)
        call.run(GETRI[dtype], layout, n, lu, leading_dimension(lu, layout), pivots, None)
        return call.future(lu)
    # There is no batch of getri.
    x = copy_of(call, call.take(np.eye(n, dtype=dtype)), dtype, layout, n, a.shape)
    _getrs(call, layout, NO_TRANS, lu, _getrf(call, lu, layout, must_be_regular=True), x)
    return call.future(x)
