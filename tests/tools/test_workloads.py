"""The benchmark's patterns of calls, its floor, and its CUDA peers on a mock of their libraries."""

import os
import re
import statistics
import tempfile
import unittest

from command import ROUTINES, Case, column, dagblas, rows_of, with_faults


class Patterns(Case):
    def test_independent_calls_of_every_routine(self):
        rows = self.rows(
            f"{ROUTINES} --precision s,z --size 21x34x9 --batch 3 --pattern independent --calls 5 "
            "--gap 0,7 --workers cpu --peers blas"
        )
        libraries = column(rows, "library")
        # There is no zsymv, a batch takes no gap, and CBLAS has no batch.
        self.assertEqual((libraries.count("dagblas"), libraries.count("blas")), (44, 42))

    def test_on_an_opencl_device(self):
        rows = self.rows(
            "dgemm --size 40 --pattern independent,chain,after-openmp --calls 6 --gap 3 "
            "--data pinned,kept --workers opencl --peers none "
            "+ dgemm_batch_strided --batch 5 --pattern single --data malloc "
            "+ daxpy --pattern chain --data device "
            "+ cg"
        )
        self.assertEqual(
            column(rows, "routine", "case", "data", "unit"),
            [
                "dgemm NN independent 6 gap=3 pinned us/call",
                "dgemm NN chain 6 pinned us/call",
                "dgemm NN after-openmp pinned GFLOP/s",
                "dgemm NN chain 6 kept us/call",
                "dgemm_batch_strided NN x5 malloc GFLOP/s",
                "daxpy chain 6 device us/call",
                "dcg steps 24 kept us/step",
            ],
        )
        # Only a row whose tasks ran on a device has a floor.
        self.assertNotIn("", column(rows, "floor_s"))

    def test_solves_and_inverses_start_afresh_in_every_run(self):
        names = (
            "dpotrs dgetrs dpotrs_batch_strided dgetrs_batch_strided "
            "dposv dgesv dtrtri dpotri dgetri"
        )
        rows = self.rows(
            f"{names} --size 40x5 --batch 3 --runs 3 --data device,kept,malloc --workers opencl "
            "--peers none"
        )
        self.assertEqual(set(column(rows, "routine")), set(names.split()))
        self.assertEqual(column(rows, "check"), ["ok"] * 27)
        self.assertNotIn("", column(rows, "floor_s"))

    def test_conjugate_gradients_converge_at_any_size(self):
        self.assertEqual(len(self.rows("cg --size 1:40:1,700 --workers cpu --peers none")), 41)

    def test_a_wrong_result_is_caught(self):
        for arguments, fault in (
            ("--pattern independent", {"FAULT_PERIOD": "9"}),
            ("--pattern independent --gap 1", {"FAULT_PERIOD": "9", "FAULT_PAST_END": "1"}),
            ("--pattern chain", {"FAULT_PERIOD": "9"}),
            ("--pattern after-openmp", {}),
            ("cg", {}),
        ):
            with self.subTest(arguments):
                result = with_faults(
                    f"{arguments} --size 30 --calls 9 --runs 3 --workers cpu --peers none", **fault
                )
                self.assertEqual(column(rows_of(result), "check"), ["WRONG"])
                self.assertEqual(result.returncode, 1)

    def test_openmp_threads_end_with_the_row(self):
        result = dagblas(
            "bench --size 8,9 --pattern after-openmp --runs 3 --workers cpu --peers none",
            OMP_NUM_THREADS="3",
            OMP_DISPLAY_AFFINITY="true",
            OMP_AFFINITY_FORMAT="thread %n",
        )
        # OpenMP announces each thread as it starts.
        self.assertEqual((result.stderr + result.stdout).count("thread 2\n"), 2)

    def test_openmp_binds_nothing_else(self):
        cores = re.compile(r"cpu: .* cores?")
        bound = self.output("info", OMP_PROC_BIND="true")
        self.assertEqual(cores.search(bound)[0], cores.search(self.output("info"))[0])


