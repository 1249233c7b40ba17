import threading

import numpy as np
import pytest
import scipy.linalg
from support import TYPES, assert_close, definite, in_any_form, in_form, pick, random, regular, wide

import dagblas

every_type = pytest.mark.parametrize("dtype", TYPES)
STACKS = [((), ())] * 5 + [((3,), (3,)), ((), (2,)), ((9,), ()), ((2, 1), (3,)), ((0,), ())]


def systems(rng, make, dtype, count=60):
    """Each is solved in a context with tiles of its own."""
    for _ in range(count):
        n, (left, right) = pick(rng, [0, 1, 2, 3, 7, 12, 19]), pick(rng, STACKS)
        shape = pick(rng, [(n,), *((*right, n, columns) for columns in (0, 1, 4, 9))])
        with dagblas.Context(tile=pick(rng, [0, 0, 8])):
            yield make(rng, (*left, n, n), dtype), random(rng, shape, dtype)


def solution(a, b):
    return np.linalg.inv(wide(a)) @ wide(b)


def op(a, trans):
    return a if trans == "N" else a.swapaxes(-1, -2) if trans == "T" else a.swapaxes(-1, -2).conj()


def with_nan_beyond(a, lower):
    below = np.tri(a.shape[-1], dtype=bool)
    return np.where(below if lower else below.T, a, np.nan).astype(a.dtype)


def needs_pivots(rng, shape, dtype):
    return regular(rng, shape, dtype)[..., rng.permutation(shape[-1]), :]


@every_type
def test_solve_triangular(rng, dtype, on_the_chosen_worker):
    for a, b in systems(rng, regular, dtype, 120):
        lower, unit, trans = pick(rng, [False, True]), pick(rng, [False, True]), pick(rng, "NTC")
        given = in_any_form(rng, with_nan_beyond(a, lower)), in_any_form(rng, b)
        x = dagblas.solve_triangular(*given, trans, lower, unit, overwrite_b=pick(rng, [0, 0, 1]))
        triangle = np.tril(a) if lower else np.triu(a)
        triangle = np.where(np.eye(a.shape[-1]), 1, triangle) if unit else triangle
        assert_close(x.result(), solution(op(triangle, trans), b), dtype, a.shape[-1])


@every_type
def test_cholesky(rng, dtype, on_the_chosen_worker):
    for a, b in systems(rng, definite, dtype):
        n, lower = a.shape[-1], pick(rng, [False, True])
        given, expected = in_any_form(rng, with_nan_beyond(a, lower)), np.linalg.cholesky(wide(a))
        factor = dagblas.cholesky(given, upper=not lower).result()
        assert_close(factor, expected if lower else op(expected, "C"), dtype, n)
        assert not (np.triu(factor, 1) if lower else np.tril(factor, -1)).any()
        x = dagblas.cho_solve(dagblas.cho_factor(given, lower), in_any_form(rng, b))
        assert_close(x.result(), solution(a, b), dtype, n)


@every_type
def test_lu(rng, dtype, on_the_chosen_worker):
    for a, b in systems(rng, needs_pivots, dtype):
        n, given, trans = a.shape[-1], (in_any_form(rng, a), in_any_form(rng, b)), pick(rng, "NTC")
        x, inverse = dagblas.solve(*given), dagblas.inv(given[0])
        y = dagblas.lu_solve(dagblas.lu_factor(given[0]), given[1], trans)
        assert_close(x.result(), solution(a, b), dtype, n)
        assert_close(inverse.result(), np.linalg.inv(wide(a)), dtype, n)
        assert_close(y.result(), solution(op(a, trans), b), dtype, n)
        for operand, values in zip(given, (a, b), strict=True):
            np.testing.assert_array_equal(operand, values)


@pytest.mark.parametrize("order", "CF")
def test_factors_are_scipys(rng, order, on_the_chosen_worker):
    for shape in ((70, 70), (9, 5), (5, 9)):
        a = in_form(random(rng, shape), order)
        (lu, pivots), expected = dagblas.lu_factor(a).result(), scipy.linalg.lu_factor(a)
        assert_close(lu, expected[0], "f8", 70)
        np.testing.assert_array_equal(pivots, expected[1])
    a, b = in_form(definite(rng, (70, 70)), order), random(rng, (70, 70))
    for x in (
        dagblas.lu_solve(scipy.linalg.lu_factor(a), b).result(),
        dagblas.cho_solve(scipy.linalg.cho_factor(a), b).result(),
        scipy.linalg.cho_solve(dagblas.cho_factor(a).result(), b),
    ):
        assert_close(x, np.linalg.solve(a, b), "f8", 70)


def test_overwriting_when_asked(rng):
    values, right = definite(rng, (6, 6)), random(rng, (6, 2))
    a, b = values.copy(), right.copy()
    assert dagblas.solve(a, b, overwrite_a=True, overwrite_b=True).result() is b
    assert_close(b, np.linalg.solve(values, right), "f8", 6)
    assert_close(a, scipy.linalg.lu_factor(values)[0], "f8", 6)
    a = values.copy()
    assert dagblas.inv(a, overwrite_a=True).result() is a
    assert_close(a, np.linalg.inv(values), "f8", 6)
    a = values.copy()
    x = dagblas.solve(a, a, overwrite_a=True, overwrite_b=True)
    assert_close(x.result(), np.eye(6), "f8", 6)
    values.flags.writeable = False
    assert dagblas.inv(values, overwrite_a=True).result() is not values


@pytest.mark.parametrize("stack", [(), (3,)])
@pytest.mark.parametrize("form", ["C", "future"])
def test_bad_matrices_raise_from_the_future(stack, form):
    a = np.broadcast_to(np.eye(5), (*stack, 5, 5)).copy()
    a.reshape(-1, 5, 5)[-1, 3, 3] = 0
    a, b = in_form(a, form), np.ones((5, 2))
    for future in (
        dagblas.solve(a, b),
        dagblas.inv(a),
        dagblas.solve_triangular(a, b),
        dagblas.cholesky(a),
        dagblas.cho_solve(dagblas.cho_factor(a), b),
    ):
        with pytest.raises(np.linalg.LinAlgError):
            future.result()
    assert dagblas.lu_factor(a).exception() is None
    assert dagblas.solve_triangular(a, b, unit_diagonal=True).exception() is None


def test_a_small_solve_waits_for_its_operands():
    a, b = np.eye(3), np.ones(3)
    is_open = threading.Event()
    dagblas.host_task(lambda a: is_open.wait() and np.multiply(a, 4, out=a), writes=[a])
    futures = dagblas.solve(a, b), dagblas.solve_triangular(a, b), dagblas.cholesky(a)
    is_open.set()
    assert [future.result().max() for future in futures] == [0.25, 0.25, 2]


def test_integers_and_halves_are_promoted():
    assert_close(dagblas.solve([[2, 0], [0, 4]], [1, 1]).result(), [0.5, 0.25], "f8", 0)
    assert_close(dagblas.inv(2 * np.eye(2, dtype="f2")).result(), np.eye(2) / 2, "f4", 0)


def test_bad_shapes_are_named():
    square, other = np.eye(3), np.ones((4, 2))
    for refused in (
        lambda: dagblas.solve(square, other),
        lambda: dagblas.solve(other, square),
        lambda: dagblas.solve_triangular(square, other),
        lambda: dagblas.cholesky(other),
        lambda: dagblas.inv(other),
        lambda: dagblas.cho_solve((square, True), other),
        lambda: dagblas.lu_solve((square, other.astype(int)), square),
    ):
        with pytest.raises(ValueError, match=r"\(4, 2\)"):
            refused()
