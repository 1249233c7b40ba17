"""From the shapes and strides of one problem's arrays to C's arguments."""

import operator
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from dagblas import _types
from dagblas._core import COL_MAJOR, ROW_MAJOR, geometry, increment, layout_of, leading_dimension
from dagblas._types import CONJ_TRANS, LOWER, NO_TRANS, TRANS, UPPER, Array, Shape
from dagblas.blas._model import Argument, Routine
from dagblas.blas._shapes import SHAPES, AtLeast, Shapes, Size

_TRANSPOSITIONS = {"N": NO_TRANS, "T": TRANS, "C": CONJ_TRANS}
OPTIONS = {
    **dict.fromkeys(("trans", "transa", "transb"), _TRANSPOSITIONS),
    "uplo": {"U": UPPER, "L": LOWER, "A": _types.FULL},
    "diag": {"N": _types.NON_UNIT, "U": _types.UNIT},
    "side": {"L": _types.LEFT, "R": _types.RIGHT},
    "norm": {
        "M": _types.NORM_MAX,
        "1": _types.NORM_ONE,
        "I": _types.NORM_INF,
        "F": _types.NORM_FROBENIUS,
    },
    "kernel_mode": {"correlation": 151, "convolution": 152},
}
# Where a lone `trans` belongs to A alone, and A is not what sets the layout.
FAMILIES_WITH_TRANS_OF_A = ("omatcopy", "syrk")
MOST_FORMS = 256


class Form(NamedTuple):
    """What is the same in all calls whose arrays are alike."""

    # The arrays that the library cannot take, each with the layout that a copy should have.
    copies: dict[int, int]
    # If there are none: every option, size, leading dimension and increment, by its name in C.
    values: dict[str, int]
    # The same in C's order, with gaps at `places` for the scalars and then the arrays.
    constants: tuple[object, ...]
    places: list[int]
    # Takes the constants, the scalars and the arrays in one tuple, and gives C's arguments.
    arrange: Callable[[tuple[object, ...]], tuple[object, ...]]
    made_shape: Shape | None  # a routine makes at most one array, its last


def form_of(
    routine: Routine, settings: tuple[Any, ...], arrays: Sequence[Array | None], layout: int = 0
) -> Form:
    """An array is None if the call makes it or it is left out. A layout of 0 leaves the choice."""
    key = settings, layout, geometry(tuple(arrays))
    form: Form | None = routine.forms.get(key)
    if form is None:
        if len(routine.forms) >= MOST_FORMS:
            routine.forms.clear()
        form = routine.forms[key] = _find_form(routine, settings, list(arrays), layout)
    return form


def _setting(routine: Routine, name: str, given: str | int) -> int:
    if name not in OPTIONS:
        return operator.index(given)  # type: ignore[arg-type]
    if not isinstance(given, str) or given not in OPTIONS[name]:
        letters = list(OPTIONS[name])
        raise ValueError(f"{routine.name}: {name} is {given!r}, which is not one of {letters}")
    return OPTIONS[name][given]


def _find_form(
    routine: Routine, settings: tuple[Any, ...], arrays: list[Array | None], layout: int
) -> Form:
    family = routine.family
    named = zip(family.settings, settings, strict=True)
    values = {name: _setting(routine, name, given) for name, given in named}
    _check_shapes(routine, dict(values), arrays)
    layout = values["layout"] = layout or _choose_layout(routine, arrays)
    _transpose_what_may_be(routine, values, arrays)
    shapes = _check_shapes(routine, values, arrays)

    copies = {}
    for i, (argument, array) in enumerate(zip(family.arrays, arrays, strict=True)):
        step = 1 if array is None else _step(argument, array, layout)
        if argument.step:
            values.setdefault(argument.step, step)
        if array is not None and not (step and array.dtype == routine.dtypes[i]):
            copies[i] = layout if argument.step.startswith("ld") else ROW_MAJOR
    names = family.parameters
    gaps = [*family.scalars, *(argument.name for argument in family.arrays)]
    order = [len(names) + gaps.index(name) if name in gaps else i for i, name in enumerate(names)]
    last = family.arrays[-1]
    return Form(
        copies,
        values,
        tuple(None if name in gaps else values[name] for name in names),
        [names.index(name) for name in gaps],
        operator.itemgetter(*order),
        tuple(_size(size, values) for size in shapes[last.name]) if last.use == "made" else None,
    )


def _step(argument: Argument, array: Array, layout: int) -> int:
    """Its leading dimension or increment; 0 if the library cannot take it."""
    if argument.step.startswith("ld"):
        return leading_dimension(array, layout)
    if argument.step.startswith("inc") and argument.step != "incp":
        return increment(array)
    return int(array.flags.c_contiguous and array.flags.aligned)


def _choose_layout(routine: Routine, arrays: list[Array | None]) -> int:
    """That of the last output matrix, or else of the last matrix."""
    family = routine.family
    matrices = [
        (argument.use == "written", layout_of(array))
        for argument, array in zip(family.arrays, arrays, strict=True)
        if argument.step.startswith("ld") and array is not None
    ]
    if not matrices or {"k", "kl"} & set(family.settings):
        return COL_MAJOR
    return max(reversed(matrices), key=lambda matrix: matrix[0])[1] or ROW_MAJOR


def _transpose_what_may_be(
    routine: Routine, values: dict[str, int], arrays: list[Array | None]
) -> None:
    """An input in the other layout needs no copy if its own option can transpose it back."""
    for i, (argument, array) in enumerate(zip(routine.family.arrays, arrays, strict=True)):
        is_lone = routine.family.name in FAMILIES_WITH_TRANS_OF_A and argument.name == "a"
        option = "trans" if is_lone else f"trans{argument.name}"
        if option not in values or array is None or array.dtype != routine.dtypes[i]:
            continue
        conjugates = values[option] == CONJ_TRANS and routine.dtype.kind == "c"
        if conjugates or leading_dimension(array, values["layout"]) or not layout_of(array):
            continue
        arrays[i], values[option] = array.T, TRANS if values[option] == NO_TRANS else NO_TRANS
        if "diag" in values and values["uplo"] in (UPPER, LOWER):
            values["uplo"] = UPPER + LOWER - values["uplo"]


def _size(size: Size, values: dict[str, int]) -> int:
    if isinstance(size, AtLeast):
        return size.size(values)
    return values[size] if isinstance(size, str) else size(values) if callable(size) else size


def _check_shapes(routine: Routine, values: dict[str, int], arrays: list[Array | None]) -> Shapes:
    """Adds the sizes to the values."""
    shapes = SHAPES[routine.family.name](values)
    given = {
        # An operand that is one number may have any shape that holds one.
        argument.name: () if not shapes[argument.name] and array.size == 1 else array.shape
        for argument, array in zip(routine.family.arrays, arrays, strict=True)
        if array is not None
    }
    fits = all(len(shape) == len(shapes[name]) for name, shape in given.items())
    pairs = [pair for name in given for pair in zip(shapes[name], given[name], strict=False)]
    for size, actual in pairs:
        if isinstance(size, str):
            values.setdefault(size, actual)
    if not fits or not all(
        actual >= _size(size, values)
        if isinstance(size, AtLeast)
        else actual == _size(size, values)
        for size, actual in pairs
    ):
        listed = ", ".join(f"{name} {shape}" for name, shape in given.items())
        raise ValueError(f"{routine.name}: the shapes do not fit: {listed}")
    return shapes
