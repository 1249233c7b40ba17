"""Waiting for many futures, as concurrent.futures does."""

import concurrent.futures
import contextlib
import functools
import queue
import time
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import ALL_COMPLETED, FIRST_COMPLETED, FIRST_EXCEPTION
from typing import Any, NamedTuple, TypeVar

from dagblas import _core, _threads
from dagblas._future import Future

F = TypeVar("F", bound=Future[Any])


class DoneAndNotDone(NamedTuple):
    """What `wait` returns."""

    done: set[Future[Any]]
    not_done: set[Future[Any]]


def _deadline(timeout: float | None) -> float | None:
    return None if timeout is None else time.monotonic() + timeout


def _seconds_until(deadline: float | None) -> float | None:
    return None if deadline is None else min(max(deadline - time.monotonic(), 0), 1e9)


def _distinct(futures: Iterable[F]) -> list[F]:
    distinct = list(dict.fromkeys(futures))
    if not all(isinstance(future, Future) for future in distinct):
        raise TypeError("expected futures of dagblas")
    return distinct


def _in_order_of_completion(
    jobs: dict[F, _core.Job], deadline: float | None
) -> Generator[F, None, None]:
    ended: queue.SimpleQueue[F] = queue.SimpleQueue()
    listeners = {future: functools.partial(ended.put, future) for future in jobs}
    try:
        for future in list(jobs):
            if not _threads.listen(jobs[future], listeners[future]):
                ended.put(future)
        while jobs:
            if ended.empty() and _core.is_in_host_task():
                raise _core.Error("a host task cannot wait for a future; pass it in `reads`")
            future = ended.get(timeout=_seconds_until(deadline))
            del jobs[future], listeners[future]
            yield future
    except queue.Empty:
        raise concurrent.futures.TimeoutError(f"{len(jobs)} futures are unfinished") from None
    finally:
        for future, job in jobs.items():
            _core.remove_listener(job, listeners[future])


def as_completed(futures: Iterable[F], timeout: float | None = None) -> Iterator[F]:
    """Asks for all the results, and yields each future once its result is home or it has failed.

    It raises TimeoutError if the next is not there `timeout` seconds after this call.
    """
    jobs = {future: future._bring_home() for future in _distinct(futures)}
    return _in_order_of_completion(jobs, _deadline(timeout))


def wait(
    futures: Iterable[Future[Any]], timeout: float | None = None, return_when: str = ALL_COMPLETED
) -> DoneAndNotDone:
    """Waits until all are done, or the first, or the first that fails, or for `timeout` seconds.

    It raises no error of theirs, and their results stay where they are.
    """
    if return_when not in (ALL_COMPLETED, FIRST_COMPLETED, FIRST_EXCEPTION):
        raise ValueError(f"return_when is {return_when!r}")
    deadline, jobs = _deadline(timeout), {future: future._job for future in _distinct(futures)}
    if return_when == ALL_COMPLETED:
        for job in jobs.values():
            _core.wait(job, _seconds_until(deadline))
    else:
        ended = _in_order_of_completion(dict(jobs), deadline)
        with contextlib.closing(ended), contextlib.suppress(concurrent.futures.TimeoutError):
            for future in ended:
                if return_when == FIRST_COMPLETED or jobs[future].has_failed():
                    break
    done = {future for future in jobs if future.done()}
    return DoneAndNotDone(done, jobs.keys() - done)
