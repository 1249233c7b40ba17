"""Usage: compare.py dagblas_cl|CLBlast PATTERN...

Makes the same calls of each routine whose name matches in the stand-in and in the other library,
and compares every element of every buffer. With CLBlast, it also compares bad calls' statuses.
"""

import os
import re
import sys
from ctypes import CDLL
from functools import partial

import numpy as np
from calls import ROUTINES, call, call_dagblas_cl, draw, spoilt
from prototypes import CONSTANTS

TRIALS = 12
COMPLEX_SUMS = ("CLBlastScsum", "CLBlastDzsum")  # dagblas_cl.h has none with a complex result
# The real library's answer where it has no routine; then dagblas_cl.h is the only peer.
ABSENT = (CONSTANTS["CLBlastNotImplemented"], CONSTANTS["CLBlastNoHalfPrecision"])
# Bad calls that it does not look for.
UNCHECKED = "t.mv with a (null|short) x|gemmBatched with [ab]_ld"

# Before 1.7, it has no codes of their own for these.
Z_CODES = {
    "z_inc = 0": "CLBlastInvalidIncrementZ",
    "a null z_buffer": "CLBlastInvalidVectorZ",
    "a short z_buffer": "CLBlastInsufficientMemoryZ",
}

# Its programs then compile four times sooner. It appends its own options without a space.
os.environ["CLBLAST_BUILD_OPTIONS"] = "-cl-opt-disable "
stand_in = CDLL(os.environ["STAND_IN"])


def check_same(ours, theirs, what):
    assert ours[0] == theirs[0], f"{what}: the status is {ours[0]}, not {theirs[0]}"
    for name, array in ours[1].items():
        # Everything is exact but a square root.
        tolerance = 4 * np.finfo(array.dtype).eps if name == "nrm2_buffer" else 0
        np.testing.assert_allclose(array, theirs[1][name], tolerance, err_msg=f"{what}: {name}")


def without_clblasts_faults(routine, values):
    """Keeps clear of the wrong results that docs/compatibility.md lists."""
    if routine.startswith("CLBlasti"):
        return values | {"x_offset": 0, "x_inc": 1}
    if routine.endswith("col2im"):
        return values | {
            f"dilation_{axis}": 1
            for axis in "hw"
            if values[f"dilation_{axis}"] == values[f"stride_{axis}"]
        }
    return values


def sum_by_numpy(values):
    result = values["sum_buffer"].copy()
    x = values["x_buffer"][values["x_offset"] :: values["x_inc"]]
    result[values["sum_offset"]] = x[: values["n"]].sum()
    return 0, values | {"sum_buffer": result}


def compare_with_dagblas_cl(routine):
    changes = 0
    for seed in range(TRIALS):
        values = draw(routine, seed)
        ours = call(stand_in, routine, values)
        assert ours[0] == 0, f"{routine}, seed {seed}: the status is {ours[0]}"
        peer = (
            sum_by_numpy if routine in COMPLEX_SUMS else partial(call_dagblas_cl, stand_in, routine)
        )
        check_same(ours, peer(values), f"{routine}, seed {seed}")
        changes += any((array != values[name]).any() for name, array in ours[1].items())
    assert changes > TRIALS / 2, f"{routine} does nothing"


def compare_with_clblast(routine):
    clblast = CDLL(os.environ["CLBLAST"])
    for seed in range(TRIALS):
        values = without_clblasts_faults(routine, draw(routine, seed))
        theirs = call(clblast, routine, values)
        if theirs[0] in ABSENT:
            assert ".*" in sys.argv, f"{routine} is asked for, but absent from CLBlast"
            print(routine, "is absent from CLBlast")
            return
        check_same(call(stand_in, routine, values), theirs, f"{routine}, seed {seed}")
    for fault, bad in spoilt(values):
        what = f"{routine} with {fault}"
        if re.search(r"\bz_", fault):
            assert call(stand_in, routine, bad)[0] == CONSTANTS[Z_CODES[fault]], what
        elif not re.search(UNCHECKED, what):
            check_same(call(stand_in, routine, bad), call(clblast, routine, bad), what)


compare = {"dagblas_cl": compare_with_dagblas_cl, "CLBlast": compare_with_clblast}[sys.argv[1]]
failures = 0
for pattern in sys.argv[2:]:
    matches = [name for name in ROUTINES if re.fullmatch(f"CLBlast({pattern})", name)]
    assert matches, f"no routine matches {pattern}"
    for match in matches:
        try:
            compare(match)
            print(match, "is done", flush=True)
        except AssertionError as difference:
            print(difference, flush=True)
            failures += 1
sys.exit(failures > 0)
