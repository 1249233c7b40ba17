#!/usr/bin/env python3
"""Draw the timeline that DAGBLAS_TRACE wrote as an SVG picture."""

import argparse
import json
from dataclasses import dataclass
from html import escape
from pathlib import Path

WIDTH, LABELS, LANE, MARGIN = 960, 170, 30, 30
COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9", "#777777")


@dataclass(frozen=True)
class Slice:
    lane: str
    name: str
    start: float  # milliseconds
    end: float
    call: int | None


def read_slices(path: Path) -> list[Slice]:
    events = json.loads(path.read_text(encoding="utf-8"))
    lanes = {e["tid"]: e["args"]["name"] for e in events if e["name"] == "thread_name"}
    return [
        Slice(
            lanes[e["tid"]],
            e["name"],
            e["ts"] / 1e3,
            (e["ts"] + e["dur"]) / 1e3,
            e["args"].get("call"),
        )
        for e in sorted(events, key=lambda e: e.get("tid", 0))
        if e["ph"] == "X"
    ]


def from_call(slices: list[Slice], first_call: int) -> list[Slice]:
    """Those that begin with that call's tasks, or later."""
    starts = [s.start for s in slices if s.call is not None and s.call >= first_call]
    cut = min(starts, default=float("inf")) if first_call > 1 else 0.0
    return [s for s in slices if s.start >= cut]


def tick_step(span: float) -> float:
    return next(m * 10.0**e for e in range(-3, 12) for m in (1, 2, 5) if span / (m * 10.0**e) <= 10)


def draw(slices: list[Slice]) -> str:
    origin = min(s.start for s in slices)
    span = max(s.end for s in slices) - origin
    scale = (WIDTH - LABELS - MARGIN) / span
    lanes = list(dict.fromkeys(s.lane for s in slices))
    names = list(dict.fromkeys(s.name for s in slices))
    bottom = MARGIN + LANE * len(lanes)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {bottom + MARGIN}"'
        ' font-family="sans-serif" font-size="12">',
        '<rect width="100%" height="100%" fill="white"/>',
    ]
    for row, lane in enumerate(lanes):
        parts.append(f'<text x="8" y="{MARGIN + LANE * row + 16}">{escape(lane[:26])}</text>')
    for index, name in enumerate(names):
        colour, left = COLOURS[index % len(COLOURS)], LABELS + 100 * index
        outline = f"M{left} 8h12v12h-12z" + "".join(
            f"M{LABELS + (s.start - origin) * scale:.1f} {MARGIN + LANE * lanes.index(s.lane)}"
            f"v24h{max((s.end - s.start) * scale - 0.3, 0.2):.1f}v-24z"
            for s in slices
            if s.name == name
        )
        parts.append(f'<path fill="{colour}" d="{outline}"/>')
        parts.append(f'<text x="{left + 16}" y="18">{escape(name)}</text>')
    step = tick_step(span)
    for tick in range(int(span / step) + 1):
        x = LABELS + tick * step * scale
        parts.append(f'<path stroke="black" d="M{x:.1f} {bottom - 4}v6"/>')
        parts.append(
            f'<text x="{x:.1f}" y="{bottom + 16}" text-anchor="middle">{tick * step:g} ms</text>'
        )
    return "\n".join([*parts, "</svg>\n"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trace", type=Path, help="the JSON trace")
    parser.add_argument("svg", type=Path, help="the picture to write")
    parser.add_argument("--from-call", type=int, default=1, help="leave out earlier calls")
    arguments = parser.parse_args()
    try:
        slices = from_call(read_slices(arguments.trace), arguments.from_call)
    except (OSError, ValueError, KeyError, TypeError) as error:
        parser.error(f"{arguments.trace} is no complete trace: {error}")
    if not slices:
        parser.error("the trace has nothing to draw")
    arguments.svg.write_text(draw(slices), encoding="utf-8")


if __name__ == "__main__":
    main()
