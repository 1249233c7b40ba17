"""Runs programs under `dagblas run`, as a user would."""

import json
import os
import pty
import signal
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from command import run

LAUNCHER = os.environ["COMMAND_PATH"], "run"
# It knows the BLAS only by the library's name.
CALLER = """
import os, sys
from ctypes import *
blas, x = CDLL("libblas.so.3"), (c_double * 1)(3)
def multiply(n, k=None):
    k = k or n
    a, c = (c_double * (n * k))(2), (c_double * (n * n))()
    blas.cblas_dgemm(102, 111, 112, n, n, k, c_double(1), a, n, a, n, c_double(0), c, n)
    assert c[0] == 4
"""
WAITER = "import signal, sys; print(flush=True); sys.stdin.read()"


def launch(options, *command, **environment):
    return run(*LAUNCHER, *options.split(), "--", *command, **environment)


def start(code, **how):
    """Returns once the code has printed a line."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    process = subprocess.Popen([*LAUNCHER, sys.executable, "-c", code], text=True, **pipes, **how)
    process.stdout.readline()
    return process


class Report(unittest.TestCase):
    def report(self, code, options="", **environment):
        result = launch(options, sys.executable, "-c", CALLER + code, **environment)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stderr

    def test_each_routine_has_its_reasons(self):
        code = "multiply(2); multiply(3); multiply(1500, 4); blas.cblas_dasum(1, x, 1)"
        self.assertRegex(
            self.report(code, OPENBLAS_NUM_THREADS="1"),
            "^dagblas run: nothing was offloaded. Calls in all: 4.\n"
            "dagblas_blas: dasum offloaded=0 forwarded=1\n +1 forwarded: level 1 or 2.*\n"
            "dagblas_blas: dgemm offloaded=0 forwarded=3\n +2 forwarded: too small\n"
            " +1 forwarded: not clearly faster.*\n$",
        )
        self.assertIn("1 forwarded: offloading is", self.report("multiply(2)", "--offload never"))

    def test_a_runtime_that_does_not_start(self):
        text = self.report("multiply(2)", "--offload always", DAGBLAS_TILE="wide")
        self.assertRegex(text, "1 forwarded: the runtime did not start\n.*start: DAGBLAS_TILE")

    def test_options_reach_the_runtime(self):
        with tempfile.TemporaryDirectory() as scratch:
            os.chdir(scratch)
            text = self.report(
                "os.chdir('/'); multiply(9); assert os.environ['DAGBLAS_MATH'] == 'split'",
                "--offload=always --workers opencl --math split --trace run.json",
                DAGBLAS_STATS="1",
            )
            self.assertIn("gemm", json.dumps(json.loads(Path("run.json").read_text())))
            os.chdir("/")
        self.assertRegex(text, "cpu tasks=0 .*\n.*opencl:0 tasks=1 ")
        self.assertIn("run: offloaded 1 of 1 calls.\ndagblas_blas: dgemm offloaded=1 ", text)

    def test_all_threads_and_processes_count_however_they_end(self):
        code = f"""
import signal, subprocess, threading
multiply(1)
for _ in range(150):
    threading.Thread(target=multiply, args=(1,)).start()
subprocess.run([sys.executable, "-c", {CALLER + "multiply(1); os.kill(os.getpid(), 9)"!r}])
for thread in threading.enumerate()[1:]:
    thread.join()
if os.fork() == 0:
    multiply(1)
    os._exit(0)
os.wait()
"""
        self.assertIn("dgemm offloaded=0 forwarded=153\n", self.report(code))

    def test_no_calls(self):
        self.assertIn("no BLAS routine was called", launch("", "true").stderr)
        self.assertIn("did not load the drop-in", launch("", os.environ["STATIC_PROGRAM"]).stderr)

    def test_libraries_by_name(self):
        code = """
