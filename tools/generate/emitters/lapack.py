"""LAPACK's symbols in the BLAS drop-in: compat/blas/generated/lapack.c.

Each routine gets a Fortran server and its names. compat/blas/lapack.h has the terms.
"""

from collections.abc import Sequence

from emitters import blas, c
from emitters.text import join, pack
from model import Array, Batching, Family, Group, Option, Parameter, Routine, Size, Type

# No less than the multiplications of a call, by the first of these sizes that it has. A query of
# the workspace always needs the server.
WORK = {
    "m": "dgb_low_at(m) * dgb_low_at(n) * dgb_low_at(n)",
    "nrhs": "dgb_low_at(n) * dgb_low_at(n) * (dgb_low_at(n) + dgb_low_at(nrhs))",
    "lwork": "*(const int *)lwork < 0 ? UINT64_MAX : dgb_low_at(n) * dgb_low_at(n) * dgb_low_at(n)",
    "n": "dgb_low_at(n) * dgb_low_at(n) * dgb_low_at(n)",
}


def _parameters(family: Family) -> list[Parameter]:
    """Ours, with LAPACK's workspace and its info."""
    own = [each for each in blas.flat(family) if each.name != "info"]
    if family.name == "getri":
        own += [Array("work", written=True), Size("lwork")]
    return [*own, Array("info", written=True, fixed_type=Type.INT64)]


def _declared(parameter: Parameter, routine: Routine, integer: str = "void") -> str:
    if isinstance(parameter, Array):
        element = integer if parameter.fixed_type else c.TYPE_NAMES[routine.precision]
        return f"{'const ' * (not parameter.written)}{element} *{parameter.name}"
    return f"const {'char' if isinstance(parameter, Option) else integer} *{parameter.name}"


def _member(parameter: Option | Size) -> str:
    return f"call.common.{blas.member_of(parameter)}"


def _settings(parameters: Sequence[Parameter]) -> list[str]:
    settings = []
    for each in parameters:
        if isinstance(each, Option):
            settings.append(f"{_member(each)} = dgb_{each.kind}_of({each.name})")
        elif isinstance(each, Size):
            settings.append(f"{_member(each)} = dgb_integer_at(route, {each.name})")
        elif isinstance(each, Array) and each.name == "ipiv":
            settings.append(f"call.ipiv = {'call.written_ipiv = ' * each.written}ipiv")
        elif isinstance(each, Array) and each.written and each.name != "info":
            settings.append(f"call.{each.name} = {each.name}")
    if all(each.name != "m" for each in parameters):
        settings.append("call.common.m = call.common.n")
    return settings


def _submission(routine: Routine) -> list[str]:
    ours = {"layout": "DAGBLAS_COL_MAJOR", "ipiv": "call.pivots", "info": "&call.found_info"}
    passed = [
        ours.get(each.name, _member(each) if isinstance(each, Option | Size) else each.name)
        for each in blas.flat(routine.family)
    ]
    symbol, comment = c.HOST.symbol(routine), []
    if routine.family.name == "potrf":
        comment = ["        /* A batch does not fail, so a factor's leading part comes home. */"]
        symbol, passed = f"{symbol}_batch_strided", [*passed[:-1], "0", passed[-1], "1"]
    head = f"        dgb_lapack_end(&call, DGB_RUNTIME({symbol})("
    return [*comment, *pack(head, ["NULL", *passed, "&call.common.request"], "));", indent=12)]


def _entries(routine: Routine) -> list[str]:
    parameters = _parameters(routine.family)[1:]
    symbol, server = f"{routine.name}_", f"fortran_{routine.name}"
    names = [each.name for each in parameters]
    declared = [_declared(each, routine) for each in parameters]
    lengths = [f"size_t {each.name}_length" for each in parameters if isinstance(each, Option)]
    passed = [f"call.passed_{name}" if name in ("ipiv", "info") else name for name in names]
    forward = f"        ((__typeof__({server}) *)route->function)("
    usual = [_declared(each, routine, "int") for each in parameters]
    return [
        "",
        *pack(f"static void {server}(", declared + [f"DGB_UNUSED {x}" for x in lengths], ")", 4),
        "{",
        f"    {blas.ROUTE} = dgb_blas_current_route();",
        "    dgb_lapack_call call;",
        "    dgb_lapack_prepare(&call, route, info);",
        *pack("    ", _settings(parameters), ";", indent=4, separator=";"),
        "    if (dgb_lapack_begin(&call))",
        *_submission(routine),
        "    if (dgb_lapack_is_forwarded(&call))",
        *pack(forward, passed + ["1"] * len(lengths), ");", indent=12),
        "    dgb_lapack_finish(&call);",
        "}",
        "",
        *blas.description(routine, routine.name, server, symbol),
        *pack(f"DAGBLAS_API void {symbol}(", usual, ");", indent=4),
        *blas.exports(
            blas.names_of(symbol, blas.FORTRAN_NAMES),
            server,
            "void",
            declared + lengths,
            next(formula for size, formula in WORK.items() if size in names),
        ),
    ]


def files(groups: Sequence[Group]) -> dict[str, str]:
    group = next(each for each in groups if each.name == "lapack")
    lines = [*c.BANNER, '#include "compat/blas/entry.h"']
    for family in group.families:
        if family.batching is Batching.SINGLE:
            rules = blas.rules(family, f"LAPACK_{family.name.upper()}", _parameters(family))
            lines += ["", f"static const dgb_blas_family {family.name} = {{", *rules, "};"]
            lines += [line for routine in family.routines for line in _entries(routine)]
    return {"compat/blas/generated/lapack.c": join(lines)}
