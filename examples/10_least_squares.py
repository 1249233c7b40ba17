"""Ridge regression for several penalties at once, from Python.

The normal equations are formed once. Each penalty then gets a factorisation and a solve of its own,
and all are submitted before the first is awaited. Only the solutions come back from the device.
"""

import sys

import numpy as np

import dagblas

rng = np.random.default_rng(1)
a, b = rng.standard_normal((2000, 300)), rng.standard_normal(2000)

gram, right = dagblas.matmul(a.T, a), dagblas.matmul(a.T, b)
penalties = {
    dagblas.cho_solve(dagblas.cho_factor(dagblas.shift_diagonal(gram, penalty)), right): penalty
    for penalty in (0.1, 10.0, 1000.0)
}

for future in dagblas.as_completed(penalties):
    x, penalty = future.result(), penalties[future]
    gradient = np.linalg.norm(a.T @ (a @ x - b) + penalty * x) / np.linalg.norm(a.T @ b)
    print(f"penalty {penalty:6}: |x| = {np.linalg.norm(x):.4f}, relative gradient {gradient:.1e}")
    if not gradient < 1e-12:
        sys.exit("that is not the minimum")

for worker in dagblas.workers():
    print(
        f"{worker.name}: {worker.tasks} tasks, {worker.bytes_in} bytes in, {worker.bytes_out} out"
    )
