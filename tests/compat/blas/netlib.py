"""Usage: netlib.py FOLDER offloaded|forwarded|preloaded TESTER...

Runs Netlib's testers from Debian's libblas-test where they are installed, on their own input.
"""

import os
import re
import sys
import tempfile
from pathlib import Path

from preloading import run, statistic

FOLDER = Path(sys.argv[1])


def run_tester(name, **variables):
    """Checks the tester's verdicts; returns its process and the calls that it says it made."""
    fortran = re.fullmatch(r"xblat(?P<level>\d)(?P<type>\w)", name)
    precision, level = (fortran or re.fullmatch(r"x(?P<type>\w)cblat(?P<level>\d)", name)).group(
        "type", "level"
    )
    source = FOLDER / (f"{precision}blat{level}.in" if fortran else f"{precision}in{level}")
    settings = source.read_text() if level != "1" else ""
    with tempfile.TemporaryDirectory() as scratch:
        result = run([FOLDER / name], settings, scratch, **variables)
        report = result.stdout + "".join(path.read_text() for path in Path(scratch).glob("*.out"))
    assert result.returncode == 0, report + result.stderr
    assert not re.search(r"FAIL|SUSPECT|FATAL|ILLEGAL|ABANDONED|\*\*\*", report), report

    if level == "1":
        assert 0 < report.count("Test of subprogram") == report.count("- PASS -"), report
        return result, report.count("- PASS -")
    routines = len(re.findall(r"^\w+ +T PUT F", settings, re.M))
    calls = re.findall(r"PASSED THE .*COMPUTATIONAL TESTS \( *(\d+) CALLS", report)
    assert 0 < routines == report.count("PASSED THE TESTS OF ERROR-EXITS"), report
    assert len(calls) == routines * (1 if fortran else 2), report
    return result, sum(map(int, calls))


IN_PLACE = {"LD_PRELOAD": "", "LD_LIBRARY_PATH": os.environ["IN_PLACE_FOLDER"]}
ON_THE_REFERENCE = {"LD_LIBRARY_PATH": str(FOLDER)}


def check_offloaded(name):
    """The drop-in is the tester's only BLAS, so it also reports the illegal arguments."""
    result, calls = run_tester(name, DAGBLAS_OFFLOAD="always", **IN_PLACE)
    print(name, result.stderr, sep="\n")
    assert statistic(result, "forwarded") == 0
    assert statistic(result, "offloaded") >= calls
    assert statistic(result, "cpu tasks") == 0
    # The others have nothing to compute: a size is 0, or alpha is 0 and beta is 1.
    assert statistic(result, "opencl:0 tasks") > statistic(result, "offloaded") / 2


def check_forwarded(name):
    """The reference CBLAS calls its Fortran routines through us, so it would show a loop."""
    on_named_reference = IN_PLACE | {"DAGBLAS_HOST_BLAS": str(FOLDER / "libblas.so.3")}
    for variables in IN_PLACE, on_named_reference, ON_THE_REFERENCE:
        result, calls = run_tester(name, DAGBLAS_OFFLOAD="auto", **variables)
        assert statistic(result, "offloaded") == 0
        assert statistic(result, "forwarded") >= calls


def check_preloaded(name):
    """Illegal arguments go on to the tester's own BLAS."""
    result, calls = run_tester(name, DAGBLAS_OFFLOAD="always", **ON_THE_REFERENCE)
    assert statistic(result, "offloaded") >= calls
    assert statistic(result, "cpu tasks") == 0


CHECKS = {"offloaded": check_offloaded, "forwarded": check_forwarded, "preloaded": check_preloaded}
for tester in sys.argv[3:]:
    CHECKS[sys.argv[2]](tester)
