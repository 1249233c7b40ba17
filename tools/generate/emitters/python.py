"""For python/: the table through which the extension calls, and the wrappers in dagblas.blas."""

import textwrap
from collections.abc import Sequence

from emitters import c
from emitters.text import NOTICE, WIDTH, join, pack
from model import Array, Batching, Family, Group, Option, Parameter, Routine, Scalar, Size

# ---- The table: each C argument is the member of dgb_argument that its letter names ----


def _letters(parameter: Parameter, routine: Routine) -> str:
    batching = routine.family.batching
    if isinstance(parameter, Scalar):
        return "p" if batching.has_lists else parameter.type(routine.precision).value
    if not isinstance(parameter, Array):
        return "p" if c.is_per_group(parameter, batching) else "i"
    batching = parameter.batching(batching)
    step = "p" if batching is Batching.GROUPED else "i"
    return "p" + step * bool(parameter.step) + "i" * (batching is Batching.STRIDED)


def _signature(routine: Routine) -> str:
    return "".join(_letters(parameter, routine) for parameter in routine.family.parameters)


def _invoker(routine: Routine) -> list[str]:
    casts = [
        f"(dagblas_{parameter.kind})" if isinstance(parameter, Option) and letter == "i" else ""
        for parameter in routine.family.parameters
        for letter in _letters(parameter, routine)
    ]
    own = [f"{casts[i]}a[{i}].{letter}" for i, letter in enumerate(_signature(routine))]
    return [
        f"static dagblas_status call_{routine.name}(dagblas_context *ctx, const dgb_argument *a,",
        "    dagblas_request **request) {",
        *pack(f"    return {c.HOST.symbol(routine)}(", ["ctx", *own, "request"], "); }", indent=8),
    ]


def _table(routines: Sequence[Routine]) -> str:
    lines = [*c.BANNER, '#include "python/binding/routine_table.h"', ""]
    lines += [line for routine in routines for line in _invoker(routine)]
    lines += ["", "const dgb_routine dgb_routines[] = {"]
    lines += [
        f'    {{"{each.name}", "{_signature(each)}", call_{each.name}}},' for each in routines
    ]
    return join([*lines, "};", "", f"const size_t dgb_routine_count = {len(routines)};"])


# ---- The wrappers ----

IMPORTS = """
from collections.abc import Sequence
from typing import Any, Literal

from dagblas._context import Context
from dagblas._future import Future
from dagblas._types import Operand
from dagblas.blas._batches import grouped, listed, strided
from dagblas.blas._model import Argument, Family, Routine, bind
from dagblas.blas._single import single
"""

# The first is the default.
CHOICES = {
    "transpose": "N T C",
    "uplo": "U L",
    "diag": "N U",
    "side": "L R",
    "norm": "F M 1 I",
    "kernel_mode": "correlation convolution",
}
# The sizes that no shape tells, with their defaults.
GIVEN_SIZES = {"kl": "", "ku": "", "k1": "", "k2": "", "incp": "1"} | {
    f"{name}_{axis}": default
    for name, default in (("pad", "0"), ("stride", "1"), ("dilation", "1"))
    for axis in "hw"
}
COUNTS = ("group_count", "group_size", "batch_count")


def _is_made(array: Array) -> bool:
    return array.name in ("result", "info")


def _parameters(family: Family) -> list[Parameter]:
    """Of one problem. laswp's increment is a size, since it also gives the order of the swaps."""
    return [
        each
        for parameter in family.parameters
        if family.batching is Batching.SINGLE or parameter.name not in COUNTS
        for each in (
            [parameter, Size("incp")] if getattr(parameter, "inc", "") == "incp" else [parameter]
        )
    ]


def _is_setting(parameter: Parameter, family: Family) -> bool:
    if isinstance(parameter, Size):
        is_band = family.traits.get("storage") == "DGB_BAND"
        return parameter.name in GIVEN_SIZES or (is_band and parameter.name == "k")
    return isinstance(parameter, Option) and parameter.name != "layout"


