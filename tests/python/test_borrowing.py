import gc
import threading
import time
import weakref

import numpy as np
import pytest
from support import assert_close, random

import dagblas
from dagblas import _core


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.005)
    return condition()


def test_a_dropped_future_keeps_its_operands_and_then_lets_them_go(rng, hold):
    a, b, out = random(rng, (40, 40)), random(rng, (40, 40)), np.zeros((40, 40))
    expected, alive = a @ b @ b, [weakref.ref(a), weakref.ref(b)]
    hold(a)
    dagblas.matmul(dagblas.matmul(a, b[:, :]), b + 0, out=out)
    del a, b
    gc.collect()
    litter = [np.full((40, 40), np.nan) for _ in range(20)]
    assert all(ref() is not None for ref in alive)
    hold.release()
    # With no further call of the package.
    assert eventually(lambda: out.flags.writeable and all(ref() is None for ref in alive))
    assert_close(out, expected, "f8", 1600)
    assert np.isnan(litter).all()


def test_a_future_does_not_hold_the_operands_of_a_finished_call():
    a = np.eye(3)
    alive, future = weakref.ref(a), dagblas.matmul(dagblas.matmul(a, a), a)
    del a
    future.result()
    assert eventually(lambda: alive() is None)


def test_a_failed_future_is_collected():
    def fail():
        future = dagblas.inv(np.zeros((2, 2)))
        with pytest.raises(np.linalg.LinAlgError):
            future.result()
        return weakref.ref(future)

    alive = fail()
    assert eventually(lambda: gc.collect() >= 0 and alive() is None)


def test_borrowed_arrays_are_read_only(hold):
    gate, whole, out, fixed = np.eye(2), np.eye(4), np.eye(2), np.eye(2)
    part, fixed.flags.writeable = whole[:2, :2], False
    hold(gate)
    first = dagblas.matmul(dagblas.matmul(gate, part), fixed, out=out)
    dagblas.matmul(part, part).result()
    for array in (gate, whole, part, out):
        with pytest.raises(ValueError, match="read-only"):
            array[0, 0] = 5
    hold.release()
    first.result()
    assert all(array.flags.writeable for array in (gate, whole, part, out))
    assert not fixed.flags.writeable


def test_the_last_wait_returns_the_arrays_of_a_whole_chain():
    for _ in range(50):
        a, b, c, d = (np.eye(3) for _ in range(4))
        dagblas.blas.dgemm(1, a, b, 0, c)
        dagblas.blas.dtrsm(1, c, d).result()
        assert all(array.flags.writeable for array in (a, b, c, d))


def test_slices_of_a_borrowed_array_can_be_outputs(rng, hold):
    a, out = random(rng, (4, 3, 3)), np.zeros((5, 3, 3))
    hold(a)
    futures = [dagblas.matmul(a[i], a[i], out=out[i]) for i in range(4)]
    late = out[4]
    hold.release()
    assert all(future.result().flags.writeable for future in futures)
    dagblas.matmul(a[0], a[0], out=late).result()
    assert_close(out, (a @ a)[[0, 1, 2, 3, 0]], "f8", 3)


def test_a_wait_releases_the_gil(hold):
    a = np.eye(2)
    hold(a)
    future = dagblas.matmul(a, a)
    releaser = threading.Timer(0.01, hold.release)
    releaser.start()
    np.testing.assert_array_equal(future, a)
    releaser.join()


def test_getting_pages_changes_no_byte():
    context, array = dagblas.Context(), np.empty(5_000_001)[1:]
    array[::100_000] = np.arange(50)
    _core.populate_pages(context._handle, array, 3)
    context.sync()
    np.testing.assert_array_equal(array[::100_000], np.arange(50))


@pytest.mark.parametrize("order", "CF")
def test_page_locked_arrays(rng, order):
    a = dagblas.empty((30, 20), "f8", order)
    assert (a.shape, a.dtype, a.flags[order]) == ((30, 20), "f8", True)
    a[...] = values = random(rng, a.shape)
    future = dagblas.matmul(a.T, a)
    assert not a.flags.writeable or future.done()
    del a
    assert_close(future.result(), values.T @ values, "f8", 30)
    assert [dagblas.empty(shape).shape for shape in (0, 3, ())] == [(0,), (3,), ()]
    for error, arguments in [(ValueError, [-1]), (TypeError, [2, object]), (MemoryError, [2**58])]:
        with pytest.raises(error):
            dagblas.empty(*arguments)
