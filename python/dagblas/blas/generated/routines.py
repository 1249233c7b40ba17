# Generated from tools/generate/routines.py; do not edit.
# fmt: off
from collections.abc import Sequence
from typing import Any, Literal

from dagblas._context import Context
from dagblas._future import Future
from dagblas._types import Operand
from dagblas.blas._batches import grouped, listed, strided
from dagblas.blas._model import Argument, Family, Routine, bind
from dagblas.blas._single import single

__all__ = ["caxpby", "caxpby_indirect", "caxpy", "caxpy_batch", "caxpy_batch_strided",
    "caxpy_indirect", "caypx_indirect", "ccol2im", "ccopy", "ccopy_matrix", "cdgmm", "cdgsm",
    "cdotc", "cdotc_matrix", "cdotu", "cdotu_matrix", "cfill", "cfill_diagonal", "cfill_matrix",
    "cgbmv", "cgeam", "cgemm", "cgemm_batch", "cgemm_batch_grouped", "cgemm_batch_strided",
    "cgemmt", "cgemv", "cgemv_batch", "cgemv_batch_strided", "cgerc", "cgeru", "cgesv", "cgetrf",
    "cgetrf_batch", "cgetrf_batch_strided", "cgetri", "cgetrs", "cgetrs_batch",
    "cgetrs_batch_strided", "chad", "chbmv", "chemm", "chemv", "cher", "cher2", "cher2k", "cherk",
    "chpmv", "chpr", "chpr2", "cim2col", "clag2z", "clange", "claset", "claswp", "comatcopy",
    "cposv", "cpotrf", "cpotrf_batch", "cpotrf_batch_strided", "cpotri", "cpotrs", "cpotrs_batch",
    "cpotrs_batch_strided", "crotg", "cscal", "cscal_indirect", "cscalar_add", "cscalar_div",
    "cscalar_mul", "cshift_diagonal", "csrot", "csscal", "csscal_indirect", "cswap", "csymm",
    "csyr2k", "csyrk", "ctbmv", "ctbsv", "ctpmv", "ctpsv", "ctrmm", "ctrmv", "ctrsm", "ctrsm_batch",
    "ctrsm_batch_strided", "ctrsv", "ctrtri", "dasum", "daxpby", "daxpby_indirect", "daxpy",
    "daxpy_batch", "daxpy_batch_strided", "daxpy_indirect", "daypx_indirect", "dcol2im",
    "dconvgemm", "dcopy", "dcopy_matrix", "ddgmm", "ddgsm", "ddot", "ddot_matrix", "dfill",
    "dfill_diagonal", "dfill_matrix", "dgbmv", "dgeam", "dgemm", "dgemm_batch",
    "dgemm_batch_grouped", "dgemm_batch_strided", "dgemmt", "dgemv", "dgemv_batch",
    "dgemv_batch_strided", "dger", "dgesv", "dgetrf", "dgetrf_batch", "dgetrf_batch_strided",
    "dgetri", "dgetrs", "dgetrs_batch", "dgetrs_batch_strided", "dhad", "dim2col", "dlag2h",
    "dlag2s", "dlange", "dlaset", "dlaswp", "dnrm2", "dnrm2_cols", "domatcopy", "dposv", "dpotrf",
    "dpotrf_batch", "dpotrf_batch_strided", "dpotri", "dpotrs", "dpotrs_batch",
    "dpotrs_batch_strided", "drot", "drotg", "drotm", "drotmg", "dsbmv", "dscal", "dscal_indirect",
    "dscalar_add", "dscalar_div", "dscalar_mul", "dscalar_sqrt", "dsdot", "dshift_diagonal",
    "dspmv", "dspr", "dspr2", "dsum", "dswap", "dsymm", "dsymv", "dsyr", "dsyr2", "dsyr2k", "dsyrk",
    "dtbmv", "dtbsv", "dtpmv", "dtpsv", "dtrmm", "dtrmv", "dtrsm", "dtrsm_batch",
    "dtrsm_batch_strided", "dtrsv", "dtrtri", "dzasum", "dznrm2", "dznrm2_cols", "dzsum", "hasum",
    "haxpby", "haxpby_indirect", "haxpy", "haxpy_batch", "haxpy_batch_strided", "haxpy_indirect",
    "haypx_indirect", "hcol2im", "hconvgemm", "hcopy", "hcopy_matrix", "hdgmm", "hdgsm", "hdot",
    "hdot_matrix", "hfill", "hfill_diagonal", "hfill_matrix", "hgbmv", "hgeam", "hgemm",
    "hgemm_batch", "hgemm_batch_grouped", "hgemm_batch_strided", "hgemmt", "hgemv", "hgemv_batch",
    "hgemv_batch_strided", "hger", "hhad", "him2col", "hlag2d", "hlag2s", "hlange", "hlaset",
    "hlaswp", "hnrm2", "hnrm2_cols", "homatcopy", "hsbmv", "hscal", "hscal_indirect", "hscalar_add",
    "hscalar_div", "hscalar_mul", "hscalar_sqrt", "hshift_diagonal", "hspmv", "hspr", "hspr2",
    "hsum", "hswap", "hsymm", "hsymv", "hsyr", "hsyr2", "hsyr2k", "hsyrk", "htbmv", "htbsv",
    "htpmv", "htpsv", "htrmm", "htrmv", "htrsm", "htrsm_batch", "htrsm_batch_strided", "htrsv",
    "icamax", "icamin", "icmax", "icmin", "idamax", "idamin", "idmax", "idmin", "ihamax", "ihamin",
    "ihmax", "ihmin", "isamax", "isamin", "ismax", "ismin", "izamax", "izamin", "izmax", "izmin",
    "sasum", "saxpby", "saxpby_indirect", "saxpy", "saxpy_batch", "saxpy_batch_strided",
    "saxpy_indirect", "saypx_indirect", "scasum", "scnrm2", "scnrm2_cols", "scol2im", "sconvgemm",
    "scopy", "scopy_matrix", "scsum", "sdgmm", "sdgsm", "sdot", "sdot_matrix", "sdsdot", "sfill",
    "sfill_diagonal", "sfill_matrix", "sgbmv", "sgeam", "sgemm", "sgemm_batch",
    "sgemm_batch_grouped", "sgemm_batch_strided", "sgemmt", "sgemv", "sgemv_batch",
    "sgemv_batch_strided", "sger", "sgesv", "sgetrf", "sgetrf_batch", "sgetrf_batch_strided",
    "sgetri", "sgetrs", "sgetrs_batch", "sgetrs_batch_strided", "shad", "sim2col", "slag2d",
    "slag2h", "slange", "slaset", "slaswp", "snrm2", "snrm2_cols", "somatcopy", "sposv", "spotrf",
    "spotrf_batch", "spotrf_batch_strided", "spotri", "spotrs", "spotrs_batch",
    "spotrs_batch_strided", "srot", "srotg", "srotm", "srotmg", "ssbmv", "sscal", "sscal_indirect",
    "sscalar_add", "sscalar_div", "sscalar_mul", "sscalar_sqrt", "sshift_diagonal", "sspmv", "sspr",
    "sspr2", "ssum", "sswap", "ssymm", "ssymv", "ssyr", "ssyr2", "ssyr2k", "ssyrk", "stbmv",
    "stbsv", "stpmv", "stpsv", "strmm", "strmv", "strsm", "strsm_batch", "strsm_batch_strided",
    "strsv", "strtri", "zaxpby", "zaxpby_indirect", "zaxpy", "zaxpy_batch", "zaxpy_batch_strided",
    "zaxpy_indirect", "zaypx_indirect", "zcol2im", "zcopy", "zcopy_matrix", "zdgmm", "zdgsm",
    "zdotc", "zdotc_matrix", "zdotu", "zdotu_matrix", "zdrot", "zdscal", "zdscal_indirect", "zfill",
    "zfill_diagonal", "zfill_matrix", "zgbmv", "zgeam", "zgemm", "zgemm_batch",
    "zgemm_batch_grouped", "zgemm_batch_strided", "zgemmt", "zgemv", "zgemv_batch",
    "zgemv_batch_strided", "zgerc", "zgeru", "zgesv", "zgetrf", "zgetrf_batch",
    "zgetrf_batch_strided", "zgetri", "zgetrs", "zgetrs_batch", "zgetrs_batch_strided", "zhad",
    "zhbmv", "zhemm", "zhemv", "zher", "zher2", "zher2k", "zherk", "zhpmv", "zhpr", "zhpr2",
    "zim2col", "zlag2c", "zlange", "zlaset", "zlaswp", "zomatcopy", "zposv", "zpotrf",
    "zpotrf_batch", "zpotrf_batch_strided", "zpotri", "zpotrs", "zpotrs_batch",
    "zpotrs_batch_strided", "zrotg", "zscal", "zscal_indirect", "zscalar_add", "zscalar_div",
    "zscalar_mul", "zshift_diagonal", "zswap", "zsymm", "zsyr2k", "zsyrk", "ztbmv", "ztbsv",
    "ztpmv", "ztpsv", "ztrmm", "ztrmv", "ztrsm", "ztrsm_batch", "ztrsm_batch_strided", "ztrsv",
    "ztrtri"]


def _srotg(routine: Routine, /, a: Operand, b: Operand, c: Operand, s: Operand, *,
        ctx: Context | None = None) -> Future[Any]:
    """Makes the rotation (c, s) that takes (a, b) to (r, 0). a = r, and b encodes the rotation.

    The future gives (a, b, c, s).
    """
    return single(routine, ctx, (), (), (a, b, c, s))


_family = Family("rotg",
    ("a", "b", "c", "s"),
    (), (),
    [Argument("a", "written", "", ""), Argument("b", "written", "", ""),
     Argument("c", "written", "", ""), Argument("s", "written", "", "")])
srotg = bind(_srotg, _family, "srotg", "s")
drotg = bind(_srotg, _family, "drotg", "d")


def _crotg(routine: Routine, /, a: Operand, b: Operand, c: Operand, s: Operand, *,
        ctx: Context | None = None) -> Future[Any]:
    """Makes the rotation (c, s) that takes (a, b) to (r, 0). a = r.

    The future gives (a, c, s).
    """
    return single(routine, ctx, (), (), (a, b, c, s))


_family = Family("rotg",
    ("a", "b", "c", "s"),
    (), (),
    [Argument("a", "written", "", ""), Argument("b", "read", "", ""),
     Argument("c", "written", "", "real"), Argument("s", "written", "", "")])
crotg = bind(_crotg, _family, "crotg", "c")
zrotg = bind(_crotg, _family, "zrotg", "z")


def _srotmg(routine: Routine, /, d1: Operand, d2: Operand, x1: Operand, y1: float, param: Operand,
        *, ctx: Context | None = None) -> Future[Any]:
    """Makes the modified rotation H that zeroes the second element of (sqrt(d1) x1, sqrt(d2) y1).

    param is {flag, h11, h21, h12, h22}. Elements that the flag implies are left as they were.

    The future gives (d1, d2, x1, param).
    """
    return single(routine, ctx, (), (y1,), (d1, d2, x1, param))


_family = Family("rotmg",
    ("d1", "d2", "x1", "y1", "param"),
    ("y1",), (),
    [Argument("d1", "written", "", ""), Argument("d2", "written", "", ""),
     Argument("x1", "written", "", ""), Argument("param", "written", "", "")])
srotmg = bind(_srotmg, _family, "srotmg", "s")
drotmg = bind(_srotmg, _family, "drotmg", "d")


def _srot(routine: Routine, /, x: Operand, y: Operand, c: float, s: float, *,
        ctx: Context | None = None) -> Future[Any]:
    """(x, y) = (c x + s y, c y - s x).

    The future gives (x, y).
    """
    return single(routine, ctx, (), (c, s), (x, y))


_family = Family("rot",
    ("n", "x", "incx", "y", "incy", "c", "s"),
    ("c", "s"), (),
    [Argument("x", "written", "incx", ""), Argument("y", "written", "incy", "")])
srot = bind(_srot, _family, "srot", "s")
drot = bind(_srot, _family, "drot", "d")
csrot = bind(_srot, _family, "csrot", "c")
zdrot = bind(_srot, _family, "zdrot", "z")


def _srotm(routine: Routine, /, x: Operand, y: Operand, param: Operand, *,
        ctx: Context | None = None) -> Future[Any]:
    """Applies the modified rotation in param to x and y.

    param is an operand like x and y, so it may come from an unfinished rotmg.

    The future gives (x, y).
    """
    return single(routine, ctx, (), (), (x, y, param))


_family = Family("rotm",
    ("n", "x", "incx", "y", "incy", "param"),
    (), (),
    [Argument("x", "written", "incx", ""), Argument("y", "written", "incy", ""),
     Argument("param", "read", "", "")])
srotm = bind(_srotm, _family, "srotm", "s")
drotm = bind(_srotm, _family, "drotm", "d")


def _hswap(routine: Routine, /, x: Operand, y: Operand, *,
        ctx: Context | None = None) -> Future[Any]:
    """Exchanges x and y.

    The future gives (x, y).
    """
    return single(routine, ctx, (), (), (x, y))


_family = Family("swap",
    ("n", "x", "incx", "y", "incy"),
    (), (),
    [Argument("x", "written", "incx", ""), Argument("y", "written", "incy", "")])
hswap = bind(_hswap, _family, "hswap", "h")
sswap = bind(_hswap, _family, "sswap", "s")
dswap = bind(_hswap, _family, "dswap", "d")
cswap = bind(_hswap, _family, "cswap", "c")
zswap = bind(_hswap, _family, "zswap", "z")


def _hscal(routine: Routine, /, alpha: complex, x: Operand, *,
        ctx: Context | None = None) -> Future[Any]:
    """x = alpha x.

    An alpha of 0 does multiply, so NaN and Inf give NaN. To clear x, use fill.

    The future gives x.
    """
    return single(routine, ctx, (), (alpha,), (x,))


_family = Family("scal",
    ("n", "alpha", "x", "incx"),
    ("alpha",), (),
    [Argument("x", "written", "incx", "")])
hscal = bind(_hscal, _family, "hscal", "h")
sscal = bind(_hscal, _family, "sscal", "s")
dscal = bind(_hscal, _family, "dscal", "d")
cscal = bind(_hscal, _family, "cscal", "c")
zscal = bind(_hscal, _family, "zscal", "z")


def _csscal(routine: Routine, /, alpha: float, x: Operand, *,
        ctx: Context | None = None) -> Future[Any]:
    """x = alpha x, for a real alpha.

    The future gives x.
    """
    return single(routine, ctx, (), (alpha,), (x,))


_family = Family("scal",
    ("n", "alpha", "x", "incx"),
    ("alpha",), (),
    [Argument("x", "written", "incx", "")])
csscal = bind(_csscal, _family, "csscal", "c")
zdscal = bind(_csscal, _family, "zdscal", "z")


def _hcopy(routine: Routine, /, x: Operand, y: Operand, *,
        ctx: Context | None = None) -> Future[Any]:
    """y = x.

    The future gives y.
    """
    return single(routine, ctx, (), (), (x, y))


_family = Family("copy",
    ("n", "x", "incx", "y", "incy"),
    (), (),
    [Argument("x", "read", "incx", ""), Argument("y", "written", "incy", "")])
