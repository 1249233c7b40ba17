"""The stand-in's functions that compute nothing."""

import os
import tempfile
import unittest
from ctypes import CDLL, byref, c_size_t
from pathlib import Path

import opencl
from calls import call, draw
from prototypes import CONSTANTS

stand_in = CDLL(os.environ["STAND_IN"])


class Housekeeping(unittest.TestCase):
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
