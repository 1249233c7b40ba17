"""Debian's libgpuarray multiplies two matrices. It opens libclBLAS.so, or else libclblast.so."""

from ctypes import CDLL, byref, c_double, c_size_t, c_void_p, sizeof

COLUMN_MAJOR, PLAIN, TRANSPOSED = 1, 0, 1

library = CDLL("libgpuarray.so.3")
library.gpudata_alloc.restype = c_void_p
properties, context = c_void_p(), c_void_p()
assert library.gpucontext_props_new(byref(properties)) == 0
assert library.gpucontext_props_opencl_dev(properties, 0, 0) == 0
assert library.gpucontext_init(byref(context), b"opencl", properties) == 0
assert library.gpublas_setup(context) == 0

numbers = (c_double * 4)(1, 2, 3, 4)
size, zero, two = c_size_t(sizeof(numbers)), c_size_t(0), c_size_t(2)
a, c = (c_void_p(library.gpudata_alloc(context, size, None, 0, None)) for _ in range(2))
assert library.gpudata_write(a, zero, numbers, size) == 0
factors = c_double(1), a, zero, two, a, zero, two, c_double(0)
shape = COLUMN_MAJOR, PLAIN, TRANSPOSED, two, two, two
assert library.gpublas_dgemm(*shape, *factors, c, zero, two) == 0
assert library.gpudata_read(numbers, c, zero, size) == 0
assert numbers[:] == [10, 14, 14, 20], numbers[:]
print("The product is right.")
