"""Every routine of the library, under its BLAS or LAPACK name: `dgemm`, `izamax`, `spotrf_batch`.

A routine takes C's scalars and arrays, in C's order. Sizes, layouts and increments come from the
arrays, and options are keywords with the Fortran BLAS's letters.

    dagblas.blas.dsyrk(1.0, a, 0.0, c, uplo="L", trans="T")

It writes its outputs in place, so they must have its type; inputs are converted. `result` and
`info` are no arguments, since the call makes them. The future gives the outputs in C's order: the
one itself, or a tuple.

Band and packed matrices are stored by columns, as in SciPy. In a `_batch_strided`, each array has
one more axis in front. In a `_batch`, it is a list of arrays, and a scalar may be a list too. A
`_batch_grouped` takes a list of those lists, and a scalar or an option may be one for each group.
"""

from dagblas.blas.generated.routines import *  # noqa: F403
from dagblas.blas.generated.routines import __all__ as __all__
