"""A queue on the first OpenCL device, and buffers that hold NumPy arrays."""

from ctypes import CDLL, byref, c_size_t, c_uint64, c_void_p

import numpy as np

cl = CDLL("libOpenCL.so.1")
for creator in cl.clCreateContext, cl.clCreateCommandQueue, cl.clCreateBuffer:
    creator.restype = c_void_p
ANY_DEVICE, COPY_HOST_PTR = c_uint64(0xFFFFFFFF), c_uint64(32)

platform, device = c_void_p(), c_void_p()
assert cl.clGetPlatformIDs(1, byref(platform), None) == 0
assert cl.clGetDeviceIDs(platform, ANY_DEVICE, 1, byref(device), None) == 0
context = c_void_p(cl.clCreateContext(None, 1, byref(device), None, None, None))
queue = c_void_p(cl.clCreateCommandQueue(context, device, c_uint64(0), None))
# Results are read through another queue, so that only a call's event can have waited for them.
reader = c_void_p(cl.clCreateCommandQueue(context, device, c_uint64(0), None))


def upload(array):
    size, data = c_size_t(array.nbytes), c_void_p(array.ctypes.data)
    buffer = c_void_p(cl.clCreateBuffer(context, COPY_HOST_PTR, size, data, None))
    assert buffer
    return buffer


def download(buffer, like):
    """Also releases the buffer."""
    array = np.empty_like(like)
    size, data = c_size_t(array.nbytes), c_void_p(array.ctypes.data)
    assert cl.clEnqueueReadBuffer(reader, buffer, 1, c_size_t(0), size, data, 0, None, None) == 0
    cl.clReleaseMemObject(buffer)
    return array


def wait_for(event):
    assert cl.clWaitForEvents(1, byref(event)) == 0
    cl.clReleaseEvent(event)
