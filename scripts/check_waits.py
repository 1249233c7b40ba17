#!/usr/bin/env python3
"""Find loads that NVIDIA's assembler lets a kernel use before they have arrived.

A load signals a scoreboard when its data is there, and the assembler must make the first use wait
for that. Where it forgets, the kernel is right until the device is busy, so no test is sure to
notice. This assembles the PTX in the given files with ptxas, and follows each load along all paths.
"""

import argparse
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from os import cpu_count
from pathlib import Path

# From compute capability 7.0 on, an instruction is two words, which nvdisasm prints on two lines.
LISTED = re.compile(
    r"^(?P<label>[.$\w]+):|"
    r"/\*(?P<address>[0-9a-f]{4,})\*/ +(?:@(?P<guard>\S+) +)?(?P<name>[\w.]+) *(?P<operands>.*?) *;"
    r".*\n\s*/\* 0x(?P<second_word>[0-9a-f]{16}) \*/",
    re.MULTILINE,
)
SIGNAL_SHIFT, WAIT_SHIFT, ALL_SCOREBOARDS = 46, 52, 0x3F
PTX = re.compile(rb"^\.version .*?\.target (\w+).*?(?=^\.metadata_section|\0|\Z)", re.M | re.S)

# Each of these memories answers in order, so a wait for one access covers the earlier ones.
MEMORY_OF = {"LDS": "local", "LDSM": "local", "SHFL": "local", "LDG": "global", "LDL": "global"}


@dataclass(frozen=True)
class Instruction:
    address: str
    guard: str
    name: str
    operands: str
    signals: int  # a mask of scoreboards, as is the next
    awaits: int

    @property
    def kind(self) -> str:
        return self.name.split(".")[0]

    @property
    def registers(self) -> list[int]:
        return [int(number) for number in re.findall(r"\bR(\d+)", self.operands)]

    @property
    def loaded(self) -> range:
        if not self.kind.startswith("LD") or self.kind not in MEMORY_OF or not self.registers:
            return range(0)
        count = 4 if re.search(r"\.128|\.4$", self.name) else 1
        count = 2 if re.search(r"\.64|\.2$", self.name) else count
        return range(self.registers[0], self.registers[0] + count)

    def __str__(self) -> str:
        return f"{self.name} {self.operands} at {self.address}"


def read_instruction(match: re.Match[str]) -> Instruction:
    word = int(match["second_word"], 16)
    signals = 1 << (word >> SIGNAL_SHIFT & 7) & ALL_SCOREBOARDS
    awaits = word >> WAIT_SHIFT & ALL_SCOREBOARDS
    plain = Instruction(
        match["address"], match["guard"] or "", match["name"], match["operands"], signals, awaits
    )
    if plain.kind != "DEPBAR":
        return plain
    # It waits until few enough accesses are left, and is trusted to have counted them.
    for scoreboard in re.findall(r"(?:SB|[{,])(\d)", plain.operands):
        awaits |= 1 << int(scoreboard)
    return replace(plain, awaits=awaits)


class Program:
    def __init__(self, listing: str) -> None:
        self.code: list[Instruction] = []
        self.labels: dict[str, int] = {}
        for match in LISTED.finditer(listing):
            if match["label"]:
                self.labels[match["label"]] = len(self.code)
            else:
                self.code.append(read_instruction(match))
        if not self.code:
            raise ValueError("the listing has no instructions")

    def successors(self, index: int) -> list[int]:
        at = self.code[index]
        is_jump = at.kind in ("BRA", "BRX")
        is_conditional = at.guard or (is_jump and not at.operands.startswith("`"))
        targets = [self.labels[name] for name in re.findall(r"`\((.*?)\)", at.operands) if is_jump]
        goes_on = is_conditional or not (is_jump or at.kind in ("EXIT", "RET"))
        return targets + ([index + 1] if goes_on and index + 1 < len(self.code) else [])

    def early_use(self, index: int) -> Instruction | None:
        """An instruction that can meet the registers of this load before any wait has."""
        load = self.code[index]
        opposite_guard = load.guard[1:] if load.guard.startswith("!") else "!" + load.guard
        paths = [(following, load.signals) for following in self.successors(index)]
        seen = set(paths)
        while paths:
            index, covering = paths.pop()
            at = self.code[index]
            if at.awaits & covering:
                continue
            is_behind = MEMORY_OF.get(at.kind) == MEMORY_OF[load.kind]
            touched = at.registers[1:] if is_behind and at.loaded else at.registers
            if at.guard != opposite_guard and any(number in load.loaded for number in touched):
                return at
            covering |= at.signals if is_behind else 0
            fresh = {(following, covering) for following in self.successors(index)} - seen
            seen |= fresh
            paths += fresh
        return None

    def faults(self) -> list[str]:
        uses = ((load, self.early_use(i)) for i, load in enumerate(self.code) if load.loaded)
        return [f"{use} does not wait for {load}" for load, use in uses if use]


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def faults_in(path: Path) -> list[str] | None:
    """None for a file without PTX."""
    ptx = PTX.search(path.read_bytes())
    if not ptx:
        return None
    with tempfile.TemporaryDirectory() as folder:
        source, binary = Path(folder, "program.ptx"), Path(folder, "program.cubin")
        source.write_bytes(ptx[0])
        # Only this name of Hopper's gets as much local memory from ptxas as from the driver.
        target = "sm_90a" if ptx[1] == b"sm_90" else ptx[1].decode()
        output_of("ptxas", "-arch", target, source, "-o", binary)
        return Program(output_of("nvdisasm", "-c", "-hex", binary)).faults()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, help="cached programs, or plain PTX")
    files = parser.parse_args().files
    checked = faulty = 0
    try:
        with ThreadPoolExecutor(cpu_count()) as pool:
            for path, faults in zip(files, pool.map(faults_in, files), strict=True):
                checked += faults is not None
                faulty += bool(faults)
                for fault in faults or ():
                    print(f"{path}: {fault}")
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        parser.error(str(error))
    print(f"{checked} programs checked, {faulty} with a missing wait")
    return 1 if faulty or not checked else 0


if __name__ == "__main__":
    sys.exit(main())
