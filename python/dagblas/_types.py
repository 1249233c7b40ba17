"""The element types and the layouts that the library has, and NumPy's arrays in those terms."""

import itertools
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from dagblas import _core
from dagblas._core import COL_MAJOR, ROW_MAJOR, layout_of

Array: TypeAlias = NDArray[Any]
DType: TypeAlias = np.dtype[Any]
Shape: TypeAlias = tuple[int, ...]
# An array, a future, or anything that NumPy can make an array of, also by DLPack.
Operand: TypeAlias = Any

NO_TRANS, TRANS, CONJ_TRANS = 111, 112, 113
UPPER, LOWER, FULL = 121, 122, 123
NON_UNIT, UNIT = 131, 132
LEFT, RIGHT = 141, 142
NORM_MAX, NORM_ONE, NORM_INF, NORM_FROBENIUS = 161, 162, 163, 164

HALF, FLOAT, DOUBLE, INDEX = (np.dtype(name) for name in ("f2", "f4", "f8", "i8"))
COMPLEX_FLOAT, COMPLEX_DOUBLE = np.dtype("c8"), np.dtype("c16")
# In the order of dagblas_type.
PREFIXES: dict[DType, str] = {
    HALF: "h",
    FLOAT: "s",
    DOUBLE: "d",
    COMPLEX_FLOAT: "c",
    COMPLEX_DOUBLE: "z",
}


def real_type(dtype: DType) -> DType:
    return np.dtype(dtype.char.lower())


def common_type(*arrays: Array, scalars: Sequence[complex] = (), least: DType = HALF) -> DType:
    """NumPy's promotion, with integers as float64. A scalar can only make it complex."""
    dtype: DType = arrays[0].dtype
    for array in arrays[1:]:
        dtype = np.promote_types(dtype, array.dtype)
    if dtype.kind in "biu":
        dtype = DOUBLE
    for scalar in scalars:
        if type(scalar) not in (int, float) and np.iscomplexobj(scalar):
            least = COMPLEX_FLOAT
    if dtype.char not in "efdFD":
        raise TypeError(f"dagblas cannot compute in {dtype}")
    return np.promote_types(dtype, least)


def other_layout(layout: int) -> int:
    return ROW_MAJOR + COL_MAJOR - layout


def allocate(shape: Shape, dtype: DType, layout: int) -> Array:
    """The layout is that of each matrix; the matrices of a stack follow one another."""
    if layout == ROW_MAJOR or len(shape) < 2:
        return np.empty(shape, dtype)
    if len(shape) == 2:
        return np.empty(shape, dtype, "F")
    stack: Array = np.empty((*shape[:-2], shape[-1], shape[-2]), dtype).swapaxes(-1, -2)
    return stack


def even_stride(shape: Shape, strides: Shape) -> int | None:
    """The one stride that visits these axes in C's order, if there is one."""
    axes = [(size, stride) for size, stride in zip(shape, strides, strict=True) if size != 1]
    for (_, outer), (size, inner) in itertools.pairwise(axes):
        if outer != size * inner:
            return None
    return axes[-1][1] if axes else 0


def as_one_matrix(array: Array, layout: int) -> Array | None:
    """A view of it all: a vector as a column, or the matrices of a stack joined in that layout."""
    if array.ndim <= 2 or array.size == 0:
        matrix = array if array.ndim == 2 else array.reshape(-1)[:, None]
        return matrix if layout_of(matrix) else None
    rows = array if layout == ROW_MAJOR else array.swapaxes(-1, -2)
    if even_stride(rows.shape[:-1], rows.strides[:-1]) is None:
        return None
    joined = rows.reshape(-1, rows.shape[-1])
    return None if not layout_of(joined) else joined if layout == ROW_MAJOR else joined.T


def routines(family: str, prefixes: dict[DType, str] = PREFIXES) -> dict[DType, int]:
    """The family's routine for each type that it has."""
    names = {dtype: prefix + family for dtype, prefix in prefixes.items()}
    return {dtype: _core.ROUTINES[name] for dtype, name in names.items() if name in _core.ROUTINES}
