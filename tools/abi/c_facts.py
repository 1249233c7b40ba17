"""Prototypes, layouts and enum values of C code, as libclang sees them. Macros are not read."""

import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from clang.cindex import Cursor, CursorKind, Diagnostic, Index, TranslationUnit, TypeKind

Facts = dict[str, str]


def _declarations(source: Path, root: Path, flags: Sequence[str]) -> list[Cursor]:
    """Those at file scope that are the project's own."""
    flags = [*flags, f"-I{root}", f"-I{root}/include", "-D_GNU_SOURCE"]
    options = TranslationUnit.PARSE_SKIP_FUNCTION_BODIES
    unit = Index.create().parse(str(source), flags, options=options)
    if errors := [str(each) for each in unit.diagnostics if each.severity >= Diagnostic.Error]:
        sys.exit("\n".join(errors))
    return [
        each
        for each in unit.cursor.get_children()
        if each.location.file and each.location.file.name.startswith(f"{root}/")
    ]


def _facts_of_type(cursor: Cursor) -> Iterator[tuple[str, str]]:
    name = cursor.spelling
    if cursor.kind == CursorKind.TYPEDEF_DECL:
        meaning = cursor.underlying_typedef_type
        size = meaning.get_size()  # negative for an opaque type
        yield name, meaning.spelling + (f", {size} bytes" if size > 0 else "")
        yield from _facts_of_members(name, meaning.get_canonical().get_declaration())
    else:
        yield from _facts_of_members(name, cursor)


def _facts_of_members(name: str, cursor: Cursor) -> Iterator[tuple[str, str]]:
    for member in cursor.get_children():
        if member.kind == CursorKind.ENUM_CONSTANT_DECL:
            yield member.spelling, str(member.enum_value)
        # A later release may take members out of the reserve, as long as the size stays.
        elif member.kind == CursorKind.FIELD_DECL and member.spelling != "reserved":
            offset = member.get_field_offsetof() // 8
            yield f"{name}.{member.spelling}", f"{member.type.spelling} at {offset}"


def _prototype(symbol: Cursor) -> str:
    """Spelled out, even if a typedef of a function declares it."""
    declared = symbol.type
    if declared.kind == TypeKind.ELABORATED:  # since Clang 16, any type that is named
        declared = declared.get_named_type()
    if symbol.kind == CursorKind.FUNCTION_DECL and declared.kind == TypeKind.TYPEDEF:
        declared = declared.get_declaration().underlying_typedef_type
    return str(declared.spelling)


def read(
    sources: Sequence[Path], symbols: set[str], root: Path, flags: Sequence[str]
) -> tuple[Facts, Facts]:
    """The symbols' prototypes; and the types that these name, with all of the public headers'."""
    cursors = [each for source in sources for each in _declarations(source, root, flags)]
    prototypes = {
        each.spelling: _prototype(each)
        for each in cursors
        if each.kind in (CursorKind.FUNCTION_DECL, CursorKind.VAR_DECL) and each.spelling in symbols
    }
    named = set(re.findall(r"\w+", " ".join(prototypes.values())))
    types = {
        name: fact
        for each in cursors
        if each.spelling in named or each.location.file.name.startswith(f"{root}/include/")
        for name, fact in _facts_of_type(each)
    }
    return prototypes, types
