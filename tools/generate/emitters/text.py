"""Layout that every output language shares."""

from collections.abc import Iterable

WIDTH = 100
NOTICE = "Generated from tools/generate/routines.py; do not edit."


def pack(head: str, items: Iterable[str], tail: str, indent: int, width: int = WIDTH) -> list[str]:
    """Lays out head, the items with commas between them, and tail, in as few lines as fit."""
    *others, last = items
    lines, separator = [head], ""
    for piece in [*(f"{item}," for item in others), last + tail]:
        if separator and len(lines[-1] + separator + piece) > width:
            lines.append(" " * indent + piece)
        else:
            lines[-1] += separator + piece
        separator = " "
    return lines


def join(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in lines)
