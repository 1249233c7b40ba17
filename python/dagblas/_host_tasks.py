"""Python functions in the graph."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from dagblas import _core, _threads
from dagblas._call import Call
from dagblas._context import Context
from dagblas._future import Future
from dagblas._types import Operand

T = TypeVar("T")


def host_task(
    function: Callable[..., T],
    *,
    reads: Sequence[Operand] = (),
    writes: Sequence[Operand] = (),
    ctx: Context | None = None,
) -> Future[T]:
    """A future of `function(*reads, *writes)`, called on a library thread in its turn among calls.

    It gets NumPy arrays that are up to date, and may read and write those of `writes`. It may
    submit calls, but not wait for them. If it raises, so do its future and the calls that use what
    it wrote.
    """
    if not callable(function):
        raise TypeError(f"host_task: {type(function).__name__} is not callable")
    if not isinstance(reads, list | tuple) or not isinstance(writes, list | tuple):
        raise TypeError("host_task: reads and writes must be lists of arrays")
    call = Call(ctx)
    inputs = [call.take(operand) for operand in reads]
    outputs = [call.take_output("an array in writes", operand) for operand in writes]
    returned: list[T] = []

    def run() -> None:
        try:
            returned.append(function(*inputs, *map(_core.writable_view, outputs)))
        finally:
            _threads.note_program_code()

    handle = call.context._handle
    job = _core.host_task(handle, call.sources, call.lent, outputs, run, inputs, outputs)
    return Future(handle, job, None, None, lambda: returned[0])