class Floor(Case):
    def test_follows_the_work_and_the_bytes(self):
        small, large, chain, kept, one, many, vector = self.rows(
            "dgemm --size 32,64 --data device --workers opencl --peers none "
            "+ dgemm --size 64 --pattern chain --calls 4 --data kept "
            "+ dgemm --size 300x300x1 --pattern single --data kept,pinned "
            "+ dgemm --pattern independent --gap 1000 --data pinned "
            "+ daxpy --pattern single --data device"
        )
        self.assertEqual(
            column([small, kept, vector], "floor_cause"), ["arithmetic", "arithmetic", "memory"]
        )
        added_by_link = float(one["floor_s"]) - float(kept["floor_s"])
        self.assertGreaterEqual(added_by_link, 0)
        self.assertEqual(one["floor_cause"], "link" if added_by_link else "arithmetic")
        self.assertAlmostEqual(float(large["floor_s"]) / float(small["floor_s"]), 8, places=3)
        self.assertEqual(chain["floor_s"], large["floor_s"])
        self.assertEqual(many["floor_s"], one["floor_s"])
        share = float(one["floor_s"]) / float(one["median_s"])
        self.assertAlmostEqual(float(one["floor_share"]), share, delta=1e-3)

    def test_rows_on_the_cpu_have_none(self):
        rows = self.rows("dgemm --size 32 --workers cpu --peers blas")
        self.assertEqual(column(rows, "floor_s", "floor_share", "floor_cause"), ["  "] * 2)


class Sweep(Case):
    def sweep(self, arguments, **environment):
        libraries = f"{os.environ['MOCK_CUDA']}:{os.environ.get('LD_LIBRARY_PATH', '')}"
        result = dagblas(
            f"bench --csv --runs 1 --peers cublas {arguments}",
            LD_LIBRARY_PATH=libraries,
            **environment,
        )
        self.assertEqual(set(column(rows_of(result), "check")), {"ok"}, result.stdout)
        return rows_of(result), result.stderr

    def test_the_seed_decides_the_problems(self):
        def drawn(seed):
            rows, _ = self.sweep(f"dgemm dgemv --sweep 6 --size 128 --seed {seed}")
            return column(rows, "routine", "m", "n", "k", "case", "library")

        first = drawn(5)
        self.assertEqual(len(set(first)), 12)
        self.assertEqual(drawn(5), first)
        self.assertNotEqual(drawn(6), first)

    def test_the_summary_lists_the_worst_first(self):
        rows, said = self.sweep("dgemm --sweep 8 --size 512")
        times = [float(row["median_s"]) for row in rows]
        pairs = zip(times[::2], times[1::2], strict=True)
        ratios = sorted(theirs / ours for ours, theirs in pairs if max(ours, theirs) >= 20e-6)
        self.assertIn(f"{len(ratios)} of 8 problems", said)
        listed = [float(ratio) for ratio in re.findall(r"^ *([\d.]+)  dgemm", said, re.MULTILINE)]
        mean = float(re.search(r"ratios is ([\d.]+)\.", said)[1])
        expected = [statistics.geometric_mean(ratios), *ratios]
        for found, wanted in zip([mean, *listed], expected, strict=True):
            self.assertAlmostEqual(found, wanted, delta=1e-3 * (1 + wanted))

    def test_jobs_leave_nothing_to_compile(self):
        with tempfile.TemporaryDirectory() as cache:
            rows, _ = self.sweep("daxpy ddot --sweep 6 --size 64 --jobs 2", DAGBLAS_CACHE_DIR=cache)
        self.assertEqual(set(column(rows, "compiled")), {"0"})

    def test_a_sweep_without_problems_is_refused(self):
        for arguments in ("cg", "hemm --precision d", "--size 8", "--size 64,128"):
            result = dagblas(f"bench --sweep 3 {arguments}")
            self.assertEqual((result.returncode, result.stdout), (2, ""), arguments)
            self.assertIn("a sweep", result.stderr)


