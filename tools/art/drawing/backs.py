"""The card backs that a player can earn, one for each season. All are drawn round the card's centre."""

import math
from collections.abc import Callable, Sequence

from .colours import BRONZE, GOLD, INK, LACQUER, PALE_GOLD, VERMILION, WHITE
from .costume import gilt, tassel
from .emblems import GILDING, back_corner, back_field
from .motifs import Curve, bearings, cloud, petal, plum_blossom, ring, scalloped, star
from .svg import (Point, box, circle, document, dots, edged, ellipse, fill, line, mirrored, pair, place, polar, polygon,
                  radial_gradient, spread)

_COBALT = "#1f4a9e"
_WASH = "#a9c6ec"


def _lattice(*, staggered: bool = False) -> list[Point]:
    """The corners of a grid over the field, or the middles of its cells, clear of the emblem and the corner panels."""
    across, down = ((spread(-68, 68, 5), spread(-119, 119, 8)) if staggered
                    else (spread(-85, 85, 6), spread(-136, 136, 9)))
    return [(x, y) for y in down for x in across
            if math.hypot(x, y) > 78 and (abs(x) > 60 or abs(y) > 95) and (abs(x) < 80 or abs(y) < 130)]


def _repeated(figure: Callable[[Point], str], centres: Sequence[Point], paint: str) -> str:
    return fill("".join(map(figure, centres)), paint)


def _setting(disc: str, studs: str, metal: str = "url(#gilding)", edge: str = BRONZE, rule: str = GOLD) -> str:
    """The lobed frame of the central emblem."""
    return (edged(scalloped(69, 12, roundness=0.8), metal, edge) + fill(dots(ring(68, 12), 1.9), studs)
            + fill(circle(0, 0, 62), disc) + line(circle(0, 0, 58), rule))


def _card(field: str, corner: str, crest: str, emblem: str) -> str:
    """`corner` is the top left one, and `crest` a cloud that is set four times round the emblem."""
    trim = mirrored(corner, place(crest, 25, -81, 0.88, 16))
    return document(250, 350, GILDING, place(field + trim + place(trim, turn=180) + emblem, 125, 175))


def _five_petals(centre: Point, radius: float) -> str:
    """Path data for a flower in one outline, with one curve to a petal."""
    def at(share: float, bearing: float) -> str:
        return pair(polar(share * radius, bearing, centre))

    return f"M{at(0.42, -36)}" + "".join(f"C{at(1.42, bearing - 33)} {at(1.42, bearing + 33)} {at(0.42, bearing + 36)}"
                                         for bearing in bearings(5))


def _peach_flower() -> str:
    """Of radius 20."""
    return (edged(_five_petals((0, 0), 20), "#ffb3c1", "#c2415f", 0.9) + fill(_five_petals((0, 0), 11), "#f47c98")
            + fill(star(12, 1.6, 5), "#b02a4c") + fill(dots(ring(12, 5), 1.5) + circle(0, 0, 3), PALE_GOLD))


def _blossom() -> str:
    flowers = _lattice()
    pattern = (_repeated(lambda at: _five_petals(at, 11), flowers, "#fbc3c8")
               + _repeated(lambda at: star(5, 1.5, 5, at), flowers, "#d9587a")
               + _repeated(lambda at: star(6, 2, 4, at), _lattice(staggered=True), PALE_GOLD))
    branch = (Curve((-42, 40), (-24, 10), (4, 22), (44, -32)).brush(7)
              + Curve((-22, 24), (-38, 0), (-30, -20), (-10, -48)).brush(4)
              + Curve((-12, 16), (8, 30), (24, 36), (42, 28)).brush(3.6)
              + Curve((-28, 8), (-34, 2), (-42, 0), (-46, -10)).brush(2.6))
    leaves = "".join(petal(bearing, 0, 23, 7, at) for bearing, at in
                     ((22, (10, -22)), (-8, (8, -22)), (104, (26, 2)), (205, (2, 26)), (172, (2, 26))))
    buds = [(40, -28), (-12, -45), (41, 28), (-46, -9)]
    emblem = (_setting("#fff6ec", "#b8395c") + fill(branch, "#6b3a2a") + fill(leaves, "#4f9e62")
              + edged(dots(buds, 4.2), "#f47c98", "#c2415f", 0.8) + place(_peach_flower(), -26, -22, 0.8, 20)
              + place(_peach_flower(), 21, 32, 0.68, -10) + place(_peach_flower(), 8, -4, 1.25, 8)
              + place(_peach_flower(), -27, 22, 0.6, 40))
    return _card(back_field("#e87b90", pattern, PALE_GOLD, PALE_GOLD),
                 back_corner("#c94468", PALE_GOLD) + place(plum_blossom("#ffe3e3", "#c94468"), -89, -140, 0.85),
                 cloud(PALE_GOLD, "#b8395c"), emblem)


