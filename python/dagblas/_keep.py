"""Keeping the program's arrays on the devices."""

import contextlib
from collections.abc import Iterator

from dagblas import _core
from dagblas._call import Call
from dagblas._context import Context
from dagblas._core import layout_of
from dagblas._types import INDEX, PREFIXES, Array, Operand, as_one_matrix


def _region(array: Array) -> Array:
    if array.dtype not in PREFIXES and array.dtype != INDEX:
        raise TypeError(f"keep: no routine takes an array of {array.dtype} as it is")
    if array.ndim == 1 and _core.increment(array):
        return array
    if (matrix := as_one_matrix(array, layout_of(array) or _core.ROW_MAJOR)) is None:
        raise ValueError(f"keep: no routine takes the strides {array.strides} of {array.shape}")
    return matrix


def _drop(call: Call, kept: _core.Keep, array: Array, drops: list[_core.Job]) -> None:
    drops.append(kept.drop(call.sources, [array]))


@contextlib.contextmanager
def keep(*arrays: Operand, tile: int = 0, ctx: Context | None = None) -> Iterator[None]:
    """Lets the arrays stay on the devices during a `with` block, so that each is uploaded once.

    They are read-only meanwhile. One that a call writes is up to date in host memory only after
    that call's `result()`, or after the block, whose end waits for the calls that use them.
    """
    call = Call(ctx)
    drops: list[_core.Job] = []
    try:
        with contextlib.ExitStack() as keeps:
            for operand in arrays:
                array = call.take(operand)
                if id(array) not in call.residences:
                    kept = _core.Keep(call.context._handle, _region(array), tile, array)
                    keeps.callback(_drop, call, kept, array, drops)
            yield
    except Exception:
        _wait(call, drops)
        raise
    if (error := _wait(call, drops).report_error()) is not None:
        raise error


def _wait(call: Call, drops: list[_core.Job]) -> _core.Job:
    job = _core.join(call.context._handle, drops)
    _core.wait(job, None)
    return job
