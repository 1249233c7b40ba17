"""The BLAS drop-in under Python: NumPy's results, its symbols, and what it prints."""

import os
import re
import subprocess
import sys
import unittest

from numpy_programs import INV_AND_CHOLESKY, MATMUL, SOLVE
from preloading import run, statistic

REFERENCE_LAPACK = os.environ["NETLIB_FOLDER"] + "/../lapack"

CALLER = """
from ctypes import *
blas, x = CDLL(None), (c_double * 4)(1, 2, 3, 4)
def at(n): return byref(c_int(n))
"""
DDOT = CALLER + "blas.cblas_ddot.restype = c_double; print(blas.cblas_ddot(2, x, 1, x, 1))"


def python(code, **variables):
    return run([sys.executable, "-c", code], **variables)


def exports(library):
    listing = subprocess.check_output(["nm", "--dynamic", "--defined-only", library], text=True)
    return {name for *_, name in map(str.split, listing.splitlines()) if name[0] != "_"}


class NumPy(unittest.TestCase):
    def check_offloaded(self, code, calls, **variables):
        result = python(code, DAGBLAS_OFFLOAD="always", **variables)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertGreaterEqual(statistic(result, "opencl:0 tasks"), calls)
        self.assertEqual(statistic(result, "cpu tasks"), 0)

    def test_matmul(self):
        self.check_offloaded(MATMUL, 20)

    def test_solve(self):
        self.check_offloaded(SOLVE.replace("fdFD", "d"), 1)

    def test_every_precision_with_either_lapack(self):
        for variables in {}, {"LD_LIBRARY_PATH": REFERENCE_LAPACK}:
            for offload, way in ("always", "offloaded"), ("auto", "offloaded=0 forwarded"):
                code = SOLVE + INV_AND_CHOLESKY
                result = python(code, DAGBLAS_OFFLOAD=offload, DAGBLAS_WORKERS="cpu", **variables)
                self.assertEqual(result.returncode, 0, result.stderr)
                for p in "dz":  # NumPy widens the others
                    self.assertEqual(statistic(result, f"{p}gesv {way}"), 8)
                    self.assertEqual(statistic(result, f"{p}potrf {way}"), 4)

    def test_small_calls_load_nothing(self):
        result = python(MATMUL + SOLVE + "print(open('/proc/self/maps').read())", DAGBLAS_STATS="")
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        self.assertIn("libdagblas_blas", result.stdout)
        self.assertNotRegex(result.stdout, r"libdagblas\.|starpu|OpenCL")

    def test_illegal_arguments_reach_its_handler(self):
        code = """
import numpy as np, numpy.linalg.lapack_lite as lapack
a = np.ones((1, 1))
lapack.dorgqr(1, 1, 1, a, 0, a, a, 0, 0)
"""
        # Debian 12's NumPy has a handler that raises ValueError. Debian 13's leaves it to LAPACK.
        for variables in {}, {"LD_LIBRARY_PATH": REFERENCE_LAPACK}:
            alone, preloaded = (
                (result.returncode, result.stdout + result.stderr)
                for result in (
                    python(code, LD_PRELOAD=preload, DAGBLAS_STATS="", **variables)
                    for preload in ("", os.environ["DROP_IN"])
                )
            )
            self.assertRegex(alone[1], "DORGQR .* 5 ")
            self.assertEqual(preloaded, alone)


