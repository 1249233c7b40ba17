"""Times calls from Python beside the same calls from C, and a large product beside CuPy's."""

import argparse
import ctypes
import importlib
import statistics
import time
from collections.abc import Callable

import numpy as np

import dagblas
from dagblas._types import Array

Case = Callable[[], object]


def from_c(library: ctypes.CDLL, name: str, calls: int, a: Array, b: Array, c: Array) -> Array:
    sizes, addresses = map(ctypes.c_int64, (calls, len(a))), (x.ctypes for x in (a, b, c))
    if status := library.call_and_wait(name.encode(), *sizes, *addresses):
        raise RuntimeError(f"{name} returned {status}")
    return c


def median_seconds(cases: dict[str, Case], rounds: int) -> dict[str, float]:
    """The cases take turns, after a round that does not count. Freeing a result is not timed."""
    times: dict[str, list[float]] = {name: [] for name in cases}
    for _ in range(rounds + 1):
        for name, case in cases.items():
            start, result = time.perf_counter(), case()
            times[name].append(time.perf_counter() - start)
            del result
    return {name: statistics.median(each[1:]) for name, each in times.items()}


def small_calls(library: ctypes.CDLL, n: int = 8, calls: int = 300) -> None:
    a, b, c = np.eye(n), np.ones((n, n)), np.empty((n, n))
    future = dagblas.matmul(a, a)

    def repeated(call: Callable[[], dagblas.Future[Array]]) -> Case:
        def case() -> None:
            for _ in range(calls):
                call().result()

        return case

    cases: dict[str, Case] = {
        "C: dgemm": lambda: from_c(library, "dgemm", calls, a, b, c),
        "matmul": repeated(lambda: dagblas.matmul(a, b)),
        "matmul, out=": repeated(lambda: dagblas.matmul(a, b, out=c)),
        "blas.dgemm": repeated(lambda: dagblas.blas.dgemm(1, a, b, 0, c)),
        "matmul of a future": repeated(lambda: dagblas.matmul(future, b)),
        "C: dtrsm": lambda: from_c(library, "dtrsm", calls, a, b, c),
        "solve_triangular": repeated(lambda: dagblas.solve_triangular(a, b)),
        "solve_triangular of a future": repeated(lambda: dagblas.solve_triangular(a, future)),
        "C: dpotrf": lambda: from_c(library, "dpotrf", calls, a, b, c),
        "cholesky": repeated(lambda: dagblas.cholesky(a)),
        "C: dgesv": lambda: from_c(library, "dgesv", calls, a, b, c),
        "solve": repeated(lambda: dagblas.solve(a, b)),
    }
    for name, seconds in median_seconds(cases, 21).items():
        print(f"n = {n}, {name}: {seconds / calls * 1e6:.1f} us", flush=True)


def large_product(library: ctypes.CDLL, n: int, *, with_cupy: bool) -> None:
    rng = np.random.default_rng(1)
    a, b, c = rng.random((n, n)), rng.random((n, n)), np.empty((n, n))
    cases: dict[str, Case] = {
        "C, new array": lambda: from_c(library, "dgemm", 1, a, b, np.empty((n, n))),
        "matmul": lambda: dagblas.matmul(a, b).result(),
        "C, same array": lambda: from_c(library, "dgemm", 1, a, b, c),
        "matmul, out=": lambda: dagblas.matmul(a, b, out=c).result(),
    }
    x = rng.random(n)
    np.testing.assert_allclose(dagblas.matmul(a, b).result() @ x, a @ (b @ x), rtol=1e-12)
    times = median_seconds(cases, 3)
    if with_cupy:
        cupy = importlib.import_module("cupy")
        times |= median_seconds(
            {"CuPy": lambda: cupy.asnumpy(cupy.asarray(a) @ cupy.asarray(b))}, 2
        )
    for name, seconds in times.items():
        print(f"n = {n}, {name}: {seconds * 1e3:.0f} ms", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", help="lib/libpython_from_c.so of the build tree")
    parser.add_argument("--size", type=int, help="the order of a large product")
    parser.add_argument("--cupy", action="store_true")
    options = parser.parse_args()
    library = ctypes.CDLL(options.library)
    small_calls(library)
    if options.size:
        large_product(library, options.size, with_cupy=options.cupy)


if __name__ == "__main__":
    main()
