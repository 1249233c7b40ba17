"""What DAGBLAS_TRACE, DAGBLAS_LOG and DAGBLAS_STATS write.

    test_reports.py EXAMPLE_01 TEST_OUT_OF_CORE TIMELINE_NAMES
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

GEMM_TRSM, OUT_OF_CORE, TIMELINE_NAMES = sys.argv[1:4]

# The example runs twice on 2 x 2 tiles: 8 gemm tasks, then 4 solves and 2 updates.
TASKS = {"gemm": 20, "trsm": 8}


def run(command, cwd=None, **variables):
    environment = {**os.environ, "DAGBLAS_TILE": "32", **variables}
    done = subprocess.run(
        command, cwd=cwd, env=environment, capture_output=True, text=True, check=True
    )
    return done.stderr


def trace_of(name, command=(GEMM_TRSM, "64")):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, name)
        run(command, DAGBLAS_TRACE=str(path))
        return path.read_text(encoding="ascii")


def files_left_by(**variables):
    with tempfile.TemporaryDirectory() as folder:
        run([GEMM_TRSM, "64"], cwd=folder, DAGBLAS_WORKERS="cpu", **variables)
        return " ".join(path.name for path in Path(folder).iterdir())


def lanes_of(events):
    return {e["tid"]: e["args"]["name"] for e in events if e["name"] == "thread_name"}


class Reports(unittest.TestCase):
    def test_nothing_is_printed_unasked(self):
        self.assertEqual(run([GEMM_TRSM, "64"]), "")

    def test_statistics(self):
        cpu, device = run([GEMM_TRSM, "64"], DAGBLAS_STATS="1").splitlines()
        self.assertEqual(cpu, "dagblas: cpu tasks=0 bytes_in=0 bytes_out=0")
        self.assertRegex(device, r"^dagblas: opencl:0 tasks=28 bytes_in=[1-9]\d+ bytes_out=[1-9]")

    def test_log_has_a_line_for_each_call(self):
        lines = run([GEMM_TRSM, "64"], DAGBLAS_LOG="1").splitlines()
        self.assertEqual(len(lines), 4)
        line = r"^dagblas: call {}: tile=32x32 opencl:0={} bytes_in={} bytes_out=\d+ done$"
        self.assertRegex(lines[0], line.format("1, dagblas_dgemm", 8, 2 * 64 * 64 * 8))
        self.assertRegex(lines[3], line.format("4, dagblas_dtrsm", 6, r"\d+"))

    def test_log_explains_a_fallback(self):
        log = run([OUT_OF_CORE, "cannot_fit"], DAGBLAS_LOG="1", DAGBLAS_DEVICE_MEMORY_MB="1")
        self.assertIn("dagblas_daxpy: axpby on tile (0, 0) goes to the CPU: its tiles do not", log)

    def test_timeline(self):
        events = json.loads(trace_of("trace.json"))
        lanes = lanes_of(events)
        slices = [e for e in events if e["ph"] == "X"]
        tasks = [e for e in slices if "step" in e["args"]]
        self.assertEqual(Counter(e["name"] for e in tasks), TASKS)
        tiles = {tuple(e["args"]["tile"]) for e in tasks}
        self.assertEqual(tiles, {(0, 0), (0, 1), (1, 0), (1, 1)})
        self.assertEqual({e["args"]["call"] for e in tasks}, {1, 2, 3, 4})
        self.assertTrue(all("GFLOP/s" in e["args"] for e in tasks))
        for name in "upload", "download":
            used = {lanes[e["tid"]] for e in slices if e["name"] == name}
            self.assertEqual(used, {f"opencl:0 {name}s"})
        ends = {}
        for each in slices:  # Perfetto drops slices that overlap on a lane
            self.assertGreaterEqual(each["ts"] + 1e-6, ends.get(each["tid"], 0))
            ends[each["tid"]] = each["ts"] + each["dur"]

    def test_device_names_are_escaped(self):
        lanes = lanes_of(json.loads(trace_of("trace.json", [TIMELINE_NAMES])))
        self.assertIn('cpu a "b" \\c\n\xff', lanes.values())

    def test_graph(self):
        text = trace_of("trace.dot")
        self.assertRegex(text, r"(?s)^strict digraph dagblas \{.*\}\n$")
        labels = dict(re.findall(r'(n\d+) \[label="([^"]*)"', text))
        edges = {(labels[a], labels[b]) for a, b in re.findall(r"(n\d+) -> (n\d+);", text)}
        self.assertEqual(sum("step" in label for label in labels.values()), sum(TASKS.values()))
        solve = r"2 dagblas_dtrsm\n"
        self.assertIn((solve + "trsm (0, 1) step 0", solve + "gemm (1, 1) step 0"), edges)
        self.assertNotIn((solve + "trsm (0, 0) step 0", solve + "gemm (1, 1) step 0"), edges)

    def test_a_graph_by_any_of_its_suffixes(self):
        for name in "T.DOT", "trace.gv":
            self.assertRegex(trace_of(name), "^strict digraph")

    def test_a_name_may_hold_the_rank_the_process_and_the_host(self):
        left = files_left_by(DAGBLAS_TRACE="%h_%r_%p_100%_%%p.json")
        self.assertRegex(left, rf"^{re.escape(os.uname().nodename)}_0_[1-9]\d*_100%_%p\.json$")
        for launcher in (
            {"OMPI_COMM_WORLD_LOCAL_RANK": "1", "OMPI_COMM_WORLD_RANK": "13", "SLURM_PROCID": "2"},
            {"LOCAL_RANK": "1", "RANK": "13"},
            {"SLURM_PROCID": "13"},
            {"PMI_RANK": "13"},
        ):
            self.assertEqual(files_left_by(DAGBLAS_TRACE="t%r.json", **launcher), "t13.json")

    def test_a_switch_for_a_name(self):
        self.assertEqual(files_left_by(DAGBLAS_TRACE="0"), "")
        self.assertRegex(files_left_by(DAGBLAS_TRACE="true"), r"^dagblas-\d+\.json$")

    def test_a_trace_that_cannot_be_written_is_named_once(self):
        complaint = r'^dagblas: DAGBLAS_TRACE: cannot write "{}": {}; the trace is incomplete\n$'
        full = run([GEMM_TRSM, "64"], DAGBLAS_TRACE="/dev/full")
        self.assertRegex(full, complaint.format("/dev/full", "No space left on device"))

        # The graph is written by the program's own thread, which SIGPIPE would end.
        with tempfile.TemporaryDirectory() as folder:
            os.mkfifo(pipe := Path(folder, "pipe.dot"))
            with subprocess.Popen(["head", "-c", "1", pipe], stdout=subprocess.DEVNULL):
                many_tasks = {"DAGBLAS_WORKERS": "cpu", "DAGBLAS_TILE": "4"}
                closed = run([GEMM_TRSM, "64"], DAGBLAS_TRACE=str(pipe), **many_tasks)
        self.assertRegex(closed, complaint.format(".*pipe.dot", "Broken pipe"))


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
