"""Draws arguments for any routine from the names in its prototype, and makes the call.

The numbers are small integers, so that sums, products and even triangular solves are exact.
"""

import ctypes
import re
from ctypes import byref, c_double, c_float, c_int, c_int64, c_size_t, c_uint16, c_void_p

import numpy as np
import opencl
from prototypes import CLBLAST, DAGBLAS_CL

ELEMENTS = 1200  # in every buffer
ELEMENT_TYPES = {"H": "f2", "S": "f4", "D": "f8", "C": "c8", "Z": "c16", "Sc": "c8", "Dz": "c16"}
OPTIONS = {
    "CLBlastLayout": (101, 102),
    "CLBlastTranspose": (111, 112, 113),
    "CLBlastTriangle": (121, 122),
    "CLBlastDiagonal": (131, 132),
    "CLBlastSide": (141, 142),
    "CLBlastKernelMode": (151, 152),
}
# The range of each size, by a pattern for its name.
SIZES = {
    "m|n": (4, 7),
    "k|kl|ku|channels|kernel_.|num_kernels|(stride|dilation)_.|._inc": (1, 3),
    "batch_count": (2, 2),
    "height|width": (7, 8),
    "pad_.": (0, 1),
    "._ld": (8, 12),
    "._stride": (100, 120),
    ".*_offset": (0, 9),
}
RESULTS = ("dot", "nrm2", "asum", "sum", "imax", "imin")


class Pair32(ctypes.Structure):
    _fields_ = (("real", c_float), ("imag", c_float))


class Pair64(ctypes.Structure):
    _fields_ = (("real", c_double), ("imag", c_double))


SCALARS = {
    "cl_half": lambda x: c_uint16(np.float16(x).view("u2").item()),
    "float": c_float,
    "double": c_double,
    "cl_float2": lambda x: Pair32(x.real, x.imag),
    "cl_double2": lambda x: Pair64(x.real, x.imag),
}
ROUTINES = [name for name, listed in CLBLAST.items() if ("cl_event*", "event") in listed]


def element_type(routine):
    prefix = re.match(r"CLBlasti?(Sc(?=nrm2|a?sum)|Dz|.)", routine)[1]
    return np.dtype(ELEMENT_TYPES[prefix])


def _numbers(random, kind, count):
    real, imaginary = random.integers(1, 4, (2, count)) * random.choice((-1, 1), (2, count))
    return (real + 1j * imaginary if kind.kind == "c" else real).astype(kind)


def _contents(random, routine, name):
    kind = element_type(routine)
    if name in ("imax_buffer", "imin_buffer"):
        return np.full(ELEMENTS, 99, "u4")
    if routine.startswith("CLBlasti"):
        # No ties and no imaginary parts: on both, CLBlast departs from the BLAS.
        return (random.permutation(ELEMENTS) * random.choice((-1, 1), ELEMENTS)).astype(kind)
    if re.search("t.s[vm]$", routine) and name in ("a_buffer", "ap_buffer"):
        return random.choice((1, -1, 1j, -1j) if kind.kind == "c" else (1, -1), ELEMENTS).astype(
            kind
        )
    if name == "sparam_buffer":
        return random.integers(-2, 2, ELEMENTS).astype(kind)
    numbers = _numbers(random, kind, ELEMENTS)
    return abs(numbers) if name in ("sd1_buffer", "sd2_buffer") else numbers


def _draw_one(random, routine, kind, name):
    if kind in OPTIONS:
        return int(random.choice(OPTIONS[kind]))
    if kind == "cl_mem":
        return _contents(random, routine, name)
    if kind == "size_t":
        (bounds,) = (bounds for pattern, bounds in SIZES.items() if re.fullmatch(pattern, name))
        return int(random.integers(*bounds, endpoint=True))
    if kind == "const size_t*":
        return random.integers(0, 9, 2) + np.array([200, 0])
    if kind in SCALARS:
        return _numbers(random, np.dtype("c16" if kind.endswith("2") else "f8"), 1)[0]
    return _numbers(random, element_type(routine), 2)