hcopy = bind(_hcopy, _family, "hcopy", "h")
scopy = bind(_hcopy, _family, "scopy", "s")
dcopy = bind(_hcopy, _family, "dcopy", "d")
ccopy = bind(_hcopy, _family, "ccopy", "c")
zcopy = bind(_hcopy, _family, "zcopy", "z")


def _haxpy(routine: Routine, /, alpha: complex, x: Operand, y: Operand, *,
        ctx: Context | None = None) -> Future[Any]:
    """y = alpha x + y.

    The future gives y.
    """
    return single(routine, ctx, (), (alpha,), (x, y))


_family = Family("axpy",
    ("n", "alpha", "x", "incx", "y", "incy"),
    ("alpha",), (),
    [Argument("x", "read", "incx", ""), Argument("y", "written", "incy", "")])
haxpy = bind(_haxpy, _family, "haxpy", "h")
saxpy = bind(_haxpy, _family, "saxpy", "s")
daxpy = bind(_haxpy, _family, "daxpy", "d")
caxpy = bind(_haxpy, _family, "caxpy", "c")
zaxpy = bind(_haxpy, _family, "zaxpy", "z")


def _haxpby(routine: Routine, /, alpha: complex, x: Operand, beta: complex, y: Operand, *,
        ctx: Context | None = None) -> Future[Any]:
    """y = alpha x + beta y.

    The future gives y.
    """
    return single(routine, ctx, (), (alpha, beta), (x, y))


_family = Family("axpby",
    ("n", "alpha", "x", "incx", "beta", "y", "incy"),
    ("alpha", "beta"), (),
    [Argument("x", "read", "incx", ""), Argument("y", "written", "incy", "")])
haxpby = bind(_haxpby, _family, "haxpby", "h")
saxpby = bind(_haxpby, _family, "saxpby", "s")
daxpby = bind(_haxpby, _family, "daxpby", "d")
caxpby = bind(_haxpby, _family, "caxpby", "c")
zaxpby = bind(_haxpby, _family, "zaxpby", "z")


def _hdot(routine: Routine, /, x: Operand, y: Operand, *,
        ctx: Context | None = None) -> Future[Any]:
    """result = x^T y.

    The future gives result.
    """
    return single(routine, ctx, (), (), (x, y, None))


_family = Family("dot",
    ("n", "x", "incx", "y", "incy", "result"),
    (), (),
    [Argument("x", "read", "incx", ""), Argument("y", "read", "incy", ""),
     Argument("result", "made", "", "")])
hdot = bind(_hdot, _family, "hdot", "h")
sdot = bind(_hdot, _family, "sdot", "s")
ddot = bind(_hdot, _family, "ddot", "d")


def _cdotu(routine: Routine, /, x: Operand, y: Operand, *,
        ctx: Context | None = None) -> Future[Any]:
    """result = x^T y.

    The future gives result.
    """
    return single(routine, ctx, (), (), (x, y, None))


_family = Family("dotu",
    ("n", "x", "incx", "y", "incy", "result"),
    (), (),
    [Argument("x", "read", "incx", ""), Argument("y", "read", "incy", ""),
     Argument("result", "made", "", "")])
cdotu = bind(_cdotu, _family, "cdotu", "c")
zdotu = bind(_cdotu, _family, "zdotu", "z")


def _cdotc(routine: Routine, /, x: Operand, y: Operand, *,
        ctx: Context | None = None) -> Future[Any]:
    """result = x^H y.

    The future gives result.
    """
    return single(routine, ctx, (), (), (x, y, None))


_family = Family("dotc",
    ("n", "x", "incx", "y", "incy", "result"),
    (), (),
    [Argument("x", "read", "incx", ""), Argument("y", "read", "incy", ""),
     Argument("result", "made", "", "")])
cdotc = bind(_cdotc, _family, "cdotc", "c")
zdotc = bind(_cdotc, _family, "zdotc", "z")


def _sdsdot(routine: Routine, /, alpha: float, x: Operand, y: Operand, *,
        ctx: Context | None = None) -> Future[Any]:
    """result = alpha + x^T y, summed in double.

    The future gives result.
    """
    return single(routine, ctx, (), (alpha,), (x, y, None))


_family = Family("sdsdot",
    ("n", "alpha", "x", "incx", "y", "incy", "result"),
    ("alpha",), (),
    [Argument("x", "read", "incx", ""), Argument("y", "read", "incy", ""),
     Argument("result", "made", "", "")])
sdsdot = bind(_sdsdot, _family, "sdsdot", "s")


def _dsdot(routine: Routine, /, x: Operand, y: Operand, *,
        ctx: Context | None = None) -> Future[Any]:
    """result = x^T y, summed and returned in double.

    The future gives result.
    """
    return single(routine, ctx, (), (), (x, y, None))


_family = Family("dsdot",
    ("n", "x", "incx", "y", "incy", "result"),
    (), (),
    [Argument("x", "read", "incx", ""), Argument("y", "read", "incy", ""),
     Argument("result", "made", "", "d")])
dsdot = bind(_dsdot, _family, "dsdot", "s")


def _hnrm2(routine: Routine, /, x: Operand, *, ctx: Context | None = None) -> Future[Any]:
    """result = the 2-norm of x.

    No intermediate value overflows or underflows.

    The future gives result.
    """
    return single(routine, ctx, (), (), (x, None))


_family = Family("nrm2",
    ("n", "x", "incx", "result"),
    (), (),
    [Argument("x", "read", "incx", ""), Argument("result", "made", "", "real")])
hnrm2 = bind(_hnrm2, _family, "hnrm2", "h")
snrm2 = bind(_hnrm2, _family, "snrm2", "s")
dnrm2 = bind(_hnrm2, _family, "dnrm2", "d")
scnrm2 = bind(_hnrm2, _family, "scnrm2", "c")
dznrm2 = bind(_hnrm2, _family, "dznrm2", "z")


def _hasum(routine: Routine, /, x: Operand, *, ctx: Context | None = None) -> Future[Any]:
    """result = the sum of |re| + |im| over x.

    The future gives result.
    """
    return single(routine, ctx, (), (), (x, None))


_family = Family("asum",
    ("n", "x", "incx", "result"),
    (), (),
    [Argument("x", "read", "incx", ""), Argument("result", "made", "", "real")])
hasum = bind(_hasum, _family, "hasum", "h")
sasum = bind(_hasum, _family, "sasum", "s")
dasum = bind(_hasum, _family, "dasum", "d")
scasum = bind(_hasum, _family, "scasum", "c")
dzasum = bind(_hasum, _family, "dzasum", "z")


def _hsum(routine: Routine, /, x: Operand, *, ctx: Context | None = None) -> Future[Any]:
    """result = the sum of re + im over x.

    The future gives result.
    """
    return single(routine, ctx, (), (), (x, None))


_family = Family("sum",
    ("n", "x", "incx", "result"),
    (), (),
    [Argument("x", "read", "incx", ""), Argument("result", "made", "", "real")])
hsum = bind(_hsum, _family, "hsum", "h")
ssum = bind(_hsum, _family, "ssum", "s")
dsum = bind(_hsum, _family, "dsum", "d")
scsum = bind(_hsum, _family, "scsum", "c")
dzsum = bind(_hsum, _family, "dzsum", "z")


def _ihamax(routine: Routine, /, x: Operand, *, ctx: Context | None = None) -> Future[Any]:
    """result = the index of the element with the largest |re| + |im|.

    Counts elements from 0. The first NaN wins, else the first of equals. 0 if n is 0.

    The future gives result.
    """
    return single(routine, ctx, (), (), (x, None))


_family = Family("amax",
    ("n", "x", "incx", "result"),
    (), (),
    [Argument("x", "read", "incx", ""), Argument("result", "made", "", "i")])
ihamax = bind(_ihamax, _family, "ihamax", "h")
isamax = bind(_ihamax, _family, "isamax", "s")
idamax = bind(_ihamax, _family, "idamax", "d")
icamax = bind(_ihamax, _family, "icamax", "c")
izamax = bind(_ihamax, _family, "izamax", "z")


def _ihamin(routine: Routine, /, x: Operand, *, ctx: Context | None = None) -> Future[Any]:
    """result = the index of the element with the smallest |re| + |im|.

    Counts elements from 0. The first NaN wins, else the first of equals. 0 if n is 0.

    The future gives result.
    """
    return single(routine, ctx, (), (), (x, None))


_family = Family("amin",
    ("n", "x", "incx", "result"),
    (), (),
    [Argument("x", "read", "incx", ""), Argument("result", "made", "", "i")])
ihamin = bind(_ihamin, _family, "ihamin", "h")
isamin = bind(_ihamin, _family, "isamin", "s")
idamin = bind(_ihamin, _family, "idamin", "d")
icamin = bind(_ihamin, _family, "icamin", "c")
izamin = bind(_ihamin, _family, "izamin", "z")


def _ihmax(routine: Routine, /, x: Operand, *, ctx: Context | None = None) -> Future[Any]:
    """result = the index of the element with the largest re + im.

    Counts elements from 0. The first NaN wins, else the first of equals. 0 if n is 0.

    The future gives result.
    """
    return single(routine, ctx, (), (), (x, None))


_family = Family("max",
    ("n", "x", "incx", "result"),
    (), (),
    [Argument("x", "read", "incx", ""), Argument("result", "made", "", "i")])
ihmax = bind(_ihmax, _family, "ihmax", "h")
ismax = bind(_ihmax, _family, "ismax", "s")
idmax = bind(_ihmax, _family, "idmax", "d")
icmax = bind(_ihmax, _family, "icmax", "c")
izmax = bind(_ihmax, _family, "izmax", "z")


def _ihmin(routine: Routine, /, x: Operand, *, ctx: Context | None = None) -> Future[Any]:
    """result = the index of the element with the smallest re + im.

    Counts elements from 0. The first NaN wins, else the first of equals. 0 if n is 0.

    The future gives result.
    """
    return single(routine, ctx, (), (), (x, None))


_family = Family("min",
    ("n", "x", "incx", "result"),
    (), (),
    [Argument("x", "read", "incx", ""), Argument("result", "made", "", "i")])
ihmin = bind(_ihmin, _family, "ihmin", "h")
ismin = bind(_ihmin, _family, "ismin", "s")
idmin = bind(_ihmin, _family, "idmin", "d")
icmin = bind(_ihmin, _family, "icmin", "c")
izmin = bind(_ihmin, _family, "izmin", "z")


def _haxpy_indirect(routine: Routine, /, alpha: complex, p: Operand | None, q: Operand | None,
        x: Operand, y: Operand, *, ctx: Context | None = None) -> Future[Any]:
    """y = alpha (p / q) x + y.

    p and q are operands of one element, so an unfinished call may still have to write them. NULL
    stands for 1. Increments may not be 0. If p is 0, then p / q counts as 0 whatever q is.

    The future gives y.
    """
    return single(routine, ctx, (), (alpha,), (p, q, x, y))


_family = Family("axpy_indirect",
    ("n", "alpha", "p", "q", "x", "incx", "y", "incy"),
    ("alpha",), (),
    [Argument("p", "optional", "", ""), Argument("q", "optional", "", ""),
     Argument("x", "read", "incx", ""), Argument("y", "written", "incy", "")])
haxpy_indirect = bind(_haxpy_indirect, _family, "haxpy_indirect", "h")
saxpy_indirect = bind(_haxpy_indirect, _family, "saxpy_indirect", "s")
daxpy_indirect = bind(_haxpy_indirect, _family, "daxpy_indirect", "d")
caxpy_indirect = bind(_haxpy_indirect, _family, "caxpy_indirect", "c")
zaxpy_indirect = bind(_haxpy_indirect, _family, "zaxpy_indirect", "z")


def _haypx_indirect(routine: Routine, /, alpha: complex, x: Operand, beta: complex,
        p: Operand | None, q: Operand | None, y: Operand, *,
        ctx: Context | None = None) -> Future[Any]:
    """y = alpha x + beta (p / q) y.

    p and q are operands of one element, so an unfinished call may still have to write them. NULL
    stands for 1. Increments may not be 0. If p is 0, then p / q counts as 0 whatever q is.

    The future gives y.
    """
    return single(routine, ctx, (), (alpha, beta), (x, p, q, y))


_family = Family("aypx_indirect",
    ("n", "alpha", "x", "incx", "beta", "p", "q", "y", "incy"),
    ("alpha", "beta"), (),
    [Argument("x", "read", "incx", ""), Argument("p", "optional", "", ""),
     Argument("q", "optional", "", ""), Argument("y", "written", "incy", "")])
haypx_indirect = bind(_haypx_indirect, _family, "haypx_indirect", "h")
saypx_indirect = bind(_haypx_indirect, _family, "saypx_indirect", "s")
daypx_indirect = bind(_haypx_indirect, _family, "daypx_indirect", "d")
caypx_indirect = bind(_haypx_indirect, _family, "caypx_indirect", "c")
zaypx_indirect = bind(_haypx_indirect, _family, "zaypx_indirect", "z")


def _haxpby_indirect(routine: Routine, /, alpha: complex, p: Operand | None, x: Operand,
        beta: complex, q: Operand | None, y: Operand, *, ctx: Context | None = None) -> Future[Any]:
    """y = alpha p x + beta q y.

    p and q are operands of one element, so an unfinished call may still have to write them. NULL
    stands for 1. Increments may not be 0.

    The future gives y.
    """
    return single(routine, ctx, (), (alpha, beta), (p, x, q, y))


_family = Family("axpby_indirect",
    ("n", "alpha", "p", "x", "incx", "beta", "q", "y", "incy"),
    ("alpha", "beta"), (),
    [Argument("p", "optional", "", ""), Argument("x", "read", "incx", ""),
     Argument("q", "optional", "", ""), Argument("y", "written", "incy", "")])
haxpby_indirect = bind(_haxpby_indirect, _family, "haxpby_indirect", "h")
saxpby_indirect = bind(_haxpby_indirect, _family, "saxpby_indirect", "s")
daxpby_indirect = bind(_haxpby_indirect, _family, "daxpby_indirect", "d")
caxpby_indirect = bind(_haxpby_indirect, _family, "caxpby_indirect", "c")
zaxpby_indirect = bind(_haxpby_indirect, _family, "zaxpby_indirect", "z")


def _hscal_indirect(routine: Routine, /, alpha: complex, p: Operand | None, q: Operand | None,
        x: Operand, *, ctx: Context | None = None) -> Future[Any]:
    """x = alpha (p / q) x.

    p and q are operands of one element, so an unfinished call may still have to write them. NULL
    stands for 1. Increments may not be 0. If p is 0, then p / q counts as 0 whatever q is.

    The future gives x.
    """
    return single(routine, ctx, (), (alpha,), (p, q, x))


_family = Family("scal_indirect",
    ("n", "alpha", "p", "q", "x", "incx"),
    ("alpha",), (),
    [Argument("p", "optional", "", ""), Argument("q", "optional", "", ""),
     Argument("x", "written", "incx", "")])
hscal_indirect = bind(_hscal_indirect, _family, "hscal_indirect", "h")
sscal_indirect = bind(_hscal_indirect, _family, "sscal_indirect", "s")
dscal_indirect = bind(_hscal_indirect, _family, "dscal_indirect", "d")
cscal_indirect = bind(_hscal_indirect, _family, "cscal_indirect", "c")
zscal_indirect = bind(_hscal_indirect, _family, "zscal_indirect", "z")


