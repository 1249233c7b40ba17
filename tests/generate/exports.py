"""Usage: exports.py NM LIBRARY HEADER [HEADER...]

The library exports just what the headers declare, with all that the first includes.
"""

import re
import subprocess
import sys
from pathlib import Path


def declared_in(header: Path) -> set[str]:
    return set(re.findall(r"^DAGBLAS_API [^(;]*?(\w+)\(", header.read_text(), re.MULTILINE))


def declared(header: Path) -> set[str]:
    names = declared_in(header)
    for included in re.findall(r'^#include "(.*)"', header.read_text(), re.MULTILINE):
        names |= declared(header.parent / included)
    return names


def exported(nm: str, library: str) -> set[str]:
    listing = subprocess.check_output([nm, "--dynamic", "--defined-only", library], text=True)
    names = {line.split()[-1].partition("@")[0] for line in listing.splitlines()}
    # Names that start with an underscore are the toolchain's, such as _init.
    return {name for name in names if not name.startswith("_")}


in_library = exported(sys.argv[1], sys.argv[2])
in_header = declared(Path(sys.argv[3]))
in_header |= {name for header in sys.argv[4:] for name in declared_in(Path(header))}
assert {"dagblas_last_error", "dagblas_status_string"} < in_header, "the header was not understood"
assert not in_header - in_library, f"declared but not exported: {sorted(in_header - in_library)}"
assert not in_library - in_header, f"exported but not declared: {sorted(in_library - in_header)}"
