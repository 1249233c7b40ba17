import numpy as np
import pytest
from support import FORMS, TYPES, assert_close, in_any_form, in_form, pick, random, wide

import dagblas

every_type = pytest.mark.parametrize("dtype", TYPES)


def random_shape(rng, dimensions):
    return tuple(pick(rng, [0, 1, 2, 5, 5, 11, 11]) for _ in range(dimensions))


@every_type
def test_element_by_element(rng, dtype, on_the_chosen_worker):
    for _ in range(150):
        shape = random_shape(rng, pick(rng, [0, 1, 2, 2, 2, 3]))
        other = tuple(pick(rng, [n, n, 1]) for n in shape)[pick(rng, [0, 0, 1, 2]) :]
        a, b = (random(rng, each, dtype) for each in pick(rng, [(shape, other), (other, shape)]))
        x, y = in_any_form(rng, a), in_any_form(rng, b)
        out = in_form(np.zeros(shape, dtype), pick(rng, FORMS[:-2]))
        futures = dagblas.add(x, y, alpha=2, beta=0.5), dagblas.multiply(x, y)
        dagblas.subtract(x, y, out).result()
        assert_close(futures[0].result(), 2 * wide(a) + 0.5 * wide(b), dtype, 1)
        assert_close(futures[1].result(), wide(a) * b, dtype, 1)
        assert_close(out.astype(dtype), wide(a) - b, dtype, 1)


@every_type
def test_whole_matrices(rng, dtype, on_the_chosen_worker):
    real = np.finfo(dtype).dtype
    for _ in range(50):
        a, b = random(rng, (2, *random_shape(rng, 2)), dtype)
        x, y = in_any_form(rng, a), in_any_form(rng, b)
        a, b = wide(a), wide(b)
        for future, expected, result_type in [
            (dagblas.transpose(x), a.T, dtype),
            (dagblas.transpose(x, conjugate=True), a.T.conj(), dtype),
            (dagblas.shift_diagonal(x, 3), a + 3 * np.eye(*a.shape), dtype),
            (dagblas.trace(x), np.trace(a), dtype),
            (dagblas.vdot(x, y), np.vdot(a, b), dtype),
            (dagblas.norm(x, axis=0), np.linalg.norm(a, axis=0), real),
            (dagblas.norm(x, axis=-1), np.linalg.norm(a, axis=-1), real),
        ]:
            assert_close(future.result(), expected, result_type, a.size)


@every_type
def test_norms(rng, dtype, on_the_chosen_worker):
    for dimensions, orders in enumerate([[None], [None, 1, 2, np.inf], ["fro", 1, np.inf], [None]]):
        for _ in range(25):
            a, order = random(rng, random_shape(rng, dimensions), dtype), pick(rng, orders)
            expected = np.linalg.norm(wide(a), order) if a.size else 0
            norm = dagblas.norm(in_any_form(rng, a), order)
            assert_close(norm.result(), expected, np.finfo(dtype).dtype, a.size)


def test_astype_rounds_as_numpy_does(rng):
    for source, target in [("f8", "f4"), ("f4", "f8"), ("f8", "f2"), ("f8", "c16"), ("i4", "f4")]:
        a = random(rng, (70, 71), source)
        for form in FORMS:
            converted = dagblas.astype(in_form(a, form), target).result()
            np.testing.assert_array_equal(converted, a.astype(target), strict=True)


def test_numbers_take_the_type_of_the_array():
    a = np.array([[1, np.nan]], "f4")
    np.testing.assert_array_equal(dagblas.multiply(0, a).result(), 0 * a, strict=True)
    np.testing.assert_array_equal(dagblas.add(a, 2.5).result(), a + 2.5, strict=True)


def test_add_in_place(rng):
    a, b = random(rng, (2, 6, 6))
    expected = (a + b) + (a + b).T
    dagblas.add(a, b, out=a)
    assert_close(dagblas.add(a, a.T, out=a).result(), expected, "f8", 2)


def test_refusals():
    a, b = np.ones((2, 3)), np.ones((4, 3))
    for function in (dagblas.add, dagblas.multiply, dagblas.vdot):
        with pytest.raises(ValueError, match=r"\(2, 3\) and \(4, 3\)"):
            function(a, b)
    with pytest.raises(ValueError, match="ord=2"):
        dagblas.norm(a, 2)
    with pytest.raises(ValueError, match=r"\(3,\)"):
        dagblas.trace(a[0])
    with pytest.raises(TypeError, match="complex128"):
        dagblas.astype(1j * a, float)
