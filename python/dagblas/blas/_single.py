"""A call of a routine on one problem, and the steps that batches share with it."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from dagblas._call import Call
from dagblas._context import Context, choose_context
from dagblas._copies import assign, copy_of
from dagblas._core import claim_output, geometry, submit
from dagblas._future import Future, TupleFuture
from dagblas._types import Array, Operand
from dagblas.blas._forms import Form, form_of
from dagblas.blas._model import Routine


def take(call: Call, routine: Routine, index: int, operand: Operand) -> Array | None:
    name, use, _, _ = routine.family.arrays[index]
    if use == "made" or (operand is None and use == "optional"):
        return None
    array = call.take_output(name, operand) if use == "written" else call.take(operand)
    dtype = routine.dtypes[index]
    if array.dtype != dtype and (
        use == "written" or not np.can_cast(array.dtype, dtype, "same_kind")
    ):
        raise TypeError(f"{routine.name}: {name} is {array.dtype}, where it needs {dtype}")
    return array


class Copies:
    """Stands copies in for the arrays that the library cannot take."""

    def __init__(self, call: Call, routine: Routine) -> None:
        self._call, self._routine = call, routine
        self._outputs: list[tuple[Array, Array]] = []

    def of(self, index: int, array: Array | None, layout: int) -> Array:
        assert array is not None
        copy = copy_of(self._call, array, self._routine.dtypes[index], layout)
        if self._routine.family.arrays[index].use == "written":
            self._outputs.append((array, copy))
        return copy

    def write_back(self) -> None:
        for array, copy in reversed(self._outputs):
            assign(self._call, array, copy)


def future_of(call: Call, outputs: Sequence[Array]) -> Future[Any]:
    if len(outputs) == 1:
        return call.future(outputs[0])
    parts = tuple(call.future(array) for array in outputs)
    return TupleFuture(call.context._handle, call.last_job(), parts)


def single(
    routine: Routine,
    ctx: Context | None,
    settings: tuple[Any, ...],
    scalars: tuple[complex, ...],
    operands: tuple[Operand, ...],
) -> Future[Any]:
    """The tuples are in the order of the routine's family."""
    form: Form | None = routine.forms.get((settings, 0, geometry(operands)))
    if form and not form.copies and (future := _plainly(routine, ctx, form, scalars, operands)):
        return future
    call = Call(ctx)
    arrays = [take(call, routine, i, operand) for i, operand in enumerate(operands)]
    outputs, copies = call.written.copy(), Copies(call, routine)
    while (form := form_of(routine, settings, arrays)).copies:
        for i, layout in form.copies.items():
            arrays[i] = copies.of(i, arrays[i], layout)
    if form.made_shape is not None:
        outputs.append(call.new_at_home(form.made_shape, routine.dtypes[-1]))
        arrays[-1] = outputs[-1]
    call.run(routine.index, *form.arrange((*form.constants, *scalars, *arrays)))
    copies.write_back()
    return future_of(call, outputs)


def _plainly(
    routine: Routine,
    ctx: Context | None,
    form: Form,
    scalars: tuple[complex, ...],
    arrays: tuple[Operand, ...],
) -> Future[Any] | None:
    """A short way, for arrays like those of an earlier call and one output."""
    index = routine.only_output
    if index is None:
        return None
    if form.made_shape is not None:
        output, written = np.zeros(form.made_shape, routine.dtypes[-1]), []
        arrays = (*arrays[:-1], output)
    elif claim_output(output := arrays[index]):
        written = [output]
    else:
        return None
    handle, arguments = choose_context(ctx)._handle, form.arrange(form.constants + scalars + arrays)
    return Future(handle, submit(handle, (), arrays, written, routine.index, arguments), output)
