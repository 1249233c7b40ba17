"""Where work runs, and which bytes travel. On the CPU, none do."""

import asyncio

import numpy as np
import pytest
from support import ON_DEVICE, Traffic, assert_close, definite, random, regular

import dagblas
from dagblas import _core, _residence

N = 96
MATRIX = N * N * 8 * ON_DEVICE


@pytest.mark.parametrize("tile", [0, 32])
def test_a_result_travels_only_when_asked_for(rng, tile, on_the_chosen_worker):
    a, b, triangle = random(rng, (N, N)), random(rng, (N, N)), np.tril(regular(rng, (N, N)))
    traffic = Traffic()
    with dagblas.Context(tile=tile):
        x = dagblas.matmul(a, b)
        assert x.exception() is None  # so that the chain cannot win a mere race
        y = dagblas.solve_triangular(triangle, x, lower=True)
        z = dagblas.add(y, y.T)
    expected = np.linalg.solve(triangle, a @ b)
    assert_close(z.result(), expected + expected.T, "f8", N)
    assert traffic.bytes_out == MATRIX
    assert traffic.bytes_in <= 3 * MATRIX
    assert_close(x.result(), a @ b, "f8", N)
    del x, y, z
    dagblas.sync()
    assert traffic.bytes_out == 2 * MATRIX


def test_factors_and_stacks_stay(rng, on_the_chosen_worker):
    a, b, stack = definite(rng, (N, N)), random(rng, (N, N)), random(rng, (36, 16, 16))
    traffic = Traffic()
    square = dagblas.matmul(a, a)
    x = dagblas.lu_solve(dagblas.lu_factor(square), b)
    x = dagblas.solve(dagblas.inv(dagblas.cholesky(square)), x)
    expected = np.linalg.cholesky(a @ a) @ np.linalg.solve(a @ a, b)
    assert_close(x.result(), expected, "f8", N)
    assert MATRIX <= traffic.bytes_out <= 1.1 * MATRIX  # with the pivots
    traffic = Traffic()
    cubes = dagblas.matmul(dagblas.matmul(stack, stack), stack)
    assert_close(cubes.result(), stack @ stack @ stack, "f8", 256)
    assert traffic.bytes_out == MATRIX


def test_a_result_does_not_wait_for_its_readers(rng, hold):
    a, gate = random(rng, (8, 8)), np.eye(8)
    hold(gate)
    x = dagblas.matmul(a, a)
    y = dagblas.matmul(x, gate)
    assert_close(x.result(100), a @ a, "f8", 8)
    assert not x.result().flags.writeable
    hold.release()
    assert_close(y.result(), a @ a, "f8", 8)
    assert x.result().flags.writeable


def test_every_way_to_ask(rng):
    async def by_await(future):
        await future

    a = random(rng, (N, N))
    for ask in (
        np.asarray,
        lambda future: list(dagblas.as_completed([future])),
        lambda future: asyncio.run(by_await(future)),
        lambda future: future.fetch() and dagblas.sync(),
    ):
        traffic, future = Traffic(), dagblas.matmul(a, a)
        dagblas.wait([future])
        assert traffic.bytes_out == 0
        ask(future)
        assert traffic.bytes_out == MATRIX


def test_results_may_come_home_unasked(rng):
    a, traffic = random(rng, (N, N)), Traffic()
    dagblas.wait([dagblas.matmul(a, a, ctx=dagblas.Context(keep_results=False))])
    assert traffic.bytes_out == MATRIX


@pytest.mark.parametrize("device_is_faster", [False, True])
def test_beside_the_cpu_only_large_results_of_a_faster_device_stay(monkeypatch, device_is_faster):
    monkeypatch.setattr(
        _core, "gemm_rate", lambda worker, _: 1 + ((worker > 0) == device_is_faster)
    )
    small, large = np.eye(8), np.eye(256)
    with dagblas.Context(workers="cpu,opencl" if ON_DEVICE else "cpu"):
        futures = [dagblas.matmul(small, small), dagblas.matmul(large, large)]
        futures.append(dagblas.add(futures[1], large))
        with dagblas.keep(small):
            futures.append(dagblas.matmul(small, small))
    stays = ON_DEVICE and device_is_faster
    assert [f._residence is not None for f in futures] == [False, stays, stays, ON_DEVICE]
    for future, expected in zip(futures, (small, large, 2 * large, small), strict=True):
        np.testing.assert_array_equal(future, expected)


def test_a_large_result_is_cut_so_that_its_copies_overlap_its_work(
    rng, monkeypatch, on_the_chosen_worker
):
    monkeypatch.setattr(_residence, "LARGE_BYTES", 1 << 20)
    monkeypatch.setattr(_residence, "PAGE_THREADS", 2)
    a, b, traffic = random(rng, (2100, 2)), random(rng, (2, 1100)), Traffic()
    assert_close(dagblas.matmul(a, b).result(), a @ b, "f8", 2)
    assert traffic.device_tasks == 2 * ON_DEVICE


def test_kept_arrays_are_uploaded_once(rng, on_the_chosen_worker):
    a, x, total = random(rng, (N, N)), random(rng, N), np.zeros((N, N))
    traffic = Traffic()
    with dagblas.keep(a, x, total):
        assert not a.flags.writeable
        for _ in range(3):
            assert_close(dagblas.matmul(a.T, x).result(), a.T @ x, "f8", N)
        first = dagblas.add(total, a, out=total)
        np.testing.assert_array_equal(first.result(), a)
        for _ in range(3):
            dagblas.add(total, a, out=total).exception()
    assert all(array.flags.writeable for array in (a, x, total))
    assert_close(total, 4 * a, "f8", 4)
    assert traffic.bytes_in == 2 * MATRIX + MATRIX // N
    assert traffic.bytes_out == 2 * MATRIX + 3 * MATRIX // N


def test_keep_ends_cleanly():
    a = np.eye(4)
    with pytest.raises(KeyError), dagblas.keep(a):
        dagblas.blas.dscal(2, a[0])
        raise KeyError
    assert a[0, 0] == 2
    with pytest.raises(ValueError, match="overlap"), dagblas.keep(a, a[:2]):
        pass
    with pytest.raises(ValueError, match="strides"), dagblas.keep(a[::2, ::2]):
        pass
    with pytest.raises(np.linalg.LinAlgError), dagblas.keep(a):
        dagblas.blas.dscal(-1, a[0])
        dagblas.blas.dpotrf(a)
    assert a.flags.writeable


def test_contexts_choose_workers_and_tiles():
    a = np.eye(8)
    with dagblas.Context(workers="cpu", tile=4, priority=3, math="ieee"):
        for context, tasks in ((None, 8), (dagblas.Context(workers="cpu"), 1)):
            traffic = Traffic()
            np.testing.assert_array_equal(dagblas.matmul(a, a, ctx=context), a)
            assert (traffic.cpu_tasks, traffic.device_tasks) == (tasks, 0)
    traffic = Traffic()
    dagblas.matmul(a, a).result()
    assert traffic.device_tasks == ON_DEVICE
    assert [worker.name for worker in dagblas.workers()] == ["cpu", "opencl:0"][: 1 + ON_DEVICE]
    for options in ({"workers": "cuda"}, {"tile": -1}, {"math": "fast"}):
        with pytest.raises(ValueError, match=next(iter(options))):
            dagblas.Context(**options)
