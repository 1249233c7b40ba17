"""matmul."""

from typing import Any

from dagblas._call import Call
from dagblas._context import Context
from dagblas._copies import as_matrices, as_vector, check_output, overlaps, through_temporary
from dagblas._core import COL_MAJOR, ROW_MAJOR, increment, leading_dimension
from dagblas._future import Future
from dagblas._stacks import Each, Factor, run_on_stack, stack_shape
from dagblas._types import (
    NO_TRANS,
    TRANS,
    Array,
    DType,
    Operand,
    Shape,
    common_type,
    layout_of,
    routines,
)

GEMM, GEMV = routines("gemm"), routines("gemv")
DOT = routines("dot") | routines("dotu")
REAL_SCALARS = (int, float)


def matmul(
    a: Operand,
    b: Operand,
    out: Operand | None = None,
    *,
    alpha: complex = 1,
    beta: complex = 0,
    ctx: Context | None = None,
) -> Future[Any]:
    """A future of `alpha * (a @ b) + beta * out`, with the shapes of `numpy.matmul`.

    Stacks of matrices broadcast, and run as one batch. With `out`, the result is written there, and
    the future gives that array. A `beta` other than 0 needs `out`.
    """
    call = Call(ctx)
    a, b = call.take(a), call.take(b)
    dtype = a.dtype
    is_real = type(alpha) in REAL_SCALARS and type(beta) in REAL_SCALARS
    if not (is_real and dtype is b.dtype and dtype in GEMM):
        dtype = common_type(a, b, scalars=(alpha, beta))
    shape = _shape_of_product(a, b)

    if out is None:
        if beta != 0:
            raise ValueError("matmul: beta is not 0, but there is no out for it to scale")
        order = min(a.shape[-1], shape[-1], shape[-2]) if a.ndim > 1 and b.ndim > 1 else 0
        c = call.new(shape, dtype, ROW_MAJOR, order)
        _multiply(call, alpha, a, b, beta, c)
        return call.future(c)

    c = call.take_output("out", out)
    check_output(c, shape, dtype)
    if c.dtype == dtype and _is_usable(a, b, c) and not overlaps(c, a, b):
        _multiply(call, alpha, a, b, beta, c)
    else:
        through_temporary(
            call, c, dtype, lambda c: _multiply(call, alpha, a, b, beta, c), is_read=beta != 0
        )
    return call.future(c)


def _shape_of_product(a: Array, b: Array) -> Shape:
    left, right = a.shape, b.shape
    if not left or not right or left[-1] != right[-2 if len(right) > 1 else 0]:
        raise ValueError(f"matmul: the shapes {left} and {right} do not fit")
    if len(left) == 2 == len(right):
        return left[0], right[1]
    return stack_shape("matmul", a, b) + left[-2:-1] + (right[-1:] if len(right) > 1 else ())


def _with_two_axes(a: Array, b: Array, c: Array) -> tuple[Array, Array, Array]:
    """Views in which a vector on the left is a row, and one on the right a column."""
    if b.ndim == 1:
        b, c = b[:, None], c[..., None]
    if a.ndim == 1:
        a, c = a[None, :], c[..., None, :]
    return a, b, c


def _is_usable(a: Array, b: Array, c: Array) -> bool:
    return layout_of(c if a.ndim > 1 and b.ndim > 1 else _with_two_axes(a, b, c)[2]) != 0


def _factor(call: Call, array: Array, dtype: DType, layout: int) -> tuple[Array, int, int]:
    """The array or a copy, its transposition in that layout, and its leading dimension."""
    if array.dtype is not dtype or not (ld := leading_dimension(array, layout)):
        array = as_matrices(call, array, dtype)
        ld = leading_dimension(array, layout)
    if ld:
        return array, NO_TRANS, ld
    return array, TRANS, leading_dimension(array, ROW_MAJOR + COL_MAJOR - layout)


def _multiply(call: Call, alpha: complex, a: Array, b: Array, beta: complex, c: Array) -> None:
    """c has the result's shape and type, and the library can take it."""
    dtype = c.dtype
    if c.ndim < 2 and _multiply_with_vectors(call, alpha, a, b, beta, c):
        return
    if a.ndim == 1 or b.ndim == 1:
        a, b, c = _with_two_axes(a, b, c)
    layout = ROW_MAJOR
    if not (ldc := leading_dimension(c, layout)):
        layout = COL_MAJOR
        ldc = leading_dimension(c, layout)
    a, transa, lda = _factor(call, a, dtype, layout)
    b, transb, ldb = _factor(call, b, dtype, layout)
    k = a.shape[-1]
    if c.ndim == 2:
        m, n = c.shape
        call.run(GEMM[dtype], layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)
        return
    head = layout, transa, transb, *c.shape[-2:], k
    terms = Factor(alpha), Each(a, lda), Each(b, ldb), Factor(beta), Each(c, ldc)
    run_on_stack(call, "gemm", dtype, c.shape[:-2], *head, *terms)


def _multiply_with_vectors(
    call: Call, alpha: complex, a: Array, b: Array, beta: complex, c: Array
) -> bool:
    """False if only gemm will do: gemv leaves y alone after an empty sum; dot has no scalars."""
    dtype, k = c.dtype, a.shape[-1]
    if c.ndim == 0 and alpha == 1 and beta == 0:
        x, y = as_vector(call, a, dtype), as_vector(call, b, dtype)
        call.run(DOT[dtype], k, x, increment(x), y, increment(y), c)
        return True
    if c.ndim == 0 or k == 0:
        return False
    matrix, x = (a, b) if b.ndim == 1 else (b.T, a)
    matrix, x = as_matrices(call, matrix, dtype), as_vector(call, x, dtype)
    layout = layout_of(matrix)
    operands = matrix, leading_dimension(matrix, layout), x, increment(x)
    call.run(GEMV[dtype], layout, NO_TRANS, len(c), k, alpha, *operands, beta, c, increment(c))
    return True