def _declare(parameter: Parameter, family: Family) -> str:
    lists = {Batching.LISTED: 1, Batching.GROUPED: 2}.get(family.batching, 0)
    if isinstance(parameter, Array):
        kind = "Sequence[" * lists + "Operand" + "]" * lists + " | None" * parameter.optional
    elif isinstance(parameter, Scalar):
        is_complex = not parameter.real and any(p in "cz" for p in family.precisions)
        kind = "complex" if is_complex else "float"
        kind += f" | Sequence[{kind}]" * bool(lists)
    elif isinstance(parameter, Size):
        default = GIVEN_SIZES.get(parameter.name)
        kind = f"int = {default}" if default else "int"
    else:
        words = ["A"] * parameter.may_be_full + CHOICES[parameter.kind].split()
        kind = "Literal[" + ", ".join(f'"{word}"' for word in words) + "]"
        kind += " | Sequence[str]" * (lists == 2) + f' = "{words[0]}"'
    return f"{parameter.name}: {kind}"


def _tuple(items: Sequence[str]) -> str:
    return f"({', '.join(items)}{',' * (len(items) == 1)})"


def _quoted(names: Sequence[str]) -> list[str]:
    return [f'"{name}"' for name in names]


def _argument(array: Array) -> str:
    use = "made" if _is_made(array) else "written" if array.written else "read"
    own_type = array.fixed_type.value if array.fixed_type else "real" * array.real
    use = "optional" if array.optional and use == "read" else use
    return f"Argument({', '.join(_quoted([array.name, use, array.step, own_type]))})"


def _docstring(family: Family) -> list[str]:
    outputs = [array.name for array in family.arrays if array.written]
    gives = outputs[0] if len(outputs) == 1 else _tuple(outputs)
    paragraphs = [family.summary, family.notes, f"The future gives {gives}."]
    text = "\n\n".join(filter(None, paragraphs))
    lines = [
        line
        for paragraph in f'"""{text}'.split("\n")
        for line in textwrap.wrap(paragraph, WIDTH - 4) or [""]
    ]
    return [f"    {line}".rstrip() for line in [*lines, '"""']]


def _wrapper(family: Family) -> list[str]:
    stem, parameters = f"_{family.routines[0].name}", _parameters(family)
    scalars = [each.name for each in parameters if isinstance(each, Scalar)]
    settings = [each.name for each in parameters if _is_setting(each, family)]
    declared = [
        _declare(each, family)
        for each in parameters
        if each.name in scalars + settings or (isinstance(each, Array) and not _is_made(each))
    ]
    keywords = [each for each in declared if " = " in each] + ["ctx: Context | None = None"]
    positional = [each for each in declared if each not in keywords]
    operands = ["None" if _is_made(array) else array.name for array in family.arrays]
    passed = ["routine", "ctx", *(_tuple(each) for each in (settings, scalars, operands))]
    in_c = dict.fromkeys(
        name for each in parameters for name in (each.name, getattr(each, "step", "")) if name
    )
    return [
        *pack(
            f"def {stem}(",
            ["routine: Routine", "/", *positional, "*", *keywords],
            ") -> Future[Any]:",
            indent=8,
        ),
        *_docstring(family),
        *pack(f"    return {family.batching.name.lower()}(", passed, ")", indent=8),
        "",
        "",
        f'_family = Family("{family.name.split("_batch")[0]}",',
        *pack("    (", _quoted(list(in_c)), "),", indent=5),
        *pack("    ", [_tuple(_quoted(scalars)), _tuple(_quoted(settings))], ",", indent=4),
        *pack("    [", [_argument(array) for array in family.arrays], "])", indent=5),
        *(
            f'{each.name} = bind({stem}, _family, "{each.name}", "{each.precision.value}")'
            for each in family.routines
        ),
    ]


def _wrappers(families: Sequence[Family]) -> str:
    names = sorted(routine.name for family in families for routine in family.routines)
    lines = [
        f"# {NOTICE}",
        "# fmt: off",
        *IMPORTS.strip().split("\n"),
        "",
    ]
    lines += pack("__all__ = [", _quoted(names), "]", indent=4)
    return join(lines + [line for family in families for line in ["", "", *_wrapper(family)]])


def files(groups: Sequence[Group]) -> dict[str, str]:
    return {
        "python/binding/generated/routine_table.c": _table(
            [routine for group in groups for routine in group.routines]
        ),
        "python/dagblas/blas/generated/routines.py": _wrappers(
            [family for group in groups for family in group.families]
        ),
    }
