"""Runs the dagblas command and the plot script as a user would."""

import csv
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

SOURCE = Path(os.environ["SOURCE_DIR"])
ROUTINES = "gemm trsm trmm symm syrk syr2k gemv symv axpy dot nrm2 gemm_batch_strided"


def run(*command, **environment):
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)


def dagblas(arguments, **environment):
    return run(os.environ["COMMAND_PATH"], *arguments.split(), **environment)


def column(rows, *names):
    return [" ".join(row[name] for name in names) for row in rows]


class Case(unittest.TestCase):
    def output(self, arguments, **environment):
        result = dagblas(arguments, **environment)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def rows(self, arguments):
        text = self.output(f"bench --csv --runs 2 {arguments}")
        rows = list(csv.DictReader(text.splitlines()))
        self.assertEqual(set(column(rows, "check")), {"ok"}, text)
        return rows


class Usage(Case):
    def test_version(self):
        self.assertEqual(self.output("--version"), f"dagblas {os.environ['VERSION']}\n")

    def test_help(self):
        for command in ("", "info", "bench", "tune"):
            self.assertIn(f"Usage: dagblas {command}", self.output(f"{command} --help"))

    def test_manual_page_has_every_option(self):
        page = (SOURCE / "tools/dagblas/dagblas.1.in").read_text().replace("\\-", "-")
        helps = self.output("bench --help") + self.output("tune --help")
        options = set(re.findall(r"^  (--[a-z-]+)", helps, re.MULTILINE))
        self.assertEqual(
            options, set(re.findall(r"^\.BI? (--[a-z-]+)(?: \"|$)", page, re.M)) - {"--version"}
        )

    def test_bad_arguments_are_named_and_nothing_runs(self):
        for arguments, message in {
            "": "Usage:",
            "frob": "unknown command 'frob'",
            "--frob": "unknown option '--frob'",
            "info now": "'now'",
            "bench xgemm": "invalid routine 'xgemm'",
            "bench --frob": "unknown option '--frob'",
            "bench --size": "--size needs a value",
            "bench --size 0": "invalid --size '0'",
            "bench --size -5": "invalid --size '-5'",
            "bench --size 8,": "invalid --size ''",
            "bench --size 1x2x3x4": "invalid --size '1x2x3x4'",
            "bench --size 9:3": "invalid --size '9:3'",
            "bench --size 1:9:0": "invalid --size '1:9:0'",
            "bench --size 99999999999999999999": "invalid --size",
            "bench --size 1:1000000:1": "more than 128 values",
            "bench --size 2000000000": "too large",
            "bench --precision=q": "invalid --precision 'q'",
            "bench --trans NX": "invalid --trans 'NX'",
            "bench --data disk": "invalid --data 'disk'",
            "bench --peers mkl": "invalid --peers 'mkl'",
            "bench --runs 0": "invalid --runs '0'",
            "bench --seconds nan": "invalid --seconds 'nan'",
            "bench --csv=no": "--csv takes no value",
            "bench symv --precision z": "BLAS has no symv",
            "bench --size 8 + trsm --side up": "invalid --side 'up'",
        }.items():
            with self.subTest(arguments):
                result = dagblas(arguments)
                self.assertEqual((result.returncode, result.stdout), (2, ""))
                self.assertIn(message, result.stderr)

    def test_what_the_machine_lacks_is_an_error(self):
        for arguments, message in {
            "--size 4000000": "this machine has",
            "--size 8 --data device --device 63": "no OpenCL device 63",
            "--size 8 --workers abacus": "abacus",
        }.items():
            with self.subTest(arguments):
                result = dagblas(f"bench --peers none {arguments}")
                self.assertEqual(result.returncode, 1)
                self.assertIn(message, result.stderr)


class Info(Case):
    def test_lists_topology_devices_and_workers(self):
        text = self.output("info")
        for pattern in (
            r"NUMA node 0: \d",
            r"device 0: \w",
            "dgemm: portable",
            r"cpu: .* cores",
            r"opencl:0: \w",
        ):
            self.assertRegex(text, pattern)

    def test_works_without_a_driver(self):
        with tempfile.TemporaryDirectory() as empty:
            text = self.output("info", OCL_ICD_VENDORS=empty, DAGBLAS_WORKERS="cpu,gpu")
        self.assertIn("OpenCL devices\n  none\n", text)
        self.assertNotIn("opencl:0", text)