class Interface(unittest.TestCase):
    def test_exports_are_the_references_gemmt_and_lapacks_under_every_name(self):
        gemmt = {f"{p}gemmt{r}" for p in "sdcz" for r in ("", "r")}
        plain = exports(os.environ["NETLIB_FOLDER"] + "/libblas.so.3")
        plain |= {form.format(name) for name in gemmt for form in ("{}_", "cblas_{}")}
        lapack = ["potrf", "potrs", "posv", "potri", "trtri", "getrf", "getrs", "gesv", "getri"]
        plain |= {f"{p}{name}_" for p in "sdcz" for name in lapack}
        routines = {name for name in plain if not re.search("xerbla|lsame|cabs1|sub_$|[A-Z]", name)}
        forms = "{}64_", "scipy_{}", "scipy_{}64_"
        renamed = {form.format(name) for name in routines for form in forms}
        renamed |= {f"{name}_64" for name in routines if name.startswith("cblas")}
        self.assertEqual(exports(os.environ["DROP_IN"]), plain | renamed | {"dlclose"})

    def test_statistics_have_the_totals_and_a_line_for_each_routine(self):
        code = DDOT + "; blas.dscal_(at(1), x, x, at(1)); blas.cblas_ddot64_(None, x, 1, x, 1)"
        self.assertEqual(
            python(code).stderr,
            "dagblas_blas: offloaded=0 forwarded=3\n"
            "dagblas_blas: ddot offloaded=0 forwarded=2\n"
            "dagblas_blas: dscal offloaded=0 forwarded=1\n",
        )

    def test_an_integer_that_the_system_cannot_take_is_not_cut(self):
        call = "blas.cblas_dscal64_(c_int64(1), c_double(2), x, c_int64(2**32 + 1)); print(x[:2])"
        result = python(CALLER + call, DAGBLAS_OFFLOAD="never")
        self.assertEqual(result.stdout, "[nan, 2.0]\n")
        self.assertIn("needs 64 bits", result.stderr)

    def test_default_handlers_name_the_argument_and_return(self):
        calls = {
            "dger_(at(1), at(-1), x, x, at(1), x, at(1), x, at(1))": r"DGER\b.* 2\b|2 .*DGER",
            "cblas_dger(101, 1, -1, c_double(1), x, 1, x, 1, x, 1)": "Parameter 3 .* cblas_dger ",
            "cblas_dger(0, 1, 1, c_double(1), x, 1, x, 1, x, 1)": "Parameter 1 .* cblas_dger ",
            "xerbla_array_(b'DGETRF???', at(6), at(4))": r"DGETRF .* 4\b|4 .*DGETRF ",
        }
        for call, message in calls.items():
            with self.subTest(call):
                result = python(f"{CALLER}blas.{call}; assert x[:] == [1, 2, 3, 4]")
                self.assertEqual(result.returncode, 0, result.stderr)
                self.assertRegex(result.stdout + result.stderr, message)

    def test_never_does_not_start_the_runtime(self):
        for never in "never", "NEVER", "off", "0":
            result = python(DDOT, DAGBLAS_OFFLOAD=never)
            self.assertEqual((result.stdout, statistic(result, "forwarded")), ("5.0\n", 1))
            self.assertNotIn("tasks", result.stderr)

    def test_settings_as_people_type_them(self):
        result = python(DDOT, DAGBLAS_OFFLOAD="Always\r", DAGBLAS_STATS="true")
        self.assertEqual(statistic(result, "offloaded"), 1)

    def test_a_wrong_setting_is_named_and_the_call_is_served(self):
        for name, variables in {
            "DAGBLAS_OFFLOAD": {"DAGBLAS_OFFLOAD": "sometimes"},
            "DAGBLAS_TILE": {"DAGBLAS_OFFLOAD": "always", "DAGBLAS_TILE": "wide"},
        }.items():
            result = python(DDOT, **variables)
            self.assertEqual(result.stdout, "5.0\n")
            self.assertIn(name, result.stderr)

    def test_without_a_system_blas_no_number_is_returned(self):
        for host, reason in (os.environ["DROP_IN"], "itself"), ("libm.so.6", "not a BLAS"):
            result = python(DDOT, DAGBLAS_HOST_BLAS=host)
            self.assertEqual((result.returncode, result.stdout), (0, "nan\n"))
            self.assertRegex(result.stderr, f"cblas_ddot has no .*DAGBLAS_HOST_BLAS.*{reason}")

    def test_the_default_xerbla_needs_no_systemblas(self):
        for m, message, after in (
            (1, "dger_ has no result: .*DAGBLAS_HOST_BLAS", "[nan, 2.0, 3.0, 4.0]\n"),
            (-1, "Parameter 1 to routine DGER ", "[1.0, 2.0, 3.0, 4.0]\n"),
        ):
            call = f"dger_(at({m}), at(1), x, x, at(1), x, at(1), x, at(1))"
            result = python(f"{CALLER}blas.{call}; print(x[:])", DAGBLAS_HOST_BLAS="libm.so.6")
            self.assertEqual((result.returncode, result.stdout), (0, after))
            self.assertRegex(result.stderr, message)


unittest.main()