assert cast(blas.dgemm_, c_void_p).value == cast(CDLL(None).dgemm_, c_void_p).value
blas.openblas_get_num_threads() # the real one is behind it
for ours, function, names in (
    ("clblast", "CLBlastSgemm", ("libclblast.so", "libclblast.so.1")),
    ("clblas", "clblasSgemm", ("libclBLAS.so", "libclBLAS.so.2")),
):
    found = {cast(CDLL(name)[function], c_void_p).value for name in names}
    library = CDLL(f"libdagblas_{ours}.so.0", os.RTLD_NOLOAD)
    assert found == {cast(library[function], c_void_p).value}
"""
        self.report(code)
        self.assertIn("no BLAS routine", self.report("multiply(2)", "--keep-libraries"))

    def test_inside_another_run(self):
        code = CALLER + "multiply(2); blas.openblas_get_num_threads()"
        result = launch("", *LAUNCHER, sys.executable, "-c", code)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertIn("dgemm offloaded=0 forwarded=1", result.stderr)


class Process(unittest.TestCase):
    def test_arguments_streams_and_status_are_the_commands(self):
        command = *LAUNCHER, "sh", "-c", 'cat; echo "$1"; exit 7', "sh", "--help me"
        result = subprocess.run(command, input="in\n", capture_output=True, text=True)
        self.assertEqual((result.returncode, result.stdout), (7, "in\n--help me\n"))

    def test_a_command_that_cannot_run(self):
        for command, status in ("no-such-command", 127), ("/", 126):
            result = launch("", command)
            self.assertEqual(result.returncode, status)
            self.assertRegex(result.stderr, f"^dagblas: cannot run '{command}': .*\n$")
        result = launch("", "echo", "ran", TMPDIR="/no/such/folder")
        self.assertEqual((result.returncode, result.stdout), (125, ""))

    def test_a_signal_is_passed_on_and_ends_both(self):
        with tempfile.TemporaryDirectory() as scratch:
            with start(WAITER, env=os.environ | {"TMPDIR": scratch}) as process:
                self.assertEqual(len([*Path(scratch).iterdir()]), 1)
                process.terminate()
                self.assertEqual(process.wait(), -signal.SIGTERM)
                self.assertIn("dagblas run:", process.stderr.read())
            self.assertEqual([*Path(scratch).iterdir()], [])

    def test_a_signal_that_the_command_handles(self):
        handler = "import signal, sys; signal.signal(signal.SIGUSR1, lambda *_: sys.exit(3)); "
        with start(handler + WAITER) as process:
            process.send_signal(signal.SIGUSR1)
            self.assertEqual(process.wait(), 3)

    def test_the_command_does_not_outlive_a_kill(self):
        with (
            tempfile.TemporaryDirectory() as scratch,
            start(WAITER, env=os.environ | {"TMPDIR": scratch}) as process,
        ):
            process.kill()
            self.assertEqual(process.stdout.read(), "")  # ends when the command has

    def test_the_terminal_interrupts_once(self):
        """A second SIGINT from the launcher would come before the SIGUSR1 that it passes on."""
        code = """
import signal, sys
both = {signal.SIGINT, signal.SIGUSR1}
signal.pthread_sigmask(signal.SIG_BLOCK, both)
print("ready", flush=True)
signal.sigwait(both)
print("interrupted", flush=True)
sys.exit(signal.sigwait(both))
"""
        launcher, terminal = pty.fork()
        if launcher == 0:
            os.execv(LAUNCHER[0], [*LAUNCHER, sys.executable, "-c", code])
        with os.fdopen(terminal, "rb") as screen:
            self.assertIn(b"ready", screen.readline())
            os.write(terminal, b"\x03")
            self.assertIn(b"interrupted", screen.readline())
            os.kill(launcher, signal.SIGUSR1)
            self.assertEqual(os.waitstatus_to_exitcode(os.waitpid(launcher, 0)[1]), signal.SIGUSR1)

    def test_cores_and_signals_are_inherited(self):
        command = "grep", "-E", "^(Cpus_allowed|SigBlk|SigIgn):", "/proc/self/status"
        set_up = "env", "--ignore-signal=HUP,CHLD", "OMP_PROC_BIND=true"
        self.assertEqual(run(*set_up, *LAUNCHER, *command).stdout, run(*set_up, *command).stdout)


unittest.main()
