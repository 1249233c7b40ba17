#!/usr/bin/env python3
"""Plot rate against size, a line for each library, from the output of `dagblas bench --csv`."""

import argparse
import csv
import math
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from html import escape
from pathlib import Path

COLUMNS = ("routine", "m", "n", "k", "case", "data", "library", "setting", "rate", "unit", "check")
WIDTH, HEIGHT = 800, 380
LEFT, RIGHT, TOP, BOTTOM = 70, 600, 45, 325
# Okabe and Ito's colours, which colour-blind readers can tell apart.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")

Line = dict[int, float]  # the rate at each size


@dataclass(frozen=True)
class Subject:
    """What one panel shows."""

    title: str
    unit: str


Panels = dict[Subject, dict[str, Line]]


def read_panels(lines: Iterable[str]) -> Panels:
    """Group the rows with a right result by problem, and then by library."""
    reader = csv.DictReader(lines, restval="")
    if missing := [name for name in COLUMNS if name not in (reader.fieldnames or ())]:
        raise ValueError(f"not from 'dagblas bench --csv': there is no column '{missing[0]}'")
    panels: Panels = defaultdict(lambda: defaultdict(dict))
    for row in reader:
        if row["check"] != "ok":
            continue
        size, rate = max(int(row[name]) for name in "mnk"), float(row["rate"])
        if size < 1 or not 0 < rate < math.inf:
            raise ValueError(f"line {reader.line_num}: the size and the rate must be positive")
        title = f"{row['routine']} {row['case']}".strip() + f", {row['data']} data"
        # A peer's setting is the best for each size, and so makes no line of its own.
        setting = row["setting"] if row["library"] == "dagblas" else ""
        panels[Subject(title, row["unit"])][f"{row['library']} {setting}".strip()][size] = rate
    if not panels:
        raise ValueError("there is no verified result to plot")
    return panels


@dataclass(frozen=True)
class Axes:
    """Sizes on a logarithmic scale, and rates on a linear one from 0."""

    sizes: list[int]
    step: float
    steps: int

    @staticmethod
    def around(lines: Iterable[Line]) -> "Axes":
        points = [point for line in lines for point in line.items()]
        highest = max(rate for _, rate in points)
        power = 10.0 ** math.floor(math.log10(highest / 6))
        step = next(power * factor for factor in (1, 2, 5, 10) if power * factor * 6 >= highest)
        return Axes(sorted({size for size, _ in points}), step, math.ceil(highest / step))

    def x(self, size: int) -> float:
        span = math.log(self.sizes[-1] / self.sizes[0])
        fraction = math.log(size / self.sizes[0]) / span if span else 0.5
        return round(LEFT + 15 + fraction * (RIGHT - LEFT - 30), 1)

    def y(self, rate: float) -> float:
        return round(BOTTOM - rate / (self.step * self.steps) * (BOTTOM - TOP), 1)


def text(x: float, y: float, words: str, anchor: str = "middle", style: str = "") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" {style}>{escape(words)}</text>'


def draw_axes(axes: Axes, unit: str) -> Iterator[str]:
    scale, unit = (1000, "T" + unit[1:]) if axes.step >= 1000 and unit[:1] == "G" else (1, unit)
    for rate in (i * axes.step for i in range(axes.steps + 1)):
        yield f'<path d="M{LEFT} {axes.y(rate)}H{RIGHT}" stroke="#ddd"/>'
        yield text(LEFT - 8, axes.y(rate) + 4, f"{rate / scale:g}", "end")
    last_label = -math.inf
    for size in axes.sizes:
        if axes.x(size) - last_label >= 9 * len(str(size)):
            last_label = axes.x(size)
            yield text(last_label, BOTTOM + 20, str(size))
    yield text((LEFT + RIGHT) / 2, BOTTOM + 42, "size")
    yield text(-(TOP + BOTTOM) / 2, 22, unit, style='transform="rotate(-90)"')


def draw_panel(subject: Subject, lines: dict[str, Line], colours: dict[str, str]) -> Iterator[str]:
    axes = Axes.around(lines.values())
    yield text(LEFT, 26, subject.title, "start", 'font-weight="bold"')
    yield from draw_axes(axes, subject.unit)
    for place, (name, line) in enumerate(lines.items()):
        points = [(axes.x(size), axes.y(rate)) for size, rate in sorted(line.items())]
        path = " ".join(f"{x},{y}" for x, y in points)
        pen = f'fill="none" stroke="{colours[name]}" stroke-width="2"'
        yield f'<polyline points="{path}" {pen}/>'
        yield from (f'<circle cx="{x}" cy="{y}" r="3" fill="{colours[name]}"/>' for x, y in points)
        yield f'<path d="M{RIGHT + 15} {TOP + 22 * place}h20" {pen}/>'
        yield text(RIGHT + 42, TOP + 22 * place + 4, name, "start")


def draw(panels: Panels) -> Iterator[str]:
    names = dict.fromkeys(name for lines in panels.values() for name in lines)
    colours = {name: COLOURS[i % len(COLOURS)] for i, name in enumerate(names)}
    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT * len(panels)}"'
        ' font-family="sans-serif" font-size="13">'
    )
    yield '<rect width="100%" height="100%" fill="white"/>'
    for place, (subject, lines) in enumerate(panels.items()):
        yield f'<g transform="translate(0 {HEIGHT * place})">'
        yield from draw_panel(subject, lines, colours)
        yield "</g>"
    yield "</svg>"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("csv", type=Path, help="the benchmark's output")
    parser.add_argument("svg", type=Path, help="the picture to write")
    arguments = parser.parse_args()
    try:
        panels = read_panels(arguments.csv.read_text(encoding="utf-8-sig").splitlines())
        arguments.svg.write_text("\n".join(draw(panels)) + "\n", encoding="utf-8")
    except OSError as error:
        sys.exit(f"{parser.prog}: {error}")
    except (ValueError, csv.Error) as error:
        sys.exit(f"{parser.prog}: {arguments.csv}: {error}")


if __name__ == "__main__":
    main()
