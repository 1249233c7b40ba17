"""The Fortran modules: the constants of the public headers, and one module for each group.

A lent array is given by its first element, to a dummy argument that is a scalar pointer with
intent(in). Only a variable with the target or pointer attribute may be passed to that, and never
through a copy, so the compiler refuses whatever might have been a temporary.

A routine's name is generic. It stands for the function of that name, whose sizes have 64 bits, and
for a private one that widens default integers and calls the first.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from emitters import c, mpi
from emitters.text import NOTICE, WIDTH, join, pack
from model import Array, Batching, Group, Option, Parameter, Routine, Scalar, Size, Type

HEADERS = Path(__file__).resolve().parents[3] / "include" / "dagblas"

TYPE_NAMES = {
    Type.HALF: "integer(c_int16_t)",
    Type.FLOAT: "real(c_float)",
    Type.DOUBLE: "real(c_double)",
    Type.COMPLEX_FLOAT: "complex(c_float_complex)",
    Type.COMPLEX_DOUBLE: "complex(c_double_complex)",
    Type.INT64: "integer(c_int64_t)",
}
INDEX = TYPE_NAMES[Type.INT64]
NARROW_INDEX = "integer(c_int32_t)"
ADDRESS = "type(c_ptr), value"
DESCRIPTOR = "mpi_matrix"


@dataclass(frozen=True)
class Dummy:
    name: str
    declaration: str
    is_list: bool = False
    is_lent: bool = False
    may_be_null: bool = False

    @property
    def for_c(self) -> "Dummy":
        if self.may_be_null:  # a null pointer is an absent argument, which C gets as NULL
            return Dummy(self.name, self.declaration.replace("pointer", "target, optional"))
        return Dummy(self.name, ADDRESS) if self.is_lent else self

    @property
    def actual(self) -> str:
        return f"c_loc({self.name})" if self.is_lent and not self.may_be_null else self.name

    @property
    def is_size(self) -> bool:
        return self.declaration.startswith(INDEX) and not self.is_lent

    @property
    def narrowed(self) -> "Dummy":
        narrow = self.declaration.replace(INDEX, NARROW_INDEX)
        return replace(self, declaration=narrow) if self.is_size else self

    @property
    def widened(self) -> str:
        elements = self.name + "(:group_count)" * self.is_list
        return f"int({elements}, c_int64_t)" if self.is_size else self.name


def _copied(name: str, type_name: str, *, is_list: bool) -> Dummy:
    """An argument that is read before the call returns, so that a temporary does no harm."""
    return Dummy(name, f"{type_name}, {'intent(in)' if is_list else 'value'}", is_list)


def _array_dummies(array: Array, routine: Routine) -> Iterator[Dummy]:
    batching = array.batching(routine.family.batching)
    if batching.has_lists:
        yield _copied(array.name, "type(c_ptr)", is_list=True)
    else:
        element = TYPE_NAMES[array.type(routine.precision)]
        declaration = f"{element}, pointer, intent(in)"
        yield Dummy(array.name, declaration, is_lent=True, may_be_null=array.optional)
    if array.step:
        yield _copied(array.step, INDEX, is_list=batching is Batching.GROUPED)
    if batching is Batching.STRIDED:
        yield _copied(array.stride, INDEX, is_list=False)


def _dummies(parameter: Parameter, routine: Routine) -> Iterator[Dummy]:
    batching = routine.family.batching
    if isinstance(parameter, Array):
        yield from _array_dummies(parameter, routine)
    elif isinstance(parameter, Scalar):
        passing = "intent(in)" if c.is_by_address(parameter, routine) else "value"
        type_name = TYPE_NAMES[parameter.type(routine.precision)]
        yield Dummy(parameter.name, f"{type_name}, {passing}", batching.has_lists)
    elif isinstance(parameter, Option) and parameter.kind == DESCRIPTOR:
        yield Dummy(parameter.name, f"type(dagblas_{DESCRIPTOR}), intent(in)")
    else:
        type_name = "integer(c_int)" if isinstance(parameter, Option) else INDEX
        yield _copied(parameter.name, type_name, is_list=c.is_per_group(parameter, batching))


def _statement(depth: int, head: str, items: Iterable[str], tail: str = "") -> list[str]:
    *continued, last = pack("  " * depth + head, items, tail, 2 * depth + 4, WIDTH - len(" &"))
    return [*(f"{line} &" for line in continued), last]


def _declarations(depth: int, dummies: Iterable[Dummy]) -> Iterator[str]:
    names: dict[str, list[str]] = {}
    for dummy in dummies:
        names.setdefault(dummy.declaration, []).append(dummy.name + "(*)" * dummy.is_list)
    for declaration, alike in names.items():
        yield from _statement(depth, f"{declaration} :: ", alike)


def _all_dummies(routine: Routine) -> list[Dummy]:
    return [
        Dummy("ctx", ADDRESS),
        *(dummy for each in routine.family.parameters for dummy in _dummies(each, routine)),
        Dummy("request", "type(dagblas_request), intent(out), optional"),
    ]


def _function(routine: Routine) -> list[str]:
    symbol, dummies = c.HOST.symbol(routine), _all_dummies(routine)
    names = [dummy.name for dummy in dummies]
    return [
        *_statement(1, f"integer(c_int) function {symbol}(", names, ")"),
        *_declarations(2, dummies),
        "    interface",
        *_statement(3, "integer(c_int) function in_c(", names, f') bind(C, name="{symbol}")'),
        "        import",
        *_declarations(4, (dummy.for_c for dummy in dummies)),
        "      end function",
        "    end interface",
        *_statement(2, f"{symbol} = in_c(", (dummy.actual for dummy in dummies), ")"),
        "  end function",
    ]


def _narrow_name(routine: Routine) -> str:
    return f"{routine.name}_32"


def _generic(routine: Routine) -> list[str]:
    symbol, narrow = c.HOST.symbol(routine), _narrow_name(routine)
    return [f"  interface {symbol}", f"    module procedure {symbol}, {narrow}", "  end interface"]


def _narrow_function(routine: Routine) -> list[str]:
    name, dummies = _narrow_name(routine), _all_dummies(routine)
    call = f"{name} = {c.HOST.symbol(routine)}("
    return [
        *_statement(1, f"integer(c_int) function {name}(", (dummy.name for dummy in dummies), ")"),
        *_declarations(2, (dummy.narrowed for dummy in dummies)),
        *_statement(2, call, (dummy.widened for dummy in dummies), ")"),
        "  end function",
    ]


def _across_ranks(routine: Routine) -> Routine:
    """The distributed routine, as one of the host's whose matrices are descriptors and corners."""
    parameters: list[Parameter] = []
    for each in routine.family.parameters:
        corner = (Option(each.name, DESCRIPTOR), Size(f"i{each.name}"), Size(f"j{each.name}"))
        parameters += corner if mpi.is_matrix(each) else (each,)
    letter = routine.precision.value
    family = replace(routine.family, parameters=tuple(parameters), prefixes={letter: f"p{letter}"})
    return replace(routine, family=family)


