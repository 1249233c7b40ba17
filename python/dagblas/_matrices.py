"""Operations that pass over a matrix once."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import DTypeLike

from dagblas._call import Call
from dagblas._context import Context
from dagblas._copies import (
    OMATCOPY,
    as_matrices,
    as_vector,
    check_output,
    copy_of,
    overlaps,
    through_temporary,
)
from dagblas._core import ROW_MAJOR, address, increment, layout_of, leading_dimension, product_form
from dagblas._future import Future
from dagblas._types import (
    COMPLEX_DOUBLE,
    COMPLEX_FLOAT,
    CONJ_TRANS,
    LEFT,
    NORM_FROBENIUS,
    NORM_INF,
    NORM_MAX,
    NORM_ONE,
    PREFIXES,
    RIGHT,
    TRANS,
    Array,
    DType,
    Operand,
    Shape,
    as_one_matrix,
    common_type,
    real_type,
    routines,
)

GEAM, HAD, DGMM, LANGE = (routines(name) for name in ("geam", "had", "dgmm", "lange"))
SHIFT_DIAGONAL = routines("shift_diagonal")
DOT = routines("dot") | routines("dotu")
DOTC_MATRIX = routines("dot_matrix") | routines("dotc_matrix")
NRM2_COLS = routines("nrm2_cols", PREFIXES | {COMPLEX_FLOAT: "sc", COMPLEX_DOUBLE: "dz"})

Norms: TypeAlias = dict[float | str | None, int]
MATRIX_NORMS: Norms = {None: NORM_FROBENIUS, "fro": NORM_FROBENIUS, 1: NORM_ONE, np.inf: NORM_INF}
VECTOR_NORMS: Norms = {None: NORM_FROBENIUS, 2: NORM_FROBENIUS, 1: NORM_ONE, np.inf: NORM_MAX}


def _broadcast_shape(what: str, a: Array, b: Array) -> Shape:
    if a.shape == b.shape:
        return a.shape
    try:
        return np.broadcast_shapes(a.shape, b.shape)
    except ValueError:
        raise ValueError(f"{what}: the shapes {a.shape} and {b.shape} do not broadcast") from None


def _check_matrix(what: str, a: Array) -> None:
    if a.ndim != 2:
        raise ValueError(f"{what}: the shape {a.shape} is not that of a matrix")


def _take_pair(call: Call, a: Operand, b: Operand, *scalars: complex) -> tuple[Array, Array, DType]:
    """As in NumPy, a Python number takes the type of the other operand."""
    numbers = [each for each in (a, b) if type(each) in (bool, int, float, complex)]
    arrays = call.take(a), call.take(b)
    typed = [
        array
        for array, operand in zip(arrays, (a, b), strict=True)
        if len(numbers) != 1 or operand is not numbers[0]
    ]
    return *arrays, common_type(*typed, scalars=[*scalars, *numbers])


def _as_matrix(call: Call, array: Array, shape: Shape, dtype: DType, layout: int) -> Array:
    """The array as one matrix, or a copy that is broadcast and converted."""
    is_right = array.shape == shape and array.dtype == dtype
    matrix = as_one_matrix(array, layout) if is_right else None
    if matrix is None:
        own_layout = (array.ndim == 2 and layout_of(array)) or layout
        copy = copy_of(call, array, dtype, own_layout if len(shape) == 2 else layout, 0, shape)
        matrix = as_one_matrix(copy, layout)
    assert matrix is not None
    return matrix


def _is_same(a: Array, b: Array) -> bool:
    return (address(a), a.shape, a.strides, a.dtype) == (address(b), b.shape, b.strides, b.dtype)


def add(
    a: Operand,
    b: Operand,
    out: Operand | None = None,
    *,
    alpha: complex = 1,
    beta: complex = 1,
    ctx: Context | None = None,
) -> Future[Any]:
    """A future of `alpha * a + beta * b`. The shapes broadcast, and `out` may be `a` or `b`.

    An operand whose factor is 0 is not read.
    """
    call = Call(ctx)
    a, b, dtype = _take_pair(call, a, b, alpha, beta)
    shape = _broadcast_shape("add", a, b)

    def fill(c: Array) -> None:
        joined_by = layout_of(c) or ROW_MAJOR
        if c.size == 0 or (total := as_one_matrix(c, joined_by)) is None:
            return
        x, y = (_as_matrix(call, each, shape, dtype, joined_by) for each in (a, b))
        layout, transa, transb, ldx, ldy, ld = product_form(x, y, total)
        terms = alpha, x, ldx, beta, y, ldy, total, ld
        call.run(GEAM[dtype], layout, transa, transb, *total.shape, *terms)

    if out is None:
        c = call.new(shape, dtype, layout_of(a) or ROW_MAJOR)
        fill(c)
        return call.future(c)
    c = call.take_output("out", out)
    check_output(c, shape, dtype)
    is_usable = c.dtype == dtype and as_one_matrix(c, layout_of(c) or ROW_MAJOR) is not None
    if is_usable and not overlaps(c, *(each for each in (a, b) if not _is_same(each, c))):
        fill(c)
    else:
        through_temporary(call, c, dtype, fill, is_read=False)
    return call.future(c)


def subtract(
    a: Operand, b: Operand, out: Operand | None = None, *, ctx: Context | None = None
) -> Future[Any]:
    """A future of `a - b`. The shapes broadcast, and `out` may be `a` or `b`."""
    return add(a, b, out, beta=-1, ctx=ctx)


def multiply(a: Operand, b: Operand, *, ctx: Context | None = None) -> Future[Any]:
    """A future of `a * b`, element by element. The shapes broadcast.

    A number, a row or a column that scales a matrix is not expanded to the matrix's size.
    """
    call = Call(ctx)
    a, b, dtype = _take_pair(call, a, b)
    shape = _broadcast_shape("multiply", a, b)
    a, b = (b, a) if a.size < b.size else (a, b)
    layout = layout_of(a) or ROW_MAJOR
    is_scaling = a.shape == shape and b.size < a.size and len(shape) == 2
    c = call.new(shape, dtype, layout)
    if c.size == 0:
        return call.future(c)
    if is_scaling:
        a = as_matrices(call, a, dtype, layout)
        side, length = (LEFT, shape[0]) if b.shape[-2:] == (shape[0], 1) else (RIGHT, shape[1])
        x = copy_of(call, b.squeeze(), dtype, ROW_MAJOR, 0, (length,))
        matrices = a, leading_dimension(a, layout), x, 1, c, leading_dimension(c, layout)
        call.run(DGMM[dtype], layout, side, *shape, *matrices)
    else:
        x, y = (
            each
            if (each.shape, each.strides, each.dtype) == (shape, c.strides, dtype)
            and each.flags.aligned
            else copy_of(call, each, dtype, layout, 0, shape)
            for each in (a, b)
        )
        call.run(HAD[dtype], c.size, 1, x, 1, y, 1, 0, c, 1)
    return call.future(c)


def transpose(a: Operand, *, conjugate: bool = False, ctx: Context | None = None) -> Future[Array]:
    """A future of a new matrix that holds `a.T`, or `a.conj().T`. For a mere view, use `a.T`."""
    call = Call(ctx)
    a = call.take(a)
    _check_matrix("transpose", a)
    a = as_matrices(call, a, common_type(a))
    layout = layout_of(a)
    b = call.new(a.shape[::-1], a.dtype, layout)
    terms = 1, a, leading_dimension(a, layout), b, leading_dimension(b, layout)
    call.run(OMATCOPY[a.dtype], layout, CONJ_TRANS if conjugate else TRANS, *a.shape, *terms)
    return call.future(b)


def astype(a: Operand, dtype: DTypeLike, *, ctx: Context | None = None) -> Future[Any]:
    """A future of a copy of `a` in that type. Complex numbers cannot become real."""
    call = Call(ctx)
    a, dtype = call.take(a), np.dtype(dtype)
    if dtype not in PREFIXES or not np.can_cast(a.dtype, dtype, "same_kind"):
        raise TypeError(f"astype: dagblas does not convert {a.dtype} to {dtype}")
    return call.future(copy_of(call, a, dtype, layout_of(a) or ROW_MAJOR))


def shift_diagonal(a: Operand, alpha: complex, *, ctx: Context | None = None) -> Future[Array]:
    """A future of `a + alpha * numpy.eye(*a.shape)`."""
    call = Call(ctx)
    a = call.take(a)
    _check_matrix("shift_diagonal", a)
    layout = layout_of(a) or ROW_MAJOR
    b = copy_of(call, a, common_type(a, scalars=[alpha]), layout)
    call.run(SHIFT_DIAGONAL[b.dtype], layout, *b.shape, alpha, b, leading_dimension(b, layout))
    return call.future(b)


def norm(
    x: Operand,
    ord: float | str | None = None,  # noqa: A002 (NumPy's name)
    axis: int | None = None,
    *,
    ctx: Context | None = None,
) -> Future[Any]:
    """A future of a norm, as `numpy.linalg.norm`.

    `ord` is None, 1, 2 or inf for a vector, and None, "fro", 1 or inf for a matrix. With `axis`,
    the result is the 2-norm of each column or row of a matrix.
    """
    call = Call(ctx)
    x = call.take(x)
    dtype = common_type(x)
    if x.ndim == 2 and axis in (0, 1, -1, -2) and ord in (None, 2):
        matrix = as_matrices(call, x if axis in (0, -2) else x.T, dtype)
        layout, norms = layout_of(matrix), call.new(matrix.shape[1:], real_type(dtype))
        ld = leading_dimension(matrix, layout)
        call.run(NRM2_COLS[dtype], layout, *matrix.shape, matrix, ld, norms, 1)
        return call.future(norms)
    kinds = {1: VECTOR_NORMS, 2: MATRIX_NORMS}.get(x.ndim, {None: NORM_FROBENIUS})
    if ord not in kinds or not (axis is None or (x.ndim == 1 and axis in (0, -1))):
        raise ValueError(
            f"norm: dagblas has no ord={ord!r} and axis={axis} for the shape {x.shape}"
        )
    matrix = _as_matrix(call, x, x.shape, dtype, layout_of(x) or ROW_MAJOR)
    layout, result = layout_of(matrix), call.new((), real_type(dtype))
    ld = leading_dimension(matrix, layout)
    call.run(LANGE[dtype], layout, kinds[ord], *matrix.shape, matrix, ld, result)
    return call.future(result)


def vdot(a: Operand, b: Operand, *, ctx: Context | None = None) -> Future[Any]:
    """A future of the sum of `a.conj() * b`, as `numpy.vdot`, for two arrays of one shape."""
    call = Call(ctx)
    a, b = call.take(a), call.take(b)
    if a.shape != b.shape:
        raise ValueError(f"vdot: the shapes {a.shape} and {b.shape} differ")
    dtype, joined_by = common_type(a, b), layout_of(a) or ROW_MAJOR
    x, y = (_as_matrix(call, each, a.shape, dtype, joined_by) for each in (a, b))
    layout, result = layout_of(x), call.new((), dtype)
    y = as_matrices(call, y, dtype, layout)
    terms = x, leading_dimension(x, layout), y, leading_dimension(y, layout)
    call.run(DOTC_MATRIX[dtype], layout, *x.shape, *terms, result)
    return call.future(result)


def trace(a: Operand, *, ctx: Context | None = None) -> Future[Any]:
    """A future of the sum of a matrix's diagonal."""
    call = Call(ctx)
    a = call.take(a)
    _check_matrix("trace", a)
    dtype = common_type(a)
    x, result = as_vector(call, a.diagonal(), dtype), call.new((), dtype)
    ones = call.take(np.ones(len(x), dtype))
    call.run(DOT[dtype], len(x), x, increment(x), ones, 1, result)
    return call.future(result)