def _csscal_indirect(routine: Routine, /, alpha: float, p: Operand | None, q: Operand | None,
        x: Operand, *, ctx: Context | None = None) -> Future[Any]:
    """x = alpha (p / q) x, for real alpha, p and q.

    The future gives x.
    """
    return single(routine, ctx, (), (alpha,), (p, q, x))


_family = Family("scal_indirect",
    ("n", "alpha", "p", "q", "x", "incx"),
    ("alpha",), (),
    [Argument("p", "optional", "", "real"), Argument("q", "optional", "", "real"),
     Argument("x", "written", "incx", "")])
csscal_indirect = bind(_csscal_indirect, _family, "csscal_indirect", "c")
zdscal_indirect = bind(_csscal_indirect, _family, "zdscal_indirect", "z")


def _hscalar_add(routine: Routine, /, alpha: complex, p: Operand | None, beta: complex,
        q: Operand | None, *, ctx: Context | None = None) -> Future[Any]:
    """result = alpha p + beta q.

    The operands have one element each. NULL stands for an input of 1, and result may be one of the
    inputs.

    The future gives result.
    """
    return single(routine, ctx, (), (alpha, beta), (p, q, None))


_family = Family("scalar_add",
    ("alpha", "p", "beta", "q", "result"),
    ("alpha", "beta"), (),
    [Argument("p", "optional", "", ""), Argument("q", "optional", "", ""),
     Argument("result", "made", "", "")])
hscalar_add = bind(_hscalar_add, _family, "hscalar_add", "h")
sscalar_add = bind(_hscalar_add, _family, "sscalar_add", "s")
dscalar_add = bind(_hscalar_add, _family, "dscalar_add", "d")
cscalar_add = bind(_hscalar_add, _family, "cscalar_add", "c")
zscalar_add = bind(_hscalar_add, _family, "zscalar_add", "z")


def _hscalar_mul(routine: Routine, /, alpha: complex, p: Operand | None, q: Operand | None, *,
        ctx: Context | None = None) -> Future[Any]:
    """result = alpha p q.

    The operands have one element each. NULL stands for an input of 1, and result may be one of the
    inputs.

    The future gives result.
    """
    return single(routine, ctx, (), (alpha,), (p, q, None))


_family = Family("scalar_mul",
    ("alpha", "p", "q", "result"),
    ("alpha",), (),
    [Argument("p", "optional", "", ""), Argument("q", "optional", "", ""),
     Argument("result", "made", "", "")])
hscalar_mul = bind(_hscalar_mul, _family, "hscalar_mul", "h")
sscalar_mul = bind(_hscalar_mul, _family, "sscalar_mul", "s")
dscalar_mul = bind(_hscalar_mul, _family, "dscalar_mul", "d")
cscalar_mul = bind(_hscalar_mul, _family, "cscalar_mul", "c")
zscalar_mul = bind(_hscalar_mul, _family, "zscalar_mul", "z")


def _hscalar_div(routine: Routine, /, alpha: complex, p: Operand | None, q: Operand | None, *,
        ctx: Context | None = None) -> Future[Any]:
    """result = alpha p / q.

    The operands have one element each. NULL stands for an input of 1, and result may be one of the
    inputs.

    The future gives result.
    """
    return single(routine, ctx, (), (alpha,), (p, q, None))


_family = Family("scalar_div",
    ("alpha", "p", "q", "result"),
    ("alpha",), (),
    [Argument("p", "optional", "", ""), Argument("q", "optional", "", ""),
     Argument("result", "made", "", "")])
hscalar_div = bind(_hscalar_div, _family, "hscalar_div", "h")
sscalar_div = bind(_hscalar_div, _family, "sscalar_div", "s")
dscalar_div = bind(_hscalar_div, _family, "dscalar_div", "d")
cscalar_div = bind(_hscalar_div, _family, "cscalar_div", "c")
zscalar_div = bind(_hscalar_div, _family, "zscalar_div", "z")


def _hscalar_sqrt(routine: Routine, /, p: Operand | None, *,
        ctx: Context | None = None) -> Future[Any]:
    """result = the square root of p.

    The operands have one element each. NULL stands for an input of 1, and result may be one of the
    inputs.

    The future gives result.
    """
    return single(routine, ctx, (), (), (p, None))


_family = Family("scalar_sqrt",
    ("p", "result"),
    (), (),
    [Argument("p", "optional", "", ""), Argument("result", "made", "", "")])
hscalar_sqrt = bind(_hscalar_sqrt, _family, "hscalar_sqrt", "h")
sscalar_sqrt = bind(_hscalar_sqrt, _family, "sscalar_sqrt", "s")
dscalar_sqrt = bind(_hscalar_sqrt, _family, "dscalar_sqrt", "d")


def _hgemv(routine: Routine, /, alpha: complex, a: Operand, x: Operand, beta: complex, y: Operand,
        *, trans: Literal["N", "T", "C"] = "N", ctx: Context | None = None) -> Future[Any]:
    """y = alpha op(A) x + beta y; A is m x n.

    If m or n is 0, y is left as it is.

    The future gives y.
    """
    return single(routine, ctx, (trans,), (alpha, beta), (a, x, y))


_family = Family("gemv",
    ("layout", "trans", "m", "n", "alpha", "a", "lda", "x", "incx", "beta", "y", "incy"),
    ("alpha", "beta"), ("trans",),
    [Argument("a", "read", "lda", ""), Argument("x", "read", "incx", ""),
     Argument("y", "written", "incy", "")])
hgemv = bind(_hgemv, _family, "hgemv", "h")
sgemv = bind(_hgemv, _family, "sgemv", "s")
dgemv = bind(_hgemv, _family, "dgemv", "d")
cgemv = bind(_hgemv, _family, "cgemv", "c")
zgemv = bind(_hgemv, _family, "zgemv", "z")


def _hgbmv(routine: Routine, /, kl: int, ku: int, alpha: complex, a: Operand, x: Operand,
        beta: complex, y: Operand, *, trans: Literal["N", "T", "C"] = "N",
        ctx: Context | None = None) -> Future[Any]:
    """y = alpha op(A) x + beta y; A is m x n, with kl diagonals below the main one and ku above.

    If m or n is 0, y is left as it is.

    The future gives y.
    """
    return single(routine, ctx, (trans, kl, ku), (alpha, beta), (a, x, y))


_family = Family("gbmv",
    ("layout", "trans", "m", "n", "kl", "ku", "alpha", "a", "lda", "x", "incx", "beta", "y",
     "incy"),
    ("alpha", "beta"), ("trans", "kl", "ku"),
    [Argument("a", "read", "lda", ""), Argument("x", "read", "incx", ""),
     Argument("y", "written", "incy", "")])
hgbmv = bind(_hgbmv, _family, "hgbmv", "h")
sgbmv = bind(_hgbmv, _family, "sgbmv", "s")
dgbmv = bind(_hgbmv, _family, "dgbmv", "d")
cgbmv = bind(_hgbmv, _family, "cgbmv", "c")
zgbmv = bind(_hgbmv, _family, "zgbmv", "z")


def _hsymv(routine: Routine, /, alpha: float, a: Operand, x: Operand, beta: float, y: Operand, *,
        uplo: Literal["U", "L"] = "U", ctx: Context | None = None) -> Future[Any]:
    """y = alpha A x + beta y; A is symmetric.

    The future gives y.
    """
    return single(routine, ctx, (uplo,), (alpha, beta), (a, x, y))


_family = Family("symv",
    ("layout", "uplo", "n", "alpha", "a", "lda", "x", "incx", "beta", "y", "incy"),
    ("alpha", "beta"), ("uplo",),
    [Argument("a", "read", "lda", ""), Argument("x", "read", "incx", ""),
     Argument("y", "written", "incy", "")])
hsymv = bind(_hsymv, _family, "hsymv", "h")
ssymv = bind(_hsymv, _family, "ssymv", "s")
dsymv = bind(_hsymv, _family, "dsymv", "d")


def _hsbmv(routine: Routine, /, k: int, alpha: float, a: Operand, x: Operand, beta: float,
        y: Operand, *, uplo: Literal["U", "L"] = "U", ctx: Context | None = None) -> Future[Any]:
    """y = alpha A x + beta y; A is symmetric, with k diagonals on each side.

    The future gives y.
    """
    return single(routine, ctx, (uplo, k), (alpha, beta), (a, x, y))


_family = Family("sbmv",
    ("layout", "uplo", "n", "k", "alpha", "a", "lda", "x", "incx", "beta", "y", "incy"),
    ("alpha", "beta"), ("uplo", "k"),
    [Argument("a", "read", "lda", ""), Argument("x", "read", "incx", ""),
     Argument("y", "written", "incy", "")])
hsbmv = bind(_hsbmv, _family, "hsbmv", "h")
ssbmv = bind(_hsbmv, _family, "ssbmv", "s")
dsbmv = bind(_hsbmv, _family, "dsbmv", "d")


def _hspmv(routine: Routine, /, alpha: float, ap: Operand, x: Operand, beta: float, y: Operand, *,
        uplo: Literal["U", "L"] = "U", ctx: Context | None = None) -> Future[Any]:
    """y = alpha A x + beta y; A is symmetric and packed.

    The future gives y.
    """
    return single(routine, ctx, (uplo,), (alpha, beta), (ap, x, y))


_family = Family("spmv",
    ("layout", "uplo", "n", "alpha", "ap", "x", "incx", "beta", "y", "incy"),
    ("alpha", "beta"), ("uplo",),
    [Argument("ap", "read", "", ""), Argument("x", "read", "incx", ""),
     Argument("y", "written", "incy", "")])
hspmv = bind(_hspmv, _family, "hspmv", "h")
sspmv = bind(_hspmv, _family, "sspmv", "s")
dspmv = bind(_hspmv, _family, "dspmv", "d")


def _chemv(routine: Routine, /, alpha: complex, a: Operand, x: Operand, beta: complex, y: Operand,
        *, uplo: Literal["U", "L"] = "U", ctx: Context | None = None) -> Future[Any]:
    """y = alpha A x + beta y; A is Hermitian.

    The future gives y.
    """
    return single(routine, ctx, (uplo,), (alpha, beta), (a, x, y))


_family = Family("hemv",
    ("layout", "uplo", "n", "alpha", "a", "lda", "x", "incx", "beta", "y", "incy"),
    ("alpha", "beta"), ("uplo",),
    [Argument("a", "read", "lda", ""), Argument("x", "read", "incx", ""),
     Argument("y", "written", "incy", "")])
chemv = bind(_chemv, _family, "chemv", "c")
zhemv = bind(_chemv, _family, "zhemv", "z")


def _chbmv(routine: Routine, /, k: int, alpha: complex, a: Operand, x: Operand, beta: complex,
        y: Operand, *, uplo: Literal["U", "L"] = "U", ctx: Context | None = None) -> Future[Any]:
    """y = alpha A x + beta y; A is Hermitian, with k diagonals on each side.

    The future gives y.
    """
    return single(routine, ctx, (uplo, k), (alpha, beta), (a, x, y))


_family = Family("hbmv",
    ("layout", "uplo", "n", "k", "alpha", "a", "lda", "x", "incx", "beta", "y", "incy"),
    ("alpha", "beta"), ("uplo", "k"),
    [Argument("a", "read", "lda", ""), Argument("x", "read", "incx", ""),
     Argument("y", "written", "incy", "")])
chbmv = bind(_chbmv, _family, "chbmv", "c")
zhbmv = bind(_chbmv, _family, "zhbmv", "z")


def _chpmv(routine: Routine, /, alpha: complex, ap: Operand, x: Operand, beta: complex, y: Operand,
        *, uplo: Literal["U", "L"] = "U", ctx: Context | None = None) -> Future[Any]:
    """y = alpha A x + beta y; A is Hermitian and packed.

    The future gives y.
    """
    return single(routine, ctx, (uplo,), (alpha, beta), (ap, x, y))


_family = Family("hpmv",
    ("layout", "uplo", "n", "alpha", "ap", "x", "incx", "beta", "y", "incy"),
    ("alpha", "beta"), ("uplo",),
    [Argument("ap", "read", "", ""), Argument("x", "read", "incx", ""),
     Argument("y", "written", "incy", "")])
chpmv = bind(_chpmv, _family, "chpmv", "c")
zhpmv = bind(_chpmv, _family, "zhpmv", "z")


def _htrmv(routine: Routine, /, a: Operand, x: Operand, *, uplo: Literal["U", "L"] = "U",
        trans: Literal["N", "T", "C"] = "N", diag: Literal["N", "U"] = "N",
        ctx: Context | None = None) -> Future[Any]:
    """x = op(A) x; A is triangular.

    The future gives x.
    """
    return single(routine, ctx, (uplo, trans, diag), (), (a, x))


_family = Family("trmv",
    ("layout", "uplo", "trans", "diag", "n", "a", "lda", "x", "incx"),
    (), ("uplo", "trans", "diag"),
    [Argument("a", "read", "lda", ""), Argument("x", "written", "incx", "")])
htrmv = bind(_htrmv, _family, "htrmv", "h")
strmv = bind(_htrmv, _family, "strmv", "s")
dtrmv = bind(_htrmv, _family, "dtrmv", "d")
ctrmv = bind(_htrmv, _family, "ctrmv", "c")
ztrmv = bind(_htrmv, _family, "ztrmv", "z")


def _htbmv(routine: Routine, /, k: int, a: Operand, x: Operand, *, uplo: Literal["U", "L"] = "U",
        trans: Literal["N", "T", "C"] = "N", diag: Literal["N", "U"] = "N",
        ctx: Context | None = None) -> Future[Any]:
    """x = op(A) x; A is triangular, with k diagonals beside the main one.

    The future gives x.
    """
    return single(routine, ctx, (uplo, trans, diag, k), (), (a, x))


_family = Family("tbmv",
    ("layout", "uplo", "trans", "diag", "n", "k", "a", "lda", "x", "incx"),
    (), ("uplo", "trans", "diag", "k"),
    [Argument("a", "read", "lda", ""), Argument("x", "written", "incx", "")])
htbmv = bind(_htbmv, _family, "htbmv", "h")
stbmv = bind(_htbmv, _family, "stbmv", "s")
dtbmv = bind(_htbmv, _family, "dtbmv", "d")
ctbmv = bind(_htbmv, _family, "ctbmv", "c")
ztbmv = bind(_htbmv, _family, "ztbmv", "z")


def _htpmv(routine: Routine, /, ap: Operand, x: Operand, *, uplo: Literal["U", "L"] = "U",
        trans: Literal["N", "T", "C"] = "N", diag: Literal["N", "U"] = "N",
        ctx: Context | None = None) -> Future[Any]:
    """x = op(A) x; A is triangular and packed.

    The future gives x.
    """
    return single(routine, ctx, (uplo, trans, diag), (), (ap, x))


_family = Family("tpmv",
    ("layout", "uplo", "trans", "diag", "n", "ap", "x", "incx"),
    (), ("uplo", "trans", "diag"),
    [Argument("ap", "read", "", ""), Argument("x", "written", "incx", "")])
htpmv = bind(_htpmv, _family, "htpmv", "h")
stpmv = bind(_htpmv, _family, "stpmv", "s")
dtpmv = bind(_htpmv, _family, "dtpmv", "d")
ctpmv = bind(_htpmv, _family, "ctpmv", "c")
ztpmv = bind(_htpmv, _family, "ztpmv", "z")


