"""The road that joins the stops."""

import math
from collections.abc import Sequence

from ..colours import WHITE, mix
from ..motifs import Curve
from ..svg import Point, fill, line
from .brush import dice, fine, flowing, whole
from .palette import Palette


def curves(route: Sequence[Point]) -> list[Curve]:
    """The curves that `flowing` draws through a route."""
    padded = [route[0], *route, route[-1]]
    slopes = [((after[0] - before[0]) / 6, (after[1] - before[1]) / 6) for before, after in zip(padded, padded[2:])]
    return [Curve(start, (start[0] + out[0], start[1] + out[1]), (end[0] - into[0], end[1] - into[1]), end)
            for start, end, out, into in zip(route, route[1:], slopes, slopes[1:])]


def paces(route: Sequence[Point], length: float) -> list[tuple[Curve, float]]:
    """Places along a route, about a length apart."""
    return [(curve, (step + 0.5) / count) for curve in curves(route)
            for count in [max(1, round(math.dist(curve.start, curve.end) / length))] for step in range(count)]


def _bed(route: Sequence[Point], palette: Palette) -> str:
    path = flowing(route)
    return (line(flowing([(x, y + 3) for x, y in route]), mix(palette.kerb, palette.shade, 0.25), 31)
            + line(path, palette.kerb, 31) + line(path, palette.road, 27))


def lane(route: Sequence[Point], palette: Palette) -> str:
    """A country road, with flat stones set in it."""
    chance = dice(*route[0])
    stones = ""
    for index, (curve, along) in enumerate(paces(route, 12)):
        x, y = curve.beside(along, (-1) ** index * chance.uniform(3, 7))
        size = chance.randint(7, 11)
        stones += f"M{whole((x - size / 2, y))}c0-5 {size}-5 {size} 0s-{size} 4-{size} 0"
    return _bed(route, palette) + fill(stones, mix(palette.road, palette.kerb, 0.38))


def street(route: Sequence[Point], palette: Palette) -> str:
    """A road paved with two rows of flagstones."""
    joints = "".join(f"M{fine(curve.at(along), curve.beside(along, (-1) ** index * 11))}"
                     for index, (curve, along) in enumerate(paces(route, 10)))
    path = flowing(route)
    return (_bed(route, palette) + line(path, mix(palette.road, WHITE, 0.5), 27) + line(path, palette.road, 22)
            + line(path + joints, mix(palette.road, palette.kerb, 0.6), 0.9))
