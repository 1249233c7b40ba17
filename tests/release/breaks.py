"""Usage: breaks.py ROOT BUILD. In a copy, tools/abi finds each break and lets additions pass."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT, BUILD = map(Path, sys.argv[1:])

# The file, its text, what replaces that, and what must be reported.
BREAKS = [
    ("include/dagblas/types.h", "DAGBLAS_UNIT = 132", "DAGBLAS_UNIT = 133", "DAGBLAS_UNIT"),
    ("include/dagblas/types.h", "DAGBLAS_INT64 ", "DAGBLAS_NEW, DAGBLAS_INT64 ", "DAGBLAS_INT64"),
    ("include/dagblas/level1.h", "dagblas_dscal(", "dagblas_dscal(int more, ", "dagblas_dscal"),
    ("include/dagblas/cl_level1.h", "cl_dscal(int64_t", "cl_dscal(int", "dagblas_cl_dscal"),
    ("include/dagblas_mpi.h", "int rows, cols;", "int cols, rows;", "dagblas_mpi_grid.rows"),
    ("include/dagblas_mpi.h", "reserved[6]", "reserved[7]", "dagblas_mpi_totals"),
    ("compat/blas/generated/level1.c", " dscal_(const int", " dscal_(const long", "dscal_"),
    ("compat/clblast/generated/level1.c", "Dscal(size_t", "Dscal(int", "CLBlastDscal"),
    ("compat/fortran/runtime.f90", ":: kind, cores", ":: cores, kind", "dagblas_worker_info%kind"),
    (
        "compat/fortran/generated/level1.f90",
        "dagblas_dscal(ctx, n,",
        "dagblas_dscal(n, ctx,",
        "__dagblas_level1_MOD_dagblas_dscal",
    ),
]
ADDITIONS = [
    ("include/dagblas/types.h", "DAGBLAS_RIGHT = 142", "DAGBLAS_RIGHT = 142, DAGBLAS_BOTH"),
    ("include/dagblas_mpi.h", "reserved[4]", "taken, reserved[3]"),
]


def edit(path, old, new):
    text = path.read_text()
    assert old in text, f"{path} has no '{old}'"
    path.write_text(text.replace(old, new, 1))


def compare(tree, *options):
    paths = [tree / "build", "--root", tree, "--record", tree / "abi.txt"]
    command = [sys.executable, "-B", ROOT / "tools/abi/compare.py", *paths, *options]
    return subprocess.run(command, capture_output=True, text=True)


def link(tree, soname, *functions):
    """A library that no source declares, so only its symbols are known."""
    library = tree / "build/lib" / soname
    source = "".join(f"void {name}(void) {{}}" for name in functions)
    subprocess.run(["cc", "-shared", "-xc", "-", "-o", library], input=source.encode(), check=True)
    if not library.with_suffix("").exists():
        library.with_suffix("").symlink_to(soname)


with tempfile.TemporaryDirectory() as folder:
    tree = Path(folder)
    for part in "include", "common", "compat":
        shutil.copytree(ROOT / part, tree / part)
    shutil.copytree(BUILD / "lib", tree / "build/lib", symlinks=True)
    shutil.copy(BUILD / "compile_commands.json", tree / "build")
    link(tree, "libdagblas_one.so.0", "kept", "dropped")
    link(tree, "libdagblas_other.so.0", "any")
    assert compare(tree, "--renew").returncode == 0

    link(tree, "libdagblas_one.so.0", "kept", "dropped", "added")
    for name, old, new in ADDITIONS:
        edit(tree / name, old, new)
    result = compare(tree)
    assert result.returncode == 0, result.stderr

    link(tree, "libdagblas_one.so.0", "kept")
    (tree / "build/lib/libdagblas_other.so").unlink()
    for name, old, new, _ in BREAKS:
        edit(tree / name, old, new)
    record = (tree / "abi.txt").read_text()
    result = compare(tree, "--renew")
    assert result.returncode == 1
    assert (tree / "abi.txt").read_text() == record, "a break went into the record"
    for name in "dropped", *(row[-1] for row in BREAKS):
        assert f": {name} was " in result.stderr, f"{name} is not in: {result.stderr}"
    assert "libdagblas_other.so.0 is gone" in result.stderr, result.stderr
