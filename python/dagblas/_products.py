"""matmul."""

from typing import Any

import numpy as np

from dagblas._call import Call
from dagblas._context import Context, choose_context
from dagblas._copies import as_matrices, as_vector, check_output, overlaps, through_temporary
from dagblas._core import (
    ROW_MAJOR,
    claim_output,
    increment,
    is_kept,
    layout_of,
    leading_dimension,
    product_form,
    submit,
)
from dagblas._future import Future
from dagblas._stacks import run_on_stack, stack_shape
from dagblas._types import (
    NO_TRANS,
    Array,
    Operand,
    Shape,
    common_type,
    routines,
)

GEMM, GEMV = routines("gemm"), routines("gemv")
DOT = routines("dot") | routines("dotu")
REAL = (int, float)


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
    if future := _multiply_plain_matrices(a, b, out, alpha, beta, ctx):
        return future
    call = Call(ctx)
    a, b = call.take(a), call.take(b)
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


def _multiply_plain_matrices(
    a: Operand, b: Operand, out: Operand | None, alpha: complex, beta: complex, ctx: Context | None
) -> Future[Any] | None:
    """A short way for the commonest case: one gemm, whose result comes home. Else None."""
    context, sources = choose_context(ctx), []
    if type(a) is Future and a._residence is None:
        a, sources = a._array, [a._job]
    if type(b) is Future and b._residence is None:
        b, sources = b._array, [*sources, b._job]
    if not (type(a) is type(b) is np.ndarray and type(alpha) in REAL and type(beta) in REAL):
        return None
    dtype = a.dtype
    if dtype is not b.dtype or dtype not in GEMM or not a.ndim == 2 == b.ndim:
        return None
    (m, k), (rows_of_b, n) = a.shape, b.shape
    if out is not None:
        c, written = out, [out]
        if type(c) is not np.ndarray or c.dtype is not dtype or c.shape != (m, n):
            return None
        if not claim_output(c) or overlaps(c, a, b):
            return None
    elif beta or context._least_order(dtype) <= min(m, n, k) or is_kept(a) or is_kept(b):
        return None
    else:
        c, written = np.empty((m, n), dtype), []
    layout, transa, transb, lda, ldb, ldc = product_form(a, b, c)
    if k != rows_of_b or not (lda and ldb and ldc):
        return None
    arguments = layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc
    handle = context._handle
    return Future(handle, submit(handle, sources, (a, b, c), written, GEMM[dtype], arguments), c)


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


def _multiply(call: Call, alpha: complex, a: Array, b: Array, beta: complex, c: Array) -> None:
    """c has the result's shape and type, and the library can take it."""
    dtype = c.dtype
    if c.ndim < 2 and _multiply_with_vectors(call, alpha, a, b, beta, c):
        return
    if a.ndim == 1 or b.ndim == 1:
        a, b, c = _with_two_axes(a, b, c)
    a, b = as_matrices(call, a, dtype), as_matrices(call, b, dtype)
    layout, transa, transb, lda, ldb, ldc = product_form(a, b, c)
    head = layout, transa, transb, *c.shape[-2:], a.shape[-1]
    terms = (alpha,), (a, lda), (b, ldb), (beta,), (c, ldc)
    run_on_stack(call, "gemm", dtype, c.shape[:-2], head, terms)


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