class CudaPeers(Case):
    def bench(self, arguments):
        """The peers' rows, and what the mock says. Without OpenCL no floor needs measuring."""
        libraries = f"{os.environ['MOCK_CUDA']}:{os.environ.get('LD_LIBRARY_PATH', '')}"
        with tempfile.TemporaryDirectory() as empty:
            result = dagblas(
                f"bench --csv --runs 1 --workers cpu {arguments}",
                LD_LIBRARY_PATH=libraries,
                OCL_ICD_VENDORS=empty,
            )
        self.assertEqual(set(column(rows_of(result), "check")), {"ok"}, result.stdout)
        self.assertNotIn("dagblas:", result.stderr)
        return [row for row in rows_of(result) if row["library"] != "dagblas"], result.stderr

    def test_independent_calls_take_four_streams_in_turn(self):
        rows, said = self.bench(
            "--size 5x6x7 --pattern independent --calls 10 --gap 3 --peers cublas-streams"
        )
        self.assertEqual(column(rows, "library", "data"), ["cublas-streams malloc"])
        self.assertIn("calls on each stream: 6 6 4 4; 0 locked and 80 pageable copies", said)

    def test_the_peer_can_start_from_page_locked_memory(self):
        rows, said = self.bench("--size 9 --data malloc --peer-data pinned --peers cublas-copy")
        self.assertEqual(column(rows, "library", "data"), ["cublas-copy pinned"])
        self.assertIn("calls on each stream: 2; 8 locked and 0 pageable copies", said)

    def test_a_batch_goes_in_chunks_with_a_short_last_one(self):
        rows, _ = self.bench(
            "dgemm_batch_strided --size 5x6x7 --batch 1,3,67 --data pinned --peers cublas-streams"
        )
        self.assertRegex(" ".join(column(rows, "setting")), r"^chunks=1 chunks=3 chunks=\d+$")

    def test_indices_rotations_and_lists_of_members(self):
        rows, _ = self.bench(
            "idamax drotm dtrsm_batch_strided --size 9x4 --batch 3 --scalars other --data kept "
            "--peers cublas + idamax --data pinned --peers cublas-copy"
        )
        self.assertEqual(
            column(rows, "routine", "case"),
            ["idamax ", "drotm ", "dtrsm_batch_strided LLN other x3", "idamax "],
        )

    def test_factorisations_start_from_the_same_matrix_in_every_run(self):
        rows, _ = self.bench(
            "dpotrf dgetrf dpotrf_batch_strided --size 9,20x7,7x20 --uplo lower,upper --batch 3 "
            "--runs 3 --data kept,malloc,pinned --peers cusolver,cusolver-copy "
            "+ dgetrf_batch_strided --size 9 --data kept --peers cublas,cusolver"
        )
        self.assertEqual(
            set(column(rows, "routine", "library")),
            {"dgetrf_batch_strided cublas"}
            | {
                f"{routine} {peer}"
                for routine in ("dpotrf", "dgetrf", "dpotrf_batch_strided")
                for peer in ("cusolver", "cusolver-copy")
            },
        )

    def test_which_peers_run_each_pattern(self):
        rows, _ = self.bench(
            "--size 9 --calls 5 --pattern single,after-openmp,chain,independent --data pinned,kept "
            "--peers cublas,cublas-copy,cublas-streams,cublasxt "
            "+ cg + ddot daxpy --pattern independent --peers cublas-streams"
        )
        self.assertEqual(
            column(rows, "library"),
            ["cublas-copy", "cublasxt"] * 3
            + ["cublas-copy", "cublas-streams", "cublasxt"]
            + ["cublas"] * 3
            + ["cublas-streams"] * 2,
        )

    def test_blocks_of_cublasxt(self):
        for arguments, blocks in {
            "--size 100": {100},
            "--size 256x256x2": {256, 128},
            "--size 8192x1x1": {8192, 4096, 2048, 1024},
            "--size 4x4x50000 --trans TN": {4, 1024, 2048, 4096, 8192},
            "--size 9 --xt-blocks 3,5": {3, 5},
        }.items():
            with self.subTest(arguments):
                _, said = self.bench(f"{arguments} --peers cublasxt")
                self.assertEqual(set(map(int, re.findall(r"block (\d+)", said))), blocks)


if __name__ == "__main__":
    unittest.main()
