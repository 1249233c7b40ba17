"""NumPy and SciPy from PyPI, unmodified, under `dagblas run`. Each has a BLAS of its own."""

import os
import re
import subprocess
import sys
import unittest
from pathlib import Path

from numpy_programs import INV_AND_CHOLESKY, MATMUL, NUMPY, SOLVE

WHEELS = "numpy==2.4.6", "scipy==1.17.1"
PYTHON = Path(os.environ["WHEELS_FOLDER"]) / "bin/python"
SKIPPED = 77

SCIPY = """
import numpy as np
from scipy.linalg import blas
random = np.random.default_rng(2)
def times(a, b):
    return np.einsum("ik,k...->i...", a, b)
for p, kind in zip("sdcz", "fdFD"):
    def draw(*shape):  # small integers, so that every result is exact
        real, imaginary = random.integers(-3, 4, (2, *shape))
        return (real + 1j * imaginary if kind in "FD" else real).astype(kind)
    def routine(name):
        return getattr(blas, p + name)
    a, b, c, x, y = draw(9, 7), draw(7, 8), draw(9, 8), draw(7), draw(7)
    lower = np.tril(draw(7, 7), -1) + np.eye(7, dtype=kind)
    equal = np.testing.assert_array_equal
    equal(routine("gemm")(2, a, b, 3, c), 2 * times(a, b) + 3 * c)
    equal(routine("syrk")(1, a), np.triu(times(a, a.T)))
    equal(routine("trsm")(1, lower, times(lower, b), lower=True), b)
    equal(routine("gemv")(1, a, x), times(a, x))
    equal(routine("dotc" if kind in "FD" else "dot")(x, y), (x.conj() * y).sum())
    equal(getattr(blas, f"i{p}amax")(x), np.argmax(abs(x.real) + abs(x.imag)))
"""
# In double precision only, so that PoCL has few kernels to compile.
SCIPY_LINALG = f"""{NUMPY.replace("fdFD", "d")}
    import scipy.linalg as linalg
    a = draw(kind, 50, 50) + 10 * np.eye(50)[::-1]
    definite = np.einsum("ik,jk->ij", a, a)
    factors, pivots = linalg.lu_factor(a)
    assert (pivots[:25] == np.arange(49, 24, -1)).all()
    check(a, linalg.lu_solve((factors, pivots), b), b, 50)
    check(a.T, linalg.lu_solve((factors, pivots), b, trans=1), b, 50)
    check(definite, linalg.cho_solve(linalg.cho_factor(definite), b), b, 50)
    upper = linalg.cholesky(definite)
    check(upper.T, upper, definite, 50)
    for matrix in a, definite:
        check(matrix, linalg.solve(matrix, b), b, 50)
        check(matrix, linalg.inv(matrix), np.eye(50), 50)
    a[:, 30], definite[40, 40] = 0, -1
    np.testing.assert_raises(linalg.LinAlgError, linalg.solve, a, b)
    np.testing.assert_raises(linalg.LinAlgError, linalg.inv, a)
    np.testing.assert_raises_regex(linalg.LinAlgError, "41", linalg.cho_factor, definite)
"""
EMPTY_SUM = """
from numpy import ones
from scipy.linalg.blas import dgemm
print(dgemm(1., ones((2, 0)), ones((0, 2)), 0., ones((2, 2))).tolist())
"""
ILLEGAL = """
import numpy as np, scipy.linalg.blas as blas
print(blas.dgemm(1., np.ones((0, 2)), np.ones((2, 2))).shape)
"""


def install_wheels():
    """Without the wheels' index the test is skipped, unless nothing may be left out."""
    install = PYTHON, "-m", "pip", "install", "-q", "--no-compile", "--only-binary=:all:", *WHEELS
    if not PYTHON.with_name("pip").exists():
        subprocess.run([sys.executable, "-m", "venv", PYTHON.parents[1]], check=False)
    if not PYTHON.exists() or subprocess.run(install, check=False).returncode != 0:
        sys.exit(1 if os.environ["DAGBLAS_TEST_REQUIRE_ALL"] == "1" else SKIPPED)


