import asyncio
import concurrent.futures
import threading

import numpy as np
import pytest
from support import assert_close, random

import dagblas

TIMEOUT = concurrent.futures.TimeoutError
SINGULAR = np.zeros((2, 2))


def test_a_call_returns_before_it_has_run(rng, hold):
    a, b = random(rng, (4, 3)), random(rng, (3, 5))
    hold(a)
    x = dagblas.matmul(a, b)
    y = b @ x.T
    assert (y.shape, y.ndim, y.dtype) == ((3, 4), 2, a.dtype)
    assert not y.done()
    assert repr(y) == "<dagblas.Future float64 (3, 4) pending>"
    for timeout in (0, 0.001):
        for method in (y.result, y.exception):
            with pytest.raises(TIMEOUT):
                method(timeout)
    hold.release()
    assert_close(np.asarray(y), b @ (a @ b).T, "f8", 15)
    assert x.done()
    assert y.exception() is None
    assert y.result() is y.result() is np.asarray(y)
    assert not np.shares_memory(np.array(y), y.result())
    assert np.asarray(y, "f4").dtype == "f4"
    assert float(dagblas.trace(np.eye(3))) == 3


def test_conversions_wait_for_the_values():
    a, is_open = np.zeros((4, 4), "i4"), threading.Event()
    dagblas.host_task(lambda a: is_open.wait() and a.fill(2), writes=[a])
    product = dagblas.matmul(a[::2, ::2], np.eye(2))
    is_open.set()
    np.testing.assert_array_equal(product, np.full((2, 2), 2))


def test_callbacks_run_once_and_may_wait(hold, caplog):
    a, seen, has_run = np.eye(3), [], threading.Event()
    hold(a)
    future = dagblas.matmul(a, a)
    future.add_done_callback(lambda _: 1 / 0)
    future.add_done_callback(lambda f: seen.append(next(dagblas.as_completed([f @ a])).result()))
    future.add_done_callback(lambda _: has_run.set())
    assert not seen
    hold.release()
    assert has_run.wait(100)
    np.testing.assert_array_equal(seen, [a])
    assert "ZeroDivisionError" in caplog.text
    future.add_done_callback(lambda _: seen.append(threading.current_thread()))
    assert seen[1:] == [threading.current_thread()]


def test_await_lets_the_loop_run(hold):
    a = 2 * np.eye(3)

    async def main():
        future = dagblas.matmul(a, a)
        with pytest.raises(asyncio.TimeoutError):
            await asyncio.wait_for(future, 0.001)
        asyncio.get_running_loop().call_soon(hold.release)
        return await asyncio.gather(
            future, dagblas.lu_factor(a), dagblas.inv(SINGULAR), return_exceptions=True
        )

    hold(a)
    product, (lu, pivots), error = asyncio.run(main())
    np.testing.assert_array_equal([product, lu], [a @ a, a])
    assert pivots.tolist() == [0, 1, 2]
    assert isinstance(error, np.linalg.LinAlgError)


def test_wait(hold):
    held, free = np.eye(2), np.eye(2)
    hold(held)
    late, early, bad = dagblas.matmul(held, held), dagblas.matmul(free, free), dagblas.inv(SINGULAR)
    assert dagblas.wait([late, early], return_when=dagblas.FIRST_COMPLETED) == ({early}, {late})
    assert dagblas.wait([late, early, early], timeout=0.001) == ({early}, {late})
    assert dagblas.wait([late], 0.001, dagblas.FIRST_COMPLETED).not_done == {late}
    assert bad in dagblas.wait([late, early, bad], return_when=dagblas.FIRST_EXCEPTION).done
    hold.release()
    assert dagblas.wait([late, early, bad]).done == {late, early, bad}
    assert dagblas.wait([], return_when=dagblas.FIRST_COMPLETED) == (set(), set())
    assert bad.exception()
    with pytest.raises(TypeError):
        dagblas.wait([held])


def test_as_completed(hold):
    held, free = np.eye(2), np.eye(2)
    hold(held)
    late, early = dagblas.matmul(held, held), [dagblas.matmul(free, free) for _ in range(50)]
    with pytest.raises(TIMEOUT):
        next(dagblas.as_completed([late], timeout=0.001))
    order = dagblas.as_completed([late, *early, late])
    assert {next(order) for _ in early} == set(early)
    hold.release()
    assert list(order) == [late]


def test_an_error_follows_the_chain_even_once_it_is_known():
    bad = dagblas.inv(SINGULAR)
    error = bad.exception()
    later = [dagblas.matmul(bad, bad), dagblas.matmul(bad, bad, alpha=0), dagblas.norm(bad.T)]
    assert [future.exception() for future in later] == [error] * 3
    assert dagblas.matmul(SINGULAR, SINGULAR).exception() is None


def test_an_unseen_error_follows_the_array():
    a, b = -np.eye(3), np.ones((3, 1))
    dagblas.wait([dagblas.blas.dpotrf(a)])
    assert isinstance(dagblas.blas.dpotrs(a, b).exception(), np.linalg.LinAlgError)
    a[...], b[...] = np.eye(3), 1
    np.testing.assert_array_equal(dagblas.blas.dpotrs(a, b), np.ones((3, 1)))


def test_sync_raises_what_nobody_has_seen():
    with dagblas.Context() as context:
        dagblas.inv(SINGULAR)
    dagblas.sync()
    with pytest.raises(np.linalg.LinAlgError):
        context.sync()
    context.sync()


def test_a_long_chain(hold):
    one = np.ones((1, 1))
    hold(one)
    x = one
    with dagblas.Context(workers="cpu"):
        for _ in range(5000):
            x = dagblas.matmul(x, one)
    hold.release()
    assert x.result() == 1
    assert one.flags.writeable


def test_many_threads_share_futures(rng, hold):
    a = random(rng, (12, 12))
    hold(a)
    shared = dagblas.matmul(a, a)

    def work(i):
        own = dagblas.matmul(shared, a, alpha=i)
        if i == 5:
            hold.release()
        return shared.result(), own.result()

    with concurrent.futures.ThreadPoolExecutor(6) as pool:
        for i, (square, cube) in enumerate(pool.map(work, range(120))):
            assert_close(square, a @ a, "f8", 12)
            assert_close(cube, i * a @ a @ a, "f8", 144)


def test_host_tasks_take_their_turn(rng):
    a, b = random(rng, (5, 5)), np.zeros((3, 5, 10))[..., ::2]

    def spread(square, b):
        b += square
        return square.flags.writeable, threading.current_thread()

    task = dagblas.host_task(spread, reads=[dagblas.matmul(a, a)], writes=[b])
    assert_close(dagblas.matmul(b, a).result(), np.stack([a @ a @ a] * 3), "f8", 25)
    assert task.result()[0] is False
    assert task.result()[1] is not threading.current_thread()


def test_a_host_tasks_exception_reaches_later_calls():
    a = np.eye(2)
    task = dagblas.host_task(lambda _: {}["key"], writes=[a])
    with pytest.raises(KeyError):
        dagblas.matmul(a, a).result()
    assert isinstance(task.exception(), KeyError)


def test_a_host_task_may_submit_but_not_wait(hold):
    a, held = np.eye(2), np.eye(2)
    hold(held)
    task = dagblas.host_task(lambda: dagblas.matmul(held, held).result())
    assert isinstance(task.exception(), dagblas.Error)
    inner = dagblas.host_task(lambda a: dagblas.matmul(a, a), writes=[a]).result()
    np.testing.assert_array_equal(inner, a)
