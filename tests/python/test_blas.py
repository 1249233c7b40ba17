"""The wrappers' shapes, layouts and order of arguments. tests/numerics has the finer checks."""

import inspect
import sys

import numpy as np
import pytest
import scipy.linalg
from blas_references import REFERENCES, Draw
from support import ON_DEVICE, assert_close, in_form, pick, random, wide

import dagblas
from dagblas import _core, blas

ROUTINES = {name: getattr(blas, name).__self__ for name in blas.__all__}
# The wrappers are the same on a device, where each routine would compile kernels of its own.
NAMES = list(ROUTINES)
if ON_DEVICE:
    NAMES = ["daxpy", "ddot", "idamax", "dgemv", "dgemm", "dsyrk", "dtrsm", "dgeam", "dgesv"]
    NAMES += ["dgemm_batch", "dgemm_batch_strided", "dgemm_batch_grouped", "dgetrf_batch"]
FORMS = ["C", "C", "F", "F", "block", "transposed block", "gaps", "reversed", "unaligned"]


def draw_problem(rng, routine, sizes):
    """The arguments by name, and the outputs that they should give."""
    draw = Draw(rng, routine, sizes)
    expected = REFERENCES[routine.family.name](draw)
    return draw.arguments, expected if isinstance(expected, tuple) else (expected,)


def join(problems, is_stacked):
    joined = {}
    for name, first in problems[0].items():
        is_array = isinstance(first, np.ndarray)
        values = [problem[name] for problem in problems]
        joined[name] = (np.stack(values) if is_stacked else values) if is_array else first
    return joined


def in_random_forms(rng, value):
    if isinstance(value, list):
        return [in_random_forms(rng, each) for each in value]
    return in_form(value, pick(rng, FORMS)) if isinstance(value, np.ndarray) else value


def draw_call(rng, name):
    routine, sizes = ROUTINES[name], rng.integers(2**32)
    if "_batch" not in name:
        return draw_problem(rng, routine, sizes)
    problems, outputs = zip(*(draw_problem(rng, routine, sizes) for _ in range(3)), strict=True)
    arguments = join(problems, name.endswith("strided"))
    expected = tuple(np.stack(each) for each in zip(*outputs, strict=True))
    if not name.endswith("grouped"):
        return arguments, expected
    other, other_expected = draw_call(rng, name.removesuffix("_grouped"))
    return {key: [arguments[key], other[key]] for key in arguments}, expected + other_expected


def test_every_routine_is_there():
    assert set(blas.__all__) == set(_core.ROUTINES)
    assert list(inspect.signature(blas.daxpy).parameters) == ["alpha", "x", "y", "ctx"]
    assert blas.daxpy.__doc__.startswith("y = alpha x + y.")


def test_every_routine_against_numpy(rng, on_the_chosen_worker):
    for name in NAMES:
        for _ in range(6):
            arguments, expected = draw_call(rng, name)
            arguments = {key: in_random_forms(rng, value) for key, value in arguments.items()}
            results = getattr(blas, name)(**arguments).result()
            for result, wanted in zip(
                results if len(expected) > 1 else [results], expected, strict=True
            ):
                types = [ROUTINES[name].dtype, np.asarray(result).dtype]
                eps = max(np.finfo(each).eps for each in types if each.kind in "fc")
                np.testing.assert_allclose(
                    wide(result),
                    wanted,
                    rtol=16 * eps,
                    atol=16 * eps,
                    err_msg=f"{name} {arguments}",
                )
                assert np.shape(result) == np.shape(wanted), name


def test_no_routine_reaches_beyond_an_array(rng):
    """Each array in turn is cut short along each axis. The call must refuse, or do with less."""
    for name in (name for name in NAMES if "_batch" not in name or name.endswith("strided")):
        arguments, _ = draw_call(rng, name)
        arrays = {key: value for key, value in arguments.items() if isinstance(value, np.ndarray)}
        for key, array in arrays.items():
            for axis in range(array.ndim):
                short = np.delete(array, -1, axis) if array.shape[axis] else array
                room = np.full(3 * array.size + 8, 77, array.dtype)
                inside = room[array.size :][: short.size].reshape(short.shape)
                inside[...] = short
                try:
                    getattr(blas, name)(**arguments | {key: inside}).exception()
                except ValueError as refusal:
                    assert name in str(refusal)
                assert np.count_nonzero(room == 77) >= room.size - short.size, (name, key)


