"""Short ways for small arrays, on which _solvers.py would take longer than the library.

Each has NumPy copy the operands and submits one routine. It returns None for any other case,
including every bad one.
"""

import functools

import numpy as np

from dagblas._context import Context, choose_context
from dagblas._copies import FEW_ELEMENTS
from dagblas._core import COL_MAJOR, has_open_writes, layout_of, leading_dimension, submit
from dagblas._future import Future
from dagblas._types import INDEX, LEFT, LOWER, UPPER, Array, Operand, routines

POTRF, GESV, TRSM = routines("potrf"), routines("gesv"), routines("trsm")


def _is_small_system(a: Operand, b: Operand, context: Context) -> bool:
    """Of plain arrays of one type, which have their values now, and whose result comes home."""
    return (
        type(a) is type(b) is np.ndarray
        and a.dtype is b.dtype
        and a.dtype in GESV
        and 0 < a.size <= FEW_ELEMENTS
        and 0 < b.size <= FEW_ELEMENTS
        and 0 < b.ndim <= 2
        and a.shape == (len(b), len(b))
        and len(a) < context._least_order(a.dtype)
        and not has_open_writes()
    )


def _run(context: Context, lent: tuple[Array, ...], routine: int, *values: object) -> Future[Array]:
    """The last of the lent arrays is the result."""
    handle = context._handle
    return Future(handle, submit(handle, (), lent, (), routine, values), lent[-1])


def solve_triangular(
    a: Operand, b: Operand, options: tuple[int, int, int], ctx: Context | None
) -> Future[Array] | None:
    """The options are uplo, trans and diag."""
    context = choose_context(ctx)
    if not _is_small_system(a, b, context) or not (layout := layout_of(a)):
        return None
    n, columns = len(b), b.size // len(b)
    if np.count_nonzero(a.diagonal()) < n:
        return None
    x, ldx = (b.copy("F"), n) if layout == COL_MAJOR else (b.copy(), columns)
    terms = 1, a, leading_dimension(a, layout), x, ldx
    return _run(context, (a, b, x), TRSM[a.dtype], layout, LEFT, *options, n, columns, *terms)


@functools.cache
def _lower_triangle(n: int) -> Array:
    return np.tri(n, dtype=bool)


def cholesky(a: Operand, upper: bool, ctx: Context | None) -> Future[Array] | None:
    context = choose_context(ctx)
    if not _is_small_system(a, a, context):
        return None
    n, factor = len(a), np.zeros(a.shape, a.dtype, "F")
    np.copyto(factor, a, where=_lower_triangle(n).T if upper else _lower_triangle(n))
    uplo = UPPER if upper else LOWER
    return _run(context, (a, factor), POTRF[a.dtype], COL_MAJOR, uplo, n, factor, n, None)


def solve(a: Operand, b: Operand, ctx: Context | None) -> Future[Array] | None:
    context = choose_context(ctx)
    if not _is_small_system(a, b, context):
        return None
    n, lu, pivots, x = len(a), a.copy("F"), np.empty(len(a), INDEX), b.copy("F")
    terms = n, b.size // n, lu, n, pivots, x, n, None
    return _run(context, (a, b, lu, pivots, x), GESV[a.dtype], COL_MAJOR, *terms)
