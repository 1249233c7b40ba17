"""Contexts, and their choice of which results stay on the devices."""

from __future__ import annotations

import math
import os
import re
from contextvars import ContextVar
from typing import Any, Literal

from dagblas import _core
from dagblas._types import PREFIXES, DType, Shape

MATH_MODES = {"ieee": 0, "split": 1, "emulated": 2}

# Below this order, a product or a solve may be quicker on the CPU, so the library should choose.
LEAST_ORDER_FOR_A_DEVICE = 256
# An order that no problem reaches, but which an operand on a device stands for.
ONLY_BESIDE_KEPT_OPERANDS = 2**62
SMALLEST_TILE, LARGEST_TILE, KERNEL_BLOCK = 1024, 4096, 128


class Context:
    """Options for calls. Pass it as `ctx=`, or make it the current one in a `with` block.

    workers: some of the runtime's workers, such as "cpu" or "opencl:0,opencl:1".
    tile: the edge of a tile in elements; 0 for automatic.
    priority: among tasks that are ready, those of a higher priority run first.
    math: "ieee", "split" or "emulated".
    keep_results: whether new results stay on the devices until someone asks for them. If None,
        they do where the work is likely to run on a device anyway.

    The environment gives the defaults, as in C. Leaving the block does not wait; `sync` does.
    """

    def __init__(
        self,
        *,
        workers: str | None = None,
        tile: int | None = None,
        priority: int = 0,
        math: Literal["ieee", "split", "emulated"] | None = None,
        keep_results: bool | None = None,
    ) -> None:
        self._handle = _core.Context()
        self._handle.set_priority(priority)
        if tile is not None:
            self._handle.set_tile(tile)
        if math is not None:
            if math not in MATH_MODES:
                raise ValueError(f"math is {math!r}, which is not one of {list(MATH_MODES)}")
            self._handle.set_math_mode(MATH_MODES[math])
        if workers is not None:
            self._handle.set_workers(workers)
        self._workers, self._tile, self._keep_results = workers, tile, keep_results
        self._least_orders: dict[DType, float] = {}
        self._chooses_tiles = False

    def __enter__(self) -> Context:
        entered.set((self, entered.get()))
        return self

    def __exit__(self, *_: object) -> None:
        entered.set(entered.get()[1])

    def sync(self) -> None:
        """Waits for the context's earlier calls, and raises the first error nobody has seen."""
        for job in _core.pending_jobs(self._handle):
            _core.wait(job, None)
        if (error := _core.take_first_error(self._handle)) is not None:
            raise error

    def _least_order(self, dtype: DType) -> float:
        """From which order of a problem its result stays on the devices; infinite for never."""
        if dtype not in self._least_orders:
            self._least_orders[dtype] = self._find_least_order(dtype)
        return self._least_orders[dtype]

    def _find_least_order(self, dtype: DType) -> float:
        if self._keep_results is False or dtype not in PREFIXES:
            return math.inf
        listed = self._workers or os.environ.get("DAGBLAS_WORKERS", "")
        names = set(re.findall(r"[a-z]+(?::\d+)?", listed.lower())) or {"cpu", "gpu"}
        devices = [
            index
            for index, (name, *_) in enumerate(_core.workers())
            if index > 0 and names & {name, "gpu", "opencl"}
        ]
        tile = os.environ.get("DAGBLAS_TILE", "") if self._tile is None else str(self._tile)
        self._chooses_tiles = len(devices) == 1 and not re.search("[1-9]", tile)
        dagblas_type = list(PREFIXES).index(dtype)
        rate = sum(_core.gemm_rate(index, dagblas_type) for index in devices)
        if rate == 0:
            return math.inf
        if self._keep_results or "cpu" not in names:
            return 0
        is_faster = rate > _core.gemm_rate(0, dagblas_type)
        return LEAST_ORDER_FOR_A_DEVICE if is_faster else ONLY_BESIDE_KEPT_OPERANDS

    def _result_tile(self, shape: Shape) -> int:
        """The library cuts a kept matrix coarsely, since it travels once. But a result's tiles also
        cut the inputs, whose uploads should overlap the work, as should its own way home."""
        if not self._chooses_tiles or len(shape) != 2 or min(shape) < SMALLEST_TILE:
            return 0
        count = max(math.ceil(max(shape) / LARGEST_TILE), min(max(shape) // SMALLEST_TILE, 4))
        return math.ceil(max(shape) / count / KERNEL_BLOCK) * KERNEL_BLOCK


_OUTERMOST = (Context(), None)
# The current context, and the same pair for the enclosing block.
entered: ContextVar[tuple[Context, Any]] = ContextVar("dagblas", default=_OUTERMOST)


def choose_context(given: Context | None) -> Context:
    if given is None:
        return entered.get()[0]
    if not isinstance(given, Context):
        raise TypeError(f"ctx must be a dagblas.Context, not {type(given).__name__}")
    return given


def sync() -> None:
    """Waits for the current context's earlier calls, and raises the first error nobody has seen."""
    entered.get()[0].sync()
