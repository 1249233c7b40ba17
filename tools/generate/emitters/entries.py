"""The typed entries: one statement each, which fills the dgb_args of common/args.h."""

from collections.abc import Iterator, Sequence

from emitters import c
from emitters.text import join, pack
from model import Array, Batching, Group, Option, Routine, Scalar, Size

INDENT = 8


def fill(members: Sequence[str], name: str = "", opening: str = "{") -> list[str]:
    """The lines that set some members of dgb_args, or those of its member `name`."""
    head = " " * INDENT + (f".{name} = {opening}" if name else "")
    return pack(head, members, "}," if name else ",", len(head)) if members else []


def _constants(routine: Routine, library: c.Library) -> Iterator[str]:
    family = routine.family
    yield ".name = __func__"
    yield f".describe = dgb_describe_{family.describer or family.name}"
    yield f".type = DAGBLAS_{routine.precision.name}"
    yield from (f".{member} = {value}" for member, value in family.traits.items())
    if family.batching is not Batching.SINGLE:
        yield f".batching = DGB_{family.batching.name}"
    if library.in_buffers:
        yield ".in_buffers = true"


def _assign(parameter: Option | Size) -> str:
    if isinstance(parameter, Size):
        member = parameter.member or parameter.name
    else:
        member = "transa" if parameter.name == "trans" else parameter.name
    return f".{member} = {parameter.name}"


def _assign_scalar(scalar: Scalar, routine: Routine) -> str:
    form = "DGB_BY_ADDRESS" if c.is_by_address(scalar, routine) else "DGB_BY_VALUE"
    return f".{scalar.member or scalar.name} = {form}({scalar.name})"


def _array_members(array: Array, batching: Batching, library: c.Library) -> Iterator[str]:
    yield f".role = DGB_{array.role}"
    if library.in_buffers:
        offset = "offsets" if batching.has_lists else "offset"
        yield from (f".base = {array.name}", f".{offset} = {array.name}_{offset}")
    else:
        yield f".{'pointers' if batching.has_lists else 'base'} = {array.name}"
    if array.step and batching is not Batching.GROUPED:
        yield f".{'ld' if array.ld else 'inc'} = {array.step}"
    if batching is Batching.STRIDED:
        yield f".stride = {array.stride}"


def members_but_arrays(routine: Routine, library: c.Library) -> list[str]:
    """The lines that set the constants, options, sizes and scalars."""
    family = routine.family
    plain = [each for each in family.parameters if isinstance(each, Option | Size)]
    scalars = [each for each in family.parameters if isinstance(each, Scalar)]
    return fill(list(_constants(routine, library))) + fill(
        [_assign(each) for each in plain if not c.is_per_group(each, family.batching)]
        + [_assign_scalar(each, routine) for each in scalars]
    )


def _members(routine: Routine, library: c.Library) -> list[str]:
    family, batching = routine.family, routine.family.batching
    lines = members_but_arrays(routine, library)
    if batching is Batching.GROUPED:
        plain = [each for each in family.parameters if isinstance(each, Option | Size)]
        members = [_assign(each) for each in plain if c.is_per_group(each, batching)]
        members += [f".{array.step} = {array.step}" for array in family.arrays]
        lines += fill(members, "groups", "&(dgb_groups){")
    for operand, array in family.arrays_by_operand.items():
        lines += fill(list(_array_members(array, array.batching(batching), library)), operand)
    return lines


def _entry(routine: Routine, library: c.Library) -> list[str]:
    start, end = (
        ("dgb_cl_call(", "queue, wait_count, wait_list, event")
        if library.in_buffers
        else ("dgb_submit(ctx, ", "request")
    )
    body = [f"    return {start}&(dgb_args){{", *_members(routine, library), f"    }}, {end});"]
    return [*c.signature(routine, library), "{", *body, "}"]


def _source(group: Group, library: c.Library, submit_header: str) -> str:
    lines = [
        *c.BANNER,
        f'#include "dagblas/{library.infix}{group.name}.h"',
        "",
        '#include "common/describe/families.h"',
        f'#include "{submit_header}"',
    ]
    for routine in group.routines:
        lines += ["", *_entry(routine, library)]
    return join(lines)


def files(groups: Sequence[Group]) -> dict[str, str]:
    homes = (
        (c.HOST, "runtime/api", "runtime/api/submit.h"),
        (c.OPENCL, "kernels/api", "kernels/api/call.h"),
    )
    return {
        f"{folder}/generated/{group.name}.c": _source(group, library, submit_header)
        for group in groups
        for library, folder, submit_header in homes
    }
