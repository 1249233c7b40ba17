import array

import numpy as np
import pytest
from support import (
    FORMS,
    IN_PLACE,
    TYPES,
    assert_close,
    in_any_form,
    in_form,
    pick,
    random,
    wide,
)

import dagblas
from dagblas import _copies

STACKS = [(), (), (), (1,), (3,), (2, 3), (2, 1), (0,)]


def random_shapes(rng):
    m, n, k = (pick(rng, [0, 1, 1, 2, 3, 5, 8, 13, 17]) for _ in range(3))
    while True:
        left, right = pick(rng, STACKS), pick(rng, STACKS)
        if all(a == b or 1 in (a, b) for a, b in zip(left[::-1], right[::-1], strict=False)):
            break
    return pick(rng, [(*left, m, k)] * 3 + [(k,)]), pick(rng, [(*right, k, n)] * 3 + [(k,)])


@pytest.mark.parametrize("dtype", [*TYPES, "f2"])
@pytest.mark.parametrize("tile", [0, 6])
def test_any_shapes_and_strides(rng, dtype, tile, on_the_chosen_worker):
    for _ in range(100):
        a, b = (random(rng, shape, dtype) for shape in random_shapes(rng))
        with dagblas.Context(tile=tile):
            product = dagblas.matmul(in_any_form(rng, a), in_any_form(rng, b), alpha=0.5)
        assert_close(product.result(), 0.5 * (wide(a) @ wide(b)), dtype, a.shape[-1])


@pytest.mark.parametrize("dtype", TYPES)
def test_out_of_any_strides(rng, dtype, on_the_chosen_worker):
    for _ in range(150):
        a, b = (random(rng, shape, dtype) for shape in random_shapes(rng))
        c, beta = random(rng, np.shape(a @ b), dtype), pick(rng, [0, 1, -2])
        out = in_form(c, pick(rng, FORMS[:-2]))
        dagblas.matmul(in_any_form(rng, a), in_any_form(rng, b), out=out, beta=beta).result()
        assert_close(out.astype(dtype), wide(a) @ wide(b) + beta * c, dtype, a.shape[-1])
        assert out.flags.writeable


@pytest.mark.parametrize(
    ("left", "right", "alpha", "expected"),
    [
        ("f4", "f8", 1, "f8"),
        ("f2", "i2", 1, "f4"),
        ("f4", "i8", 1, "f8"),
        ("i4", "u1", 1, "f8"),
        ("?", "?", 1, "f8"),
        ("f4", "c8", 1, "c8"),
        ("f4", "f4", 1j, "c8"),
        ("f4", "f4", np.float64(2), "f4"),
    ],
)
def test_promotion(rng, left, right, alpha, expected):
    a, b = random(rng, (4, 3), left), random(rng, (3, 5), right)
    for forms in (("C", "F"), ("future", "future")):
        product = dagblas.matmul(in_form(a, forms[0]), in_form(b, forms[1]), alpha=alpha)
        assert_close(product.result(), alpha * (wide(a) @ wide(b)), expected, 3)


def test_usual_strides_are_used_in_place(rng, monkeypatch):
    monkeypatch.setattr(_copies, "allocate", lambda *_: pytest.fail("an operand was copied"))
    for shape in ((5, 5), (3, 5, 5)):
        a, b = random(rng, shape), random(rng, shape)
        for forms in np.ndindex(4, 4, 4):
            operands = [in_form(x, IN_PLACE[i]) for x, i in zip((a, b, a), forms, strict=True)]
            assert dagblas.matmul(*operands).result() is operands[2]
            assert_close(operands[2], a @ b, "f8", 5)
    x = random(rng, 15)[::-3]
    assert_close(dagblas.matmul(a[0], x).result(), a[0] @ x, "f8", 5)
    whole = random(rng, (8, 8))
    expected = whole[:4, :4] @ whole[4:, 4:]
    dagblas.matmul(whole[:4, :4], whole[4:, 4:], out=whole[:4, 4:]).result()
    assert_close(whole[:4, 4:], expected, "f8", 4)


def test_out_may_be_an_input(rng):
    a = random(rng, (9, 9))
    expected = a @ a.T + a
    assert_close(dagblas.matmul(a, a.T, out=a, beta=1).result(), expected, "f8", 9)


def test_beta_of_zero_does_not_read_out():
    out = np.full((3, 3), np.nan, "f4")
    dagblas.matmul(np.eye(3), np.eye(3), out=out).result()
    np.testing.assert_array_equal(out, np.eye(3))


def test_other_kinds_of_operand():
    class OnlyDLPack:
        def __init__(self, values):
            self.values = values

        def __dlpack__(self, **options):
            return self.values.__dlpack__(**options)

        def __dlpack_device__(self):
            return self.values.__dlpack_device__()

    matrix = np.array([[1.0, 2], [3, 4]])
    for x in ([5, 6], array.array("d", [5, 6]), bytes([5, 6]), OnlyDLPack(np.array([5.0, 6]))):
        assert dagblas.matmul(memoryview(matrix), x).result().tolist() == [17, 39]
    out = array.array("d", [0, 0])
    dagblas.matmul(matrix, [5, 6], out=out).result()
    assert list(out) == [17, 39]
    assert type(dagblas.matmul([1, 2], [3, 4]).result()) is np.float64


@pytest.mark.parametrize(
    ("left", "right"), [((2, 3), (4, 5)), ((), (3,)), ((3,), (4,)), ((2, 3, 3), (4, 3, 3))]
)
def test_bad_shapes_are_named(left, right):
    with pytest.raises(ValueError, match="matmul") as refusal:
        dagblas.matmul(np.ones(left), np.ones(right))
    assert str(left) in str(refusal.value)
    assert str(right) in str(refusal.value)


def test_a_refused_call_changes_nothing():
    a, out, fixed = np.ones((2, 2)), np.zeros((2, 2)), np.zeros((2, 2))
    fixed.flags.writeable = False
    for error, text, options in [
        (ValueError, r"\(3, 2\).*\(2, 2\)", {"out": np.ones((3, 2))}),
        (ValueError, "read-only", {"out": fixed}),
        (ValueError, "beta", {"beta": 1}),
        (TypeError, "complex128", {"out": out, "alpha": 1j}),
        (TypeError, "list", {"out": [[0, 0], [0, 0]]}),
        (TypeError, "str", {"out": out, "alpha": "2"}),
        (TypeError, "Context", {"ctx": "cpu"}),
    ]:
        with pytest.raises(error, match=text):
            dagblas.matmul(a, a, **options)
    for dtype in (object, np.longdouble, "U1"):
        with pytest.raises(TypeError):
            dagblas.matmul(a.astype(dtype), a)
    assert a.flags.writeable
    assert out.flags.writeable
    assert not out.any()