def _htrsv(routine: Routine, /, a: Operand, x: Operand, *, uplo: Literal["U", "L"] = "U",
        trans: Literal["N", "T", "C"] = "N", diag: Literal["N", "U"] = "N",
        ctx: Context | None = None) -> Future[Any]:
    """x = op(A)^-1 x; A is triangular.

    A singular A is not detected; it gives Inf or NaN.

    The future gives x.
    """
    return single(routine, ctx, (uplo, trans, diag), (), (a, x))


_family = Family("trsv",
    ("layout", "uplo", "trans", "diag", "n", "a", "lda", "x", "incx"),
    (), ("uplo", "trans", "diag"),
    [Argument("a", "read", "lda", ""), Argument("x", "written", "incx", "")])
htrsv = bind(_htrsv, _family, "htrsv", "h")
strsv = bind(_htrsv, _family, "strsv", "s")
dtrsv = bind(_htrsv, _family, "dtrsv", "d")
ctrsv = bind(_htrsv, _family, "ctrsv", "c")
ztrsv = bind(_htrsv, _family, "ztrsv", "z")


def _htbsv(routine: Routine, /, k: int, a: Operand, x: Operand, *, uplo: Literal["U", "L"] = "U",
        trans: Literal["N", "T", "C"] = "N", diag: Literal["N", "U"] = "N",
        ctx: Context | None = None) -> Future[Any]:
    """x = op(A)^-1 x; A is triangular, with k diagonals beside the main one.

    A singular A is not detected; it gives Inf or NaN.

    The future gives x.
    """
    return single(routine, ctx, (uplo, trans, diag, k), (), (a, x))


_family = Family("tbsv",
    ("layout", "uplo", "trans", "diag", "n", "k", "a", "lda", "x", "incx"),
    (), ("uplo", "trans", "diag", "k"),
    [Argument("a", "read", "lda", ""), Argument("x", "written", "incx", "")])
htbsv = bind(_htbsv, _family, "htbsv", "h")
stbsv = bind(_htbsv, _family, "stbsv", "s")
dtbsv = bind(_htbsv, _family, "dtbsv", "d")
ctbsv = bind(_htbsv, _family, "ctbsv", "c")
ztbsv = bind(_htbsv, _family, "ztbsv", "z")


def _htpsv(routine: Routine, /, ap: Operand, x: Operand, *, uplo: Literal["U", "L"] = "U",
        trans: Literal["N", "T", "C"] = "N", diag: Literal["N", "U"] = "N",
        ctx: Context | None = None) -> Future[Any]:
    """x = op(A)^-1 x; A is triangular and packed.

    A singular A is not detected; it gives Inf or NaN.

    The future gives x.
    """
    return single(routine, ctx, (uplo, trans, diag), (), (ap, x))


_family = Family("tpsv",
    ("layout", "uplo", "trans", "diag", "n", "ap", "x", "incx"),
    (), ("uplo", "trans", "diag"),
    [Argument("ap", "read", "", ""), Argument("x", "written", "incx", "")])
htpsv = bind(_htpsv, _family, "htpsv", "h")
stpsv = bind(_htpsv, _family, "stpsv", "s")
dtpsv = bind(_htpsv, _family, "dtpsv", "d")
ctpsv = bind(_htpsv, _family, "ctpsv", "c")
ztpsv = bind(_htpsv, _family, "ztpsv", "z")


def _hger(routine: Routine, /, alpha: float, x: Operand, y: Operand, a: Operand, *,
        ctx: Context | None = None) -> Future[Any]:
    """A = alpha x y^T + A; A is m x n.

    The future gives a.
    """
    return single(routine, ctx, (), (alpha,), (x, y, a))


_family = Family("ger",
    ("layout", "m", "n", "alpha", "x", "incx", "y", "incy", "a", "lda"),
    ("alpha",), (),
    [Argument("x", "read", "incx", ""), Argument("y", "read", "incy", ""),
     Argument("a", "written", "lda", "")])
hger = bind(_hger, _family, "hger", "h")
sger = bind(_hger, _family, "sger", "s")
dger = bind(_hger, _family, "dger", "d")


def _cgeru(routine: Routine, /, alpha: complex, x: Operand, y: Operand, a: Operand, *,
        ctx: Context | None = None) -> Future[Any]:
    """A = alpha x y^T + A; A is m x n.

    The future gives a.
    """
    return single(routine, ctx, (), (alpha,), (x, y, a))


_family = Family("geru",
    ("layout", "m", "n", "alpha", "x", "incx", "y", "incy", "a", "lda"),
    ("alpha",), (),
    [Argument("x", "read", "incx", ""), Argument("y", "read", "incy", ""),
     Argument("a", "written", "lda", "")])
cgeru = bind(_cgeru, _family, "cgeru", "c")
zgeru = bind(_cgeru, _family, "zgeru", "z")


def _cgerc(routine: Routine, /, alpha: complex, x: Operand, y: Operand, a: Operand, *,
        ctx: Context | None = None) -> Future[Any]:
    """A = alpha x y^H + A; A is m x n.

    The future gives a.
    """
    return single(routine, ctx, (), (alpha,), (x, y, a))


_family = Family("gerc",
    ("layout", "m", "n", "alpha", "x", "incx", "y", "incy", "a", "lda"),
    ("alpha",), (),
    [Argument("x", "read", "incx", ""), Argument("y", "read", "incy", ""),
     Argument("a", "written", "lda", "")])
cgerc = bind(_cgerc, _family, "cgerc", "c")
zgerc = bind(_cgerc, _family, "zgerc", "z")


def _hsyr(routine: Routine, /, alpha: float, x: Operand, a: Operand, *,
        uplo: Literal["U", "L"] = "U", ctx: Context | None = None) -> Future[Any]:
    """A = alpha x x^T + A; A is symmetric.

    The future gives a.
    """
    return single(routine, ctx, (uplo,), (alpha,), (x, a))


_family = Family("syr",
    ("layout", "uplo", "n", "alpha", "x", "incx", "a", "lda"),
    ("alpha",), ("uplo",),
    [Argument("x", "read", "incx", ""), Argument("a", "written", "lda", "")])
hsyr = bind(_hsyr, _family, "hsyr", "h")
ssyr = bind(_hsyr, _family, "ssyr", "s")
dsyr = bind(_hsyr, _family, "dsyr", "d")


def _hspr(routine: Routine, /, alpha: float, x: Operand, ap: Operand, *,
        uplo: Literal["U", "L"] = "U", ctx: Context | None = None) -> Future[Any]:
    """A = alpha x x^T + A; A is symmetric and packed.

    The future gives ap.
    """
    return single(routine, ctx, (uplo,), (alpha,), (x, ap))


_family = Family("spr",
    ("layout", "uplo", "n", "alpha", "x", "incx", "ap"),
    ("alpha",), ("uplo",),
    [Argument("x", "read", "incx", ""), Argument("ap", "written", "", "")])
hspr = bind(_hspr, _family, "hspr", "h")
sspr = bind(_hspr, _family, "sspr", "s")
dspr = bind(_hspr, _family, "dspr", "d")


def _cher(routine: Routine, /, alpha: float, x: Operand, a: Operand, *,
        uplo: Literal["U", "L"] = "U", ctx: Context | None = None) -> Future[Any]:
    """A = alpha x x^H + A; A is Hermitian.

    The future gives a.
    """
    return single(routine, ctx, (uplo,), (alpha,), (x, a))


_family = Family("her",
    ("layout", "uplo", "n", "alpha", "x", "incx", "a", "lda"),
    ("alpha",), ("uplo",),
    [Argument("x", "read", "incx", ""), Argument("a", "written", "lda", "")])
cher = bind(_cher, _family, "cher", "c")
zher = bind(_cher, _family, "zher", "z")


def _chpr(routine: Routine, /, alpha: float, x: Operand, ap: Operand, *,
        uplo: Literal["U", "L"] = "U", ctx: Context | None = None) -> Future[Any]:
    """A = alpha x x^H + A; A is Hermitian and packed.

    The future gives ap.
    """
    return single(routine, ctx, (uplo,), (alpha,), (x, ap))


_family = Family("hpr",
    ("layout", "uplo", "n", "alpha", "x", "incx", "ap"),
    ("alpha",), ("uplo",),
    [Argument("x", "read", "incx", ""), Argument("ap", "written", "", "")])
chpr = bind(_chpr, _family, "chpr", "c")
zhpr = bind(_chpr, _family, "zhpr", "z")


def _hsyr2(routine: Routine, /, alpha: float, x: Operand, y: Operand, a: Operand, *,
        uplo: Literal["U", "L"] = "U", ctx: Context | None = None) -> Future[Any]:
    """A = alpha x y^T + alpha y x^T + A; A is symmetric.

    The future gives a.
    """
    return single(routine, ctx, (uplo,), (alpha,), (x, y, a))


_family = Family("syr2",
    ("layout", "uplo", "n", "alpha", "x", "incx", "y", "incy", "a", "lda"),
    ("alpha",), ("uplo",),
    [Argument("x", "read", "incx", ""), Argument("y", "read", "incy", ""),
     Argument("a", "written", "lda", "")])
hsyr2 = bind(_hsyr2, _family, "hsyr2", "h")
ssyr2 = bind(_hsyr2, _family, "ssyr2", "s")
dsyr2 = bind(_hsyr2, _family, "dsyr2", "d")


def _hspr2(routine: Routine, /, alpha: float, x: Operand, y: Operand, ap: Operand, *,
        uplo: Literal["U", "L"] = "U", ctx: Context | None = None) -> Future[Any]:
    """A = alpha x y^T + alpha y x^T + A; A is symmetric and packed.

    The future gives ap.
    """
    return single(routine, ctx, (uplo,), (alpha,), (x, y, ap))


_family = Family("spr2",
    ("layout", "uplo", "n", "alpha", "x", "incx", "y", "incy", "ap"),
    ("alpha",), ("uplo",),
    [Argument("x", "read", "incx", ""), Argument("y", "read", "incy", ""),
     Argument("ap", "written", "", "")])
hspr2 = bind(_hspr2, _family, "hspr2", "h")
sspr2 = bind(_hspr2, _family, "sspr2", "s")
dspr2 = bind(_hspr2, _family, "dspr2", "d")


def _cher2(routine: Routine, /, alpha: complex, x: Operand, y: Operand, a: Operand, *,
        uplo: Literal["U", "L"] = "U", ctx: Context | None = None) -> Future[Any]:
    """A = alpha x y^H + conj(alpha) y x^H + A; A is Hermitian.

    The future gives a.
    """
    return single(routine, ctx, (uplo,), (alpha,), (x, y, a))


_family = Family("her2",
    ("layout", "uplo", "n", "alpha", "x", "incx", "y", "incy", "a", "lda"),
    ("alpha",), ("uplo",),
    [Argument("x", "read", "incx", ""), Argument("y", "read", "incy", ""),
     Argument("a", "written", "lda", "")])
cher2 = bind(_cher2, _family, "cher2", "c")
zher2 = bind(_cher2, _family, "zher2", "z")


def _chpr2(routine: Routine, /, alpha: complex, x: Operand, y: Operand, ap: Operand, *,
        uplo: Literal["U", "L"] = "U", ctx: Context | None = None) -> Future[Any]:
    """A = alpha x y^H + conj(alpha) y x^H + A; A is Hermitian and packed.

    The future gives ap.
    """
    return single(routine, ctx, (uplo,), (alpha,), (x, y, ap))


_family = Family("hpr2",
    ("layout", "uplo", "n", "alpha", "x", "incx", "y", "incy", "ap"),
    ("alpha",), ("uplo",),
    [Argument("x", "read", "incx", ""), Argument("y", "read", "incy", ""),
     Argument("ap", "written", "", "")])
chpr2 = bind(_chpr2, _family, "chpr2", "c")
zhpr2 = bind(_chpr2, _family, "zhpr2", "z")


def _hgemm(routine: Routine, /, alpha: complex, a: Operand, b: Operand, beta: complex, c: Operand,
        *, transa: Literal["N", "T", "C"] = "N", transb: Literal["N", "T", "C"] = "N",
        ctx: Context | None = None) -> Future[Any]:
    """C = alpha op(A) op(B) + beta C; C is m x n and op(A) is m x k.

    The future gives c.
    """
    return single(routine, ctx, (transa, transb), (alpha, beta), (a, b, c))


_family = Family("gemm",
    ("layout", "transa", "transb", "m", "n", "k", "alpha", "a", "lda", "b", "ldb", "beta", "c",
     "ldc"),
    ("alpha", "beta"), ("transa", "transb"),
    [Argument("a", "read", "lda", ""), Argument("b", "read", "ldb", ""),
     Argument("c", "written", "ldc", "")])
hgemm = bind(_hgemm, _family, "hgemm", "h")
sgemm = bind(_hgemm, _family, "sgemm", "s")
dgemm = bind(_hgemm, _family, "dgemm", "d")
cgemm = bind(_hgemm, _family, "cgemm", "c")
zgemm = bind(_hgemm, _family, "zgemm", "z")


def _hgemmt(routine: Routine, /, alpha: complex, a: Operand, b: Operand, beta: complex, c: Operand,
        *, uplo: Literal["U", "L"] = "U", transa: Literal["N", "T", "C"] = "N",
        transb: Literal["N", "T", "C"] = "N", ctx: Context | None = None) -> Future[Any]:
    """C = alpha op(A) op(B) + beta C in one triangle of C; op(A) is n x k.

    The future gives c.
    """
    return single(routine, ctx, (uplo, transa, transb), (alpha, beta), (a, b, c))


_family = Family("gemmt",
    ("layout", "uplo", "transa", "transb", "n", "k", "alpha", "a", "lda", "b", "ldb", "beta", "c",
     "ldc"),
    ("alpha", "beta"), ("uplo", "transa", "transb"),
    [Argument("a", "read", "lda", ""), Argument("b", "read", "ldb", ""),
     Argument("c", "written", "ldc", "")])
hgemmt = bind(_hgemmt, _family, "hgemmt", "h")
sgemmt = bind(_hgemmt, _family, "sgemmt", "s")
dgemmt = bind(_hgemmt, _family, "dgemmt", "d")
cgemmt = bind(_hgemmt, _family, "cgemmt", "c")
zgemmt = bind(_hgemmt, _family, "zgemmt", "z")


def _hsymm(routine: Routine, /, alpha: complex, a: Operand, b: Operand, beta: complex, c: Operand,
        *, side: Literal["L", "R"] = "L", uplo: Literal["U", "L"] = "U",
        ctx: Context | None = None) -> Future[Any]:
    """C = alpha A B + beta C (left) or alpha B A + beta C (right); C is m x n and A is symmetric.

    The future gives c.
    """
    return single(routine, ctx, (side, uplo), (alpha, beta), (a, b, c))


_family = Family("symm",
    ("layout", "side", "uplo", "m", "n", "alpha", "a", "lda", "b", "ldb", "beta", "c", "ldc"),
    ("alpha", "beta"), ("side", "uplo"),
    [Argument("a", "read", "lda", ""), Argument("b", "read", "ldb", ""),
     Argument("c", "written", "ldc", "")])
hsymm = bind(_hsymm, _family, "hsymm", "h")
ssymm = bind(_hsymm, _family, "ssymm", "s")
dsymm = bind(_hsymm, _family, "dsymm", "d")
csymm = bind(_hsymm, _family, "csymm", "c")
zsymm = bind(_hsymm, _family, "zsymm", "z")


