"""Times NumPy's `a @ b` with and without `dagblas run`, and checks each product.

The sizes go from the largest down, so the first call starts the runtime, and is timed apart.
"""

import argparse
import subprocess
import sys
import time

import numpy as np

SIZES = [size for power in range(5, 14) for size in (2**power, 3 * 2 ** (power - 1))] + [16384]
SECONDS_PER_SIZE, SECONDS_TOO_LONG, FEWEST_SAMPLES, FLOPS_PER_SAMPLE = 0.2, 3, 5, 1e7


def time_size(n, dtype):
    """The seconds of the first call, and the median of a later one."""
    random = np.random.default_rng(n)
    a, b = (random.random((n, n), dtype) - 0.5 for _ in range(2))
    calls, samples, spent = max(1, int(FLOPS_PER_SAMPLE / n**3)), [], 0
    while len(samples) < 2 or (
        spent < SECONDS_TOO_LONG and (len(samples) <= FEWEST_SAMPLES or spent < SECONDS_PER_SIZE)
    ):
        c = None  # so that freeing the last product is not timed
        start = time.perf_counter()
        for _ in range(calls):
            c = a @ b
        samples.append((time.perf_counter() - start) / calls)
        spent += samples[-1] * calls * (len(samples) > 1)
    for row, col in random.integers(0, n, (32, 2)):
        terms = a[row].astype(np.longdouble) * b[:, col]
        assert abs(c[row, col] - terms.sum()) <= n * np.finfo(dtype).eps * abs(terms).sum(), n
    return samples[0], np.median(samples[1:])


def in_process(prefix, options, sizes):
    command = [*prefix, sys.executable, __file__, "-", *map(str, sizes), "--dtype", options.dtype]
    lines = subprocess.check_output(command, text=True).splitlines()
    return np.array([line.split() for line in lines], float)


def compare(options, sizes):
    ways = [], [options.dagblas, "run", "--"]
    rounds = [[in_process(each, options, sizes) for each in ways] for _ in range(options.rounds)]
    alone, with_us = np.min(rounds, axis=0)
    print(f"NumPy {np.__version__}, {options.dtype}; the best median of {options.rounds} processes")
    print(f"First call, at n = {sizes[0]}: {alone[0, 0]:.3g} s alone, {with_us[0, 0]:.3g} s with")
    print(f"{'n':>6} {'s alone':>10} {'s with':>10} {'speed-up':>9}")
    for n, before, after in reversed([*zip(sizes, alone[:, 1], with_us[:, 1], strict=True)]):
        print(f"{n:6} {before:10.3e} {after:10.3e} {before / after:9.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dagblas", help="the command's path, or - to time only this process")
    parser.add_argument("sizes", nargs="*", type=int, default=SIZES)
    parser.add_argument("--dtype", choices=("float32", "float64"), default="float64")
    parser.add_argument("--rounds", type=int, default=2, help="the processes of each kind")
    options = parser.parse_args()
    sizes = sorted(options.sizes, reverse=True)
    if options.dagblas != "-":
        compare(options, sizes)
        return
    for n in sizes:
        print(*time_size(n, options.dtype))


main()
