"""What the tests of the dagblas command share."""

import csv
import os
import subprocess
import unittest
from pathlib import Path

SOURCE = Path(os.environ["SOURCE_DIR"])
ROUTINES = "gemm trsm trmm symm syrk syr2k gemv symv axpy dot nrm2 gemm_batch_strided"


def run(*command, **environment):
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)


def dagblas(arguments, **environment):
    return run(os.environ["COMMAND_PATH"], *arguments.split(), **environment)


def with_faults(arguments, **environment):
    """Runs the benchmark on a dagblas that is slightly wrong."""
    sanitizer = os.environ.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0"
    return dagblas(
        f"bench --csv {arguments}",
        LD_PRELOAD=os.environ["FAULTY_DAGBLAS"],
        ASAN_OPTIONS=sanitizer,
        **environment,
    )


def rows_of(result):
    return list(csv.DictReader(result.stdout.splitlines()))


def column(rows, *names):
    return [" ".join(row[name] for name in names) for row in rows]


class Case(unittest.TestCase):
    def output(self, arguments, **environment):
        result = dagblas(arguments, **environment)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def rows(self, arguments, **environment):
        text = self.output(f"bench --csv --runs 2 {arguments}", **environment)
        rows = list(csv.DictReader(text.splitlines()))
        self.assertEqual(set(column(rows, "check")), {"ok"}, text)
        return rows
