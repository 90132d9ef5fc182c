"""Bridges, which take their shape from the stretch of road that they carry."""

from collections.abc import Sequence

from ..colours import GOLD, INK, LACQUER, VERMILION, mix
from ..motifs import Curve
from ..svg import Point, edged, fill, line, rounded, spread
from .brush import dashed, fine, flowing, specks, whole


def _shifted(deck: Sequence[Point], drop: float) -> list[Point]:
    return [(x, y + drop) for x, y in deck]


def balustrade(deck: Sequence[Point], paint: str, edge: str, knob: str) -> str:
    """A rail on each side of the road, with a post at each point of the deck."""
    shapes = ""
    for side in (-15, 16):
        rails = flowing(_shifted(deck, side - 9)) + flowing(_shifted(deck, side - 3))
        posts = "".join(f"M{whole(foot)}v-12" for foot in _shifted(deck, side))
        shapes += (line(rails + posts, edge, 3.6) + line(rails + posts, paint, 2)
                   + specks(_shifted(deck, side - 13), knob, 4.6))
    return shapes


def footbridge(stretch: Curve, first: float = 0.24, last: float = 0.76) -> str:
    """Planks between red rails."""
    deck = [stretch.at(along) for along in spread(first, last, 5)]
    planks = "".join(f"M{fine(stretch.at(along))}m0-15v31" for along in spread(first, last, 13))
    return (fill(flowing(_shifted(deck, 16)) + flowing(_shifted(deck, 29)[::-1], "L"), INK, 0.2)
            + edged(flowing(_shifted(deck, -16)) + flowing(_shifted(deck, 21)[::-1], "L") + "Z", "#dcae6c", "#8a5a30")
            + line(planks, "#a87840", 0.9) + line(flowing(_shifted(deck, 19)), LACQUER, 5)
            + balustrade(deck, VERMILION, LACQUER, GOLD))


def arches(deck: Sequence[Point], waterline: float, spans: Sequence[tuple[float, float]], stone: str,
           joint: str) -> str:
    """The face of a stone bridge and its reflection, to go under the road. Each span is a centre and a radius."""
    def openings(sweep: int, squash: float) -> str:
        return "".join(f"H{x + radius:g}a{radius:g} {radius * squash:g} 0 0 {sweep} {-2 * radius:g} 0"
                       for x, radius in sorted(spans, reverse=True))

    left, right = deck[0][0], deck[-1][0]
    rings = "".join(f"M{x - radius - 4:g} {waterline:g}a{radius + 4:g} {radius + 4:g} 0 0 1 {2 * radius + 8:g} 0"
                    for x, radius in spans)
    depth = max(radius for _, radius in spans) * 0.7 + 10
    reflection = (f"M{whole((left, waterline))}C{whole((left + 40, waterline + depth * 1.33))} "
                  f"{whole((right - 40, waterline + depth * 1.33), (right, waterline))}{openings(1, 0.62)}")
    blocks = "".join(f"M{whole((x + index % 2 * 6, y))}h11m-4 0v7"
                     for x, top in deck[1:-1] for index, y in enumerate(range(round(top) + 27, round(waterline) - 8, 13))
                     if all((x + 8 - centre) ** 2 + (y - waterline) ** 2 > (radius + 20) ** 2 for centre, radius in spans))
    return (fill(reflection, stone, 0.3) + fill(rings, INK, 0.25)
            + edged(f"{flowing(deck)}V{waterline:g}{openings(0, 1)}H{left:.0f}Z", stone, joint)
            + (line(blocks, joint, 0.8) if blocks else "") + line(rings, joint, 9.5)
            + dashed(rings, mix(stone, "#ffffff", 0.4), 8, "9 1")
            + rounded(f"M{whole((left - 6, waterline + 1))}h22M{whole((right + 6, waterline + 1))}h-22", "#f2fbf6", 1.2))


def deck_of(stretches: Sequence[Curve], first: float, last: float, posts: int) -> list[Point]:
    """Points along part of the road, whose stretches are counted from 0: 2.5 is the middle of the third."""
    return [stretches[int(along)].at(along % 1) for along in spread(first, last, posts)]
