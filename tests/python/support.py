"""Operands of every form, error bounds, and what the workers did."""

import os
import subprocess
import sys

import numpy as np

import dagblas

ON_DEVICE = "cpu" not in os.environ.get("DAGBLAS_WORKERS", "cpu")
# Each further type costs a device its own kernels.
TYPES = ["f8", "c8"] if ON_DEVICE else ["f4", "f8", "c8", "c16"]
IN_PLACE = ["C", "F", "block", "transposed block"]
FORMS = [*IN_PLACE, "gaps", "reversed", "unaligned", "swapped", "future", "transposed future"]


def random(rng, shape, dtype="f8"):
    values = rng.uniform(-1, 1, shape)
    if np.dtype(dtype).kind == "c":
        values = values + 1j * rng.uniform(-1, 1, shape)
    return np.asarray(values * 4 if np.dtype(dtype).kind in "iu" else values).astype(dtype)


def regular(rng, shape, dtype="f8"):
    """Well conditioned, and so are its triangles."""
    return (random(rng, shape, dtype) / max(shape[-1], 1) + 2 * np.eye(shape[-1])).astype(dtype)


def definite(rng, shape, dtype="f8"):
    a = regular(rng, shape, dtype)
    return a + a.conj().swapaxes(-1, -2)


def flipped(a):
    return a.swapaxes(-1, -2) if a.ndim > 1 else a


def in_form(values, form):
    """The same values with other strides, among NaNs that no result may show; or their future."""
    shape, dtype = values.shape, values.dtype
    poison = np.nan if dtype.kind in "fc" else 1
    if form in ("F", "transposed block"):
        return flipped(in_form(flipped(values), "C" if form == "F" else "block"))
    if form == "transposed future" and values.ndim == 2:
        return in_form(values.T, "future").T
    if form.endswith("future"):
        is_float = dtype.kind in "fc"
        return dagblas.astype(values, dtype) if is_float else values
    if form == "block":
        array = np.full([n + 3 for n in shape], poison, dtype)[
            (*(slice(1, -2) for _ in shape), ...)
        ]
    elif form == "gaps":
        array = np.full([2 * n for n in shape], poison, dtype)[(*(np.s_[::2] for _ in shape), ...)]
    elif form == "reversed":
        array = np.empty(shape, dtype)[(*(np.s_[::-1] for _ in shape), ...)]
    elif form == "unaligned":
        array = np.empty(values.nbytes + 1, "u1")[1:].view(dtype).reshape(shape)
    else:
        array = np.empty(shape, dtype.newbyteorder() if form == "swapped" else dtype)
    array[...] = values
    return array


def pick(rng, choices):
    return choices[rng.integers(len(choices))]


def in_any_form(rng, values):
    return in_form(values, pick(rng, FORMS))


def wide(a):
    return np.asarray(a).astype(np.result_type(np.asarray(a), "f8"))


def assert_close(result, expected, dtype, terms):
    """Within the bound for a sum of that many terms, each no larger than 1 or the result."""
    assert result.dtype == dtype
    assert result.shape == np.shape(expected)
    scale = max(1, np.abs(expected).max(initial=0))
    bound = 4 * (terms + 2) * float(np.finfo(dtype).eps) * scale
    np.testing.assert_allclose(wide(result), expected, rtol=0, atol=bound, equal_nan=False)


class Traffic:
    """Since it was made."""

    def __init__(self):
        self._start = dagblas.workers()

    def _since(self, field, workers):
        pairs = list(zip(dagblas.workers(), self._start, strict=True))[workers]
        return sum(getattr(now, field) - getattr(then, field) for now, then in pairs)

    cpu_tasks = property(lambda self: self._since("tasks", slice(1)))
    device_tasks = property(lambda self: self._since("tasks", slice(1, None)))
    bytes_in = property(lambda self: self._since("bytes_in", slice(1, None)))
    bytes_out = property(lambda self: self._since("bytes_out", slice(1, None)))


def run_program(
    source, prelude="import os, signal, sys, threading, time, numpy as np, dagblas", **variables
):
    return subprocess.run(
        [sys.executable, "-c", prelude + source],
        env=os.environ | variables,
        capture_output=True,
        text=True,
        timeout=200,
        check=False,
    )
