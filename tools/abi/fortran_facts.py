"""Procedures, types and constants of the Fortran modules.

It reads only the style that compat/fortran/ is written in: each declaration has `::`, and each
`end` says what it ends.
"""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

Facts = Iterator[tuple[str, str]]

# A procedure's own interface blocks are private to it.
PROCEDURE = re.compile(
    r"^(?P<indent> +)(?P<returns>\S+ )?(?P<kind>function|subroutine) (?P<name>\w+)"
    r"\((?P<arguments>.*?)\)(?P<suffix>[^\n]*)\n(?P<body>(?s:.*?))^(?P=indent)end (?P=kind)",
    re.MULTILINE,
)
INTERFACE = re.compile(r"^ *interface$.*?end interface", re.MULTILINE | re.DOTALL)


def _declared(body: str) -> Facts:
    """Each name with its type, attributes and shape, in short: `int64_t,value`."""
    for attributes, entities in re.findall(r"^ *(.*) :: (.*)", body, re.MULTILINE):
        for name, shape in re.findall(r"(\w+)(\(.*?\))?(?: = \w+)?", entities):
            yield name, attributes.replace(" ", "") + (f",dimension{shape}" if shape else "")


def _procedures(text: str, symbols: set[str]) -> Facts:
    module = re.findall(r"^module (\w+)", text, re.MULTILINE)[0]
    for found in PROCEDURE.finditer(text):
        name, suffix = found["name"], found["suffix"]
        symbol = f"__{module}_MOD_{name}"
        if symbol not in symbols and "bind(C" not in suffix:
            continue
        declared = dict(_declared(INTERFACE.sub("", found["body"])))
        result = re.search(r"result\((\w+)\)", suffix)
        returns = declared[result[1]] if result else (found["returns"] or "subroutine").strip()
        # Names count, as a program may pass arguments by keyword.
        arguments = [f"{declared[each]} {each}" for each in re.findall(r"\w+", found["arguments"])]
        yield symbol if symbol in symbols else name, f"{returns} ({'; '.join(arguments)})"


def _types(text: str) -> Facts:
    for name, body in re.findall(r"^ *type, bind\(C\) :: (\w+)(.*?)end type", text, re.M | re.S):
        for place, (member, declaration) in enumerate(_declared(body), start=1):
            if member != "reserved":
                yield f"{name}%{member}", f"{declaration} as member {place}"


def read(sources: Sequence[Path], symbols: set[str]) -> dict[str, str]:
    facts: dict[str, str] = {}
    for source in sources:
        text = re.sub(r" *!.*|&\n *", "", source.read_text())
        text = re.sub(r"\b(?:integer|real|complex|logical|type)\((?:c_)?(\w+)\)", r"\1", text)
        facts |= re.findall(r"enumerator :: (\w+) = (\S+)", text)
        facts |= _types(text)
        facts |= _procedures(text, symbols)
    return facts
