"""Dashed lines.

SDL2_image draws the last dash of a line from uninitialised memory if that dash bends, which can paint a spike or half
the picture. So only straight lines are left to it, and curves are cut into dashes here.
"""

import bisect
import itertools
import math
import re

from ..motifs import Curve
from ..svg import Point, line
from .brush import between, fine
from .compact import steps

_STRAIGHT_LINES = re.compile(r"(M[-\d. ]+[hHvV]-?[\d.]+)+")


def _traced(path: str) -> list[list[Point]]:
    """Points along each figure of a path made of moves, level lines, and Bézier curves."""
    figures: list[list[Point]] = []
    pen = handle = (0.0, 0.0)
    for command, values in steps(path):
        offsets = [(values[0], 0.0)] if command == "h" else zip(values[::2], values[1::2])
        points = [(pen[0] + across, pen[1] + down) for across, down in offsets]
        if command == "m":
            figures.append(points)
        elif command == "h":
            figures[-1] += points
        elif command in "qsc":
            handles = {"q": (between(pen, points[0], 2 / 3), between(points[-1], points[0], 2 / 3)),
                       "s": (between(handle, pen, 2), points[0]), "c": (points[0], points[1])}[command]
            figures[-1] += Curve(pen, *handles, points[-1]).points(17)[1:]
        else:
            raise ValueError(f"Cannot dash the command {command} in {path}")
        pen, handle = points[-1], points[-2 if command in "sc" else -1]
    return figures


def _cut(figure: list[Point], pattern: list[float]) -> str:
    reached = [0, *itertools.accumulate(math.dist(*pair) for pair in itertools.pairwise(figure))]

    def at(distance: float) -> Point:
        index = min(bisect.bisect(reached, distance), len(figure) - 1)
        return between(figure[index - 1], figure[index],
                       (distance - reached[index - 1]) / (reached[index] - reached[index - 1]))

    path, start = "", 0.0
    lengths = itertools.cycle(zip(pattern[::2], pattern[1::2]))
    while start < reached[-1] - 1:
        dash, gap = next(lengths)
        end = min(start + dash, reached[-1])
        bend = between(between(at(start), at(end)), at((start + end) / 2), 2)
        path += f"M{fine(at(start))}Q{fine(bend, at(end))}" if dash > 10 else f"M{fine(at(start), at(end))}"
        start += dash + gap
    return path


def dashed(path: str, paint: str, width: float, dashes: str) -> str:
    if _STRAIGHT_LINES.fullmatch(path):
        return f'<path d="{path}" stroke="{paint}" stroke-width="{width:g}" stroke-dasharray="{dashes}"/>\n'
    pattern = [float(length) for length in dashes.split()]
    return line("".join(_cut(figure, pattern) for figure in _traced(path)), paint, width)
