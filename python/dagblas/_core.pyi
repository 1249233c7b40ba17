"""The extension, whose sources are in python/binding. It checks types, but not sizes."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias

from numpy.typing import NDArray

_Array: TypeAlias = NDArray[Any]
_Listener: TypeAlias = Callable[[], object]

ROW_MAJOR: int
COL_MAJOR: int
ROUTINES: dict[str, int]

class Error(RuntimeError): ...

# ---- Arrays ----

def address(array: _Array, /) -> int:
    """Of the lowest element of a vector, and otherwise of the first."""

def increment(array: _Array, /) -> int:
    """Along the last axis; 0 if the library cannot take it."""

def leading_dimension(array: _Array, layout: int, /) -> int:
    """Of a matrix, or of those of a stack; 0 if the library cannot take it in that layout."""

def layout_of(array: _Array, /) -> int:
    """One in which the library can take the matrix or the stack as it is, or 0."""

def product_form(a: _Array, b: _Array, c: _Array, /) -> tuple[int, int, int, int, int, int]:
    """layout, transa, transb, lda, ldb and ldc for gemm or geam, with 0 as in leading_dimension."""

def spans_overlap(a: _Array, b: _Array, /) -> bool: ...
def geometry(operands: tuple[object, ...], /) -> bytes | None:
    """A key that is the same for arrays which the library takes alike; None if any is no array."""

def owner(array: _Array, /) -> _Array: ...
def writable_view(array: _Array, /) -> _Array: ...
def pinned_bytes(count: int, /) -> _Array: ...
def claim_output(array: _Array, /) -> bool:
    """Whether it is writable, or would be but for a loan."""

def is_kept(array: _Array, /) -> bool:
    """Whether the program keeps some part of its owner."""

# ---- Contexts and workers ----

class Context:
    def set_tile(self, tile: int, /) -> None: ...
    def set_priority(self, priority: int, /) -> None: ...
    def set_math_mode(self, mode: int, /) -> None: ...
    def set_workers(self, names: str, /) -> None: ...

def workers() -> list[tuple[str, str, int, int, int, int, int, int, int]]: ...
def gemm_rate(worker: int, dagblas_type: int, /) -> float: ...
def version() -> str: ...

# ---- Jobs. One is done after its sources, shares their errors, and holds what it was lent. ----

class Job:
    def is_done(self) -> bool: ...
    def has_failed(self) -> bool: ...
    def report_error(self) -> BaseException | None: ...

def submit(
    context: Context,
    sources: Iterable[Job],
    lent: Sequence[_Array | None],
    written: Iterable[_Array],
    routine: int,
    arguments: tuple[object, ...],
    /,
) -> Job: ...
def host_task(
    context: Context,
    sources: Iterable[Job],
    lent: Sequence[_Array],
    written: Iterable[_Array],
    function: Callable[[], object] | None,
    reads: Iterable[_Array],
    writes: Iterable[_Array],
    /,
) -> Job: ...
def join(context: Context, sources: Iterable[Job], /) -> Job: ...
def require(
    context: Context, sources: Iterable[Job], array: _Array, zeros: bool, complaint: str, /
) -> Job:
    """Fails with LinAlgError unless the sources leave only zeros in the array, or none."""

class Keep:
    def __init__(
        self, context: Context, array: _Array, tile: int, shown: _Array | None, /
    ) -> None: ...
    def is_lost(self) -> bool: ...
    def is_over(self) -> bool: ...
    def drop(self, sources: Iterable[Job], lent: Sequence[_Array], /) -> Job: ...

def populate_pages(context: Context, array: _Array, threads: int, /) -> None:
    """Has library threads get the pages of a contiguous array, without waiting for them."""

def pending_jobs(context: Context | None, /) -> list[Job]: ...
def take_first_error(context: Context, /) -> BaseException | None: ...
def has_open_writes() -> bool:
    """Whether any array of the program is kept, or is the output of a pending job."""

def is_in_host_task() -> bool: ...

# ---- Waiting ----

def wait(job: Job, timeout: float | None, /) -> bool: ...
def add_listener(job: Job, listener: _Listener, /) -> bool:
    """False if the job is done already."""

def remove_listener(job: Job, listener: _Listener, /) -> None: ...
def next_listeners() -> tuple[list[_Listener], bool]:
    """Finishes jobs until some listeners are due. The flag tells of dismiss_steward."""

def set_steward_starter(start: Callable[[], None], /) -> None: ...
def ensure_steward() -> None: ...
def dismiss_steward() -> None: ...
def close() -> None: ...
def after_fork() -> None: ...
