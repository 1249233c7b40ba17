"""Runs an unmodified program with the BLAS drop-in preloaded, and reads the statistics."""

import os
import re
import subprocess


def run(command, stdin=None, cwd=None, **variables):
    environment = os.environ | {"LD_PRELOAD": os.environ["DROP_IN"], "DAGBLAS_STATS": "1"}
    return subprocess.run(
        command,
        input=stdin,
        cwd=cwd,
        env=environment | variables,
        capture_output=True,
        text=True,
        check=False,
    )


def statistic(result, pattern):
    found = re.search(rf"{pattern}=(\d+)", result.stderr)
    assert found, f"no {pattern} in:\n{result.stderr}"
    return int(found[1])