def _lit_lantern() -> str:
    ribs = "".join(f"M{pair((x / 3, -31))}C{pair((x * 1.22, -24))} {pair((x * 1.22, 12))} {pair((x / 3, 19))}"
                   for x in (-29, -11, 11, 29))
    return (radial_gradient("flame", (0, -5), 39, ["#fff6c4", "#ffc24e", "#f0602f", "#c42a26"])
            + line("M0-58V-36M0 22V32", GOLD, 1.6) + edged(ellipse(0, -6, 38, 28), "url(#flame)", LACQUER, 0.8)
            + line(ribs, "#ffe08a", 1.1) + gilt(box(-16, -38, 32, 8, 2.5) + box(-16, 18, 32, 7, 2.5))
            + tassel(0, 33, 21, "#f0503c") + mirrored(tassel(12, 28, 14, "#f0503c")))


def _lantern() -> str:
    pane = "m0-17q5 12 17 17q-12 5-17 17q-5-12-17-17q12-5 17-17"
    lamp = "m-2-6h4v1.6c6 1 6 7.8 0 8.8v1.6h-1.2v4h-1.6v-4h-1.2v-1.6c-6-1-6-7.8 0-8.8"
    pattern = (_repeated(lambda at: f"M{pair(at)}{pane}", _lattice(), "#2c3480")
               + _repeated(lambda at: star(6, 1.7, 4, at), _lattice(), GOLD)
               + _repeated(lambda at: f"M{pair(at)}{lamp}", _lattice(staggered=True), "#f0683c"))
    emblem = (radial_gradient("halo", (0, -5), 62, ["#ffd470", "#f0a050", "#8a4a6a", "#1a1c58"])
              + _setting("url(#halo)", "#1a1c58") + _lit_lantern())
    return _card(back_field("#191c56", pattern),
                 back_corner("#2c3480") + fill("M-88-149A9 9 0 1 0-80-137A7.6 7.6 0 0 1-88-149Z", PALE_GOLD),
                 cloud(GOLD, "#191c56"), emblem)


def _maple_leaf(centre: Point, radius: float, turn: float, toothed: bool = False) -> str:
    """Path data for a leaf of five broad lobes, with its stalk."""
    lobes = ((-104, 0.72), (-52, 0.98), (0, 1.05), (52, 0.98), (104, 0.72))
    edge = (((-26, 0.52), (-19, 0.82), (-10, 0.76), (0, 1), (10, 0.76), (19, 0.82)) if toothed
            else ((-26, 0.5), (-14, 0.76), (0, 1), (14, 0.76)))
    points = [(bearing + offset, length * share) for bearing, length in lobes for offset, share in edge]
    points += [(140, 0.42), (174, 0.26), (173, 0.78), (178, 0.8), (186, 0.26), (220, 0.42)]
    return polygon(polar(radius * reach, bearing + turn, centre) for bearing, reach in points)


