"""Ground and water."""

from collections.abc import Sequence

from ..colours import WHITE, mix
from ..svg import Point, edged, ellipse, fill, line, rounded, spread
from .brush import dashed, dice, flowing, oblong, pebble, scatter, specks, whole
from .palette import CLIFF, CONTOUR, GREEN_PEAK, KNOLL, LAND, SHADE, WATER
from .scroll import Scroll

_FOAM = "#f2fbf6"


def plain(scroll: Scroll, horizon: float, paint: str = LAND) -> str:
    """Everything below the horizon."""
    return fill(oblong(-2, horizon, scroll.width + 4, scroll.height - horizon + 2), paint)


def knoll(x: float, foot: float, width: float, height: float) -> str:
    """A swell of the ground, which fades into what lies before it."""
    lean = dice(x, foot).uniform(-0.14, 0.14)
    brow = flowing([(x - width / 2, foot), (x + width * (lean - 0.2), foot - height * 0.72),
                    (x + width * (lean + 0.02), foot - height), (x + width * (lean + 0.24), foot - height * 0.55),
                    (x + width / 2, foot)])
    return edged(brow, KNOLL, CONTOUR, 1.3)


def ridge(crest: Sequence[Point], foot: float) -> str:
    """A long hill, with spurs that run down from its crest."""
    spurs = [f"M{whole((x, y))}q{whole((-16, drop * 0.3), (2, drop * 0.5))}t{whole((-6, drop * 0.45))}"
             for before, (x, y), after in zip(crest, crest[1:], crest[2:]) if y < min(before[1], after[1])
             for drop in [foot - y]]
    return (fill(f"{flowing(crest)}V{foot:g}H{crest[0][0]:g}", GREEN_PEAK)
            + "".join(fill(spur + "h90q-20-50-40-70", SHADE) + line(spur, CONTOUR, 1.2) for spur in spurs))


def _lowered(points: Sequence[Point], drop: float) -> list[Point]:
    return [(x, y + drop) for x, y in points]


def islet(shore: Sequence[Point], paint: str = LAND) -> str:
    """Land that stands out of water on a low bank."""
    return (line(pebble(_lowered(shore, 11)), _FOAM, 1.2) + fill(pebble(_lowered(shore, 7)), CLIFF)
            + edged(pebble(shore), paint, CONTOUR, 1.2))


def pond(shore: Sequence[Point]) -> str:
    """Water that lies below its banks: a pool or a stream."""
    return edged(pebble(_lowered(shore, -5)), CLIFF, CLIFF, 3) + edged(pebble(shore), WATER, _FOAM, 1.2)


def ripples(x: float, y: float, across: float, down: float, count: int, paint: str = _FOAM) -> str:
    """Patches of the net pattern that stands for water."""
    return line("".join(f"M{whole(point)}m-18 0q6 0 9-4 3 4 9 4t9-4q3 4 9 4m-27 5q6 0 9-4 3 4 9 4"
                        for point in scatter(x, y, across, down, count)), paint, 0.9)


def glints(x: float, top: float, width: float, depth: float, paint: str) -> str:
    """The broken reflection of a light."""
    chance = dice(x, top)
    return rounded("".join(f"M{whole((x - half + chance.uniform(-6, 6), top + depth * share))}h{2 * half:.0f}"
                           for share in spread(0, 1, round(depth / 6) + 1)
                           for half in [width / 2 * (1 - 0.75 * share) * chance.uniform(0.6, 1)]), paint, 2.2)


def waterfall(x: float, top: float, foot: float, width: float) -> str:
    drop = foot - top
    sheet = (f"M{whole((x - width / 2, foot))}q{whole((width * 0.2, -drop * 0.5), (width * 0.18, 8 - drop))}"
             f"q{whole((width * 0.32, -16), (width * 0.64, 0))}"
             f"q{whole((0, drop * 0.5), (width * 0.18, drop - 8))}")
    threads = "".join(f"M{whole((x + share * width * 0.6, top + 5 + index % 3 * 7))}"
                      f"L{whole((x + share * width, foot))}" for index, share in enumerate(spread(-0.36, 0.36, 5)))
    spray = scatter(x, foot, width * 0.75, 4, 9)
    return (edged(sheet, "#e6f8f4", "#8fd2d0", 1.2) + dashed(threads, "#7cc8cc", 1.3, "26 9 12 14")
            + specks(_lowered(spray, 2), "#b4e4e0", 14) + specks(spray, WHITE, 12))


def tea_hill(x: float, foot: float, width: float, height: float) -> str:
    """Terraces, each with a row of clipped bushes."""
    shapes = ""
    for share in spread(0.22, 1, round(height / 13)):
        half, y = width / 2 * share, foot - height + height * share - 12
        brow = f"M{whole((x - half, y))}q{whole((half * 0.8, 26 * share), (2 * half, 0))}"
        tread = f"{brow}q{whole((-half * 0.25, -22), (-half, -22))}t{whole((-half, 22))}"
        shapes = (fill(tread, mix("#bfe08c", "#d9e9a4", share)) + rounded(brow, "#217a50", 9)
                  + f'<g transform="translate(0 -2)" stroke-linecap="round">{dashed(brow, "#58b464", 7, "3 6")}</g>\n'
                  + shapes)
    return shapes


def paddy(x: float, y: float, across: float, down: float) -> str:
    """A flooded field of seedlings."""
    rows = "".join(f"M{whole((x - across * reach, y + down * share))}h{2 * across * reach:.0f}"
                   for share, reach in ((-0.5, 0.68), (0, 0.85), (0.5, 0.68)))
    return edged(ellipse(x, y, across, down), "#c6e8dc", "#7fb66a", 3) + dashed(rows, "#3f9a58", 4, "1.4 6")


def grass(x: float, y: float, across: float, down: float, count: int, paint: str) -> str:
    return fill("".join(f"M{whole(point)}l-4-7 5 4 1-8 2 8 5-5-4 8" for point in scatter(x, y, across, down, count)),
                paint)


def flowers(x: float, y: float, across: float, down: float, count: int, petals: str, heart: str = "#f0a92c") -> str:
    centres = scatter(x, y, across, down, count)
    return specks(centres, petals, 5.5) + specks(centres, heart, 2)