def _chemm(routine: Routine, /, alpha: complex, a: Operand, b: Operand, beta: complex, c: Operand,
        *, side: Literal["L", "R"] = "L", uplo: Literal["U", "L"] = "U",
        ctx: Context | None = None) -> Future[Any]:
    """C = alpha A B + beta C (left) or alpha B A + beta C (right); C is m x n and A is Hermitian.

    The future gives c.
    """
    return single(routine, ctx, (side, uplo), (alpha, beta), (a, b, c))


_family = Family("hemm",
    ("layout", "side", "uplo", "m", "n", "alpha", "a", "lda", "b", "ldb", "beta", "c", "ldc"),
    ("alpha", "beta"), ("side", "uplo"),
    [Argument("a", "read", "lda", ""), Argument("b", "read", "ldb", ""),
     Argument("c", "written", "ldc", "")])
chemm = bind(_chemm, _family, "chemm", "c")
zhemm = bind(_chemm, _family, "zhemm", "z")


def _hsyrk(routine: Routine, /, alpha: complex, a: Operand, beta: complex, c: Operand, *,
        uplo: Literal["U", "L"] = "U", trans: Literal["N", "T", "C"] = "N",
        ctx: Context | None = None) -> Future[Any]:
    """C = alpha op(A) op(A)^T + beta C; C is symmetric and op(A) is n x k.

    For complex types, trans may not be DAGBLAS_CONJ_TRANS.

    The future gives c.
    """
    return single(routine, ctx, (uplo, trans), (alpha, beta), (a, c))


_family = Family("syrk",
    ("layout", "uplo", "trans", "n", "k", "alpha", "a", "lda", "beta", "c", "ldc"),
    ("alpha", "beta"), ("uplo", "trans"),
    [Argument("a", "read", "lda", ""), Argument("c", "written", "ldc", "")])
hsyrk = bind(_hsyrk, _family, "hsyrk", "h")
ssyrk = bind(_hsyrk, _family, "ssyrk", "s")
dsyrk = bind(_hsyrk, _family, "dsyrk", "d")
csyrk = bind(_hsyrk, _family, "csyrk", "c")
zsyrk = bind(_hsyrk, _family, "zsyrk", "z")


def _cherk(routine: Routine, /, alpha: float, a: Operand, beta: float, c: Operand, *,
        uplo: Literal["U", "L"] = "U", trans: Literal["N", "T", "C"] = "N",
        ctx: Context | None = None) -> Future[Any]:
    """C = alpha op(A) op(A)^H + beta C; C is Hermitian and op(A) is n x k.

    trans may not be DAGBLAS_TRANS.

    The future gives c.
    """
    return single(routine, ctx, (uplo, trans), (alpha, beta), (a, c))


_family = Family("herk",
    ("layout", "uplo", "trans", "n", "k", "alpha", "a", "lda", "beta", "c", "ldc"),
    ("alpha", "beta"), ("uplo", "trans"),
    [Argument("a", "read", "lda", ""), Argument("c", "written", "ldc", "")])
cherk = bind(_cherk, _family, "cherk", "c")
zherk = bind(_cherk, _family, "zherk", "z")


def _hsyr2k(routine: Routine, /, alpha: complex, a: Operand, b: Operand, beta: complex, c: Operand,
        *, uplo: Literal["U", "L"] = "U", trans: Literal["N", "T", "C"] = "N",
        ctx: Context | None = None) -> Future[Any]:
    """C = P + P^T + beta C with P = alpha op(A) op(B)^T; C is symmetric, and op(A) and op(B) are n
    x k.

    For complex types, trans may not be DAGBLAS_CONJ_TRANS.

    The future gives c.
    """
    return single(routine, ctx, (uplo, trans), (alpha, beta), (a, b, c))


_family = Family("syr2k",
    ("layout", "uplo", "trans", "n", "k", "alpha", "a", "lda", "b", "ldb", "beta", "c", "ldc"),
    ("alpha", "beta"), ("uplo", "trans"),
    [Argument("a", "read", "lda", ""), Argument("b", "read", "ldb", ""),
     Argument("c", "written", "ldc", "")])
hsyr2k = bind(_hsyr2k, _family, "hsyr2k", "h")
ssyr2k = bind(_hsyr2k, _family, "ssyr2k", "s")
dsyr2k = bind(_hsyr2k, _family, "dsyr2k", "d")
csyr2k = bind(_hsyr2k, _family, "csyr2k", "c")
zsyr2k = bind(_hsyr2k, _family, "zsyr2k", "z")


def _cher2k(routine: Routine, /, alpha: complex, a: Operand, b: Operand, beta: float, c: Operand, *,
        uplo: Literal["U", "L"] = "U", trans: Literal["N", "T", "C"] = "N",
        ctx: Context | None = None) -> Future[Any]:
    """C = P + P^H + beta C with P = alpha op(A) op(B)^H; C is Hermitian, and op(A) and op(B) are n
    x k.

    trans may not be DAGBLAS_TRANS.

    The future gives c.
    """
    return single(routine, ctx, (uplo, trans), (alpha, beta), (a, b, c))


_family = Family("her2k",
    ("layout", "uplo", "trans", "n", "k", "alpha", "a", "lda", "b", "ldb", "beta", "c", "ldc"),
    ("alpha", "beta"), ("uplo", "trans"),
    [Argument("a", "read", "lda", ""), Argument("b", "read", "ldb", ""),
     Argument("c", "written", "ldc", "")])
cher2k = bind(_cher2k, _family, "cher2k", "c")
zher2k = bind(_cher2k, _family, "zher2k", "z")


def _htrmm(routine: Routine, /, alpha: complex, a: Operand, b: Operand, *,
        side: Literal["L", "R"] = "L", uplo: Literal["U", "L"] = "U",
        transa: Literal["N", "T", "C"] = "N", diag: Literal["N", "U"] = "N",
        ctx: Context | None = None) -> Future[Any]:
    """B = alpha op(A) B (left) or alpha B op(A) (right); B is m x n and A is triangular.

    The future gives b.
    """
    return single(routine, ctx, (side, uplo, transa, diag), (alpha,), (a, b))


_family = Family("trmm",
    ("layout", "side", "uplo", "transa", "diag", "m", "n", "alpha", "a", "lda", "b", "ldb"),
    ("alpha",), ("side", "uplo", "transa", "diag"),
    [Argument("a", "read", "lda", ""), Argument("b", "written", "ldb", "")])
htrmm = bind(_htrmm, _family, "htrmm", "h")
strmm = bind(_htrmm, _family, "strmm", "s")
dtrmm = bind(_htrmm, _family, "dtrmm", "d")
ctrmm = bind(_htrmm, _family, "ctrmm", "c")
ztrmm = bind(_htrmm, _family, "ztrmm", "z")


def _htrsm(routine: Routine, /, alpha: complex, a: Operand, b: Operand, *,
        side: Literal["L", "R"] = "L", uplo: Literal["U", "L"] = "U",
        transa: Literal["N", "T", "C"] = "N", diag: Literal["N", "U"] = "N",
        ctx: Context | None = None) -> Future[Any]:
    """B = alpha op(A)^-1 B (left) or alpha B op(A)^-1 (right); B is m x n and A is triangular.

    A singular A is not detected; it gives Inf or NaN.

    The future gives b.
    """
    return single(routine, ctx, (side, uplo, transa, diag), (alpha,), (a, b))


_family = Family("trsm",
    ("layout", "side", "uplo", "transa", "diag", "m", "n", "alpha", "a", "lda", "b", "ldb"),
    ("alpha",), ("side", "uplo", "transa", "diag"),
    [Argument("a", "read", "lda", ""), Argument("b", "written", "ldb", "")])
htrsm = bind(_htrsm, _family, "htrsm", "h")
strsm = bind(_htrsm, _family, "strsm", "s")
dtrsm = bind(_htrsm, _family, "dtrsm", "d")
ctrsm = bind(_htrsm, _family, "ctrsm", "c")
ztrsm = bind(_htrsm, _family, "ztrsm", "z")


def _homatcopy(routine: Routine, /, alpha: complex, a: Operand, b: Operand, *,
        trans: Literal["N", "T", "C"] = "N", ctx: Context | None = None) -> Future[Any]:
    """B = alpha op(A); A is m x n.

    An alpha of 0 clears B without reading A, and an alpha of 1 does not multiply.

    The future gives b.
    """
    return single(routine, ctx, (trans,), (alpha,), (a, b))


_family = Family("omatcopy",
    ("layout", "trans", "m", "n", "alpha", "a", "lda", "b", "ldb"),
    ("alpha",), ("trans",),
    [Argument("a", "read", "lda", ""), Argument("b", "written", "ldb", "")])
homatcopy = bind(_homatcopy, _family, "homatcopy", "h")
somatcopy = bind(_homatcopy, _family, "somatcopy", "s")
domatcopy = bind(_homatcopy, _family, "domatcopy", "d")
comatcopy = bind(_homatcopy, _family, "comatcopy", "c")
zomatcopy = bind(_homatcopy, _family, "zomatcopy", "z")


def _hcopy_matrix(routine: Routine, /, a: Operand, b: Operand, *,
        ctx: Context | None = None) -> Future[Any]:
    """B = A, bit for bit; both are m x n.

    For vectors, use copy.

    The future gives b.
    """
    return single(routine, ctx, (), (), (a, b))


_family = Family("copy_matrix",
    ("layout", "m", "n", "a", "lda", "b", "ldb"),
    (), (),
    [Argument("a", "read", "lda", ""), Argument("b", "written", "ldb", "")])
hcopy_matrix = bind(_hcopy_matrix, _family, "hcopy_matrix", "h")
scopy_matrix = bind(_hcopy_matrix, _family, "scopy_matrix", "s")
dcopy_matrix = bind(_hcopy_matrix, _family, "dcopy_matrix", "d")
ccopy_matrix = bind(_hcopy_matrix, _family, "ccopy_matrix", "c")
zcopy_matrix = bind(_hcopy_matrix, _family, "zcopy_matrix", "z")


def _hfill(routine: Routine, /, alpha: complex, x: Operand, *,
        ctx: Context | None = None) -> Future[Any]:
    """Sets every element of x to alpha.

    The future gives x.
    """
    return single(routine, ctx, (), (alpha,), (x,))


_family = Family("fill",
    ("n", "alpha", "x", "incx"),
    ("alpha",), (),
    [Argument("x", "written", "incx", "")])
hfill = bind(_hfill, _family, "hfill", "h")
sfill = bind(_hfill, _family, "sfill", "s")
dfill = bind(_hfill, _family, "dfill", "d")
cfill = bind(_hfill, _family, "cfill", "c")
zfill = bind(_hfill, _family, "zfill", "z")


def _hfill_matrix(routine: Routine, /, alpha: complex, a: Operand, *,
        ctx: Context | None = None) -> Future[Any]:
    """Sets every element of the m x n matrix A to alpha.

    The future gives a.
    """
    return single(routine, ctx, (), (alpha,), (a,))


_family = Family("fill_matrix",
    ("layout", "m", "n", "alpha", "a", "lda"),
    ("alpha",), (),
    [Argument("a", "written", "lda", "")])
hfill_matrix = bind(_hfill_matrix, _family, "hfill_matrix", "h")
sfill_matrix = bind(_hfill_matrix, _family, "sfill_matrix", "s")
dfill_matrix = bind(_hfill_matrix, _family, "dfill_matrix", "d")
cfill_matrix = bind(_hfill_matrix, _family, "cfill_matrix", "c")
zfill_matrix = bind(_hfill_matrix, _family, "zfill_matrix", "z")


def _hgeam(routine: Routine, /, alpha: complex, a: Operand, beta: complex, b: Operand, c: Operand,
        *, transa: Literal["N", "T", "C"] = "N", transb: Literal["N", "T", "C"] = "N",
        ctx: Context | None = None) -> Future[Any]:
    """C = alpha op(A) + beta op(B); C is m x n.

    C may be A or B, with the same leading dimension, where that one is not transposed. A matrix
    whose scalar is 0 is not read.

    The future gives c.
    """
    return single(routine, ctx, (transa, transb), (alpha, beta), (a, b, c))


_family = Family("geam",
    ("layout", "transa", "transb", "m", "n", "alpha", "a", "lda", "beta", "b", "ldb", "c", "ldc"),
    ("alpha", "beta"), ("transa", "transb"),
    [Argument("a", "read", "lda", ""), Argument("b", "read", "ldb", ""),
     Argument("c", "written", "ldc", "")])
hgeam = bind(_hgeam, _family, "hgeam", "h")
sgeam = bind(_hgeam, _family, "sgeam", "s")
dgeam = bind(_hgeam, _family, "dgeam", "d")
cgeam = bind(_hgeam, _family, "cgeam", "c")
zgeam = bind(_hgeam, _family, "zgeam", "z")


def _hdgmm(routine: Routine, /, a: Operand, x: Operand, c: Operand, *,
        side: Literal["L", "R"] = "L", ctx: Context | None = None) -> Future[Any]:
    """C = diag(x) A (left) or A diag(x) (right); A and C are m x n.

    It scales the rows (left) or the columns (right). C may be A, with the same leading dimension.

    The future gives c.
    """
    return single(routine, ctx, (side,), (), (a, x, c))


_family = Family("dgmm",
    ("layout", "side", "m", "n", "a", "lda", "x", "incx", "c", "ldc"),
    (), ("side",),
    [Argument("a", "read", "lda", ""), Argument("x", "read", "incx", ""),
     Argument("c", "written", "ldc", "")])
hdgmm = bind(_hdgmm, _family, "hdgmm", "h")
sdgmm = bind(_hdgmm, _family, "sdgmm", "s")
ddgmm = bind(_hdgmm, _family, "ddgmm", "d")
cdgmm = bind(_hdgmm, _family, "cdgmm", "c")
zdgmm = bind(_hdgmm, _family, "zdgmm", "z")


def _hdgsm(routine: Routine, /, a: Operand, x: Operand, c: Operand, *,
        side: Literal["L", "R"] = "L", ctx: Context | None = None) -> Future[Any]:
    """C = diag(x)^-1 A (left) or A diag(x)^-1 (right); A and C are m x n and x is real.

    After nrm2_cols, the right side normalises the columns. C may be A, with the same leading
    dimension. A 0 in x gives Inf or NaN.

    The future gives c.
    """
    return single(routine, ctx, (side,), (), (a, x, c))


_family = Family("dgsm",
    ("layout", "side", "m", "n", "a", "lda", "x", "incx", "c", "ldc"),
    (), ("side",),
    [Argument("a", "read", "lda", ""), Argument("x", "read", "incx", "real"),
     Argument("c", "written", "ldc", "")])
hdgsm = bind(_hdgsm, _family, "hdgsm", "h")
sdgsm = bind(_hdgsm, _family, "sdgsm", "s")
ddgsm = bind(_hdgsm, _family, "ddgsm", "d")
cdgsm = bind(_hdgsm, _family, "cdgsm", "c")
zdgsm = bind(_hdgsm, _family, "zdgsm", "z")


