"""Compares the libraries' symbols and public types with a release's record, or renews the record.

A record is a list of facts, such as a function's prototype or a member's offset. Each must still
hold. New ones may appear.
"""

import argparse
import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import c_facts
import fortran_facts

Sections = dict[str, dict[str, str]]

TYPES = "C types and enum values"


def exported(library: Path) -> dict[str, str]:
    """What the library itself tells of each symbol."""
    command = ["nm", "--dynamic", "--defined-only", "--portability", "--radix=d", str(library)]
    rows = [line.split() for line in subprocess.check_output(command, text=True).splitlines()]
    return {
        name: "a function" if kind in "TW" else f"{int(rest[-1])} bytes of data"
        for name, kind, *rest in rows
        if not re.match("_[a-z]|__bss", name)  # the linker's own, such as _init
    }


def include_flags(build: Path) -> list[str]:
    """Where the build has found other projects' headers, such as MPI's."""
    commands = json.loads((build / "compile_commands.json").read_text())
    folders = {path for each in commands for path in re.findall(r"-isystem (\S+)", each["command"])}
    return [f"-isystem{folder}" for folder in sorted(folders)]


def describe(root: Path, build: Path) -> Sections:
    """A section for each library, under its soname, and one for the types that they share."""
    sections: Sections = {TYPES: {}}
    flags = include_flags(build)
    for library in sorted((build / "lib").glob("libdagblas*.so")):
        name = library.stem.removeprefix("lib")
        # The runtime's widest header includes dagblas.h.
        header = root / "include" / ("dagblas_device.h" if name == "dagblas" else f"{name}.h")
        folder = root / "compat" / name.removeprefix("dagblas_")
        facts = exported(library)
        # A library without a header implements another's, so its sources declare it.
        sources = [header] if header.exists() else sorted(folder.rglob("*.c"))
        prototypes, types = c_facts.read(sources, set(facts), root, flags)
        fortran = fortran_facts.read(sorted(folder.rglob("*.f90")), set(facts))
        sections[library.readlink().name] = facts | prototypes | fortran
        sections[TYPES] |= types
    return sections


def to_text(sections: Sections) -> str:
    lines = ["# What programs may rely on. Written at a release by `tools/abi/compare.py --renew`."]
    for title, facts in sections.items():
        lines += ["", f"[{title}]"]
        names_by_fact = defaultdict(list)
        for name, fact in facts.items():
            # A library's functions share a line if they are alike. A member stays with its type.
            names_by_fact[fact, name if title == TYPES else ""].append(name)
        lines += [f"{' '.join(names)}: {fact}" for (fact, _), names in names_by_fact.items()]
    return "\n".join(lines) + "\n"


def from_text(text: str) -> Sections:
    sections: Sections = {}
    for line in text.splitlines():
        if line.startswith("["):
            facts = sections[line.strip("[]")] = {}
        elif line and not line.startswith("#"):
            names, fact = line.split(": ", 1)
            facts |= dict.fromkeys(names.split(), fact)
    return sections


def breaks(released: Sections, present: Sections) -> list[str]:
    return [f"{title} is gone" for title in released if title not in present] + [
        f"{title}: {name} was `{fact}`, and is " + (f"`{now}`" if now else "gone")
        for title, facts in released.items()
        if title in present
        for name, fact in facts.items()
        if (now := present[title].get(name)) != fact
    ]


def main() -> int:
    tree = Path(__file__).resolve().parents[2]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build with every library, MPI and Fortran too")
    parser.add_argument("--root", type=Path, default=tree, help="its sources (default: this tree)")
    parser.add_argument("--record", type=Path, default=tree / "tests/release/abi.txt")
    parser.add_argument("--renew", action="store_true", help="write the record, if nothing broke")
    options = parser.parse_args()

    present = describe(options.root.resolve(), options.build)
    is_first = options.renew and not options.record.exists()
    if broken := [] if is_first else breaks(from_text(options.record.read_text()), present):
        print(*broken, sep="\n", file=sys.stderr)
        return 1
    if options.renew:
        options.record.write_text(to_text(present))
    return 0


if __name__ == "__main__":
    sys.exit(main())