def test_a_chain_in_place_with_scalars_as_operands(rng):
    x, y = random(rng, (2, 9))
    expected = y - (x @ y) / (x @ x) * x
    result = blas.daxpy_indirect(-1, blas.ddot(x, y), blas.ddot(x, x), x, y).result()
    assert result is y
    assert_close(y, expected, "f8", 9)


def test_a_future_may_be_an_output(rng):
    a = random(rng, (5, 5))
    assert_close(blas.dgemm(1, a, a, 2, dagblas.matmul(a, a)).result(), 3 * a @ a, "f8", 5)


def test_band_and_packed_storage_are_scipys(rng):
    band, packed, x = random(rng, (4, 6)), random(rng, 21), random(rng, 6)
    expected = scipy.linalg.blas.dgbmv(6, 6, 1, 2, 1, band, x)
    assert_close(blas.dgbmv(1, 2, 1, band, x, 0, np.empty(6)).result(), expected, "f8", 6)
    expected = scipy.linalg.blas.dspmv(6, 1, packed, x)
    assert_close(blas.dspmv(1, packed, x, 0, np.empty(6)).result(), expected, "f8", 6)


def test_strided_batches_convert_and_broadcast(rng):
    a, x, y = random(rng, (3, 4, 2), "i4"), random(rng, 2), np.zeros((3, 4))[:, ::-1]
    future = blas.dgemv_batch_strided(1, a, np.broadcast_to(x, (3, 2)), 0, y)
    assert_close(future.result(), a @ x, "f8", 8)


def test_a_batch_of_copies_borrows_each_array_a_few_times(hold):
    count, x = 200, np.ones(4, "i4")
    ys, references = list(np.zeros((count, 4))), sys.getrefcount(x)
    hold(x)
    future = blas.daxpy_batch(2, [x] * count, ys)
    grown = sys.getrefcount(x) - references
    hold.release()
    np.testing.assert_array_equal(future.result(), np.full((count, 4), 2))
    assert grown < 10 * count


def test_empty_batches():
    assert blas.dgemm_batch(1, [], [], 0, []).result() == ()
    assert blas.dgemm_batch_grouped(1, [[]], [[]], 0, [[]]).result() == ((),)
    assert blas.dpotrf_batch_strided(np.empty((0, 3, 3))).result()[1].shape == (0,)


def test_refusals():
    a, x = np.ones((3, 3)), np.ones(3)
    for error, text, refused in [
        (ValueError, r"a \(3, 3\), x \(2,\), y \(3,\)", lambda: blas.dgemv(1, a, x[1:], 0, x)),
        (ValueError, r"x \(3, 3\)", lambda: blas.dnrm2(a)),
        (ValueError, "trans is 'X'", lambda: blas.dgemv(1, a, a[0], 0, x, trans="X")),
        (ValueError, "overlap|share", lambda: blas.dgemm(1, a, a, 0, a)),
        (ValueError, "numbers of problems", lambda: blas.daxpy_batch(1, [x], [x, x])),
        (ValueError, "different shapes", lambda: blas.daxpy_batch(1, [x, x[1:]], [a[0], a[1, 1:]])),
        (ValueError, "stacks", lambda: blas.daxpy_batch_strided(1, x, x)),
        (ValueError, "ipiv", lambda: blas.dlaswp(a, 0, 2, [1, 2])),
        (TypeError, "float64.*float32", lambda: blas.sscal(2, x)),
        (TypeError, "complex128", lambda: blas.daxpy(1, 1j * x, x)),
        (TypeError, "complex", lambda: blas.dscal(1j, x)),
    ]:
        with pytest.raises(error, match=text):
            refused()
    assert a.sum() + x.sum() == 12
    assert a.flags.writeable