def _hlaset(routine: Routine, /, alpha: complex, beta: complex, a: Operand, *,
        uplo: Literal["A", "U", "L"] = "A", ctx: Context | None = None) -> Future[Any]:
    """Sets the diagonal of the m x n matrix A to beta, and the elements above it, below it or both
    (DAGBLAS_FULL) to alpha.

    All of A is borrowed as an output, whatever uplo is.

    The future gives a.
    """
    return single(routine, ctx, (uplo,), (alpha, beta), (a,))


_family = Family("laset",
    ("layout", "uplo", "m", "n", "alpha", "beta", "a", "lda"),
    ("alpha", "beta"), ("uplo",),
    [Argument("a", "written", "lda", "")])
hlaset = bind(_hlaset, _family, "hlaset", "h")
slaset = bind(_hlaset, _family, "slaset", "s")
dlaset = bind(_hlaset, _family, "dlaset", "d")
claset = bind(_hlaset, _family, "claset", "c")
zlaset = bind(_hlaset, _family, "zlaset", "z")


def _hfill_diagonal(routine: Routine, /, alpha: complex, a: Operand, *,
        ctx: Context | None = None) -> Future[Any]:
    """Sets the diagonal of the m x n matrix A to alpha.

    The future gives a.
    """
    return single(routine, ctx, (), (alpha,), (a,))


_family = Family("fill_diagonal",
    ("layout", "m", "n", "alpha", "a", "lda"),
    ("alpha",), (),
    [Argument("a", "written", "lda", "")])
hfill_diagonal = bind(_hfill_diagonal, _family, "hfill_diagonal", "h")
sfill_diagonal = bind(_hfill_diagonal, _family, "sfill_diagonal", "s")
dfill_diagonal = bind(_hfill_diagonal, _family, "dfill_diagonal", "d")
cfill_diagonal = bind(_hfill_diagonal, _family, "cfill_diagonal", "c")
zfill_diagonal = bind(_hfill_diagonal, _family, "zfill_diagonal", "z")


def _hshift_diagonal(routine: Routine, /, alpha: complex, a: Operand, *,
        ctx: Context | None = None) -> Future[Any]:
    """A = A + alpha I; A is m x n.

    The future gives a.
    """
    return single(routine, ctx, (), (alpha,), (a,))


_family = Family("shift_diagonal",
    ("layout", "m", "n", "alpha", "a", "lda"),
    ("alpha",), (),
    [Argument("a", "written", "lda", "")])
hshift_diagonal = bind(_hshift_diagonal, _family, "hshift_diagonal", "h")
sshift_diagonal = bind(_hshift_diagonal, _family, "sshift_diagonal", "s")
dshift_diagonal = bind(_hshift_diagonal, _family, "dshift_diagonal", "d")
cshift_diagonal = bind(_hshift_diagonal, _family, "cshift_diagonal", "c")
zshift_diagonal = bind(_hshift_diagonal, _family, "zshift_diagonal", "z")


def _hlange(routine: Routine, /, a: Operand, *, norm: Literal["F", "M", "1", "I"] = "F",
        ctx: Context | None = None) -> Future[Any]:
    """result = a norm of the m x n matrix A.

    norm is DAGBLAS_NORM_MAX (the largest |element|), DAGBLAS_NORM_ONE (the largest sum of |element|
    over a column), DAGBLAS_NORM_INF (over a row) or DAGBLAS_NORM_FROBENIUS. |element| is the
    modulus. An empty matrix gives 0, and a NaN anywhere gives NaN. No intermediate value overflows
    or underflows.

    The future gives result.
    """
    return single(routine, ctx, (norm,), (), (a, None))


_family = Family("lange",
    ("layout", "norm", "m", "n", "a", "lda", "result"),
    (), ("norm",),
    [Argument("a", "read", "lda", ""), Argument("result", "made", "", "real")])
hlange = bind(_hlange, _family, "hlange", "h")
slange = bind(_hlange, _family, "slange", "s")
dlange = bind(_hlange, _family, "dlange", "d")
clange = bind(_hlange, _family, "clange", "c")
zlange = bind(_hlange, _family, "zlange", "z")


def _hnrm2_cols(routine: Routine, /, a: Operand, x: Operand, *,
        ctx: Context | None = None) -> Future[Any]:
    """x[j] = the 2-norm of column j of the m x n matrix A.

    For the norms of rows, name the other layout and exchange m and n. No intermediate value
    overflows or underflows.

    The future gives x.
    """
    return single(routine, ctx, (), (), (a, x))


_family = Family("nrm2_cols",
    ("layout", "m", "n", "a", "lda", "x", "incx"),
    (), (),
    [Argument("a", "read", "lda", ""), Argument("x", "written", "incx", "real")])
hnrm2_cols = bind(_hnrm2_cols, _family, "hnrm2_cols", "h")
snrm2_cols = bind(_hnrm2_cols, _family, "snrm2_cols", "s")
dnrm2_cols = bind(_hnrm2_cols, _family, "dnrm2_cols", "d")
scnrm2_cols = bind(_hnrm2_cols, _family, "scnrm2_cols", "c")
dznrm2_cols = bind(_hnrm2_cols, _family, "dznrm2_cols", "z")


def _hdot_matrix(routine: Routine, /, a: Operand, b: Operand, *,
        ctx: Context | None = None) -> Future[Any]:
    """result = the sum of A(i, j) B(i, j) over two m x n matrices.

    The future gives result.
    """
    return single(routine, ctx, (), (), (a, b, None))


_family = Family("dot_matrix",
    ("layout", "m", "n", "a", "lda", "b", "ldb", "result"),
    (), (),
    [Argument("a", "read", "lda", ""), Argument("b", "read", "ldb", ""),
     Argument("result", "made", "", "")])
hdot_matrix = bind(_hdot_matrix, _family, "hdot_matrix", "h")
sdot_matrix = bind(_hdot_matrix, _family, "sdot_matrix", "s")
ddot_matrix = bind(_hdot_matrix, _family, "ddot_matrix", "d")


def _cdotu_matrix(routine: Routine, /, a: Operand, b: Operand, *,
        ctx: Context | None = None) -> Future[Any]:
    """result = the sum of A(i, j) B(i, j) over two m x n matrices.

    The future gives result.
    """
    return single(routine, ctx, (), (), (a, b, None))


_family = Family("dotu_matrix",
    ("layout", "m", "n", "a", "lda", "b", "ldb", "result"),
    (), (),
    [Argument("a", "read", "lda", ""), Argument("b", "read", "ldb", ""),
     Argument("result", "made", "", "")])
cdotu_matrix = bind(_cdotu_matrix, _family, "cdotu_matrix", "c")
zdotu_matrix = bind(_cdotu_matrix, _family, "zdotu_matrix", "z")


def _cdotc_matrix(routine: Routine, /, a: Operand, b: Operand, *,
        ctx: Context | None = None) -> Future[Any]:
    """result = the sum of conj(A(i, j)) B(i, j) over two m x n matrices.

    The future gives result.
    """
    return single(routine, ctx, (), (), (a, b, None))


_family = Family("dotc_matrix",
    ("layout", "m", "n", "a", "lda", "b", "ldb", "result"),
    (), (),
    [Argument("a", "read", "lda", ""), Argument("b", "read", "ldb", ""),
     Argument("result", "made", "", "")])
cdotc_matrix = bind(_cdotc_matrix, _family, "cdotc_matrix", "c")
zdotc_matrix = bind(_cdotc_matrix, _family, "zdotc_matrix", "z")


def _slag2h(routine: Routine, /, a: Operand, b: Operand, *,
        ctx: Context | None = None) -> Future[Any]:
    """B = A, converted to half; both are m x n.

    Each number is rounded once, to nearest. One that is too large becomes Inf.

    The future gives b.
    """
    return single(routine, ctx, (), (), (a, b))


_family = Family("lag2h",
    ("layout", "m", "n", "a", "lda", "b", "ldb"),
    (), (),
    [Argument("a", "read", "lda", ""), Argument("b", "written", "ldb", "h")])
slag2h = bind(_slag2h, _family, "slag2h", "s")
dlag2h = bind(_slag2h, _family, "dlag2h", "d")


def _hlag2s(routine: Routine, /, a: Operand, b: Operand, *,
        ctx: Context | None = None) -> Future[Any]:
    """B = A, converted to float; both are m x n.

    Each number is rounded once, to nearest. One that is too large becomes Inf.

    The future gives b.
    """
    return single(routine, ctx, (), (), (a, b))


_family = Family("lag2s",
    ("layout", "m", "n", "a", "lda", "b", "ldb"),
    (), (),
    [Argument("a", "read", "lda", ""), Argument("b", "written", "ldb", "s")])
hlag2s = bind(_hlag2s, _family, "hlag2s", "h")
dlag2s = bind(_hlag2s, _family, "dlag2s", "d")


def _hlag2d(routine: Routine, /, a: Operand, b: Operand, *,
        ctx: Context | None = None) -> Future[Any]:
    """B = A, converted to double; both are m x n.

    The future gives b.
    """
    return single(routine, ctx, (), (), (a, b))


_family = Family("lag2d",
    ("layout", "m", "n", "a", "lda", "b", "ldb"),
    (), (),
    [Argument("a", "read", "lda", ""), Argument("b", "written", "ldb", "d")])
hlag2d = bind(_hlag2d, _family, "hlag2d", "h")
slag2d = bind(_hlag2d, _family, "slag2d", "s")


def _zlag2c(routine: Routine, /, a: Operand, b: Operand, *,
        ctx: Context | None = None) -> Future[Any]:
    """B = A, converted to complex float; both are m x n.

    Each number is rounded once, to nearest. One that is too large becomes Inf.

    The future gives b.
    """
    return single(routine, ctx, (), (), (a, b))


_family = Family("lag2c",
    ("layout", "m", "n", "a", "lda", "b", "ldb"),
    (), (),
    [Argument("a", "read", "lda", ""), Argument("b", "written", "ldb", "c")])
zlag2c = bind(_zlag2c, _family, "zlag2c", "z")


def _clag2z(routine: Routine, /, a: Operand, b: Operand, *,
        ctx: Context | None = None) -> Future[Any]:
    """B = A, converted to complex double; both are m x n.

    The future gives b.
    """
    return single(routine, ctx, (), (), (a, b))


_family = Family("lag2z",
    ("layout", "m", "n", "a", "lda", "b", "ldb"),
    (), (),
    [Argument("a", "read", "lda", ""), Argument("b", "written", "ldb", "z")])
clag2z = bind(_clag2z, _family, "clag2z", "c")


def _hhad(routine: Routine, /, alpha: complex, x: Operand, y: Operand, beta: complex, z: Operand, *,
        ctx: Context | None = None) -> Future[Any]:
    """z = alpha x y + beta z, element by element.

    The future gives z.
    """
    return single(routine, ctx, (), (alpha, beta), (x, y, z))


_family = Family("had",
    ("n", "alpha", "x", "incx", "y", "incy", "beta", "z", "incz"),
    ("alpha", "beta"), (),
    [Argument("x", "read", "incx", ""), Argument("y", "read", "incy", ""),
     Argument("z", "written", "incz", "")])
hhad = bind(_hhad, _family, "hhad", "h")
shad = bind(_hhad, _family, "shad", "s")
dhad = bind(_hhad, _family, "dhad", "d")
chad = bind(_hhad, _family, "chad", "c")
zhad = bind(_hhad, _family, "zhad", "z")


def _hlaswp(routine: Routine, /, a: Operand, k1: int, k2: int, ipiv: Operand, *, incp: int = 1,
        ctx: Context | None = None) -> Future[Any]:
    """For i from k1 to k2, swaps rows i and ipiv[k1 + (i - k1) |incp|] of the m x n matrix A; from
    k2 down to k1 if incp is negative. Rows count from 0.

    0 <= k1 <= m and k1 - 1 <= k2 < m. The pivots are an operand, so they may come from an
    unfinished call; one that is not a row of A swaps nothing.

    The future gives a.
    """
    return single(routine, ctx, (k1, k2, incp), (), (a, ipiv))


_family = Family("laswp",
    ("layout", "m", "n", "a", "lda", "k1", "k2", "ipiv", "incp"),
    (), ("k1", "k2", "incp"),
    [Argument("a", "written", "lda", ""), Argument("ipiv", "read", "incp", "i")])
hlaswp = bind(_hlaswp, _family, "hlaswp", "h")
slaswp = bind(_hlaswp, _family, "slaswp", "s")
dlaswp = bind(_hlaswp, _family, "dlaswp", "d")
claswp = bind(_hlaswp, _family, "claswp", "c")
zlaswp = bind(_hlaswp, _family, "zlaswp", "z")


def _him2col(routine: Routine, /, im: Operand, col: Operand, *,
        kernel_mode: Literal["correlation", "convolution"] = "correlation", pad_h: int = 0,
        pad_w: int = 0, stride_h: int = 1, stride_w: int = 1, dilation_h: int = 1,
        dilation_w: int = 1, ctx: Context | None = None) -> Future[Any]:
    """col = the patches of the image im that the kernel visits.

    As C arrays, im is [channels][height][width] and col is
    [channels][kernel_h][kernel_w][output_h][output_w], where output_h = (height + 2 pad_h -
    dilation_h (kernel_h - 1) - 1) / stride_h + 1, and output_w likewise. Padding is 0.
    DAGBLAS_CONVOLUTION reverses both kernel indices; DAGBLAS_CROSS_CORRELATION does not. The kernel
    must fit in the padded image, unless height or width is 0, which is an empty call.

    The future gives col.
    """
    return single(routine, ctx,
        (kernel_mode, pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w), (), (im, col))


_family = Family("im2col",
    ("kernel_mode", "channels", "height", "width", "kernel_h", "kernel_w", "pad_h", "pad_w",
     "stride_h", "stride_w", "dilation_h", "dilation_w", "im", "col"),
    (), ("kernel_mode", "pad_h", "pad_w", "stride_h", "stride_w", "dilation_h", "dilation_w"),
    [Argument("im", "read", "", ""), Argument("col", "written", "", "")])
him2col = bind(_him2col, _family, "him2col", "h")
sim2col = bind(_him2col, _family, "sim2col", "s")
dim2col = bind(_him2col, _family, "dim2col", "d")
cim2col = bind(_him2col, _family, "cim2col", "c")
zim2col = bind(_him2col, _family, "zim2col", "z")


def _hcol2im(routine: Routine, /, col: Operand, im: Operand, *,
        kernel_mode: Literal["correlation", "convolution"] = "correlation", pad_h: int = 0,
        pad_w: int = 0, stride_h: int = 1, stride_w: int = 1, dilation_h: int = 1,
        dilation_w: int = 1, ctx: Context | None = None) -> Future[Any]:
    """Adds each patch of col to its place in the image im.

    The shapes are those of im2col. Clear im first to get the patches' sum alone.

    The future gives im.
    """
    return single(routine, ctx,
        (kernel_mode, pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w), (), (col, im))


_family = Family("col2im",
    ("kernel_mode", "channels", "height", "width", "kernel_h", "kernel_w", "pad_h", "pad_w",
     "stride_h", "stride_w", "dilation_h", "dilation_w", "col", "im"),
    (), ("kernel_mode", "pad_h", "pad_w", "stride_h", "stride_w", "dilation_h", "dilation_w"),
    [Argument("col", "read", "", ""), Argument("im", "written", "", "")])
