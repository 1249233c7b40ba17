"""The moduli of emulated products, and the tables that follow from them (docs/emulation.md)."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from emitters import text
from model import Group

NOTICE = "/* Generated from tools/generate/emitters/moduli.py; do not edit. */"

# Pairwise coprime. In the second list, -1 is a square modulo each.
REAL_MODULI = (256, 255, 253, 251, 247, 241, 239, 233, 229, 227, 223, 217, 211, 199)
COMPLEX_MODULI = (241, 233, 229, 221, 205, 197, 193, 181, 173, 157, 149, 137, 113, 109, 101)

# Reconstruction adds up less than 2^13 times a weight. These keep such sums within 32 and 63 bits.
SHARE_BITS = 19
LOW_BITS = 50
# Of the moduli's product. The rest of one half covers the rounding of the shares and the operands.
MOST_SUM = 0.48


@dataclass(frozen=True)
class Scheme:
    type_name: str
    is_double: bool
    is_complex: bool
    moduli: Sequence[int]


# The fewest moduli with which the error on random data stays near that of one rounding.
SCHEMES = (
    Scheme("DAGBLAS_FLOAT", False, False, REAL_MODULI[:7]),
    Scheme("DAGBLAS_DOUBLE", True, False, REAL_MODULI),
    Scheme("DAGBLAS_COMPLEX_FLOAT", False, True, COMPLEX_MODULI[:7]),
    Scheme("DAGBLAS_COMPLEX_DOUBLE", True, True, COMPLEX_MODULI),
)


def _braced(*members: int | str) -> str:
    return "{" + ", ".join(each if isinstance(each, str) else hex(each) for each in members) + "}"


def _root_of_minus_one(modulus: int) -> int:
    return next(root for root in range(modulus) if (root * root + 1) % modulus == 0)


def _plane(scheme: Scheme, modulus: int, root: int) -> str:
    """The plane_facts for re + root im."""
    offset = 1 << (63 if scheme.is_double else 31)
    shift = (modulus - 1).bit_length() - 1
    words = [
        sum(factor * 256 ** (first + byte) % modulus << 8 * byte for byte in range(4))
        for factor in (1, root)
        for first in (0, 4)
    ]
    reciprocals = [-(-(1 << places) // modulus) for places in (32, 32 + shift)]
    start = -offset * (1 + root) % modulus
    powers = _braced(_braced(*words[:2]), _braced(*words[2:]))
    return _braced(str(modulus), str(-modulus), *reciprocals, start, powers)


def _weight(scheme: Scheme, value: int) -> str:
    product = math.prod(scheme.moduli)
    high, low = divmod(value, 1 << LOW_BITS) if scheme.is_double else (0, value)
    return _braced(low, high, ((value << SHARE_BITS) + product // 2) // product)


def _planes(scheme: Scheme) -> list[str]:
    if not scheme.is_complex:
        return [_plane(scheme, modulus, 0) for modulus in scheme.moduli]
    return [
        _plane(scheme, modulus, sign * _root_of_minus_one(modulus))
        for modulus in scheme.moduli
        for sign in (1, -1)
    ]


def _weights(scheme: Scheme) -> list[str]:
    product = math.prod(scheme.moduli)
    if scheme.is_complex:
        divisors = [(modulus, 2) for modulus in scheme.moduli]
        divisors += [(modulus, 2 * _root_of_minus_one(modulus)) for modulus in scheme.moduli]
    else:
        divisors = [(modulus, 1) for modulus in scheme.moduli]
    values = [product // p * pow(product // p * divisor, -1, p) for p, divisor in divisors]
    return [_weight(scheme, value) for value in (*values, product)]


def _table(name: str, rows: Sequence[str]) -> list[str]:
    return [f"#define {name} \\", *(f"    {row}, \\" for row in rows[:-1]), f"    {rows[-1]}"]


def _definitions(scheme: Scheme) -> list[str]:
    product = math.prod(scheme.moduli)
    return [
        "",
        f"#if IS_DOUBLE == {scheme.is_double:d} && IS_COMPLEX == {scheme.is_complex:d}",
        f"#define MODULI {len(scheme.moduli)}",
        f"#define PRODUCT_BITS {product.bit_length()}",
        f"#define MOST_NORM {math.sqrt(MOST_SUM * product):.6e}f",
        *_table("PLANE_TABLE", _planes(scheme)),
        *_table("WEIGHT_TABLE", _weights(scheme)),
        "#endif",
    ]


def files(_: Sequence[Group]) -> dict[str, str]:
    tables = [NOTICE, f"enum {{ SHARE_BITS = {SHARE_BITS}, LOW_BITS = {LOW_BITS} }};"]
    tables += [line for scheme in SCHEMES for line in _definitions(scheme)]
    counts = [f"[{scheme.type_name}] = {len(_planes(scheme))}" for scheme in SCHEMES]
    header = [NOTICE, "/* clang-format off */", *_table("DGB_PLANES_BY_TYPE", counts)]
    return {
        "kernels/emulation/moduli.cl": text.join(tables),
        "kernels/emulation/generated/planes.h": text.join(header),
    }
