"""Usage: drift.py GENERATOR. Its --check must notice an edited file and a missing one."""

import subprocess
import sys
import tempfile
from pathlib import Path


def generate(root: Path, *options: str) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-B", sys.argv[1], "--root", str(root), *options]
    return subprocess.run(command, capture_output=True, text=True, check=False)


with tempfile.TemporaryDirectory() as folder:
    tree = Path(folder)
    assert generate(tree).returncode == 0
    assert generate(tree, "--check").returncode == 0

    edited, missing = tree / "include/dagblas/level3.h", tree / "docs/reference/support.md"
    edited.write_text(edited.read_text().replace("int64_t lda", "int lda", 1))
    missing.unlink()
    report = generate(tree, "--check")
    assert report.returncode == 1
    assert len(report.stderr.splitlines()) == 2, report.stderr
    assert str(edited) in report.stderr and str(missing) in report.stderr, report.stderr
    assert not missing.exists(), "--check wrote a file"

    assert generate(tree).returncode == 0
    assert generate(tree, "--check").returncode == 0
