"""The entries of libdagblas_scalapack, under ScaLAPACK's names: compat/scalapack/generated/."""

from collections.abc import Sequence

from emitters import c, mpi
from emitters.text import join, pack
from model import Array, Group, Option, Parameter, Routine, Scalar

MEMBERS = {"trans": "transa", "nrhs": "k"}


def _arguments(parameter: Parameter) -> dict[str, str]:
    """The names and types of the arguments that stand for it."""
    name = parameter.name
    if mpi.is_matrix(parameter):
        return {name: "void"} | {f"{prefix}{name}": "const int" for prefix in ("i", "j", "desc")}
    types = {Option: "const char", Scalar: "const void", Array: "int"}
    return {name: types.get(type(parameter), "const int")}


def _member(parameter: Parameter) -> str:
    name = parameter.name
    if mpi.is_matrix(parameter):
        return f".matrices[{'abc'.index(name)}] = {{{', '.join(_arguments(parameter))}}}"
    value = f"dgb_{parameter.kind}_of({name})" if isinstance(parameter, Option) else name
    return f".{MEMBERS.get(name, name)} = {value}"


def _entry(routine: Routine, *, is_fortran: bool) -> list[str]:
    """The PBLAS are written in C, and take no lengths of their letters."""
    family, symbol = routine.family, f"p{routine.name}_"
    parameters = list(family.parameters)
    if is_fortran and parameters[-1].name != "info":
        parameters.append(Array("info"))
    arguments = {name: kind for each in parameters for name, kind in _arguments(each).items()}
    declared = [f"{kind} *{name}" for name, kind in arguments.items()]
    members = [
        f'.name = "p{routine.name}"',
        f".family = DGB_P{family.name.upper()}",
        f".type = DAGBLAS_{routine.precision.name}",
        *map(_member, parameters),
    ]
    return [
        *pack(f"DAGBLAS_API void {symbol}(", declared + ["size_t letters"] * is_fortran, ")", 4),
        "{",
        "    static dgb_scalapack_route route;",
        *pack("    const dgb_pblas_call call = {", members, "};", 8),
        "    const void *caller = __builtin_return_address(0);",
        "    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);",
        "    if (theirs)",
        *pack(
            f"        ((__typeof__({symbol}) *)theirs)(",
            [*arguments] + ["letters"] * is_fortran,
            ");",
            12,
        ),
        "}",
    ]


def _source(group: Group) -> str:
    lines = [*c.BANNER, '#include "compat/scalapack/entry.h"']
    for routine in mpi.routines_of(group):
        lines += ["", *_entry(routine, is_fortran=group.name == "lapack")]
    return join(lines)


def files(groups: Sequence[Group]) -> dict[str, str]:
    return {
        f"compat/scalapack/generated/{group.name}.c": _source(group)
        for group in groups
        if mpi.routines_of(group)
    }
