"""How the routines are spelled in C, in each of the two libraries."""

import textwrap
from dataclasses import dataclass

from emitters.text import NOTICE, WIDTH, pack
from model import Array, Batching, Option, Parameter, Routine, Scalar, Size, Type

BANNER = [f"/* {NOTICE} */", "/* clang-format off */"]

TYPE_NAMES = {
    Type.HALF: "dagblas_half",
    Type.FLOAT: "float",
    Type.DOUBLE: "double",
    Type.COMPLEX_FLOAT: "void",
    Type.COMPLEX_DOUBLE: "void",
    Type.INT64: "int64_t",
}


@dataclass(frozen=True)
class Library:
    """What one library's prototypes have around a routine's own parameters."""

    infix: str
    first: tuple[str, ...]
    last: tuple[str, ...]
    in_buffers: bool

    def symbol(self, routine: Routine) -> str:
        return f"dagblas_{self.infix}{routine.name}"


HOST = Library("", ("dagblas_context *ctx",), ("dagblas_request **request",), in_buffers=False)
OPENCL = Library(
    "cl_",
    (),
    ("cl_command_queue queue", "cl_uint wait_count, const cl_event *wait_list", "cl_event *event"),
    in_buffers=True,
)
LIBRARIES = (HOST, OPENCL)


def is_per_group(parameter: Option | Size, batching: Batching) -> bool:
    return batching is Batching.GROUPED and parameter.name not in ("layout", "group_count")


def is_by_address(scalar: Scalar, routine: Routine) -> bool:
    return scalar.type(routine.precision).is_complex or routine.family.batching.has_lists


def _declare(type_name: str, name: str, *, as_array: bool) -> str:
    return f"const {type_name} *{name}" if as_array else f"{type_name} {name}"


def _declare_array(array: Array, routine: Routine, library: Library) -> str:
    batching = array.batching(routine.family.batching)
    if library.in_buffers:
        offset = f"{array.name}_offset{'s' if batching.has_lists else ''}"
        parts = [f"cl_mem {array.name}", _declare("int64_t", offset, as_array=batching.has_lists)]
    else:
        element = ("" if array.written else "const ") + TYPE_NAMES[array.type(routine.precision)]
        parts = [f"{element} *{'const *' if batching.has_lists else ''}{array.name}"]
    if array.step:
        parts.append(_declare("int64_t", array.step, as_array=batching is Batching.GROUPED))
    if batching is Batching.STRIDED:
        parts.append(f"int64_t {array.stride}")
    return ", ".join(parts)


def declare(parameter: Parameter, routine: Routine, library: Library) -> str:
    """The C parameters that stand for one of the routine's."""
    if isinstance(parameter, Array):
        return _declare_array(parameter, routine, library)
    if isinstance(parameter, Scalar):
        type_name = TYPE_NAMES[parameter.type(routine.precision)]
        return _declare(type_name, parameter.name, as_array=is_by_address(parameter, routine))
    type_name = f"dagblas_{parameter.kind}" if isinstance(parameter, Option) else "int64_t"
    as_array = is_per_group(parameter, routine.family.batching)
    return _declare(type_name, parameter.name, as_array=as_array)


def signature(routine: Routine, library: Library, before: str = "", after: str = "") -> list[str]:
    own = [declare(parameter, routine, library) for parameter in routine.family.parameters]
    head = f"{before}dagblas_status {library.symbol(routine)}("
    return pack(head, [*library.first, *own, *library.last], f"){after}", indent=4)


def comment(text: str) -> list[str]:
    # The placeholder keeps the closing mark on the line of the last word.
    lines = textwrap.wrap(f"{text}~*/", WIDTH, initial_indent="/* ", subsequent_indent=" * ")
    return [*lines[:-1], lines[-1].replace("~*/", " */")]
