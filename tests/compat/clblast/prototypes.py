"""Reads C prototypes."""

import os
import re
from pathlib import Path

SOURCE_DIR = Path(__file__).resolve().parents[3]
CLBLAST_HEADER = Path(os.environ["CLBLAST_HEADER"])


def _parameter(text):
    """Its type and its name. A const that is not behind a pointer is no part of the type."""
    kind, star, name = re.fullmatch(r"\s*(.*?)\s*(\**)\s*(\w+)\s*", text, re.S).groups()
    return (kind + star if star else kind.removeprefix("const ")), name


def _read(pattern, paths):
    text = "".join(path.read_text() for path in paths)
    return {
        name: [_parameter(each) for each in listed.split(",") if each not in ("", "void")]
        for name, listed in re.findall(rf"{pattern} (\w+)\((.*?)\)", text, re.S)
    }


CLBLAST = _read("CLBlastStatusCode PUBLIC_API", [CLBLAST_HEADER])
STAND_IN = _read("DAGBLAS_API CLBlastStatusCode", SOURCE_DIR.glob("compat/clblast/**/*.c"))
DAGBLAS_CL = _read("DAGBLAS_API dagblas_status", SOURCE_DIR.glob("include/dagblas/cl_*.h"))


def constants(path):
    pairs = re.findall(r"\b(CLBlast\w+) *= *(-?\d+)", path.read_text())
    return {name: int(value) for name, value in pairs}


SINCE_1_7 = {
    "CLBlastInvalidVectorZ": -2038,
    "CLBlastInvalidIncrementZ": -2037,
    "CLBlastInsufficientMemoryZ": -2036,
}
CONSTANTS = SINCE_1_7 | constants(CLBLAST_HEADER)
