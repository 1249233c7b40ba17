"""A routine on each problem of a stack, as one call of the routine or of one of its batches."""

import math
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np

from dagblas import _core
from dagblas._call import Call
from dagblas._types import FLOAT, HALF, PREFIXES, Array, DType, Shape, even_stride

# An array with a matrix for each problem and their leading dimension, or with a vector for each.
Each: TypeAlias = tuple[Array, int] | tuple[Array]
# alpha or beta.
Factor: TypeAlias = tuple[complex]


def stack_shape(what: str, a: Array, b: Array) -> Shape:
    """Of the axes before the last two."""
    if a.shape[:-2] == b.shape[:-2]:
        return a.shape[:-2]
    try:
        return np.broadcast_shapes(a.shape[:-2], b.shape[:-2])
    except ValueError:
        raise ValueError(f"{what}: the stacks {a.shape} and {b.shape} do not broadcast") from None


def _strides(each: Each, stack: Shape) -> Shape:
    problem = each[0].shape[-len(each) :]
    return np.broadcast_to(each[0], stack + problem).strides[: len(stack)]


def _addresses(each: Each, stack: Shape) -> Array:
    indices = np.indices(stack, np.intp, sparse=True)
    offsets = sum(index * step for index, step in zip(indices, _strides(each, stack), strict=True))
    return np.ravel(offsets + _core.address(each[0]))


def run_on_stack(
    call: Call,
    family: str,
    dtype: DType,
    stack: Shape,
    head: tuple[int, ...],
    terms: Sequence[Each | Factor],
    *info: Array,
) -> None:
    """With the single routine's options and sizes, then its scalars and arrays, then any info."""
    name, count = PREFIXES[dtype] + family, math.prod(stack)
    if count == 1:
        call.run(_core.ROUTINES[name], *sum(terms, head), *info)
    elif count > 1:
        suffix, arguments = _batch(dtype, stack, terms)
        call.run(_core.ROUTINES[name + suffix], *head, *arguments, *info, count)


def _batch(dtype: DType, stack: Shape, terms: Sequence[Any]) -> tuple[str, list[object]]:
    """Strided if each array's problems are evenly spaced, and otherwise by lists of addresses."""
    strides = {
        i: even_stride(stack, _strides(term, stack))
        for i, term in enumerate(terms)
        if isinstance(term[0], np.ndarray)
    }
    has_lists = None in strides.values()
    arguments: list[object] = []
    for i, term in enumerate(terms):
        if not has_lists:
            arguments += [*term, strides[i] // term[0].itemsize] if i in strides else term
        elif i in strides:
            arguments += [_addresses(term, stack), *term[1:]]
        else:
            arguments.append(np.full(stack, term[0], FLOAT if dtype == HALF else dtype))
    return "_batch" if has_lists else "_batch_strided", arguments
