"""One call of the package, which may take several of the library."""

from typing import Any

import numpy as np

from dagblas import _core
from dagblas._context import ONLY_BESIDE_KEPT_OPERANDS, Context, choose_context
from dagblas._core import ROW_MAJOR
from dagblas._future import Future
from dagblas._residence import Residence
from dagblas._types import Array, DType, Operand, Shape, allocate, as_one_matrix


def to_array(operand: Operand) -> Array:
    if hasattr(operand, "__dlpack__") and not isinstance(operand, np.ndarray):
        return np.from_dlpack(operand)
    return np.asarray(memoryview(operand) if isinstance(operand, bytes) else operand)


class Call:
    """Gathers what its jobs must hold. Each job follows the one before, so the last speaks for all.

    Any array that a job uses must have come from `take`, `take_output` or `new`, or be a view of
    one that has.
    """

    __slots__ = (
        "context",
        "has_kept_operand",
        "lent",
        "residences",
        "sources",
        "unready",
        "written",
    )

    def __init__(self, context: Context | None) -> None:
        self.context = choose_context(context)
        self.sources: list[_core.Job] = []
        self.lent: list[Array] = []
        self.written: list[Array] = []
        # By the id of the array. Holding them also keeps an operand from being discarded too soon.
        self.residences: dict[int, Residence] = {}
        # The ids of the owners of futures' arrays whose values may not be home.
        self.unready: set[int] = set()
        self.has_kept_operand = False

    def take(self, operand: Operand) -> Array:
        """The array that is the operand, or will be by the time that a job reads it."""
        if type(operand) is np.ndarray:
            array = operand
        elif isinstance(operand, Future) and operand._array is not None:
            array = operand._array
            self._follow(operand)
        else:
            array = to_array(operand)
        if _core.is_kept(array):
            self.has_kept_operand = True
        self.lent.append(array)
        return array

    def _follow(self, future: Future[Any]) -> None:
        self.sources.append(future._job)
        residence = future._residence
        if residence is not None or not future.done():
            self.unready.add(id(_core.owner(future._known_array())))
        if residence is not None and not residence.keep.is_over():
            residence.check_not_lost()
            residence.has_readers = self.has_kept_operand = True
            self.residences[id(future._array)] = residence

    def take_output(self, name: str, operand: Operand) -> Array:
        """The same for an array of the program that the call is to write."""
        if not isinstance(operand, np.ndarray | Future) and not hasattr(operand, "__dlpack__"):
            try:
                operand = memoryview(operand)
            except TypeError:
                raise TypeError(f"{name} must be an array, not {type(operand).__name__}") from None
        array = self.take(operand)
        if not _core.claim_output(array):
            raise ValueError(f"{name} is read-only")
        self.written.append(array)
        return array

    def is_current(self, array: Array) -> bool:
        """Whether it is sure to have its values, in host memory, now."""
        return not _core.has_open_writes() and id(_core.owner(array)) not in self.unready

    def new(self, shape: Shape, dtype: DType, layout: int = ROW_MAJOR, order: int = 0) -> Array:
        """A result or a temporary. `order` is the least size of the work that is to fill it."""
        array = allocate(shape, dtype, layout)
        self.lent.append(array)
        self.reside(array, layout, order)
        return array

    def new_at_home(self, shape: Shape, dtype: DType) -> Array:
        """Zeros that never stay on a device, such as `info`."""
        self.lent.append(np.zeros(shape, dtype))
        return self.lent[-1]

    def reside(self, array: Array, layout: int, order: int) -> None:
        """Lets a new array stay on the devices, if the context is for that."""
        order = ONLY_BESIDE_KEPT_OPERANDS if self.has_kept_operand else order
        if order < self.context._least_order(array.dtype) or array.size <= 1:
            return
        matrix = as_one_matrix(array, layout)
        assert matrix is not None
        tile = self.context._result_tile(array.shape)
        self.residences[id(array)] = Residence(self.context._handle, array, matrix, tile)
        self.has_kept_operand = True

    def run(self, routine: int, *arguments: object) -> None:
        """With C's arguments, but for the context and the request."""
        handle = self.context._handle
        self.sources = [
            _core.submit(handle, self.sources, self.lent, self.written, routine, arguments)
        ]

    def require(self, array: Array, *, zeros: bool, complaint: str) -> None:
        """Fails with LinAlgError, unless the jobs so far leave only zeros in the array, or none."""
        self.sources = [_core.require(self.context._handle, self.sources, array, zeros, complaint)]

    def last_job(self) -> _core.Job:
        if len(self.sources) != 1:
            self.sources = [_core.join(self.context._handle, self.sources)]
        return self.sources[0]

    def future(self, array: Array) -> Future[Any]:
        """Of an array as it is after the jobs so far."""
        residence = self.residences.get(id(array))
        return Future(self.context._handle, self.last_job(), array, residence)
