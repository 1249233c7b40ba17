"""Programs that check NumPy's own results."""

# einsum has loops of its own, and long double is never given to the BLAS.
NUMPY = """
import numpy as np
random = np.random.default_rng(1)
def draw(kind, *shape):
    real, imaginary = random.uniform(-1, 1, (2, *shape))
    return (real + 1j * imaginary if kind in "FD" else real).astype(kind)
def check(a, b, product, terms):
    exact = np.einsum("ik,k...->i...", a.astype("G"), b.astype("G"))
    bound = terms * np.finfo(a.dtype).eps * np.einsum("ik,k...->i...", abs(a), abs(b)).max()
    assert abs(product - exact).max() <= bound, a.dtype
for kind in "fdFD":
    a, b, x = draw(kind, 70, 50), draw(kind, 50, 60), draw(kind, 50)
"""
MATMUL = f"""{NUMPY}
    for left, right in (a, b), (b.T, a.T), (a, a.T), (a, x), (a[::2, :25], b[25:, 3:]):
        check(left, right, left @ right, 50)
"""
SOLVE = f"""{NUMPY}
    a = draw(kind, 50, 50)
    check(a, np.linalg.solve(a, b), b, 50)
"""
INV_AND_CHOLESKY = f"""{NUMPY}
    a = draw(kind, 50, 50) + 10 * np.eye(50, dtype=kind)[::-1]
    check(a, np.linalg.inv(a), np.eye(50), 50)
    definite = np.einsum("ik,jk->ij", a, a.conj())
    lower = np.linalg.cholesky(definite)
    check(lower, lower.conj().T, definite, 50)
    a[:, 30] = 0
    np.testing.assert_raises(np.linalg.LinAlgError, np.linalg.solve, a, b)
    np.testing.assert_raises(np.linalg.LinAlgError, np.linalg.inv, a)
    np.testing.assert_raises(np.linalg.LinAlgError, np.linalg.cholesky, -definite)
"""
