"""Runs the dagblas command and the plot script as a user would."""

import os
import re
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from command import ROUTINES, SOURCE, Case, column, dagblas, rows_of, run, with_faults


class Usage(Case):
    def test_version(self):
        self.assertEqual(self.output("--version"), f"dagblas {os.environ['VERSION']}\n")

    def test_help(self):
        for command in ("", "run", "info", "bench", "tune"):
            self.assertIn(f"Usage: dagblas {command}", self.output(f"{command} --help"))

    def test_manual_page_has_every_option(self):
        page = (SOURCE / "tools/dagblas/dagblas.1.in").read_text().replace("\\-", "-")
        helps = "".join(self.output(f"{command} --help") for command in ("run", "bench", "tune"))
        options = set(re.findall(r"^  (--[a-z-]+)", helps, re.MULTILINE))
        self.assertEqual(
            options, set(re.findall(r"^\.BI? (--[a-z-]+)(?: \"|$)", page, re.M)) - {"--version"}
        )

    def test_bad_arguments_are_named_and_nothing_runs(self):
        for arguments, message in {
            "": "Usage:",
            "frob": "unknown command 'frob'",
            "--frob": "unknown option '--frob'",
            "run": "no command to run",
            "run --math split --": "no command to run",
            "run --frob echo": "unknown option '--frob'",
            "run --workers cpu,tpu echo": "invalid --workers 'cpu,tpu'",
            "run --math -- echo": "invalid --math '--'",
            "run --offload=sometimes echo": "invalid --offload 'sometimes'",
            "run --trace= echo": "--trace needs a value",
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
            "bench --pattern stream": "invalid --pattern 'stream'",
            "bench --gap -1": "invalid --gap '-1'",
            "bench --peer-data kept": "invalid --peer-data 'kept'",
            "bench --peer-data pinned,malloc": "invalid --peer-data 'malloc'",
            "bench trsm --pattern chain": "trsm cannot run in that pattern",
            "bench --pattern independent --data kept": "gemm cannot run in that pattern",
            "bench --pattern independent --calls 2000000000": "too large",
            "bench cg --precision s": "BLAS has no cg",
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
            r"dgemm at [\d.]+ GFLOP/s, (estimated|measured earlier)",
            r"link at [\d.]+ GB/s, \w",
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

    def test_the_rest_of_the_blas_with_each_kind_of_scalars(self):
        rows = self.rows(
            "hemm herk her2k gbmv spmv sbmv hemv hpmv hbmv trmv tpmv tbmv trsv tpsv tbsv ger gerc "
            "syr spr her hpr syr2 spr2 her2 hpr2 scal copy swap rot rotm dotc asum amax amin "
            "trsm_batch_strided gemv_batch_strided --precision h,s,d,c,z --size 21x34x9 --batch 3 "
            "--scalars ones,overwrite,other --workers cpu --peers blas"
        )
        self.assertEqual(len({row["routine"] for row in rows if row["library"] == "dagblas"}), 127)
        self.assertLessEqual(
            {"izamax", "zdrot", "scasum", "cgeru", "cgerc", "zdotc"},
            {row["routine"] for row in rows if row["library"] == "blas"},
        )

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
        medians = float(peer["median_s"]) / float(ours["median_s"])
        self.assertAlmostEqual(float(peer["median_ratio"]), medians, delta=2e-3)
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

    def test_released_columns_keep_their_places(self):
        self.assertRegex(
            self.output("bench --size 8 --workers cpu --peers none --csv"),
            "^routine,m,n,k,case,data,library,setting,runs,first_s,best_s,median_s,rate,unit,ratio,"
            "error,check,compiled,host_mb,driver_mb,",
        )

    def test_the_number_of_runs(self):
        rows = self.rows(
            "dgemm dtrsm --size 8 --workers cpu --peers none --runs 300 --seconds 1000 "
            "+ dgemm --runs 1 + dgemm --runs 9 --seconds 0"
        )
        self.assertEqual(column(rows, "runs"), ["300", "300", "1", "1"])

    def test_table(self):
        header, row = self.output("bench --size 8x9x10 --workers cpu --peers none").splitlines()
        self.assertRegex(header, r"^routine +size +case +data +library ")
        self.assertRegex(row, r"^dgemm +8x9x10 NN +malloc +dagblas cpu .* GFLOP/s +ok$")

    def test_a_wrong_result_is_caught(self):
        result = with_faults("--size 200 --workers cpu --peers blas")
        self.assertEqual(column(rows_of(result), "library", "check"), ["dagblas WRONG", "blas ok"])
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


class Summary(Case):
    def summarise(self, text):
        with tempfile.TemporaryDirectory() as folder:
            table = Path(folder, "times.csv")
            table.write_text(text)
            return run(sys.executable, SOURCE / "scripts/summary.py", table)

    def test_takes_the_best_right_peer_by_its_median(self):
        result = self.summarise(
            "routine,m,n,k,case,data,library,setting,median_s,ratio,check,floor_share,floor_cause\n"
            "dgemm,8,8,8,NN,malloc,dagblas,,0.004,,ok,0.25,link\n"
            "dgemm,8,8,8,NN,pinned,cublas-copy,,0.003,0.1,ok,,\n"
            "dgemm,8,8,8,NN,pinned,cublasxt,block=8,0.002,0.9,ok,,\n"
            "dgemm,8,8,8,NN,pinned,blas,,0.001,0.1,WRONG,,\n"
            "dsyrk,8,0,9,LN,kept,dagblas,,0.005,,WRONG,0.5,link\n"
            "dsyrk,8,0,9,LN,kept,cublas,,0.005,1,ok,,\n"
            "ddot,8,0,0,,kept,dagblas,,0.006,,ok,,\n"
        )
        self.assertEqual(
            [" ".join(line.split()) for line in result.stdout.splitlines()[1:]],
            [
                "dgemm 8 NN malloc 4.0000 cublasxt block=8 (pinned) 2.0000 0.50 25% link",
                "dsyrk 8x9 LN kept WRONG cublas 5.0000",
                "ddot 8 kept 6.0000",
            ],
        )

    def test_reads_what_the_benchmark_writes(self):
        table = self.output("bench --size 16,32 --workers cpu --peers blas --runs 2 --csv")
        lines = self.summarise(table + table).stdout.splitlines()[1:]
        self.assertEqual([line.split()[1] for line in lines], ["16", "32"] * 2)
        for line in lines:
            self.assertRegex(line, r" malloc +[\d.]+ +blas +[\d.]+ +[\d.]+$")

    def test_refuses_other_files(self):
        result = self.summarise("name,age\n")
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertIn("no column 'routine'", result.stderr)


if __name__ == "__main__":
    unittest.main()
