"""Layout that every output language shares."""

from collections.abc import Iterable

WIDTH = 100
NOTICE = "Generated from tools/generate/routines.py; do not edit."


def pack(
    head: str,
    items: Iterable[str],
    tail: str,
    indent: int,
    width: int = WIDTH,
    separator: str = ",",
) -> list[str]:
    """Lays out head, the items with separators between them, and tail, in as few lines as fit."""
    *others, last = items
    lines, space = [head], ""
    for piece in [*(item + separator for item in others), last + tail]:
        if space and len(lines[-1] + space + piece) > width:
            lines.append(" " * indent + piece)
        else:
            lines[-1] += space + piece
        space = " "
    return lines


def join(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in lines)
