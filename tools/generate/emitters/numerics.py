"""For tests/numerics/: the table of entries that the engine sweeps, and the calls of them."""

from collections.abc import Sequence

from emitters import c, text
from model import Array, Batching, Family, Group, Option, Parameter, Routine, Scalar, Size

OPTION_RANGES = {
    "layout": ("ROW_MAJOR", "COL_MAJOR"),
    "transpose": ("NO_TRANS", "CONJ_TRANS"),
    "uplo": ("UPPER", "LOWER"),
    "diag": ("NON_UNIT", "UNIT"),
    "side": ("LEFT", "RIGHT"),
    "kernel_mode": ("CROSS_CORRELATION", "CONVOLUTION"),
    "norm": ("NORM_MAX", "NORM_FROBENIUS"),
}


def _invalid(name: str) -> str:
    return f".invalid = DAGBLAS_INVALID_{name.upper()}"


def _option_fields(option: Option) -> list[str]:
    first, last = ("UPPER", "FULL") if option.may_be_full else OPTION_RANGES[option.kind]
    member = "transa" if option.name == "trans" else option.name
    limits = [f".first = DAGBLAS_{first}", f".last = DAGBLAS_{last}"]
    return ["OPTION", f"offsetof(problem, {member})", _invalid(option.name), *limits]


def _size_fields(size: Size, family: Family) -> list[str]:
    if family.batching is Batching.SINGLE or not size.name.startswith(("batch_", "group_")):
        member = "k" if size.name == "nrhs" else size.name
        return ["SIZE", f"offsetof(problem, {member})", _invalid(size.name)]
    return ["GROUP_COUNT" if size.name == "group_count" else "GROUP_SIZE", _invalid(size.name)]


def _scalar_fields(scalar: Scalar) -> list[str]:
    member = scalar.member or scalar.name
    fields = ["SCALAR", f"offsetof(problem, {member})", f".null = DAGBLAS_NULL_{member.upper()}"]
    return fields + [".typing = REAL_TYPE"] * scalar.real


def _array_fields(array: Array) -> list[str]:
    member = array.role.lower()
    fields = ["ARRAY", f"offsetof(problem, {member})", f".null = DAGBLAS_NULL_{array.role}"]
    if array.step:
        fields.append(f'.step = "{array.step}"')
    if array.step and array.step != "incz":  # every incz is valid
        fields.append(_invalid(array.step))
    if array.fixed_type or array.real:
        fields.append(f".typing = {array.fixed_type.name if array.fixed_type else 'REAL'}_TYPE")
    flags = ("written", "optional", "is_per_problem")
    return fields + [f".{flag} = true" for flag in flags if getattr(array, flag)]


def _parameter_row(parameter: Parameter, family: Family) -> list[str]:
    if isinstance(parameter, Option):
        kind, *fields = _option_fields(parameter)
    elif isinstance(parameter, Size):
        kind, *fields = _size_fields(parameter, family)
    elif isinstance(parameter, Scalar):
        kind, *fields = _scalar_fields(parameter)
    else:
        kind, *fields = _array_fields(parameter)
    fields = [field if field[0] == "." else f".member = {field}" for field in fields]
    return text.pack("    {", [kind, f'"{parameter.name}"', *fields], "},", indent=5)


def _parameter_table(family: Family) -> str:
    return f"{family.routines[0].name}_parameters"


def _entry_row(group: str, routine: Routine) -> list[str]:
    family, table = routine.family, _parameter_table(routine.family)
    names = (routine.name, family.name, family.name.split("_batch")[0], group)
    fields = [f"DAGBLAS_{routine.precision.name}", family.batching.name, table]
    count = str(len(family.parameters))
    return text.pack("    {", [*(f'"{name}"' for name in names), *fields, count], "},", indent=5)


def _entries_file(groups: Sequence[Group]) -> list[str]:
    lines = [*c.BANNER, '#include "tests/numerics/engine/entry.h"', ""]
    for family in (family for group in groups for family in group.families):
        lines.append(f"static const parameter {_parameter_table(family)}[] = {{")
        lines += [line for each in family.parameters for line in _parameter_row(each, family)]
        lines += ["};", ""]
    lines.append("const entry entries[] = {")
    rows = [_entry_row(group.name, routine) for group in groups for routine in group.routines]
    lines += [line for row in rows for line in row]
    return [*lines, "};", "", f"const int entry_count = {len(rows)};"]


def _members_passed(parameter: Parameter, routine: Routine, library: c.Library) -> list[str]:
    """The members of `argument` that one parameter passes."""
    batching = routine.family.batching
    if isinstance(parameter, Scalar):
        by_value = f"as_{parameter.type(routine.precision).name.lower()}"
        return ["address" if c.is_by_address(parameter, routine) else by_value]
    if not isinstance(parameter, Array):
        by_value = "option" if isinstance(parameter, Option) else "size"
        return ["address" if c.is_per_group(parameter, batching) else by_value]
    batching = parameter.batching(batching)
    in_buffer = ["buffer", "offsets" if batching.has_lists else "offset"]
    members = in_buffer if library.in_buffers else ["address"]
    if parameter.step:
        members.append("steps" if batching is Batching.GROUPED else "step")
    return members + ["stride"] * (batching is Batching.STRIDED)


def _invoker(routine: Routine, library: c.Library) -> list[str]:
    own = [
        f"a[{index}].{member}"
        for index, parameter in enumerate(routine.family.parameters)
        for member in _members_passed(parameter, routine, library)
    ]
    on_queue = [*own, "on->queue", "on->wait_count", "on->wait_list", "on->event"]
    passed = on_queue if library.in_buffers else ["on->ctx", *own, "on->request"]
    return [
        f"static dagblas_status call_{routine.name}(const argument *a, const venue *on) {{",
        *text.pack(f"    return {library.symbol(routine)}(", passed, "); }", indent=8),
    ]


def _calls_file(routines: Sequence[Routine], library: c.Library) -> list[str]:
    header = "dagblas_cl.h" if library.in_buffers else "dagblas.h"
    lines = [*c.BANNER, f'#include "{header}"', '#include "tests/numerics/engine/call.h"', ""]
    lines += [line for routine in routines for line in _invoker(routine, library)]
    names = [f"call_{routine.name}" for routine in routines]
    return [*lines, "", *text.pack("invoker *const invokers[] = {", names, "};", indent=4)]


def files(groups: Sequence[Group]) -> dict[str, str]:
    routines = [routine for group in groups for routine in group.routines]
    # tests/lapack has a sweep of its own.
    names = " ".join(group.name for group in groups if group.name != "lapack")
    contents = {
        "entries.c": _entries_file(groups),
        "runtime_calls.c": _calls_file(routines, c.HOST),
        "cl_calls.c": _calls_file(routines, c.OPENCL),
        "groups.cmake": [f"# {text.NOTICE}", f"set(routine_groups {names})"],
    }
    return {f"tests/numerics/generated/{name}": text.join(each) for name, each in contents.items()}