class HostBench(Case):
    def test_every_routine_in_every_precision(self):
        rows = self.rows(
            f"{ROUTINES} --precision h,s,d,c,z --size 21x34x9 --batch 3 --workers cpu --peers blas"
        )
        libraries = column(rows, "library")
        self.assertEqual((libraries.count("dagblas"), libraries.count("blas")), (58, 42))

    def test_lists_ranges_and_groups(self):
        rows = self.rows(
            "dgemm --size 4:16,5:11:6,2x3x4 --workers cpu --peers none "
            "+ dtrsm --size 6x7 --side left,right --trans all"
        )
        self.assertEqual(
            column(rows, "m", "n", "k", "case"),
            [
                "4 4 4 NN",
                "8 8 8 NN",
                "16 16 16 NN",
                "5 5 5 NN",
                "11 11 11 NN",
                "2 3 4 NN",
                "6 7 0 LLN",
                "6 7 0 RLN",
                "6 7 0 LLT",
                "6 7 0 RLT",
            ],
        )

    def test_rate_and_ratio_follow_from_the_times(self):
        ours, peer = self.rows("dgemm --size 100 --workers cpu --peers blas")
        ours_s, peer_s = float(ours["best_s"]), float(peer["best_s"])
        self.assertAlmostEqual(float(ours["rate"]) * 1e9 * ours_s / 2e6, 1, places=4)
        self.assertAlmostEqual(float(peer["ratio"]), peer_s / ours_s, delta=2e-3)
        self.assertLessEqual(ours_s, float(ours["median_s"]))

    def test_places_workers_and_tiles(self):
        rows = self.rows(
            "--size 40 --data malloc,pinned,kept --workers cpu/opencl --tile 16 --peers none"
        )
        self.assertEqual(
            column(rows, "data", "setting"),
            [
                f"{data} {workers} tile=16"
                for data in ("malloc", "pinned", "kept")
                for workers in ("cpu", "opencl")
            ],
        )

    def test_latency(self):
        rows = self.rows("latency --calls 50 --size 4096 --workers cpu")
        self.assertEqual(set(column(rows, "m")), {"32"})
        self.assertEqual(
            column(rows, "case", "unit"),
            ["wait 50 us/call", "stream 50 us/call", "pending 50 us/call"],
        )

    def test_memory_leaves_out_the_arrays(self):
        (row,) = self.rows("daxpy --size 20000000 --workers cpu --peers none --memory")
        self.assertLess(float(row["host_mb"]), 160)  # one of the two arrays
        self.assertGreater(float(row["driver_mb"]), 0)

    def test_table(self):
        header, row = self.output("bench --size 8x9x10 --workers cpu --peers none").splitlines()
        self.assertRegex(header, r"^routine +size +case +data +library ")
        self.assertRegex(row, r"^dgemm +8x9x10 NN +malloc +dagblas cpu .* GFLOP/s +ok$")

    def test_a_wrong_result_is_caught(self):
        sanitizer = os.environ.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0"
        result = dagblas(
            "bench --size 200 --workers cpu --peers blas --csv",
            LD_PRELOAD=os.environ["FAULTY_DGEMM"],
            ASAN_OPTIONS=sanitizer,
        )
        rows = csv.DictReader(result.stdout.splitlines())
        self.assertEqual(column(rows, "library", "check"), ["dagblas WRONG", "blas ok"])
        self.assertIn("dgemm gave a wrong result", result.stderr)
        self.assertEqual(result.returncode, 1)


class DeviceBench(Case):
    def test_each_kind_of_argument_list(self):
        rows = self.rows(
            "dgemm dtrsm dgemv ddot dgemm_batch_strided --size 21x34x9 --batch 3 "
            "--data device --peers none"
        )
        self.assertEqual(column(rows, "library", "data"), ["dagblas device"] * 5)

    def test_clblast(self):
        rows = self.rows("zaxpy ddot --size 1000 --data device --peers clblast")
        may_skip = os.environ.get("DAGBLAS_TEST_REQUIRE_ALL") != "1"
        if may_skip and "clblast" not in column(rows, "library"):
            self.skipTest("CLBlast is not installed")
        self.assertEqual(column(rows, "library"), ["dagblas", "clblast"] * 2)

    def test_a_named_peer_that_cannot_run_is_explained(self):
        result = dagblas("bench hgemm --size 8 --workers cpu --peers blas")
        self.assertEqual(result.returncode, 0)
        self.assertIn("no blas for hgemm: it lacks this routine", result.stderr)


class Plot(Case):
    def plot(self, text):
        with tempfile.TemporaryDirectory() as folder:
            table, picture = Path(folder, "rates.csv"), Path(folder, "rates.svg")
            table.write_text(text)
            result = run(sys.executable, SOURCE / "scripts/plot.py", table, picture)
            return result, ElementTree.parse(picture) if picture.exists() else None

    def test_draws_a_line_for_each_library(self):
        table = self.output("bench dgemm dtrsm --size 16:64 --workers cpu --peers blas --csv")
        _, picture = self.plot(table)
        points = [line.get("points").split() for line in picture.iterfind(".//{*}polyline")]
        self.assertEqual([len(line) for line in points], [3] * 4)
        labels = {label.text for label in picture.iterfind(".//{*}text")}
        self.assertLessEqual({"dagblas cpu", "blas", "dtrsm LLN, malloc data", "64"}, labels)

    def test_refuses_other_files(self):
        result, picture = self.plot("name,age\n")
        self.assertEqual((result.returncode, picture), (1, None))
        self.assertIn("no column 'routine'", result.stderr)


if __name__ == "__main__":
    unittest.main()