def draw(routine, seed):
    random = np.random.default_rng(seed)
    listed = [each for each in CLBLAST[routine] if each[1] not in ("queue", "event")]
    return {name: _draw_one(random, routine, kind, name) for kind, name in listed}


def spoilt(values):
    """The arguments with one that is bad, in each way."""
    for name, value in values.items():
        if re.fullmatch("[mnk]|._inc|._ld|batch_count|channels|height|width|num_kernels", name):
            yield f"{name} = 0", values | {name: 0}
        elif name.endswith("_buffer") and name != "temp_buffer" and "channels" not in values:
            yield f"a null {name}", values | {name: None}
            yield f"a short {name}", values | {name: value[:1], f"{name[:-7]}_offset": 1}


def call_listed(function, listed, values):
    """Returns the status, and what each buffer then holds."""
    held = [name for kind, name in listed if kind == "cl_mem" and values[name] is not None]
    buffers = {name: opencl.upload(values[name]) for name in held}
    event = c_void_p()

    def argument(kind, name):
        if name == "event":
            return byref(event)
        if name == "queue":
            return byref(opencl.queue) if kind.endswith("*") else opencl.queue
        if kind == "cl_mem" or values[name] is None:
            return buffers.get(name)
        if kind.endswith("*"):
            return c_void_p(values[name].ctypes.data)
        return ({"size_t": c_size_t, "int64_t": c_int64} | SCALARS).get(kind, c_int)(values[name])

    status = function(*(argument(*each) for each in listed))
    if status == 0:
        opencl.wait_for(event)
    return status, {name: opencl.download(buffers[name], values[name]) for name in held}


def call(library, routine, values):
    return call_listed(library[routine], CLBLAST[routine], values)


# ---- The same call through dagblas_cl.h ----

RENAMED = {
    r"(.)_(ld|inc)": r"\2\1",
    r"(.)_stride": r"stride_\1",
    r"(.)b?_transpose": r"trans\1",
    r"(alpha|beta)s": r"\1",
    r"(c)os|(s)in|(diag)onal": r"\1\2\3",
    r"triangle": "uplo",
    rf"(?:{'|'.join(RESULTS)})(_buffer|_offset)": r"result\1",
    r"s(a|b|c|s|d1|d2|x1|y1|param)(_buffer|_offset)": r"\1\2",
}


def _our_name(name):
    for pattern, replacement in RENAMED.items():
        if found := re.fullmatch(pattern, name):
            return found.expand(replacement).removesuffix("_buffer")
    return name.removesuffix("_buffer")


def _our_values(routine, values):
    ours = {_our_name(name): value for name, value in values.items()}
    ours |= {"trans": ours.get("transa"), "wait_count": 0, "wait_list": None}
    kind = element_type(routine)
    if found := re.search("(sy|he)r2?k$", routine):
        ours["trans"] = 111 if ours["trans"] == 111 else {"sy": 112, "he": 113}[found[1]]
    if "y1" in ours:
        ours["y1"] = ours["y1"][ours["y1_offset"]]
    if routine.startswith("CLBlasti"):
        ours["result"] = ours["result"].astype("i8")
    if re.search("(nrm2|asum)$", routine) and kind.kind == "c":
        ours["result_offset"] *= 2
    for name in ours.keys() & {"alpha", "beta"}:
        if np.iscomplexobj(ours[name]) or np.ndim(ours[name]):
            ours[name] = np.array(ours[name], "f4" if kind == "f2" else kind)
    return ours


def call_dagblas_cl(library, routine, values):
    name = routine.removeprefix("CLBlast").removesuffix("WithTempBuffer")
    name = name.replace("StridedBatched", "_batch_strided").replace("Batched", "_batch")
    symbol = f"dagblas_cl_{name.lower()}"
    status, outputs = call_listed(library[symbol], DAGBLAS_CL[symbol], _our_values(routine, values))
    buffers = [name for kind, name in CLBLAST[routine] if kind == "cl_mem"]
    return status, {name: outputs.get(_our_name(name), values[name]) for name in buffers}
