"""Bridges, which take their shape from the stretch of road that they carry."""

import math
from collections.abc import Sequence

from ..colours import GOLD, INK, LACQUER, VERMILION, WHITE, mix
from ..motifs import Curve
from ..svg import Point, edged, fill, line, polar, rounded, spread
from .brush import fine, flowing, specks, whole
from .palette import FOAM


def _shifted(deck: Sequence[Point], drop: float) -> list[Point]:
    return [(x, y + drop) for x, y in deck]


def _rail(feet: Sequence[Point], paint: str, edge: str, knob: str) -> str:
    bars = flowing(_shifted(feet, -8)) + "".join(f"M{whole(foot)}v-12" for foot in feet)
    return line(bars, edge, 4) + line(bars, paint, 2.4) + specks(_shifted(feet, -13), knob, 4.6)


def balustrade(deck: Sequence[Point], paint: str, edge: str, knob: str) -> str:
    """A rail on each side of the road, with a post at each point of the deck."""
    return "".join(_rail(_shifted(deck, side), paint, edge, knob) for side in (-15, 17))


def footbridge(stretch: Curve, first: float = 0.27, last: float = 0.73) -> str:
    """Planks between red rails."""
    far, near = sorted(([stretch.beside(along, side) for along in spread(first, last, 5)] for side in (-16, 16)),
                       key=lambda edge: edge[2][1])
    planks = "".join(f"M{fine(stretch.beside(along, -16), stretch.beside(along, 16))}"
                     for along in spread(first, last, 11))
    return (fill(flowing(near) + flowing(_shifted(near, 13)[::-1], "L"), INK, 0.18)
            + edged(flowing(far) + flowing(near[::-1], "L") + "Z", "#e8c488", "#8a5a30") + line(planks, "#b48850", 0.9)
            + line(flowing(_shifted(near, 2)), LACQUER, 5)
            + _rail(far, VERMILION, LACQUER, GOLD) + _rail(near, VERMILION, LACQUER, GOLD))


def arches(deck: Sequence[Point], waterline: float, spans: Sequence[tuple[float, float]], stone: str,
           joint: str) -> str:
    """The face of a stone bridge and its reflection, to go under the road. Each span is a centre and a radius."""
    def openings(sweep: int, squash: float) -> str:
        return "".join(f"H{x + radius:g}a{radius:g} {radius * squash:g} 0 0 {sweep} {-2 * radius:g} 0"
                       for x, radius in sorted(spans, reverse=True))

    left, right = deck[0][0], deck[-1][0]
    rings = "".join(f"M{x - radius - 4:g} {waterline:g}a{radius + 4:g} {radius + 4:g} 0 0 1 {2 * radius + 8:g} 0"
                    for x, radius in spans)
    joints = "".join(f"M{fine(polar(radius, bearing, (x, waterline)), polar(radius + 8, bearing, (x, waterline)))}"
                     for x, radius in spans for bearing in spread(-90, 90, 2 * round(radius / 6) + 2))
    depth = max(radius for _, radius in spans) * 0.7 + 10
    reflection = (f"M{whole((left, waterline))}C{whole((left + 40, waterline + depth * 1.33))} "
                  f"{whole((right - 40, waterline + depth * 1.33), (right, waterline))}{openings(1, 0.62)}")
    blocks = "".join(f"M{whole((x + index % 2 * 6, y))}h11m-4 0v7" for x, top in deck[1:-1]
                     for index, y in enumerate(range(round(top) + 27, round(waterline) - 8, 13))
                     if all(math.dist((x + 8, y), (centre, waterline)) > radius + 20 for centre, radius in spans))
    return (fill(reflection, stone, 0.3) + fill(rings, INK, 0.25)
            + edged(f"{flowing(deck)}V{waterline:g}{openings(0, 1)}H{left:.0f}Z", stone, joint)
            + (line(blocks, joint, 0.8) if blocks else "") + line(rings, joint, 9.5)
            + line(rings, mix(stone, WHITE, 0.4), 8) + line(joints, joint, 0.8)
            + rounded(f"M{whole((left - 6, waterline + 1))}h22M{whole((right + 6, waterline + 1))}h-22", FOAM, 1.2))


def deck_of(stretches: Sequence[Curve], first: float, last: float, posts: int) -> list[Point]:
    """Points along part of the road, whose stretches are counted from 0: 2.5 is the middle of the third."""
    return [stretches[int(along)].at(along % 1) for along in spread(first, last, posts)]
