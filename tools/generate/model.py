"""The terms in which routines.py describes routines. No output language is known here."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto


class Type(Enum):
    """An element type, named as in dagblas_type. The value is its prefix."""

    HALF = "h"
    FLOAT = "s"
    DOUBLE = "d"
    COMPLEX_FLOAT = "c"
    COMPLEX_DOUBLE = "z"
    INT64 = "i"

    @property
    def real(self) -> Type:
        """The type of one component, or of a norm."""
        return {Type.COMPLEX_FLOAT: Type.FLOAT, Type.COMPLEX_DOUBLE: Type.DOUBLE}.get(self, self)

    @property
    def is_complex(self) -> bool:
        return self.real is not self


class Batching(Enum):
    """How a call gives its problems, named as in dgb_batching."""

    SINGLE = auto()
    LISTED = auto()
    STRIDED = auto()
    GROUPED = auto()

    @property
    def has_lists(self) -> bool:
        """Whether scalars come as arrays, and arrays as lists of addresses or offsets."""
        return self in (Batching.LISTED, Batching.GROUPED)


@dataclass(frozen=True)
class Option:
    """An enumeration of type dagblas_<kind>."""

    name: str
    kind: str
    # Whether an uplo may be DAGBLAS_FULL.
    may_be_full: bool = False


@dataclass(frozen=True)
class Size:
    """An integer. `member` is its place in dgb_args, if that is not its name."""

    name: str
    member: str = ""


@dataclass(frozen=True)
class Scalar:
    """A number that is copied before the call returns."""

    name: str
    member: str = ""
    real: bool = False

    def type(self, precision: Type) -> Type:
        if precision is Type.HALF:
            return Type.FLOAT
        return precision.real if self.real else precision


@dataclass(frozen=True)
class Array:
    """Memory that the call borrows, with the name of its leading dimension or increment."""

    name: str
    written: bool = False
    ld: str = ""
    inc: str = ""
    real: bool = False
    fixed_type: Type | None = None
    # Whether NULL has a meaning.
    optional: bool = False
    # Whether a batch of any form has one plain array, with an element for each problem.
    is_per_problem: bool = False

    def type(self, precision: Type) -> Type:
        return self.fixed_type or (precision.real if self.real else precision)

    def batching(self, of_family: Batching) -> Batching:
        """How a call gives this array."""
        return Batching.SINGLE if self.is_per_problem else of_family

    @property
    def step(self) -> str:
        return self.ld or self.inc

    @property
    def stride(self) -> str:
        return f"stride_{self.name}"

    @property
    def role(self) -> str:
        """The name that statuses give it."""
        return "A" if self.name == "ap" else self.name.upper()


Parameter = Option | Size | Scalar | Array


@dataclass(frozen=True)
class Family:
    """Routines that differ only in precision."""

    name: str
    precisions: str
    summary: str
    parameters: tuple[Parameter, ...]
    # dgb_describe_<describer> checks the call. It defaults to the name.
    describer: str = ""
    # Constant members of dgb_args that tell the describer which of its families this is.
    traits: Mapping[str, str] = field(default_factory=dict)
    # The arrays that are dgb_op's a, b, c and d ("-" for none), if not in the parameters' order.
    operands: str = ""
    # Prefixes that are not the precision's letter, such as "dz" for z.
    prefixes: Mapping[str, str] = field(default_factory=dict)
    batching: Batching = Batching.SINGLE
    # The precisions that libdagblas_mpi has too. Their prototypes are in include/dagblas_mpi.h.
    across_ranks: str = ""
    # What the reference pages say beyond the summary.
    notes: str = ""

    @property
    def routines(self) -> list[Routine]:
        return [Routine(self, Type(letter)) for letter in self.precisions]

    @property
    def arrays(self) -> list[Array]:
        return [parameter for parameter in self.parameters if isinstance(parameter, Array)]

    @property
    def arrays_by_operand(self) -> dict[str, Array]:
        """The array that is each of dgb_op's a, b, c and d."""
        named = {array.name: array for array in self.arrays}
        order = zip("abcd", self.operands.split() or named, strict=False)
        return {operand: named[name] for operand, name in order if name != "-"}


@dataclass(frozen=True)
class Routine:
    family: Family
    precision: Type

    @property
    def name(self) -> str:
        """The BLAS name, such as dznrm2."""
        letter = self.precision.value
        return self.family.prefixes.get(letter, letter) + self.family.name


@dataclass(frozen=True)
class Group:
    """The families of one header, one file of entries and one reference page."""

    name: str
    title: str
    families: tuple[Family, ...]

    @property
    def routines(self) -> list[Routine]:
        return [routine for family in self.families for routine in family.routines]