def _module(name: str, base: str, routines: Sequence[Routine]) -> str:
    sized = [each for each in routines if any(d.is_size for d in _all_dummies(each))]
    lines = [
        f"! {NOTICE}",
        f"module dagblas_{name}",
        f"  use dagblas_{base}",
        "  implicit none",
        *_statement(1, "private :: ", map(_narrow_name, sized)),
        *(line for routine in sized for line in _generic(routine)),
        "contains",
    ]
    for function in (*map(_function, routines), *map(_narrow_function, sized)):
        lines += ["", *function]
    return join([*lines, "", "end module"])


def _constants() -> str:
    """C and Fortran number their enumerators alike, so each is copied as it is written."""
    lines = [
        "! Generated from the public headers by tools/generate; do not edit.",
        "module dagblas_constants",
        "  implicit none",
    ]
    for header in ("types.h", "status.h", "runtime.h"):
        source = re.sub(r"/\*.*?\*/", "", (HEADERS / header).read_text("utf-8"), flags=re.DOTALL)
        for name, body in re.findall(r"typedef enum (\w+) \{(.*?)\}", source, flags=re.DOTALL):
            lines += ["", f"  enum, bind(C) ! {name}"]
            lines += [
                f"    enumerator :: {each.strip()}" for each in body.split(",") if each.strip()
            ]
            lines += ["  end enum"]
    return join([*lines, "", "end module"])


def files(groups: Sequence[Group]) -> dict[str, str]:
    modules = {"compat/fortran/generated/constants.f90": _constants()}
    for group in groups:
        name = group.name
        modules[f"compat/fortran/generated/{name}.f90"] = _module(name, "runtime", group.routines)
        if distributed := [_across_ranks(each) for each in mpi.routines_of(group)]:
            text = _module(f"mpi_{name}", "mpi_runtime", distributed)
            modules[f"compat/mpi_fortran/generated/{name}.f90"] = text
    return modules
