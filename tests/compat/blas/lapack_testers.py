"""Usage: lapack_testers.py FOLDER PRECISIONS ORDER...

Runs LAPACK's testers from Debian's liblapack-test on the paths with our routines, all offloaded.
"""

import os
import re
import sys

from preloading import run, statistic

FOLDER, PRECISIONS, *ORDERS = sys.argv[1:]
ROUTINES = ["potrf", "potrs", "posv", "potri", "trtri", "getrf", "getrs", "gesv", "getri"]
# Every kind of matrix for the factorisations, with the singular ones. The later kinds of
# triangle are for the solver that scales, which is not ours.
PATHS = {"GE": range(1, 12), "PO": range(1, 10), "TR": range(1, 11)}


def settings(precision):
    """Rows, columns, right-hand sides, a block size with its crossover, and a rank; the threshold
    is LAPACK's own. Then the routines, the drivers and the error exits are switched on."""
    lines = ["dagblas", *[len(ORDERS), " ".join(ORDERS)] * 2, 1, 2, 1, 3, 0, 1, 50, 30.0, *"TTT"]
    for path, kinds in PATHS.items():
        lines += [f"{precision.upper()}{path} {len(kinds)}", " ".join(map(str, kinds))]
    return "".join(f"{line}\n" for line in lines)


def check(precision, **variables):
    result = run([f"{FOLDER}/xlintst{precision}"], settings(precision), **variables)
    report = result.stdout
    assert result.returncode == 0, report + result.stderr
    assert not re.search(r"failed|\*\*\*", report), report
    assert report.count("passed the threshold") == 5, report  # TR has no drivers
    assert report.count("passed the tests of the error exits") == 5, report
    print(result.stderr)
    return result


for precision in PRECISIONS:
    result = check(precision, DAGBLAS_OFFLOAD="always", LD_LIBRARY_PATH=FOLDER)
    for routine in ROUTINES:
        name = precision + routine
        assert statistic(result, f"{name} offloaded") >= 10, name
        # Only the error exits, of which no routine has more.
        assert statistic(result, rf"{name} offloaded=\d+ forwarded") <= 6, name
    if os.environ["DAGBLAS_WORKERS"] != "cpu":
        assert statistic(result, "cpu tasks") == 0