def _veined_leaf(centre: Point, radius: float, turn: float, paint: str) -> str:
    veins = "".join(f"M{pair(centre)}L{pair(polar(radius * reach, turn + bearing, centre))}"
                    for bearing, reach in ((-104, 0.55), (-52, 0.78), (0, 0.84), (52, 0.78), (104, 0.55)))
    return edged(_maple_leaf(centre, radius, turn, toothed=True), paint, "#6e2410", 0.8) + line(veins, PALE_GOLD, 0.9)


def _maple() -> str:
    def tossed(at: Point) -> str:
        return _maple_leaf(at, 13, (35 if round((at[0] + 85 + at[1]) / 34) % 2 else -35) + (180 if at[1] > 0 else 0))

    pattern = (_repeated(tossed, _lattice(), "#b5481a")
               + _repeated(lambda at: star(5.5, 1.9, 4, at), _lattice(staggered=True), PALE_GOLD))
    emblem = (_setting("#fff1d0", "#8a3412") + _veined_leaf((-27, 24), 22, -112, "#e8a02c")
              + _veined_leaf((27, 24), 22, 118, "#e8762a") + _veined_leaf((0, -5), 45, 6, "#cf3526"))
    return _card(back_field("#e0922a", pattern, PALE_GOLD, PALE_GOLD),
                 back_corner("#9a3a14", PALE_GOLD) + fill(_maple_leaf((-90, -141), 11, 135), GOLD),
                 cloud(PALE_GOLD, "#8a3412"), emblem)


def _crane() -> str:
    """Its wings are raised in a ring, as on a mandarin's badge."""
    quills = [(bearing, 47 - abs(bearing - 40) / 7) for bearing in spread(104, 26, 7)]
    wing = ("".join(edged(petal(bearing, 0, length, 8.5, (6, 6)), WHITE, _COBALT, 0.9) for bearing, length in quills)
            + edged("".join(petal(bearing, 0, 27, 6.5, (6, 6)) for bearing in spread(100, 32, 5)), _WASH, _COBALT, 0.8))
    tail = edged("".join(petal(bearing, 0, 24, 6, (0, 18)) for bearing in (150, 210, 180)), _WASH, _COBALT, 0.8)
    body = "M0 28C-14 20-12 4-4-6C2-14 6-22 3-29Q-1-27-6-30C-7-38 4-42 8-35C14-24 6-14 7-5C14 6 13 20 0 28Z"
    return (line("M-2 30L-6 53l-4 1M2 30L5 54l4 1", WHITE, 1.3) + mirrored(wing) + tail
            + edged(body, WHITE, _COBALT, 0.9)
            + fill("M-5.4-34L-20-29L-5-30.4Z", GOLD) + fill("M-4-36.4Q1-42 6-37Q1-37.6-4-36.4Z", VERMILION)
            + fill(circle(-0.6, -33.4, 1.1) + "M3.6-27Q7-28 9.4-31Q11-22 7.4-13L1-13Q5-21 3.6-27Z", INK))


def _snow() -> str:
    flowers = _lattice()
    pattern = (_repeated(lambda at: star(10.5, 3, 6, at), _lattice(staggered=True), _WASH)
               + _repeated(lambda at: _five_petals(at, 10), flowers, _COBALT)
               + _repeated(lambda at: star(5.4, 1.5, 5, at), flowers, WHITE))
    band = mirrored(fill("M-1-164H104A10 10 0 0 1 114-154V154A10 10 0 0 1 104 164H-1V153H102V-153H-1Z", _COBALT))
    emblem = _setting(_COBALT, _COBALT, _WASH, _COBALT, _WASH) + _crane()
    return _card(back_field("#f1f6fc", band + pattern, WHITE, _WASH),
                 back_corner(_COBALT, _WASH) + place(plum_blossom(WHITE, _COBALT), -89, -140, 0.85),
                 cloud(_WASH, _COBALT), emblem)


def sprites() -> dict[str, str]:
    return {"backs/blossom": _blossom(), "backs/lantern": _lantern(), "backs/maple": _maple(), "backs/snow": _snow()}
