"""Usage: statuses.py ROOT. Each status has a phrase and a place in the reference."""

import re
import sys
from pathlib import Path

root = Path(sys.argv[1])
statuses = re.findall(r"^ +DAGBLAS_(\w+)", (root / "include/dagblas/status.h").read_text(), re.M)
phrases = (root / "common/status.c").read_text()
page = (root / "docs/reference/statuses.md").read_text()
arrays = re.findall(r"^ +FAULTS_OF\((\w+),", phrases, re.M)
faults = re.findall(r"\[DAGBLAS_(\w+)_##ROLE\]", phrases)
assert len(statuses) > 100, "the header was not understood"

for status in statuses:
    fault, _, array = status.rpartition("_")
    if fault in faults and array in arrays:
        assert f"`{fault}_*`" in page and f"`{array}`" in page, f"{status} is not in the reference"
    else:
        assert f"[DAGBLAS_{status}]" in phrases, f"{status} has no phrase in common/status.c"
        assert f"`{status}`" in page, f"{status} is not in docs/reference/statuses.md"
