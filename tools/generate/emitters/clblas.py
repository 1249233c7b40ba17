"""clBLAS's C API over dagblas_cl.h: compat/clblas/generated/, and the prototypes for clBLAS.h."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from emitters import c, clblast
from emitters.blas import FORM_OF
from emitters.text import join, pack
from model import Group, Option, Parameter, Routine, Scalar, Size, Type

# It has the reference BLAS's families, but for these.
NOT_IN_CLBLAS = ("sdsdot", "dsdot", "gemmt")
# Those that take a buffer of workspace, which ours do not need.
WITH_SCRATCH = ("dot", "dotu", "dotc", "nrm2", "asum", "amax", "trmv", "tbmv", "tpmv")
OPTION_TYPES = {
    "layout": "clblasOrder",
    "transpose": "clblasTranspose",
    "uplo": "clblasUplo",
    "diag": "clblasDiag",
    "side": "clblasSide",
}
SCALAR_TYPES = c.TYPE_NAMES | {
    Type.COMPLEX_FLOAT: "FloatComplex",
    Type.COMPLEX_DOUBLE: "DoubleComplex",
}
WAITS = "cl_uint wait_count, const cl_event *wait_list"
LAST = ("cl_uint queue_count, cl_command_queue *queues", WAITS, "cl_event *events")


@dataclass(frozen=True)
class Function:
    symbol: str
    declared: Sequence[str]
    body: Sequence[str]

    def prototype(self) -> list[str]:
        return pack(f"DAGBLAS_API clblasStatus {self.symbol}(", self.declared, ");", indent=4)

    def definition(self) -> list[str]:
        head = pack(f"clblasStatus {self.symbol}(", self.declared, ")", indent=4)
        return ["", *head, "{", *self.body, "}"]


# ---- The BLAS ----


def _declare(parameter: Parameter, routine: Routine) -> str:
    if isinstance(parameter, Option):
        return f"{OPTION_TYPES[parameter.kind]} {parameter.name}"
    if isinstance(parameter, Size):
        return f"size_t {parameter.name}"
    if isinstance(parameter, Scalar):
        return f"{SCALAR_TYPES[parameter.type(routine.precision)]} {parameter.name}"
    step = f", {'size_t' if parameter.ld else 'int'} {parameter.step}" if parameter.step else ""
    return f"cl_mem {parameter.name}, size_t {parameter.name}_offset{step}"


def _pass(parameter: Parameter, routine: Routine) -> str:
    name = parameter.name
    if isinstance(parameter, Option):
        return f"dgb_from_clblas_{parameter.kind}({name})"
    if isinstance(parameter, Size):
        return f"(int64_t){name}"
    if isinstance(parameter, Scalar):
        return f"&{name}" if c.is_by_address(parameter, routine) else name
    step = f", (int64_t){parameter.step}" if parameter.step else ""
    return f"{name}, (int64_t){name}_offset{step}"


def _refusals(routine: Routine) -> Iterator[str]:
    """What dagblas_cl.h accepts and clBLAS does not, as arguments of dgb_clblas_fault."""
    yield clblast.emptiness(routine.family) or "false"
    increments = {array.inc for array in routine.family.arrays}
    yield from (f"{inc} == 0" if inc in increments else "false" for inc in ("incx", "incy"))


def _work(routine: Routine) -> list[str]:
    """Statements that end with one that sets `status`."""
    family, target = routine.family, c.OPENCL.symbol(routine)
    head = "    const clblasStatus status = "
    if family.name == "amax":
        passed = ["&call", target, "n, x, x_offset, incx, result, result_offset"]
        return pack(f"{head}dgb_clblas_search(", passed, ");", indent=8)
    passed = [*(_pass(each, routine) for each in family.parameters), "DGB_ON_QUEUE(call)"]
    lines = pack(f"{head}dgb_clblas_status({target}(", passed, "));", indent=8)
    if family.name != "rotmg":
        return lines
    kind = f"DAGBLAS_{routine.precision.name}"
    return [
        f"    {SCALAR_TYPES[routine.precision]} y1 = 0;",
        f"    if (!dgb_clblas_read(&call, {kind}, y1_buffer, y1_buffer_offset, &y1))",
        "        return call.status;",
        *lines,
    ]


def _routine(routine: Routine) -> Function:
    declared = [_declare(each, routine) for each in clblast.in_clblast_order(routine)]
    has_scratch = routine.family.name in WITH_SCRATCH
    body = [
        *(["    (void)scratch;"] if has_scratch else []),
        "    dgb_clblas_call call = DGB_CLBLAS_CALL;",
        *pack("    if (!dgb_clblas_begin(&call, dgb_clblas_fault(", _refusals(routine), ")))", 12),
        "        return call.status;",
        *_work(routine),
        f'    return dgb_clblas_end(&call, "{routine.name}", status);',
    ]
    scratch = ["cl_mem scratch"] if has_scratch else []
    return Function(f"clblas{clblast.capitalized(routine)}", [*declared, *scratch, *LAST], body)


# ---- Transfers and fills ----

# Each verb's operands, by whether they are in a buffer.
VERBS = {"Write": (False, True), "Read": (True, False), "Copy": (True, True), "Fill": (True,)}
SHAPES = ("SubMatrix", "Matrix", "Vector")
ABOUT_TRANSFERS = (
    "Write copies from the host to a buffer, Read the other way, and Copy between buffers, always "
    "from a to b. Fill sets each element of a to the pattern, whose size is a power of two. A "
    "sub-matrix is the m x n block at a_row, a_col of a matrix of a_rows x a_cols. Only the Async "
    "forms return before the work is done."
)


def _operand(name: str, shape: str, *, in_buffer: bool, index: str) -> tuple[list[str], str]:
    """Its parameters, and its dgb_clblas_operand."""
    host = "const void *" if name == "a" else "void *"
    declared = [f"{'cl_mem ' if in_buffer else host}{name}", f"size_t {name}_offset"]
    place = f"{name}, NULL" if in_buffer else f"NULL, (void *){name}"
    if shape == "Vector":
        return declared, f"{{{place}, {name}_offset, m, m, 1, 0, 0}}"
    declared.append(f"size_t ld{name}")
    if shape == "Matrix":
        return declared, f"{{{place}, {name}_offset, ld{name}, m, n, 0, 0}}"
    declared += [f"size_t {name}_rows", f"size_t {name}_cols"]
    declared += [f"{index} {name}_row", f"{index} {name}_col"]
    corner = f"(size_t){name}_row, (size_t){name}_col"
    return declared, f"{{{place}, {name}_offset, ld{name}, {name}_rows, {name}_cols, {corner}}}"


def _transfer(verb: str, shape: str, suffix: str) -> Function:
    symbol, is_fill = f"clblas{verb}{shape}{suffix}", verb == "Fill"
    index = "int" if is_fill and suffix else "size_t"
    operands = [
        _operand(name, shape, in_buffer=in_buffer, index=index)
        for name, in_buffer in zip("ab", VERBS[verb], strict=False)
    ]
    middle = ["size_t element_size", *(each for declared, _ in operands for each in declared)]
    order, sizes = "clblasOrder order", ["size_t m", "size_t n"]
    if shape == "Vector":
        declared, block = ["size_t m", *middle], "clblasColumnMajor, m, 1"
    elif shape == "Matrix" and not is_fill:
        declared, block = [order, *sizes, *middle], "order, m, n"
    else:
        declared, block = [order, *middle, *sizes], "order, m, n"
    declared += ["const void *pattern"] * is_fill + ["cl_command_queue queue", WAITS]
    ending = "false, event" if suffix else "true, NULL"
    members = [f"{block}, element_size", *(members for _, members in operands)]
    members += [".pattern = pattern"] * is_fill
    members += [f".command = {{queue, wait_count, wait_list, {ending}}}"]
    body = [
        *pack("    const dgb_clblas_transfer transfer = {", members, "};", indent=8),
        f"    return dgb_clblas_{'fill' if is_fill else 'move'}(&transfer);",
    ]
    return Function(symbol, declared + ["cl_event *event"] * bool(suffix), body)


# ---- The files ----


def _source(header: str, functions: Sequence[Function]) -> str:
    definitions = (line for function in functions for line in function.definition())
    return join([*c.BANNER, f'#include "compat/clblas/{header}"', *definitions])


def _is_in_clblas(routine: Routine) -> bool:
    name = routine.family.name
    return name in FORM_OF and name not in NOT_IN_CLBLAS and routine.precision is not Type.HALF


def files(groups: Sequence[Group]) -> dict[str, str]:
    sources, header = {}, [*c.BANNER, "/* A part of clBLAS.h. */"]
    for group in groups:
        if functions := [_routine(each) for each in group.routines if _is_in_clblas(each)]:
            sources[f"compat/clblas/generated/{group.name}.c"] = _source("call.h", functions)
            header += ["", f"/* ---- {group.title} ---- */", ""]
            header += [line for function in functions for line in function.prototype()]
    transfers = [_transfer(*names) for names in product(VERBS, SHAPES, ("", "Async"))]
    header += ["", "/* ---- Transfers and fills ---- */", "", *c.comment(ABOUT_TRANSFERS)]
    header += [line for function in transfers for line in function.prototype()]
    return sources | {
        "compat/clblas/generated/transfers.c": _source("transfer.h", transfers),
        "include/dagblas/clblas/routines.h": join(header),
    }