hcol2im = bind(_hcol2im, _family, "hcol2im", "h")
scol2im = bind(_hcol2im, _family, "scol2im", "s")
dcol2im = bind(_hcol2im, _family, "dcol2im", "d")
ccol2im = bind(_hcol2im, _family, "ccol2im", "c")
zcol2im = bind(_hcol2im, _family, "zcol2im", "z")


def _hconvgemm(routine: Routine, /, im: Operand, kernel: Operand, *,
        kernel_mode: Literal["correlation", "convolution"] = "correlation", pad_h: int = 0,
        pad_w: int = 0, stride_h: int = 1, stride_w: int = 1, dilation_h: int = 1,
        dilation_w: int = 1, ctx: Context | None = None) -> Future[Any]:
    """result = each of batch_count images, filtered by each of num_kernels kernels.

    As C arrays, im is [batch_count][channels][height][width], kernel is
    [num_kernels][channels][kernel_h][kernel_w] and result is
    [batch_count][num_kernels][output_h][output_w]; see im2col.

    The future gives result.
    """
    return single(routine, ctx,
        (kernel_mode, pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w), (),
        (im, kernel, None))


_family = Family("convgemm",
    ("kernel_mode", "channels", "height", "width", "kernel_h", "kernel_w", "pad_h", "pad_w",
     "stride_h", "stride_w", "dilation_h", "dilation_w", "num_kernels", "batch_count", "im",
     "kernel", "result"),
    (), ("kernel_mode", "pad_h", "pad_w", "stride_h", "stride_w", "dilation_h", "dilation_w"),
    [Argument("im", "read", "", ""), Argument("kernel", "read", "", ""),
     Argument("result", "made", "", "")])
hconvgemm = bind(_hconvgemm, _family, "hconvgemm", "h")
sconvgemm = bind(_hconvgemm, _family, "sconvgemm", "s")
dconvgemm = bind(_hconvgemm, _family, "dconvgemm", "d")


def _haxpy_batch(routine: Routine, /, alpha: complex | Sequence[complex], x: Sequence[Operand],
        y: Sequence[Operand], *, ctx: Context | None = None) -> Future[Any]:
    """axpy on batch_count problems of one shape, each with its own scalars and arrays.

    The future gives y.
    """
    return listed(routine, ctx, (), (alpha,), (x, y))


_family = Family("axpy",
    ("n", "alpha", "x", "incx", "y", "incy"),
    ("alpha",), (),
    [Argument("x", "read", "incx", ""), Argument("y", "written", "incy", "")])
haxpy_batch = bind(_haxpy_batch, _family, "haxpy_batch", "h")
saxpy_batch = bind(_haxpy_batch, _family, "saxpy_batch", "s")
daxpy_batch = bind(_haxpy_batch, _family, "daxpy_batch", "d")
caxpy_batch = bind(_haxpy_batch, _family, "caxpy_batch", "c")
zaxpy_batch = bind(_haxpy_batch, _family, "zaxpy_batch", "z")


def _haxpy_batch_strided(routine: Routine, /, alpha: complex, x: Operand, y: Operand, *,
        ctx: Context | None = None) -> Future[Any]:
    """axpy on batch_count problems whose arrays lie a fixed number of elements apart.

    The future gives y.
    """
    return strided(routine, ctx, (), (alpha,), (x, y))


_family = Family("axpy",
    ("n", "alpha", "x", "incx", "y", "incy"),
    ("alpha",), (),
    [Argument("x", "read", "incx", ""), Argument("y", "written", "incy", "")])
haxpy_batch_strided = bind(_haxpy_batch_strided, _family, "haxpy_batch_strided", "h")
saxpy_batch_strided = bind(_haxpy_batch_strided, _family, "saxpy_batch_strided", "s")
daxpy_batch_strided = bind(_haxpy_batch_strided, _family, "daxpy_batch_strided", "d")
caxpy_batch_strided = bind(_haxpy_batch_strided, _family, "caxpy_batch_strided", "c")
zaxpy_batch_strided = bind(_haxpy_batch_strided, _family, "zaxpy_batch_strided", "z")


def _hgemv_batch(routine: Routine, /, alpha: complex | Sequence[complex], a: Sequence[Operand],
        x: Sequence[Operand], beta: complex | Sequence[complex], y: Sequence[Operand], *,
        trans: Literal["N", "T", "C"] = "N", ctx: Context | None = None) -> Future[Any]:
    """gemv on batch_count problems of one shape, each with its own scalars and arrays.

    The future gives y.
    """
    return listed(routine, ctx, (trans,), (alpha, beta), (a, x, y))


_family = Family("gemv",
    ("layout", "trans", "m", "n", "alpha", "a", "lda", "x", "incx", "beta", "y", "incy"),
    ("alpha", "beta"), ("trans",),
    [Argument("a", "read", "lda", ""), Argument("x", "read", "incx", ""),
     Argument("y", "written", "incy", "")])
hgemv_batch = bind(_hgemv_batch, _family, "hgemv_batch", "h")
sgemv_batch = bind(_hgemv_batch, _family, "sgemv_batch", "s")
dgemv_batch = bind(_hgemv_batch, _family, "dgemv_batch", "d")
cgemv_batch = bind(_hgemv_batch, _family, "cgemv_batch", "c")
zgemv_batch = bind(_hgemv_batch, _family, "zgemv_batch", "z")


def _hgemv_batch_strided(routine: Routine, /, alpha: complex, a: Operand, x: Operand, beta: complex,
        y: Operand, *, trans: Literal["N", "T", "C"] = "N",
        ctx: Context | None = None) -> Future[Any]:
    """gemv on batch_count problems whose arrays lie a fixed number of elements apart.

    The future gives y.
    """
    return strided(routine, ctx, (trans,), (alpha, beta), (a, x, y))


_family = Family("gemv",
    ("layout", "trans", "m", "n", "alpha", "a", "lda", "x", "incx", "beta", "y", "incy"),
    ("alpha", "beta"), ("trans",),
    [Argument("a", "read", "lda", ""), Argument("x", "read", "incx", ""),
     Argument("y", "written", "incy", "")])
hgemv_batch_strided = bind(_hgemv_batch_strided, _family, "hgemv_batch_strided", "h")
sgemv_batch_strided = bind(_hgemv_batch_strided, _family, "sgemv_batch_strided", "s")
dgemv_batch_strided = bind(_hgemv_batch_strided, _family, "dgemv_batch_strided", "d")
cgemv_batch_strided = bind(_hgemv_batch_strided, _family, "cgemv_batch_strided", "c")
zgemv_batch_strided = bind(_hgemv_batch_strided, _family, "zgemv_batch_strided", "z")


def _hgemm_batch(routine: Routine, /, alpha: complex | Sequence[complex], a: Sequence[Operand],
        b: Sequence[Operand], beta: complex | Sequence[complex], c: Sequence[Operand], *,
        transa: Literal["N", "T", "C"] = "N", transb: Literal["N", "T", "C"] = "N",
        ctx: Context | None = None) -> Future[Any]:
    """gemm on batch_count problems of one shape, each with its own scalars and arrays.

    The future gives c.
    """
    return listed(routine, ctx, (transa, transb), (alpha, beta), (a, b, c))


_family = Family("gemm",
    ("layout", "transa", "transb", "m", "n", "k", "alpha", "a", "lda", "b", "ldb", "beta", "c",
     "ldc"),
    ("alpha", "beta"), ("transa", "transb"),
    [Argument("a", "read", "lda", ""), Argument("b", "read", "ldb", ""),
     Argument("c", "written", "ldc", "")])
hgemm_batch = bind(_hgemm_batch, _family, "hgemm_batch", "h")
sgemm_batch = bind(_hgemm_batch, _family, "sgemm_batch", "s")
dgemm_batch = bind(_hgemm_batch, _family, "dgemm_batch", "d")
cgemm_batch = bind(_hgemm_batch, _family, "cgemm_batch", "c")
zgemm_batch = bind(_hgemm_batch, _family, "zgemm_batch", "z")


def _hgemm_batch_strided(routine: Routine, /, alpha: complex, a: Operand, b: Operand, beta: complex,
        c: Operand, *, transa: Literal["N", "T", "C"] = "N", transb: Literal["N", "T", "C"] = "N",
        ctx: Context | None = None) -> Future[Any]:
    """gemm on batch_count problems whose arrays lie a fixed number of elements apart.

    The future gives c.
    """
    return strided(routine, ctx, (transa, transb), (alpha, beta), (a, b, c))


_family = Family("gemm",
    ("layout", "transa", "transb", "m", "n", "k", "alpha", "a", "lda", "b", "ldb", "beta", "c",
     "ldc"),
    ("alpha", "beta"), ("transa", "transb"),
    [Argument("a", "read", "lda", ""), Argument("b", "read", "ldb", ""),
     Argument("c", "written", "ldc", "")])
hgemm_batch_strided = bind(_hgemm_batch_strided, _family, "hgemm_batch_strided", "h")
sgemm_batch_strided = bind(_hgemm_batch_strided, _family, "sgemm_batch_strided", "s")
dgemm_batch_strided = bind(_hgemm_batch_strided, _family, "dgemm_batch_strided", "d")
cgemm_batch_strided = bind(_hgemm_batch_strided, _family, "cgemm_batch_strided", "c")
zgemm_batch_strided = bind(_hgemm_batch_strided, _family, "zgemm_batch_strided", "z")


def _htrsm_batch(routine: Routine, /, alpha: complex | Sequence[complex], a: Sequence[Operand],
        b: Sequence[Operand], *, side: Literal["L", "R"] = "L", uplo: Literal["U", "L"] = "U",
        transa: Literal["N", "T", "C"] = "N", diag: Literal["N", "U"] = "N",
        ctx: Context | None = None) -> Future[Any]:
    """trsm on batch_count problems of one shape, each with its own scalars and arrays.

    The future gives b.
    """
    return listed(routine, ctx, (side, uplo, transa, diag), (alpha,), (a, b))


_family = Family("trsm",
    ("layout", "side", "uplo", "transa", "diag", "m", "n", "alpha", "a", "lda", "b", "ldb"),
    ("alpha",), ("side", "uplo", "transa", "diag"),
    [Argument("a", "read", "lda", ""), Argument("b", "written", "ldb", "")])
htrsm_batch = bind(_htrsm_batch, _family, "htrsm_batch", "h")
strsm_batch = bind(_htrsm_batch, _family, "strsm_batch", "s")
dtrsm_batch = bind(_htrsm_batch, _family, "dtrsm_batch", "d")
ctrsm_batch = bind(_htrsm_batch, _family, "ctrsm_batch", "c")
ztrsm_batch = bind(_htrsm_batch, _family, "ztrsm_batch", "z")


def _htrsm_batch_strided(routine: Routine, /, alpha: complex, a: Operand, b: Operand, *,
        side: Literal["L", "R"] = "L", uplo: Literal["U", "L"] = "U",
        transa: Literal["N", "T", "C"] = "N", diag: Literal["N", "U"] = "N",
        ctx: Context | None = None) -> Future[Any]:
    """trsm on batch_count problems whose arrays lie a fixed number of elements apart.

    The future gives b.
    """
    return strided(routine, ctx, (side, uplo, transa, diag), (alpha,), (a, b))


_family = Family("trsm",
    ("layout", "side", "uplo", "transa", "diag", "m", "n", "alpha", "a", "lda", "b", "ldb"),
    ("alpha",), ("side", "uplo", "transa", "diag"),
    [Argument("a", "read", "lda", ""), Argument("b", "written", "ldb", "")])
htrsm_batch_strided = bind(_htrsm_batch_strided, _family, "htrsm_batch_strided", "h")
strsm_batch_strided = bind(_htrsm_batch_strided, _family, "strsm_batch_strided", "s")
dtrsm_batch_strided = bind(_htrsm_batch_strided, _family, "dtrsm_batch_strided", "d")
ctrsm_batch_strided = bind(_htrsm_batch_strided, _family, "ctrsm_batch_strided", "c")
ztrsm_batch_strided = bind(_htrsm_batch_strided, _family, "ztrsm_batch_strided", "z")


def _hgemm_batch_grouped(routine: Routine, /, alpha: complex | Sequence[complex],
        a: Sequence[Sequence[Operand]], b: Sequence[Sequence[Operand]],
        beta: complex | Sequence[complex], c: Sequence[Sequence[Operand]], *,
        transa: Literal["N", "T", "C"] | Sequence[str] = "N",
        transb: Literal["N", "T", "C"] | Sequence[str] = "N",
        ctx: Context | None = None) -> Future[Any]:
    """gemm on group_count groups. Group g has group_size[g] problems, and element g of each option,
    size and scalar; the arrays list all problems, group after group.

    The future gives c.
    """
    return grouped(routine, ctx, (transa, transb), (alpha, beta), (a, b, c))


_family = Family("gemm",
    ("layout", "transa", "transb", "m", "n", "k", "alpha", "a", "lda", "b", "ldb", "beta", "c",
     "ldc"),
    ("alpha", "beta"), ("transa", "transb"),
    [Argument("a", "read", "lda", ""), Argument("b", "read", "ldb", ""),
     Argument("c", "written", "ldc", "")])
hgemm_batch_grouped = bind(_hgemm_batch_grouped, _family, "hgemm_batch_grouped", "h")
sgemm_batch_grouped = bind(_hgemm_batch_grouped, _family, "sgemm_batch_grouped", "s")
dgemm_batch_grouped = bind(_hgemm_batch_grouped, _family, "dgemm_batch_grouped", "d")
cgemm_batch_grouped = bind(_hgemm_batch_grouped, _family, "cgemm_batch_grouped", "c")
zgemm_batch_grouped = bind(_hgemm_batch_grouped, _family, "zgemm_batch_grouped", "z")


def _spotrf(routine: Routine, /, a: Operand, *, uplo: Literal["U", "L"] = "U",
        ctx: Context | None = None) -> Future[Any]:
    """Cholesky: A = L L^H or U^H U, in place of that triangle of A.

    If the leading minor of order i is the first that is not positive definite, info is i and the
    call fails with DAGBLAS_NOT_POSITIVE_DEFINITE.

    The future gives (a, info).
    """
    return single(routine, ctx, (uplo,), (), (a, None))


_family = Family("potrf",
    ("layout", "uplo", "n", "a", "lda", "info"),
    (), ("uplo",),
    [Argument("a", "written", "lda", ""), Argument("info", "made", "", "i")])
spotrf = bind(_spotrf, _family, "spotrf", "s")
dpotrf = bind(_spotrf, _family, "dpotrf", "d")
cpotrf = bind(_spotrf, _family, "cpotrf", "c")
zpotrf = bind(_spotrf, _family, "zpotrf", "z")


def _spotrs(routine: Routine, /, a: Operand, b: Operand, *, uplo: Literal["U", "L"] = "U",
        ctx: Context | None = None) -> Future[Any]:
    """B = A^-1 B, from potrf's factor of A. B is n x nrhs.

    The future gives b.
    """
    return single(routine, ctx, (uplo,), (), (a, b))


_family = Family("potrs",
    ("layout", "uplo", "n", "nrhs", "a", "lda", "b", "ldb"),
    (), ("uplo",),
    [Argument("a", "read", "lda", ""), Argument("b", "written", "ldb", "")])
spotrs = bind(_spotrs, _family, "spotrs", "s")
dpotrs = bind(_spotrs, _family, "dpotrs", "d")
cpotrs = bind(_spotrs, _family, "cpotrs", "c")
zpotrs = bind(_spotrs, _family, "zpotrs", "z")


