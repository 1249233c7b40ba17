"""The bytes and detours in DAGBLAS_LOG, and the copies in DAGBLAS_TRACE.

    test_traffic.py DETOURS
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import unittest
from collections import Counter
from pathlib import Path

MATRIX = 24 * 24 * 8


class Run:
    def __init__(self, scene, **variables):
        with tempfile.TemporaryDirectory() as folder:
            trace = Path(folder, "trace.json")
            reports = {"DAGBLAS_LOG": "1", "DAGBLAS_STATS": "1", "DAGBLAS_TRACE": str(trace)}
            self.log = subprocess.run(
                [sys.argv[1], scene],
                env={**os.environ, **reports, **variables},
                capture_output=True,
                text=True,
                check=True,
            ).stderr
            self.slices = [e for e in json.loads(trace.read_text("ascii")) if e["ph"] == "X"]
        calls = re.findall(r"call (\d+), .* bytes_in=(\d+) bytes_out=(\d+) done", self.log)
        self.bytes = {int(call): (int(up), int(down)) for call, up, down in calls}
        self.detours = re.findall(r"call (\d+), \w+: (.*) went through host memory: (.*)", self.log)
        self.copies = Counter()
        for each in self.slices:
            if each["name"] in ("upload", "download"):
                args = each["args"]
                self.copies[each["name"], args["call"], args["operand"]] += args["bytes"]

    def totals_of_workers(self):
        workers = re.findall(r"tasks=\d+ bytes_in=(\d+) bytes_out=(\d+)", self.log)
        return [sum(map(int, column)) for column in zip(*workers, strict=True)]

    def totals_of_calls(self):
        return [sum(column) for column in zip(*self.bytes.values(), strict=True)]


class Traffic(unittest.TestCase):
    def test_a_chain_pays_for_each_matrix_once(self):
        run = Run("chain")
        self.assertEqual(run.bytes, {1: (0, 0), 2: (3 * MATRIX, 0), 3: (0, MATRIX), 4: (0, MATRIX)})
        self.assertEqual(run.detours, [])
        uploads = {("upload", 2, operand): MATRIX for operand in "abc"}
        downloads = {("download", 3, "c"): MATRIX, ("download", 4, "region 1"): MATRIX}
        self.assertEqual(run.copies, uploads | downloads)

    def test_a_device_task_has_its_name(self):
        run = Run("chain")
        self.assertIn("call 4, dagblas_device_task_tiled: sum tile=8x8 opencl:0=9 ", run.log)
        self.assertEqual([e["args"]["call"] for e in run.slices if e["name"] == "sum"], [4] * 9)

    def test_other_tiles(self):
        run = Run("other_tiles")
        self.assertEqual(run.bytes, {1: (0, 0), 2: (3 * MATRIX, 0), 3: (3 * MATRIX, 2 * MATRIX)})
        self.assertEqual(
            run.detours, [("3", "c", "an earlier call left it on a device in other tiles")]
        )

    def test_other_workers(self):
        run = Run("other_workers")
        up, down = 3 * MATRIX, MATRIX
        self.assertEqual(
            run.bytes, {1: (up, 0), 2: (up, down), 3: (0, down), 4: (up, 0), 5: (0, down)}
        )
        self.assertEqual(
            run.detours,
            [
                ("2", "c", "one device wrote it, and another needs it"),
                ("3", "c", "a device wrote it, and the CPU runs this task"),
            ],
        )

    def test_evictions_are_named_and_every_byte_has_its_call(self):
        for policy in {}, {"STARPU_SCHED": "dmdas"}:
            run = Run("evictions", DAGBLAS_DEVICE_MEMORY_MB="1", **policy)
            self.assertIn(("1", "an evicted tile", "the device ran short of memory"), run.detours)
            self.assertEqual(run.totals_of_calls(), run.totals_of_workers())


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
