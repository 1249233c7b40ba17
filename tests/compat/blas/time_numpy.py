"""Times NumPy's matmul, solve and cholesky with and without `dagblas run`, and checks the results.

The sizes go from the largest down, so the first calls start the runtime and compile its kernels.
Under `dagblas run` no routine's first call at a size counts. The solves have one right-hand side.
"""

import argparse
import subprocess
import sys
import time

import numpy as np

SIZES = [32, 128, 512, 1024, 2048, 4096, 16384]
SECONDS_PER_SIZE, SECONDS_TOO_LONG, FEWEST_SAMPLES, FLOPS_PER_SAMPLE = 0.15, 0.6, 5, 1e7
ROUTINES = "matmul", "solve", "cholesky"


def time_calls(call, n, is_alone):
    """The last result, the seconds of the first call, and the median of a later one."""
    calls = max(1, int(FLOPS_PER_SAMPLE / n**3))
    start = time.perf_counter()
    result = call()
    first, samples, spent = time.perf_counter() - start, [], 0
    if is_alone and first > 4 * SECONDS_TOO_LONG:
        return result, first, first
    while spent < SECONDS_TOO_LONG and (len(samples) < FEWEST_SAMPLES or spent < SECONDS_PER_SIZE):
        result = None  # so that freeing it is not timed
        start = time.perf_counter()
        for _ in range(calls):
            result = call()
        samples.append((time.perf_counter() - start) / calls)
        spent += samples[-1] * calls
    return result, first, np.median(samples)


def check_product(left, right, product):
    """Some elements of the lower triangle."""
    n = len(left)
    for col, row in np.sort(np.random.default_rng(0).integers(0, n, (32, 2))):
        terms = left[row].astype(np.longdouble) * right[:, col]
        bound = n * np.finfo(left.dtype).eps * abs(terms).sum()
        assert abs(product[row, col] - terms.sum()) <= bound, n


def time_size(n, options):
    a = np.random.default_rng(n).random((n, n), options.dtype)
    a -= 0.5
    b = a[::-1].copy()
    if options.order == "F":
        a, b = a.T, b.T
    if "matmul" in options.routines:
        c, *seconds = time_calls(lambda: a @ b, n, options.alone)
        check_product(a, b, c)
        del c
        yield seconds
    if "solve" in options.routines:
        x, *seconds = time_calls(lambda: np.linalg.solve(a, b[0]), n, options.alone)
        assert abs(a @ x - b[0]).max() <= n * np.finfo(a.dtype).eps * abs(x).sum(), n
        yield seconds
    if "cholesky" in options.routines:
        np.fill_diagonal(a, n)  # only the lower triangle is read
        lower, *seconds = time_calls(lambda: np.linalg.cholesky(a), n, options.alone)
        check_product(lower, lower.T, a)
        yield seconds


def in_process(prefix, arguments):
    command = [*prefix, sys.executable, __file__, *arguments]
    lines = subprocess.check_output(command, text=True).splitlines()
    return np.array([line.split() for line in lines], float)


def compare(options, sizes):
    same = ["-" if each == options.dagblas else each for each in sys.argv[1:]]
    ways = ([], [*same, "--alone"]), ([options.dagblas, "run", "--"], same)
    rounds = [[in_process(*each) for each in ways] for _ in range(options.rounds)]
    routines = [each for each in ROUTINES if each in options.routines]
    alone, with_us = np.min(rounds, axis=0).reshape(2, len(sizes), len(routines), 2)
    print(f"NumPy {np.__version__}, {options.dtype} in order {options.order}; ", end="")
    print(f"the best median of {options.rounds} processes")
    for i, routine in enumerate(routines):
        print(f"{routine}; the first call with dagblas took {with_us[0, i, 0]:.3g} s")
        print(f"{'n':>6} {'s alone':>10} {'s with':>10} {'speed-up':>9}")
        rows = zip(sizes, alone[:, i, 1], with_us[:, i, 1], strict=True)
        for n, before, after in reversed([*rows]):
            print(f"{n:6} {before:10.3e} {after:10.3e} {before / after:9.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dagblas", help="the command's path, or - to time only this process")
    parser.add_argument("sizes", nargs="*", type=int, default=SIZES)
    parser.add_argument("--routines", nargs="+", choices=ROUTINES, default=ROUTINES)
    parser.add_argument("--dtype", choices=("float32", "float64"), default="float64")
    parser.add_argument("--order", choices="CF", default="C", help="of the inputs")
    parser.add_argument("--rounds", type=int, default=1, help="the processes of each kind")
    parser.add_argument("--alone", action="store_true", help="with -: make a long call only once")
    options = parser.parse_args()
    sizes = sorted(options.sizes, reverse=True)
    if options.dagblas != "-":
        compare(options, sizes)
        return
    for n in sizes:
        for seconds in time_size(n, options):
            print(*seconds)


main()
