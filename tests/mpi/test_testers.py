"""ScaLAPACK's own testers, as Debian builds them, with libdagblas_scalapack preloaded."""

import os
import re
import subprocess
import tempfile
import unittest
from collections import Counter
from pathlib import Path

TESTERS = Path(os.environ["TESTERS"])
ON_CPU = os.environ["DAGBLAS_WORKERS"] == "cpu"
PRELOAD = ["env", f"LD_PRELOAD={os.environ['DROP_IN']}", "DAGBLAS_STATS=1"]
ALWAYS = [*PRELOAD, "DAGBLAS_OFFLOAD=always"]
REAL = ("gemm", "symm", "syrk", "syr2k", "trmm", "trsm")
COMPLEX = (*REAL, "hemm", "herk", "her2k")

# What Debian's input leaves out, for its four problems. One has a first block that we lack.
OTHER_PROBLEMS = {
    "DIAG": "'U' 'N' 'U' 'N'",
    "SIDE": "'R' 'R' 'L' 'R'",
    "TRANSA": "'T' 'N' 'T' 'N'",
    "IMB_A": "1 3 6 3",
    "INB_B": "2 5 1 9",
    "IMB_C": "3 2 6 1",
    "NB_C": "7 5 8 4",
    "JB": "2 3 1 9",
}


def run(program, data, ranks, launcher, changes=None, outside=()):
    text = (TESTERS / data).read_text()
    for name, values in (changes or {}).items():
        text, count = re.subn(rf"^.*(?=\tvalues of {name}$)", values, text, flags=re.M)
        assert count == 1, name
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / Path(data).name).write_text(text)
        command = [*outside, os.environ["MPIEXEC"], "-n", str(ranks), *launcher, TESTERS / program]
        return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True)


def offloaded(result):
    """By routine, over all ranks."""
    counts = Counter()
    for name, calls in re.findall(r"dagblas_scalapack: (\w+) offloaded=(\d+)", result.stderr):
        counts[name] += int(calls)
    return counts


class Testers(unittest.TestCase):
    def check_level3(self, letter, launcher, changes=None, outside=()):
        data = f"PBLAS/P{letter.upper()}BLAS3TST.dat"
        result = run(f"PBLAS/{letter}pb3tst", data, 4, launcher, changes, outside)
        self.assertIn("Error-exit tests completed", result.stdout)
        self.assertNotRegex(result.stdout, r"ERROR|FAILED +\*")
        names = [f"p{letter}{family}" for family in (REAL if letter in "sd" else COMPLEX)]
        for name in names:
            self.assertRegex(result.stdout, rf"\| +{name.upper()} +16 +16 +0 +0\n")
        return [offloaded(result)[name] for name in names], result.stderr

    def test_level3(self):
        """Four problems on grids of 4, 2, 2 and 4 ranks, each in several steps."""
        for letter in "sdcz" if ON_CPU else "d":
            with self.subTest(letter):
                counts, errors = self.check_level3(letter, [*ALWAYS, "DAGBLAS_TILE=8"])
                self.assertGreaterEqual(min(counts), 4 * 12)
                self.assertRegex(errors, "cpu tasks=[1-9]" if ON_CPU else "opencl:0 tasks=[1-9]")
                self.assertNotRegex(errors, "opencl" if ON_CPU else "cpu tasks=[1-9]")

    def test_other_sides_and_first_blocks(self):
        counts, _ = self.check_level3("d", [*ALWAYS, "DAGBLAS_TILE=6"], OTHER_PROBLEMS)
        self.assertEqual(min(counts), 3 * 12)

    @unittest.skipUnless(ON_CPU, "the workers do not matter")
    def test_small_calls_are_forwarded(self):
        counts, errors = self.check_level3("d", PRELOAD)
        self.assertEqual(set(counts), {0})
        self.assertRegex(errors, r"dagblas_scalapack: pdgemm offloaded=0 forwarded=[1-9]")
        self.assertNotIn("tasks=", errors)

    @unittest.skipUnless(ON_CPU, "the workers do not matter")
    def test_one_rank_without_a_runtime(self):
        spoil = 'test "$OMPI_COMM_WORLD_RANK" = 0 && export DAGBLAS_TILE=wrong; exec "$0"'
        counts, errors = self.check_level3("d", [*ALWAYS, "sh", "-c", spoil])
        self.assertEqual(set(counts), {0})
        self.assertEqual(len(re.findall("no call is offloaded: .*DAGBLAS_TILE", errors)), 1)

    @unittest.skipUnless(ON_CPU, "the workers do not matter")
    def test_dagblas_run(self):
        command = [os.environ["DAGBLAS"], "run", "--offload", "always", "--keep-libraries", "--"]
        self.assertGreaterEqual(min(self.check_level3("d", command)[0]), 4 * 12)
        counts, errors = self.check_level3(
            "d", ["env", "OMPI_COMM_WORLD_LOCAL_SIZE=2"], {}, command
        )
        self.assertEqual(set(counts), {0})
        self.assertIn("the job spans several nodes", errors)

    def test_cholesky(self):
        """On one rank, since this tester fails by itself on several."""
        for letter in "sdcz" if ON_CPU else "d":
            with self.subTest(letter):
                result = run(f"x{letter}llt", "LLT.dat", 1, ALWAYS)
                self.assertIn(" 108 tests completed and passed", result.stdout)
                self.assertIn(" 0 tests completed and failed", result.stdout)
                self.assertEqual(offloaded(result)[f"p{letter}potrf"], 12)
                self.assertGreaterEqual(offloaded(result)[f"p{letter}potrs"], 108)


if __name__ == "__main__":
    unittest.main()
