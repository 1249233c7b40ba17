"""The public prototypes: include/dagblas/GROUP.h and cl_GROUP.h."""

from collections.abc import Sequence

from emitters import c
from emitters.text import join
from model import Group


def _header(group: Group, library: c.Library) -> str:
    guard = f"DAGBLAS_{library.infix}{group.name}_H".upper()
    lines = [
        *c.comment(f"{group.title}{', in OpenCL buffers' if library.in_buffers else ''}."),
        *c.BANNER,
        f"#ifndef {guard}",
        f"#define {guard}",
        "",
        f'#include "{"cl_library.h" if library.in_buffers else "runtime.h"}"',
        "",
        "#ifdef __cplusplus",
        'extern "C" {',
        "#endif",
    ]
    for family in group.families:
        lines += ["", *c.comment(family.summary)]
        for routine in family.routines:
            lines += c.signature(routine, library, "DAGBLAS_API ", ";")
    return join([*lines, "", "#ifdef __cplusplus", "}", "#endif", "", "#endif"])


def files(groups: Sequence[Group]) -> dict[str, str]:
    return {
        f"include/dagblas/{library.infix}{group.name}.h": _header(group, library)
        for group in groups
        for library in c.LIBRARIES
    }
