"""Calls of batches. Each problem is checked as a call of its own would be."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from dagblas import _core
from dagblas._call import Call
from dagblas._context import Context
from dagblas._core import layout_of
from dagblas._future import Future, TupleFuture
from dagblas._types import FLOAT, HALF, INDEX, Array, Operand
from dagblas.blas._forms import OPTIONS, Form, form_of
from dagblas.blas._model import Routine
from dagblas.blas._single import Copies, future_of, take

Problem = list[Array | None]


def _common_length(routine: Routine, lists: Sequence[Any]) -> int:
    lengths = {
        argument.name: len(each)
        for argument, each in zip(routine.family.arrays, lists, strict=True)
        if argument.use != "made"
    }
    if len(set(lengths.values())) > 1:
        raise ValueError(f"{routine.name}: the numbers of problems differ: {lengths}")
    return next(iter(lengths.values()))


def _scalars(routine: Routine, given: Operand, count: int) -> Array:
    dtype = FLOAT if routine.dtype == HALF else routine.dtype
    if np.ndim(given) != 0 and np.shape(given) != (count,):
        raise ValueError(f"{routine.name}: scalars of the shape {np.shape(given)} are not {count}")
    return np.broadcast_to(given, count).astype(dtype, order="C", casting="same_kind")


def _add_info(call: Call, routine: Routine, count: int) -> list[Array]:
    return [call.new_at_home((count,), INDEX)] if routine.family.arrays[-1].use == "made" else []


# ---- Strided ----


def _first_problem(stacks: Problem) -> Problem:
    """Of an empty stack, one that is only looked at."""
    return [
        None
        if stack is None
        else stack[0]
        if len(stack)
        else np.empty(stack.shape[1:], stack.dtype)
        for stack in stacks
    ]


def strided(
    routine: Routine,
    ctx: Context | None,
    settings: tuple[Any, ...],
    scalars: tuple[complex, ...],
    operands: tuple[Operand, ...],
) -> Future[Any]:
    call, family = Call(ctx), routine.family
    stacks = [take(call, routine, i, operand) for i, operand in enumerate(operands)]
    if any(stack is not None and stack.ndim < 2 for stack in stacks):
        shapes = [stack.shape for stack in stacks if stack is not None]
        raise ValueError(f"{routine.name}: the shapes {shapes} are not all those of stacks")
    count, outputs = _common_length(routine, stacks), call.written.copy()
    copies = Copies(call, routine)
    for i, stack in enumerate(stacks):
        # The library would want the lowest address of a vector that runs backwards.
        if stack is not None and (
            not stack.flags.aligned or stack.strides[-1] < 0 or stack.strides[0] % stack.itemsize
        ):
            stacks[i] = copies.of(i, stack, _core.ROW_MAJOR)
    while (form := form_of(routine, settings, _first_problem(stacks))).copies:
        for i, layout in form.copies.items():
            stacks[i] = copies.of(i, stacks[i], layout)

    made = _add_info(call, routine, count)
    arguments: list[list[object]] = [[value] for value in form.constants]
    given = [*scalars, *(stack for stack in stacks if stack is not None), *made]
    for place, value in zip(form.places, given, strict=True):
        arguments[place] = [value]
    for argument, stack, place in zip(
        family.arrays, stacks, form.places[len(scalars) :], strict=True
    ):
        if stack is not None:
            arguments[place + bool(argument.step)].append(stack.strides[0] // stack.itemsize)
    call.run(routine.index, *(value for values in arguments for value in values), count)
    copies.write_back()
    return future_of(call, outputs + made)


# ---- Listed and grouped ----


def _take_problems(call: Call, routine: Routine, lists: Sequence[Any]) -> list[Problem]:
    return [
        [take(call, routine, i, None if each is None else each[k]) for i, each in enumerate(lists)]
        for k in range(_common_length(routine, lists))
    ]


def _common_form(
    routine: Routine,
    settings: tuple[Any, ...],
    problems: list[Problem],
    copies: Copies,
    layout: int,
) -> Form:
    """The problems share their leading dimensions, so arrays whose strides differ are copied.

    All groups have one layout: the one given, unless that is 0.
    """
    for problem in problems:
        form_of(routine, settings, problem)
    for i, argument in enumerate(routine.family.arrays):
        column = [array for problem in problems if (array := problem[i]) is not None]
        if len({array.shape for array in column}) > 1:
            shapes = sorted({array.shape for array in column})
            raise ValueError(f"{routine.name}: {argument.name} has the different shapes {shapes}")
        if len({(array.strides, array.dtype, array.flags.aligned) for array in column}) > 1:
            wanted = layout_of(column[0]) or _core.ROW_MAJOR
            for problem in problems:
                problem[i] = copies.of(i, problem[i], wanted)
    while (form := form_of(routine, settings, problems[0], layout)).copies:
        for problem in problems:
            for i, wanted in form.copies.items():
                problem[i] = copies.of(i, problem[i], wanted)
    return form


def _addresses(routine: Routine, problems: list[Problem]) -> list[Array]:
    return [
        np.array([_core.address(array) for array in column if array is not None], np.uintp)
        for argument, column in zip(routine.family.arrays, zip(*problems, strict=True), strict=True)
        if argument.use != "made"
    ]


def _future_of_lists(call: Call, outputs: list[Future[Any]]) -> Future[Any]:
    if len(outputs) == 1:
        return outputs[0]
    return TupleFuture(call.context._handle, call.last_job(), tuple(outputs))


def _written(routine: Routine, problems: list[Problem]) -> list[list[Array]]:
    return [
        [array for problem in problems if (array := problem[i]) is not None]
        for i, argument in enumerate(routine.family.arrays)
        if argument.use == "written"
    ]


def _future_of_list(call: Call, arrays: list[Array]) -> Future[Any]:
    return TupleFuture(call.context._handle, call.last_job(), tuple(map(call.future, arrays)))


def listed(
    routine: Routine,
    ctx: Context | None,
    settings: tuple[Any, ...],
    scalars: tuple[Any, ...],
    operands: tuple[Any, ...],
) -> Future[Any]:
    call = Call(ctx)
    problems, copies = _take_problems(call, routine, operands), Copies(call, routine)
    count, outputs = len(problems), _written(routine, problems)
    given = [_scalars(routine, scalar, count) for scalar in scalars]
    made = _add_info(call, routine, count)
    if problems:
        form = _common_form(routine, settings, problems, copies, 0)
        arguments = form.arrange((*form.constants, *given, *_addresses(routine, problems), *made))
        call.run(routine.index, *arguments, count)
        copies.write_back()
    futures = [_future_of_list(call, arrays) for arrays in outputs]
    return _future_of_lists(call, futures + [call.future(array) for array in made])


def grouped(
    routine: Routine,
    ctx: Context | None,
    settings: tuple[Any, ...],
    scalars: tuple[Any, ...],
    operands: tuple[Any, ...],
) -> Future[Any]:
    call, count = Call(ctx), _common_length(routine, operands)
    copies = Copies(call, routine)
    each_setting = [[given] * count if isinstance(given, str) else given for given in settings]
    if any(len(each) != count for each in each_setting):
        raise ValueError(f"{routine.name}: an option is not one letter, nor {count} of them")
    groups = [_take_problems(call, routine, [each[g] for each in operands]) for g in range(count)]
    outputs = [_written(routine, problems)[0] for problems in groups]
    used = [g for g in range(count) if groups[g]]
    given = [_scalars(routine, scalar, count)[used] for scalar in scalars]
    forms: list[Form] = []
    for g in used:
        own_settings = tuple(each[g] for each in each_setting)
        layout = forms[0].values["layout"] if forms else 0
        forms.append(_common_form(routine, own_settings, groups[g], copies, layout))
    if forms:
        arguments: list[object] = [
            np.array(
                [form.values.get(name, 0) for form in forms], np.intc if name in OPTIONS else INDEX
            )
            for name in routine.family.parameters
        ]
        arguments[0] = forms[0].values["layout"]
        given += _addresses(routine, [problem for group in groups for problem in group])
        for place, value in zip(forms[0].places, given, strict=True):
            arguments[place] = value
        call.run(
            routine.index, *arguments, len(used), np.array([len(groups[g]) for g in used], INDEX)
        )
        copies.write_back()
    parts = tuple(_future_of_list(call, arrays) for arrays in outputs)
    return TupleFuture(call.context._handle, call.last_job(), parts)
