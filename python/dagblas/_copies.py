"""Copies and conversions of arrays whose values may not be there yet."""

from collections.abc import Callable
from typing import Any

import numpy as np

from dagblas import _core
from dagblas._call import Call
from dagblas._core import ROW_MAJOR, layout_of, leading_dimension
from dagblas._types import (
    NO_TRANS,
    PREFIXES,
    TRANS,
    Array,
    DType,
    Shape,
    allocate,
    as_one_matrix,
    other_layout,
    routines,
)

OMATCOPY = routines("omatcopy")
LAG2 = {target: routines(f"lag2{prefix}") for target, prefix in PREFIXES.items()}

# Up to this size, NumPy copies an array in less time than it takes to submit that.
FEW_ELEMENTS = 4096


def _routine_to_copy(target: Array, source: Array) -> tuple[Any, ...] | None:
    """The routine and its arguments, if the library has one for these types and strides."""
    layout = layout_of(target) or ROW_MAJOR
    to, start = as_one_matrix(target, layout), as_one_matrix(source, layout)
    if to is None or start is None or to.dtype not in PREFIXES:
        return None
    layout = layout_of(to)
    (m, n), ld = to.shape, leading_dimension(to, layout)
    if source_ld := leading_dimension(start, layout):
        if start.dtype == to.dtype:
            return OMATCOPY[to.dtype], layout, NO_TRANS, m, n, 1, start, source_ld, to, ld
        if start.dtype in LAG2[to.dtype]:
            return LAG2[to.dtype][start.dtype], layout, m, n, start, source_ld, to, ld
    elif start.dtype == to.dtype:
        source_ld = leading_dimension(start, other_layout(layout))
        return OMATCOPY[to.dtype], layout, TRANS, n, m, 1, start, source_ld, to, ld
    return None


def assign(call: Call, target: Array, source: Array) -> None:
    """target[...] = source, in the graph. They have one shape, and do not overlap."""
    if target.size == 0:
        return
    # It borrows only these two, since a batch may copy each of its many arrays.
    handle, written = call.context._handle, [target] if call.written else []
    head = handle, call.sources, (target, source), written
    if arguments := _routine_to_copy(target, source):
        job = _core.submit(*head, arguments[0], arguments[1:])
    else:
        view = _core.writable_view(target)
        job = _core.host_task(*head, lambda: np.copyto(view, source, "unsafe"), [source], [target])
    call.sources = [job]


def copy_of(
    call: Call, source: Array, dtype: DType, layout: int, order: int = 0, shape: Shape | None = None
) -> Array:
    """A new array with the source's values, broadcast to the shape. `order` is as in Call.new."""
    if shape is not None and shape != source.shape:
        source = np.broadcast_to(source, shape)
    copy = allocate(source.shape, dtype, layout)
    is_current = call.is_current(source)
    is_in_library = (copy.size > FEW_ELEMENTS or not is_current) and _routine_to_copy(copy, source)
    if is_current and not is_in_library:
        np.copyto(copy, source, "unsafe")
    call.lent.append(copy)
    call.reside(copy, layout, order)
    if is_in_library or not is_current:
        call.unready.add(id(_core.owner(copy)))
        assign(call, copy, source)
    return copy


def as_matrices(call: Call, array: Array, dtype: DType, layout: int = 0) -> Array:
    """The matrix or the stack itself if the library can take it, in any layout or the one given."""
    own_layout = layout_of(array)
    is_usable = leading_dimension(array, layout) if layout else own_layout
    if is_usable and array.dtype == dtype:
        return array
    return _temporary_copy(call, array, dtype, layout or own_layout or ROW_MAJOR)


def as_vector(call: Call, array: Array, dtype: DType) -> Array:
    if array.dtype == dtype and _core.increment(array):
        return array
    return _temporary_copy(call, array, dtype, ROW_MAJOR)


def _temporary_copy(call: Call, array: Array, dtype: DType, layout: int) -> Array:
    """A matrix that a stack repeats is converted once."""
    if array.ndim <= 2:
        return copy_of(call, array, dtype, layout)
    distinct = array[tuple(slice(None if stride else 1) for stride in array.strides[:-2])]
    return np.broadcast_to(copy_of(call, distinct, dtype, layout), array.shape)


def through_temporary(
    call: Call, out: Array, dtype: DType, fill: Callable[[Array], None], *, is_read: bool
) -> None:
    """Has `fill` write an array that the library can take, and copies that to `out`."""
    layout = layout_of(out) or ROW_MAJOR
    temporary = copy_of(call, out, dtype, layout) if is_read else call.new(out.shape, dtype, layout)
    fill(temporary)
    assign(call, out, temporary)


def overlaps(out: Array, *inputs: Array) -> bool:
    """Exact for blocks of one matrix, and True where the answer would take long."""
    most_work: Any = 1000
    for array in inputs:
        if _core.spans_overlap(out, array) and np.may_share_memory(out, array, most_work):
            return True
    return False


def check_output(out: Array, shape: Shape, dtype: DType) -> None:
    if out.shape != shape:
        raise ValueError(f"out has the shape {out.shape}, but the result has {shape}")
    if out.dtype != dtype and not np.can_cast(dtype, out.dtype, "same_kind"):
        raise TypeError(f"a result of {dtype} cannot be stored in an out of {out.dtype}")
