"""The package's two threads, and what becomes of calls in flight at exit and at a fork.

The steward finishes the jobs that nobody waits for, and calls their listeners, which are brief.
The program's callbacks have a thread of their own, so that they may wait for futures.
"""

import atexit
import contextlib
import logging
import os
import queue
import signal
import sys
import threading
from collections.abc import Callable
from typing import TypeAlias

from dagblas import _core

Listener: TypeAlias = Callable[[], object]


class _State:
    def __init__(self) -> None:
        self.steward: threading.Thread | None = None
        self.has_no_threads = False
        self.due_callbacks: queue.SimpleQueue[Listener] = queue.SimpleQueue()
        # Each with the event that is set when it has returned.
        self.open_callbacks: dict[Listener, threading.Event] = {}
        self.has_run_program_code = False


_state = _State()


def _call(function: Listener) -> None:
    try:
        function()
    except BaseException:
        logging.getLogger("dagblas").exception("a future's callback raised an exception")


def _serve_listeners_once() -> bool:
    listeners, is_last = _core.next_listeners()
    for listener in listeners:
        _call(listener)
    return not is_last


def _serve_listeners() -> None:
    while _serve_listeners_once():
        pass


def _serve_callbacks() -> None:
    while True:
        _call(_state.due_callbacks.get())


def _start() -> None:
    if _state.has_no_threads:
        return
    steward = threading.Thread(target=_serve_listeners, name="dagblas-steward", daemon=True)
    try:
        threading.Thread(target=_serve_callbacks, name="dagblas-callbacks", daemon=True).start()
        steward.start()
    except RuntimeError:  # Python is ending
        _state.has_no_threads = True
    else:
        _state.steward = steward


def listen(job: _core.Job, listener: Listener) -> bool:
    """Has the steward call the listener once the job is done. False if it is done already."""
    _core.ensure_steward()
    if _state.has_no_threads:
        _core.wait(job, None)
    return _core.add_listener(job, listener)


def call_back(job: _core.Job, callback: Listener) -> None:
    """Has the thread for callbacks run this one once the job is done, or runs it now if it is."""

    def run() -> None:
        try:
            callback()
        finally:
            note_program_code()
            if (returned := _state.open_callbacks.pop(run, None)) is not None:
                returned.set()

    _state.open_callbacks[run] = threading.Event()
    if not listen(job, lambda: _state.due_callbacks.put(run)):
        _call(run)


def note_program_code() -> None:
    """A callback or a host task has run, and may have submitted more calls."""
    _state.has_run_program_code = True


def _finish_all() -> None:
    _state.has_run_program_code = True
    while _state.has_run_program_code:
        _state.has_run_program_code = False
        for job in _core.pending_jobs(None):
            _core.wait(job, None)
        for returned in list(_state.open_callbacks.values()):
            returned.wait()


def _at_exit() -> None:
    """Host tasks and callbacks need Python, so they cannot be left to the library's own exit."""
    try:
        _finish_all()
        _state.has_no_threads = True
        _core.close()
        if _state.steward:
            _core.dismiss_steward()
            _state.steward.join()
    except KeyboardInterrupt:
        # No call can be cancelled, so any gentler end would wait for them all.
        for stream in (sys.stdout, sys.stderr):
            with contextlib.suppress(Exception):
                stream.flush()
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        signal.raise_signal(signal.SIGINT)


def _after_fork() -> None:
    global _state
    _core.after_fork()
    _state = _State()


_core.set_steward_starter(_start)
atexit.register(_at_exit)
os.register_at_fork(after_in_child=_after_fork)
