"""The shapes of each family's arrays, which the routine list does not tell.

A size is a name, which the first array that has it fixes, or a number, or a function of the names.
These are all that stands between a call and memory that is not the program's.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeAlias

from dagblas._types import LEFT, NO_TRANS

# Options, and sizes as far as they are known.
Values: TypeAlias = Mapping[str, int]


class AtLeast(NamedTuple):
    size: Callable[[Values], int]


Size: TypeAlias = str | int | Callable[[Values], int] | AtLeast
Shapes: TypeAlias = dict[str, tuple[Size, ...]]


def _op(values: Values, trans: str, rows: str, cols: str) -> tuple[str, str]:
    return (rows, cols) if values[trans] == NO_TRANS else (cols, rows)


def _side(values: Values) -> str:
    return "m" if values["side"] == LEFT else "n"


def _level1(_: Values) -> Shapes:
    scalars: Shapes = dict.fromkeys(("a", "b", "c", "s", "d1", "d2", "x1", "p", "q", "result"), ())
    return scalars | {"x": ("n",), "y": ("n",), "z": ("n",), "param": (5,)}


def _gemv(v: Values) -> Shapes:
    rows, cols = _op(v, "trans", "m", "n")
    height: Size = (lambda v: v["kl"] + v["ku"] + 1) if "kl" in v else "m"
    return {"a": (height, "n"), "x": (cols,), "y": (rows,)}


def _square(v: Values) -> Shapes:
    height: Size = (lambda v: v["k"] + 1) if "k" in v else "n"
    packed = (lambda v: v["n"] * (v["n"] + 1) // 2,)
    return {"a": (height, "n"), "ap": packed, "x": ("n",), "y": ("n",)}


def _gemm(v: Values) -> Shapes:
    rows = "n" if "uplo" in v else "m"
    return {"a": _op(v, "transa", rows, "k"), "b": _op(v, "transb", "k", "n"), "c": (rows, "n")}


def _sided(v: Values) -> Shapes:
    return {"a": (_side(v), _side(v)), "b": ("m", "n"), "c": ("m", "n")}


def _rank_k(v: Values) -> Shapes:
    return {"a": _op(v, "trans", "n", "k"), "b": _op(v, "trans", "n", "k"), "c": ("n", "n")}


def _geam(v: Values) -> Shapes:
    return {"a": _op(v, "transa", "m", "n"), "b": _op(v, "transb", "m", "n"), "c": ("m", "n")}


def _whole_matrices(_: Values) -> Shapes:
    return {"a": ("m", "n"), "b": ("m", "n"), "x": ("n",), "result": ()}


def _pivots_read(v: Values) -> int:
    return v["k1"] + (v["k2"] - v["k1"]) * abs(v["incp"]) + 1 if v["k2"] >= v["k1"] else 0


def _output_size(size: str, axis: str) -> Callable[[Values], int]:
    def output_size(v: Values) -> int:
        if v[f"stride_{axis}"] < 1:
            raise ValueError(f"stride_{axis} is {v[f'stride_{axis}']}")
        span = v[f"dilation_{axis}"] * (v[f"kernel_{axis}"] - 1) + 1
        return max((v[size] + 2 * v[f"pad_{axis}"] - span) // v[f"stride_{axis}"] + 1, 0)

    return output_size


_IMAGE, _KERNEL = ("channels", "height", "width"), ("channels", "kernel_h", "kernel_w")
_OUTPUT = _output_size("height", "h"), _output_size("width", "w")


def _convgemm(_: Values) -> Shapes:
    return {
        "im": ("batch_count", *_IMAGE),
        "kernel": ("num_kernels", *_KERNEL),
        "result": ("batch_count", "num_kernels", *_OUTPUT),
    }


def _lapack(_: Values) -> Shapes:
    return {"a": ("n", "n"), "b": ("n", "nrhs"), "ipiv": ("n",), "info": ()}


_RULES: dict[str, Callable[[Values], Shapes]] = {
    "rotg rotmg rot rotm swap scal copy axpy axpby dot dotu dotc sdsdot dsdot nrm2 asum sum amax "
    "amin max min fill had axpy_indirect aypx_indirect axpby_indirect scal_indirect scalar_add "
    "scalar_mul scalar_div scalar_sqrt": _level1,
    "gemv gbmv": _gemv,
    "symv sbmv spmv hemv hbmv hpmv trmv tbmv tpmv trsv tbsv tpsv syr spr her hpr syr2 spr2 her2 "
    "hpr2": _square,
    "ger geru gerc": lambda _: {"a": ("m", "n"), "x": ("m",), "y": ("n",)},
    "gemm gemmt": _gemm,
    "symm hemm trmm trsm": _sided,
    "syrk herk syr2k her2k": _rank_k,
    "omatcopy": lambda v: {"a": ("m", "n"), "b": _op(v, "trans", "m", "n")},
    "geam": _geam,
    "dgmm dgsm": lambda v: {"a": ("m", "n"), "x": (_side(v),), "c": ("m", "n")},
    "copy_matrix fill_matrix laset fill_diagonal shift_diagonal lange nrm2_cols dot_matrix "
    "dotu_matrix dotc_matrix lag2h lag2s lag2d lag2c lag2z": _whole_matrices,
    "laswp": lambda _: {"a": ("m", "n"), "ipiv": (AtLeast(_pivots_read),)},
    "im2col col2im": lambda _: {"im": _IMAGE, "col": (*_KERNEL, *_OUTPUT)},
    "convgemm": _convgemm,
    "potrf potrs posv potri trtri getrs gesv getri": _lapack,
    "getrf": lambda _: {"a": ("m", "n"), "ipiv": (lambda v: min(v["m"], v["n"]),), "info": ()},
}

SHAPES = {family: rule for families, rule in _RULES.items() for family in families.split()}
