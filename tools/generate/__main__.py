"""Writes the files that follow from routines.py, or checks that they are current."""

import argparse
import sys
from pathlib import Path

from emitters import (
    blas,
    clblas,
    clblast,
    clblast_cxx,
    entries,
    fortran,
    headers,
    lapack,
    moduli,
    mpi,
    numerics,
    python,
    reference,
    scalapack,
)
from emitters.text import NOTICE, join
from routines import GROUPS

DROP_INS = (blas, lapack, scalapack, clblas, clblast, clblast_cxx)
EMITTERS = (headers, entries, mpi, fortran, python, *DROP_INS, reference, numerics, moduli)


def all_files() -> dict[str, str]:
    """With the .gitattributes that marks them. Headers and pages keep the paths that users know."""
    files = {name: text for emitter in EMITTERS for name, text in emitter.files(GROUPS).items()}
    patterns = ["**/generated/**", *sorted(name for name in files if "/generated/" not in name)]
    marks = [f"{pattern} linguist-generated" for pattern in patterns]
    return files | {".gitattributes": join([f"# {NOTICE}", *marks])}


def stale_files(root: Path) -> dict[Path, bytes]:
    """The files under root that are missing or differ, with what they should hold."""
    wanted = {root / name: text.encode() for name, text in all_files().items()}
    return {
        path: content
        for path, content in wanted.items()
        if not path.is_file() or path.read_bytes() != content
    }


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 tools/generate", description=__doc__)
    parser.add_argument("--check", action="store_true", help="only report stale files")
    parser.add_argument(
        "--root",
        type=Path,
        default=Path(__file__).resolve().parents[2],
        help="the tree to work on (default: this one)",
    )
    options = parser.parse_args()

    stale = stale_files(options.root)
    for path, content in stale.items():
        if options.check:
            print(f"{path} is stale: run `{parser.prog}`", file=sys.stderr)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    return 1 if options.check and stale else 0


if __name__ == "__main__":
    sys.exit(main())
