"""The typed entries of libdagblas_mpi: mpi/api/generated/GROUP.c."""

from collections.abc import Sequence
from dataclasses import replace

from emitters import c, entries
from emitters.text import join, pack
from model import Array, Family, Group, Parameter, Routine

LIBRARY = replace(c.HOST, infix="p")


def _distributed(family: Family) -> Family:
    """A rank's array is always column-major, so there is no layout to pass."""
    parameters = tuple(each for each in family.parameters if each.name != "layout")
    return replace(family, precisions=family.across_ranks, parameters=parameters)


def is_matrix(parameter: Parameter) -> bool:
    """Whether it is distributed. An info is an array too, but each rank has its own."""
    return isinstance(parameter, Array) and bool(parameter.ld)


def routines_of(group: Group) -> list[Routine]:
    return [each for family in group.families for each in _distributed(family).routines]


def _declare(parameter: Parameter, routine: Routine) -> str:
    if not is_matrix(parameter):
        return c.declare(parameter, routine, LIBRARY)
    name = parameter.name
    return f"const dagblas_mpi_matrix *{name}, int64_t i{name}, int64_t j{name}"


def _entry(routine: Routine) -> list[str]:
    family = routine.family
    own = [_declare(parameter, routine) for parameter in family.parameters]
    head = f"dagblas_status {LIBRARY.symbol(routine)}("
    roles = [
        f".{name} = DGB_DISTRIBUTED(DGB_{array.role})"
        if is_matrix(array)
        else f".{name} = {{.role = DGB_{array.role}, .base = {array.name}}}"
        for name, array in family.arrays_by_operand.items()
    ]
    operands = [
        f"[DGB_{a.role}] = {{{a.name}, i{a.name}, j{a.name}, 0, 0}}"
        for a in filter(is_matrix, family.arrays)
    ]
    return [
        *pack(head, [*LIBRARY.first, *own, *LIBRARY.last], ")", indent=4),
        "{",
        "    return dgb_mpi_submit(ctx, (dgb_args){",
        *entries.members_but_arrays(routine, LIBRARY),
        *entries.fill(roles),
        "    }, (dgb_submatrix[DGB_MATRICES]){",
        *entries.fill(operands),
        "    }, request);",
        "}",
    ]


def _source(routines: Sequence[Routine]) -> str:
    lines = [*c.BANNER, '#include "common/describe/families.h"', '#include "mpi/api/submit.h"']
    for routine in routines:
        lines += ["", *_entry(routine)]
    return join(lines)


def files(groups: Sequence[Group]) -> dict[str, str]:
    return {
        f"mpi/api/generated/{group.name}.c": _source(routines)
        for group in groups
        if (routines := routines_of(group))
    }
