"""Makes the same calls, good and bad, of each routine in the clBLAS and the CLBlast stand-in.

clBLAS's arguments are derived from CLBlast's own header, and not from ours.
"""

import os
import re
import subprocess
from ctypes import CDLL

import numpy as np
from calls import ROUTINES, call, call_listed, draw, spoilt
from prototypes import CLBLAST, CONSTANTS

TRIALS = 6
NOT_IN_CLBLAS = r"CLBlasti?H|(?<!a)(sum|max)$|min$|had|omatcopy|col|conv|Batched|TempBuffer"
ONLY_IN_CLBLAS = "Crotg", "Zrotg", "Csrot", "Zdrot", "Csscal", "Zdscal"
OTHER_FUNCTIONS = "Matrix|Vector|Scratch|Version|Setup|Teardown"
# clBLAS's constants count from 0.
OPTIONS = {
    "CLBlastLayout": (101, 102),
    "CLBlastTranspose": (111, 112, 113),
    "CLBlastTriangle": (121, 122),
    "CLBlastDiagonal": (132, 131),
    "CLBlastSide": (141, 142),
}
# It has no codes for single numbers.
AS_VECTOR_Y = {
    CONSTANTS[f"CLBlast{scalar}"]: CONSTANTS[f"CLBlast{vector}"]
    for scalar, vector in (
        ("InvalidVectorScalar", "InvalidVectorY"),
        ("InsufficientMemoryScalar", "InsufficientMemoryY"),
    )
}

clblast, clblas = CDLL(os.environ["STAND_IN"]), CDLL(os.environ["CLBLAS"])


def call_clblas(routine, values):
    values = values | {"count": 1, "wait_count": 0, "wait_list": None, "scratch": None}
    listed = [each for each in CLBLAST[routine] if each[1] not in ("queue", "event")]
    for kind, name in listed:
        if kind in OPTIONS:
            values[name] = OPTIONS[kind].index(values[name])
    listed = [("int" if name.endswith("_inc") else kind, name) for kind, name in listed]
    if re.search("dot|nrm2|asum|amax|t.mv", routine):
        listed.append(("cl_mem", "scratch"))
    listed += [("int", "count"), ("cl_command_queue*", "queue")]
    listed += [("int", "wait_count"), ("cl_event*", "wait_list"), ("cl_event*", "event")]
    if re.search("(cnrm2|znrm2|casum|zasum)$", routine):  # its offset counts real numbers
        values[listed[2][1]] *= 2
    return call_listed(clblas[routine.replace("CLBlast", "clblas")], listed, values)


def legal(routine, values):
    """Unlike CLBlast's, its complex rank-k updates have only one kind of transposition."""
    found = re.search("[CZ](sy|he)r2?k$", routine)
    name = next((name for name in values if name.endswith("transpose")), None)
    if found and values[name] != 111:
        return values | {name: {"sy": 112, "he": 113}[found[1]]}
    return values


def compare(routine):
    for seed in range(TRIALS):
        values = legal(routine, draw(routine, seed))
        (status, ours), (_, theirs) = call_clblas(routine, values), call(clblast, routine, values)
        assert status == 0, f"{routine}, seed {seed}: the status is {status}"
        if "imax_buffer" in theirs:
            theirs["imax_buffer"][values["imax_offset"]] += 1
        for name, array in theirs.items():
            np.testing.assert_array_equal(ours[name], array, f"{routine}, seed {seed}: {name}")
    for fault, bad in spoilt(values) if not routine.endswith(("rotg", "rotmg")) else ():
        expected = call(clblast, routine, bad)[0]
        assert call_clblas(routine, bad)[0] == AS_VECTOR_Y.get(expected, expected), (routine, fault)


shared = [name for name in ROUTINES if not re.search(NOT_IN_CLBLAS, name)]
listing = "nm", "--dynamic", "--defined-only", "--format=just-symbols", os.environ["CLBLAS"]
exports = {name for name in subprocess.check_output(listing, text=True).split() if name[0] != "_"}
routines = {name for name in exports if not re.search(OTHER_FUNCTIONS, name)}
assert routines == {"clblas" + name.removeprefix("CLBlast") for name in (*shared, *ONLY_IN_CLBLAS)}
assert (len(routines), len(exports)) == (144, 177), (len(routines), len(exports))

assert clblas.clblasSetup() == 0
for each in shared:
    compare(each)
