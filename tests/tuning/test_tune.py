"""Runs `dagblas tune` and `dagblas info` as a user would."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SAMPLE = (Path(__file__).parent / "sample.txt").read_text()
QUICK = "tune --precision d --size 16 --tries 1"
BUILT_IN_STAYS = "the built-in parameters stay"


class Tune(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        self.file = self.home / "tuning.txt"

    def dagblas(self, arguments, status=0, **environment):
        result = subprocess.run(
            [os.environ["COMMAND_PATH"], *arguments.split()],
            env=os.environ | {"DAGBLAS_TUNING_FILE": str(self.file)} | environment,
            capture_output=True,
            text=True,
        )
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def rigged(self, way):
        sanitizer = os.environ.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0"
        preload = os.environ["RIGGED_DGEMM"]
        return self.dagblas(QUICK, RIGGED=way, LD_PRELOAD=preload, ASAN_OPTIONS=sanitizer)

    def saved_parameters(self):
        return self.file.read_text().splitlines()[-1].split(maxsplit=4)[-1]

    def test_a_faster_variant_is_saved_beside_other_devices_and_loaded(self):
        self.file.write_text(SAMPLE)
        result = self.rigged("faster")
        self.assertIn("times the built-in rate; 1 tried, 0 rejected", result.stdout)
        self.assertTrue(self.file.read_text().startswith(SAMPLE))
        self.assertIn(self.saved_parameters(), result.stderr)
        self.assertEqual(list(self.home.iterdir()), [self.file])
        shown = f"tuned dgemm: portable-packed {self.saved_parameters()}, "
        self.assertIn(shown, self.dagblas("info").stdout)

    def test_a_slower_variant_is_not(self):
        result = self.rigged("slower")
        self.assertIn(f"{BUILT_IN_STAYS}; 1 tried, 0 rejected", result.stdout)
        self.assertNotIn(self.saved_parameters(), result.stderr)

    def test_a_wrong_variant_is_rejected_however_fast(self):
        for way in ("wrong", "wrong-transposed", "wrong-ragged"):
            with self.subTest(way):
                result = self.rigged(way)
                self.assertIn("rejected: wrong result", result.stderr)
                self.assertIn(f"{BUILT_IN_STAYS}; 1 tried, 1 rejected", result.stdout)
                self.assertNotIn(self.saved_parameters(), result.stderr)

    def test_the_default_place(self):
        unset = {"DAGBLAS_TUNING_FILE": "", "XDG_CONFIG_HOME": "", "HOME": str(self.home)}
        self.dagblas(f"{QUICK} --seconds 0 --dry-run", **unset)
        self.assertFalse((self.home / ".config").exists())
        self.dagblas(f"{QUICK} --seconds 0", **unset)
        self.assertIn(" gflops=", (self.home / ".config/dagblas/tuning.txt").read_text())

    def test_a_link_and_permissions_are_kept(self):
        target = self.home / "shared.txt"
        target.touch()
        target.chmod(0o640)
        self.file.symlink_to(target)
        self.dagblas(f"{QUICK} --seconds 0")
        self.assertIn("dgemm", target.read_text())
        self.assertEqual(target.stat().st_mode & 0o777, 0o640)

    def test_a_damaged_file_is_reported_and_left_alone(self):
        self.file.write_text(SAMPLE + "oops\n")
        message = f"{self.file}: line 10: "
        self.assertIn(message, self.dagblas(QUICK, status=1).stderr)
        self.assertEqual(self.file.read_text(), SAMPLE + "oops\n")
        self.assertIn(message, self.dagblas("info").stdout)
        self.assertEqual(self.dagblas("bench --size 8 --data device --peers none").stderr, "")

    def test_bad_arguments_are_named(self):
        for arguments, message in {
            "now": "unknown option 'now'",
            "--precision d,q": "invalid --precision 'q'",
            "--seconds -1": "invalid --seconds '-1'",
            "--size 0": "invalid --size '0'",
            "--tries": "--tries needs a value",
            "--dry-run=1": "takes no value",
        }.items():
            with self.subTest(arguments):
                self.assertIn(message, self.dagblas(f"tune {arguments}", status=2).stderr)
        self.assertIn("no OpenCL device 63", self.dagblas("tune --device 63", status=1).stderr)


if __name__ == "__main__":
    unittest.main()
