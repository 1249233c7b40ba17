"""CLBlast's C API over dagblas_cl.h: compat/clblast/generated/GROUP.c."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from emitters import c
from emitters.text import join, pack
from model import Array, Batching, Family, Group, Option, Parameter, Routine, Scalar, Size, Type

# What CLBlast lacks: whole families, and the single routines of others.
NOT_IN_CLBLAST = """
    axpby sdsdot dsdot gemmt copy_matrix fill fill_matrix laswp axpy_batch_strided gemv_batch
    gemv_batch_strided trsm_batch trsm_batch_strided gemm_batch_grouped
    crotg zrotg csrot zdrot csscal zdscal htrsv htbsv htpsv htrsm
    axpy_indirect aypx_indirect axpby_indirect scal_indirect scalar_add scalar_mul scalar_div
    scalar_sqrt geam dgmm dgsm laset fill_diagonal shift_diagonal lange nrm2_cols dot_matrix
    dotu_matrix dotc_matrix lag2h lag2s lag2d lag2c lag2z
    potrf potrs posv potri trtri getrf getrs gesv getri potrf_batch potrs_batch getrf_batch
    getrs_batch potrf_batch_strided potrs_batch_strided getrf_batch_strided getrs_batch_strided
"""
SUFFIXES = {Batching.SINGLE: "", Batching.LISTED: "Batched", Batching.STRIDED: "StridedBatched"}
OPTION_TYPES = {
    "layout": "CLBlastLayout",
    "transpose": "CLBlastTranspose",
    "uplo": "CLBlastTriangle",
    "diag": "CLBlastDiagonal",
    "side": "CLBlastSide",
    "kernel_mode": "CLBlastKernelMode",
}
SCALAR_TYPES = {
    Type.HALF: "cl_half",
    Type.FLOAT: "float",
    Type.DOUBLE: "double",
    Type.COMPLEX_FLOAT: "cl_float2",
    Type.COMPLEX_DOUBLE: "cl_double2",
}
TRANSPOSITIONS = {"DGB_SYMMETRIC": "DAGBLAS_TRANS", "DGB_HERMITIAN": "DAGBLAS_CONJ_TRANS"}
# Sizes that CLBlast refuses when they are 0, unless they count a band's diagonals.
DIMENSIONS = ("m", "n", "k", "channels", "height", "width", "num_kernels")
SETS_STATUS = "const CLBlastStatusCode status = "
LAST = ("cl_command_queue *queue", "cl_event *event")


@dataclass(frozen=True)
class Entry:
    symbol: str
    declared: Sequence[str]  # an item may have several parameters
    body: Sequence[str]

    @property
    def parameters(self) -> list[str]:
        return [part for each in self.declared for part in each.split(", ")]

    def definition(self) -> list[str]:
        head = pack(f"DAGBLAS_API CLBlastStatusCode {self.symbol}(", self.declared, ")", indent=4)
        return ["", *head, "{", *self.body, "}"]


def is_in_clblast(routine: Routine) -> bool:
    return {routine.name, routine.family.name}.isdisjoint(NOT_IN_CLBLAST.split())


def capitalized(routine: Routine) -> str:
    name = routine.name.partition("_")[0]
    return "i" + name[1:].capitalize() if name[0] == "i" else name.capitalize()


def _symbol(routine: Routine) -> str:
    return f"CLBlast{capitalized(routine)}{SUFFIXES[routine.family.batching]}"


def in_clblast_order(routine: Routine) -> list[Parameter]:
    """A reduction's result comes before its vectors, and rotmg's y1 is in a buffer."""
    first, *middle, last = routine.family.parameters
    if last.name == "result" and first.name == "n":
        return [first, last, *middle]
    return [Array("y1_buffer") if each.name == "y1" else each for each in routine.family.parameters]


def _declare(parameter: Parameter, routine: Routine) -> str:
    name, batching = parameter.name, routine.family.batching
    if isinstance(parameter, Option):
        return f"{OPTION_TYPES[parameter.kind]} {name}"
    if isinstance(parameter, Size):
        return f"size_t {name}"
    if isinstance(parameter, Scalar):
        kind = SCALAR_TYPES[routine.precision.real if parameter.real else routine.precision]
        return f"const {kind} *{name}" if batching.has_lists else f"{kind} {name}"
    offset = f"const size_t *{name}_offsets" if batching.has_lists else f"size_t {name}_offset"
    return ", ".join(
        [f"cl_mem {name}", offset, *(f"size_t {s}" for s in _steps(parameter, routine))]
    )


def _steps(array: Array, routine: Routine) -> list[str]:
    stride = array.stride if routine.family.batching is Batching.STRIDED else ""
    return [step for step in (array.step, stride) if step]


def _pass_scalar(scalar: Scalar, routine: Routine) -> str:
    has_lists = routine.family.batching.has_lists
    if routine.precision is Type.HALF:
        return f"{scalar.name}_floats" if has_lists else f"cl_half_to_float({scalar.name})"
    return f"&{scalar.name}" if c.is_by_address(scalar, routine) and not has_lists else scalar.name


def _pass_array(array: Array, routine: Routine) -> str:
    offset = f"(int64_t){array.name}_offset"
    if routine.family.batching.has_lists:
        offset = f"(const int64_t *){array.name}_offsets"
    elif array.real and routine.precision.is_complex:
        offset = f"dgb_in_reals({array.name}_offset)"
    return ", ".join([array.name, offset, *(f"(int64_t){s}" for s in _steps(array, routine))])


def _pass(parameter: Parameter, routine: Routine) -> str:
    family = routine.family
    if isinstance(parameter, Array):
        return _pass_array(parameter, routine)
    if isinstance(parameter, Scalar):
        return _pass_scalar(parameter, routine)
    if parameter.name == "trans" and family.describer == "syrk":
        return f"dgb_transposed_as(trans, {TRANSPOSITIONS[family.traits['structure']]})"
    return parameter.name if isinstance(parameter, Option) else f"(int64_t){parameter.name}"


def emptiness(family: Family) -> str:
    """The condition that a size is 0, if the family has any."""
    sizes = [each.name for each in family.parameters if each.name in DIMENSIONS]
    if family.traits.get("storage") == "DGB_BAND" and "k" in sizes:
        sizes.remove("k")
    return " || ".join(f"{size} == 0" for size in sizes)


def _refusals(routine: Routine) -> Iterator[tuple[str, str]]:
    """Conditions that dagblas_cl.h accepts and CLBlast does not, with their codes."""
    family = routine.family
    if any(each.name == "batch_count" for each in family.parameters):
        yield "(int64_t)batch_count < 1", "CLBlastInvalidBatchCount"
    if is_empty := emptiness(family):
        yield is_empty, "CLBlastInvalidDimension"
    for array in family.arrays:
        if array.inc:
            yield f"(int64_t){array.inc} < 1", f"CLBlastInvalidIncrement{array.role}"


def _reduce(helper: str, routine: Routine) -> list[str]:
    """Leaves a reduction to a helper of compat/clblast/reductions.c."""
    passed = [c.OPENCL.symbol(routine), "n, x, x_offset, incx, result, result_offset"]
    head = f"    {SETS_STATUS}{helper}("
    return pack(head, [*passed, "dgb_queue_at(queue)", "event"], ");", indent=8)


def _call(routine: Routine, before: str, indent: int = 8) -> list[str]:
    passed = [_pass(each, routine) for each in routine.family.parameters]
    convert = "dgb_clblast_status" + ("_of_scalars" if routine.family.name == "rotg" else "")
    head = f"    {before}{convert}({c.OPENCL.symbol(routine)}("
    return pack(head, [*passed, "dgb_queue_at(queue)", "0, NULL, event"], "));", indent)


def _call_with_y1(routine: Routine) -> list[str]:
    passed = [f"DAGBLAS_{routine.precision.name}", "y1_buffer, y1_buffer_offset", "&y1"]
    head = "    const CLBlastStatusCode fault = dgb_clblast_read("
    return [
        f"    {SCALAR_TYPES[routine.precision]} y1 = 0;",
        *pack(head, [*passed, "dgb_queue_at(queue)"], ");", indent=8),
        "    if (fault != CLBlastSuccess)",
        "        return fault;",
        *_call(routine, SETS_STATUS),
    ]


def _call_with_floats(routine: Routine) -> list[str]:
    names = [each.name for each in routine.family.parameters if isinstance(each, Scalar)]
    return [
        *(f"    float *{name}_floats = dgb_floats_of({name}, batch_count);" for name in names),
        "    CLBlastStatusCode status = CLBlastOpenCLOutOfHostMemory;",
        f"    if ({' && '.join(f'(!{name} || {name}_floats)' for name in names)})",
        *_call(routine, "    status = ", indent=12),
        *(f"    free({name}_floats);" for name in names),
    ]


def _work(routine: Routine) -> list[str]:
    """Statements that set `status`."""
    if routine.family.arrays[-1].fixed_type is Type.INT64:
        return _reduce("dgb_clblast_search", routine)
    if routine.family.name == "sum" and routine.precision.is_complex:
        return _reduce("dgb_clblast_complex_sum", Routine(routine.family, routine.precision.real))
    if routine.family.name == "rotmg":
        return _call_with_y1(routine)
    if routine.family.batching.has_lists and routine.precision is Type.HALF:
        return _call_with_floats(routine)
    return _call(routine, SETS_STATUS)


def _entry(routine: Routine) -> Entry:
    body: list[str] = []
    for condition, code in _refusals(routine):
        body += [f"    if ({condition})", f"        return {code};"]
    body += [*_work(routine), f'    return dgb_clblast_count("{routine.name}", status);']
    declared = [_declare(each, routine) for each in in_clblast_order(routine)]
    return Entry(_symbol(routine), [*declared, *LAST], body)


def _workspace_entries(gemm: Routine) -> list[Entry]:
    """GEMM with the caller's workspace, and the query for its size."""
    declared = [*(_declare(each, gemm) for each in gemm.family.parameters), *LAST]
    single = [part for each in declared for part in each.split(", ")]
    names = [each.split()[-1].lstrip("*") for each in single]
    forward = pack(f"    return {_symbol(gemm)}(", names, ");", indent=8)
    shape = [each for each in single if each.startswith(("CLBlast", "size_t"))]
    unused = [f"(void){each.split()[-1]}" for each in shape]
    return [
        Entry(
            f"{_symbol(gemm)}WithTempBuffer",
            [*declared, "cl_mem temp_buffer"],
            ["    (void)temp_buffer;", *forward],
        ),
        Entry(
            f"CLBlast{gemm.precision.value.upper()}GemmTempBufferSize",
            [*shape, LAST[0], "size_t *temp_buffer_size"],
            [
                *pack("    ", unused, ";", indent=4),
                "    return dgb_clblast_workspace_size(dgb_queue_at(queue), temp_buffer_size);",
            ],
        ),
    ]


def entries(routine: Routine) -> list[Entry]:
    more = _workspace_entries(routine) if routine.family.name == "gemm" else []
    return [_entry(routine), *more]


def _source(group: Group) -> str:
    lines = [*c.BANNER, "#include <stdlib.h>", "", '#include "compat/clblast/entry.h"']
    for routine in filter(is_in_clblast, group.routines):
        lines += [line for entry in entries(routine) for line in entry.definition()]
    return join(lines)


def files(groups: Sequence[Group]) -> dict[str, str]:
    return {
        f"compat/clblast/generated/{group.name}.c": _source(group)
        for group in groups
        if any(map(is_in_clblast, group.routines))
    }
