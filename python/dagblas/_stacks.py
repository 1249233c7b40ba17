"""A routine on each problem of a stack, as one call of the routine or of one of its batches."""

import math
from typing import NamedTuple

import numpy as np

from dagblas import _core
from dagblas._call import Call
from dagblas._types import FLOAT, HALF, PREFIXES, Array, DType, Shape, even_stride


class Each(NamedTuple):
    """An array with a matrix for each problem, or with a vector if `ld` is None."""

    array: Array
    ld: int | None


class Factor(NamedTuple):
    """alpha or beta."""

    value: complex


def stack_shape(what: str, a: Array, b: Array) -> Shape:
    """Of the axes before the last two."""
    if a.shape[:-2] == b.shape[:-2]:
        return a.shape[:-2]
    try:
        return np.broadcast_shapes(a.shape[:-2], b.shape[:-2])
    except ValueError:
        raise ValueError(f"{what}: the stacks {a.shape} and {b.shape} do not broadcast") from None


def _strides(each: Each, stack: Shape) -> Shape:
    array, own_axes = each.array, each.array.ndim - (1 if each.ld is None else 2)
    return np.broadcast_to(array, stack + array.shape[own_axes:]).strides[: len(stack)]


def _addresses(each: Each, stack: Shape) -> Array:
    indices = np.indices(stack, np.intp, sparse=True)
    offsets = sum(index * step for index, step in zip(indices, _strides(each, stack), strict=True))
    return np.ravel(offsets + _core.address(each.array))


def run_on_stack(
    call: Call,
    family: str,
    dtype: DType,
    stack: Shape,
    *arguments: object,
    info: Array | None = None,
) -> None:
    """The arguments are those of the single routine, with Each and Factor around theirs."""
    count = math.prod(stack)
    if count == 0:
        return
    strides = [
        even_stride(stack, _strides(each, stack)) if count > 1 else 0
        for each in arguments
        if isinstance(each, Each)
    ]
    suffix = "" if count == 1 else "_batch" if None in strides else "_batch_strided"
    has_lists, next_stride = suffix == "_batch", iter(strides)
    flat: list[object] = []
    for argument in arguments:
        if isinstance(argument, Each):
            flat.append(_addresses(argument, stack) if has_lists else argument.array)
            flat += [] if argument.ld is None else [argument.ld]
            if suffix == "_batch_strided":
                flat.append((next(next_stride) or 0) // argument.array.itemsize)
        elif isinstance(argument, Factor):
            scalar_type = FLOAT if dtype == HALF else dtype
            flat.append(
                np.full(count, argument.value, scalar_type) if has_lists else argument.value
            )
        else:
            flat.append(argument)
    flat += [] if info is None else [info]
    flat += [count] if suffix else []
    call.run(_core.ROUTINES[PREFIXES[dtype] + family + suffix], *flat)
