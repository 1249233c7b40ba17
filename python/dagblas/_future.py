"""Futures."""

from __future__ import annotations

import concurrent.futures
import contextlib
from collections.abc import Callable, Generator, Iterator
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import DTypeLike

import dagblas
from dagblas import _core, _threads
from dagblas._residence import Residence
from dagblas._types import Array, DType, Operand, Shape

T_co = TypeVar("T_co", covariant=True)


class Future(Generic[T_co]):
    """The result of a call that may still be running. Other calls take it as an operand.

    The result may stay on a device until `result`, `fetch`, `await`, `numpy.asarray` or
    `as_completed` asks for it. Dropping a future is safe, and does not cancel its call.
    """

    __slots__ = ("__weakref__", "_array", "_context", "_homecoming", "_job", "_residence", "_value")
    __array_priority__ = 100  # so that `array @ future` comes here

    def __init__(
        self,
        context: _core.Context,
        job: _core.Job,
        array: Array | None,
        residence: Residence | None = None,
        value: Callable[[], Any] | None = None,
    ) -> None:
        """Not for programs. The result is what `value` gives, or the array, or its one scalar."""
        self._context = context
        self._job = job
        self._array = array
        self._residence = residence
        self._value = value
        self._homecoming: _core.Job | None = None

    def result(self, timeout: float | None = None) -> T_co:
        """Waits for the result and returns it, or raises the call's error or TimeoutError."""
        job = self._bring_home()
        if not _core.wait(job, timeout):
            raise concurrent.futures.TimeoutError
        if (error := job.report_error()) is not None:
            raise error
        array: Any = self._array
        result: T_co = self._value() if self._value else array if array.ndim else array[()]
        return result

    def exception(self, timeout: float | None = None) -> BaseException | None:
        """Waits for the call, and returns its error or None. The result stays where it is."""
        if not _core.wait(self._job, timeout):
            raise concurrent.futures.TimeoutError
        return self._job.report_error()

    def done(self) -> bool:
        """Whether the call has ended, well or not. The result may still be on a device."""
        return self._job.is_done()

    def add_done_callback(self, callback: Callable[[Future[T_co]], object], /) -> None:
        """Calls `callback(self)` on the thread for callbacks once it is done, or now if it is."""
        _threads.call_back(self._job, lambda: callback(self))

    def fetch(self) -> Future[T_co]:
        """Starts to bring the result home as it is computed, without waiting. Returns self."""
        self._bring_home()
        return self

    def _bring_home(self) -> _core.Job:
        """The job after which the result is in host memory."""
        if self._homecoming is not None:
            return self._homecoming
        if self._residence is not None:
            self._homecoming = self._residence.bring_home(self._job)
        elif self._array is not None and _core.is_kept(self._array):
            arrays = [self._array]
            self._homecoming = _core.host_task(
                self._context, [self._job], arrays, (), None, arrays, ()
            )
        else:
            return self._job
        return self._homecoming

    def __await__(self) -> Generator[Any, None, T_co]:
        import asyncio  # a program that awaits has it already, and others need not load it

        loop, job = asyncio.get_running_loop(), self._bring_home()
        signal: asyncio.Future[None] = loop.create_future()

        def give_signal() -> None:
            if not signal.done():  # the task may have been cancelled
                signal.set_result(None)

        def wake() -> None:
            with contextlib.suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(give_signal)

        if _threads.listen(job, wake):
            try:
                yield from signal.__await__()
            finally:
                _core.remove_listener(job, wake)
        return self.result()

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> Array:
        result = np.asarray(self.result())
        converted = np.asarray(result, dtype)
        if copy is False and converted is not result:
            raise ValueError(f"a result of {result.dtype} cannot become {dtype} without a copy")
        return converted.copy() if copy and converted is result else converted

    def __float__(self) -> float:
        return float(np.asarray(self))

    def __complex__(self) -> complex:
        return complex(np.asarray(self))

    def _known_array(self) -> Array:
        if self._array is None:
            raise AttributeError("this future does not stand for one array of a known shape")
        return self._array

    @property
    def shape(self) -> Shape:
        """Of the result. It does not wait, and nor do `ndim` and `dtype`."""
        return self._known_array().shape

    @property
    def ndim(self) -> int:
        return self._known_array().ndim

    @property
    def dtype(self) -> DType:
        return self._known_array().dtype

    @property
    def T(self) -> Future[Array]:  # noqa: N802 (NumPy's name)
        """A future of the transposed view. Nothing is copied."""
        view = self._known_array().T
        return Future(self._context, self._job, view, self._residence, lambda: np.asarray(self).T)

    def __matmul__(self, other: Operand) -> Future[Array]:
        return dagblas.matmul(self, other)

    def __rmatmul__(self, other: Operand) -> Future[Array]:
        return dagblas.matmul(other, self)

    def __repr__(self) -> str:
        state = "pending" if not self.done() else "failed" if self._job.has_failed() else "done"
        content = "" if self._array is None else f" {self.dtype} {self.shape}"
        return f"<dagblas.Future{content} {state}>"


class TupleFuture(Future[T_co]):
    """A future of several values. Unpacking it gives a future for each array, without waiting."""

    __slots__ = ("_parts",)

    def __init__(self, context: _core.Context, job: _core.Job, parts: tuple[Any, ...]) -> None:
        def results() -> tuple[Any, ...]:
            return tuple(part.result() if isinstance(part, Future) else part for part in parts)

        super().__init__(context, job, None, None, results)
        self._parts = parts

    def _bring_home(self) -> _core.Job:
        if self._homecoming is None:
            jobs = [part._bring_home() for part in self._parts if isinstance(part, Future)]
            self._homecoming = _core.join(self._context, [self._job, *jobs])
        return self._homecoming

    def __iter__(self) -> Iterator[Any]:
        return iter(self._parts)
