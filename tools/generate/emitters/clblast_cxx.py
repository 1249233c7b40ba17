"""The routines of CLBlast's C++ API, as C functions under their mangled names.

So the stand-in needs no C++ compiler or library. Each converts its scalars and calls the C API.
"""

import re
from collections.abc import Sequence

from emitters import c, clblast
from emitters.text import join, pack
from model import Group, Routine

# Types are trees: a name with what it holds, or a letter that is never abbreviated.
Node = str | tuple["Node", ...]

NAMESPACE: Node = ("7clblast",)
ELEMENTS: dict[str, Node] = {
    "cl_half": "t",
    "float": "f",
    "double": "d",
    "cl_float2": (("St7complex",), "IfE"),
    "cl_double2": (("St7complex",), "IdE"),
}
HANDLES = {"cl_mem": "_cl_mem", "cl_event": "_cl_event", "cl_command_queue": "_cl_command_queue"}
# As std::complex is passed. On some processors OpenCL's unions are passed otherwise.
BY_VALUE = {"cl_float2": "float _Complex", "cl_double2": "double _Complex"}
REAL_TEMPLATES = ("her", "hpr", "herk")


class _Mangler:
    """By the Itanium C++ ABI, in which a part that has been seen is given by its number."""

    def __init__(self) -> None:
        self.seen: list[Node] = []

    def spell(self, node: Node) -> str:
        if isinstance(node, str):
            return node
        if node in self.seen:
            number = self.seen.index(node)
            return f"S{'0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ'[number - 1] if number else ''}_"
        text = "".join(map(self.spell, node))
        self.seen.append(node)
        return text


def _counted(name: str) -> str:
    return f"{len(name)}{name}"


def _member(name: str) -> Node:
    return ("N", NAMESPACE, _counted(name), "E")


def _node(declared: str, templated: Sequence[str]) -> Node:
    base = declared.removeprefix("const ").split()[0]
    node: Node = "m"
    if base in templated:
        node = (("T_", "T0_")[templated.index(base)],)
    elif base in HANDLES:
        node = ("P", (_counted(HANDLES[base]),))
    elif base.startswith("CLBlast"):
        node = _member(base.removeprefix("CLBlast"))
    if declared.endswith("temp_buffer_size"):
        return ("R", node)
    if declared.startswith("const "):
        node = ("K", node)
    return ("P", node) if "*" in declared else node


def _mangled(name: str, templated: Sequence[str], declared: Sequence[str]) -> str:
    nodes: list[Node] = ["_ZN", (NAMESPACE, _counted(name)), "I"]
    nodes += [*(ELEMENTS[each] for each in templated), "EE", _member("StatusCode")]
    nodes += [_node(each, templated) for each in declared]
    return "".join(map(_Mangler().spell, nodes))


def _template_arguments(routine: Routine) -> list[str]:
    whole = clblast.SCALAR_TYPES[routine.precision]
    real = clblast.SCALAR_TYPES[routine.precision.real]
    if routine.family.name == "her2k":
        return [whole, real]
    return [real if routine.family.name in REAL_TEMPLATES else whole]


def _wrapper(routine: Routine, name: str, entry: clblast.Entry) -> list[str]:
    declared, passed = [], []
    for each in entry.parameters:
        kind, variable = each.split()[0], each.split()[-1].lstrip("*")
        is_complex = kind in BY_VALUE  # a list of them begins with const
        declared.append(each.replace(kind, BY_VALUE[kind]) if is_complex else each)
        passed.append(f"DGB_PAIR({kind}, {variable})" if is_complex else variable)
    symbol = _mangled(name, _template_arguments(routine), entry.parameters)
    return [
        "",
        *pack(f"CLBlastStatusCode {entry.symbol}(", entry.parameters, ");", indent=4),
        f"/* clblast::{name} */",
        "DAGBLAS_API CLBlastStatusCode",
        f"{symbol}(",
        *pack("    ", declared, ")", indent=4),
        "{",
        *pack(f"    return {entry.symbol}(", passed, ");", indent=8),
        "}",
    ]


def _wrappers(routine: Routine) -> list[str]:
    """Its Gemm is the one with a workspace."""
    entries = clblast.entries(routine)
    if routine.family.name == "gemm":
        _, with_workspace, query = entries
        return _wrapper(routine, "Gemm", with_workspace) + _wrapper(
            routine, "GemmTempBufferSize", query
        )
    name = re.sub("_.*", "", routine.family.name).capitalize()
    return _wrapper(routine, name + clblast.SUFFIXES[routine.family.batching], entries[0])


def files(groups: Sequence[Group]) -> dict[str, str]:
    lines = [*c.BANNER, '#include "compat/clblast/entry.h"']
    for group in groups:
        for routine in filter(clblast.is_in_clblast, group.routines):
            lines += _wrappers(routine)
    return {"compat/clblast/generated/cxx.c": join(lines)}
