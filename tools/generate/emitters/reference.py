"""The reference pages: one for each group, and the table of all routines."""

import re
import textwrap
from collections.abc import Sequence

from emitters import c
from emitters.text import NOTICE, WIDTH, join
from model import Family, Group, Routine, Type

PRECISIONS = [Type(letter) for letter in "hsdcz"]


def _paragraph(text: str) -> list[str]:
    escaped = re.sub(r"([\[<*])", r"\\\1", text)
    # A line that began with + or - would start a list.
    glued = re.sub(r" ([-+] )", r"~\1", escaped)
    lines = textwrap.wrap(glued, WIDTH, break_on_hyphens=False, break_long_words=False)
    return [*(line.replace("~", " ") for line in lines), ""] if lines else []


def _representative(family: Family) -> Routine:
    """The routine in double precision, if there is one."""
    by_letter = {routine.precision.value: routine for routine in family.routines}
    return by_letter.get("d") or family.routines[-1]


def _by_name(group: Group) -> dict[str, list[Family]]:
    """Forms with one name but different parameters, such as zscal and zdscal, share an entry."""
    entries: dict[str, list[Family]] = {}
    for family in group.families:
        entries.setdefault(family.name, []).append(family)
    return entries


def _form(family: Family) -> list[str]:
    return [
        ", ".join(f"`{routine.name}`" for routine in family.routines),
        "",
        *_paragraph(f"{family.summary} {family.notes}"),
        "```c",
        *c.signature(_representative(family), c.HOST, after=";"),
        "```",
        "",
    ]


def _heading(title: str) -> list[str]:
    return [f"<!-- {NOTICE} -->", f"# {title}", ""]


def _page(group: Group) -> str:
    lines = _heading(group.title)
    lines += [
        "Each entry shows one prototype. The [conventions](README.md) give the other precisions,",
        "the OpenCL form and the rules that all routines share.",
        "",
    ]
    for name, forms in _by_name(group).items():
        lines += [f"## {name}", ""]
        for family in forms:
            lines += _form(family)
    return join(lines[:-1])


def _row(group: Group, name: str, forms: list[Family]) -> str:
    routines = [routine for family in forms for routine in family.routines]
    cells = [
        ", ".join(routine.name for routine in routines if routine.precision is precision)
        for precision in PRECISIONS
    ]
    return f"| [{name}]({group.name}.md#{name}) | {' | '.join(cells)} |"


def _support(groups: Sequence[Group]) -> str:
    count = sum(len(group.routines) for group in groups)
    titles = [precision.name.replace("_", " ").capitalize() for precision in PRECISIONS]
    lines = _heading("Routines by precision")
    lines += _paragraph(
        f"Each of these {count} routines is `dagblas_NAME` in `dagblas.h` and `dagblas_cl_NAME` in "
        "`dagblas_cl.h`."
    )
    for group in groups:
        lines += [f"## {group.title}", "", f"| Family | {' | '.join(titles)} |"]
        lines += ["|---" * (1 + len(titles)) + "|"]
        lines += [_row(group, name, forms) for name, forms in _by_name(group).items()]
        lines += [""]
    return join(lines[:-1])


def files(groups: Sequence[Group]) -> dict[str, str]:
    pages = {f"docs/reference/{group.name}.md": _page(group) for group in groups}
    return pages | {"docs/reference/support.md": _support(groups)}
