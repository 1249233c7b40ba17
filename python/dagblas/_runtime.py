"""The workers with their statistics, and page-locked memory."""

import math
import operator
from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from dagblas import _core
from dagblas._types import Array


class Worker(NamedTuple):
    """The CPU or an OpenCL device, with its totals since the runtime started.

    Bytes and copies go to and from the device. `name` is what `Context(workers=...)` takes.
    """

    name: str
    device: str
    cores: int
    memory_bytes: int
    tasks: int
    bytes_in: int
    bytes_out: int
    copies_in: int
    copies_out: int


def workers() -> list[Worker]:
    """The CPU and then the OpenCL devices in use, with their statistics. It starts the runtime."""
    return [Worker(*row) for row in _core.workers()]


def empty(
    shape: int | Sequence[int], dtype: DTypeLike = float, order: Literal["C", "F"] = "C"
) -> Array:
    """As `numpy.empty`, in page-locked memory, which devices copy directly.

    Locking takes time itself, so it pays for an array that is used in several calls.
    """
    sizes = [operator.index(size) for size in np.atleast_1d(shape).tolist()]
    dtype = np.dtype(dtype)
    if dtype.hasobject:
        raise TypeError("page-locked memory cannot hold Python objects")
    if any(size < 0 for size in sizes):
        raise ValueError(f"the shape {shape} has a negative size")
    count = math.prod(sizes) * dtype.itemsize
    if count > np.iinfo(np.intp).max:
        raise MemoryError(f"there is no memory for {count} bytes")
    array: Array = np.ndarray(sizes, dtype, _core.pinned_bytes(count), order=order)
    return array