def _sposv(routine: Routine, /, a: Operand, b: Operand, *, uplo: Literal["U", "L"] = "U",
        ctx: Context | None = None) -> Future[Any]:
    """potrf, and then potrs.

    If the leading minor of order i is the first that is not positive definite, info is i and the
    call fails with DAGBLAS_NOT_POSITIVE_DEFINITE, and B is unchanged.

    The future gives (a, b, info).
    """
    return single(routine, ctx, (uplo,), (), (a, b, None))


_family = Family("posv",
    ("layout", "uplo", "n", "nrhs", "a", "lda", "b", "ldb", "info"),
    (), ("uplo",),
    [Argument("a", "written", "lda", ""), Argument("b", "written", "ldb", ""),
     Argument("info", "made", "", "i")])
sposv = bind(_sposv, _family, "sposv", "s")
dposv = bind(_sposv, _family, "dposv", "d")
cposv = bind(_sposv, _family, "cposv", "c")
zposv = bind(_sposv, _family, "zposv", "z")


def _spotri(routine: Routine, /, a: Operand, *, uplo: Literal["U", "L"] = "U",
        ctx: Context | None = None) -> Future[Any]:
    """That triangle of A^-1, in place of potrf's factor of A.

    If diagonal element i of the triangle, counted from 1, is the first that is 0, info is i, the
    call fails with DAGBLAS_SINGULAR, and A is unchanged.

    The future gives (a, info).
    """
    return single(routine, ctx, (uplo,), (), (a, None))


_family = Family("potri",
    ("layout", "uplo", "n", "a", "lda", "info"),
    (), ("uplo",),
    [Argument("a", "written", "lda", ""), Argument("info", "made", "", "i")])
spotri = bind(_spotri, _family, "spotri", "s")
dpotri = bind(_spotri, _family, "dpotri", "d")
cpotri = bind(_spotri, _family, "cpotri", "c")
zpotri = bind(_spotri, _family, "zpotri", "z")


def _strtri(routine: Routine, /, a: Operand, *, uplo: Literal["U", "L"] = "U",
        diag: Literal["N", "U"] = "N", ctx: Context | None = None) -> Future[Any]:
    """A = A^-1, for a triangular A.

    If diagonal element i of the triangle, counted from 1, is the first that is 0, info is i, the
    call fails with DAGBLAS_SINGULAR, and A is unchanged.

    The future gives (a, info).
    """
    return single(routine, ctx, (uplo, diag), (), (a, None))


_family = Family("trtri",
    ("layout", "uplo", "diag", "n", "a", "lda", "info"),
    (), ("uplo", "diag"),
    [Argument("a", "written", "lda", ""), Argument("info", "made", "", "i")])
strtri = bind(_strtri, _family, "strtri", "s")
dtrtri = bind(_strtri, _family, "dtrtri", "d")
ctrtri = bind(_strtri, _family, "ctrtri", "c")
ztrtri = bind(_strtri, _family, "ztrtri", "z")


def _sgetrf(routine: Routine, /, a: Operand, ipiv: Operand, *,
        ctx: Context | None = None) -> Future[Any]:
    """LU with partial pivoting: A = P L U, in place. L has a unit diagonal.

    Row i was swapped with row ipiv[i], for i from 0 to min(m, n) - 1; rows count from 0, as in
    laswp. If diagonal element i of U, counted from 1, is the first that is 0, info is i. The call
    succeeds all the same, since the factors are valid.

    The future gives (a, ipiv, info).
    """
    return single(routine, ctx, (), (), (a, ipiv, None))


_family = Family("getrf",
    ("layout", "m", "n", "a", "lda", "ipiv", "info"),
    (), (),
    [Argument("a", "written", "lda", ""), Argument("ipiv", "written", "", "i"),
     Argument("info", "made", "", "i")])
sgetrf = bind(_sgetrf, _family, "sgetrf", "s")
dgetrf = bind(_sgetrf, _family, "dgetrf", "d")
cgetrf = bind(_sgetrf, _family, "cgetrf", "c")
zgetrf = bind(_sgetrf, _family, "zgetrf", "z")


def _sgetrs(routine: Routine, /, a: Operand, ipiv: Operand, b: Operand, *,
        trans: Literal["N", "T", "C"] = "N", ctx: Context | None = None) -> Future[Any]:
    """B = op(A)^-1 B, from getrf's factors of A. B is n x nrhs.

    The future gives b.
    """
    return single(routine, ctx, (trans,), (), (a, ipiv, b))


_family = Family("getrs",
    ("layout", "trans", "n", "nrhs", "a", "lda", "ipiv", "b", "ldb"),
    (), ("trans",),
    [Argument("a", "read", "lda", ""), Argument("ipiv", "read", "", "i"),
     Argument("b", "written", "ldb", "")])
sgetrs = bind(_sgetrs, _family, "sgetrs", "s")
dgetrs = bind(_sgetrs, _family, "dgetrs", "d")
cgetrs = bind(_sgetrs, _family, "cgetrs", "c")
zgetrs = bind(_sgetrs, _family, "zgetrs", "z")


def _sgesv(routine: Routine, /, a: Operand, ipiv: Operand, b: Operand, *,
        ctx: Context | None = None) -> Future[Any]:
    """getrf, and then getrs.

    The triangle is U. If diagonal element i of the triangle, counted from 1, is the first that is
    0, info is i, the call fails with DAGBLAS_SINGULAR, and B is unchanged.

    The future gives (a, ipiv, b, info).
    """
    return single(routine, ctx, (), (), (a, ipiv, b, None))


_family = Family("gesv",
    ("layout", "n", "nrhs", "a", "lda", "ipiv", "b", "ldb", "info"),
    (), (),
    [Argument("a", "written", "lda", ""), Argument("ipiv", "written", "", "i"),
     Argument("b", "written", "ldb", ""), Argument("info", "made", "", "i")])
sgesv = bind(_sgesv, _family, "sgesv", "s")
dgesv = bind(_sgesv, _family, "dgesv", "d")
cgesv = bind(_sgesv, _family, "cgesv", "c")
zgesv = bind(_sgesv, _family, "zgesv", "z")


def _sgetri(routine: Routine, /, a: Operand, ipiv: Operand, *,
        ctx: Context | None = None) -> Future[Any]:
    """A^-1, in place of getrf's factors of A.

    The triangle is U. If diagonal element i of the triangle, counted from 1, is the first that is
    0, info is i, the call fails with DAGBLAS_SINGULAR, and A is unchanged.

    The future gives (a, info).
    """
    return single(routine, ctx, (), (), (a, ipiv, None))


_family = Family("getri",
    ("layout", "n", "a", "lda", "ipiv", "info"),
    (), (),
    [Argument("a", "written", "lda", ""), Argument("ipiv", "read", "", "i"),
     Argument("info", "made", "", "i")])
sgetri = bind(_sgetri, _family, "sgetri", "s")
dgetri = bind(_sgetri, _family, "dgetri", "d")
cgetri = bind(_sgetri, _family, "cgetri", "c")
zgetri = bind(_sgetri, _family, "zgetri", "z")


def _spotrf_batch(routine: Routine, /, a: Sequence[Operand], *, uplo: Literal["U", "L"] = "U",
        ctx: Context | None = None) -> Future[Any]:
    """potrf on batch_count problems of one shape, each with its own scalars and arrays.

    The future gives (a, info).
    """
    return listed(routine, ctx, (uplo,), (), (a, None))


_family = Family("potrf",
    ("layout", "uplo", "n", "a", "lda", "info"),
    (), ("uplo",),
    [Argument("a", "written", "lda", ""), Argument("info", "made", "", "i")])
spotrf_batch = bind(_spotrf_batch, _family, "spotrf_batch", "s")
dpotrf_batch = bind(_spotrf_batch, _family, "dpotrf_batch", "d")
cpotrf_batch = bind(_spotrf_batch, _family, "cpotrf_batch", "c")
zpotrf_batch = bind(_spotrf_batch, _family, "zpotrf_batch", "z")


def _spotrf_batch_strided(routine: Routine, /, a: Operand, *, uplo: Literal["U", "L"] = "U",
        ctx: Context | None = None) -> Future[Any]:
    """potrf on batch_count problems whose arrays lie a fixed number of elements apart.

    The future gives (a, info).
    """
    return strided(routine, ctx, (uplo,), (), (a, None))


_family = Family("potrf",
    ("layout", "uplo", "n", "a", "lda", "info"),
    (), ("uplo",),
    [Argument("a", "written", "lda", ""), Argument("info", "made", "", "i")])
spotrf_batch_strided = bind(_spotrf_batch_strided, _family, "spotrf_batch_strided", "s")
dpotrf_batch_strided = bind(_spotrf_batch_strided, _family, "dpotrf_batch_strided", "d")
cpotrf_batch_strided = bind(_spotrf_batch_strided, _family, "cpotrf_batch_strided", "c")
zpotrf_batch_strided = bind(_spotrf_batch_strided, _family, "zpotrf_batch_strided", "z")


def _spotrs_batch(routine: Routine, /, a: Sequence[Operand], b: Sequence[Operand], *,
        uplo: Literal["U", "L"] = "U", ctx: Context | None = None) -> Future[Any]:
    """potrs on batch_count problems of one shape, each with its own scalars and arrays.

    The future gives b.
    """
    return listed(routine, ctx, (uplo,), (), (a, b))


_family = Family("potrs",
    ("layout", "uplo", "n", "nrhs", "a", "lda", "b", "ldb"),
    (), ("uplo",),
    [Argument("a", "read", "lda", ""), Argument("b", "written", "ldb", "")])
spotrs_batch = bind(_spotrs_batch, _family, "spotrs_batch", "s")
dpotrs_batch = bind(_spotrs_batch, _family, "dpotrs_batch", "d")
cpotrs_batch = bind(_spotrs_batch, _family, "cpotrs_batch", "c")
zpotrs_batch = bind(_spotrs_batch, _family, "zpotrs_batch", "z")


def _spotrs_batch_strided(routine: Routine, /, a: Operand, b: Operand, *,
        uplo: Literal["U", "L"] = "U", ctx: Context | None = None) -> Future[Any]:
    """potrs on batch_count problems whose arrays lie a fixed number of elements apart.

    The future gives b.
    """
    return strided(routine, ctx, (uplo,), (), (a, b))


_family = Family("potrs",
    ("layout", "uplo", "n", "nrhs", "a", "lda", "b", "ldb"),
    (), ("uplo",),
    [Argument("a", "read", "lda", ""), Argument("b", "written", "ldb", "")])
spotrs_batch_strided = bind(_spotrs_batch_strided, _family, "spotrs_batch_strided", "s")
dpotrs_batch_strided = bind(_spotrs_batch_strided, _family, "dpotrs_batch_strided", "d")
cpotrs_batch_strided = bind(_spotrs_batch_strided, _family, "cpotrs_batch_strided", "c")
zpotrs_batch_strided = bind(_spotrs_batch_strided, _family, "zpotrs_batch_strided", "z")


def _sgetrf_batch(routine: Routine, /, a: Sequence[Operand], ipiv: Sequence[Operand], *,
        ctx: Context | None = None) -> Future[Any]:
    """getrf on batch_count problems of one shape, each with its own scalars and arrays.

    The future gives (a, ipiv, info).
    """
    return listed(routine, ctx, (), (), (a, ipiv, None))


_family = Family("getrf",
    ("layout", "m", "n", "a", "lda", "ipiv", "info"),
    (), (),
    [Argument("a", "written", "lda", ""), Argument("ipiv", "written", "", "i"),
     Argument("info", "made", "", "i")])
sgetrf_batch = bind(_sgetrf_batch, _family, "sgetrf_batch", "s")
dgetrf_batch = bind(_sgetrf_batch, _family, "dgetrf_batch", "d")
cgetrf_batch = bind(_sgetrf_batch, _family, "cgetrf_batch", "c")
zgetrf_batch = bind(_sgetrf_batch, _family, "zgetrf_batch", "z")


def _sgetrf_batch_strided(routine: Routine, /, a: Operand, ipiv: Operand, *,
        ctx: Context | None = None) -> Future[Any]:
    """getrf on batch_count problems whose arrays lie a fixed number of elements apart.

    The future gives (a, ipiv, info).
    """
    return strided(routine, ctx, (), (), (a, ipiv, None))


_family = Family("getrf",
    ("layout", "m", "n", "a", "lda", "ipiv", "info"),
    (), (),
    [Argument("a", "written", "lda", ""), Argument("ipiv", "written", "", "i"),
     Argument("info", "made", "", "i")])
sgetrf_batch_strided = bind(_sgetrf_batch_strided, _family, "sgetrf_batch_strided", "s")
dgetrf_batch_strided = bind(_sgetrf_batch_strided, _family, "dgetrf_batch_strided", "d")
cgetrf_batch_strided = bind(_sgetrf_batch_strided, _family, "cgetrf_batch_strided", "c")
zgetrf_batch_strided = bind(_sgetrf_batch_strided, _family, "zgetrf_batch_strided", "z")


def _sgetrs_batch(routine: Routine, /, a: Sequence[Operand], ipiv: Sequence[Operand],
        b: Sequence[Operand], *, trans: Literal["N", "T", "C"] = "N",
        ctx: Context | None = None) -> Future[Any]:
    """getrs on batch_count problems of one shape, each with its own scalars and arrays.

    The future gives b.
    """
    return listed(routine, ctx, (trans,), (), (a, ipiv, b))


_family = Family("getrs",
    ("layout", "trans", "n", "nrhs", "a", "lda", "ipiv", "b", "ldb"),
    (), ("trans",),
    [Argument("a", "read", "lda", ""), Argument("ipiv", "read", "", "i"),
     Argument("b", "written", "ldb", "")])
sgetrs_batch = bind(_sgetrs_batch, _family, "sgetrs_batch", "s")
dgetrs_batch = bind(_sgetrs_batch, _family, "dgetrs_batch", "d")
cgetrs_batch = bind(_sgetrs_batch, _family, "cgetrs_batch", "c")
zgetrs_batch = bind(_sgetrs_batch, _family, "zgetrs_batch", "z")


def _sgetrs_batch_strided(routine: Routine, /, a: Operand, ipiv: Operand, b: Operand, *,
        trans: Literal["N", "T", "C"] = "N", ctx: Context | None = None) -> Future[Any]:
    """getrs on batch_count problems whose arrays lie a fixed number of elements apart.

    The future gives b.
    """
    return strided(routine, ctx, (trans,), (), (a, ipiv, b))


_family = Family("getrs",
    ("layout", "trans", "n", "nrhs", "a", "lda", "ipiv", "b", "ldb"),
    (), ("trans",),
    [Argument("a", "read", "lda", ""), Argument("ipiv", "read", "", "i"),
     Argument("b", "written", "ldb", "")])
sgetrs_batch_strided = bind(_sgetrs_batch_strided, _family, "sgetrs_batch_strided", "s")
dgetrs_batch_strided = bind(_sgetrs_batch_strided, _family, "dgetrs_batch_strided", "d")
cgetrs_batch_strided = bind(_sgetrs_batch_strided, _family, "cgetrs_batch_strided", "c")
zgetrs_batch_strided = bind(_sgetrs_batch_strided, _family, "zgetrs_batch_strided", "z")