def run(*command):
    return subprocess.run(command, capture_output=True, text=True, check=False)


def launch(offload, *arguments):
    return run(os.environ["COMMAND_PATH"], "run", "--offload", offload, "--", PYTHON, *arguments)


class Wheels(unittest.TestCase):
    def counts(self, offload, code):
        """The offloaded and the forwarded calls of each routine."""
        result = launch(offload, "-c", code)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.stderr, self.stdout = result.stderr, result.stdout
        lines = re.findall(r"dagblas_blas: (\w+) offloaded=(\d+) forwarded=(\d+)\n", self.stderr)
        return {name: (int(offloaded), int(forwarded)) for name, offloaded, forwarded in lines}

    def check_ran_on_the_device(self):
        self.assertRegex(self.stderr, "cpu tasks=0 .*\n.*opencl:0 tasks=[1-9]")

    def test_matmul(self):
        counts = self.counts("always", MATMUL)
        self.check_ran_on_the_device()
        for p in "sdcz":
            self.assertGreaterEqual(counts[p + "gemm"][0], 2)
            self.assertEqual((counts[p + "syrk"], counts[p + "gemv"]), ((1, 0), (1, 0)))
        self.assertEqual({forwarded for _, forwarded in counts.values()}, {0})

    def test_numpys_solve_inv_and_cholesky(self):
        counts = self.counts("always", (SOLVE + INV_AND_CHOLESKY).replace("fdFD", "d"))
        self.check_ran_on_the_device()
        self.assertEqual((counts["dgesv"], counts["dpotrf"]), ((4, 0), (2, 0)))

    def test_scipys_factorisations(self):
        counts = self.counts("always", SCIPY_LINALG)
        self.check_ran_on_the_device()
        for name in "dgetrf", "dgetrs", "dpotrf", "dpotrs", "dpotri":
            self.assertTrue(counts[name][0] > 0 == counts[name][1], name)
        self.assertGreater(counts["dgetri"][0], 0)

    def test_scipys_blas(self):
        counts = self.counts("always", SCIPY)
        self.check_ran_on_the_device()
        for p in "sdcz":
            for name in p + "gemm", p + "syrk", p + "trsm", p + "gemv", f"i{p}amax":
                self.assertEqual(counts[name], (1, 0), name)
        self.assertEqual(counts["zdotc"], (1, 0))

    def test_small_calls_stay_with_the_wheels_own_libraries(self):
        code = MATMUL + SOLVE + INV_AND_CHOLESKY + SCIPY + SCIPY_LINALG
        counts = self.counts("auto", code + "print(open('/proc/self/maps').read())")
        self.assertEqual({offloaded for offloaded, _ in counts.values()}, {0})
        self.assertGreaterEqual(counts["dgemm"][1], 3)
        self.assertEqual(counts["zgesv"][1], 8)
        self.assertNotRegex(self.stdout, r"/libopenblas|libdagblas\.|starpu|OpenCL")

    def test_calls_that_the_reference_forbids_end_as_without_us(self):
        for code in EMPTY_SUM, ILLEGAL:
            alone, with_us = run(PYTHON, "-c", code), launch("always", "-c", code)
            self.assertEqual((with_us.returncode, with_us.stdout), (alone.returncode, alone.stdout))
            self.assertIn("dgemm offloaded=0 forwarded=1", with_us.stderr)

    def test_the_timing_script(self):
        script = Path(__file__).with_name("time_numpy.py")
        result = run(PYTHON, script, os.environ["COMMAND_PATH"], "32", "40")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertRegex(result.stdout, r"cholesky.*\n.*\n +32( +[\d.e-]+){3}\n +40 ")


install_wheels()
unittest.main()
