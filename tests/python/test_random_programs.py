"""Threads that use, drop, await and fail futures at random, while the GIL changes hands often."""

import concurrent.futures
import gc
import os
import sys
import threading

import numpy as np
import pytest
from support import assert_close, pick, random

import dagblas

N = 12
STEPS = int(os.environ.get("DAGBLAS_TEST_STEPS", "300"))


@pytest.fixture
def restless_interpreter():
    interval, thresholds = sys.getswitchinterval(), gc.get_threshold()
    sys.setswitchinterval(1e-5)
    gc.set_threshold(5, 10, 10**6)
    yield
    sys.setswitchinterval(interval)
    gc.set_threshold(*thresholds)


def combine(rng, a, x, b, y):
    """A new future with its value, which is None if it must fail. All have norms of at most 1."""
    if x is None or y is None:
        return dagblas.matmul(a, b), None
    return pick(
        rng,
        [
            lambda: (dagblas.matmul(a, b), x @ y),
            lambda: (dagblas.matmul(a.T, b, out=np.empty((N, N))), x.T @ y),
            lambda: (dagblas.add(a, b.T, alpha=0.5, beta=-0.5), (x - y.T) / 2),
            lambda: (dagblas.blas.dgemm(1, a, b, 0, np.empty((N, N))), x @ y),
            lambda: (
                dagblas.solve(dagblas.shift_diagonal(a, 3), b),
                np.linalg.solve(x + 3 * np.eye(N), y),
            ),
            lambda: (dagblas.inv(dagblas.multiply(a, 0)), None),
        ],
    )()


def check(future, value):
    if value is None:
        assert isinstance(future.exception(), np.linalg.LinAlgError)
    else:
        assert_close(future.result(), value, "f8", 100)


def run_program(seed, pool, arrays):
    rng, calls_back = np.random.default_rng(seed), []
    with dagblas.Context(tile=pick(rng, [0, 8])) as context:
        for _ in range(STEPS):
            array = pick(rng, arrays)
            future, value = combine(rng, *pick(rng, pool), *pick(rng, [*pool, (array, array)]))
            pool[rng.integers(len(pool))] = (
                (array, array) if rng.random() < 0.4 else (future, value)
            )
            action = rng.integers(12)
            if action == 0:
                check(future, value)
            elif action == 1:
                check(next(dagblas.as_completed([future])), value)
            elif action == 2:
                calls_back.append(threading.Event())
                future.add_done_callback(lambda _, event=calls_back[-1]: event.set())
            elif action == 3 and value is not None:
                assert_close(dagblas.host_task(np.copy, reads=[future]).result(), value, "f8", 100)
            elif action == 4:
                dagblas.wait([future.fetch()], timeout=1e-4)
    assert all(event.wait(100) for event in calls_back)
    return context


def drain(context):
    while True:
        try:
            return context.sync()
        except np.linalg.LinAlgError:
            continue


def test_random_programs(rng, restless_interpreter):
    arrays = [np.linalg.qr(random(rng, (N, N)))[0] for _ in range(5)]
    originals, pool = np.array(arrays), [(array, array) for array in arrays]
    with concurrent.futures.ThreadPoolExecutor(3) as threads:
        contexts = list(threads.map(lambda seed: run_program(seed, pool, arrays), range(3)))
    for context in contexts:
        drain(context)
    assert all(array.flags.writeable for array in arrays)
    np.testing.assert_array_equal(arrays, originals)
