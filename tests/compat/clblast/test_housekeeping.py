"""The stand-in's functions that compute nothing."""

import os
import tempfile
import unittest
from ctypes import CDLL, Structure, byref, c_char_p, c_double, c_int, c_int64, c_size_t
from pathlib import Path

import opencl
from calls import call, draw
from prototypes import CONSTANTS

PACKED = b"portable-packed"

stand_in = CDLL(os.environ["STAND_IN"])


class Parameters(Structure):
    _fields_ = (
        ("kernel", c_char_p),
        ("origin", c_char_p),
        ("rate", c_double),
        ("count", c_int),
        ("names", c_char_p * 16),
        ("values", c_int64 * 16),
    )


def depth_of_packed_kernel(dagblas_type):
    found = Parameters()
    assert not stand_in.dagblas_cl_get_parameters(opencl.device, dagblas_type, PACKED, byref(found))
    return found.values[list(found.names).index(b"BK")]


def override(kernel, precision, name, value):
    names, values = byref(c_char_p(name)), byref(c_size_t(value))
    return stand_in.CLBlastOverrideParameters(
        opencl.device, kernel, precision, c_size_t(1), names, values
    )


class Housekeeping(unittest.TestCase):
    def test_overriding_parameters(self):
        for dagblas_type, precision in enumerate((16, 32, 64, 3232, 6464)):
            depth = depth_of_packed_kernel(dagblas_type) // 2
            self.assertEqual(override(PACKED, precision, b"BK", depth), 0)
            self.assertEqual(depth_of_packed_kernel(dagblas_type), depth)
        self.assertEqual(
            override(b"Xgemm", 32, b"KWG", 16), CONSTANTS["CLBlastInvalidOverrideKernel"]
        )
        for bad in (32, b"KWG", 16), (32, b"BK", 0), (33, b"BK", 16):
            self.assertEqual(override(PACKED, *bad), CONSTANTS["CLBlastInvalidValue"])

    def test_filling_and_clearing_the_cache(self):
        self.assertEqual(stand_in.CLBlastFillCache(opencl.device), 0)
        compiled = stand_in.dagblas_cl_programs_compiled()
        for routine in "CLBlastSaxpy", "CLBlastDgemv", "CLBlastCdotc", "CLBlastZgemm":
            self.assertEqual(call(stand_in, routine, draw(routine, 0))[0], 0)
        self.assertEqual(stand_in.dagblas_cl_programs_compiled(), compiled)

        self.assertEqual(stand_in.CLBlastClearCache(), 0)
        self.assertEqual([path for path in Path(cache).rglob("*") if path.is_file()], [])
        self.assertEqual(call(stand_in, "CLBlastSaxpy", draw("CLBlastSaxpy", 0))[0], 0)
        self.assertGreater(stand_in.dagblas_cl_programs_compiled(), compiled)

    def test_a_workspace_can_be_created_in_each_precision(self):
        shape = (102, 111, 111, *(c_size_t(4) for _ in range(9)))
        for precision in "HSDCZ":
            query, size = stand_in[f"CLBlast{precision}GemmTempBufferSize"], c_size_t(0)
            self.assertEqual(query(*shape, byref(opencl.queue), byref(size)), 0)
            self.assertGreater(size.value, 0)
            self.assertEqual(
                query(*shape, None, byref(size)), CONSTANTS["CLBlastInvalidCommandQueue"]
            )


with tempfile.TemporaryDirectory() as cache:
    os.environ["DAGBLAS_CACHE_DIR"] = cache
    unittest.main()
