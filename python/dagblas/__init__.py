"""Linear algebra on every GPU and the CPU, on NumPy's arrays. Each call returns a future at once.

    x = dagblas.matmul(a, b)
    y = dagblas.solve_triangular(l, x, lower=True)  # x stays on the device
    y.result()                                      # a NumPy array

Until a call is done its operands are read-only. `dagblas.blas` has every routine of the library.
"""

from concurrent.futures import ALL_COMPLETED, FIRST_COMPLETED, FIRST_EXCEPTION

from numpy.linalg import LinAlgError

from dagblas import _core, blas
from dagblas._context import Context, sync
from dagblas._core import Error
from dagblas._future import Future, TupleFuture
from dagblas._host_tasks import host_task
from dagblas._keep import keep
from dagblas._matrices import (
    add,
    astype,
    multiply,
    norm,
    shift_diagonal,
    subtract,
    trace,
    transpose,
    vdot,
)
from dagblas._products import matmul
from dagblas._runtime import Worker, empty, workers
from dagblas._solvers import (
    cho_factor,
    cho_solve,
    cholesky,
    inv,
    lu_factor,
    lu_solve,
    solve,
    solve_triangular,
)
from dagblas._waiting import as_completed, wait

__version__ = _core.version()

__all__ = [
    "ALL_COMPLETED",
    "FIRST_COMPLETED",
    "FIRST_EXCEPTION",
    "Context",
    "Error",
    "Future",
    "LinAlgError",
    "TupleFuture",
    "Worker",
    "add",
    "as_completed",
    "astype",
    "blas",
    "cho_factor",
    "cho_solve",
    "cholesky",
    "empty",
    "host_task",
    "inv",
    "keep",
    "lu_factor",
    "lu_solve",
    "matmul",
    "multiply",
    "norm",
    "shift_diagonal",
    "solve",
    "solve_triangular",
    "subtract",
    "sync",
    "trace",
    "transpose",
    "vdot",
    "wait",
    "workers",
]
