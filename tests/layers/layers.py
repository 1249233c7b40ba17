"""Usage: layers.py ROOT BUILD. Includes and calls keep to the table in docs/architecture.md.

A folder may use those in its row's last column, and all that these may use. No circle of calls
crosses a folder or has more than three files. Taking a function's address or naming a variable
counts as a call.
"""

import json
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

LARGEST_CIRCLE = 3
OUTSIDE_THE_LAYERS = ("tests", "examples")
# The rows after this one may call the public functions, as any program does.
LAST_OF_THE_LIBRARY = "runtime/api/"
# common/ declares it, and each library that links common/ says where its error text lies.
HOOKS = {"dgb_message_buffer"}
# The drop-in stands in front of these, so a call of one is meant for the C library.
INTERPOSED = {"dlclose"}


def reachable(start, edges):
    found, pending = {start}, [start]
    while pending:
        new = set(edges.get(pending.pop(), ())) - found
        found |= new
        pending += new
    return found


def read_table(root):
    """For each folder, in the table's order, all the folders that it may use."""
    text = (root / "docs/architecture.md").read_text()
    table = re.search(r"^\| Folder .*May use \|\n\|[-|]+\n((?:\|.*\n)+)", text, re.M)[1]
    direct = {}
    for row in table.splitlines():
        cells = [re.findall(r"`([\w/]+/)`", cell) for cell in row.split("|")[1:-1]]
        assert cells[0], f"no folder in {row}"
        assert set(cells[-1]) <= set(direct), f"a row may use only earlier rows: {row}"
        direct |= dict.fromkeys(cells[0], cells[-1])
    for folder in direct:
        assert (root / folder).is_dir(), f"the table has {folder}, which does not exist"
    return {folder: reachable(folder, direct) for folder in direct}


def sources(root):
    """Named from the root."""
    return {
        path.relative_to(root)
        for top in root.iterdir()
        if top.name not in OUTSIDE_THE_LAYERS and not top.name.startswith((".", "build"))
        if not (top / "CMakeCache.txt").exists()
        for path in top.rglob("*")
        if path.suffix in (".c", ".h", ".f90")
    }


def includes(root, files):
    """Each file, with a header of the project that it includes."""
    for file in files:
        for name in re.findall(r'^\s*#\s*include ["<](.+?)[">]', (root / file).read_text(), re.M):
            places = [root / folder / name for folder in (*file.parents, "include")]
            if header := next((place for place in places if place.is_file()), None):
                yield file, header.resolve().relative_to(root)


def symbols(root, build, files):
    """Each compiled file, with an external symbol of it, and whether the file defines that."""
    source_of = {}
    for unit in json.loads((build / "compile_commands.json").read_text()):
        source, words = Path(unit["file"]).resolve(), shlex.split(unit["command"])
        if source.is_relative_to(root) and (file := source.relative_to(root)) in files:
            source_of[f"{unit['directory']}/{words[words.index('-o') + 1]}"] = file
    command = ["nm", "--extern-only", "--portability", "--print-file-name", *source_of]
    for line in subprocess.check_output(command, text=True).splitlines():
        compiled, _, symbol = line.rpartition(": ")
        name, kind, *_ = symbol.split()
        yield source_of[compiled], name, kind not in "Uw"


def calls(root, build, files):
    """Each file, with a file that it calls and the symbol."""
    listed = set(symbols(root, build, files))
    definers = defaultdict(list)
    for file, name, is_defined in listed:
        if is_defined and name not in HOOKS and name not in INTERPOSED:
            definers[name].append(file)
    for file, name, is_defined in listed:
        if not is_defined:
            # Two programs may each have a function of one name.
            own = [other for other in definers[name] if other.parts[0] == file.parts[0]]
            yield from ((file, other, name) for other in own or definers[name])


def circles(all_calls):
    edges = defaultdict(set)
    for file, other, _ in all_calls:
        edges[file].add(other)
    reach = {file: reachable(file, edges) for file in edges}
    return {frozenset(to for to in reach[file] if file in reach.get(to, ())) for file in reach}


def faults(root, build):
    may_use, files = read_table(root), sources(root)
    rows = list(may_use)
    programs = rows[rows.index(LAST_OF_THE_LIBRARY) + 1 :]

    def layer(file):
        return max((row for row in rows if file.is_relative_to(row)), key=len, default=None)

    placed = {file for file in files if layer(file)}
    yield from (f"{file} is in no folder of the table" for file in files - placed)
    for file, header in includes(root, placed):
        if layer(header) not in may_use[layer(file)]:
            yield f"{file} may not include {header}"

    all_calls = list(calls(root, build, placed))
    assert all_calls, "no object file was read"
    for file, other, name in all_calls:
        is_open = name.startswith("dagblas_") and layer(file) in programs
        if layer(other) not in may_use[layer(file)] and not is_open:
            yield f"{file} may not call {name} in {other}"
    for circle in circles(all_calls):
        names = ", ".join(sorted(map(str, circle)))
        if len({file.parent for file in circle}) > 1:
            yield f"a circle of calls crosses folders: {names}"
        elif len(circle) > LARGEST_CIRCLE:
            yield f"a circle of calls has {len(circle)} files: {names}"


if __name__ == "__main__":
    found = sorted(faults(*(Path(path).resolve() for path in sys.argv[1:])))
    sys.exit("\n".join(found) or 0)
