"""The terms in which generated/routines.py describes the routines."""

import types
from collections.abc import Callable
from typing import Any, Concatenate, Literal, NamedTuple, ParamSpec, TypeAlias

from dagblas import _core
from dagblas._future import Future
from dagblas._types import INDEX, PREFIXES, DType, real_type

P = ParamSpec("P")

TYPES = {prefix: dtype for dtype, prefix in PREFIXES.items()} | {"i": INDEX}


class Argument(NamedTuple):
    """An array."""

    name: str
    use: Literal["read", "optional", "written", "made"]
    step: str = ""  # the name of its leading dimension or increment
    type: str = ""  # the prefix of a type of its own, or "real"


class Family(NamedTuple):
    name: str  # without the suffix of a batch
    # C's parameters between the context and the request, but for strides and counts of problems.
    parameters: tuple[str, ...]
    # What a caller gives, apart from the arrays: scalars, and options and sizes.
    scalars: tuple[str, ...]
    settings: tuple[str, ...]
    arrays: list[Argument]


class Routine:
    def __init__(self, family: Family, name: str, prefix: str) -> None:
        self.family, self.name, self.index = family, name, _core.ROUTINES[name]
        self.dtype = TYPES[prefix]
        self.dtypes: list[DType] = [
            real_type(self.dtype) if array.type == "real" else TYPES[array.type or prefix]
            for array in family.arrays
        ]
        outputs = [i for i, array in enumerate(family.arrays) if array.use in ("written", "made")]
        self.only_output = outputs[0] if len(outputs) == 1 else None
        self.forms: dict[tuple[object, ...], Any] = {}  # see _forms.py


Wrapper: TypeAlias = Callable[Concatenate[Routine, P], Future[Any]]


def bind(wrapper: Wrapper[P], family: Family, name: str, prefix: str) -> Callable[P, Future[Any]]:
    """The wrapper for one precision. As a method, it shows its signature and docstring to help."""
    return types.MethodType(wrapper, Routine(family, name, prefix))
