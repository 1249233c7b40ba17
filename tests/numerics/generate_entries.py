"""Writes the table of entries that the engine sweeps, and the calls of them, or checks both."""

import argparse
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parents[1] / "tools" / "generate"))
sys.dont_write_bytecode = True

from emitters import c, text  # noqa: E402
from model import Array, Batching, Family, Option, Parameter, Routine, Scalar, Size  # noqa: E402
from routines import GROUPS  # noqa: E402

HEAD = ["/* Generated from routines.py by ../generate_entries.py; do not edit. */", c.BANNER[-1]]
ROUTINES = [(group.name, routine) for group in GROUPS for routine in group.routines]
OPTION_RANGES = {
    "layout": ("ROW_MAJOR", "COL_MAJOR"),
    "transpose": ("NO_TRANS", "CONJ_TRANS"),
    "uplo": ("UPPER", "LOWER"),
    "diag": ("NON_UNIT", "UNIT"),
    "side": ("LEFT", "RIGHT"),
    "kernel_mode": ("CROSS_CORRELATION", "CONVOLUTION"),
}


def invalid(name: str) -> str:
    return f".invalid = DAGBLAS_INVALID_{name.upper()}"


def option_fields(option: Option) -> list[str]:
    first, last = OPTION_RANGES[option.kind]
    member = "transa" if option.name == "trans" else option.name
    limits = [f".first = DAGBLAS_{first}", f".last = DAGBLAS_{last}"]
    return ["OPTION", f"offsetof(problem, {member})", invalid(option.name), *limits]


def size_fields(size: Size, family: Family) -> list[str]:
    if family.batching is Batching.SINGLE or not size.name.startswith(("batch_", "group_")):
        return ["SIZE", f"offsetof(problem, {size.name})", invalid(size.name)]
    return ["GROUP_COUNT" if size.name == "group_count" else "GROUP_SIZE", invalid(size.name)]


def scalar_fields(scalar: Scalar) -> list[str]:
    member = scalar.member or scalar.name
    fields = ["SCALAR", f"offsetof(problem, {member})", f".null = DAGBLAS_NULL_{member.upper()}"]
    return fields + [".typing = REAL_TYPE"] * scalar.real


def array_fields(array: Array) -> list[str]:
    member = array.role.lower()
    fields = ["ARRAY", f"offsetof(problem, {member})", f".null = DAGBLAS_NULL_{array.role}"]
    if array.step:
        fields.append(f'.step = "{array.step}"')
    if array.step and array.step != "incz":  # every incz is valid
        fields.append(invalid(array.step))
    if array.fixed_type or array.real:
        fields.append(f".typing = {array.fixed_type.name if array.fixed_type else 'REAL'}_TYPE")
    return fields + [".written = true"] * array.written


def parameter_row(parameter: Parameter, family: Family) -> list[str]:
    if isinstance(parameter, Option):
        kind, *fields = option_fields(parameter)
    elif isinstance(parameter, Size):
        kind, *fields = size_fields(parameter, family)
    elif isinstance(parameter, Scalar):
        kind, *fields = scalar_fields(parameter)
    else:
        kind, *fields = array_fields(parameter)
    fields = [field if field[0] == "." else f".member = {field}" for field in fields]
    return text.pack("    {", [kind, f'"{parameter.name}"', *fields], "},", indent=5)


def parameter_table(family: Family) -> str:
    return f"{family.routines[0].name}_parameters"


def entry_row(group: str, routine: Routine) -> list[str]:
    family, table = routine.family, parameter_table(routine.family)
    names = (routine.name, family.name, family.name.split("_batch")[0], group)
    fields = [f"DAGBLAS_{routine.precision.name}", family.batching.name, table]
    count = str(len(family.parameters))
    return text.pack("    {", [*(f'"{name}"' for name in names), *fields, count], "},", indent=5)


def entries_file() -> list[str]:
    lines = [*HEAD, '#include "tests/numerics/engine/entry.h"', ""]
    for family in (family for group in GROUPS for family in group.families):
        lines.append(f"static const parameter {parameter_table(family)}[] = {{")
        lines += [line for each in family.parameters for line in parameter_row(each, family)]
        lines += ["};", ""]
    lines.append("const entry entries[] = {")
    lines += [line for group, routine in ROUTINES for line in entry_row(group, routine)]
    return [*lines, "};", "", f"const int entry_count = {len(ROUTINES)};"]


def members_passed(parameter: Parameter, routine: Routine, library: c.Library) -> list[str]:
    """The members of `argument` that one parameter passes."""
    batching = routine.family.batching
    if isinstance(parameter, Scalar):
        by_value = f"as_{parameter.type(routine.precision).name.lower()}"
        return ["address" if c.is_by_address(parameter, routine) else by_value]
    if not isinstance(parameter, Array):
        by_value = "option" if isinstance(parameter, Option) else "size"
        return ["address" if c.is_per_group(parameter, batching) else by_value]
    in_buffer = ["buffer", "offsets" if batching.has_lists else "offset"]
    members = in_buffer if library.in_buffers else ["address"]
    if parameter.step:
        members.append("steps" if batching is Batching.GROUPED else "step")
    return members + ["stride"] * (batching is Batching.STRIDED)


def invoker(routine: Routine, library: c.Library) -> list[str]:
    own = [
        f"a[{index}].{member}"
        for index, parameter in enumerate(routine.family.parameters)
        for member in members_passed(parameter, routine, library)
    ]
    on_queue = [*own, "on->queue", "on->wait_count", "on->wait_list", "on->event"]
    passed = on_queue if library.in_buffers else ["on->ctx", *own, "on->request"]
    return [
        f"static dagblas_status call_{routine.name}(const argument *a, const venue *on) {{",
        *text.pack(f"    return {library.symbol(routine)}(", passed, "); }", indent=8),
    ]


def calls_file(library: c.Library) -> list[str]:
    header = "dagblas_cl.h" if library.in_buffers else "dagblas.h"
    lines = [*HEAD, f'#include "{header}"', '#include "tests/numerics/engine/call.h"', ""]
    lines += [line for _, routine in ROUTINES for line in invoker(routine, library)]
    names = [f"call_{routine.name}" for _, routine in ROUTINES]
    return [*lines, "", *text.pack("invoker *const invokers[] = {", names, "};", indent=4)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if a file is stale")
    checks = parser.parse_args().check
    files = {
        "entries.c": entries_file(),
        "runtime_calls.c": calls_file(c.HOST),
        "cl_calls.c": calls_file(c.OPENCL),
    }
    for name, lines in files.items():
        path, content = HERE / "generated" / name, text.join(lines)
        if not checks:
            path.write_text(content)
        elif not path.is_file() or path.read_text() != content:
            print(f"{path} is stale: run {__file__}", file=sys.stderr)
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
