#!/usr/bin/env python3
"""Condense the output of `dagblas bench --csv`: our median beside the best peer's."""

import argparse
import csv
import math
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

COLUMNS = ("routine", "m", "n", "k", "case", "data", "library", "setting", "median_s", "ratio")
HEADER = ("problem", "data", "dagblas ms", "best peer", "peer ms", "ratio", "floor")

Row = dict[str, str]


@dataclass
class Contest:
    """The rows of one problem."""

    ours: list[Row] = field(default_factory=list)
    peers: list[Row] = field(default_factory=list)


def read_contests(lines: Iterable[str]) -> list[Contest]:
    """A problem's first row is the one without a ratio."""
    reader = csv.DictReader(lines, restval="")
    for name in (*COLUMNS, "check"):
        if name not in (reader.fieldnames or ()):
            raise ValueError(f"not from 'dagblas bench --csv': there is no column '{name}'")
    contests: list[Contest] = []
    for row in reader:
        if row["routine"] == "routine":  # the header of a further run
            continue
        if not 0 < median(row) < math.inf:
            raise ValueError(f"line {reader.line_num}: the median must be positive")
        if not row["ratio"] or not contests:
            contests.append(Contest())
        (contests[-1].ours if row["library"] == "dagblas" else contests[-1].peers).append(row)
    return contests


def median(row: Row) -> float:
    return float(row["median_s"])


def words(*parts: str) -> str:
    return " ".join(part for part in parts if part)


def summarise(ours: Row, peers: list[Row]) -> tuple[str, ...]:
    sizes = [ours[name] for name in "mnk" if ours[name] != "0"]
    size = sizes[0] if len(set(sizes)) == 1 else "x".join(sizes)
    is_right = ours["check"] == "ok"
    own = (
        words(ours["routine"], size, ours["case"], ours["setting"]),
        ours["data"],
        f"{median(ours) * 1e3:.4f}" if is_right else ours["check"],
    )
    share = ours.get("floor_share") if is_right else None
    floor = f"{float(share):4.0%} {ours['floor_cause']}" if share else ""
    best = min((row for row in peers if row["check"] == "ok"), key=median, default=None)
    if best is None:
        return (*own, "", "", "", floor)
    place = f"({best['data']})" if best["data"] != ours["data"] else ""
    ratio = f"{median(best) / median(ours):.2f}" if is_right else ""
    name = words(best["library"], best["setting"], place)
    return (*own, name, f"{median(best) * 1e3:.4f}", ratio, floor)


def align(table: list[tuple[str, ...]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for row in table:
        cells = zip(row, "<<><>><", widths, strict=True)
        yield "  ".join(f"{cell:{side}{width}}" for cell, side, width in cells).rstrip()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("csv", type=Path, help="the benchmark's output")
    path = parser.parse_args().csv
    try:
        contests = read_contests(path.read_text(encoding="utf-8-sig").splitlines())
        table = [summarise(row, contest.peers) for contest in contests for row in contest.ours]
    except OSError as error:
        sys.exit(f"{parser.prog}: {error}")
    except (ValueError, csv.Error) as error:
        sys.exit(f"{parser.prog}: {path}: {error}")
    print("\n".join(align([HEADER, *table])))


if __name__ == "__main__":
    main()
