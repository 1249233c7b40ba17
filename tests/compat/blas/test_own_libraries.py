"""Under the preloaded drop-in, each module keeps its own BLAS, its conventions and its handler."""

import os
import sys
import unittest

from preloading import run, statistic

KINDS = "PLAIN", "MKL", "F2C", "LONG"
PRELUDE = """
import ctypes, os, _ctypes
def load(name, mode=ctypes.RTLD_LOCAL):
    return ctypes.CDLL(f"{os.environ['MODULE_FOLDER']}/libtest_{name}.so", mode)
def check(module, *names):
    for name in names or (
        "results_return", "integers_arrive_whole", "product_is_right", "lenient_library_decides",
        "own_handler_hears",
    ):
        getattr(module, name).restype = ctypes.c_bool
        assert getattr(module, name)(), (module, name)
"""


class OwnLibraries(unittest.TestCase):
    def python(self, code, **variables):
        result = run([sys.executable, "-c", PRELUDE + code], **variables)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result

    def check_side_by_side(self, products_forwarded, **variables):
        code = f"""
modules = [load(kind + "_client") for kind in {KINDS}]
for module in modules * 2:
    check(module)
assert [module.products_so_far() for module in modules] == [{products_forwarded}] * 4
"""
        return self.python(code, **variables)

    def test_without_the_drop_in(self):
        self.check_side_by_side(6, LD_PRELOAD="")

    def test_forwarded(self):
        for policy in "auto", "never":
            result = self.check_side_by_side(6, DAGBLAS_OFFLOAD=policy)
            self.assertEqual(statistic(result, "dgemm offloaded=0 forwarded"), 24)

    def test_offloaded_if_legal(self):
        result = self.check_side_by_side(4, DAGBLAS_OFFLOAD="always")
        self.assertEqual(statistic(result, "dgemm offloaded"), 8)

    def test_a_module_at_the_address_of_an_unloaded_one(self):
        self.python(f"""
for kind in {KINDS} * 3:
    module = load(kind + "_client")
    check(module, "results_return", "integers_arrive_whole")
    _ctypes.dlclose(module._handle)
    assert "_client" not in open("/proc/self/maps").read()
""")

    def test_the_global_scope_counts_only_for_later_modules(self):
        code = """
early = load("MKL_client")
blas = load("PLAIN_blas", ctypes.RTLD_GLOBAL)
late = load("F2C_client")
count = ctypes.c_int.in_dll(blas, "foreign_products")
check(early, "product_is_right")
assert (early.products_so_far(), count.value) == (1, 0)
check(late, "product_is_right")
assert count.value == 1
"""
        for preload in {"LD_PRELOAD": ""}, {}:
            self.python(code, **preload)

    def test_a_wrapper_that_ends_in_a_jump(self):
        self.python("""
wrapper = load("LONG_client").length_through_a_wrapper
wrapper.restype = ctypes.c_double
assert wrapper(ctypes.c_int64(2**40)) == 2**40
""")

    def test_the_named_host_blas_replaces_only_its_like(self):
        code = f"""
modules = [load(kind + "_client") for kind in {KINDS}]
for module in modules:
    check(module, "results_return", "product_is_right")
assert [module.products_so_far() for module in modules] == [0, 0, 0, 1]
"""
        self.python(code, DAGBLAS_HOST_BLAS=os.environ["NETLIB_FOLDER"] + "/libblas.so.3")


unittest.main()
