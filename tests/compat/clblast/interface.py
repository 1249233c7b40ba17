"""The stand-in has the functions and constants of CLBlast's header, and needs no more than ours."""

import os
import re
import subprocess

from prototypes import CLBLAST, CONSTANTS, SOURCE_DIR, STAND_IN, constants


def types(prototypes):
    return {name: [kind for kind, _ in listed] for name, listed in prototypes.items()}


def describe(*command):
    return subprocess.check_output([*command, os.environ["STAND_IN"]], text=True)


assert len(CLBLAST) == 235, "the header was not understood"
differences = [name for name in CLBLAST if types(CLBLAST)[name] != types(STAND_IN).get(name)]
assert not differences, f"missing or declared differently: {differences}"

exports = describe("nm", "--dynamic", "--defined-only", "--format=just-symbols").split()
assert {name for name in exports if name[0] != "_"} == CLBLAST.keys()


def cxx_routines(library):
    """Not its tuners and their parameters, or the internals that it also exports."""
    listing = ["nm", "--dynamic", "--defined-only", "--demangle", "--format=just-symbols", library]
    lines = subprocess.check_output(listing, text=True).splitlines()
    pattern = r"clblast::StatusCode clblast::(?!Tune)\w+<|clblast::(Fill|Clear)Cache\("
    return {line for line in lines if re.match(pattern, line)}


theirs = cxx_routines(os.environ["CLBLAST"])
assert len(theirs) == 229, f"{len(theirs)} routines: the library was not understood"
assert cxx_routines(os.environ["STAND_IN"]) == theirs

for source in "status.h", "tuning.c":
    ours = constants(SOURCE_DIR / "compat/clblast" / source).items()
    assert ours and ours <= CONSTANTS.items(), f"wrong constants: {ours - CONSTANTS.items()}"

needed = describe("ldd")
assert "libdagblas_cl.so" in needed and "libclblast" not in needed and "starpu" not in needed, (
    needed
)
