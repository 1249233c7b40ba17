"""Results that stay on the devices until someone asks for them."""

import os

from dagblas import _core
from dagblas._types import Array

# From this size, a result's pages are got ahead of its download. Over two threads are slower.
LARGE_BYTES = 64 << 20
PAGE_THREADS = min(len(os.sched_getaffinity(0)) // 4, 2)


class Residence:
    """The keep of one result. With the last reference to it, the result is discarded unseen."""

    __slots__ = ("_array", "_context", "has_readers", "keep")

    def __init__(self, context: _core.Context, array: Array, matrix: Array, tile: int) -> None:
        """The matrix is a view of the whole array."""
        self._context, self._array = context, array
        self.keep = _core.Keep(context, matrix, tile, None)
        self.has_readers = False

    def check_not_lost(self) -> None:
        if self.keep.is_lost() and not self.keep.is_over():
            raise _core.Error("the result was not yet home when the process forked")

    def bring_home(self, source: _core.Job) -> _core.Job:
        """Ends the keep. The job is done when the array holds what the source has computed."""
        self.check_not_lost()
        arrays = [self._array]
        if self._array.nbytes >= LARGE_BYTES and not self.keep.is_over():
            _core.populate_pages(self._context, self._array, PAGE_THREADS)
        if self.keep.is_over() or not self.has_readers:
            return self.keep.drop([source], arrays)
        # A drop waits for the calls that read the array, and the program need not.
        visit = _core.host_task(self._context, [source], arrays, (), None, arrays, ())
        self.keep.drop([source], ())
        return visit
