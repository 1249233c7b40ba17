"""The drop-in in a program that has no ScaLAPACK: test_no_scalapack.py LIBRARY."""

import subprocess
import sys

PROGRAM = """
from ctypes import CDLL, byref, c_double, c_int, c_size_t
import sys

one, a, info = c_int(1), c_double(4), c_int(0)
descriptor = (c_int * 9)(1, 0, 1, 1, 1, 1, 0, 0, 1)
CDLL(sys.argv[1]).pdpotrf_(
    b"L", byref(one), byref(a), byref(one), byref(one), descriptor, byref(info), c_size_t(1)
)
print(a.value, info.value)
"""

result = subprocess.run(
    [sys.executable, "-c", PROGRAM, sys.argv[1]], capture_output=True, text=True, check=True
)
assert result.stdout == "4.0 -1\n", result.stdout
assert "pdpotrf: not computed: the program has no shared ScaLAPACK" in result.stderr, result.stderr
